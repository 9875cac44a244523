"""The rules of a house's game: numbered for its sheet, in brief for a card, and as five steps."""

from collections.abc import Sequence

from oddscalc.pieces.chip_rules import chip_rule, chip_rules
from oddscalc.pieces.facts import Facts
from oddscalc.text.rounds import Sentence, round_rules, round_steps
from oddscalc.words import sentences

STEPS = 5
EDGE = "The edge is the average loss, as a share of the stake and any commission."
ONE_THROW = Sentence(
    "The throw", "Bets go down before a throw, and are settled after it, by their terms."
)


def rules_of_play(facts: Facts) -> list[Sentence]:
    game = facts.house.game
    who = f"One player, the {game.player}," if game.has_rounds else f"The {game.player}"
    return [
        Sentence(f"The {game.player}", f"{who} throws {game.dice.kind}. Anyone may bet."),
        *(round_rules(game) if game.has_rounds else [ONE_THROW]),
    ]


def rules_in_brief(facts: Facts, betting_rules: Sequence[Sentence] | None = None) -> list[Sentence]:
    """The rules for a card, with what a player needs of the chip rules. The fee stands whole."""
    if betting_rules is None:
        betting_rules = facts.edition.betting_rules(facts)
    whole = [chip_rule(facts, "fee")] if facts.house.has_fee else []
    brief = chip_rules(facts, brief=True, topics=("stake", "ride", "side_bets"))
    return [*rules_of_play(facts), *betting_rules, *whole, *brief]


def five_steps(facts: Facts, first: str = "", *more: str, has_table: bool) -> list[str]:
    """A round, after a `first` step, filled out with `more` and then with rules for the chips.

    `has_table` says whether the piece shows each phase's throws. A game with over three stages
    has more than five steps.
    """
    game = facts.house.game
    throws = f"The {game.player} throws {game.dice.kind}."
    first = first or sentences(throws, chip_rule(facts, "stake", brief=True).text)
    *middle, last = round_steps(game, has_table=has_table) or [ONE_THROW.text]
    topics = "side_bets", "paying", "cocked_die", "closing"
    chips = (chip_rule(facts, topic, brief=True).text for topic in topics)
    fillers = [*filter(None, (*more, *chips))][: max(0, STEPS - 2 - len(middle))]
    return [first, *middle, *fillers, last] if middle else [first, last, *fillers]
