"""What the name in a row stands for, and what around it bears on that."""

from typing import NamedTuple


class BetInRow(NamedTuple):
    """One of the bets that a row names."""

    bet: str
    """A name or a phrase."""
    number: int | None = None
    """The total or point that tells it from the rest of its family."""


class Gloss(NamedTuple):
    """Words or numbers that explain a name, such as the "4-10" of "Small (4-10)"."""

    name: str
    text: str


class NamedBets(NamedTuple):
    members: tuple[BetInRow, ...]
    whole_family: bool = False
    """Whether no number was given, so that a figure may be meant of only some."""
    lines: tuple[int, ...] = ()
    """The totals or counts that the row prices, where a bet has a row for each."""
    together: str | None = None
    """The phrase for any of the members, where that may be meant in place of each."""
    note: str = ""
    """The words beside the name, which may give a price or choose a variant."""
    house: str | None = None
    """The built-in house that has these bets, where the words choose one."""
    by_title: bool = False
    """Whether the row gave only numbers, and a title the rest."""
    glosses: tuple[Gloss, ...] = ()


def one_bet(bet: str, lines: list[int] | None = None) -> NamedBets:
    return NamedBets((BetInRow(bet),), lines=tuple(lines or ()))


class Topic(NamedTuple):
    """What stands around a row, and bears on its name."""

    dice: int = 2
    family: str = ""
    """What a title or a section calls the bets whose rows give only numbers."""
    titles: tuple[str, ...] = ()
    """The short lines above, cleaned, and the nearest first."""
    house: str | None = None
    """The built-in house of the game that a title names."""


NO_TOPIC = Topic()
