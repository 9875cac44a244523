"""One bet, made over and over."""

from dataclasses import replace
from fractions import Fraction

from oddscalc.analysis.bankroll import Bankroll
from oddscalc.analysis.find import find, read_given_pays
from oddscalc.analysis.night import Night
from oddscalc.analysis.repeated_play import repeated_play
from oddscalc.answers.bankroll import answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.files import sparing_inputs
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.printing.answer_sheet import Output, answer_sheet


@sparing_inputs()
def bankroll_answer(
    bet: str,
    *,
    stake: int,
    start: int | None = None,
    goal: int | None = None,
    rounds: int | None = None,
    confidence: str | Fraction | None = None,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Answer[Bankroll | Night]:
    """One bet made over and over: from `start` chips to `goal`, or for so many `rounds`.

    With `output`, the answer and its chart are written there as PDF, PNG or HTML.
    """
    sheet = answer_sheet(output, theme, paper)
    solved = find(bet, house, read_dice(dice), read_given_pays(pays))
    play = repeated_play(solved, stake, start, goal, rounds, confidence)
    if sheet is None:
        return answer(play)
    from oddscalc.printing.pieces.bankroll import write_bankroll

    return replace(answer(play), files=write_bankroll(play, solved.house, sheet))


bankroll = result_of(bankroll_answer)
