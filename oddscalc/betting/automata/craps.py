"""The watchers that only Craps needs: a bet that is off on a come-out, and odds behind the line."""

from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.betting.automata.memory import Memory, Move, unmoved
from oddscalc.betting.automata.watchers import Side, Watcher
from oddscalc.games import marks
from oddscalc.games.craps import COME_OUT, POINT_MADE, POINT_SET
from oddscalc.games.marks import During, Happens, Marks
from oddscalc.markov.chain import End


class OddsResult(NamedTuple):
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
            return lambda point: End(OddsResult(point, side if point else Side.PUSH))
        point = next((point for point in self.points if Happens(POINT_SET, point) in seen), None)
        return (lambda _: point) if point else unmoved


@dataclass(frozen=True)
class OffOnComeOut:
    """A bet that does not work on a come-out. It stays up, or is `returned` if it would end."""

    inner: Watcher
    returned: bool

    stage = COME_OUT

    @property
    def start(self) -> Memory:
        return self.inner.start

    @property
    def marks(self) -> Marks:
        return self.inner.marks | {During(self.stage)}

    def on(self, seen: Marks) -> Move:
        inner = self.inner.on(seen)
        if During(self.stage) not in seen:
            return inner
        if not self.returned:
            return unmoved

        def move(memory: Memory) -> Memory:
            within = inner(memory)
            if type(within) is not End:
                return within
            result = within.outcome
            return End(
                OddsResult(result.point, Side.PUSH) if type(result) is OddsResult else Side.PUSH
            )

        return move
