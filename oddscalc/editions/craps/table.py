"""The table of Craps: every point, with its true odds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from oddscalc.analysis.phase_odds import ByTotal, PhaseOdds, Standing
from oddscalc.answers.table import standings_table, won_cells
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading
from oddscalc.document.records import Records, as_record
from oddscalc.figures import true_odds
from oddscalc.games.craps import CRAPS, NATURAL, at_point, points
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.pieces.facts import once_per_house
from oddscalc.words import listed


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


@once_per_house
def figures_of(house: House) -> CrapsTable:
    """The house's table for the game's own dice, worked out once for all its pieces."""
    return craps_table(house, house.game.dice)


def answer(house: House, dice: Dice) -> Answer[CrapsTable]:
    result = craps_table(house, dice)
    return Answer(result, partial(_blocks, result, house, dice), partial(_records, result))


def _blocks(result: CrapsTable, house: House, dice: Dice, whole: bool) -> Iterator[Block]:
    yield Heading(f"{house.name}, with {dice}")
    fraction, share, odds = won_cells(result.win, whole)
    yield (
        f"The shooter wins {fraction} of rounds ({share}), so true odds are {odds}. "
        "Like all the odds here, they are against the shooter."
    )
    craps = f"and {listed(result.craps)} is craps" if result.craps else "and no total is craps"
    yield f"On the come-out {listed(result.natural) or 'no total'} is a natural, {craps}."
    yield standings_table("Point", result.points, "Shooter", whole)


def _records(result: CrapsTable) -> Records:
    yield {"point": None, "probability": None, "win": result.win, "true_odds": result.true_odds}
    for point, standing in result.points.items():
        yield {"point": point, **as_record(standing)}
