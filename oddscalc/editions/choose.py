"""Picking a house's edition. No other code above `analysis/` asks which game it is."""

from oddscalc.editions.craps.edition import AnyCraps, Craps, CrapsWithPoints
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.editions.hazard.edition import AnyHazard, Hazard
from oddscalc.games.craps import CrapsRules, has_points, races_the_seven
from oddscalc.games.hazard import HazardRules, has_mains_and_chances
from oddscalc.houses.house import House
from oddscalc.pieces.edition import Edition
from oddscalc.pieces.facts import Facts, once_per_house


def edition_of(house: House) -> Edition:
    """A house that changes a game's phases gets the fullest edition that is still true of it."""
    game = house.game
    if isinstance(house.rules, HazardRules):
        return Hazard() if has_mains_and_chances(game) else AnyHazard()
    if isinstance(house.rules, CrapsRules):
        if not has_points(game):
            return AnyCraps()
        return Craps() if races_the_seven(game) else CrapsWithPoints()
    return AnyGame()


@once_per_house
def facts_of(house: House) -> Facts:
    return Facts(house, edition_of(house))
