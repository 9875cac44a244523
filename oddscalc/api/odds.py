"""The odds of one bet."""

from oddscalc.analysis.find import find, read_given_pays
from oddscalc.analysis.odds import Odds
from oddscalc.answers.odds import answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike


def odds_answer(
    bet: str,
    *,
    house: HouseLike | None = None,
    pays: Texts = None,
    stake: int | None = None,
    dice: Texts = None,
) -> Answer[Odds]:
    """The odds of one bet, given by its name or as a phrase."""
    return answer(find(bet, house, read_dice(dice), read_given_pays(pays)), stake)


odds = result_of(odds_answer)
