"""oddscalc verify"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import click

from oddscalc.api.verifying import verify
from oddscalc.cli import options
from oddscalc.cli.output import answer, complain, flat, wrote
from oddscalc.document.model import Block, Heading, Table
from oddscalc.figures import percent
from oddscalc.verifying.findings import Expect, Row, Verification
from oddscalc.verifying.verify import Subject
from oddscalc.words import capitalised, counted

WRONG = 1
UNREAD = 2


@click.command(
    "verify",
    epilog=options.examples(
        'verify "4 before 7" --pays "2 to 1"',
        'verify eleven --pays "15 to 1" --edge 13.9%',
        'verify "6 and 8 before 7" --band "1% to 5%"',
        "verify pay-table.xlsx -o report.pdf",
        'verify returns.csv --bet "fire bet"',
        "verify my-house.toml",
    ),
)
@click.argument("words", nargs=-1, metavar="BET|FILE", type=click.Path(readable=False))
@options.house
@options.pays
@click.option("--edge", metavar="FIGURE", help="An edge claimed for the bet, such as 1.41%.")
@click.option("--band", metavar="RANGE", help='List prices with an edge in a band: "1% to 5%".')
@click.option("--bet", metavar="BET", help="The bet that a return table is for.")
@click.option(
    "--expect",
    type=click.Choice(get_args(Expect), case_sensitive=False),
    help="What a price alone must be: true odds, or not in the player's favour.",
)
@options.dice
@options.output("Write a PDF or HTML report.")
@options.theme
@options.paper
@options.form
def command(
    words: tuple[str, ...],
    house: str | None,
    pays: tuple[str, ...],
    edge: str | None,
    band: str | None,
    bet: str | None,
    expect: Expect | None,
    dice: tuple[str, ...],
    output: str | None,
    theme: str | None,
    paper: str | None,
    form: str,
) -> None:
    """Is this price true odds, and are these figures right?

    FILE is CSV, TSV, xlsx, ods, a Markdown table or a house file; - reads standard input.
    The exit status is 0 if all holds, 1 if something is wrong, and 2 if something was not read.
    """
    result = verify(
        _subject(" ".join(words)),
        house=house,
        pays=pays,
        edge=edge,
        band=band,
        bet=bet,
        expect=expect,
        dice=dice,
        output=output,
        theme=theme,
        paper=paper,
    )
    answer(form, result, lambda: _blocks(result), lambda: map(flat, result.rows))
    if output:
        wrote([Path(output)], aside=True)
    if result.counts.unread:
        complain(f"Error: {counted(result.counts.unread, 'row')} could not be read.")
    sys.exit(UNREAD if result.counts.unread else WRONG if result.counts.wrong else 0)


def _subject(text: str) -> Subject:
    if text not in ("", "-"):
        return text
    if not text and sys.stdin.isatty():
        raise click.UsageError("Give a bet, a sheet, a house file, or - to paste a table.")
    return sys.stdin.buffer


def _blocks(result: Verification) -> Iterator[Block]:
    first, *others = result.rows
    if not others and first.place is None:
        yield from _one_bet(first)
    else:
        counts = result.counts
        yield Heading(
            f"{result.source}: {counts.ok:,} ok, {counts.wrong:,} wrong, {counts.unread:,} unread"
        )
        skip = 0 if any(row.place for row in result.rows) else 1
        rows = [
            [row.place or "", row.status.upper().replace("OK", "ok"), row.bet, row.message][skip:]
            for row in result.rows
        ]
        yield Table(["Where", "Status", "Bet", "Finding"][skip:], rows, "<<<<"[skip:])
        if result.notes:
            yield "\n".join(result.notes)
    if result.prices:
        rows = [[price.pays, percent(price.edge)] for price in result.prices]
        yield Table(["Price in the band", "Edge per bet"], rows, ">>")
    elif result.prices is not None:
        yield "No price in small whole numbers gives an edge in that band. Widen it."


def _one_bet(row: Row) -> Iterator[Block]:
    yield Heading(f"{'OK' if row.status == 'ok' else 'Wrong'}: {row.verdict}")
    yield row.message
    yield f"Read as: {capitalised(row.reading or '')}"
