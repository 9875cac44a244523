"""Making one bet over and over, until the goal is reached or the chips run out."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from oddscalc import limits
from oddscalc.analysis.staking import ADD_A_CAP, Round, Staking, check_start
from oddscalc.errors import Refusal
from oddscalc.figures import Figure
from oddscalc.markov.balls import exact_or_proved
from oddscalc.markov.chain import Chain, End, Number, TooLarge, explore
from oddscalc.markov.solve import probability_from_each, solve
from oddscalc.play.chips import check_stake

GOAL, RUIN = End("goal"), End("ruin")
CHART_POINTS = 9


class Stopping(NamedTuple):
    """How play stops. The last three figures are worked out only for a progression."""

    reaches_goal: Figure
    rounds: Figure
    """The mean number of settlements, pushes included."""
    chips_left: tuple[int, int] | None
    """The least and the most that a player who cannot cover a stake is left with."""
    mean: Figure | None = None
    """The mean net."""
    ruin_costs: Figure | None = None
    """The mean loss of a player who cannot cover a stake."""
    endings: dict[int, Figure] | None = None
    """The probability of each net."""


def check_goal(start: int, goal: int) -> None:
    check_stake(start, "starting bankroll")
    check_stake(goal, "goal")
    if goal <= start:
        raise Refusal(f"The goal, {goal:,}, must be more than the start, {start:,}.")


def _check_play(first: Round, start: int, goal: int) -> None:
    check_goal(start, goal)
    check_start(first, start)
    if not any(first.nets):
        raise Refusal("At this stake no chip is ever won or lost, so play would never end.")


@dataclass(frozen=True)
class Walk:
    """The chain of the holdings of a player whose stake never changes."""

    round: Round
    start: int
    goal: int
    most: int = limits.BANKROLL_HOLDINGS
    """The limit on the number of holdings."""

    def __post_init__(self) -> None:
        _check_play(self.round, self.start, self.goal)
        if self._holdings > self.most:
            raise self.too_large(f"the limit is {self.most:,}")

    def too_large(self, why: str) -> TooLarge:
        return TooLarge(
            f"This bankroll can pass through {self._holdings:,} holdings, and {why}. "
            "Use a nearer goal, or a larger stake that pays exactly."
        )

    @property
    def _holdings(self) -> int:
        return (self.goal - self.round.needs) // self.round.unit + 1

    @property
    def _band(self) -> int:
        return min(min(self._longest_steps) // self.round.unit + 1, self._holdings)

    @property
    def is_exact(self) -> bool:
        """Whether fractions will do. Each holding lengthens them, and long steps add work."""
        bits = self._holdings * self.round.denominator.bit_length()
        work = (self._holdings * len(self.round.nets) + self._band**2) * bits
        if 2 * bits > limits.EXACT_BANKROLL_BITS:
            work *= 4  # to reduce the answers is then most of it
        return work <= limits.BANKROLL_WORK and bits <= limits.EXACT_BANKROLL_BITS

    @property
    def _longest_steps(self) -> tuple[int, int]:
        """The greatest loss and the greatest win of one round."""
        return max(0, -min(self.round.nets)), max(0, *self.round.nets)

    @cached_property
    def chain(self) -> Chain:
        nets, needs, goal = self.round.nets.items(), self.round.needs, self.goal

        def step(held: int) -> Iterator[tuple[int | End, Number]]:
            for net, p in nets:
                after = held + net
                yield GOAL if after >= goal else RUIN if after < needs else after, p

        return explore(self.start, step)

    @property
    def chips_left(self) -> tuple[int, int] | None:
        after = {held + net for held in self.chain.states for net in self.round.nets}
        short = [held for held in after if held < self.round.needs]
        return (min(short), max(short)) if short else None

    @property
    def _direction(self) -> int:
        """1 to tear the holdings upward, or -1 downward, whichever makes steps back shorter.

        Tearing keeps a parameter for each holding that a step back spans.
        """
        down, up = self._longest_steps
        return 1 if down <= up else -1

    def goal_and_rounds(self, chain: Chain) -> tuple[Number, Number]:
        solution = solve(chain, order=self._direction.__mul__, any_length=True)
        return solution.probabilities.get(GOAL.outcome, 0), solution.means[0]

    def by_start(self) -> list[tuple[int, Fraction]]:
        """The probability of the goal from the start, and from other holdings across the range."""
        held = sorted(self.chain.states)
        places = range(1, CHART_POINTS + 1)
        marks = (self.goal * place / (CHART_POINTS + 1) for place in places)
        starts = sorted({self.start, *(min(held, key=lambda h: abs(h - mark)) for mark in marks)})
        if GOAL.outcome not in self.chain.outcomes:
            return [(start, Fraction(0)) for start in starts]
        reached = exact_or_proved(
            self.chain,
            lambda chain: probability_from_each(
                chain, GOAL.outcome, starts, (-self._direction).__mul__
            ),
            exactly=self.is_exact,
        )
        return [(start, Fraction(p)) for start, p in zip(starts, reached, strict=True)]


def with_steady_stakes(walk: Walk) -> Stopping:
    try:
        reaches, rounds = exact_or_proved(walk.chain, walk.goal_and_rounds, exactly=walk.is_exact)
    except TooLarge:
        raise walk.too_large("with steps so long that is past the limit on work") from None
    return Stopping(reaches, rounds, walk.chips_left)


def _progression_chain(staking: Staking, start: int, goal: int) -> Chain:
    """A chain whose states are (chips held, next stake), and whose outcomes are the last net."""

    def step(state: tuple[int, int]) -> Iterator[tuple[tuple[int, int] | End, Number]]:
        for stake, net, p in staking.ways(state[1]):
            held = state[0] + net
            goes_on = held < goal and staking.round(stake).needs <= held
            yield (held, stake) if goes_on else End(held - start), p

    try:
        return explore((start, staking.stake), step, limits.PROGRESSION_STATES)
    except TooLarge:
        raise _too_many(f"more than {limits.PROGRESSION_STATES:,}", "the limit") from None


def _too_many(pairs: str, why: str) -> TooLarge:
    return TooLarge(
        f"This passes through {pairs} pairs of a holding and a stake, which is {why}. Use a nearer "
        f"goal or a larger stake. {ADD_A_CAP}"
    )


def with_progression(staking: Staking, start: int, goal: int) -> Stopping:
    _check_play(staking.first, start, goal)
    chain = _progression_chain(staking, start, goal)
    nets = sorted(chain.outcomes)
    short = [net for net in nets if start + net < goal]

    def wanted(chain: Chain) -> list[Number]:
        solution = solve(chain, order=lambda state: state[::-1], any_length=True)
        ends = solution.probabilities
        reaches = sum(ends[net] for net in nets[len(short) :])
        mean = sum(net * p for net, p in ends.items())
        ruin = sum(ends[net] for net in short)
        costs = sum(-net * ends[net] for net in short) / ruin if short else 0
        return [reaches, solution.means[0], mean, costs, *(ends[net] for net in nets)]

    bits = len(chain.rows) * staking.first.denominator.bit_length()
    exactly = bits <= limits.EXACT_PROGRESSION_BITS
    try:
        reaches, rounds, mean, costs, *ends = exact_or_proved(chain, wanted, exactly=exactly)
    except TooLarge:
        raise _too_many(f"{len(chain.rows):,}", "too many to solve") from None
    chips_left = (start + short[0], start + short[-1]) if short else None
    return Stopping(reaches, rounds, chips_left, mean, costs, dict(zip(nets, ends, strict=True)))
