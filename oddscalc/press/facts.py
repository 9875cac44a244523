"""Everything that is printed about a house, worked out once for all its pieces."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from oddscalc.houses.find import Solved
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.study import listing
from oddscalc.study.listing import ListedBet
from oddscalc.study.table import CrapsTable, HazardTable, table


@dataclass(frozen=True, eq=False)
class Posted:
    """A bet that the house takes, with its figures."""

    offer: Offer
    solved: Solved
    figures: ListedBet


@dataclass(frozen=True, eq=False)
class Facts:
    house: House
    table: HazardTable | CrapsTable
    bets: tuple[Posted, ...]

    def bet(self, name: str) -> Posted | None:
        offer = self.house.bet(name)
        return next((bet for bet in self.bets if bet.offer is offer), None)

    def named(self, names: Iterable[str]) -> list[Posted]:
        """Those of these bets that the house takes."""
        return [bet for name in names if (bet := self.bet(name))]

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        return listing.warnings(self.house, tuple(bet.figures for bet in self.bets))


@lru_cache(maxsize=8)
def facts(house: House) -> Facts:
    """The table comes first: it is what holds the solver against sympy."""
    checked = table(house)
    bets = (
        Posted(solved.offer, solved, listing.listed_bet(solved))
        for solved in listing.solved_bets(house)
        if solved.offer
    )
    return Facts(house, checked, tuple(bets))
