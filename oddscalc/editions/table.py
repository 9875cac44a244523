"""The table that suits a house's game."""

from collections.abc import Callable
from typing import TypeAlias

from oddscalc.editions.craps.table import CrapsTable, craps_table
from oddscalc.editions.generic.table import GameTable, own_table
from oddscalc.editions.hazard.table import HazardTable, hazard_table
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
