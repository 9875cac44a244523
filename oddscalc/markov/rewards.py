"""A chain with a reward on each step: how often each is earned, and the spread of their total."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import gcd
from typing import Any, TypeAlias

from flint import fmpq, fmpq_mat

from oddscalc import limits
from oddscalc.markov.chain import Chain, End, Exits, State, explore, past_limit
from oddscalc.markov.components import components
from oddscalc.markov.solve import (
    ONE,
    check_arithmetic,
    check_ends,
    check_tearing,
    push_through,
    solve,
)

Reward: TypeAlias = Any
"""Anything hashable."""
Ways: TypeAlias = dict[tuple[int, Reward], int]
"""The weight of each (next state, reward)."""
Change: TypeAlias = Callable[[int, Reward], tuple[int, Reward]]
"""Gives a step another reward, or cuts it short at END."""

END = -1
ZERO = fmpq(0)
_MOST_PASSES = 30
"""A chain whose states take more passes to tell apart is a long count, and has few alike."""


@dataclass(frozen=True)
class RewardChain:
    """A chain with a reward on each step. It starts at state 0. Each row adds up to `out_of`."""

    states: list[State]
    rows: list[Ways]
    out_of: int

    def relabelled(self, change: Change) -> "RewardChain":
        """The chain with every step changed, and then with alike states merged."""
        return self._from(0, change)._merged()

    def _from(self, start: int, change: Change) -> "RewardChain":
        def step(state: int) -> Iterator[tuple[int, Reward, int]]:
            return ((*change(*way), weight) for way, weight in self.rows[state].items())

        return explore_rewards(start, step, self.out_of)

    def _merged(self) -> "RewardChain":
        """The chain with one state for all those that no run of rewards can tell apart."""
        kinds = [0] * len(self.rows)
        for _ in range(_MOST_PASSES):
            rows = [_by_kind(row, kinds) for row in self.rows]
            found: dict[Hashable, int] = {}
            finer = [found.setdefault(frozenset(row.items()), len(found)) for row in rows]
            if finer == kinds:
                firsts = dict(zip(kinds, rows, strict=True))
                return RewardChain([*firsts], [*firsts.values()], self.out_of)
            kinds = finer
        return self

    @cached_property
    def _exits(self) -> list[Exits]:
        exits = []
        for row in self.rows:
            weights: Counter[int] = Counter()
            for (to, _), weight in row.items():
                weights[to] += weight
            exits.append({to: fmpq(weight, self.out_of) for to, weight in weights.items()})
        return exits

    def _pushed(self, inflow: Exits) -> tuple[list[fmpq], fmpq]:
        """The visits to each state before any return to the start, and what does return.

        Play keeps coming back to an empty table, and a cut there leaves small components.
        """
        size = len(self.rows)
        rows = [{1: ZERO} | {state + 1: share for state, share in inflow.items()}]
        for state, row in enumerate(self._exits):
            rows.append({to + 1 if to else ~size: p for to, p in row.items() if to != END})
            rows[-1][~state] = ONE
        groups = components(rows)
        check_tearing(groups, rows)
        check_arithmetic(groups, rows)
        arrived = push_through(groups, rows)
        return [arrived[~state] for state in range(size)], arrived.get(~size, ZERO)

    @cached_property
    def _visits(self) -> list[fmpq]:
        check_ends(components(self._exits), Chain(self.states, [END], self._exits))
        visits, back = self._pushed({0: ONE})
        return [each / (1 - back) for each in visits]

    def _weighed(self, by_state: list[fmpq]) -> Iterator[tuple[int, Reward, fmpq]]:
        """Each step as (next state, reward, its probability times its state's share)."""
        for row, share in zip(self.rows, by_state, strict=True):
            share /= self.out_of
            for (to, reward), weight in row.items():
                yield to, reward, share * weight

    @cached_property
    def earned(self) -> dict[Reward, fmpq]:
        """How often each reward is earned before the end, on average."""
        times: dict[Reward, fmpq] = defaultdict(fmpq)
        for _, reward, taken in self._weighed(self._visits):
            times[reward] += taken
        return dict(times)

    def mean_and_variance(self, worth: Callable[[Reward], int]) -> tuple[fmpq, fmpq]:
        """The mean and the variance of the total by the end.

        The total's square is each step's own square, and twice its product with each later step.
        """
        paid: Exits = defaultdict(fmpq)
        for to, reward, taken in self._weighed(self._visits):
            paid[to] += taken * worth(reward)
        mean = sum(paid.values(), ZERO)
        paid.pop(END, None)
        held, back = self._pushed(paid)
        held = [own + back * visits for own, visits in zip(held, self._visits, strict=True)]
        square = sum((times * worth(reward) ** 2 for reward, times in self.earned.items()), ZERO)
        square += 2 * sum((share * worth(reward) for _, reward, share in self._weighed(held)), ZERO)
        return mean, square - mean * mean

    def results(self, then: Callable[[Reward, int], int]) -> dict[int, dict[int, fmpq]]:
        """From END and each state but the start, the probability of each result by the end.

        A result is 0 at the end, and `then` gives it from a step's reward and the result after
        that step. A step that can come round again must leave it as it is.
        """
        found: dict[int, dict[int, fmpq]] = {END: {0: ONE}}
        for group in reversed(components(self._exits)[1:]):
            leaving: list[dict[int, fmpq]] = [defaultdict(fmpq) for _ in group]
            for state, ends in zip(group, leaving, strict=True):
                for (to, reward), weight in self.rows[state].items():
                    share = fmpq(weight, self.out_of)
                    for result, p in found.get(to, {}).items():
                        ends[then(reward, result)] += share * p
            found |= zip(group, self._through(group, leaving), strict=True)
        return found

    def _through(self, group: list[int], leaving: list[dict[int, fmpq]]) -> list[dict[int, fmpq]]:
        """The results of states that lead to one another, from those of their steps that leave."""
        if len(group) ** 2 > limits.TORN_NUMBERS:
            raise past_limit(limits.TORN_NUMBERS, "numbers to be held at once")
        results = sorted({result for ends in leaving for result in ends})
        within = fmpq_mat([[(s == to) - self._exits[s].get(to, 0) for to in group] for s in group])
        solved = within.solve(fmpq_mat([[ends.get(r, 0) for r in results] for ends in leaving]))
        return [dict(zip(results, row, strict=True)) for row in solved.table()]

    def long_run(self) -> dict[Reward, fmpq]:
        """The share of all steps that earn each reward, in a chain that has no end."""
        exits = self._exits
        groups = map(set, components(exits))
        anchors = {min(each) for each in groups if all(each >= exits[s].keys() for s in each)}
        entry = explore(0, lambda at: [(End(at), ONE)] if at in anchors else exits[at].items())
        shares: dict[Reward, fmpq] = defaultdict(fmpq)
        for anchor, reached in solve(entry, meters=()).probabilities.items():
            lap = self._from(anchor, lambda to, reward: (END if to in anchors else to, reward))
            steps = sum(lap.earned.values(), ZERO)
            for reward, times in lap.earned.items():
                shares[reward] += reached * times / steps
        return dict(shares)


def _by_kind(row: Ways, kinds: list[int]) -> Ways:
    """A row, with each next state replaced by its kind."""
    ways: Ways = {}
    for (to, reward), weight in row.items():
        way = to if to == END else kinds[to], reward
        ways[way] = ways.get(way, 0) + weight
    return ways


def explore_rewards(
    start: State,
    step: Callable[[State], Iterable[tuple[State, Reward, int]]],
    out_of: int,
    most: int = limits.STATES,
) -> RewardChain:
    """Every state that `start` leads to. `step` gives (next state or END, reward, weight)."""
    states, numbers, rows = [start], {start: 0, END: END}, []

    def onward(number: int) -> Iterator[tuple[int, int]]:
        ways: Ways = {}
        rows.append(ways)
        for target, reward, weight in step(states[number]):
            if (to := numbers.setdefault(target, len(states))) == len(states):
                states.append(target)
            ways[to, reward] = ways.get((to, reward), 0) + weight
        return ((to, weight) for (to, _), weight in ways.items() if to != END)

    explore(0, onward, most)
    if (common := gcd(out_of, *{weight for row in rows for weight in row.values()})) > 1:
        rows = [{way: weight // common for way, weight in row.items()} for row in rows]
    return RewardChain(states, rows, out_of // common)
