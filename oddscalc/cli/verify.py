"""oddscalc verify"""

import sys
from typing import Any, get_args

import click

from oddscalc.api.verify import REPORT_FORMS, USUAL_PLAYERS, verify_answer
from oddscalc.betting.language.prices import BareMeaning
from oddscalc.cli import options
from oddscalc.cli.destination import Destination, destination
from oddscalc.cli.output import complain
from oddscalc.verifying.findings import Expect
from oddscalc.verifying.shapes.told_columns import ROLES
from oddscalc.verifying.verify import Subject
from oddscalc.words import counted, listed

WRONG = 1
UNREAD = 2


@click.command(
    "verify",
    epilog=options.examples(
        'verify "4 before 7" --pays "2 to 1"',
        'verify eleven --pays "15 to 1" --edge 13.9%',
        'verify "6 and 8 before 7" --band "1% to 5%"',
        'verify "fire bet" --band "10% to 15%" --pays "6=1000 to 1"',
        "verify pay-table.xlsx -o report.pdf",
        'verify returns.csv --bet "fire bet"',
        'verify quoten.csv --columns "bet,pays,edge"',
        "verify my-house.toml",
    ),
)
@click.argument("words", nargs=-1, metavar="BET|FILE", type=click.Path(readable=False))
@options.house
@options.pays
@click.option("--edge", metavar="FIGURE", help="An edge claimed for the bet, such as 1.41%.")
@click.option("--band", metavar="RANGE", help='Propose prices with an edge in a band: "1% to 5%".')
@click.option("--top-pay", metavar="PRICE", help="The greatest price that --band may propose.")
@click.option("--bet", metavar="BET", help="The bet that a table is for, if it does not say.")
@click.option(
    "--columns",
    metavar="ROLES",
    help=f"What each column holds, from the left, in place of its heading: {listed(ROLES)}.",
)
@click.option(
    "--odds",
    type=click.Choice(["pays", "true"], case_sensitive=False),
    help='What a column headed "Odds" is.',
)
@click.option(
    "--bare",
    type=click.Choice(get_args(BareMeaning), case_sensitive=False),
    help="What a price such as 30 means.",
)
@options.number(
    "--players",
    default=USUAL_PLAYERS,
    about=f"How many fill a table, for the report.  [default: {USUAL_PLAYERS}]",
)
@click.option(
    "--expect",
    type=click.Choice(get_args(Expect), case_sensitive=False),
    help="What a price alone must be: true odds, or not in the player's favour.  "
    "[default: true-odds for one bet or a grid, otherwise house-edge]",
)
@options.dice
@destination(pages=REPORT_FORMS)
@options.theme
@options.paper
def command(words: tuple[str, ...], to: Destination, **asked: Any) -> None:
    """Whether a price is true odds, or a pay table is right.

    FILE is a spreadsheet, CSV, HTML, Markdown, text or a house file; - reads standard input.
    With -o, a PDF or HTML file is a full report, to hand to a house.
    The exit status is 0 if all holds, 1 if something is wrong, and 2 if something was not checked.
    """
    answer = verify_answer(_subject(" ".join(words)), output=to.page, **asked)
    to.write(answer)
    counts = answer.result.counts
    if counts.unread:
        complain(f"Error: {counted(counts.unread, 'row')} could not be read.")
        sys.exit(UNREAD)
    if counts.wrong:
        sys.exit(WRONG)
    if counts.unchecked:
        complain(f"Error: {counted(counts.unchecked, 'figure')} could not be checked.")
        sys.exit(UNREAD)


def _subject(text: str) -> Subject:
    if text not in ("", "-"):
        return text
    if not text and sys.stdin.isatty():
        raise click.UsageError("Give a bet, a sheet, a house file, or - to paste a table.")
    return sys.stdin.buffer
