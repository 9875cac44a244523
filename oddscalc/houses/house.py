"""A house: one game, its rules, its bets and its look."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from oddscalc.betting.bet import Bet
from oddscalc.games.craps import points
from oddscalc.games.game import Game
from oddscalc.houses.chips import Chips
from oddscalc.houses.look import Look
from oddscalc.houses.names import NameIndex, name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.rules import Rulebook, Rules
from oddscalc.houses.section import KeyPlace, Section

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
class Written:
    """Where a house's own file says each thing, for warnings about keys that have no effect."""

    top: Section
    rules: Section
    bets: Mapping[str, Section]
    """The table that states each bet, by the bet's `name_key`."""
    prices: Mapping[KeyPlace, tuple[str, ...]]
    """Each price in the file, and the bets that still have it when the whole file is read."""
    withdrawn: Mapping[str, tuple[str, ...]]
    """Each entry of `withdraw`, and the bets that it names."""
    on_cloth: Mapping[str, tuple[str, ...]]
    """The same for `on_cloth`."""


@dataclass(frozen=True, eq=False, repr=False)
class House:
    """A house file once it is read, with all that it inherits from those that it extends."""

    name: str
    subtitle: str
    url: str
    """Where its web page is. Like the subtitle, it is empty unless the house gives one."""
    slug: str
    """For the names of printed files: the built-in house's name, or the house file's."""
    rulebook: Rulebook
    game: Game
    stated: tuple[Section, ...]
    """Each [game] table that went into the game, the earliest first."""
    offers: tuple[Offer, ...]
    """Every bet written for this house, even those that it does not take."""
    chips: Chips
    chip_rules: Mapping[str, str]
    """The rules for the chips that the house has put in its own words, by topic."""
    notices: tuple[str, ...]
    look: Look
    parent: "House | None"
    files: tuple[Path, ...]
    """The house files that it was read from, its logo and its translation."""
    written: Written | None
    """What its own file says. A built-in house has none."""

    @property
    def rules(self) -> Rules:
        return self.rulebook.rules

    @cached_property
    def plays_built_in_game(self) -> bool:
        """Whether it is Craps with no [game], or Hazard still played by Mains, Chances and totals.

        If not, the rules mark also covers the dice and the events, `init` shows only the rules
        that any game has, and a table's JSON lists phases in place of Mains or points.
        """
        return self.rulebook.plays_built_in_game(self)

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
        """Whether the bet is on offer, and the game has a place for it."""
        return (
            not offer.withdrawn
            and (not offer.only_points or self.is_on_a_point(offer))
            and (not offer.taken or not self.stages.isdisjoint(offer.taken))
        )

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self.offers, self.game)

    @property
    def by_name(self) -> dict[str, Offer]:
        """Every bet written, under the `name_key` of each name that a house file may use."""
        return self.names.by_name

    def bet(self, name: str) -> Offer | None:
        """The bet of this name or nickname, if the house takes it."""
        offer = self.names.find(name)
        return offer if offer in self._taken else None

    @cached_property
    def unlisted_bet(self) -> Offer | None:
        """The game's own bet, such as Hazard's on the Chance, unless the house has one so named."""
        offer = self.rulebook.unlisted_bet(self.game)
        return offer if offer and not self.bet(offer.name) else None

    def any_bet(self, name: str) -> Offer | None:
        """Like `bet`, but it finds the `unlisted_bet` too."""
        unlisted = self.unlisted_bet
        is_named = unlisted and name_key(name) == name_key(unlisted.name)
        return unlisted if is_named else self.bet(name)

    @cached_property
    def _taken(self) -> frozenset[Offer]:
        return frozenset(self.bets)

    def is_the_casters(self, offer: Offer) -> bool:
        return self.rulebook.is_the_casters(offer, self)

    def wrote(self, offer: Offer) -> bool:
        """Whether a keeper's file gives this bet's terms."""
        here = self.written is not None and name_key(offer.name) in self.written.bets
        return here or (self.parent is not None and self.parent.wrote(offer))

    @property
    def banks_all(self) -> bool:
        """The house pays every bet, unless its rules name another banker."""
        return getattr(self.rules, "banker", "house") == "house"

    def banks(self, offer: Offer) -> bool:
        """Whether the house itself pays this bet, and not another player."""
        return offer.banked or self.banks_all

    @property
    def has_fee(self) -> bool:
        """Whether there is a fee for naming the Main, though its amount may be left blank."""
        return "fee" in self.chip_rule_topics

    @property
    def chip_rule_topics(self) -> list[str]:
        """The topics of `CHIP_RULES` that can arise at this table."""
        arises = {"dice": self.game.has_rounds, **self.rulebook.more_chip_rules(self)}
        return [topic for topic in CHIP_RULES if arises.get(topic, True)]

    @cached_property
    def built(self) -> MutableMapping[Offer, Bet]:
        """The bets that have been built, so that each offer is parsed only once."""
        return {}

    @cached_property
    def worked_out(self) -> dict[str, Any]:
        """What the layers above have solved for it. It goes with the house to another process."""
        return {}

    @cached_property
    def mark(self) -> str:
        """A short code that changes with any rule or pay, so that printings are never mixed."""
        from oddscalc.houses.rules_mark import rules_mark

        return rules_mark(self)

    def __repr__(self) -> str:
        return f"<House {self.name!r}, rules {self.mark}>"
