"""A house's [rules], and what they do to its game and its bets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

from oddscalc.betting.bet import Bet, Commission
from oddscalc.betting.language.clauses import Clauses
from oddscalc.errors import Refusal
from oddscalc.games.craps import CrapsRules, LineOdds
from oddscalc.games.game import Game, Phase
from oddscalc.games.hazard import Fee, HazardRules
from oddscalc.games.statement import Statement, game_from
from oddscalc.houses.chips import Chips
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import WrittenCommission
from oddscalc.houses.section import Section, ValueReader, one_of, whole
from oddscalc.words import cleaned

if TYPE_CHECKING:
    from oddscalc.houses.house import House, Written
    from oddscalc.houses.offer_list import OfferList

IdleKey = tuple[str, str]
"""A key of a house file, and why it has no effect."""


class AllowedOdds(NamedTuple):
    """The odds that may go behind a line bet on one point."""

    offer: Offer
    """The listed bet that prices them."""
    times: Fraction
    """How many times the line bet's stake may be put up."""


@dataclass(frozen=True)
class OwnRules:
    """The options of a game that a house file states."""

    banker: Literal["players", "house"] = "house"
    commission_minimum: int = 0


Rules = HazardRules | CrapsRules | OwnRules


def _chips(value: Any) -> int:
    """`2`, or `"2 chips"`."""
    return whole(re.sub(r"(?<=\d) ?chips?$", "", cleaned(value)) if type(value) is str else value)


OWN_KEYS: dict[str, ValueReader] = {
    "banker": one_of("players", "house"),
    "commission_minimum": _chips,
}


@dataclass(frozen=True)
class Rulebook:
    """The rules of a house whose game is all under [game].

    hazard.py and craps.py each have a subclass, which says what that game does differently.
    """

    rules: Rules

    keys: ClassVar[Mapping[str, ValueReader]] = OWN_KEYS
    """What its [rules] take, and how each key is read."""
    more_stages: ClassVar[tuple[str, ...]] = ()
    """What a bet's `taken` may name, besides the stages that the game has."""
    has_come_out: ClassVar[bool] = False
    number_groups: ClassVar[tuple[str, ...]] = ()
    """The groups of bets to suggest to someone who types only a number."""

    @classmethod
    def read(cls, section: Section, parent: Self | None, chips: Chips) -> Self:
        """A file's [rules], over those of the house that it extends."""
        return cls(replace(parent.rules if parent else OwnRules(), **section.read(OWN_KEYS)))

    def statement(self) -> Statement | None:
        """The game that the rules make, before any [game] changes it."""
        return None

    def game(self, statement: Statement) -> Game:
        return game_from(statement)

    def plays_built_in_game(self, house: House) -> bool:
        """See `House.plays_built_in_game`."""
        return False

    def change_offers(self, offers: OfferList, parent: Self | None) -> None:
        """Apply the rules that speak of bets."""

    def is_at_another_price(self, offer: Offer, house: House) -> bool:
        """Whether it is listed odds at a price that is not paid behind their line bet."""
        return False

    def is_odds_without_a_line(self, offer: Offer, house: House) -> bool:
        """Whether these are standard odds that go with no line bet of this house's game."""
        return False

    def rests(self, group: str) -> bool:
        """Whether this group of bets is off during a come-out."""
        return False

    def commission(self, written: WrittenCommission) -> Commission | None:
        if written.rate is None:
            raise Refusal('Give the commission its rate: "5% of the stake".')
        if not written.rate:
            return None
        least = self.rules.commission_minimum
        return Commission(written.rate, written.of_win, bool(written.on_wins_only), least)

    def line_odds(self, offer: Offer, house: House) -> LineOdds | None:
        """The odds that may go behind this bet."""
        return None

    def odds_behind(self, line: Offer, point: int, house: House) -> AllowedOdds | None:
        """The odds that may go behind this bet, on that point."""
        return None

    def stays_up(self, offer: Offer) -> bool:
        """Whether a stake on this bet is left on the table when it wins."""
        return False

    def with_odds(self, bet: Bet, offer: Offer, house: House, asked: Clauses, start: Phase) -> Bet:
        raise Refusal(f"{offer.name} takes no odds. {house.name} has none on any bet.")

    @property
    def fee(self) -> Fee | None:
        """What it costs to choose how a round starts, if that can be done and has a price."""
        return None

    def chosen_starts(self, game: Game) -> list[Phase]:
        """The phases at which whoever holds the dice may choose to start a round."""
        return []

    def unlisted_bet(self, game: Game) -> Offer | None:
        """A bet that is part of the game itself, and so is in no house's list."""
        return None

    def ride_rounds(self, game: Game) -> int:
        """How many wins complete a ride."""
        return 3

    def is_the_casters(self, offer: Offer, house: House) -> bool:
        """Whether this is the caster's stake, or a ride of it."""
        return False

    def more_chip_rules(self, house: House) -> dict[str, bool]:
        """The topics of [chip_rules] that only some games have, and whether each arises here."""
        return {"fee": False, "ride": False}

    def for_mark(self) -> list[object]:
        """The rules that the rules mark must hold, since neither the game nor a bet shows them."""
        return []

    def idle_rules(self, house: House, written: Written) -> Iterator[IdleKey]:
        """The keys of [rules] that can have no effect."""
        yield from ()

    def idle_bet_keys(self, offer: Offer, house: House) -> Iterator[IdleKey]:
        """The keys of a bet that these rules leave without effect."""
        yield from ()
