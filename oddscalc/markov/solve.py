"""Solving an absorbing chain: probability is pushed from the start, component by component."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import isqrt
from typing import Any

from flint import arb, ctx, fmpq

from oddscalc import limits, progress
from oddscalc.errors import Refusal
from oddscalc.figures import exact, fraction
from oddscalc.markov.chain import Chain, Exits, Number, State, TooLarge, past_limit
from oddscalc.markov.components import components
from oddscalc.markov.eliminate import eliminate
from oddscalc.markov.rational_function import limited_arithmetic
from oddscalc.markov.tear import BALLS, parameters_for, tear

Meter = Callable[[State], Number]
"""What one visit to a state adds to a running total, such as the throws made."""

ONE = fmpq(1)
LONG = 2_000
"""The bits from which the length of a fraction decides what it costs."""
TEAR_FROM = 40
"""The size of component from which tearing beats elimination."""


@dataclass(frozen=True)
class Solution:
    probabilities: dict[Any, Number]
    means: tuple[Number, ...]
    """The mean total on each meter when the chain ends."""


class Endless(Refusal):
    """The chain may never end. `traps` are the states from which it cannot."""

    def __init__(self, probability: Number, traps: frozenset[State]) -> None:
        shown = fraction(exact(probability)) if isinstance(probability, fmpq) else probability
        super().__init__(f"This can go on for ever, with probability {shown}.")
        self.probability = probability
        self.traps = traps


def one_step(_: State) -> Number:
    return ONE


def solve(
    chain: Chain,
    meters: Sequence[Meter] = (one_step,),
    order: Callable[[State], Any] | None = None,
    *,
    any_length: bool = False,
) -> Solution:
    """The probability of each outcome, and the mean of each meter (by default, the steps taken).

    `order` is a sort key that lines up a large component so that steps are short. It changes
    the time taken, never the answer. With `any_length`, only the count of the numbers is limited:
    they are balls, or the caller has judged their length.
    """
    groups = components(chain.rows)
    if not any_length:
        check_arithmetic(groups, chain.rows)
    check_ends(groups, chain)
    for group in groups:
        group.sort(key=(lambda state: order(chain.states[state])) if order else None)
    if any_length:
        check_tearing(groups, chain.rows)

    # A meter is one more way out of every state, weighted by what a visit adds.
    rows = [dict(row) for row in chain.rows]
    meter_ends = [~(len(chain.outcomes) + i) for i in range(len(meters))]
    for end, meter in zip(meter_ends, meters, strict=True):
        for row, state in zip(rows, chain.states, strict=True):
            row[end] = meter(state)
    arrived = push_through(groups, rows)
    return Solution(
        {outcome: arrived[~i] for i, outcome in enumerate(chain.outcomes)},
        tuple(arrived[end] for end in meter_ends),
    )


def probability_from_each(
    chain: Chain, outcome: Any, states: Sequence[State], order: Callable[[State], Any]
) -> list[Number]:
    """The probability of an outcome from each of these states of a chain that surely ends.

    With every step turned round, what flows from the outcome to a state is just that.
    """
    numbers = {state: number for number, state in enumerate(chain.states, 1)}
    end = ~chain.outcomes.index(outcome)
    rows: list[Exits] = [{} for _ in range(len(numbers) + 1)]
    for number, row in enumerate(chain.rows, 1):
        for target, probability in row.items():
            if target >= 0 or target == end:
                rows[target + 1 if target >= 0 else 0][number] = probability
    for place, state in enumerate(states):
        rows[numbers[state]][~place] = ONE
    groups = components(rows)
    for group in groups:
        group.sort(key=lambda number: order(chain.states[number - 1]))
    arrived = push_through(groups, rows)
    return [arrived.get(~place, 0 * ONE) for place in range(len(states))]


def visits(chain: Chain) -> list[Number]:
    """The mean number of visits to each state of a chain that surely ends."""
    ends = len(chain.outcomes)
    rows = [row | {~(ends + state): ONE} for state, row in enumerate(chain.rows)]
    arrived = push_through(components(rows), rows)
    return [arrived[~(ends + state)] for state in range(len(rows))]


@limited_arithmetic()
def push_through(groups: Sequence[Sequence[int]], rows: Sequence[Exits]) -> Exits:
    """What reaches each end when one unit of probability enters at state 0."""
    arrived: Exits = {0: ONE}
    work, allowed = 0, _long_arithmetic(rows[0])
    for done, group in enumerate(groups, 1):
        if len(group) == 1:
            state = group[0]
            row = rows[state]
            through = arrived.pop(state)
            if state in row:
                through /= 1 - row[state]
            for target, probability in row.items():
                if target != state:
                    share = through * probability
                    arrived[target] = arrived[target] + share if target in arrived else share
            if type(through) is fmpq and (bits := through.height_bits()) > LONG:
                lengths = [arrived[target].height_bits() for target in row if target != state]
                work += sum(lengths) * isqrt(bits)
                # Fractions only grow, so work that must pass the limit is known long before.
                if work * len(groups) // done > allowed:
                    raise _too_long(max(lengths))
        else:
            inflow = {state: arrived.pop(state) for state in group if state in arrived}
            for target, share in _method(group, rows, inflow)(group, rows, inflow).items():
                arrived[target] = arrived[target] + share if target in arrived else share
        if not done % 1024:
            progress.report(f"Solving: {100 * done // len(groups)}%")
    return arrived


def _long_arithmetic(row: Exits) -> int:
    """The limit on work with long fractions. It is lower for long weights, which seldom cancel."""
    is_long = any(type(p) is fmpq and p.height_bits() > 64 for p in row.values())
    return limits.LONG_WEIGHTS_ARITHMETIC if is_long else limits.LONG_ARITHMETIC


def _too_long(bits: int) -> TooLarge:
    return TooLarge(
        f"The exact answer needs too much arithmetic, on fractions of over {bits * 3 // 10:,} "
        "digits. Use smaller counts, or weights with fewer digits."
    )


def _method(
    group: Sequence[int], rows: Sequence[Exits], inflow: Exits
) -> Callable[[Sequence[int], Sequence[Exits], Exits], Exits]:
    """The quickest way to pass probability through this component."""
    if len(group) < TEAR_FROM:
        return eliminate
    parts = (inflow, *(rows[state] for state in group))
    kinds = {type(p) for part in parts for p in part.values()}
    if kinds == {fmpq}:
        return tear
    return partial(tear, kind=BALLS) if arb in kinds else eliminate


def check_ends(groups: Sequence[Sequence[int]], chain: Chain) -> None:
    """Raise `Endless` if some component has no way out."""
    traps: set[int] = set()
    for group in groups:
        members = set(group)
        if all(members.issuperset(chain.rows[state]) for state in group):
            traps |= members
    if traps:
        never = ~len(chain.outcomes)
        rows = [{never: ONE} if state in traps else row for state, row in enumerate(chain.rows)]
        probability = push_through(components(rows), rows)[never]
        raise Endless(probability, frozenset(chain.states[state] for state in traps))


def check_tearing(groups: Sequence[Sequence[int]], rows: Sequence[Exits]) -> None:
    """Refuse a chain whose tearing would hold too many numbers. Wide balls count for several."""
    large = (group for group in groups if len(group) >= TEAR_FROM)
    numbers = sum(len(group) * parameters_for(group, rows) for group in large)
    if numbers * max(1, ctx.prec // 1024) > limits.TORN_NUMBERS:
        raise past_limit(limits.TORN_NUMBERS, "numbers to be held at once")


def check_arithmetic(groups: Sequence[Sequence[int]], rows: Sequence[Exits]) -> None:
    """Refuse a chain whose transitions, each weighted by its depth, are past the limit."""
    depth = [0] * len(rows)
    work = 0
    for group in groups:
        reached = len(group) + max([depth[state] for state in group])
        for state in group:
            work += reached * len(rows[state])
            for target in rows[state]:
                if target >= 0 and depth[target] < reached:
                    depth[target] = reached
    if work > limits.ARITHMETIC:
        raise TooLarge(
            f"The exact answer needs too much arithmetic: {work:,} units, where the limit is "
            f"{limits.ARITHMETIC:,}. Use smaller numbers."
        )
