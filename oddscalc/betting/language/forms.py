"""The patterns behind the forms of a phrase. The parser and the reader of questions share them."""

from oddscalc.betting.automata.patterns import (
    Count,
    CountingPattern,
    Pattern,
    Run,
    Several,
    any_of,
    counting_to,
    is_one_throw,
    repeated,
    target_of,
    without_count_of_one,
)
from oddscalc.betting.automata.timed import Bounded, Compared, OnThrow, Successive
from oddscalc.betting.language.joining import restartable, successive
from oddscalc.betting.language.phrase import Phrase, quantity_of, throws
from oddscalc.games import marks
from oddscalc.games.throw_marks import ANY_THROW, Joined, ThrowMark, Total


def one_throw(mark: ThrowMark) -> Pattern:
    """A throw that shows the mark, in the form in which a phrase would say that."""
    if not isinstance(mark, Joined):
        return Count(mark)
    terms = tuple(map(one_throw, mark.marks))
    return Successive((Several(terms, len(terms)),)) if mark.every else Several(terms, 1)


def so_many(pattern: Pattern, count: int) -> CountingPattern:
    return repeated(restartable(pattern), count)


def never(pattern: Pattern, span: Pattern) -> Bounded:
    return Bounded(so_many(pattern, 1), 0, span)


def no_more_than(counter: CountingPattern, span: Pattern, *, exactly: bool) -> Bounded:
    most = target_of(counter)
    return Bounded(counting_to(counter, most + 1), most if exactly else 0, span)


def completed_on(pattern: Pattern, count: int, throw: int) -> OnThrow:
    """`third 6 on throw 8`."""
    return OnThrow(without_count_of_one(so_many(pattern, count)), throw, first=True)


def in_a_row(pattern: Pattern, length: int, totals: tuple[int, ...]) -> Pattern | None:
    """A run of throws, or of the ends of rounds. None for a pattern that is neither."""
    if either := tuple(any_of(pattern)):
        if not any(map(marks.needs_game, either)):
            return Run(either, length, ANY_THROW)
        if all(map(marks.ends_a_round, either)):
            return Run(either, length, marks.ROUND_ENDS)
    of_dice = not any(map(marks.needs_game, pattern.marks))
    if of_dice and (isinstance(pattern, Successive) or is_one_throw(pattern)):
        return successive([pattern] * length, totals) if length > 1 else pattern
    return None


def each_compared(compared: Compared, count: int, totals: tuple[int, ...]) -> Successive:
    """So many throws in a row, of which each compares in this way with the one before."""
    return successive([throws(1), *[compared] * (count - 1)], totals)


def same_total(count: int, totals: tuple[int, ...], *, running: bool) -> Pattern:
    if running:
        return each_compared(Compared.SAME, count, totals)
    return Several(tuple(Count(Total(total), count) for total in totals), 1)


def within(pattern: Pattern, span: Pattern) -> Phrase:
    """The bet that the pattern is complete by the end of the span."""
    if isinstance(pattern, Bounded):
        quantity, counted = quantity_of(pattern)
        return Phrase(counted, span, True, quantity)
    return Phrase(pattern, span, True)
