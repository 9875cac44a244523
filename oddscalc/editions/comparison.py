"""Hazard beside Craps, with which the guide to either game ends."""

from typing import NamedTuple

from oddscalc.document.model import TextTable
from oddscalc.editions.hazard.rules import rules_of
from oddscalc.figures import percent, significant
from oddscalc.games.craps import SEVEN
from oddscalc.games.game import Game, Phase
from oddscalc.games.hazard import at_main, mains
from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.teaching import rounds
from oddscalc.teaching.line_bet import round_bet
from oddscalc.words import listed

_SEE_THE_RULES = "see “How a round goes”"


class GameComparison(NamedTuple):
    table: TextTable
    seven: int
    is_craps_a_main: bool
    """Whether a round of Craps is just a round of Hazard with Main 7."""
    has_many_mains: bool
    is_for_craps: bool
    """Whether it ends the guide to Craps, whose reader has chosen that game already."""


def comparison(*, hazard: House | None = None, craps: House | None = None) -> GameComparison:
    """One house's game, against the other game as it is usually played."""
    is_for_craps = craps is not None
    hazard, craps = hazard or load("hazard"), craps or load("craps")
    rule = rules_of(hazard).main
    how = f", {rule}" if isinstance(rule, str) else ""
    columns = (
        _traits(hazard, f"the Main: {listed(mains(hazard.game))}{how}"),
        _traits(craps, f"always {rounds.rival(craps.game, craps.game.home) or SEVEN}"),
    )
    rows = [[trait, *(column[trait] for column in columns)] for trait in columns[0]]
    is_alike = SEVEN in mains(hazard.game) and (
        _results(hazard.game, at_main(hazard.game, SEVEN)) == _results(craps.game, craps.game.home)
    )
    table = TextTable(["The game", "Hazard", "Craps"], rows, "<<<")
    return GameComparison(table, SEVEN, is_alike, len(mains(hazard.game)) > 1, is_for_craps)


def _results(game: Game, opening: Phase) -> object:
    """All that wins and loses a round from this first throw."""
    races = [(each.target, each.wins, each.loses) for each in rounds.races(game, opening)]
    return rounds.winners(game, opening), rounds.losers(game, opening), races


def _traits(house: House, rival: str) -> dict[str, str]:
    game, bet = house.game, round_bet(house)
    openings, is_plain = rounds.openings(game), rounds.has_plain_races(game)
    target_wins = all(each.wins == (each.target,) for each in rounds.every_race(game))
    won, lost = (
        "depends on the Main" if len(openings) > 1 else listed(settles(game, openings[0])) or "none"
        for settles in (rounds.winners, rounds.losers)
    )
    return {
        "Who throws": f"the {game.player}",
        "Wins at once": won,
        "Loses at once": lost,
        "Wins the race": f"the {rounds.target_name(game)}" if target_wins else _SEE_THE_RULES,
        "Loses the race": rival if is_plain else _SEE_THE_RULES,
        "Rounds won by the thrower": percent(bet.win),
        "Edge at 1 to 1": percent(bet.lose - bet.win).replace("-", "−"),
        "Throws in a round": f"{significant(bet.throws)} on average",
        "Bets are made with": "the house" if house.banks_all else "other players",
    }
