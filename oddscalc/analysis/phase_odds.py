"""The solver's figures for the phases of a game, each held against sympy's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from oddscalc.analysis import second_opinion
from oddscalc.errors import Refusal
from oddscalc.figures import Ratio, exact, true_odds
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase, Result
from oddscalc.games.rounds import leaving_chain, round_chain
from oddscalc.markov.solve import Endless, solve

Value = TypeVar("Value")


class ByTotal(Mapping[int, Value]):
    """A mapping that cannot be changed, and unlike Python's own, can be pickled."""

    def __init__(self, figures: Mapping[int, Value]) -> None:
        self._figures = dict(figures)

    def __getitem__(self, total: int) -> Value:
        return self._figures[total]

    def __iter__(self) -> Iterator[int]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    def __repr__(self) -> str:
        return repr(self._figures)


@dataclass(frozen=True)
class Standing:
    """A Chance against its Main, or a point against the 7."""

    probability: Fraction
    """The probability that the first throw sets it."""
    win: Fraction
    true_odds: Ratio
    """The odds against the caster or the shooter."""


class PhaseOdds:
    """How a round ends from each phase. A figure that sympy does not confirm stops the run."""

    def __init__(self, game: Game, dice: Dice) -> None:
        self.game, self.dice = game, dice
        self._sympy: dict[Phase, dict[Result, Fraction]] = {}

    def ends_in(self, result: Result, phase: Phase) -> Fraction:
        """The probability that the round ends so, from this phase."""
        chain = round_chain(self.game, self.dice, phase)
        try:
            solver = exact(solve(chain, meters=()).probabilities.get(result, 0))
        except Endless as endless:
            raise Refusal(
                f"With {self.dice}, a round never ends from {min(endless.traps, key=str)}: no "
                "throw can settle it. Give more faces a weight."
            ) from None
        if phase not in self._sympy:
            self._sympy |= zip(chain.states, second_opinion.absorption(chain), strict=True)
        sympy = self._sympy[phase].get(result, Fraction(0))
        second_opinion.confirm({f"a {result} from {phase}": (solver, sympy)})
        return solver

    def win(self, phase: Phase) -> Fraction:
        return self.ends_in("win", phase)

    def leads_to(self, phase: Phase, target: Phase) -> Fraction:
        chain = leaving_chain(self.game, self.dice, phase)
        solver, sympy = (
            exact(sum(p for rule, p in ends.items() if rule.to == target))
            for ends in (solve(chain, meters=()).probabilities, second_opinion.absorption(chain)[0])
        )
        second_opinion.confirm({f"the setting of {target}": (solver, sympy)})
        return solver

    def standing(self, before: Phase, phase: Phase) -> Standing:
        win = self.win(phase)
        return Standing(self.leads_to(before, phase), win, true_odds(win, 1 - win))
