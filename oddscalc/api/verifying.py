"""The public function that checks prices."""

from collections.abc import Sequence
from typing import get_args

from oddscalc.analysis.find import read_given_pays
from oddscalc.errors import Refusal
from oddscalc.files import sparing_inputs
from oddscalc.games.dice import read_dice
from oddscalc.houses.load import HouseLike, load
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.verifying.findings import Expect, Verification
from oddscalc.verifying.verify import Asked, Subject, audit
from oddscalc.words import did_you_mean, quoted


@sparing_inputs()
def verify(
    subject: Subject,
    *,
    house: HouseLike | None = None,
    pays: str | Sequence[str] | None = None,
    edge: str | None = None,
    band: str | None = None,
    bet: str | None = None,
    expect: Expect | None = None,
    dice: str | Sequence[str] | None = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Verification:
    """Check a bet's price, or every line of a sheet or a house.

    `subject` is a bet, a path, a house, or a file opened in binary mode. With `output`, a report
    is written there as PDF or HTML.
    """
    if expect is not None and expect not in get_args(Expect):
        raise Refusal(f"Cannot expect {quoted(expect)}.{did_you_mean(expect, get_args(Expect))}")
    sheet = answer_sheet(output, theme, paper, ("pdf", "html"))
    chosen = None if house is None else load(house)
    asked = Asked(chosen, read_dice(dice), expect, read_given_pays(pays), edge, band, bet)
    found = audit(subject, asked)
    if sheet:
        from oddscalc.printing.pieces.report import write_report

        write_report(found, sheet)
    return found.result
