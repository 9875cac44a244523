"""Finding the tables in a file, and checking each in the way that its shape asks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from oddscalc.errors import Refusal
from oddscalc.files import decoded
from oddscalc.verifying.findings import Expect, Finding, unread
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.headings import Headings, Role, read_headings
from oddscalc.verifying.readers.sheet import Sheet, SheetRow
from oddscalc.verifying.readers.stated import SheetNotation
from oddscalc.verifying.readers.text_tables import candidates
from oddscalc.verifying.shapes.context import SheetContext, holds_figures
from oddscalc.verifying.shapes.grid import GridHeadings, grid, read_grid_headings
from oddscalc.verifying.shapes.price_list import price_list
from oddscalc.verifying.shapes.return_table import return_table
from oddscalc.words import quoted

_NO_TABLE = (
    'No table was found. It needs a row of headings: "Bet" with "Pays", "Probability", '
    '"True odds" or "House edge"; or the Chances across the top of a grid; or "Probability" '
    'with "Pays" or "Return" for one bet.'
)


@dataclass
class _Table:
    headings: Headings | GridHeadings
    lines: list[SheetRow] = field(default_factory=list)


def _headings(line: SheetRow, *, first: bool) -> Headings | GridHeadings | None:
    # A grid of bare prices has rows of numbers too, so a later grid must name itself.
    names_itself = (
        first or "\\" in line.text or {"main", "chance"} <= set(line.text.lower().split())
    )
    return (read_grid_headings(line) if names_itself else None) or (
        None if not first and holds_figures(line) and "(" not in line.text else read_headings(line)
    )


def _split(sheet: Sheet) -> tuple[list[SheetRow], list[_Table]]:
    """What stands above the first headings, and each table."""
    above: list[SheetRow] = []
    tables: list[_Table] = []
    for line in sheet.lines:
        if headings := _headings(line, first=not tables):
            tables.append(_Table(headings))
        else:
            (tables[-1].lines if tables else above).append(line)
    return above, tables


def _sheets(data: bytes) -> list[Sheet]:
    if data.startswith(b"PK\x03\x04"):
        from oddscalc.verifying.readers.workbooks import read_workbook

        return read_workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("It is an old xls workbook, or has a password. Save it as xlsx or CSV.")
    if data.startswith(b"%PDF"):
        raise Refusal("It is a PDF. Give the sheet that it was made from, as CSV, xlsx or ods.")
    text = decoded(data, "It")
    if not text.strip():
        return []

    def known_columns(sheet: Sheet) -> int:
        found = (_headings(line, first=True) for line in sheet.lines[:200])
        headings = next(filter(None, found), None)
        if isinstance(headings, GridHeadings):
            return len(headings.totals)
        return len(headings.columns) if headings else 0

    return [max(candidates(text), key=known_columns, default=Sheet(()))]


def check_tables(
    data: bytes, book: BetLookup, bet: str | None, expect: Expect | None
) -> tuple[list[Finding], list[str]]:
    """A finding for each row of every table, and notes on all that was passed over."""
    sheets = _sheets(data)
    if not sheets:
        raise Refusal("It is empty.")
    findings: list[Finding] = []
    notes: list[str] = []
    found = False
    for sheet in sheets:
        above, tables = _split(sheet)
        if not tables:
            notes.append(f"The sheet {quoted(sheet.name)} has no table that can be checked.")
            continue
        found = True
        reader = SheetContext(sheet, SheetNotation.of(sheet), book, expect, notes)
        for line in above:
            reader.pass_over(line, "stands above the headings")
        for table in tables:
            try:
                findings += _check(reader, table, " ".join(line.text for line in above), bet)
            except Refusal as refusal:
                if len(sheets) == len(tables) == 1:
                    raise
                findings.append(unread("", sheet.place(table.headings.line), refusal))
    if not found:
        raise Refusal(_NO_TABLE)
    _check_some_were_read(findings)
    return findings, notes


def _check(reader: SheetContext, table: _Table, title: str, bet: str | None) -> Iterator[Finding]:
    headings, lines = table.headings, table.lines
    if isinstance(headings, GridHeadings):
        return grid(reader, headings, lines, title)
    if headings.names_bets and not (bet and headings.of(Role.RETURN)):
        if bet:
            reader.notes.append(f"The table names its own bets, so {quoted(bet)} was not used.")
        reader.pass_over_columns(headings.ignored)
        return price_list(reader, headings, lines)
    if bet is None:
        raise Refusal(
            'No column is headed "Bet". If this is a price list, head one so. If it is the '
            'return table of one bet, name that bet: --bet "fire bet".'
        )
    return return_table(reader, headings, lines, bet)


def _check_some_were_read(findings: Sequence[Finding]) -> None:
    if not findings:
        raise Refusal("It has headings, but no row that can be judged.")
    if all(finding.row.status == "unread" for finding in findings):
        causes = [finding.row.message for finding in findings[:5]]
        raise Refusal("\n".join([f"None of its {len(findings):,} rows can be judged.", *causes]))
