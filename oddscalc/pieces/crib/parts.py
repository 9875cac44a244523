"""The parts of a crib that differ from game to game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.pieces.crib.stakes import Stakes
from oddscalc.pieces.facts import HouseBet


class Deal(NamedTuple):
    """What the keeper does on one throw."""

    throw: str
    pay: Sequence[str]
    take: Sequence[str]
    then: str
    call: str = ""


class DealTable(NamedTuple):
    heading: str
    rows: Sequence[Deal]
    note: str = ""


class BetsToPay(NamedTuple):
    """The bets of one table of pays."""

    heading: str
    bets: Sequence[HouseBet]
    stakes: Stakes
    note: str = ""


@dataclass(frozen=True)
class CribParts:
    order: Sequence[str]
    """What to do after each throw."""
    pays: Sequence[BetsToPay]
    one_throw: Sequence[HouseBet] = ()
    """The bets that are named beside each throw that wins them."""
    by_faces: bool = False
    """Whether those bets may be listed by faces, and not only by totals."""
    deals: Sequence[DealTable] = ()
    """Tables of what to call, pay and take, in place of those that any game has."""
