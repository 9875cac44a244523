"""What the name in a row stands for."""

from typing import NamedTuple


class Member(NamedTuple):
    """One of the bets that a row names."""

    bet: str
    """A name or a phrase."""
    number: int | None = None
    """The total or point that tells it from the rest of its family."""


class Named(NamedTuple):
    members: tuple[Member, ...]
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


def one(bet: str, lines: list[int] | None = None) -> Named:
    return Named((Member(bet),), lines=tuple(lines or ()))
