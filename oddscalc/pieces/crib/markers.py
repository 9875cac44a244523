"""The markers that a table needs, to cut out of the crib."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from oddscalc.pieces.facts import Facts
from oddscalc.words import capitalised

LONGEST_WORD = 8
PLAYERS = 6
"""How many have numbered tokens, and places on the Hazard cloth."""


class Marker(NamedTuple):
    word: str
    beneath: str
    where: str = ""
    look: Literal["open", "filled", "white", "black"] = "open"
    """The last two are the puck's, which are the same in every theme."""


def markers(known: Facts) -> list[Marker]:
    return [*{"hazard": _hazard, "craps": _craps, "own": _own}[known.house.edition](known)]


def _hazard(known: Facts) -> Iterator[Marker]:
    where = "goes on the Main, slides to the Chance, and comes off when the round ends."
    yield Marker("Main", "then the Chance", where, "filled")
    yield Marker("Caster", "holds the dice", "goes in the caster's numbered place.")
    if counted := known.house.game.turn.event:
        yield Marker(counted.many, "of this turn", "goes on the ring that shows the count so far.")
    else:
        yield Marker("Round", "of this turn", "goes on the ring of the round in play, from 1.")
    if known.usual("Let it ride"):
        yield Marker("Riding", "the Main stays", "goes on a stake that rides.", "filled")


def _craps(known: Facts) -> Iterator[Marker]:
    yield Marker("On", "the puck", "goes in the ring over the point.", "white")
    yield Marker("Off", "the puck", "has a ring of its own, for a come-out.", "black")
    # These lie in the boxes of other bets.
    for group, word, beneath in (
        ("put", "Put", "on the number"),
        ("place to lose", "To lose", "in the Lay box"),
    ):
        if known.group(group):
            yield Marker(word, beneath, "goes on top of such a bet.")


def _own(known: Facts) -> Iterator[Marker]:
    game = known.house.game
    if len(game.table) > 1:
        yield Marker("Now", "the round stands here", look="filled")
    short = len(game.player) <= LONGEST_WORD
    yield Marker(capitalised(game.player) if short else "Dice", "holds the dice" if short else "")
