"""Which figure a bettor's question asks for, from all its cues together."""

from typing import Literal, TypeAlias

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.questions.bet_facts import Cue, CueWord, PaysOn, PlayedFor, StakeGiven, Wagered
from oddscalc.questions.chart import Fact
from oddscalc.questions.errors import Senseless
from oddscalc.questions.facts import Known, facts_of

AskedFigure: TypeAlias = Literal[
    "probability", "edge", "fair_pay", "payout", "expected_value", "mean"
]

SIDES: dict[CueWord, Side] = {
    "wins": Side.WIN,
    "loses": Side.LOSE,
    "to lose": Side.LOSE,
    "pushes": Side.PUSH,
}
# Each cue that names a figure, and the others that may stand with it. The first that fits counts.
_FIGURES: dict[CueWord, tuple[AskedFigure, set[CueWord]]] = {
    "chance": ("probability", {*SIDES, "average", "should", "odds"}),
    "odds": ("probability", {*SIDES}),
    "lasts": ("mean", {"settled", "until", "average", "should"}),
    "takes": ("mean", {"until", "wins", "loses", "gets", "average", "should"}),
    "edge": (
        "edge",
        {"vig", "keeps", "average", "fair", "banker", "gets", "each", "settled"},
    ),
    "vig": ("edge", {"banker", "each"}),
    "fair": (
        "fair_pay",
        {"true odds", "pays", "wins", "gets", "should", "if won", "odds", "banker", "each"},
    ),
    "true odds": ("fair_pay", {"pays", "wins", "gets", "should", "odds", "banker", "each"}),
    "keeps": ("expected_value", {"average", "should", "banker"}),
    "average": ("expected_value", {"wins", "loses", "gets", "should", "fair", "settled"}),
    "pays": ("payout", {"wins", "gets", "should", "if won", "banker", "each"}),
    "wins": ("payout", {"gets", "should", "if won"}),
    "gets": ("payout", {"should", "if won"}),
    "if won": ("payout", set()),
    "loses": ("expected_value", {"should"}),
}


def cues_in(facts: tuple[Fact, ...]) -> set[CueWord]:
    return {cue.word for cue in facts_of(facts, Cue)}


def figures_asked(facts: tuple[Fact, ...]) -> list[AskedFigure]:
    """Each figure that the question may ask for."""
    cues = cues_in(facts)
    if not cues:
        raise Senseless("It does not say which figure is wanted.")
    fitting = (cue for cue, (_, others) in _FIGURES.items() if cue in cues <= {cue, *others})
    cue = next(fitting, None)
    if cue is None or len(cues & SIDES.keys()) > 1:
        raise Senseless("It does not ask for one figure. Ask for one at a time.")
    if (cue == "lasts" and "settled" not in cues) or (cue == "takes" and "until" not in cues):
        raise Senseless("It does not say what is waited for.")
    has_stake = facts_of(facts, StakeGiven) or any(each.stake for each in facts_of(facts, Wagered))
    is_played = bool(facts_of(facts, PlayedFor))
    if "each" in cues and has_stake:
        raise Senseless('Say whether the stake is on "each".')
    if cue == "true odds" and has_stake and cues & {"pays", "wins", "gets"}:
        raise Senseless("With a stake, they are the price at which it is paid.")
    if cue == "keeps" and not (has_stake or is_played):
        return ["edge"]
    if cue == "loses" and facts_of(facts, Known):
        return ["payout"]
    if cue == "loses" and not (is_played and has_stake):
        raise Senseless('A loss is the stake. For the mean loss, add "on average".')
    if cue in ("wins", "gets", "if won") and not has_stake:
        raise Senseless("It does not say what is staked.")
    if cue == "pays" and not has_stake and PaysOn(TRUE_ODDS) in facts:
        return ["fair_pay"]
    # "What should it pay?" asks for the house's price, or for a fair one.
    if cue == "pays" and "should" in cues and not has_stake:
        return ["fair_pay"] if facts_of(facts, PaysOn) else ["fair_pay", "payout"]
    return [_FIGURES[cue][0]]


def side_asked(facts: tuple[Fact, ...]) -> Side:
    """Whether a probability is that of winning, of losing or of a push."""
    return next((side for cue, side in SIDES.items() if cue in cues_in(facts)), Side.WIN)
