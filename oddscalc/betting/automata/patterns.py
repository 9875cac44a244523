"""Things that can come to pass over a run of throws: a count, a run, several things, a sequence.

A pattern is pure. It has a `start` memory, and `on(seen)` gives the function that takes one
memory to the next for a throw with those marks, or to `DONE`. A throw with none of the pattern's
`marks` changes nothing, which is what lets the solver skip such throws.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeAlias

from oddscalc.betting.automata.memory import DONE, FAILED, Memory, Move, unmoved
from oddscalc.betting.automata.timed import (
    Bounded,
    Compared,
    OnThrow,
    RunningTotal,
    Successive,
    Timed,
)
from oddscalc.games.marks import Mark, Marks
from oddscalc.games.throw_marks import Showing, ThrowMark


def _counting_up_to(times: int) -> Move:
    return lambda count: count + 1 if count + 1 < times else DONE


@dataclass(frozen=True)
class Count:
    """So many throws with this mark."""

    mark: Mark
    times: int = 1

    start = 0

    @property
    def marks(self) -> Marks:
        return frozenset([self.mark])

    def on(self, seen: Marks) -> Move:
        return _counting_up_to(self.times) if self.mark in seen else unmoved

    def reached(self, memory: int) -> int:
        return memory


@dataclass(frozen=True)
class DiceCount:
    """So many dice in all that show this face, over any number of throws of so many `dice`."""

    face: ThrowMark
    dice: int
    times: int

    start = 0

    @cached_property
    def marks(self) -> Marks:
        """A throw has one of these for each die that shows the face."""
        return frozenset(Showing(self.face, least) for least in range(1, self.dice + 1))

    def on(self, seen: Marks) -> Move:
        shown, times = len(seen & self.marks), self.times
        return (
            (lambda count: count + shown if count + shown < times else DONE) if shown else unmoved
        )

    def reached(self, memory: int) -> int:
        return memory


@dataclass(frozen=True)
class Run:
    """So many in a row with any of these marks. `unit` marks each throw, or each round's end."""

    any_of: tuple[Mark, ...]
    times: int
    unit: Mark

    start = 0

    @property
    def marks(self) -> Marks:
        return frozenset([*self.any_of, self.unit])

    def on(self, seen: Marks) -> Move:
        if not seen.isdisjoint(self.any_of):
            return _counting_up_to(self.times)
        return (lambda _: 0) if self.unit in seen else unmoved


@dataclass(frozen=True)
class Repeat:
    """A longer pattern so many times, each begun afresh on the throw after the last."""

    pattern: "Pattern"
    times: int

    @property
    def start(self) -> Memory:
        return 0, self.pattern.start

    @property
    def marks(self) -> Marks:
        return self.pattern.marks

    def on(self, seen: Marks) -> Move:
        inner, afresh, times = self.pattern.on(seen), self.pattern.start, self.times

        def move(memory: Memory) -> Memory:
            count, within = memory[0], inner(memory[1])
            if within != DONE:
                return count, within
            return DONE if count + 1 == times else (count + 1, afresh)

        return move

    def reached(self, memory: tuple[int, Memory]) -> int:
        return memory[0]


@dataclass(frozen=True)
class Several:
    """So many of these terms, in any order: all for "and", one for "or", and else "different"."""

    terms: "tuple[Pattern, ...]"
    need: int
    kind: Mark | None = None
    """What the terms are, when they are all of one kind: doubles, or for totals, any throw."""
    alike: tuple[tuple[int, ...], ...] = field(default=(), compare=False)
    """Groups of terms that could swap places without changing any probability."""

    @cached_property
    def start(self) -> Memory:
        return tuple(term.start for term in self.terms)

    @cached_property
    def marks(self) -> Marks:
        return frozenset().union(*(term.marks for term in self.terms))

    def on(self, seen: Marks) -> Move:
        moves = [(i, term.on(seen)) for i, term in enumerate(self.terms) if term.marks & seen]
        if not moves:
            return unmoved
        need = self.need
        groups = {i: group for group in self.alike for i in group}

        def move(memory: Memory) -> Memory:
            if memory == FAILED:
                return FAILED
            moved = list(memory)
            for i, advance in moves:
                count = memory[i]
                if count == DONE:
                    continue
                # Of alike terms that stand level, always raise the first. Memories that differ
                # only by a swap are then one state.
                for place in groups.get(i, ()):
                    if memory[place] == count:
                        i = place
                        break
                moved[i] = advance(count)
            if FAILED in moved and len(moved) - moved.count(FAILED) < need:
                return FAILED
            return DONE if moved.count(DONE) >= need else tuple(moved)

        return move

    def reached(self, memory: tuple[Memory, ...]) -> int:
        return memory.count(DONE)


