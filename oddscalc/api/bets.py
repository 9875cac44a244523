"""A house's bets."""

from oddscalc.answers.bets import ListedBet, answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, load


def bets_answer(
    *, house: HouseLike = USUAL_HOUSE, dice: Texts = None
) -> Answer[tuple[ListedBet, ...]]:
    """The house's bets, with their pays and edges."""
    chosen = load(house)
    return answer(chosen, read_dice(dice).for_game(chosen.game))


bets = result_of(bets_answer)
