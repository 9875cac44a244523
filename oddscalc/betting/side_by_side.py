"""Bets whose terms are counts that no throw shares, which `markov/clocks.py` can solve."""

from itertools import groupby
from math import comb, prod
from typing import Any

from flint import fmpq, fmpz_poly

from oddscalc.betting.automata.patterns import Count, Pattern, Several
from oddscalc.betting.automata.watchers import Race, Side, Tally, Watcher
from oddscalc.betting.steps import Stride
from oddscalc.games.marks import Mark
from oddscalc.markov import clocks

FEWEST_STATES = 12
"""With fewer, listing them is as quick."""
MOST_COUNTED = 300
MOST_STEPS = 10_000
"""Past either, the numbers are long, and the chain's limits must judge them."""


class SideBySide:
    def __init__(self, watcher: Race | Tally, rates: dict[Mark, fmpq]) -> None:
        self._watcher, self._rates = watcher, rates
        self.clock = clocks.Clock(rates.values())
        self.states = prod(map(self._states, _sides(watcher)))
        """That its chain would have, with alike terms merged."""

    @property
    def is_quicker(self) -> bool:
        counted = sum(count.times for side in _sides(self._watcher) for count in _counts(side))
        is_short = counted <= MOST_COUNTED and self.clock.steps <= MOST_STEPS
        return is_short and self.states >= FEWEST_STATES

    def _states(self, side: Pattern) -> int:
        if isinstance(side, Count):
            return side.times
        assert isinstance(side, Several)
        by_finished = fmpz_poly([1])
        terms = sorted((term.times, self._rates[term.mark]) for term in _counts(side))
        for (times, _), alike in groupby(terms):
            size = len([*alike])
            by_finished *= fmpz_poly([comb(times - 1 + n, n) for n in range(size, -1, -1)])
        return int(sum(by_finished.coeffs()[: side.need]))

    def solve(self) -> tuple[dict[Any, fmpq], fmpq]:
        """The probability of each result, and the mean number of strides."""
        watcher, clock = self._watcher, self.clock

        def curve(side: Pattern) -> clocks.Curve:
            each = [clock.count(self._rates[term.mark], term.times) for term in _counts(side)]
            return clocks.finished(each, side.need) if isinstance(side, Several) else each[0]

        ours, theirs, *_ = *map(curve, _sides(watcher)), clocks.ENDLESS
        short = clocks.when_ended(ours, theirs)
        whole = fmpq(1) - sum(short.values())
        if isinstance(watcher, Tally):
            results: dict[Any, fmpq] = {**short, watcher.top: whole}
        else:
            results = {Side.WIN: whole, Side.LOSE: 1 - whole} if short else {Side.WIN: whole}
        return results, clock.mean_steps(ours, theirs)


def side_by_side(watcher: Watcher, stride: Stride) -> SideBySide | None:
    """For a bet that has this one stride wherever it stands. None if it is of another kind."""
    if not isinstance(watcher, Race | Tally):
        return None
    each = [_counts(side) for side in _sides(watcher)]
    counts = [count for side in each for count in side]
    if not all(each):
        return None
    rates: dict[Mark, fmpq] = {}
    for (seen, _), p in stride.ways.items():
        if len(seen) > 1 or not isinstance(p, fmpq):
            return None
        rates.update(dict.fromkeys(seen, p))
    if len(rates) < len(counts):  # two terms count the same mark, or one never comes
        return None
    return SideBySide(watcher, rates)


def _sides(watcher: Race | Tally) -> list[Pattern]:
    if isinstance(watcher, Tally):
        return [watcher.counter, watcher.ends]
    return [watcher.wins, watcher.loses] if watcher.loses else [watcher.wins]


def _counts(side: Pattern) -> list[Count]:
    """Empty unless it is made of counts alone, and can finish."""
    terms, need = (side.terms, side.need) if isinstance(side, Several) else ((side,), 1)
    counts = [term for term in terms if isinstance(term, Count)]
    return counts if need <= len(counts) == len(terms) else []
