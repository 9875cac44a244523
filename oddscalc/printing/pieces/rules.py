"""The rule sheet: the rules, the true odds, the bets and the notices."""

from fractions import Fraction
from typing import NamedTuple

from oddscalc.analysis.fee import fee_advice
from oddscalc.analysis.table import HazardTable, Ride
from oddscalc.games.craps import SEVEN
from oddscalc.games.hazard import HazardRules
from oddscalc.printing import bet_rows, bet_sections, sentences
from oddscalc.printing.facts import Facts, chances, facts
from oddscalc.printing.job import Files, Job
from oddscalc.printing.render.engine import render_template

PAGES = 2
PAY_TABLES = "A pay table pays once, when its bet ends or its last line is reached."
POINTS_ACROSS = 5
"""More columns of points than this go on in a second table."""


class RideRow(NamedTuple):
    ride: Ride
    costs: dict[int, Fraction]
    """For each Main that the ride may keep."""


def make(job: Job) -> Files:
    known = facts(job.house)
    # The line bets stand among the numbered rules.
    sections = [each for each in bet_sections.sections(known) if each.heading != bet_sections.LINE]
    rows = [row for section in sections for row in section.rows]
    context = {
        "table": known.table,
        "rules": sentences.rules_of(known),
        "who_puts_up": sentences.who_puts_up(known.table),
        "sections": sections,
        "bet_notes": _bet_notes(known, rows),
        "longest_edge": max(
            (len(bet_rows.edge_text(f.edge)) for row in rows for f in row.figures), default=0
        ),
        "edge_text": bet_rows.edge_text,
        "signed_percent": bet_rows.signed_percent,
    }
    own = _hazard(known, known.table) if isinstance(known.table, HazardTable) else _craps(known)
    return render_template(job, f"rules/{job.house.game.name}.html", context | own, PAGES)


def _bet_notes(known: Facts, rows: list[bet_rows.BetRow]) -> list[str]:
    """Only those that some row needs."""
    notes = {
        sentences.priced_from(known.house.game): True,
        "A bet may be made before any throw, unless its terms say when.": True,
        sentences.EDGE: True,
        "With a minus sign it is a gain.": any((row.edge or 0) < 0 for row in rows),
        PAY_TABLES: any(row.figures[0].table for row in rows),
        "The crib turns each price into chips.": any("about" in row.one_price for row in rows),
    }
    return [note for note, needed in notes.items() if note and needed]


def _hazard(known: Facts, table: HazardTable) -> dict[str, object]:
    rules = known.house.rules
    assert isinstance(rules, HazardRules)
    return {
        "chances": chances(table),
        "has_fee": sentences.has_fee(rules),
        "thrown": rules.main_is_thrown,
        "advice": fee_advice(known.house, table),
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


def _craps(known: Facts) -> dict[str, object]:
    alike = bet_sections.alike_points(known)
    families = {
        family: family.replace("{n}", "N")
        for family in bet_sections.ON_POINTS
        if any(family in points.bets for points in alike)
    }
    return {
        "point_tables": [alike[n : n + POINTS_ACROSS] for n in range(0, len(alike), POINTS_ACROSS)],
        "families": families,
        "what_wins": bet_sections.what_wins(alike),
        "shooter_wins": sentences.shooter_wins(known.table),
        "seven": SEVEN,
    }
