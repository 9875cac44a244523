"""Everything that is printed about a house, worked out once for all its pieces."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, wraps
from typing import TYPE_CHECKING, TypeVar, cast

from oddscalc.analysis import listing
from oddscalc.analysis.listing import Offered
from oddscalc.betting.bet import Commission
from oddscalc.betting.chain import Follower
from oddscalc.errors import Refusal
from oddscalc.games.dice import Throw
from oddscalc.games.game import Phase
from oddscalc.houses.house import House
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.solve import wherever_taken
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End
from oddscalc.pieces.render.engine import idle_templates
from oddscalc.teaching.course import Course
from oddscalc.teaching.rounds import INSTEAD
from oddscalc.text.warnings import warnings

if TYPE_CHECKING:
    from oddscalc.pieces.edition import Edition

Worked = TypeVar("Worked")


@dataclass(frozen=True, eq=False)
class HouseBet:
    """A bet that the house takes, with its figures."""

    offered: Offered
    usual: bool
    """Whether it is a standard bet on its standard terms, whatever its price.

    A line bet may also differ in its commission and its odds. Only such a bet has a standard
    place on the layout.
    """

    @property
    def offer(self) -> Offer:
        return self.offered.offer

    @cached_property
    def solved(self) -> Solved:
        """The bet at the position where it is usually made."""
        return self.offered.usual

    def made_at(self, phase: Phase) -> Solved | None:
        """The bet when it is made in this phase. None where it is not taken."""
        return next((each for each in self.offered.everywhere if each.bet.start == phase), None)

    @property
    def commission(self) -> Commission | None:
        return self.solved.bet.parts[0].commission

    @cached_property
    def varies(self) -> bool:
        """Whether its figures differ between the positions at which it may be made."""
        return len(self.offered.alike()) > 1

    @cached_property
    def next_throw(self) -> dict[Throw, Fraction] | None:
        """The net for each throw, if one throw always settles the bet."""
        return None if self.solved.bet.watched_game.follows_game else self.next_throw_at(None)

    def next_throw_at(self, phase: Phase | None) -> dict[Throw, Fraction] | None:
        """The same in this phase, for a bet that follows the game."""
        bet = self.solved.bet
        if not bet.priced:
            return None
        follower, nets = Follower(bet.watched_game, bet.game.dice), {}
        start = follower.moved_to(follower.start, phase, 0) if phase else follower.start
        for throw in bet.game.dice.faces:
            end = follower.after(start, throw)
            if not isinstance(end, End):
                return None
            nets[throw] = bet.settle(end.outcome).net or Fraction(0)
        return nets


@dataclass(frozen=True, eq=False)
class Facts:
    """A house, with its edition and its solved bets."""

    house: House
    edition: "Edition"

    @cached_property
    def _offered(self) -> list[Offered]:
        house = self.house
        self.edition.figures(house)  # which holds the solver against sympy
        return [bet for bet in listing.offered(house) if not _has_lost_its_base(bet.offer, house)]

    @cached_property
    def bets(self) -> tuple[HouseBet, ...]:
        """Listed odds are left out if their price would pass for the one behind a line bet."""
        return tuple(
            HouseBet(bet, is_usual(bet.offer, self.house))
            for bet in self._offered
            if not self.house.rulebook.is_at_another_price(bet.offer, self.house)
        )

    @property
    def course(self) -> Course:
        """How the house's game is taught. A game that has no course is refused."""
        if course := self.edition.course(self.house):
            return course
        raise Refusal(
            "The lessons, the guide, the worksheet and the web page teach Hazard and Craps, and "
            f"{self.house.name} has a game of its own.",
            option=INSTEAD,
        )

    @cached_property
    def unlisted(self) -> HouseBet | None:
        """The game's own bet, which is in no house's list: Hazard's bet on the Chance."""
        offer = self.house.unlisted_bet
        if offer is None:
            return None
        return HouseBet(Offered(offer, tuple(wherever_taken(offer, self.house))), usual=True)

    @property
    def all_bets(self) -> list[HouseBet]:
        return [*self.bets, *filter(None, [self.unlisted])]

    @cached_property
    def _by_name(self) -> dict[str, HouseBet]:
        return {name_key(bet.offer.name): bet for bet in self.bets}

    def bet(self, name: str) -> HouseBet | None:
        return self._by_name.get(name_key(name))

    def usual(self, name: str) -> HouseBet | None:
        """The standard bet of this name, unless the house has withdrawn or rewritten it."""
        bet = self.bet(name)
        return bet if bet and bet.usual else None

    def named(self, names: Iterable[str]) -> list[HouseBet]:
        return [bet for name in names if (bet := self.usual(name))]

    def group(self, *groups: str) -> list[HouseBet]:
        """The standard bets in these groups."""
        return [bet for bet in self.bets if bet.usual and bet.offer.group in groups]

    @property
    def own(self) -> list[HouseBet]:
        """The bets that the house has written or rewritten."""
        return [bet for bet in self.bets if not bet.usual]

    def rewritten(self, *groups: str) -> list[HouseBet]:
        """The bets that would pass for standard ones of these groups, but have other terms."""
        standard = self.house.root.by_name
        return [
            bet
            for bet in self.own
            if standard.get(name_key(bet.offer.name), bet.offer).group in groups
        ]

    @property
    def on_cloth(self) -> list[HouseBet]:
        """The side bets that are to have a place on the layout, beside the game's own places."""
        names = self.house.look.on_cloth
        return self.own if names is None else [*filter(None, map(self.bet, names))]

    def warnings(self, *, has_flags: bool = True) -> tuple[str, ...]:
        found = warnings(self.house, self._offered, has_flags=has_flags)
        return (*found, *idle_templates(self.house.look))


def is_usual(offer: Offer, house: House) -> bool:
    standard = house.root.by_name.get(name_key(offer.name))
    if standard is None:
        return False
    # A pay table's lines say what wins, so new lines on a bet without a count make a new bet.
    lines = [set(o.pays) if isinstance(o.pays, dict) else None for o in (offer, standard)]
    if not offer.counts and lines[0] != lines[1]:
        return False
    made_of = (house.by_name[name_key(name)] for name in offer.made_of)
    same = replace(
        offer,
        also=standard.also,
        nicknames=standard.nicknames,
        about=standard.about,
        label=standard.label,
        pays=standard.pays,
    )
    if standard.odds and (not offer.odds or (offer.odds == "laid") == (standard.odds == "laid")):
        same = replace(same, odds=standard.odds, commission=standard.commission)
    return vars(same) == vars(standard) and all(is_usual(part, house) for part in made_of)


def _has_lost_its_base(offer: Offer, house: House) -> bool:
    """A standard bet whose part, or whose line bet, is withdrawn. It stays in the rules mark."""
    made_of = [] if offer.own else offer.made_of
    return not all(map(house.bet, made_of)) or house.rulebook.is_odds_without_a_line(offer, house)


def once_per_house(work: Callable[[House], Worked]) -> Callable[[House], Worked]:
    """Keeps the result with the house, so that it goes along to the processes that print a kit."""
    key = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def kept(house: House) -> Worked:
        if key not in house.worked_out:
            house.worked_out[key] = work(house)
        return cast(Worked, house.worked_out[key])

    return kept
