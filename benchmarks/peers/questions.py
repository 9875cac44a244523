"""The questions, as they are put to oddscalc and to the peers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import oddscalc
from benchmarks.peers import models

ALL_TEN = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)


@dataclass(frozen=True)
class Question:
    title: str
    ours: Callable[[], Any]
    """Through the public API, from the text of the bet."""
    model: Callable[[], models.Model]
    bias: tuple[int, ...] = ()
    """Each face has the probability 1/6 plus this many times a symbol."""


def _bankroll(start: int) -> Question:
    bet, goal = "pass line with 2x odds", 2 * start
    return Question(
        f"Pass with 2x odds, stake 5, {start:,} to {goal:,} chips",
        lambda: oddscalc.bankroll(bet, stake=5, start=start, goal=goal).reaches_goal,
        lambda: models.bankroll(start, goal),
    )


def _biased(dice: str, bias: tuple[int, ...]) -> Question:
    weights = ",".join(f"1/6{times:+}*e" for times in bias)
    return Question(
        f"Fire Bet as a function of one bias: {dice}",
        lambda: oddscalc.closed_form("fire bet", dice=weights).outcomes[0].probability,
        models.fire,
        bias,
    )


QUESTIONS = {
    "fire": Question(
        "Fire Bet", lambda: oddscalc.odds("fire bet").outcomes[0].probability, models.fire
    ),
    "all": Question(
        "Make 'em All, as a phrase",
        lambda: oddscalc.odds("2, 3, 4, 5, 6, 8, 9, 10, 11 and 12 before 7").win,
        lambda: models.collect(ALL_TEN, 1),
    ),
    "five": Question(
        "Five each of 4, 5, 6, 8, 9, 10 before 7",
        lambda: (
            oddscalc.odds("five 4s, five 5s, five 6s, five 8s, five 9s and five 10s before 7").win
        ),
        lambda: models.collect(models.POINTS, 5),
    ),
    "100": _bankroll(100),
    "500": _bankroll(500),
    "1000": _bankroll(1000),
    "shaved": _biased("shaved dice", (2, -1, -1, -1, -1, 2)),
    # No two totals stay alike, so no states merge.
    "loaded": _biased("loaded dice", (-1, 0, 0, 0, 0, 1)),
}
