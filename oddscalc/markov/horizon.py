"""A rewarded chain over so many steps: where the total ends, and how deep it sinks on the way."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from math import gcd, inf
from typing import NamedTuple

from flint import fmpq, fmpz, fmpz_poly

from oddscalc import limits, progress
from oddscalc.figures import common_denominator
from oddscalc.markov.distribution import Distribution
from oddscalc.markov.packed import NOTHING, Packed, Packing, TooManySteps
from oddscalc.markov.rewards import RewardChain

PRECISION = 112
"""In bits. Rounding costs about 30 of them, and the rest give 20 digits."""
RESERVE_PRECISION = 56
"""The bits first tried for a `reserve`. A whole number of chips seldom needs more."""
TRIAL = 5
"""Work is judged on the first fifth of the steps, so that a refusal comes at once."""
EXACT_SHARE = 4
"""Exact weights get this much less work than rounded ones, which can then take over."""


class Gain(NamedTuple):
    """The reward on each step of the chains in this module."""

    net: int
    need: int = 0
    """What must be in hand before the step. It is the same for every way out of a state."""
    rest: frozenset[tuple[int, fmpq]] = frozenset({(0, fmpq(1))})
    """What is still to come if the steps run out here, with its probabilities.

    Like `need`, it is the same for every way out of a state. It is added to the total, or for a
    `reserve`, to the need.
    """


class Totals(NamedTuple):
    distribution: Distribution
    stopped: Mapping[int, int]
    """The weight of each total at which a run could not meet a need."""


def _with_progress(steps: int, doing: str) -> Iterator[int]:
    for step in range(steps):
        progress.report(f"{doing}: {100 * step // steps}%")
        yield step


def _rewards(chain: RewardChain) -> set[int]:
    return {gain.net for row in chain.rows for _, gain in row}


def _needs(chain: RewardChain) -> list[int]:
    return [next(gain.need for _, gain in row) for row in chain.rows]


def _rests(chain: RewardChain) -> list[dict[int, fmpq]]:
    return [dict(next(gain.rest for _, gain in row)) for row in chain.rows]


def _out_of(rests: list[dict[int, fmpq]]) -> int:
    return common_denominator(p for rest in rests for p in rest.values())


def _exact_bits(chain: RewardChain, steps: int) -> int:
    return steps * chain.out_of.bit_length() + _out_of(_rests(chain)).bit_length()


def mean_and_variance(chain: RewardChain, steps: int) -> tuple[fmpq, fmpq]:
    """The exact mean and variance of the total, for a run that never stops."""
    if len(chain.rows) == 1 and steps > 1:  # such steps are independent, and each adds as much
        (mean, variance), one = mean_and_variance(chain, 0), mean_and_variance(chain, 1)
        return mean + steps * (one[0] - mean), variance + steps * (one[1] - variance)
    rests = _rests(chain)
    whole = _out_of(rests)
    sums, squares = (
        [sum(int(p * whole) * total**power for total, p in rest.items()) for rest in rests]
        for power in (1, 2)
    )
    for _ in range(steps):
        squares = [
            sum(
                weight * (squares[to] + gain.net * (2 * sums[to] + gain.net * whole))
                for (to, gain), weight in row.items()
            )
            for row in chain.rows
        ]
        sums = [
            sum(weight * (sums[to] + gain.net * whole) for (to, gain), weight in row.items())
            for row in chain.rows
        ]
        whole *= chain.out_of
    mean = fmpq(sums[0], whole)
    return mean, fmpq(squares[0], whole) - mean * mean


def _spacing(chain: RewardChain) -> tuple[int, int, int]:
    """The least reward and the least rest, and the unit in which all the others stand above."""
    rewards, rests = _rewards(chain), {total for rest in _rests(chain) for total in rest}
    step, last = min(rewards), min(rests)
    return step, last, gcd(*(r - step for r in rewards), *(r - last for r in rests)) or 1


def _is_one_power(chain: RewardChain, steps: int) -> bool:
    """Whether the chain has one state, and is small enough for `_power`."""
    if len(chain.rows) > 1:
        return False
    rewards, [rest] = _rewards(chain), _rests(chain)
    span = steps * (max(rewards) - min(rewards)) + max(rest) - min(rest)
    totals = span // (gcd(*rewards, *rest) or 1) + 1
    return totals * max(64, _exact_bits(chain, steps)) <= limits.DISTRIBUTION_BITS


def _power(chain: RewardChain, steps: int) -> Distribution:
    """The totals of a chain with one state: a polynomial of its weights, raised to a power."""
    (step, last, unit), [rest] = _spacing(chain), _rests(chain)
    whole = _out_of([rest])

    def polynomial(weights: dict[int, int]) -> fmpz_poly:
        return fmpz_poly([weights.get(t, 0) for t in range(min(weights), max(weights) + 1, unit)])

    each = polynomial({gain.net: weight for (_, gain), weight in chain.rows[0].items()})
    in_all = each**steps * polynomial({total: int(p * whole) for total, p in rest.items()})
    found = {step * steps + last + i * unit: w for i, w in enumerate(in_all.coeffs()) if w}
    return Distribution(found, fmpz(chain.out_of) ** steps * whole)


def _packing(chain: RewardChain, precision: int, work: float = inf) -> Packing:
    return Packing(chain.out_of, precision, work, limits.NIGHT_WIDTH)


def _precision(chain: RewardChain, steps: int, reach: int) -> int:
    """The precision for totals. A mean that is taken from them needs more as they reach further."""
    return min(_exact_bits(chain, steps), PRECISION + 2 * max(0, reach.bit_length() - 16))


def _without_idle_needs(chain: RewardChain, start: int | None) -> RewardChain:
    """The chain without its needs, unless a run can stop. Fewer of its states then differ."""
    return (
        chain.relabelled(lambda to, gain: (to, gain._replace(need=0))) if start is None else chain
    )


def check_work(
    player: RewardChain,
    house: RewardChain | None,
    steps: int,
    start: int | None = None,
    reach: int = 0,
) -> None:
    """Try the first steps of the two longest passes, to raise `TooManySteps` at once."""
    player, fits = _without_idle_needs(player, start), steps
    if start is None and _is_one_power(player, steps):
        return
    passes: list[tuple[Callable[[RewardChain, int, Packing], object], RewardChain, int]]
    passes = [(partial(_totals, start=start), player, _precision(player, steps, reach))]
    if house:
        passes.append((_needed, house, RESERVE_PRECISION))
    for run, chain, precision in passes:
        try:
            run(chain, fits // TRIAL, _packing(chain, precision, limits.NIGHT_WORK))
        except TooManySteps as spent:
            fits = TRIAL * spent.fits
    if fits < steps:
        raise TooManySteps(fits)


def totals(chain: RewardChain, steps: int, start: int | None = None, reach: int = 0) -> Totals:
    """The distribution of the total after so many steps: exact, where that is quick.

    With a `start`, a run stops when it cannot meet a need. `reach` is the furthest from 0 that a
    total can be, where a mean is to be taken from these.
    """
    chain = _without_idle_needs(chain, start)
    if start is None and _is_one_power(chain, steps):
        return Totals(_power(chain, steps), {})
    exact, rounded = _exact_bits(chain, steps), _precision(chain, steps, reach)
    if exact > rounded:
        with suppress(TooManySteps):
            trial = _packing(chain, exact, limits.NIGHT_WORK / EXACT_SHARE)
            _totals(chain, steps // TRIAL, trial, start)
            return _totals(chain, steps, _packing(chain, exact), start)
    return _totals(chain, steps, _packing(chain, rounded), start)


def _totals(chain: RewardChain, steps: int, packing: Packing, start: int | None) -> Totals:
    if start is None:
        return Totals(_backward(chain, steps, packing), {})
    return _forward(chain, steps, packing, start)


def _backward(chain: RewardChain, steps: int, packing: Packing) -> Distribution:
    """The totals of runs that take every step, from the last step back.

    The least reward is counted apart, so that one slot can span more.
    """
    step, last, unit = _spacing(chain)
    rows = [
        [(to, (gain.net - step) // unit, w) for (to, gain), w in row.items()] for row in chain.rows
    ]
    later = packing.first([{(t - last) // unit: p for t, p in r.items()} for r in _rests(chain)])
    for _ in _with_progress(steps, "Playing it out"):
        later = packing.stepped([packing.sum((later[to], by, w) for to, by, w in r) for r in rows])
    weights = {step * steps + last + unit * slot: w for slot, w in packing.unpacked(later[0])}
    return Distribution(weights, packing.whole)


def _forward(chain: RewardChain, steps: int, packing: Packing, start: int) -> Totals:
    """The totals of runs that can stop, in a chain that has no rests."""
    floors, unit = [need - start for need in _needs(chain)], gcd(*_rewards(chain)) or 1
    ways_in: list[list[tuple[int, int, int]]] = [[] for _ in chain.rows]
    for state, row in enumerate(chain.rows):
        for (to, gain), weight in row.items():
            ways_in[to].append((state, gain.net // unit, weight))
    going, stopped = [Packed(0, fmpz(1))] + [NOTHING] * (len(chain.rows) - 1), NOTHING
    for _ in _with_progress(steps, "Playing it out"):
        going = [packing.sum((going[s], by, w) for s, by, w in ways) for ways in ways_in]
        stopping = [(stopped, 0, chain.out_of)]
        for state, floor in enumerate(floors):
            below, going[state] = packing.split(going[state], -(-floor // unit))
            stopping.append((below, 0, 1))
        *going, stopped = packing.stepped([*going, packing.sum(stopping)])
    weights: Counter[int] = Counter()
    for each in (*going, stopped):
        for slot, weight in packing.unpacked(each):
            weights[slot * unit] += weight
    short = {slot * unit: weight for slot, weight in packing.unpacked(stopped)}
    return Totals(Distribution(weights, packing.whole), short)


def reserve(chain: RewardChain, steps: int, confidence: fmpq) -> int:
    """The least to start with so as to hold each state's need, now and after each step.

    Rounded weights bound it from both sides. Only if the bounds differ are they kept whole.
    """
    exact, bound = _exact_bits(chain, steps) + 1, 0
    # Whatever has an exact distribution is answered, however wide this part is.
    widest = inf if _is_one_power(chain, steps) else limits.NIGHT_WIDTH
    for precision in (RESERVE_PRECISION, PRECISION, exact):
        needed = _needed(chain, steps, Packing(chain.out_of, min(precision, exact), inf, widest))
        bound, is_least = needed.least_bound(confidence)
        if is_least:
            break
    return bound


def _needed(chain: RewardChain, steps: int, packing: Packing) -> Distribution:
    """The distribution of the most that a run needs in hand, from the last step back.

    A state needs its own need, or the next state's less the reward, whichever is more.
    """
    needs = _needs(chain)
    lasts = [
        {need + more - needs[0]: p for more, p in rest.items()}
        for need, rest in zip(needs, _rests(chain), strict=True)
    ]
    apart = {*(need - needs[0] for need in needs), *(total for last in lasts for total in last)}
    unit = gcd(*_rewards(chain), *apart) or 1
    floors = [(need - needs[0]) // unit for need in needs]
    rows = [[(to, -gain.net // unit, w) for (to, gain), w in row.items()] for row in chain.rows]
    needed = packing.first([{total // unit: p for total, p in last.items()} for last in lasts])
    for _ in _with_progress(steps, "Finding the chips needed"):
        later = [packing.sum((needed[to], by, w) for to, by, w in row) for row in rows]
        needed = packing.stepped([*map(packing.raised, later, floors)])
    weights = {needs[0] + unit * slot: weight for slot, weight in packing.unpacked(needed[0])}
    return Distribution(weights, packing.whole)
