"""The discs that a table needs: its markers, and the players' numbered tokens."""

from typing import Literal, NamedTuple

PLAYERS = 6
"""How many players have numbered tokens."""


class Marker(NamedTuple):
    """A disc to cut out."""

    word: str
    beneath: str
    use: str
    """A sentence that says where it goes."""
    look: Literal["open", "filled", "white", "black"] = "open"
    """The last two are the same in every theme."""
