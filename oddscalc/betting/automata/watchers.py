"""Watchers follow the throws until a bet is settled.

They work as patterns do, but finish with an `End` that holds the result.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Protocol

from oddscalc.betting.automata.patterns import DONE, Counter, Memory, Move, Pattern, unmoved
from oddscalc.games import marks
from oddscalc.games.craps import COME_OUT, POINT_MADE, POINT_SET
from oddscalc.games.dice import Throw
from oddscalc.games.game import Game
from oddscalc.games.marks import During, Happens, Mark, Marks
from oddscalc.games.throw_marks import Faces, Total
from oddscalc.markov.chain import End


class Side(StrEnum):
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    TIE = "tie"
    """One throw ends both sides, and the bet does not say what follows. Never answered."""


class Watcher(Protocol):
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

        def move(memory: Memory) -> Memory:
            ours, theirs = toward(memory[0]), against(memory[1])
            if ours == DONE:
                return tie if theirs == DONE else win
            return lose if theirs == DONE else (ours, theirs)

        return move


@dataclass(frozen=True)
class Tally:
    """How far a count has come by the end. The result is that number; `top` settles at once.

    `last_throw` says whether a throw that ends the bet also counts. None makes it a tie.
    """

    counter: Counter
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


@dataclass(frozen=True)
class Best:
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
    if before != after and counts is None:
        return End(Side.TIE)
    return End(after if counts else before)


class Backed(NamedTuple):
    """How the odds behind a line bet came out. Without a point, none were put down."""

    point: int | None
    side: Side


@dataclass(frozen=True)
class OddsBehind:
    """Odds put down when a point is set: taken on it, or laid against it."""

    points: tuple[int, ...]
    laid: bool
    start: int | None = None

    @property
    def marks(self) -> Marks:
        sets = (Happens(POINT_SET, point) for point in self.points)
        return frozenset([*sets, Happens(POINT_MADE), marks.ROUND_ENDS])

    def on(self, seen: Marks) -> Move:
        if marks.ROUND_ENDS in seen:
            side = Side.WIN if (Happens(POINT_MADE) in seen) != self.laid else Side.LOSE
            return lambda point: End(Backed(point, side if point else Side.PUSH))
        point = next((point for point in self.points if Happens(POINT_SET, point) in seen), None)
        return (lambda _: point) if point else unmoved


@dataclass(frozen=True)
class Pushing:
    """A bet whose stake is returned if a pattern is complete before it is settled, or as it is."""

    inner: Watcher
    pushes: Pattern

    @property
    def start(self) -> Memory:
        return self.inner.start, self.pushes.start

    @property
    def marks(self) -> Marks:
        return self.inner.marks | self.pushes.marks

    def on(self, seen: Marks) -> Move:
        inner, push = self.inner.on(seen), self.pushes.on(seen)

        def move(memory: Memory) -> Memory:
            within, pushing = inner(memory[0]), push(memory[1])
            if pushing == DONE:
                return End(Side.PUSH)
            return within if type(within) is End else (within, pushing)

        return move


@dataclass(frozen=True)
class Off:
    """A bet that does not work on a come-out. It stays up, or is `returned` if it would end."""

    inner: Watcher
    returned: bool

    @property
    def start(self) -> Memory:
        return self.inner.start

    @property
    def marks(self) -> Marks:
        return self.inner.marks | {During(COME_OUT)}

    def on(self, seen: Marks) -> Move:
        inner = self.inner.on(seen)
        if During(COME_OUT) not in seen:
            return inner
        if not self.returned:
            return unmoved

        def move(memory: Memory) -> Memory:
            within = inner(memory)
            if type(within) is not End:
                return within
            result = within.outcome
            return End(Backed(result.point, Side.PUSH) if type(result) is Backed else Side.PUSH)

        return move


@dataclass(frozen=True)
class OwnRound:
    """A bet that plays a private copy of the table from its own first throw, as Come does."""

    inner: Watcher
    game: Game

    @property
    def start(self) -> Memory:
        return self.game.home, self.inner.start

    @cached_property
    def _throws(self) -> dict[Mark, Throw]:
        """A mark for each throw that the game can tell from the others."""
        game = self.game
        return {Total(t.total) if game.by_totals else Faces(t): t for t in game.dice.faces}

    @property
    def marks(self) -> Marks:
        outside = (mark for mark in self.inner.marks if not marks.needs_game(mark))
        return frozenset([*outside, *self._throws])

    def on(self, seen: Marks) -> Move:
        throw = next((self._throws[mark] for mark in seen if mark in self._throws), None)
        if throw is None:
            return unmoved
        of_dice = frozenset(mark for mark in seen if not marks.needs_game(mark))
        moves = {}
        for phase, rules in self.game.table.items():
            own = {mark for mark in self.inner.marks if marks.falls(mark, self.game, phase, throw)}
            moves[phase] = rules[throw].to, self.inner.on(of_dice | own)

        def move(memory: Memory) -> Memory:
            phase, inner = moves[memory[0]]
            within = inner(memory[1])
            return within if type(within) is End else (phase, within)

        return move


@dataclass(frozen=True)
class Riding:
    """A bet made again with its winnings until it has won so many times. A push is made again."""

    inner: Watcher
    times: int

    @property
    def start(self) -> Memory:
        return 0, self.inner.start

    @property
    def marks(self) -> Marks:
        return self.inner.marks

    def on(self, seen: Marks) -> Move:
        inner, afresh = self.inner.on(seen), self.inner.start

        def move(memory: Memory) -> Memory:
            wins, within = memory[0], inner(memory[1])
            if type(within) is not End:
                return wins, within
            if within.outcome is Side.PUSH:
                return wins, afresh
            if within.outcome is Side.WIN and wins + 1 < self.times:
                return wins + 1, afresh
            return within

        return move


@dataclass(frozen=True)
class Together:
    """The parts of one bet, followed until the last is settled. The result is all of theirs."""

    parts: tuple[Watcher, ...]

    @property
    def start(self) -> Memory:
        return tuple(part.start for part in self.parts)

    @property
    def marks(self) -> Marks:
        return frozenset().union(*(part.marks for part in self.parts))

    def on(self, seen: Marks) -> Move:
        moves = [part.on(seen) for part in self.parts]

        def move(memory: Memory) -> Memory:
            parts = tuple(
                part if type(part) is End else step(part)
                for step, part in zip(moves, memory, strict=True)
            )
            if all(type(part) is End for part in parts):
                return End(tuple(part.outcome for part in parts))
            return parts

        return move


def layers(watcher: Watcher) -> Iterator[Watcher]:
    """A watcher and those inside it, from the outside in. The last says what wins."""
    yield watcher
    if isinstance(watcher, Pushing | Off | OwnRound | Riding):
        yield from layers(watcher.inner)


def core(watcher: Watcher) -> Watcher:
    return [*layers(watcher)][-1]


def depends_on_phase(watcher: Watcher) -> bool:
    """Whether it matters where the round stands when the bet is made.

    It does not to a bet on the dice alone that rests, as the throws that it sees are like any.
    """
    match watcher:
        case Off(inner, returned=False) | Riding(inner):
            return depends_on_phase(inner)
        case Together(parts):
            return any(map(depends_on_phase, parts))
    return any(map(marks.needs_game, watcher.marks))
