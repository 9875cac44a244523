"""A bet played with random dice."""

from oddscalc.answers.simulate import Simulation, answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.reading.asked import asked_bet
from oddscalc.reading.find import read_given_pays


def simulate_answer(
    bet: str,
    *,
    seed: int = 1,
    rounds: int | None = None,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
) -> Answer[Simulation]:
    """The bet played with random dice, beside its exact figures. It is a check, not an answer."""
    solved = asked_bet(bet, house, read_dice(dice), read_given_pays(pays))
    return answer(solved, seed, rounds)


simulate = result_of(simulate_answer)
