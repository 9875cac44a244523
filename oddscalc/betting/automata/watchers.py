"""Watchers follow the throws until a bet is settled.

They work as patterns do, but finish with an `End` that holds the result.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from oddscalc.betting.automata.memory import DONE, FAILED, Memory, Move, unmoved
from oddscalc.betting.automata.patterns import CountingPattern, Pattern
from oddscalc.games.marks import Marks
from oddscalc.games.throw_marks import ANY_THROW
from oddscalc.markov.chain import End


class Side(StrEnum):
    """How a bet comes out for whoever made it."""

    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    TIE = "tie"
    """One throw ends both sides, and the bet does not say what follows. Never answered."""


class Watcher(Protocol):
    """Follows one bet. `on` gives the step from one memory to the next, or to an `End`."""

    @property
    def start(self) -> Memory: ...

    @property
    def marks(self) -> Marks: ...

    def on(self, seen: Marks) -> Move: ...


@dataclass(frozen=True)
class Race:
    """Which of two patterns comes first. The result is a `Side`."""

    wins: Pattern
    loses: Pattern | None
    tie: Side = Side.TIE

    @property
    def start(self) -> Memory:
        return self.wins.start, self.loses.start if self.loses else None

    @property
    def marks(self) -> Marks:
        return self.wins.marks | self.loses.marks if self.loses else self.wins.marks

    def on(self, seen: Marks) -> Move:
        toward, against = self.wins.on(seen), self.loses.on(seen) if self.loses else unmoved
        win, lose, tie = End(Side.WIN), End(Side.LOSE), End(self.tie)
        # A wait has no way to lose, so one that fails goes on for ever, and is refused for that.
        hopeless = FAILED if self.loses else None

        def move(memory: Memory) -> Memory:
            ours, theirs = toward(memory[0]), against(memory[1])
            if ours == DONE:
                return tie if theirs == DONE else win
            return lose if theirs == DONE or ours == hopeless else (ours, theirs)

        return move


class Seat(NamedTuple):
    """A place in the order of throwing, from 1, and the number of players."""

    place: int = 1
    players: int = 2


@dataclass(frozen=True)
class InTurn:
    """A race in which the players throw by turns, and each counts only their own throws.

    One seat is after `wins`, and each of the others after `loses`.
    """

    wins: Pattern
    loses: Pattern
    seat: Seat

    @property
    def goals(self) -> list[Pattern]:
        places = range(1, self.seat.players + 1)
        return [self.wins if place == self.seat.place else self.loses for place in places]

    @property
    def start(self) -> Memory:
        return 0, tuple(goal.start for goal in self.goals)

    @property
    def marks(self) -> Marks:
        return self.wins.marks | self.loses.marks | {ANY_THROW}

    def on(self, seen: Marks) -> Move:
        moves = [goal.on(seen) for goal in self.goals]

        def move(memory: Memory) -> Memory:
            thrower, each = memory
            moved = moves[thrower](each[thrower])
            if moved == DONE:
                return End(Side.WIN if thrower + 1 == self.seat.place else Side.LOSE)
            return (thrower + 1) % len(each), (*each[:thrower], moved, *each[thrower + 1 :])

        return move


@dataclass(frozen=True)
class Tally:
    """How far a count has come by the end. The result is that number; `top` settles at once.

    `last_throw` says whether a throw that ends the bet also counts. None makes it a tie.
    """

    counter: CountingPattern
    top: int
    ends: Pattern
    last_throw: bool | None

    @property
    def start(self) -> Memory:
        return self.counter.start, self.ends.start

    @property
    def marks(self) -> Marks:
        return self.counter.marks | self.ends.marks

    def on(self, seen: Marks) -> Move:
        count, close = self.counter.on(seen), self.ends.on(seen)

        def move(memory: Memory) -> Memory:
            counted, closing = count(memory[0]), close(memory[1])
            if closing != DONE:
                return End(self.top) if counted == DONE else (counted, closing)
            after = self.top if counted == DONE else self.counter.reached(counted)
            return _last(self.counter.reached(memory[0]), after, self.last_throw)

        return move


def patterns_of(watcher: Watcher) -> dict[str, Pattern]:
    """The two sides of a race or a tally, by the names of their fields. Others give none."""
    if isinstance(watcher, Race):
        return {"wins": watcher.wins} | ({"loses": watcher.loses} if watcher.loses else {})
    if isinstance(watcher, Tally):
        return {"counter": watcher.counter, "ends": watcher.ends}
    return {}


@dataclass(frozen=True)
class BestLine:
    """The best of several lines to be complete by the end.

    `lines` run from worst to best. The result is how many lines up the bet came: 0 for none.
    """

    lines: tuple[Pattern, ...]
    ends: Pattern
    last_throw: bool | None

    @property
    def start(self) -> Memory:
        return tuple(line.start for line in self.lines), self.ends.start

    @property
    def marks(self) -> Marks:
        return self.ends.marks.union(*(line.marks for line in self.lines))

    def on(self, seen: Marks) -> Move:
        moves, close = [line.on(seen) for line in self.lines], self.ends.on(seen)
        top = len(moves)

        def move(memory: Memory) -> Memory:
            # Only the lines above the best so far are remembered.
            before = top - len(memory[0])
            above = [step(line) for step, line in zip(moves[before:], memory[0], strict=True)]
            while DONE in above:
                above = above[above.index(DONE) + 1 :]
            closing = close(memory[1])
            if closing == DONE:
                return _last(before, top - len(above), self.last_throw)
            return (tuple(above), closing) if above else End(top)

        return move


def _last(before: int, after: int, counts: bool | None) -> End:
    """The result after a last throw, which `counts` or not. With None, a difference is a tie."""
    if before != after and counts is None:
        return End(Side.TIE)
    return End(after if counts else before)
