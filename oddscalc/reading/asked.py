"""What was asked, whether it is a name, a phrase or a whole question."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from oddscalc.analysis.question import Question, StakedBet
from oddscalc.betting.language.names import HAZARD_AND_CRAPS, names_in
from oddscalc.betting.language.syntax import UnknownWord, is_phrase
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games.dice_choice import USUAL_DICE, DiceChoice
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, houses_to_search, load
from oddscalc.houses.pays import Pays
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import check_stake
from oddscalc.reading.amounts import is_short_text
from oddscalc.reading.find import clauses_of, find, find_event, with_price
from oddscalc.reading.named_systems import find_named
from oddscalc.words import cleaned

if TYPE_CHECKING:
    from oddscalc.questions.main_choice import MainQuestion

OddsOrWait = Literal["odds", "wait"]

_ASKING = re.compile(r"\b(whats?|how|find|calculate|probab\w*|likel\w*|expect\w*|average)\b")
"""No built-in name and no phrase has such a word."""
_MAY_BE_ASKING = re.compile(r"\?|\b(odds|chances?) (of|that|for|against)\b|\b(edge|fair|payout)\b")
_OF_THE_MAIN = re.compile(
    r"(?=.*\b(main|fee|nam|choos|pick|call))"
    r"(?=.*\b(best|better|worst|worth|should|most|least|more|pay to))"
)
"""Other questions need not load that grammar."""


def question_asked(
    text: str,
    house: HouseLike | None = None,
    dice: DiceChoice = USUAL_DICE,
    pays: Pays | None = None,
    *,
    asks: OddsOrWait = "odds",
    or_event: bool = False,
    stake: int | None = None,
) -> Question:
    """Solve a name, a phrase, a bet in everyday words or a whole question."""
    named = None if house is None else load(house)

    def as_a_bet() -> Question:
        if asks == "wait":
            return Question(None, (StakedBet(find_event(text, named, dice)),))
        bet, price = with_price(text, named, pays)
        return Question(None, (StakedBet(find(bet, named, dice, price, or_event=or_event)),))

    if not is_short_text(text):
        return as_a_bet()
    if is_a_question(text, named):
        return _question(text, named, dice, pays, asks, stake)
    if is_a_bet(text, named):
        return as_a_bet()
    try:
        return _question(text, named, dice, pays, asks, stake)
    except Refusal as refusal:
        if isinstance(refusal, Ambiguous) or _MAY_BE_ASKING.search(cleaned(text)):
            raise
        as_a_question = refusal
    try:
        return as_a_bet()
    except UnknownWord as slip:
        # Everyday words get the refusal of the grammar that knows them.
        raise (as_a_question if has_everyday_words(slip.word) else slip) from None


def main_question(text: str, house: HouseLike | None, stake: int | None) -> "MainQuestion | None":
    """The question on naming the Main, if the text is one."""
    if not (is_short_text(text) and _OF_THE_MAIN.match(cleaned(text))):
        return None
    from oddscalc.questions.main_choice import read_main_question
    from oddscalc.reading.question.names import NamesAt

    named = None if house is None else load(house)
    question = None if named and named.bet(text) else read_main_question(text, NamesAt(named))
    if question is None or stake is None:
        return question
    if question.stake or question.asks != "fee":
        raise Refusal("This question has no use for another stake. Leave out --stake.")
    check_stake(stake)
    return question._replace(stake=str(stake))


def asked(
    text: str,
    house: HouseLike | None = None,
    dice: DiceChoice = USUAL_DICE,
    pays: Pays | None = None,
    *,
    asks: OddsOrWait = "odds",
    or_event: bool = False,
) -> Solved:
    """Like `question_asked`, for a command that takes one bet or one wait."""
    question = question_asked(text, house, dice, pays, asks=asks, or_event=or_event)
    if not question.is_one_bet:
        raise Refusal(
            "This asks about more than the odds of one bet.",
            "Name the bet alone.",
            option="Ask it with `odds` and fair dice, or name the bet alone.",
        )
    return question.solved


def in_the_language(text: str, house: House | None, dice: DiceChoice) -> str:
    """The phrase for a bet in everyday words. Any other text is left as it is."""
    if not is_short_text(text) or is_a_bet(text, house):
        return text
    try:
        question = _question(text, house, dice, None, "odds", None)
    except Ambiguous:
        raise
    except Refusal:
        return text
    return text if question.figure else question.solved.bet.phrase


def is_a_question(text: str, house: House | None) -> bool:
    """Whether it is a question beyond doubt. Other text may turn out to be one too."""
    is_asking = is_short_text(text) and _ASKING.search(cleaned(text))
    return bool(is_asking) and not (house and is_a_bet(text, house))


def asked_bet(text: str, house: HouseLike | None, dice: DiceChoice, pays: Pays | None) -> Solved:
    """Like `asked`, for a command that has no use for a wait."""
    solved = asked(text, house, dice, pays)
    if solved.waits:
        raise Refusal("This asks for a wait, and not for a bet.", option="Ask it with `wait`.")
    return solved


def _is_named(name: str, house: House | None) -> bool:
    return any(each.any_bet(name) for each in houses_to_search(house)) or bool(find_named(name))


def is_a_bet(text: str, house: House | None) -> bool:
    """Whether it has the form of a name or a phrase, even if it cannot be answered."""
    try:
        clauses = clauses_of(with_price(text, house, None)[0], house)
    except Refusal:
        return False
    names = names_in(house.game) if house else HAZARD_AND_CRAPS
    parts = filter(None, (clauses.text, clauses.condition))
    return _is_named(clauses.text, house) or all(is_phrase(part, names) for part in parts)


def has_everyday_words(text: str) -> bool:
    """Whether the grammar of questions knows all its words. This is quicker than reading it."""
    from oddscalc.questions.grammar import GRAMMAR
    from oddscalc.questions.tokens import is_known

    return all(
        is_known(word, GRAMMAR.vocabulary) for word in re.findall(r"\b[a-z]{2,}\b", cleaned(text))
    )


def _question(
    text: str,
    house: House | None,
    dice: DiceChoice,
    pays: Pays | None,
    asks: OddsOrWait,
    stake: int | None,
) -> Question:
    """The grammar of questions is slow to load, so that waits until now."""
    from oddscalc.reading.question.choose import question_in

    question = question_in(text, house, dice, pays, asks)
    if asks == "wait" and not (question.figure in (None, "mean") and question.is_one_bet):
        raise Refusal("This does not ask for a wait. Ask it with `odds`.")
    if question.figure == "mean" and pays is not None:
        raise Refusal("This asks for a mean, which has no price.", option="Leave out --pays.")
    return question if stake is None else _with_stake(question, stake)


def _with_stake(question: Question, stake: int) -> Question:
    if question.figure == "mean":
        raise Refusal("This asks for a mean, which has no stake. Leave out --stake.")
    if any(bet.stake for bet in question.bets):
        raise Refusal("The question has its stake already. Leave out --stake.")
    check_stake(stake)
    staked = question.bets[0]._replace(stake=Fraction(stake), chips=stake)
    return replace(question, bets=(staked,), unit="chip")
