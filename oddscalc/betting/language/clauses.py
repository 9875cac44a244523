"""The clauses that may follow a name or a phrase: the start, the ties, the odds and the dice."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from lark import Lark, Token, UnexpectedInput

from oddscalc import limits
from oddscalc.betting.automata.watchers import Seat, Side
from oddscalc.betting.language.names import HAZARD_AND_CRAPS, GameNames
from oddscalc.betting.language.numbers import (
    NUMBER,
    ORDINAL,
    number,
    ordinal,
    without_doubled_numbers,
)
from oddscalc.betting.language.position import Given
from oddscalc.betting.language.syntax import refusal_at
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games.craps import OddsLimit
from oddscalc.games.dice import USUAL_SIDES, Dice
from oddscalc.games.dice_choice import USUAL_DICE, DiceChoice
from oddscalc.games.marks import Happens
from oddscalc.grammars import Node, grammar
from oddscalc.words import cleaned, listed, quoted, spelt

_MULTIPLES = {"single": 1, "double": 2, "triple": 3}
_LIMIT = (
    rf"{'|'.join(_MULTIPLES)}|{NUMBER}(?:(?: ?x| ?times|[ ,/-])[ ,/-]*{NUMBER}){{0,5}} ?(?:x|times)"
)
_FRACTION = r"(?:[0-9]+,[0-9]{1,2}|(?:[0-9]+[ -])?[0-9]/[0-9]) ?(?:x|times)"
_NEXT_THROW_IS = re.compile(r"^(?:the )?next (?:throw|roll) is (.+)")
"""The wording of our own paper, which people copy."""
_GIVEN = '"given main 7 chance 4", "given point 6" or "given 1 nick 1 out main 6"'
_FORMS = {
    "given": _GIVEN,
    "condition": '"given a die showing 3"',
    "in_turn": '"throwing in turn" or "throwing in turn, second of three"',
    "ties": '"ties win", "ties lose" or "ties push"',
    "odds": '"with odds", "with 2x odds" or "with 3-4-5x odds"',
    "dice": '"with one die", "with three dice" or "with two d8"',
}


@dataclass(frozen=True)
class Clauses:
    """The text of a bet, split into its name or phrase and what its clauses say."""

    text: str
    """The name or the phrase, without the clauses."""
    given: Given | None = None
    ties: Side | None = None
    with_odds: bool = False
    odds: OddsLimit | None = None
    """The multiple after "with". None leaves it to the house."""
    dice: DiceChoice = USUAL_DICE
    condition: str | None = None
    """The words for a throw, after "given"."""
    seat: Seat | None = None


@lru_cache(maxsize=16)
def _grammar(names: GameNames) -> Lark:
    name, event = f"(?:the |a )?(?:{names.terminals['NAME']})", names.terminals["EVENT"]
    filled = names.terminals | {"NAME": name, "NUMBER": NUMBER, "ORDINAL": ORDINAL}
    filled["GIVEN"] = rf"given(?=[ ,]+(?:{name}|(?:{NUMBER}|an?) (?:{event}))\b)"
    path = Path(__file__).with_name("clauses.lark")
    return grammar(path, filled | {"LIMIT": _LIMIT}, keep=names == HAZARD_AND_CRAPS)


def dice_clause(dice: Dice) -> str:
    """The canonical clause for these dice, with its leading space: ` with three dice`."""
    sides = dice.sides[0]
    noun = f"d{sides}" if sides != USUAL_SIDES else "dice" if dice.count > 1 else "die"
    return f" with {spelt(dice.count)} {noun}"


def _cleaned_odds(written: str) -> str:
    text = cleaned(written).removesuffix(" odds")
    return f"{text}x" if text[-1:].isdigit() else text


def could_be_a_fraction(odds: str) -> bool:
    """Whether odds such as `2,5x` or `1 1/2x` may be one number, and not a list of multiples."""
    return bool(re.fullmatch(_FRACTION, _cleaned_odds(odds)))


def read_odds_limit(written: str) -> OddsLimit:
    """Commas, slashes and dashes all stand between multiples. See `could_be_a_fraction`."""
    text = _cleaned_odds(written)
    if not re.fullmatch(_LIMIT, text):
        raise Refusal(f'Cannot read {quoted(written)} as odds. Write a multiple: "2x" or "3-4-5x".')
    named = _MULTIPLES.get(text)
    multiples = (named,) if named else tuple(map(number, re.findall(NUMBER, text)))
    if len(multiples) > 5 or not all(0 < multiple < limits.COUNT for multiple in multiples):
        raise Refusal(f'Odds are one to five multiples below {limits.COUNT:,}: "2x" or "3-4-5x".')
    return OddsLimit(multiples)


def split_clauses(written: str, names: GameNames = HAZARD_AND_CRAPS) -> Clauses:
    if not isinstance(written, str):
        raise Refusal('Give the bet as text, such as "4 before 7".')
    if len(written) > limits.PHRASE_LENGTH:
        raise Refusal(
            f"The bet has {len(written):,} characters, and the limit is {limits.PHRASE_LENGTH:,}."
        )
    text = without_doubled_numbers(cleaned(written).rstrip(".?!"))
    words, clauses = _parsed(text, names)
    if not words:
        raise Refusal('Name a bet, such as "pass line", or describe one, such as "4 before 7".')
    first, last = words[0].start_pos, words[-1].end_pos
    for clause in clauses.values():
        # Taking a clause from the middle of a phrase would join words that were apart.
        if first < (start := clause.children[0].start_pos) < last:
            end = [*clause.scan_values(bool)][-1].end_pos
            raise refusal_at(text, start, end, "This belongs at the end of the bet.")
    if stray := next((word for word in words if word == "ties"), None):
        raise refusal_at(text, stray.start_pos, len(text), f"Write this once, as {_FORMS['ties']}.")
    given, condition, in_turn, ties, odds, dice = map(clauses.get, _FORMS)
    limit = odds.children[1] if odds else None
    of_throw = condition.children[1:] if condition else []
    return Clauses(
        text=_NEXT_THROW_IS.sub(r"\1 next throw", cleaned(text[first:last])),
        given=_given(given, names) if given else None,
        ties=next((side for side in Side if ties and ties.children[1].startswith(side)), None),
        with_odds=bool(odds),
        odds=_odds(limit) if limit and limit.type == "LIMIT" else None,
        dice=_dice(*dice.children[1:3]) if dice else USUAL_DICE,
        condition=text[of_throw[0].start_pos : of_throw[-1].end_pos] if of_throw else None,
        seat=_seat(*in_turn.children[1:]) if in_turn else None,
    )


@lru_cache(maxsize=1024)  # a house's bet is split again for each position at which it is taken
def _parsed(text: str, names: GameNames) -> tuple[list[Node], dict[str, Node]]:
    try:
        found = _grammar(names).parse(text).children
    except UnexpectedInput as error:
        before = text[: (error.pos_in_stream or 0) + len("given")]
        *_, opening = re.finditer(r"^|\b(given|ties?|with|throwing|rolling)\b", before)
        kinds = {"given": "given", "throwing": "in_turn", "rolling": "in_turn"}
        kind = (kinds | {"with": "odds" if "odds" in text else "dice"}).get(opening[0])
        cause = f"Write this once, as {_FORMS[kind or 'ties']}."
        raise refusal_at(text, opening.start(), len(text), cause) from None
    clauses: dict[str, Node] = {}
    clause: Node
    for clause in (each for each in found if not isinstance(each, Token)):
        if clauses.setdefault(str(clause.data), clause) is not clause:
            start = clause.children[0].start_pos or 0
            raise refusal_at(text, start, len(text), f"Write this once, as {_FORMS[clause.data]}.")
    return [each for each in found if isinstance(each, Token)], clauses


def _given(tree: Node, names: GameNames) -> Given:
    stages: list[str] = []
    numbers: list[tuple[str, int]] = []
    rounds: list[Happens] = []
    for setting in tree.children[1:]:
        word, value, *_ = setting.children
        word = re.sub("^(the|a) ", "", word)
        if setting.data == "rounds":
            if stages or numbers:
                raise Refusal(f"Put the rounds that are over first, as in {_GIVEN}.")
            rounds += _rounds(names, word, *setting.children[1:])
        elif value is None and (stage := names.stage(word)):
            stages.append(stage)
        elif value is not None and (name := names.number(word)):
            numbers.append((name, number(value)))
        else:
            raise Refusal(f"{quoted(word)} is no place to start from. Write it as {_GIVEN}.")
    if len(stages) > 1 or len(dict(numbers)) < len(numbers):
        raise Refusal(f"A round cannot stand in two places. Give one, as in {_GIVEN}.")
    return Given(stages[0] if stages else None, tuple(numbers), tuple(rounds))


def _rounds(names: GameNames, first: str, second: str, rest: str | None = None) -> list[Happens]:
    """The rounds that are over in `2 nicks`, or in `point 4 made`."""
    said = f"{first} {rest}" if rest else second
    event = names.event(said)
    if event is None or not event.ends_round:
        ends = listed(quoted(f"1 {each.key}") for each in names.events if each.ends_round)
        raise Refusal(f"{quoted(said)} does not end a round. Write {ends}.")
    if rest:
        return [Happens(event, number(second))]
    count = 1 if first in ("a", "an") else number(first)
    if not 1 <= count <= limits.ROUNDS_GIVEN:
        raise Refusal(f'Give from 1 to {limits.ROUNDS_GIVEN} rounds after "given", or none.')
    return [Happens(event)] * count


def _odds(written: str) -> OddsLimit:
    limit = read_odds_limit(written)
    if could_be_a_fraction(written):
        raise Ambiguous(
            f"Odds are whole multiples of the stake, and {quoted(written)} looks like a fraction. "
            f'Write one such as "2x", or "{limit}" for odds that differ by the point.'
        )
    return limit


def _seat(place: Node | None, players: Node | None) -> Seat:
    seat = Seat(ordinal(place), number(players)) if place and players else Seat()
    if not 1 <= seat.place <= seat.players or not 2 <= seat.players <= limits.PLAYERS:
        raise Refusal(
            f"Two to {spelt(limits.PLAYERS)} players throw in turn, and the bet is on one of them. "
            f"Write {_FORMS['in_turn']}."
        )
    return seat


def _dice(count: Node, kind: Node) -> DiceChoice:
    dice = 1 if count.type == "ONE" else number(count)
    sides = number(re.sub(r"\D", "", kind)) if kind.type == "SIDES" else None
    if not dice or sides == 0:
        raise Refusal(f"There must be some dice. Write {_FORMS['dice']}.")
    return DiceChoice(dice, sides)


def read_given(written: str, names: GameNames) -> Given:
    """Read a position that stands by itself, such as `main 7`."""
    clauses = split_clauses(f"dice given {cleaned(written).removeprefix('given ')}", names)
    if clauses.given is None or clauses != Clauses("dice", clauses.given):
        raise Refusal(f"Cannot read the position {quoted(written)}. Write it as {_GIVEN}.")
    return clauses.given
