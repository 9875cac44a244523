"""The table as a value, and the payments that a move can bring."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from oddscalc.games.game import NOTHING, Event, Game
from oddscalc.houses.house import House
from oddscalc.play.position import Closed, Position
from oddscalc.play.wager import PaidWager, Wager


class Unplayed(Enum):
    """Why a wager goes back, other than that its bet is closed."""

    OUTSIDE_LIMITS = auto()
    MAIN_CHOSEN = auto()
    TAKEN_DOWN = auto()
    BROKE_OFF = auto()


class HandedBack(NamedTuple):
    wager: Wager
    why: Closed | Unplayed


class FeePaid(NamedTuple):
    """The fee for naming the Main, which goes from the caster to the house."""

    chips: int


Payment: TypeAlias = PaidWager | HandedBack | FeePaid


class LastThrow(NamedTuple):
    """What the last throw did."""

    event: Event = NOTHING
    dice_pass: bool = False
    paid: tuple[PaidWager, ...] = ()
    kept: int | None = None
    """If it ended a round, the number that a ride would keep: Hazard's Main."""
    binds_to_ride: bool = False
    """Whether it left standing a bet that keeps that number."""


class Table(NamedTuple):
    house: House
    game: Game
    """The house's game, unless other dice are thrown."""
    position: Position
    wagers: tuple[Wager, ...] = ()
    seats: tuple[str, ...] = ()
    """The players, from whoever holds the dice to the left. Empty where none are named."""
    keeps_limits: bool = True
    """Whether a stake outside the house's limits is handed back."""
    throws: int = 0
    """How many throws have been made."""
    last: LastThrow = LastThrow()

    @staticmethod
    def at(house: House, position: Position | None = None, *wagers: Wager) -> "Table":
        """A table with these wagers already up. With no position, a turn is about to begin."""
        return Table(house, house.game, position or Position(house.game.home), wagers)

    @property
    def caster(self) -> str | None:
        return self.seats[0] if self.seats else None


Moved: TypeAlias = tuple[Table, tuple[Payment, ...]]
"""The table after a move, and what the move paid."""
