"""A ruling on real throws."""

from collections.abc import Sequence

from oddscalc.answers.ruling import answer
from oddscalc.answers.ruling_result import Ruling
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.reading.ruling import read_ruling


def ruling_answer(
    throws: str | Sequence[str | int],
    *,
    bets: Texts = None,
    house: HouseLike | None = None,
    given: str | None = None,
    stake: int | None = None,
    dice: Texts = None,
) -> Answer[Ruling]:
    """What each throw meant, and how each bet was settled."""
    texts = [bets] if isinstance(bets, str) else list(bets or ())
    return answer(read_ruling(throws, texts, house, given, stake, read_dice(dice)))


ruling = result_of(ruling_answer)
