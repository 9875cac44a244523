"""Checking prices."""

from dataclasses import replace
from typing import get_args

from oddscalc.analysis.find import read_given_pays
from oddscalc.answers.verify import answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.files import sparing_inputs
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike, load
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.verifying.findings import Expect, Verification
from oddscalc.verifying.verify import Asked, Subject, audit
from oddscalc.words import did_you_mean, quoted


@sparing_inputs()
def verify_answer(
    subject: Subject,
    *,
    house: HouseLike | None = None,
    pays: Texts = None,
    edge: str | None = None,
    band: str | None = None,
    bet: str | None = None,
    expect: Expect | None = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Answer[Verification]:
    """Check a bet's price, or every line of a sheet or a house.

    `subject` is a bet, a path, a house, or a file opened in binary mode. With `output`, a report
    is written there as PDF or HTML.
    """
    if expect is not None and expect not in get_args(Expect):
        raise Refusal(f"Cannot expect {quoted(expect)}.{did_you_mean(expect, get_args(Expect))}")
    sheet = answer_sheet(output, theme, paper, ("pdf", "html"))
    chosen = None if house is None else load(house)
    found = audit(
        subject, Asked(chosen, read_dice(dice), expect, read_given_pays(pays), edge, band, bet)
    )
    if sheet is None:
        return answer(found.result)
    from oddscalc.printing.pieces.report import write_report

    return replace(answer(found.result), files=write_report(found, sheet))


verify = result_of(verify_answer)
