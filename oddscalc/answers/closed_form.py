"""What `closed_form` returns."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from oddscalc.analysis.closed_form import Expr, expression, roots, symbol_of
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import throw_by_throw
from oddscalc.games.dice import Dice
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Number
from oddscalc.markov.duration import mean_and_variance
from oddscalc.text.lines import outcome_name


@dataclass(frozen=True)
class ClosedOutcome:
    name: str
    net: Fraction | None
    """The net for a stake of 1, after commission."""
    _number: Number = field(repr=False, hash=False)
    _dice: Dice = field(repr=False, compare=False)

    @cached_property
    def probability(self) -> Expr:
        return expression(self._number, self._dice)


@dataclass(frozen=True)
class ClosedForm:
    """A bet's figures as sympy expressions in `symbol`, each worked out when first read."""

    bet: str
    reading: str
    _solved: Solved = field(repr=False)

    def _of(self, number: Number) -> Expr:
        return expression(number, self._solved.dice)

    @property
    def symbol(self) -> Expr:
        return symbol_of(self._solved.dice)

    @cached_property
    def win(self) -> Expr:
        return self._of(self._solved.probability(Side.WIN))

    @cached_property
    def push(self) -> Expr:
        return self._of(self._solved.probability(Side.PUSH))

    @cached_property
    def lose(self) -> Expr:
        return self._of(self._solved.probability(Side.LOSE))

    @cached_property
    def outcomes(self) -> tuple[ClosedOutcome, ...]:
        """The lines of the return table, the best first."""
        solved = self._solved
        return tuple(
            ClosedOutcome(outcome_name(end), solved.net(end), p, solved.dice)
            for end, p in solved.endings
        )

    @cached_property
    def throws(self) -> Expr:
        """The mean number of throws."""
        return self._of(self._solved.solution.throws)

    @cached_property
    def throws_variance(self) -> Expr:
        steps = throw_by_throw(self._solved.bet.watched_game, self._solved.dice, merged=True)
        return self._of(mean_and_variance(steps)[1])

    @cached_property
    def edge(self) -> Expr | None:
        """The edge per bet; None without a price."""
        return self._of(self._solved.returns.edges["per_bet"]) if self._solved.returns else None

    @cached_property
    def fair_at(self) -> tuple[Expr, ...]:
        """The values of the symbol, in order, at which the edge is zero and the dice are real."""
        found = roots(self._solved.returns.mean, self._solved.dice) if self._solved.returns else ()
        return tuple(root for _, root in found)
