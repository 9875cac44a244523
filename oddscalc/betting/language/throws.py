"""The mark that the words for one throw stand for, and whether the dice can show it."""

import re
from collections.abc import Callable
from itertools import product

from oddscalc.betting.language.joining import joiner_of, without_commas
from oddscalc.betting.language.mark_text import mark_text
from oddscalc.betting.language.numbers import NUMBER, PLURAL, number
from oddscalc.errors import Refusal
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import (
    ANY_THROW,
    DIE_NAMES,
    FULL_HOUSE,
    TWO_PAIRS,
    Alike,
    AllDifferent,
    Beats,
    Between,
    Faces,
    Joined,
    Measure,
    Multiple,
    Not,
    NumberMark,
    OneEach,
    Parity,
    Showing,
    Straight,
    ThrowMark,
    Total,
    Way,
    fits,
    named_dice,
    simple_marks,
)
from oddscalc.grammars import Node
from oddscalc.words import spelt

_ONE_THROW = 'This takes words for one throw, such as "7", "doubles" or "(2 or 12)".'


def number_in(token: Node) -> int:
    """The number in a token such as `7`, `7s` or `sevens`."""
    found = re.fullmatch(rf"({NUMBER}){PLURAL}?", token)
    assert found
    return number(found[1])


def throw_marks(tree: Node, dice: Dice) -> list[ThrowMark]:
    """Each reading of the words for a throw. A bare number of dice is "at least" or "exactly"."""
    first, last = tree.children[0], tree.children[-1]
    match tree.data:
        case "bracket":
            return throw_marks(first, dice)
        case "pattern":
            return _listed(tree, dice)
        case "not_":
            return [Not(mark) for mark in throw_marks(last, dice)]
        case "neither":
            each = (throw_marks(term, dice) for term in tree.children[1:])
            return [Not(Joined(marks)) for marks in product(*each)]
        case "dice":
            count, face = number_in(tree.children[-2]), number_mark(last, dice)
            bounds = {"AT_LEAST": (count, None), "EXACTLY": (count, count), "AT_MOST": (0, count)}
            return [Showing(face, *bounds[bound]) for bound in _bounds(first)]
        case "dice_alike":
            count = number_in(tree.children[-2])
            kinds = (bound == "EXACTLY" and count < dice.count for bound in _bounds(first))
            return [Alike(count, exactly) for exactly in dict.fromkeys(kinds)]
        case "a_die":
            return [_on_dice(first, [number_mark(face, dice) for face in tree.children[1:]])]
        case "measure":
            return [Measure(str(first), number_mark(last, dice))]
        case "all_alike":
            return [Alike(max(dice.count, 2))]
    return [_simple(tree.data, first, last)]


def number_mark(tree: Node, dice: Dice) -> ThrowMark:
    """The mark for what is said of a face, or of some other number."""
    mark, *others = throw_marks(tree, dice)
    if others or not all(isinstance(each, NumberMark) for each in simple_marks(mark)):
        raise Refusal('This takes a number: "4", "5 or more", "even" or "(1 or 6)".')
    return mark


def _bounds(word: Node) -> list[str]:
    return ["AT_LEAST", "EXACTLY"] if word.type == "NUMBER" else [word.type]


def _listed(pattern: Node, dice: Dice) -> list[ThrowMark]:
    terms = pattern.children[::2]
    if any(term.data != "single" for term in terms):
        raise Refusal(_ONE_THROW)
    each = [throw_marks(term.children[0], dice) for term in terms]
    if len(each) == 1:
        return each[0]
    readings = without_commas([joiner_of(token) for token in pattern.children[1::2]])
    if any(set(joiners) not in ({"and"}, {"or"}) for joiners in readings):
        raise Refusal('Join what is said of one throw by "and" or by "or". For both, add brackets.')
    return [Joined(marks, "and" in joiners) for joiners in readings for marks in product(*each)]


def _on_dice(word: Node, faces: list[ThrowMark]) -> ThrowMark:
    if word.type == "NO_DIE_SHOWING":
        return Showing(faces[0], 0, 0)
    if word.type == "EVERY_DIE_SHOWING":
        return Showing(faces[0], None)
    if len(faces) == 1:
        return Showing(faces[0])
    numbers = [face.number for face in faces if isinstance(face, Total)]
    return Faces(Throw.of(*numbers)) if len(numbers) == len(faces) else OneEach(tuple(faces))


