"""Patterns in which it matters just when a throw comes: next, third, or by the end of a span."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from oddscalc.betting.automata.memory import DONE, FAILED, Memory, Move, unmoved
from oddscalc.games.marks import Mark, Marks
from oddscalc.games.throw_marks import ANY_THROW, Between, Multiple, Parity, ThrowMark, Total, fits

if TYPE_CHECKING:
    from oddscalc.betting.automata.patterns import CountingPattern, Pattern


class Compared(StrEnum):
    """How a total compares with the one before it."""

    SAME = "the same total"
    HIGHER = "a higher total"
    LOWER = "a lower total"
    DIFFERENT = "a different total"

    def holds(self, total: int, last: int) -> bool:
        if total == last:
            return self is Compared.SAME
        return self in (Compared.DIFFERENT, Compared.HIGHER if total > last else Compared.LOWER)


def completes(pattern: "Pattern", seen: Marks) -> bool:
    """Whether one throw with these marks completes the pattern."""
    return bool(pattern.on(seen)(pattern.start) == DONE)


def _total(totals: tuple[int, ...], seen: Marks) -> int:
    return next((total for total in totals if Total(total) in seen), 0)


@dataclass(frozen=True)
class Successive:
    """A sequence on throws that follow at once. A single step asks for all its terms on one throw.

    It remembers how long each attempt under way is, and the last total if a step needs that.
    """

    steps: "tuple[Pattern | Compared, ...]"
    totals: tuple[int, ...] = ()
    """Every total that the dice can throw, if a step compares totals."""

    start = ((), 0)

    @cached_property
    def marks(self) -> Marks:
        own: list[Mark] = [*map(Total, self.totals), *([ANY_THROW] if len(self.steps) > 1 else [])]
        return frozenset(own).union(*(s.marks for s in self.steps if not isinstance(s, Compared)))

    def on(self, seen: Marks) -> Move:
        steps, total = self.steps, _total(self.totals, seen)
        met = [isinstance(step, Compared) or completes(step, seen) for step in steps]
        compared = {place: step for place, step in enumerate(steps) if isinstance(step, Compared)}

        def move(memory: Memory) -> Memory:
            lengths, last = memory
            longer = tuple(
                length + 1
                for length in (0, *lengths)
                if met[length] and (length not in compared or compared[length].holds(total, last))
            )
            if len(steps) in longer:
                return DONE
            return longer, total if any(length in compared for length in longer) else 0

        return move


@dataclass(frozen=True)
class OnThrow:
    """A pattern on the throw of this number. With `first`, it is complete then and no sooner."""

    pattern: "Pattern"
    throw: int
    first: bool = False

    @property
    def start(self) -> Memory:
        return 0, self.pattern.start

    @property
    def marks(self) -> Marks:
        return self.pattern.marks | {ANY_THROW}

    def on(self, seen: Marks) -> Move:
        inner = self.pattern.on(seen)
        earlier = inner if self.first else unmoved

        def move(memory: Memory) -> Memory:
            if memory == FAILED:
                return FAILED
            throws = memory[0] + 1
            if throws == self.throw:
                return DONE if inner(memory[1]) == DONE else FAILED
            within = earlier(memory[1])
            return FAILED if within in (DONE, FAILED) else (throws, within)

        return move


@dataclass(frozen=True)
class Bounded:
    """A count that is at least `least` when the span closes, and never completes its counter."""

    counter: "CountingPattern"
    least: int
    span: "Pattern"

    @property
    def start(self) -> Memory:
        return self.counter.start, self.span.start

    @property
    def marks(self) -> Marks:
        return self.counter.marks | self.span.marks

    def on(self, seen: Marks) -> Move:
        count, close = self.counter.on(seen), self.span.on(seen)

        def move(memory: Memory) -> Memory:
            if memory == FAILED or (counted := count(memory[0])) == DONE:
                return FAILED
            if (closing := close(memory[1])) != DONE:
                return counted, closing
            return DONE if self.counter.reached(counted) >= self.least else FAILED

        return move


@dataclass(frozen=True)
class RunningTotal:
    """The sum of all the throws so far is such a number: at any time, or on one `throw`."""

    number: ThrowMark
    totals: tuple[int, ...]
    throw: int | None = None

    start = (0, 0)

    @cached_property
    def marks(self) -> Marks:
        return frozenset(map(Total, self.totals))

    def on(self, seen: Marks) -> Move:
        total, number = _total(self.totals, seen), self.number

        def move(memory: Memory) -> Memory:
            if memory == FAILED:
                return FAILED
            throws, so_far = memory[0] + bool(self.throw), memory[1] + total
            if self.throw in (None, throws) and fits(number, so_far):
                return DONE
            match number:
                case _ if throws == self.throw:
                    return FAILED
                case Total(most) | Between(_, int(most)) if so_far > most:
                    return FAILED
                case Multiple(of):
                    so_far %= of
                case Parity():
                    so_far %= 2
            return throws, so_far

        return move


Timed: TypeAlias = Successive | OnThrow | Bounded | RunningTotal
