"""The parts of a crib that differ from game to game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from oddscalc.pieces.facts import HouseBet

PLAYERS = 6
"""How many players have numbered tokens."""


class Marker(NamedTuple):
    """A disc to cut out."""

    word: str
    beneath: str
    where: str = ""
    """Where it goes, as that reads on from its word."""
    look: Literal["open", "filled", "white", "black"] = "open"
    """The last two are the same in every theme."""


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
    markers: Sequence[Marker]
    by_faces: bool = False
    """Whether those bets may be listed by faces, and not only by totals."""
    deals: Sequence[DealTable] = ()
    reminder: str = ""
    marker_note: str = ""
