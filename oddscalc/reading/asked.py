"""What was asked, whether it is a name, a phrase or a whole question."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from oddscalc import limits
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.clauses import Clauses
from oddscalc.betting.language.names import HAZARD_AND_CRAPS, names_in
from oddscalc.betting.language.syntax import PointedRefusal, tree
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games.dice_choice import USUAL_DICE, DiceChoice
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, houses_to_search, load
from oddscalc.houses.pays import Pays
from oddscalc.houses.solved import Solved
from oddscalc.reading.find import (
    bet_and_price,
    clauses_of,
    find,
    find_event,
    with_price,
    written_out,
)
from oddscalc.reading.suggestions import ambiguous, in_brief, the_same
from oddscalc.words import cleaned, listed, quoted, sentences

if TYPE_CHECKING:
    from oddscalc.questions.reader import ParsedQuestion

Asks = Literal["odds", "wait"]

_ASKING = re.compile(r"\b(whats?|how|find|calculate|probab\w*|likel\w*|expect\w*|average)\b")
"""No built-in name and no phrase has such a word."""
_MAY_BE_ASKING = re.compile(r"\?|\b(odds|chances?) (of|that|for|against)\b")


def asked(
    text: str,
    house: HouseLike | None = None,
    dice: DiceChoice = USUAL_DICE,
    pays: Pays | None = None,
    *,
    asks: Asks = "odds",
    or_event: bool = False,
) -> Solved:
    """Solve a name, a phrase or a question. A question says for itself if it asks for a wait."""
    named = None if house is None else load(house)

    def as_a_bet() -> Solved:
        if asks == "wait":
            return find_event(text, named, dice)
        bet, price = with_price(text, named, pays)
        return find(bet, named, dice, price, or_event=or_event)

    if not isinstance(text, str) or len(text) > limits.PHRASE_LENGTH:
        return as_a_bet()
    if is_a_question(text, named):
        return _question(text, named, dice, pays, asks)
    try:
        return as_a_bet()
    except Refusal as refusal:
        if _is_a_bet(text, named):
            raise
        slip = refusal
    try:
        return _question(text, named, dice, pays, asks)
    except Refusal as refusal:
        # Without its dice, any phrase with a slip in it is a question with several readings.
        is_whole = isinstance(refusal, Ambiguous) and (dice or re.search(r"\bdic?e\b", text))
        if is_whole or _MAY_BE_ASKING.search(cleaned(text)):
            raise
    raise slip


def is_a_question(text: str, house: House | None) -> bool:
    """Whether it is a question beyond doubt. Other text may turn out to be one too."""
    is_asking = len(text) <= limits.PHRASE_LENGTH and _ASKING.search(cleaned(text))
    return bool(is_asking) and not (house and _is_a_bet(text, house))


def asked_bet(text: str, house: HouseLike | None, dice: DiceChoice, pays: Pays | None) -> Solved:
    """Like `asked`, for a command that has no use for a wait."""
    solved = asked(text, house, dice, pays)
    if solved.waits:
        raise Refusal("This asks for a wait, and not for a bet. Ask it with `wait`.")
    return solved


def _is_named(name: str, house: House | None) -> bool:
    return any(each.bet(name) for each in houses_to_search(house))


def _is_a_bet(text: str, house: House | None) -> bool:
    """Whether it has the form of a name or a phrase, even if it cannot be answered."""
    try:
        clauses = clauses_of(bet_and_price(text, house)[0], house)
        if not _is_named(clauses.text, house):
            for part in filter(None, (clauses.text, clauses.condition)):
                tree(part, "phrase", names_in(house.game) if house else HAZARD_AND_CRAPS)
    except Refusal:
        return False
    return True


def _question(
    text: str, house: House | None, dice: DiceChoice, pays: Pays | None, asks: Asks
) -> Solved:
    """Solve a whole question. Its grammar is slow to load, so that waits until now."""
    from oddscalc.questions.reader import NotUnderstood, read_question
    from oddscalc.questions.setting import CommandOptions

    if len({*map(len, dice.weighted)}) > 1:
        raise Refusal('Questions are about dice that are alike. Write a phrase: "7 next throw".')
    count = dice.count or (len(dice.weighted) if len(dice.weighted) > 1 else None)
    sides = dice.sides or (len(dice.weighted[0]) if dice.weighted else None)
    if house:
        count, sides = count or house.game.dice.count, sides or house.game.dice.sides[0]
    game = house.game.name if house and house.game.has_rounds else None
    options = CommandOptions(asks, count, sides, bool(dice.weighted), game)
    # The phrase names the dice, and may take three throws of one die as one throw of three.
    dice = replace(dice, count=None)
    try:
        question = read_question(text, options, lambda name: _is_named(name, house))
    except NotUnderstood as refusal:
        raise _with_nearest(refusal, refusal.nearest, house, dice) from None
    if question.asks == "odds" and asks == "wait":
        raise Refusal("This asks for a probability, and not for a wait. Ask it with `odds`.")
    if question.asks == "wait" and pays is not None:
        raise Refusal("This asks for a wait, which has no price. Leave out --pays.")
    if not question.names_dice:
        choices = {s.bet.phrase: in_brief(s) for s in _each_that_solves(question, house, dice)}
        fix = 'Add "with one die" or "with two dice"' + (", or write" if choices else "")
        raise ambiguous(f"The question does not say how many dice. {fix}", [*choices.items()])
    readings = [_solved(phrase, question, house, dice, pays) for phrase in question.phrases]
    solved = the_same(readings, "The question has more than one reading")
    read = f"The question is read as {quoted(solved.bet.phrase, limits.PHRASE_LENGTH)}."
    return replace(solved, preface=sentences(question.corrections, read))


def _solved(
    phrase: Clauses,
    question: "ParsedQuestion",
    house: House | None,
    dice: DiceChoice,
    pays: Pays | None = None,
) -> Solved:
    try:
        if question.asks == "odds":
            return find(phrase, house, dice, pays)
        return find_event(phrase, house, dice)
    except PointedRefusal as refusal:  # it points at a text that nobody typed
        raise Refusal(
            f"This question cannot be answered as it stands. {refusal.cause}",
            refusal.fix,
            option=refusal.option,
        ) from None


def _each_that_solves(
    question: "ParsedQuestion", house: House | None, dice: DiceChoice
) -> Iterator[Solved]:
    for phrase in question.phrases:
        with suppress(Refusal):
            if (solved := _solved(phrase, question, house, dice)).probability(Side.WIN):
                yield solved


def _with_nearest(
    refusal: Refusal, nearest: "ParsedQuestion | None", house: House | None, dice: DiceChoice
) -> Refusal:
    phrases = []
    for phrase in nearest.phrases[:3] if nearest else ():
        with suppress(Refusal):
            phrases.append(quoted(written_out(phrase, house, dice), 200))
    if not phrases:
        example = '"What is the probability of at least one 6 in 4 throws of a die?"'
        return Refusal(f"{refusal} Ask one thing, with the dice and the throws: {example}")
    return Refusal(
        f"{refusal} The nearest phrase, which leaves that out, is "
        f"{listed(dict.fromkeys(phrases))}. "
        "If that is what you mean, ask for it."
    )
