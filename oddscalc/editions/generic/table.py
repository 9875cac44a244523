"""The table of a game that a house file states: each phase, what each throw does, and the odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.phase_odds import ByTotal, PhaseOdds
from oddscalc.figures import Ratio, exact, true_odds
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.games.summary import branches
from oddscalc.houses.house import House
from oddscalc.text.positions import phases_words
from oddscalc.text.rounds import does, throws_of


@dataclass(frozen=True)
class ThrowLine:
    throws: str
    event: str
    meaning: str
    probability: Fraction


@dataclass(frozen=True)
class PhaseLine:
    position: str
    win: Fraction
    """That whoever holds the dice wins the round from here."""
    lose: Fraction
    true_odds: Ratio
    throws: tuple[ThrowLine, ...]


@dataclass(frozen=True)
class GameTable:
    """A game in which each throw stands alone has no phases, and nobody to win a round."""

    house: str
    win: Fraction | None
    true_odds: Ratio | None
    phases: tuple[PhaseLine, ...]
    totals: Mapping[int, Fraction]
    """The probability of each on one throw."""


def own_table(house: House, dice: Dice) -> GameTable:
    game, figures = house.game, PhaseOdds(house.game, dice)
    phases = {at: _phase(game, at, figures) for at in game.table if game.has_rounds}
    home = phases.get(game.home)
    return GameTable(
        house=house.name,
        win=home.win if home else None,
        true_odds=home.true_odds if home else None,
        phases=tuple(phases.values()),
        totals=ByTotal({total: exact(dice.totals.get(total, 0)) for total in dice.by_total}),
    )


def _phase(game: Game, phase: Phase, figures: PhaseOdds) -> PhaseLine:
    win, lose = figures.win(phase), figures.ends_in("lose", phase)
    throws = (
        ThrowLine(
            throws=throws_of(game, branch),
            event=branch.event.key,
            meaning=does(game, branch),
            probability=exact(sum(figures.dice.throws.get(throw, 0) for throw in branch.throws)),
        )
        for branch in branches(game, phase)
    )
    return PhaseLine(phases_words(game, [phase]), win, lose, true_odds(win, lose), tuple(throws))
