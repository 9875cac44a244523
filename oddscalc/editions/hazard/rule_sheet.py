"""What Hazard's rule sheet has of its own: the grid, the Mains and the rides."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddscalc.editions.hazard.fee_advice import fee_advice
from oddscalc.editions.hazard.rules import (
    caster_has_a_say,
    rules_of,
    who_puts_up,
)
from oddscalc.editions.hazard.table import HazardTable, Ride, chances, figures_of
from oddscalc.games.hazard import FIRST_THROW
from oddscalc.games.marks import DICE_PASS
from oddscalc.houses.solved import solve_bet
from oddscalc.pieces.bet_rows import BetSection, under_headings
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts


class Swing(NamedTuple):
    """How often a bet on the turn wins: as it is priced, and with one Main kept throughout."""

    bet: str
    priced: Fraction
    least: Fraction
    most: Fraction


class RideRow(NamedTuple):
    ride: Ride
    costs: dict[int, Fraction]
    """What the ride costs under each Main that it may keep."""


def bet_sections(facts: Facts) -> list[BetSection]:
    return under_headings(facts.bets, {"On the round": ("line", "ride"), "Side bets": ()})


def rule_sheet(facts: Facts) -> RuleSheet:
    rules, table = rules_of(facts.house), figures_of(facts.house)
    context = {
        "table": table,
        "who_puts_up": who_puts_up(table),
        "chances": chances(table),
        "on_the_chance": bool(facts.unlisted),
        "has_fee": rules.has_fee,
        "swings": swings(facts),
        "thrown": rules.main_is_thrown,
        "advice": fee_advice(facts.house, table, facts.house.game.dice),
        "rides": ride_rows(table) if facts.usual("Let it ride") else [],
    }
    return RuleSheet("rules/hazard.html", context, bet_sections(facts))


def ride_rows(table: HazardTable) -> list[RideRow]:
    """A Main's cost is given only where its ride pays the price that stands in the row."""
    return [
        RideRow(
            ride,
            {
                total: kept.edge
                for total, main in table.mains.items()
                for kept in main.rides
                if (kept.rounds, kept.pays) == (ride.rounds, ride.pays)
            },
        )
        for ride in table.rides
    ]


def swings(facts: Facts) -> list[Swing]:
    house, found = facts.house, []
    for bet in facts.bets if caster_has_a_say(house) else ():
        solved = bet.solved
        if DICE_PASS in solved.bet.watched_game.watcher.marks:
            kept = (
                replace(solved.bet, game=house.game.riding, start=phase)
                for phase in house.game.phases(FIRST_THROW)
            )
            wins = [solve_bet(each, house, solved.dice).win for each in kept]
            found.append(Swing(bet.offer.name, bet.solved.win, min(wins), max(wins)))
    return found
