"""The guide's chart of the best and worst bets."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.houses.offers import members_name
from oddscalc.pieces.facts import HouseBet
from oddscalc.play.prices import at_the_table
from oddscalc.teaching import limits

MOST_MEMBERS = 6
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
    families: dict[str, list[str]] = {}
    for bet in bets:
        families.setdefault(bet.offer.family or bet.offer.name, []).append(bet.offer.n or "")
    names: list[str] = []
    rest = len(bets)
    for family, members in families.items():
        every = "any number" if members[0].isdecimal() else "any pair"
        name = members_name(family, members if len(members) <= MOST_MEMBERS else [every])
        if names and len("; ".join([*names, name])) > LONGEST_NAMES:
            break
        names.append(name)
        rest -= len(members)
    return "; ".join([*names, f"and {rest} more"] if rest else names)
