"""What Hazard's rule sheet has of its own: the grid, the Mains and the rides."""

from fractions import Fraction
from typing import NamedTuple

from oddscalc.editions.hazard.fee_advice import fee_advice
from oddscalc.editions.hazard.table import HazardTable, Ride
from oddscalc.games.hazard import HazardRules
from oddscalc.pieces.facts import Facts, chances
from oddscalc.pieces.house_rules.hazard import swings, who_puts_up


class RideRow(NamedTuple):
    ride: Ride
    costs: dict[int, Fraction]
    """For each Main that the ride may keep."""


def context(known: Facts) -> dict[str, object]:
    rules, table = known.house.rules, known.table
    assert isinstance(rules, HazardRules) and isinstance(table, HazardTable)
    return {
        "who_puts_up": who_puts_up(table),
        "chances": chances(table),
        "on_the_chance": bool(known.chance),
        "has_fee": rules.has_fee,
        "swings": swings(known),
        "thrown": rules.main_is_thrown,
        "advice": fee_advice(known.house, table, known.house.game.dice),
        "rides": ride_rows(table) if known.usual("Let it ride") else [],
    }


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
