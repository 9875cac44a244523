"""All that a bet can notice about a throw, as a set of marks.

A mark is its own name in the bet language: "7", "hard 8", "5-4", "nick", "point 4 made".
"""

import re
from functools import cache

from oddscalc.games.dice import Throw
from oddscalc.games.game import Event, Game, GameName, Phase, Stage

Marks = frozenset[str]

THROW = "throw"
"""On every throw."""
COME_OUT = "come-out"
ROUND_ENDS = "round ends"
DICE_PASS = "dice pass"
BARRED = "barred craps"
FIRST_THROW_NICK = "first-throw nick"
FIRST_THROW_OUT = "first-throw out"

_GAME_WORDS: dict[GameName, str] = {
    "hazard": r"nick|(?<!-)out|main|chance",
    "craps": r"natural|craps|point|seven-out|come-out",
}


@cache
def of_dice(throw: Throw) -> Marks:
    total = throw.total
    found = {THROW, str(total), str(throw), "odd total" if total % 2 else "even total"}
    if throw.high == throw.low:
        found |= {"doubles", f"hard {total}"}
    elif total % 2 == 0:
        found.add(f"easy {total}")
    return frozenset(found)


def of_game(game: Game, phase: Phase, total: int) -> Marks:
    event = game.table[phase][total].event
    stage = game.stage(phase)
    found = {COME_OUT} if stage is Stage.COME_OUT else set()
    if event is Event.NOTHING:
        return frozenset(found)
    found.add(event.value)
    if event.ends_round:
        found.add(ROUND_ENDS)
        if stage is Stage.FIRST_THROW:
            found.add(FIRST_THROW_NICK if event.wins else FIRST_THROW_OUT)
    else:
        found.add(f"{event.removesuffix(' set')} is {total}")
    if event is Event.POINT_MADE:
        found.add(f"point {total} made")
    if event is Event.CRAPS and total == game.bar:
        found.add(BARRED)
    return frozenset(found)


@cache
def game_of(mark: str) -> GameName | None:
    """The one game in which this mark has a meaning, if there is only one."""
    return next((name for name, words in _GAME_WORDS.items() if re.search(words, mark)), None)


def needs_game(mark: str) -> bool:
    return mark in (DICE_PASS, ROUND_ENDS) or game_of(mark) is not None


def ends_a_round(mark: str) -> bool:
    """Whether the mark falls only on a round's last throw, so that it can run round by round."""
    return game_of(mark) is not None and not re.search(r" set| is |come-out", mark)
