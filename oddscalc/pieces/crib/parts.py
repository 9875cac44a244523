"""The parts of a crib that differ from game to game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.pieces.facts import HouseBet


class Deal(NamedTuple):
    """What the keeper does on one throw."""

    throw: str
    pay: str
    take: str
    then: str


class DealTable(NamedTuple):
    heading: str
    first_column: str
    rows: Sequence[Deal]
    key: str = ""
    footnote: str = ""


@dataclass(frozen=True)
class CribParts:
    order: Sequence[str]
    """What to do after each throw."""
    bets: Mapping[str, Sequence[HouseBet]]
    """The bets under the heading of each table of pays."""
    one_throw: Sequence[HouseBet]
    """The bets that are named beside each throw that wins them."""
    by_faces: bool = False
    """Whether those bets may be listed by faces, and not only by totals."""
    deals: Sequence[DealTable] = ()
    reminder: str = ""
