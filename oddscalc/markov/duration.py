"""How long a chain lasts: the spread of its length, and the probability that it has ended."""

from collections.abc import Iterator
from itertools import count, islice

from flint import arb, arb_mat, ctx, fmpq

from oddscalc import limits, progress
from oddscalc.figures import common_denominator
from oddscalc.markov.chain import Chain, Exits, Number, TooLarge
from oddscalc.markov.components import components
from oddscalc.markov.solve import ONE, push_through, solve

SQUARING_BITS = 256
QUICK_STEPPING = 1_000_000
STEPPING_SCALE = 2**100


def mean_and_variance(chain: Chain) -> tuple[Number, Number]:
    """The mean and the variance of the number of steps, T.

    Each visit starts a copy of the chain from that state. The copies take T + (T-1) + ... + 1 steps
    in all, which gives the mean of T squared.
    """
    (mean,) = solve(chain).means
    size = len(chain.rows)
    inner = [{t: p for t, p in row.items() if t >= 0} for row in chain.rows]
    rows: list[Exits] = [row | {size + state: ONE} for state, row in enumerate(inner)]
    rows += [{size + t: p for t, p in row.items()} | {-1: ONE} for row in inner]
    triangle = push_through(components(rows), rows)[-1]
    return mean, 2 * triangle - mean - mean * mean


class Survival:
    """The probability that a chain is still going after so many steps.

    Most waits are stepped through, with weights rounded down. Long ones over few states are
    reached by squaring the matrix in ball arithmetic. Either way, bounds prove the median.
    """

    def __init__(self, chain: Chain, mean: fmpq) -> None:
        self._chain = chain
        # No median is more than twice its mean.
        self._horizon = 2 * int(mean.ceil())
        work = sum(map(len, chain.rows)) * self._horizon
        can_square = (
            len(chain.rows) <= limits.SQUARING_STATES
            and self._horizon.bit_length() <= SQUARING_BITS
        )
        self._is_stepped = work <= (QUICK_STEPPING if can_square else limits.STEPPING_WORK)
        if not self._is_stepped and not can_square:
            raise TooLarge("The wait is too long, over too many states, to find its median.")
        self._base = common_denominator(p for row in chain.rows for p in row.values())
        self._known: list[arb] = []
        self._stepper = self._stepped(STEPPING_SCALE)
        self._powers: list[arb_mat] = []

    def median(self) -> int:
        """The least number of steps reached with probability one half or more."""
        low, high = 0, self._horizon
        while high - low > 1:
            middle = (low + high) // 2
            left = self._bounded(middle)
            over = self._is_over(middle) if left.contains(arb(0.5)) else left < 0.5
            low, high = (low, middle) if over else (middle, high)
        return high

    def _is_over(self, steps: int) -> bool:
        """Whether half of all runs have ended by then, in exact weights, for a close call."""
        if steps > limits.STEPPING_WORK // 1000:
            raise TooLarge("The median lies too near a whole number of throws to prove.")
        whole: int = self._base**steps
        going, _ = next(islice(self._stepped(whole), steps, None))
        return 2 * going <= whole

    def after(self, steps: int) -> float:
        """The probability of lasting past so many steps, as a float for a chart."""
        left = self._bounded(steps)
        return 0.0 if left.contains(0) else float(left)

    def _stepped(self, whole: int) -> Iterator[tuple[int, int]]:
        """After each step, the weight that is still going, and the most that rounding has lost."""
        base = self._base
        ways = [[(t, int(p * base)) for t, p in row.items() if t >= 0] for row in self._chain.rows]
        going, lost = {0: whole}, 0
        for steps in count():
            yield sum(going.values()), lost
            progress.report(f"Counting throws: {steps:,}")
            moved: dict[int, int] = {}
            for state, weight in going.items():
                for target, share in ways[state]:
                    moved[target] = moved.get(target, 0) + weight * share
            going = {state: weight // base for state, weight in moved.items() if weight >= base}
            lost += len(moved)

    def _bounded(self, steps: int) -> arb:
        if not self._is_stepped:
            return self._squared(steps)
        with ctx.workprec(STEPPING_SCALE.bit_length()):
            while len(self._known) <= steps:
                self._known.append(arb(*next(self._stepper)) / STEPPING_SCALE)
        return self._known[steps]

    def _squared(self, steps: int) -> arb:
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
