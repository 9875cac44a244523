"""The "and", "or" and "not" of a mark, in plain words."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from oddscalc.games.marks import Mark
from oddscalc.games.throw_marks import DieMark, Joined, Not, ThrowMark, Total, simple_marks
from oddscalc.messages import gettext
from oddscalc.text.noun_phrases import NounPhrase, Parts, all_of, bracketed, closed, none_of, one_of

_M = TypeVar("_M", bound=Mark)


def totals_first(marks: Iterable[_M]) -> list[_M]:
    """The marks in an order with one reading, which "a hard 6 or 8" does not have."""
    return sorted(marks, key=lambda mark: not isinstance(mark, Total))


def combined(
    mark: ThrowMark,
    say: Callable[[ThrowMark], NounPhrase],
    every: Callable[[list[NounPhrase]], NounPhrase] = all_of,
) -> NounPhrase:
    """A mark with its "and", "or" and "not". `say` has the words for each simple mark in it."""

    def each(marks: Iterable[ThrowMark]) -> list[NounPhrase]:
        return [combined(one, say, every) for one in totals_first(marks)]

    match mark:
        case Not(Joined(marks, False)):
            return none_of(each(marks))
        case Not(Not(same)):
            return combined(same, say, every)
        case Not(other):
            # Without brackets, "anything but a 3 on one die" would deny the 3 and not the throw.
            is_on_dice = any(isinstance(one, DieMark) for one in simple_marks(other))
            unwanted = (bracketed if is_on_dice else closed)(combined(other, say))
            return NounPhrase(gettext("anything but {throw}", throw=unwanted), Parts.WORDS)
        case Joined(marks, False):
            return one_of(each(marks))
        case Joined(marks, True):
            wanted = each(one for one in marks if not isinstance(one, Not))
            denied = [combined(one.mark, say) for one in marks if isinstance(one, Not)]
            if not denied:
                return every(wanted)
            if not wanted:
                return none_of(denied)
            throw, unwanted = closed(every(wanted)), closed(one_of(denied))
            text = gettext("{throw}, but not {other}", throw=throw, other=unwanted)
            return NounPhrase(text, Parts.COMMAS)
    return say(mark)
