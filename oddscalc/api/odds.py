"""The odds of one bet."""

from typing import TYPE_CHECKING

from oddscalc.answers import wait
from oddscalc.answers.odds import Odds, answer
from oddscalc.answers.wait import Wait
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.reading.asked import asked
from oddscalc.reading.find import read_given_pays
from oddscalc.reading.named_systems import IsASystem

if TYPE_CHECKING:
    from oddscalc.answers.system import System


def odds_answer(
    bet: str,
    *,
    house: HouseLike | None = None,
    pays: Texts = None,
    stake: int | None = None,
    dice: Texts = None,
) -> Answer["Odds | Wait | System"]:
    """The odds of one bet, given by its name, as a phrase or as a question.

    A question about a wait gets the answer that `wait` gives, and a system's name that of `system`.
    """
    try:
        solved = asked(bet, house, read_dice(dice), read_given_pays(pays))
    except IsASystem:
        if pays or stake is not None:
            raise
        from oddscalc.api.system import system_answer

        return system_answer(bet, house=house, dice=dice)
    if solved.waits and stake is not None:
        raise Refusal("This asks for a wait, which has no stake. Leave out --stake.")
    return wait.answer(solved) if solved.waits else answer(solved, stake)


odds = result_of(odds_answer)
