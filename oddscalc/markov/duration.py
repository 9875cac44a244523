"""How long a chain lasts: the spread of its length, and the probability that it has ended."""

from collections.abc import Iterator
from itertools import count
from math import lcm

from flint import arb, arb_mat, ctx, fmpq

from oddscalc import limits, progress
from oddscalc.markov.chain import Chain, Exits, Number, TooLarge
from oddscalc.markov.components import components
from oddscalc.markov.solve import ONE, push, solve

SQUARING_BITS = 256


def mean_and_variance(chain: Chain) -> tuple[Number, Number]:
    """Of the number of steps T.

    Each visit starts a copy of the chain from that state. The copies take T + (T-1) + ... + 1
    steps in all, which gives the mean of T squared.
    """
    (mean,) = solve(chain).means
    size = len(chain.rows)
    inner = [{t: p for t, p in row.items() if t >= 0} for row in chain.rows]
    rows: list[Exits] = [row | {size + state: ONE} for state, row in enumerate(inner)]
    rows += [{size + t: p for t, p in row.items()} | {-1: ONE} for row in inner]
    triangle = push(components(rows), rows)[-1]
    return mean, 2 * triangle - mean - mean * mean


class Survival:
    """The probability that a chain is still going after so many steps.

    Short waits are stepped through exactly. Long ones are reached by squaring the matrix in
    interval arithmetic, whose bounds still prove where the median lies.
    """

    def __init__(self, chain: Chain, mean: fmpq) -> None:
        self._chain = chain
        # No median is more than twice its mean.
        self._horizon = 2 * int(mean.ceil())
        edges = sum(map(len, chain.rows))
        self._steps = edges * self._horizon * (1 + self._horizon // 200) <= limits.STEPPING_WORK
        if not self._steps and (
            len(chain.rows) > limits.SQUARING_STATES or self._horizon.bit_length() > SQUARING_BITS
        ):
            raise TooLarge("The wait is too long, over too many states, to find its median.")
        self._known: list[fmpq] = []
        self._stepper = self._stepped()
        self._powers: list[arb_mat] = []

    def median(self) -> int:
        """The least number of steps reached with probability one half or more."""
        half = fmpq(1, 2)
        if self._steps:
            return next(n for n in count() if self._exactly(n) <= half)
        low, high = 0, self._horizon
        while high - low > 1:
            middle = (low + high) // 2
            left = self._bounded(middle)
            if left.contains(arb(0.5)):  # too close to call, so count it out
                if middle > limits.STEPPING_WORK // 1000:
                    raise TooLarge("The median lies too near a whole number of throws to prove.")
                over = self._exactly(middle) <= half
            else:
                over = left < 0.5
            low, high = (low, middle) if over else (middle, high)
        return high

    def after(self, steps: int) -> float:
        """For drawing."""
        return float(arb(self._exactly(steps)) if self._steps else self._bounded(steps))

    def _exactly(self, steps: int) -> fmpq:
        while len(self._known) <= steps:
            self._known.append(next(self._stepper))
        return self._known[steps]

    def _stepped(self) -> Iterator[fmpq]:
        rows = self._chain.rows
        base = lcm(*{int(p.q) for row in rows for p in row.values()})
        ways = [[(t, int(p * base)) for t, p in row.items() if t >= 0] for row in rows]
        going, out_of = {0: 1}, 1
        for steps in count():
            yield fmpq(sum(going.values()), out_of)
            progress.report(f"Counting throws: {steps:,}")
            moved: dict[int, int] = {}
            for state, weight in going.items():
                for target, share in ways[state]:
                    moved[target] = moved.get(target, 0) + weight * share
            going, out_of = moved, out_of * base

    def _bounded(self, steps: int) -> arb:
        rows = self._chain.rows
        span = range(len(rows))
        with ctx.workprec(128 + 3 * self._horizon.bit_length()):
            if not self._powers:
                self._powers.append(arb_mat([[arb(row.get(t, 0)) for t in span] for row in rows]))
            while len(self._powers) < steps.bit_length():
                self._powers.append(self._powers[-1] * self._powers[-1])
            going = arb_mat([[int(state == 0) for state in span]])
            for bit, power in enumerate(self._powers):
                if steps >> bit & 1:
                    going *= power
            return sum(going.entries(), arb(0))
