"""A throw or an event, as the bet language writes it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from oddscalc.games.marks import Barred, DicePass, Happens, Mark, RoundEnds
from oddscalc.games.throw_marks import (
    Alike,
    AllDifferent,
    AnyThrow,
    Beats,
    Between,
    DieMark,
    Faces,
    Hand,
    HandMark,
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
)
from oddscalc.words import listed, spelt

_M = TypeVar("_M", bound=Mark)


def mark_text(mark: Mark) -> str:
    match mark:
        case Happens(event, None, stage):
            return f"{stage.replace(' ', '-')} {event.key}" if stage else event.key
        case Happens(event, total) if event.sets:
            return f"{event.sets.lower()} is {total}"
        case Happens(event, total):
            return event.key.replace(" ", f" {total} ", 1)
        case Barred(event):
            return f"barred {event.key}"
        case DicePass():
            return "dice pass"
        case RoundEnds():
            return "round ends"
    assert isinstance(mark, ThrowMark)
    return _throw_text(mark)


def _throw_text(mark: ThrowMark, *, of_number: bool = False) -> str:
    """A throw's text. `of_number` is for what is said of a face or a measure, not the total."""

    def inner(other: ThrowMark) -> str:
        return number_text(other) if of_number else _closed(other, _throw_text(other))

    if isinstance(mark, HandMark | DieMark):
        return _hand_text(mark) if isinstance(mark, HandMark) else _die_text(mark)
    match mark:
        case Total(total):
            return str(total)
        case Way(total, hard):
            return f"{'hard' if hard else 'easy'} {total}"
        case Parity(odd):
            return ("an {} number" if of_number else "{} total").format("odd" if odd else "even")
        case Multiple(of):
            return f"a multiple of {of}"
        case Between():
            return range_text(mark)
        case Faces(faces):
            return str(faces)
        case Not(Joined(either, False)):
            return "neither " + " nor ".join(map(inner, either))
        case Not(other):
            return f"not {inner(other)}"
        case Joined(each, every):
            return listed_terms([(mark, inner(mark)) for mark in each], "and" if every else "or")
        case AnyThrow():
            return "throw"


def _hand_text(mark: HandMark) -> str:
    match mark:
        case Alike(2 | 3 as dice, False):
            return "doubles" if dice == 2 else "triples"
        case Alike(dice, exactly):
            return f"{'exactly' if exactly else 'at least'} {spelt(dice)} dice alike"
        case Hand(name):
            return name
        case Straight(length):
            return f"straight of {length}"
        case AllDifferent():
            return "all different"


def _die_text(mark: DieMark) -> str:
    match mark:
        case Measure(name, number):
            return f"{name} is {number_text(number)}"
        case Beats(higher, lower):
            return f"{higher} beats {lower}"
        case Showing(face, 1, None):
            return f"a die showing {number_text(face)}"
        case Showing(face):
            return f"{so_many_dice(mark)} showing {number_text(face)}"
        case OneEach(faces):
            return "a die showing " + " and another showing ".join(map(number_text, faces))


def _closed(mark: ThrowMark, text: str) -> str:
    """A mark's text, in brackets if it has parts that the words around it could claim."""
    has_parts = isinstance(mark, Joined | OneEach) or (
        isinstance(mark, Not) and isinstance(mark.mark, Joined)
    )
    return f"({text})" if has_parts else text


def listed_terms(terms: Sequence[tuple[Mark | None, str]], joiner: str = "or") -> str:
    """A list of terms, each as (its lone mark, its text). See `run_on.py` for the brackets."""
    texts = [text for _, text in terms]
    for place, (following, _) in enumerate(terms[1:] if joiner == "or" else terms[1:-1]):
        if isinstance(following, Total) and _runs_on(terms[place][0], following.number):
            texts[place] = f"({texts[place]})"
    return listed(texts, joiner)


def totals_first(marks: Sequence[_M]) -> list[_M]:
    """The marks in an order that needs no brackets: "8 or a hard 6" has one reading."""
    if any(isinstance(b, Total) and _runs_on(a, b.number) for a, b in pairwise(marks)):
        return sorted(marks, key=lambda mark: not isinstance(mark, Total))
    return [*marks]


def _runs_on(mark: Mark | None, number: int) -> bool:
    """Whether a mark's words could take this number too, if it came next in a list."""
    match mark:
        case Way():
            return not number % 2
        case Multiple() | Showing(Total()) | Measure(_, Total()) | Not(Total()):
            return True
        case Not(denied):
            return _runs_on(denied, number)
        case Happens(event, total):
            return bool(event.sets and total)
    return False


def range_text(mark: Between) -> str:
    if mark.least is None:
        return f"{mark.most} or less"
    return f"{mark.least} or more" if mark.most is None else f"from {mark.least} to {mark.most}"


def number_text(mark: ThrowMark) -> str:
    text = _throw_text(mark, of_number=True)
    return text if isinstance(mark, NumberMark) else f"({text})"


def so_many_dice(mark: Showing) -> str:
    """How many dice must show the face: `no die`, or `exactly two dice`."""
    if mark.least is None:
        return "every die"
    if mark.most == 0:
        return "no die"
    count = mark.least if mark.most is None else mark.most
    bound = "at least" if mark.most is None else "exactly" if mark.least else "at most"
    return f"{bound} {spelt(count)} {'die' if count == 1 else 'dice'}"


def several_text(mark: Mark) -> str:
    """The mark as it follows a count: in the plural, or else in brackets."""
    return _plural(mark) or f"({mark_text(mark)})"


def has_plural(mark: Mark) -> bool:
    return _plural(mark) is not None


def _plural(mark: Mark) -> str | None:
    match mark:
        case Total() | Way() | Faces() | Parity() | AnyThrow():
            return f"{mark_text(mark)}s"
        case Alike(2 | 3, False) | Barred():
            return mark_text(mark)
        case DicePass():
            return "dice passes"
        case RoundEnds():
            return "rounds"
        case Happens(event, None, None) if event.sets:
            return (
                f"{event.sets.lower()}s set" if event.key.endswith(" set") else event.many.lower()
            )
        case Happens(event, None):
            return mark_text(mark).removesuffix(event.key) + event.many.lower()
        case Happens(event, total) if not event.sets:
            return event.key.replace(" ", f" {total}s ", 1)
    return None
