"""The table of Craps: every point, with its true odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.phase_odds import ByTotal, PhaseOdds, Standing
from oddscalc.figures import true_odds
from oddscalc.games.craps import CRAPS, NATURAL, at_point, points
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House


@dataclass(frozen=True)
class CrapsTable:
    house: str
    win: Fraction
    true_odds: str
    natural: tuple[int, ...]
    craps: tuple[int, ...]
    points: Mapping[int, Standing]


def craps_table(house: House, dice: Dice) -> CrapsTable:
    game, figures = house.game, PhaseOdds(house.game, dice)
    win = figures.win(game.home)
    return CrapsTable(
        house=house.name,
        win=win,
        true_odds=true_odds(win, 1 - win),
        natural=game.totals(game.home, NATURAL),
        craps=game.totals(game.home, CRAPS),
        points=ByTotal({n: figures.standing(game.home, at_point(game, n)) for n in points(game)}),
    )
