"""A phrase of the bet language, as parsed, and the watcher that it stands for."""

from dataclasses import dataclass, replace
from typing import Literal

from oddscalc.betting.automata.layers import Conditional
from oddscalc.betting.automata.patterns import (
    Count,
    CountingPattern,
    Pattern,
    counting_to,
    target_of,
    without_count_of_one,
)
from oddscalc.betting.automata.timed import Bounded
from oddscalc.betting.automata.watchers import InTurn, Race, Seat, Side, Tally
from oddscalc.betting.bet import LOSE, PUSH, Line, Part
from oddscalc.betting.language.prices import Price
from oddscalc.games import marks
from oddscalc.games.throw_marks import ANY_THROW, ThrowMark

Quantity = Literal["at least", "exactly", "at most", "no"]

THE_TURN, THE_ROUND = Count(marks.DICE_PASS), Count(marks.ROUND_ENDS)
SPANS: dict[Pattern, str] = {THE_TURN: "in the turn", THE_ROUND: "in the round"}
"""The spans that the game closes, with their words."""


def throws(number: int) -> Count:
    return Count(ANY_THROW, number)


@dataclass(frozen=True)
class Phrase:
    """What must come, and by when or before what."""

    pattern: Pattern
    end: Pattern | None = None
    """What ends the bet. None in a bare pattern, which can be waited for but not bet on."""
    window: bool = False
    """Whether the end closes a span whose last throw counts, and so is no rival to the pattern."""
    quantity: Quantity = "at least"
    ties: Side = Side.TIE
    seat: Seat | None = None
    """Whose throws must bring the pattern, where the sides of a race throw in turn."""
    condition: ThrowMark | None = None

    def part(self, price: Price | None = None, name: str = "") -> Part:
        part = self._unconditional(Line(Side.WIN, price), name)
        if self.condition:
            return replace(part, watcher=Conditional(part.watcher, self.condition))
        return part

    def _unconditional(self, win: Line, name: str) -> Part:
        lines = {Side.WIN: win, Side.PUSH: PUSH, Side.LOSE: LOSE}
        if self.seat and self.end:
            return Part(name, InTurn(self.pattern, self.end, self.seat), lines)
        if self.quantity == "at least":
            tie = Side.WIN if self.window else self.ties
            return Part(name, Race(self.pattern, self.end, tie), lines)
        assert self.end is not None
        if self.quantity == "no":
            return Part(name, Race(self.end, self.pattern, Side.LOSE), lines)
        assert isinstance(self.pattern, CountingPattern)
        number = target_of(self.pattern)
        least = number if self.quantity == "exactly" else 0
        by_count = {n: win if least <= n <= number else LOSE for n in range(number + 2)}
        tally = Tally(counting_to(self.pattern, number + 1), number + 1, self.end, True)
        return Part(name, tally, {Side.PUSH: PUSH, **by_count})


def quantity_of(bounded: Bounded) -> tuple[Quantity, Pattern]:
    """A bounded term as a phrase holds it: "no", "exactly" or "at most", and the count."""
    most = target_of(bounded.counter) - 1
    if not most:
        return "no", without_count_of_one(bounded.counter)
    return "exactly" if bounded.least else "at most", counting_to(bounded.counter, most)
