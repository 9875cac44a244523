"""A rewarded chain over so many steps: where the total ends, and how deep it sinks on the way."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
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
    """What is still to come if the run stops here, with its probabilities.

    Like `need`, it is the same for every way out of a state. It is added to the total, or for a
    `reserve`, to the need.
    """


class Stops(NamedTuple):
    """When a run stops before its steps run out."""

    start: int | None = None
    """What is in hand at first. With none, every need can be met."""
    loss: int | None = None
    win: int | None = None

    def __bool__(self) -> bool:
        return any(each is not None for each in self)

    def least(self, need: int) -> float:
        """The least total with which a run goes on, from a state that has this need."""
        short = -inf if self.start is None else need - self.start
        return max(short, 1 - (self.loss or inf))

    @property
    def most(self) -> float:
        return (self.win or inf) - 1


class Totals(NamedTuple):
    distribution: Distribution
    stopped: Mapping[int, int]
    """The weight of each total at which a run met one of its stops, before any rest."""
    short: Mapping[int, int]
    """Of those, the runs that could not meet a need."""


NO_STOPS = Stops()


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


def reach(chain: RewardChain, steps: int) -> int:
    """No total can be further from 0 than this."""
    rests = (total for rest in _rests(chain) for total in rest)
    return steps * max(map(abs, _rewards(chain))) + max(map(abs, rests))


def _precision(chain: RewardChain, steps: int, stops: Stops) -> int:
    """The bits to keep. With stops the mean comes from the totals, so far ones need more."""
    more = 2 * max(0, reach(chain, steps).bit_length() - 16) if stops else 0
    return min(_exact_bits(chain, steps), PRECISION + more)


def _without_idle_needs(chain: RewardChain, stops: Stops) -> RewardChain:
    """The chain without its needs, unless they can stop a run. Fewer of its states then differ."""
    if stops.start is not None:
        return chain
    return chain.relabelled(lambda to, gain: (to, gain._replace(need=0)))


def check_work(
    player: RewardChain, house: RewardChain | None, steps: int, stops: Stops = NO_STOPS
) -> None:
    """Try the first steps of the two longest passes, to raise `TooManySteps` at once."""
    player, fits = _without_idle_needs(player, stops), steps
    if not stops and _is_one_power(player, steps):
        return
    passes: list[tuple[Callable[[RewardChain, int, Packing], object], RewardChain, int]]
    passes = [(partial(_totals, stops=stops), player, _precision(player, steps, stops))]
    if house:
        passes.append((_needed, house, RESERVE_PRECISION))
    for run, chain, precision in passes:
        try:
            run(chain, fits // TRIAL, _packing(chain, precision, limits.NIGHT_WORK))
        except TooManySteps as spent:
            fits = TRIAL * spent.fits
    if fits < steps:
        raise TooManySteps(fits)


def totals(chain: RewardChain, steps: int, stops: Stops = NO_STOPS) -> Totals:
    """The distribution of the total after so many steps: exact, where that is quick."""
    chain = _without_idle_needs(chain, stops)
    if not stops and _is_one_power(chain, steps):
        return Totals(_power(chain, steps), {}, {})
    exact, rounded = _exact_bits(chain, steps), _precision(chain, steps, stops)
    if exact > rounded:
        with suppress(TooManySteps):
            trial = _packing(chain, exact, limits.NIGHT_WORK / EXACT_SHARE)
            _totals(chain, steps // TRIAL, trial, stops)
            return _totals(chain, steps, _packing(chain, exact), stops)
    return _totals(chain, steps, _packing(chain, rounded), stops)


def _totals(chain: RewardChain, steps: int, packing: Packing, stops: Stops) -> Totals:
    if stops:
        return _forward(chain, steps, packing, stops)
    return Totals(_backward(chain, steps, packing), {}, {})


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


def _forward(chain: RewardChain, steps: int, packing: Packing, stops: Stops) -> Totals:
    """The totals of runs that can stop. Those that have stopped are kept apart by their rests."""
    unit, size = gcd(*_rewards(chain)) or 1, len(chain.rows)
    ways_in: list[list[tuple[int, int, int]]] = [[] for _ in chain.rows]
    for state, row in enumerate(chain.rows):
        for (to, gain), weight in row.items():
            ways_in[to].append((state, gain.net // unit, weight))
    needs, rests = _needs(chain), [frozenset(rest.items()) for rest in _rests(chain)]
    going = [Packed(0, fmpz(1))] + [NOTHING] * (size - 1)
    stopped = {(rest, is_short): NOTHING for rest in rests for is_short in (False, True)}
    for _ in _with_progress(steps, "Playing it out"):
        going = [packing.sum((going[s], by, w) for s, by, w in ways) for ways in ways_in]
        stopping = {key: [(each, 0, chain.out_of)] for key, each in stopped.items()}
        for state, (need, rest) in enumerate(zip(needs, rests, strict=True)):
            if stops.win:
                going[state], up = packing.split(going[state], -(-stops.win // unit))
                stopping[rest, False].append((up, 0, 1))
            if stops.start is not None:
                short, going[state] = packing.split(going[state], -((stops.start - need) // unit))
                stopping[rest, True].append((short, 0, 1))
            if stops.loss:
                down, going[state] = packing.split(going[state], -stops.loss // unit + 1)
                stopping[rest, False].append((down, 0, 1))
        stepped = packing.stepped([*going, *map(packing.sum, stopping.values())])
        going, stopped = stepped[:size], dict(zip(stopped, stepped[size:], strict=True))

    out_of = _out_of(_rests(chain))

    def weights(parts: Iterable[Packed]) -> dict[int, int]:
        together = packing.sum((each, 0, 1) for each in parts)
        return {slot * unit: weight * out_of for slot, weight in packing.unpacked(together)}

    ends: Counter[int] = Counter()
    for rest in dict.fromkeys(rests):
        ran_out = (each for each, its in zip(going, rests, strict=True) if its == rest)
        shares = [(more, int(p * out_of)) for more, p in rest]
        for total, weight in weights([stopped[rest, False], stopped[rest, True], *ran_out]).items():
            ends.update({total + more: weight // out_of * share for more, share in shares})
    ran_short = weights(each for (_, is_short), each in stopped.items() if is_short)
    return Totals(Distribution(ends, packing.whole * out_of), weights(stopped.values()), ran_short)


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
