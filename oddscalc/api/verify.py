"""Checking prices."""

from typing import Literal, get_args

from oddscalc import limits
from oddscalc.answers.verify import answer
from oddscalc.api.public import Texts, result_of
from oddscalc.betting.language.prices import BareMeaning, read_price
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.files import Form, protecting_inputs
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike, load
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.reading.find import read_given_pays
from oddscalc.verifying.findings import Expect, Verification
from oddscalc.verifying.readers.headings import Role
from oddscalc.verifying.shapes.told_columns import read_roles
from oddscalc.verifying.verify import Subject, VerifyOptions, audit
from oddscalc.words import did_you_mean, quoted

USUAL_PLAYERS = 12
REPORT_FORMS: tuple[Form, ...] = ("pdf", "html")
ODDS = {"pays": Role.PAYS, "true": Role.TRUE_ODDS}


@protecting_inputs()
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
    odds: Literal["pays", "true"] | None = None,
    bare: BareMeaning | None = None,
    top_pay: str | None = None,
    players: int = USUAL_PLAYERS,
    columns: Texts = None,
) -> Answer[Verification]:
    """Check a bet's price, or every line of a sheet or a house.

    `subject` is a bet, a path, a house, or a file opened in binary mode. With `output`, a report
    is written there as PDF or HTML.
    """
    for name, given, known in (
        ("expect", expect, get_args(Expect)),
        ("odds", odds, ODDS),
        ("bare", bare, get_args(BareMeaning)),
    ):
        if given is not None and given not in known:
            raise Refusal(f"{name} cannot be {quoted(given)}.{did_you_mean(str(given), known)}")
    if type(players) is not int or not 1 <= players <= limits.PLAYERS_AT_A_TABLE:
        raise Refusal(f"A full table has from 1 to {limits.PLAYERS_AT_A_TABLE} players.")
    sheet = answer_sheet(output, theme, paper, REPORT_FORMS)
    asked = VerifyOptions(
        house=None if house is None else load(house),
        dice=read_dice(dice),
        pays=read_given_pays(pays, bare),
        top_pay=None if top_pay is None else read_price(top_pay, bare),
        columns=read_roles(columns),
        odds=ODDS.get(odds or ""),
        edge=edge,
        band=band,
        bet=bet,
        expect=expect,
        bare=bare,
    )
    found = audit(subject, asked)
    if sheet is None:
        return answer(found.result)
    from oddscalc.printing.report import report

    return sheet.write(answer(found.result), report(found, sheet, players))


verify = result_of(verify_answer)
