"""Picking a house's edition. No other code above `analysis/` asks which game it is."""

from oddscalc.editions.craps.edition import AnyCraps, Craps, CrapsWithPoints, has_points
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.editions.hazard.edition import AnyHazard, Hazard, has_mains_and_chances
from oddscalc.games.craps import CrapsRules, has_craps_shape
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.house import House
from oddscalc.pieces.edition import Edition
from oddscalc.pieces.facts import Facts, house_bets, once_per_house


def edition_of(house: House) -> Edition:
    """A house that changes a game's phases gets the fullest edition that is still true of it."""
    game = house.game
    if isinstance(house.rules, HazardRules):
        return Hazard() if has_mains_and_chances(game) else AnyHazard()
    if isinstance(house.rules, CrapsRules):
        if not has_points(game):
            return AnyCraps()
        return Craps() if has_craps_shape(game) else CrapsWithPoints()
    return AnyGame()


@once_per_house
def facts_of(house: House) -> Facts:
    edition = edition_of(house)
    edition.figures(house)
    return Facts(house, edition, house_bets(house))
