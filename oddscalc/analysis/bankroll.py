"""Making one bet over and over, until the goal is reached or the chips run out."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm

from flint import fmpq

from oddscalc import limits
from oddscalc.analysis.payment import playable
from oddscalc.analysis.solved import Solved
from oddscalc.betting import chips
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.markov.chain import Chain, End, Number, TooLarge, explore
from oddscalc.markov.solve import Solution, from_each, solve
from oddscalc.text.chips import rounding_words
from oddscalc.words import counted, listed

GOAL, RUIN = End("goal"), End("ruin")
CHART_POINTS = 9


@dataclass(frozen=True)
class Bankroll:
    bet: str
    reading: str
    stake: int
    cover: int
    """The chips needed to make the bet, with its largest odds and its commission."""
    start: int
    goal: int
    reaches_goal: Fraction
    rounds: Fraction
    """The mean number of settlements, pushes included."""
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Round:
    """One settlement of a bet, in whole chips."""

    nets: dict[int, Number]
    cover: int
    notes: tuple[str, ...]

    @cached_property
    def unit(self) -> int:
        """Every holding differs from the first by a multiple of this."""
        return gcd(*self.nets) or 1

    @cached_property
    def denominator(self) -> int:
        return lcm(*(int(p.q) for p in self.nets.values() if isinstance(p, fmpq)))


def one_round(solved: Solved, stake: int) -> Round:
    bet, rounding = solved.bet, solved.house.chips.rounding
    down = playable(solved, stake)
    nets: dict[int, Number] = {}
    for settlement, p in solved.settlements:
        net = chips.net_in_chips(settlement, down, rounding)
        nets[net] = nets.get(net, 0) + p
    notes, limit = [], solved.house.chips
    if (nearest := chips.exact_stakes(bet, stake, limit.minimum, limit.maximum)) != (stake,):
        hint = f" A stake of {listed(nearest)} pays exactly." if nearest else ""
        notes.append(
            f"A stake of {stake:,} cannot be paid in whole chips, so "
            f"{rounding_words(rounding, with_commission=bet.has_commission)}.{hint}"
        )
    return Round(nets, chips.cover(bet, down, rounding), tuple(notes))


@dataclass(frozen=True)
class Walk:
    """The chain of the player's holdings."""

    round: Round
    start: int
    goal: int
    most: int = limits.BANKROLL_HOLDINGS

    def __post_init__(self) -> None:
        each = self.round
        chips.check_stake(self.start, "starting bankroll")
        chips.check_stake(self.goal, "goal")
        if self.goal <= self.start:
            raise Refusal(f"The goal, {self.goal:,}, must be more than the start, {self.start:,}.")
        if self.start < each.cover:
            raise Refusal(
                f"The bet takes {counted(each.cover, 'chip')} with any odds and commission, and "
                f"the bankroll is only {self.start:,}. Start with more, or stake less."
            )
        if not any(each.nets):
            raise Refusal("At this stake no chip is ever won or lost, so play would never end.")
        holdings = (self.goal - each.cover) // each.unit + 1
        # Each holding lengthens the fractions, and each step's length widens the band.
        band = min(self._longest_steps) // each.unit + 1
        bits = holdings * each.denominator.bit_length()
        work = holdings * len(each.nets) * bits + min(band, holdings) ** 2 * bits
        if holdings > self.most or work > limits.BANKROLL_WORK:
            past = (
                f"the limit is {self.most:,}"
                if holdings > self.most
                else (f"that is {work:,} units of work, past the limit of {limits.BANKROLL_WORK:,}")
            )
            raise TooLarge(
                f"This bankroll can pass through {holdings:,} holdings, and {past}. "
                "Use a nearer goal, or a larger stake that pays exactly."
            )

    @property
    def _longest_steps(self) -> tuple[int, int]:
        """Down and up."""
        return max(0, -min(self.round.nets)), max(0, *self.round.nets)

    @cached_property
    def chain(self) -> Chain:
        nets, cover, goal = self.round.nets.items(), self.round.cover, self.goal

        def step(held: int) -> Iterator[tuple[int | End, Number]]:
            for net, p in nets:
                after = held + net
                yield GOAL if after >= goal else RUIN if after < cover else after, p

        return explore(self.start, step)

    @property
    def _direction(self) -> int:
        """Tearing keeps a parameter for each holding that a step back spans: keep those short."""
        down, up = self._longest_steps
        return 1 if down <= up else -1

    def solve(self) -> Solution:
        return solve(self.chain, order=self._direction.__mul__)

    def by_start(self) -> list[tuple[int, Fraction]]:
        """The probability of the goal from the start, and from other holdings across the range."""
        held = sorted(self.chain.states)
        places = range(1, CHART_POINTS + 1)
        marks = (self.goal * place / (CHART_POINTS + 1) for place in places)
        starts = sorted({self.start, *(min(held, key=lambda h: abs(h - mark)) for mark in marks)})
        if GOAL.outcome not in self.chain.outcomes:
            return [(start, Fraction(0)) for start in starts]
        reached = from_each(self.chain, GOAL.outcome, starts, (-self._direction).__mul__)
        return list(zip(starts, map(exact, reached), strict=True))


def bankroll(solved: Solved, stake: int, walk: Walk) -> Bankroll:
    solution = walk.solve()
    return Bankroll(
        bet=solved.bet.phrase,
        reading=solved.reading,
        stake=stake,
        cover=walk.round.cover,
        start=walk.start,
        goal=walk.goal,
        reaches_goal=exact(solution.probabilities.get(GOAL.outcome, 0)),
        rounds=exact(solution.means[0]),
        notes=walk.round.notes,
    )
