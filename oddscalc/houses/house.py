"""A house: one game, its rules, its bets and its look."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from oddscalc.games.game import Game
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.look import Look
from oddscalc.houses.offers import Offer, name_key
from oddscalc.houses.rules import Rules
from oddscalc.wagers.chips import Rounding


@dataclass(frozen=True)
class Chips:
    rounding: Rounding = "down"
    minimum: int | None = None
    maximum: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class House:
    name: str
    slug: str
    """For the names of printed files: the built-in house's name, or the house file's."""
    rules: Rules
    game: Game
    offers: tuple[Offer, ...]
    """Every bet written for this house, even those that it does not take."""
    chips: Chips
    notices: tuple[str, ...]
    look: Look
    files: tuple[Path, ...]
    """The house files that it was read from, and its logo."""

    @cached_property
    def bets(self) -> tuple[Offer, ...]:
        """The bets that this house takes."""
        stages = set(map(self.game.stage, self.game.table))
        points = set(map(str, self.game.points))
        return tuple(
            offer
            for offer in self.offers
            if not offer.withdrawn
            and (not offer.only_points or offer.n in points)
            and (not offer.taken or stages.intersection(offer.taken))
        )

    @cached_property
    def by_name(self) -> dict[str, Offer]:
        """Every bet written, under the `name_key` of each of its names."""
        return {name_key(name): offer for offer in self.offers for name in offer.names}

    def bet(self, name: str) -> Offer | None:
        """The bet of this name, if the house takes it."""
        offer = self.by_name.get(name_key(name))
        return offer if any(offer is taken for taken in self.bets) else None

    def banks(self, offer: Offer) -> bool:
        """Whether the house itself pays this bet, and not another player."""
        return (
            offer.banked or not isinstance(self.rules, HazardRules) or self.rules.banker == "house"
        )

    @cached_property
    def mark(self) -> str:
        """A short code that changes with any rule or pay, so that editions are never mixed."""
        from hashlib import sha256

        bets = [replace(offer, also=(), own=False) for offer in self.bets]
        code = sha256(repr((self.rules, bets, self.chips)).encode()).hexdigest().upper()
        return f"{code[:3]}-{code[3:6]}"

    def __repr__(self) -> str:
        return f"<House {self.name!r}, rules {self.mark}>"
