"""A bet with the probability of each way in which it can end."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from flint import fmpq

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Bet, Settlement
from oddscalc.betting.chain import BetSolution, Follower, solve_watched
from oddscalc.betting.language.prices import Price
from oddscalc.betting.returns import Edge, Returns, Verdict, returns_of, verdict_of
from oddscalc.betting.steps import as_watched
from oddscalc.figures import Ratio, exact, to_flint, true_odds
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Phase
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.markov.chain import End, Number

_SIDES = tuple(Side)


@dataclass(frozen=True, eq=False)
class Solved:
    """A bet at a house with its dice, and every exact figure that follows from its solution."""

    bet: Bet
    house: House
    dice: Dice
    solution: BetSolution
    offer: Offer | None = None
    """The bet on the house's list that this is. A phrase has none."""
    waits: bool = False
    """Whether this is an event to wait for, and no bet."""
    could_be_faces: Literal["of one die", "of these dice"] | None = None
    """Set where a phrase names no game, and all its totals might be meant as faces."""
    at_true_odds: bool = False
    """Whether this is a phrase whose price was asked for as "true odds"."""
    preface: str = ""
    """What must be said of the words that were typed, before their reading."""

    @cached_property
    def settlements(self) -> list[tuple[Settlement, Number]]:
        """Each way in which the bet can end, with its probability."""
        return [(self.bet.settle(result), p) for result, p in self.solution.results.items()]

    @cached_property
    def endings(self) -> list[tuple[Settlement, Number]]:
        """The return table: settlements of one outcome and worth as one line, the best first."""
        lines: dict[object, tuple[Settlement, Number]] = {}
        for settlement, p in self.settlements:
            key = settlement.outcome, settlement.net
            lines[key] = settlement, p + lines[key][1] if key in lines else p
        return sorted(lines.values(), key=lambda line: _rank(line[0]))

    @cached_property
    def results_at_once(self) -> dict[Throw, Any]:
        """Each throw that would settle the bet if it came first, with the result."""
        follower = Follower(self.bet.watched_game, self.dice)
        after = {throw: follower.after(follower.start, throw) for throw in self.dice.faces}
        return {throw: end.outcome for throw, end in after.items() if isinstance(end, End)}

    @cached_property
    def returns(self) -> Returns | None:
        """The edges and the variance. A bet without a price has none."""
        if not self.bet.priced:
            return None
        resolved = 1 - self.probability(Side.PUSH)
        return returns_of(self.bet, self.settlements, resolved, self.solution.working_throws)

    # The figures below are fractions, so they are not for dice with a symbol.

    @cached_property
    def win(self) -> Fraction:
        return exact(self.probability(Side.WIN))

    @cached_property
    def push(self) -> Fraction:
        return exact(self.probability(Side.PUSH))

    @cached_property
    def lose(self) -> Fraction:
        return exact(self.probability(Side.LOSE))

    @property
    def true_odds(self) -> Ratio:
        return true_odds(self.win, self.lose)

    @property
    def throws(self) -> Fraction:
        """The mean number of throws that settle the bet."""
        return exact(self.solution.throws)

    @cached_property
    def edge(self) -> Edge | None:
        edges = self.returns and self.returns.edges
        return Edge(**{basis: exact(edge) for basis, edge in edges.items()}) if edges else None

    @property
    def edge_per_bet(self) -> Fraction | None:
        return self.edge.per_bet if self.edge else None

    @property
    def verdict(self) -> Verdict | None:
        return verdict_of(self.edge.per_bet) if self.edge else None

    @property
    def variance(self) -> Fraction | None:
        return exact(self.returns.variance) if self.returns else None

    @property
    def has_one_price(self) -> bool:
        first = [part for part in self.bet.parts if not part.later]
        return len(first) == 1 and Side.WIN in first[0].lines

    def paying(self, gain: Fraction | None) -> "Solved":
        """The bet with every win at this price, or at none. It need not be solved again."""
        (part, *odds), price = self.bet.parts, None if gain is None else Price(gain)
        lines = {
            result: replace(line, price=price) if line.side is Side.WIN else line
            for result, line in part.lines.items()
        }
        return replace(self, bet=replace(self.bet, parts=(replace(part, lines=lines), *odds)))

    def starting(self, phase: Phase) -> "Solved":
        """The same bet at the same prices, from another phase."""
        return solve_bet(replace(self.bet, start=phase), self.house, self.dice, self.offer)

    def thrown_with(self, dice: Dice) -> "Solved":
        return solve_bet(self.bet, self.house, dice, self.offer)

    def net(self, settlement: Settlement) -> Fraction | None:
        """What a stake of 1 gains by this ending. None unless every line has its price."""
        return exact(settlement.net or 0) if self.bet.priced else None

    def probability(self, side: Side) -> Number:
        return self._sides[side]

    @cached_property
    def _sides(self) -> dict[Side, Number]:
        sides = dict.fromkeys(_SIDES, fmpq(0))
        for settlement, p in self.settlements:
            sides[settlement.side] += p
        return sides


def _rank(settlement: Settlement) -> tuple[object, ...]:
    number = settlement.tier or settlement.point or 0
    return _SIDES.index(settlement.side), -to_flint(settlement.net or 0), -number


def solve_bet(bet: Bet, house: House, dice: Dice, offer: Offer | None = None) -> Solved:
    dice = as_watched(dice, bet.watched_game.watcher.marks)
    return Solved(bet, house, dice, solve_watched(bet.watched_game, dice), offer)
