"""The odds of one bet."""

from typing import TYPE_CHECKING

from oddscalc.answers.odds import Odds, answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, load
from oddscalc.reading.asked import main_question, question_asked
from oddscalc.reading.find import read_given_pays
from oddscalc.reading.named_systems import IsASystem

if TYPE_CHECKING:
    from oddscalc.answers.question import Mean
    from oddscalc.answers.system import System
    from oddscalc.answers.wait import Wait
    from oddscalc.editions.hazard.main_choice import MainChoice


def odds_answer(
    bet: str,
    *,
    house: HouseLike | None = None,
    pays: Texts = None,
    stake: int | None = None,
    dice: Texts = None,
) -> Answer["Odds | Wait | System | Mean | MainChoice"]:
    """The odds of one bet, given by its name, as a phrase or as a question.

    A question about a wait gets the answer that `wait` gives, and a system that of `system`.
    The figure that a question asks for is in the result's `asked`.
    """
    if not pays and (choice := _on_the_main(bet, house, stake, dice)):
        return choice
    try:
        question = question_asked(bet, house, read_dice(dice), read_given_pays(pays), stake=stake)
    except IsASystem:
        if pays or stake is not None:
            raise
        from oddscalc.api.system import system_answer

        return system_answer(bet, house=house, dice=dice)
    if question.figure:
        from oddscalc.answers.question import answer as answer_question

        return answer_question(question)
    return answer(question.solved, stake)


def _on_the_main(
    text: str, house: HouseLike | None, stake: int | None, dice: Texts
) -> "Answer[MainChoice] | None":
    """The answer to "Which Main is best?" or "Is the fee worth paying?", if that is asked."""
    question = main_question(text, house, stake)
    if question is None:
        return None
    from oddscalc.editions.hazard.main_choice import answer as answer_choice

    chosen = load(USUAL_HOUSE if house is None else house)
    return answer_choice(question, chosen, read_dice(dice).for_game(chosen.game))


odds = result_of(odds_answer)