def _alike(word: str) -> int:
    return 2 if word.startswith("double") else 3


def _simple(rule: str, first: Node, last: Node) -> ThrowMark:
    makers: dict[str, Callable[[], ThrowMark]] = {
        "total": lambda: Total(number_in(first)),
        "way": lambda: Way(number_in(last), hard=first.type == "HARD"),
        "parity": lambda: Parity(odd=first.type == "ODD"),
        "any_throw": lambda: ANY_THROW,
        "past": lambda: _range(number_in(last) + (1 if first.type == "OVER" else -1), first),
        "onward": lambda: _range(number_in(first), last),
        "between": lambda: Between(number_in(first), number_in(last)),
        "multiple": lambda: Multiple(_positive(last)),
        "faces": lambda: Faces(Throw.of(*map(number_in, re.split(" ?- ?", first)))),
        "nickname": lambda: Faces(Throw.of(1, 1) if first.type == "SNAKE_EYES" else Throw.of(6, 6)),
        "alike": lambda: Alike(_alike(first)),
        "alike_faces": lambda: Faces(Throw.of(*[number_in(last)] * _alike(first))),
        "all_different": AllDifferent,
        "hand": lambda: FULL_HOUSE if first.type == "FULL_HOUSE" else TWO_PAIRS,
        "straight": lambda: Straight(_positive(last)),
        "beats": lambda: _beats(str(first), str(last)),
    }
    if rule == "any_total":
        raise Refusal('Say which: "even total", "odd total" or "3 different totals".')
    if rule not in makers:
        raise Refusal(_ONE_THROW)
    return makers[rule]()


def _positive(token: Node) -> int:
    if not number_in(token):
        raise Refusal("This takes a number above zero.")
    return number_in(token)


def _beats(higher: str, lower: str) -> Beats:
    if not {higher, lower} <= {*DIE_NAMES}:
        raise Refusal('"beats" compares two dice: "first die beats second die".')
    return Beats(higher, lower)


def _range(total: int, word: Node) -> Between:
    if word.type in ("OVER", "OR_MORE"):
        return Between(total, None)
    if total < 0:
        raise Refusal("No number on the dice is under 0. Write a higher one.")
    return Between(None, total)


def check_throw(mark: ThrowMark, dice: Dice) -> None:
    """Refuse a mark that these dice can never show, or one that names a face that they lack."""
    for each in dict.fromkeys([*simple_marks(mark), mark]):
        _check_words(each, dice)
        if isinstance(each, Measure) and each.name in ("product", "difference"):
            continue  # these have gaps in their range, so it is no slip to ask for one
        top, totals = max(dice.sides), list(dice.by_total)
        faces = range(1, top + 1)
        lacking = isinstance(each, Showing) and not any(fits(each.face, face) for face in faces)
        throws = (dice.told_apart if named_dice(each) else dice).faces
        if lacking or not any(map(each.shows, throws)):
            one_die = ' For a face, add "with one die".' if each == Total(1) else ""
            raise Refusal(
                f"{dice.kind.capitalize()} cannot throw {mark_text(each)}: the faces go up to "
                f"{top}, and the totals run from {totals[0]} to {totals[-1]}.{one_die}"
            )


def _check_words(mark: ThrowMark, dice: Dice) -> None:
    if isinstance(mark, Way) and mark.number % 2:
        raise Refusal(f'Only an even total is hard or easy. Write "{mark.number}".')
    if isinstance(mark, Way) and dice.count != 2:
        raise Refusal('"hard" and "easy" are for two dice. Write the faces, as in "triple 4".')
    if isinstance(mark, Alike) and mark.dice < 2:
        raise Refusal('It takes two dice to match. For none, write "all different".')
    named = [DIE_NAMES.index(name) + 1 for name in named_dice(mark)]
    if (least := mark.dice if isinstance(mark, Alike) else max(named, default=1)) > dice.count:
        need = f"{spelt(least)} dice"
        raise Refusal(f'This takes at least {need}, not {dice.kind}. Add "with {need}".')
