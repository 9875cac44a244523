"""The rule sheet's list of bets, under headings."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from oddscalc.messages import gettext
from oddscalc.pieces.bet_rows import BetRow, rows_with_terms
from oddscalc.pieces.facts import HouseBet


class BetSection(NamedTuple):
    heading: str
    rows: list[BetRow]


def own_heading() -> str:
    return gettext("The house’s own bets")


def under_headings(
    bets: Iterable[HouseBet], headings: Mapping[str, Container[str]]
) -> list[BetSection]:
    """`headings` gives the groups that stand under each. The house's own bets come last.

    The heading with no groups takes every standard bet that stands under no other.
    """
    found: dict[str, list[HouseBet]] = {heading: [] for heading in (*headings, own_heading())}
    rest = next(heading for heading, groups in headings.items() if not groups)
    for bet in bets:
        within = (heading for heading, groups in headings.items() if bet.offer.group in groups)
        found[next(within, rest) if bet.usual else own_heading()].append(bet)
    return [BetSection(heading, rows_with_terms(each)) for heading, each in found.items() if each]
