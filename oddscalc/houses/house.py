"""A house: one game, its rules, its bets and its look."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, get_args

from oddscalc.betting.bet import Bet
from oddscalc.errors import Refusal
from oddscalc.games.craps import CrapsRules, points
from oddscalc.games.game import Game
from oddscalc.games.hazard import HazardRules, keeps_its_shape
from oddscalc.houses.chip_value import ChipValue
from oddscalc.houses.look import Look
from oddscalc.houses.offers import Offer, name_key
from oddscalc.houses.rules import Rules
from oddscalc.houses.section import Place, Section

Rounding = Literal["down", "nearest", "hand back"]
ROUNDINGS = get_args(Rounding)
Edition = Literal["hazard", "craps", "own"]
CASTER, AGAINST_CASTER = "Caster wins", "Caster loses"
CHIP_RULES = (
    "dice",
    "stake",
    "fee",
    "ride",
    "side_bets",
    "closing",
    "paying",
    "cocked_die",
    "broken_off",
)
"""The topics of the rules for the chips, in the order in which they are printed."""


@dataclass(frozen=True)
class Chips:
    rounding: Rounding = "down"
    minimum: int | None = None
    maximum: int | None = None
    value: ChipValue | None = None

    def allows(self, stake: int) -> bool:
        return (self.minimum or 0) <= stake <= (self.maximum or stake)


@dataclass(frozen=True)
class Written:
    """Where a house's own file says each thing, for warnings about keys that have no effect."""

    top: Section
    rules: Section
    bets: Mapping[str, Section]
    """By the `name_key` of each bet."""
    prices: Mapping[Place, tuple[str, ...]]
    """Each price in the file, and the bets that still have it when the whole file is read."""
    withdrawn: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, eq=False, repr=False)
class House:
    name: str
    subtitle: str
    url: str
    """Where its web page is. Like the subtitle, it is empty unless the house gives one."""
    slug: str
    """For the names of printed files: the built-in house's name, or the house file's."""
    rules: Rules
    game: Game
    stated: tuple[Section, ...]
    """Each [game] table that went into the game, the earliest first."""
    offers: tuple[Offer, ...]
    """Every bet written for this house, even those that it does not take."""
    chips: Chips
    chip_rules: Mapping[str, str]
    """Those that the house has put in its own words."""
    notices: tuple[str, ...]
    look: Look
    parent: "House | None"
    files: tuple[Path, ...]
    """The house files that it was read from, and its logo."""
    written: Written | None
    """What its own file says. A built-in house has none."""

    @cached_property
    def edition(self) -> Edition:
        """Whose table, layout, cards and rule sheet it gets. This is the one place that picks."""
        if isinstance(self.rules, HazardRules) and keeps_its_shape(self.game):
            return "hazard"
        return "craps" if isinstance(self.rules, CrapsRules) and not self.stated else "own"

    @property
    def has_lessons(self) -> bool:
        """They teach a round as Hazard's or Craps' options leave it."""
        return not self.stated

    @property
    def root(self) -> "House":
        """The house that first states this game, whose bets are the standard ones."""
        return self.parent.root if self.parent else self

    @cached_property
    def bets(self) -> tuple[Offer, ...]:
        """The bets that this house takes."""
        return tuple(filter(self.suits, self.offers))

    @cached_property
    def stages(self) -> frozenset[str]:
        return frozenset(phase.stage for phase in self.game.table)

    def is_on_a_point(self, offer: Offer) -> bool:
        return offer.n in [str(point) for point in points(self.game)]

    def suits(self, offer: Offer) -> bool:
        return (
            not offer.withdrawn
            and (not offer.only_points or self.is_on_a_point(offer))
            and (not offer.taken or not self.stages.isdisjoint(offer.taken))
        )

    @cached_property
    def by_name(self) -> dict[str, Offer]:
        """Every bet written, under the `name_key` of each of its names."""
        return {name_key(name): offer for offer in self.offers for name in offer.names}

    def bet(self, name: str) -> Offer | None:
        """The bet of this name, if the house takes it."""
        offer = self.by_name.get(name_key(name))
        return offer if offer in self._taken else None

    @cached_property
    def _taken(self) -> frozenset[Offer]:
        return frozenset(self.bets)

    def is_the_casters(self, offer: Offer) -> bool:
        """Whether this is the caster's stake in Hazard, or a ride of it."""
        staked = self.by_name.get(name_key(offer.rides)) if offer.rides else offer
        return staked is not None and staked.name == CASTER

    def wrote(self, offer: Offer) -> bool:
        """Whether a keeper's file gives this bet's terms."""
        here = self.written is not None and name_key(offer.name) in self.written.bets
        return here or (self.parent is not None and self.parent.wrote(offer))

    @property
    def banks_all(self) -> bool:
        return isinstance(self.rules, CrapsRules) or self.rules.banker == "house"

    def banks(self, offer: Offer) -> bool:
        """Whether the house itself pays this bet, and not another player."""
        return offer.banked or self.banks_all

    @property
    def chip_rule_topics(self) -> list[str]:
        """Those that can arise at this table."""
        hazard = self.rules if isinstance(self.rules, HazardRules) else None
        arises = {
            "dice": self.game.has_rounds,
            "fee": hazard and hazard.has_fee,
            "ride": hazard and self.bet("Let it ride"),
        }
        return [topic for topic in CHIP_RULES if arises.get(topic, True)]

    @cached_property
    def built(self) -> MutableMapping[Offer, Bet]:
        """Each offer is parsed once."""
        return {}

    @cached_property
    def worked_out(self) -> dict[str, Any]:
        """What the layers above have solved for it. It goes with the house to another process."""
        return {}

    @cached_property
    def mark(self) -> str:
        """A short code that changes with any rule or pay, so that editions are never mixed."""
        from oddscalc.houses.rules_mark import rules_mark

        return rules_mark(self)

    def __repr__(self) -> str:
        return f"<House {self.name!r}, rules {self.mark}>"


def check_has_lessons(house: House) -> None:
    if not house.has_lessons:
        raise Refusal(
            "The lessons, the guide, the worksheet and the web page teach Hazard and Craps, and "
            f"{house.name} has a [game] of its own.",
            option="`print rules` and `table` give its rules, and `explain` works out any one "
            "of its bets.",
        )
