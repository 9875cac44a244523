"""What the Craps rule sheet has of its own: the bets on the numbers, side by side."""

from oddscalc.editions.craps.table import CrapsTable
from oddscalc.games.craps import SEVEN
from oddscalc.houses.offers import members_name
from oddscalc.pieces import bet_sections
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.house_rules.craps import shooter_wins, who_puts_up

POINTS_ACROSS = 5
"""More columns of points than this go on in a second table."""


def context(known: Facts) -> dict[str, object]:
    assert isinstance(known.table, CrapsTable)
    alike = bet_sections.alike_points(known)
    families = {
        family: members_name(family)
        for family in bet_sections.ON_POINTS
        if any(family in points.bets for points in alike)
    }
    return {
        "point_tables": [alike[n : n + POINTS_ACROSS] for n in range(0, len(alike), POINTS_ACROSS)],
        "families": families,
        "number_terms": (said := bet_sections.what_wins(alike)),
        "what_wins": [f"{names}. {words}" for names, words in said],  # for houses' own templates
        "shooter_wins": shooter_wins(known.table),
        "who_puts_up": who_puts_up(known.table),
        "seven": SEVEN,
    }
