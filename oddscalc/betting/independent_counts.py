"""Bets whose terms are counts that no throw shares, which `markov/clocks.py` can solve."""

from itertools import groupby
from math import comb, prod
from typing import Any, NamedTuple

from flint import fmpq, fmpz_poly

from oddscalc.betting.automata.patterns import Count, Several
from oddscalc.betting.automata.watchers import Race, Side, Tally, Watcher, patterns_of
from oddscalc.betting.steps import Transitions
from oddscalc.games.marks import Mark
from oddscalc.markov import clocks

FEWEST_STATES = 12
"""With fewer states than this, it is as quick to list them."""
MOST_COUNTED = 300
MOST_STEPS = 10_000
"""Past either of these, the numbers are long, and the chain's limits must judge them."""


class _Count(NamedTuple):
    """One term: how often its mark must come, and its probability at each step."""

    times: int
    rate: fmpq


class _Counts(NamedTuple):
    """The terms of one side of a bet."""

    terms: list[_Count]
    need: int | None
    """How many of them must finish. None for a lone count, whose own number is what matters."""

    @property
    def states(self) -> int:
        """The states that these counts would have in a chain, with alike terms merged."""
        if self.need is None:
            return self.terms[0].times
        by_finished = fmpz_poly([1])
        for (times, _), alike in groupby(sorted(self.terms)):
            size = len([*alike])
            by_finished *= fmpz_poly([comb(times - 1 + n, n) for n in range(size, -1, -1)])
        return int(sum(by_finished.coeffs()[: self.need]))

    def curve(self, clock: clocks.Clock) -> clocks.Curve:
        each = [clock.count(rate, times) for times, rate in self.terms]
        return each[0] if self.need is None else clocks.finished(each, self.need)


class IndependentCounts:
    """A race or a tally of counts that no throw shares."""

    def __init__(self, watcher: Race | Tally, sides: list[_Counts]) -> None:
        self._watcher, self._sides = watcher, sides
        terms = [term for side in sides for term in side.terms]
        self._clock = clocks.Clock([term.rate for term in terms])
        self.states = prod([side.states for side in sides])
        """That its chain would have, with alike terms merged."""
        counted = sum([term.times for term in terms])
        is_short = counted <= MOST_COUNTED and self._clock.steps <= MOST_STEPS
        self.is_quicker = is_short and self.states >= FEWEST_STATES

    def solve(self) -> tuple[dict[Any, fmpq], fmpq]:
        """The probability of each result, and the mean number of transitions."""
        watcher, clock = self._watcher, self._clock
        curves = [side.curve(clock) for side in self._sides]
        ours = curves[0]
        theirs = curves[1] if len(curves) > 1 else clocks.NEVER_MOVES  # a wait has one side
        short = clocks.when_ended(ours, theirs)
        whole = fmpq(1) - sum(short.values())
        if isinstance(watcher, Tally):
            results: dict[Any, fmpq] = {**short, watcher.top: whole}
        else:
            results = {Side.WIN: whole, Side.LOSE: 1 - whole} if short else {Side.WIN: whole}
        return results, clock.mean_steps(ours, theirs)


def independent_counts(watcher: Watcher, transitions: Transitions) -> IndependentCounts | None:
    """The counts of a bet that has these transitions wherever it stands, if it is of this kind."""
    if not isinstance(watcher, Race | Tally):
        return None
    rates: dict[Mark, fmpq] = {}
    for (seen, _), p in transitions.ways.items():
        if len(seen) > 1 or not isinstance(p, fmpq):
            return None
        rates.update(dict.fromkeys(seen, p))
    sides = []
    for pattern in patterns_of(watcher).values():
        counts, need = (
            (pattern.terms, pattern.need) if isinstance(pattern, Several) else ((pattern,), None)
        )
        terms = []
        for count in counts:
            # A mark has no rate if it never comes, or if another term has taken it.
            if not isinstance(count, Count) or (rate := rates.pop(count.mark, None)) is None:
                return None
            terms.append(_Count(count.times, rate))
        if need and need > len(terms):
            return None
        sides.append(_Counts(terms, need))
    return IndependentCounts(watcher, sides)