@dataclass(frozen=True)
class Then:
    """Each term in order. The next starts with the throw after the last is complete."""

    terms: "tuple[Pattern, ...]"

    @property
    def start(self) -> Memory:
        return 0, self.terms[0].start

    @cached_property
    def marks(self) -> Marks:
        return frozenset().union(*(term.marks for term in self.terms))

    def on(self, seen: Marks) -> Move:
        moves = [term.on(seen) for term in self.terms]
        following = [*((i, term.start) for i, term in enumerate(self.terms) if i), DONE]

        def move(memory: Memory) -> Memory:
            place = memory[0]
            within = moves[place](memory[1])
            return following[place] if within == DONE else (place, within)

        return move


Pattern: TypeAlias = Count | DiceCount | Run | Repeat | Several | Then | Timed
CountingPattern: TypeAlias = Count | DiceCount | Repeat | Several
"""A pattern that can say how far it has `reached`."""


def lone_mark(pattern: Pattern) -> Mark | None:
    """The mark, if the pattern is just one throw with one mark."""
    return pattern.mark if isinstance(pattern, Count) and pattern.times == 1 else None


def repeated(pattern: Pattern, times: int) -> Count | Repeat:
    mark = lone_mark(pattern)
    return Count(mark, times) if mark else Repeat(pattern, times)


def target_of(counter: CountingPattern) -> int:
    """The number at which a count is complete."""
    return counter.need if isinstance(counter, Several) else counter.times


def counting_to(counter: CountingPattern, number: int) -> CountingPattern:
    """The same count, complete at another number."""
    if isinstance(counter, Several):
        return replace(counter, need=number)
    return replace(counter, times=number)


def without_count_of_one(counter: CountingPattern) -> Pattern:
    """The pattern without a needless count: `one (6 then 8)` is `6 then 8`."""
    if isinstance(counter, DiceCount) and counter.times == 1:
        return Count(Showing(counter.face))
    return counter.pattern if isinstance(counter, Repeat) and counter.times == 1 else counter


def subpatterns(pattern: Pattern) -> Iterator[Pattern]:
    """A pattern, and all that it is made of."""
    yield pattern
    parts: Sequence[Pattern | Compared] = ()
    match pattern:
        case Several(terms) | Then(terms):
            parts = terms
        case Successive(steps):
            parts = steps
        case Repeat(inner) | OnThrow(inner) | Bounded(inner):
            parts = [inner]
    for part in parts:
        if not isinstance(part, Compared):
            yield from subpatterns(part)


def can_fail(pattern: Pattern) -> bool:
    """Whether the pattern counts from the bet's first throw, so that its time can run out."""
    return any(isinstance(p, OnThrow | Bounded | RunningTotal) for p in subpatterns(pattern))


def last_named_throw(pattern: Pattern) -> int | None:
    """The throw that must settle the pattern, if each of its terms names one."""
    if isinstance(pattern, Several):
        each = [throw for term in pattern.terms if (throw := last_named_throw(term))]
        return max(each) if len(each) == len(pattern.terms) else None
    return pattern.throw if isinstance(pattern, OnThrow | RunningTotal) else None


def is_one_throw(pattern: Pattern) -> bool:
    """Whether the pattern remembers nothing: a throw completes it, or leaves it as it was."""
    match pattern:
        case Several(terms, need):
            return need == 1 and all(map(is_one_throw, terms))
        case Successive(steps):
            return len(steps) == 1
    return lone_mark(pattern) is not None


def any_of(pattern: Pattern) -> list[Mark]:
    """The marks of which any one, on one throw, completes the pattern. Empty for other patterns."""
    if isinstance(pattern, Several) and pattern.need == 1:
        return lone_marks(pattern.terms)
    return lone_marks([pattern])


def lone_marks(terms: Sequence[Pattern]) -> list[Mark]:
    """The mark of each term, if every term is one throw with one mark. Empty otherwise."""
    found = [mark for term in terms if (mark := lone_mark(term))]
    return found if len(found) == len(terms) else []
