"""The table that suits a house's game."""

from collections.abc import Callable
from typing import TypeAlias

from oddscalc.analysis.tables.craps import CrapsTable, craps_table
from oddscalc.analysis.tables.hazard import HazardTable, hazard_table
from oddscalc.analysis.tables.own import GameTable, own_table
from oddscalc.games.dice import Dice
from oddscalc.houses.house import Edition, House

AnyTable: TypeAlias = HazardTable | CrapsTable | GameTable
_TABLES: dict[Edition, Callable[[House, Dice], AnyTable]] = {
    "hazard": hazard_table,
    "craps": craps_table,
    "own": own_table,
}


def table(house: House, dice: Dice) -> AnyTable:
    return _TABLES[house.edition](house, dice)
