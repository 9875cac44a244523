"""All that a bet can notice about a throw: what the dice show, and what that does in the game."""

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
    """The event, with whichever total the house bars."""

    event: Event


@dataclass(frozen=True)
class During:
    stage: str


@dataclass(frozen=True)
class RoundEnds:
    pass


@dataclass(frozen=True)
class DicePass:
    pass


GameMark: TypeAlias = Happens | Barred | During | RoundEnds | DicePass
Mark: TypeAlias = ThrowMark | GameMark
Marks: TypeAlias = frozenset[Mark]
ROUND_ENDS, DICE_PASS = RoundEnds(), DicePass()


def needs_game(mark: Mark) -> bool:
    return isinstance(mark, GameMark)


def ends_a_round(mark: Mark) -> bool:
    """Whether the mark falls only on a round's last throw, so that it can run round by round."""
    return isinstance(mark, Happens | Barred) and mark.event.ends_round


def fallen(marks: Iterable[Mark], game: Game, phase: Phase, throw: Throw) -> Marks:
    """Those marks of the game that fall on this throw. The turn decides when the dice pass."""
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
