"""A question with its bets solved, and the one figure that it asks for."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import comb
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import Follower
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import MEASURES
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End
from oddscalc.play.wager import TableBet, Wager

if TYPE_CHECKING:
    from oddscalc.analysis.systems.wagers import WrittenSystem
    from oddscalc.questions.figure import AskedFigure


class StakedBet(NamedTuple):
    solved: Solved
    stake: Fraction | None = None
    """In the question's own money."""
    chips: int | None = None
    """The same stake, if it is whole chips on one of the house's bets."""
    called: str | None = None
    """Its name, where it is solved as another bet that is just like it."""

    @property
    def amount(self) -> Fraction:
        return self.stake or Fraction(1)

    def exact_net(self, result: Any) -> Fraction:
        return self.amount * (self.solved.bet.settle(result).net or 0)

    def net(self, result: Any) -> Fraction:
        """What the table pays for this result, which may be rounded to whole chips."""
        if not self.chips:
            return self.exact_net(result)
        paid = Wager.of(TableBet(self.solved), self.chips).settled(result)
        return self.amount * paid.net / self.chips

    def mean(self, *, rounded: bool = False) -> Fraction:
        net, results = self.net if rounded else self.exact_net, self.solved.solution.results
        return sum((exact(p) * net(result) for result, p in results.items()), Fraction(0))

    @property
    def mean_staked(self) -> Fraction:
        """All that goes down, with odds and commission."""
        return self.amount * sum(exact(p) * end.staked for end, p in self.solved.settlements)

    @property
    def wins(self) -> list[Any]:
        """Each result that wins, the least first."""
        results, settle = self.solved.solution.results, self.solved.bet.settle
        return sorted((r for r in results if settle(r).side is Side.WIN), key=self.exact_net)

    def result_of(self, throw: Throw) -> Any | None:
        """How one throw settles the bet, if it does."""
        follower = Follower(self.solved.bet.watched_game, self.solved.dice)
        after = follower.after(follower.start, throw)
        return after.outcome if isinstance(after, End) else None


class AskedMeasure(NamedTuple):
    """The sum of a throw, or one of its other `MEASURES`."""

    name: str
    dice: Dice

    @property
    def distribution(self) -> dict[int, Fraction]:
        found: dict[int, Fraction] = defaultdict(Fraction)
        for throw, p in self.dice.throws.items():
            found[MEASURES.get(self.name, sum)(throw)] += exact(p)
        return dict(sorted(found.items()))

    @property
    def mean(self) -> Fraction:
        return sum((value * p for value, p in self.distribution.items()), Fraction(0))


@dataclass(frozen=True)
class Question:
    figure: "AskedFigure | None"
    """None for a name or a phrase, which asks for no one figure."""
    bets: tuple[StakedBet, ...]
    unit: str = ""
    """What the stakes are counted in: a sign such as "$", a word such as "chip", or nothing."""
    system: "WrittenSystem | None" = None
    """The system that the bets make up."""
    measure: AskedMeasure | None = None
    """What the mean is asked of, in a question with no bet."""
    played: int | None = None
    played_in: Literal["bets", "throws"] = "bets"
    side: Side = Side.WIN
    times: range | None = None
    """How many of the bets that are played are to end on that side."""
    without_pushes: bool = False
    outcomes: tuple[tuple[Any, ...], ...] = ()
    """What a payout is asked for, each as a result for every bet. With none, it is any win."""
    counts: Literal["throws", "bets", "wins", "times"] = "throws"
    """What a mean counts: throws until it is settled, bets until one ends on that side, wins
    before the first loss, or the times that it wins of those that are `played`."""
    is_yes_or_no: bool = False

    @property
    def solved(self) -> Solved:
        return self.bets[0].solved

    @property
    def is_one_bet(self) -> bool:
        """Whether the odds of `solved` are all that it asks about."""
        more = self.system or self.played or self.outcomes or self.counts != "throws"
        return len(self.bets) == 1 and self.side is Side.WIN and not more

    @cached_property
    def value(self) -> Fraction | None:
        """None where there is no one figure, as for the pay of a bet with several."""
        match self.figure:
            case "probability":
                return exact(self._probability())
            case "edge":
                return exact(self._edge())
            case "fair_pay":
                return exact(self.solved.lose / self.solved.win) if self.solved.win else None
            case "payout":
                total, *others = {self.total(each) for each in self.payouts} or [None]
                return None if others or total is None else exact(total)
            case "expected_value":
                return exact(self.expected_value())
            case "mean":
                return self._mean()
        return None

    @property
    def is_on_all_staked(self) -> bool:
        return len(self.bets) > 1 or self.solved.bet.parts[-1].later

    def _probability(self) -> Fraction:
        p: Fraction = exact(self.solved.probability(self.side))
        p = p / (1 - self.solved.push) if self.without_pushes and p else p
        if self.played is None or self.times is None:
            return p
        ways, others, played = p.numerator, p.denominator - p.numerator, self.played
        fitting = sum(comb(played, n) * ways**n * others ** (played - n) for n in self.times)
        return Fraction(fitting, p.denominator**played)

    def _mean(self) -> Fraction | None:
        if self.measure:
            return exact(self.measure.mean)
        if self.counts == "throws":
            return self.solved.throws
        if self.counts == "times":
            return exact((self.played or 1) * self.solved.win)
        if self.counts == "wins":
            return exact(self.solved.win / self.solved.lose) if self.solved.lose else None
        return exact(1 / self._probability()) if self._probability() else None

    def _edge(self) -> Fraction:
        if self.is_on_all_staked:
            rates = self._rates if self.system else [Fraction(1)] * len(self.bets)
            bets = [*zip(self.bets, rates, strict=True)]
            staked = sum((rate * bet.mean_staked for bet, rate in bets), Fraction(0))
            return -sum(rate * bet.mean() for bet, rate in bets) / staked
        edge = self.solved.edge
        assert edge
        if self.played:
            return edge.per_throw
        return edge.per_resolved if self.without_pushes else edge.per_bet

    @cached_property
    def _rates(self) -> list[Fraction]:
        """How many of each bet are settled on a throw, in the long run."""
        if not self.system:
            return [1 / bet.solved.throws for bet in self.bets]
        from oddscalc.analysis.systems.figures import SolvedSystem

        solved, means = SolvedSystem(self.system.bets), [b.mean(rounded=True) for b in self.bets]
        if not all(means):
            raise Refusal("A bet in this system has no edge.", option="Ask `oddscalc system`.")
        return [solved.per_throw(place).mean / mean for place, mean in enumerate(means)]

    def expected_value(self, *, rounded: bool = False) -> Fraction:
        rates = self._rates if self.played_in == "throws" else [Fraction(1)] * len(self.bets)
        means = (
            rate * bet.mean(rounded=rounded) for bet, rate in zip(self.bets, rates, strict=True)
        )
        return (self.played or 1) * sum(means, Fraction(0))

    @cached_property
    def payouts(self) -> list[tuple[Any, ...]]:
        """Each way to be paid, as a result for each bet. A bet that still stands has None."""
        return [*(self.outcomes or product(*(bet.wins for bet in self.bets)))]

    def total(self, results: tuple[Any, ...], *, rounded: bool = True) -> Fraction:
        settled = ((bet, r) for bet, r in zip(self.bets, results, strict=True) if r is not None)
        return sum((b.net(r) if rounded else b.exact_net(r) for b, r in settled), Fraction(0))
