"""Several bets at once."""

from fractions import Fraction

from oddscalc.answers.system import System, answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.files import protecting_inputs
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.reading.staking import read_confidence, read_stops
from oddscalc.reading.system import read_system


@protecting_inputs()
def system_answer(
    bets: str,
    *,
    throws: int | None = None,
    stop_loss: int | None = None,
    stop_win: int | None = None,
    confidence: str | Fraction | None = None,
    house: HouseLike | None = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Answer[System]:
    """A system, such as "iron cross" or "5 on pass line with 2x odds, 6 on place 6".

    With `throws` it gives a whole night, and the chips that each side needs at `confidence`.
    The night ends early at a `stop_loss` or a `stop_win`.
    With `output`, the answer is written there as PDF, PNG or HTML.
    """
    sheet = answer_sheet(output, theme, paper)
    if throws is None and confidence is not None:
        raise Refusal("--confidence goes with --throws. Add the length of the night.")
    stops = read_stops(None, stop_loss, stop_win, throws, "--throws")
    sure, written = read_confidence(confidence), read_system(bets, house, read_dice(dice))
    found = answer(written, throws, sure, stops)
    return sheet.printed(found, written.house, "chart") if sheet else found


system = result_of(system_answer)
