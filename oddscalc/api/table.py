"""A house's table."""

from typing import Any

from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.editions.choose import edition_of
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, load


def table_answer(*, house: HouseLike = USUAL_HOUSE, dice: Texts = None) -> Answer[Any]:
    """Every Main, Chance and point, or each phase of a house's own game, with its true odds."""
    chosen = load(house)
    return edition_of(chosen).table(chosen, read_dice(dice).for_game(chosen.game))


table = result_of(table_answer)
