"""Marks: the facts about one throw that a bet can watch for.

A `ThrowMark` is about the dice alone, such as "the total is 7". A `GameMark` is about what the
throw does in the game, such as "it is a Nick". A bet sees a throw only as the set of its marks.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from oddscalc.games.dice import Throw
from oddscalc.games.game import Event, Game, Phase
from oddscalc.games.throw_marks import ThrowMark


@dataclass(frozen=True)
class Happens:
    """An event, perhaps only with one total or at one stage: `point 4 made`, `first-throw nick`."""

    event: Event
    total: int | None = None
    stage: str | None = None


@dataclass(frozen=True)
class Barred:
    """The throw causes this event with the total that the house bars."""

    event: Event


@dataclass(frozen=True)
class During:
    """The throw is made at this stage of a round."""

    stage: str


@dataclass(frozen=True)
class RoundEnds:
    """The throw ends a round."""


@dataclass(frozen=True)
class DicePass:
    """The throw ends a turn."""


GameMark: TypeAlias = Happens | Barred | During | RoundEnds | DicePass
Mark: TypeAlias = ThrowMark | GameMark
Marks: TypeAlias = frozenset[Mark]
ROUND_ENDS, DICE_PASS = RoundEnds(), DicePass()


def needs_game(mark: Mark) -> bool:
    return isinstance(mark, GameMark)


def ends_a_round(mark: Mark) -> bool:
    """Whether only a round's last throw can have the mark, so that "in a row" counts rounds."""
    return isinstance(mark, Happens | Barred) and mark.event.ends_round


def game_marks_of(marks: Iterable[Mark], game: Game, phase: Phase, throw: Throw) -> Marks:
    """The game marks that this throw has, of those given. `DicePass` is left to the turn."""
    event, total = game.table[phase][throw].event, throw.total
    found: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Happens):
            falls = (
                mark.event.name == event.name
                and mark.total in (None, total)
                and mark.stage in (None, phase.stage)
            )
        elif isinstance(mark, Barred):
            falls = game.bar == (event, total)
        elif isinstance(mark, During):
            falls = mark.stage == phase.stage
        else:
            falls = isinstance(mark, RoundEnds) and event.ends_round
        if falls:
            found.append(mark)
    return frozenset(found)
