"""The guide's chart of the best and worst bets."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.families import by_family, family_name
from oddscalc.play.prices import at_the_table
from oddscalc.teaching import limits

LONGEST_NAMES = 105
"""The characters in two lines of the chart."""


@dataclass(frozen=True)
class EdgeBar:
    names: str
    edge: Fraction
    start: float
    length: float
    """The start and the length are shares of the chart's width."""


def chart(bets: Sequence[HouseBet]) -> tuple[list[EdgeBar], int]:
    """A bar for each edge, best first, and how many bets were left out.

    A long list keeps the best bets and the worst of each group. The worst of all would be side
    bets that few tables have, and would crowd out those that tempt a beginner.
    """
    alike: dict[Fraction, list[HouseBet]] = {}
    for bet in bets:
        if (edge := at_the_table(bet.solved).edge_per_bet) is not None:
            alike.setdefault(edge, []).append(bet)
    kept = edges = sorted(alike)
    if len(edges) > 2 * limits.BEST_BETS:
        best = edges[: limits.BEST_BETS]
        worst = {bet.offer.group: edge for edge in edges for bet in alike[edge]}
        kept = best + sorted(set(worst.values()) - set(best))[-limits.BEST_BETS :]
    low, high = min([Fraction(0), *kept]), max([Fraction(0), *kept])
    span = high - low or 1
    bars = [
        EdgeBar(
            _names(alike[e]), e, float((min(e, Fraction(0)) - low) / span), float(abs(e) / span)
        )
        for e in kept
    ]
    return bars, sum(len(alike[edge]) for edge in edges if edge not in kept)


def _names(bets: Sequence[HouseBet]) -> str:
    """As many of their names as go beside a bar."""
    names: list[str] = []
    rest = len(bets)
    for family in by_family(bets):
        name = family_name(family)
        if names and len("; ".join([*names, name])) > LONGEST_NAMES:
            break
        names.append(name)
        rest -= len(family)
    return "; ".join([*names, f"and {rest} more"] if rest else names)
