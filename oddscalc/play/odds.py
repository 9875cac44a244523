"""Odds behind a player's line bet: which may be put up, and how many chips."""

from math import floor

from oddscalc.errors import Refusal
from oddscalc.games.craps import POINT
from oddscalc.games.game import Phase
from oddscalc.houses.offers import Offer
from oddscalc.houses.rules import AllowedOdds
from oddscalc.play.table import HandedBack, Moved, Table, Unplayed
from oddscalc.play.wager import Wager


def point_of(line: Wager, phase: Phase) -> int | None:
    """The point of a line bet or a Put, once it has one. `phase` is the table's."""
    offer = line.bet.solved.offer
    if offer and offer.group == "put":
        return next(iter(offer.numbers), None)
    if not (offer and offer.odds):
        return None
    own_phase: Phase = line.memory[0] if offer.own_round else phase
    return own_phase.get(POINT)


def point_and_side(odds: Offer, phase: Phase) -> tuple[int | None, str]:
    """Equal for all the names of the odds on one point, taken or laid."""
    return next(iter(odds.numbers), phase.get(POINT)), odds.group


def _allowed(table: Table, player: str | None) -> list[tuple[Wager, AllowedOdds]]:
    """Each of the player's bets with the house that takes odds now."""
    found = []
    for line in table.wagers:
        if line.player == player and line.is_banked:
            point = point_of(line, table.position.phase)
            if point and (odds := line.bet.odds_behind(point)):
                found.append((line, odds))
    return found


def odds_meant(table: Table, player: str, named: Offer) -> Offer:
    """The odds that go behind this player's bet: those on 6 are Come odds behind a Come bet."""
    phase = table.position.phase
    point, side = point_and_side(named, phase)
    offers = [odds.offer for _, odds in _allowed(table, player)]
    fitting = [each for each in offers if point_and_side(each, phase) == (point, side)]
    if not fitting:
        on = f" on {point}" if point else ""
        raise Refusal(
            f"Odds go behind a line bet that has its point, and {player} has none{on} that takes "
            f'{named.name}. Behind a Don\'t bet, they are "odds against" the point.'
        )
    return named if named in fitting else fitting[0]


def most_odds(table: Table, odds: Wager) -> int:
    """The most chips that its player's line bets allow on these odds."""
    allowed = _allowed(table, odds.player)
    offer = odds.bet.solved.offer
    return sum(floor(line.stake * each.times) for line, each in allowed if each.offer is offer)


def without_loose_odds(table: Table) -> Moved:
    """Hands back any odds that are more than their player's line bets now allow."""
    standing, back = [], []
    for wager in table.wagers:
        most = most_odds(table, wager) if wager.is_behind_a_line else wager.stake
        if wager.stake <= most:
            standing.append(wager)
            continue
        kept = most - most % wager.bet.stake_unit
        standing += [wager._replace(stake=kept)] if kept else []
        back.append(HandedBack(wager._replace(stake=wager.stake - kept), Unplayed.LINE_BET_GONE))
    return table._replace(wagers=(*standing,)), (*back,)
