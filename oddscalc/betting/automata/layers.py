"""Watchers that wrap another, and change which throws it sees or what its result is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from oddscalc.betting.automata.craps import OffOnComeOut
from oddscalc.betting.automata.memory import DONE, Memory, Move, unmoved
from oddscalc.betting.automata.patterns import Pattern
from oddscalc.betting.automata.watchers import Side, Watcher
from oddscalc.games import marks
from oddscalc.games.dice import Throw
from oddscalc.games.game import Game
from oddscalc.games.marks import Mark, Marks
from oddscalc.games.throw_marks import Faces, ThrowMark, Total
from oddscalc.markov.chain import End


@dataclass(frozen=True)
class Conditional:
    """A bet for which only throws with this mark count. That makes its odds conditional ones."""

    inner: Watcher
    condition: ThrowMark

    @property
    def start(self) -> Memory:
        return self.inner.start

    @property
    def marks(self) -> Marks:
        return self.inner.marks | {self.condition}

    def on(self, seen: Marks) -> Move:
        return self.inner.on(seen) if self.condition in seen else unmoved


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
        watched, moves = self.inner.marks, {}
        on = cache(self.inner.on)  # in most phases the throw has the same marks
        for phase, rules in self.game.table.items():
            own = marks.game_marks_of(watched, self.game, phase, throw)
            moves[phase] = rules[throw].to, on(of_dice | own)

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
    if isinstance(watcher, Conditional | Pushing | OffOnComeOut | OwnRound | Riding):
        yield from layers(watcher.inner)


def innermost(watcher: Watcher) -> Watcher:
    """The innermost watcher, which says what wins."""
    return [*layers(watcher)][-1]


def depends_on_phase(watcher: Watcher) -> bool:
    """Whether it matters where the round stands when the bet is made.

    It does not for a bet on the dice alone that is off on a come-out, since the throws that such a
    bet sees are like any others.
    """
    match watcher:
        case OffOnComeOut(inner, returned=False) | Riding(inner):
            return depends_on_phase(inner)
        case Together(parts):
            return any(map(depends_on_phase, parts))
    return any(map(marks.needs_game, watcher.marks))
