"""The table as a value, and the payments that a move can bring."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from oddscalc.games.game import NOTHING, Event, Game
from oddscalc.houses.house import House
from oddscalc.play.position import Closed, Position
from oddscalc.play.wager import PaidWager, Wager


class Unplayed(Enum):
    """Why a wager goes back, other than that its bet is closed."""

    UNCOVERED = auto()
    LINE_BET_GONE = auto()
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
    """The players, from the first caster to the left. Empty where none are named."""
    casting: int = 0
    """The place in `seats` of whoever holds the dice."""
    uncovered: Wager | None = None
    """The part of the caster's stake that is still open, once there is a stake for the round."""
    fee_paid: int | None = None
    """What has been paid to name the Main for the coming round, if it was named."""
    throws: int = 0
    """How many throws have been made."""
    last: LastThrow = LastThrow()

    @staticmethod
    def at(house: House, position: Position | None = None, *wagers: Wager) -> "Table":
        """A table with these wagers already up. With no position, a turn is about to begin."""
        return Table(house, house.game, position or Position(house.game.home), wagers)

    @property
    def caster(self) -> str | None:
        return self.seats[self.casting] if self.seats else None

    @property
    def open_chips(self) -> int:
        """How much of the caster's stake is still to be covered."""
        return self.uncovered.stake if self.uncovered else 0

    @property
    def next_to_cast(self) -> int:
        return (self.casting + 1) % len(self.seats) if self.seats else 0


Moved: TypeAlias = tuple[Table, tuple[Payment, ...]]
"""The table after a move, and what the move paid."""
