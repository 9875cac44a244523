"""From the bytes of a file to a finding for each row of each table in it."""

import re
from collections.abc import Iterator, Sequence
from operator import attrgetter

from oddscalc import voice
from oddscalc.errors import Refusal
from oddscalc.files import decoded
from oddscalc.verifying.findings import Finding, unread
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.names import Topic
from oddscalc.verifying.readers.leftovers import all_in
from oddscalc.verifying.readers.markdown import as_html, read_page
from oddscalc.verifying.readers.sheet import Sheet, SheetRow
from oddscalc.verifying.readers.spans import PRICE
from oddscalc.verifying.readers.stated import SheetNotation
from oddscalc.verifying.readers.text_tables import cuts
from oddscalc.verifying.readers.web_pages import is_web_page, names_its_encoding, read_web_page
from oddscalc.verifying.shapes.columns import settled
from oddscalc.verifying.shapes.context import SheetContext, Told
from oddscalc.verifying.shapes.grid import GridHeadings, grid
from oddscalc.verifying.shapes.layout import SheetTable, tables_in
from oddscalc.verifying.shapes.price_list import price_list
from oddscalc.verifying.shapes.return_table import bet_of, return_tables
from oddscalc.verifying.shapes.sentences import sentences
from oddscalc.verifying.shapes.side_by_side import apart
from oddscalc.verifying.shapes.surroundings import Surroundings, dice_of
from oddscalc.verifying.shapes.told_columns import check_has_columns, figure_cells, tables_as_told
from oddscalc.words import cleaned, quoted

_OTHER_WORDS = voice.mend(' For headings in other words, give --columns "bet,pays,edge".', "")
_NO_TABLE = (
    'No table was found. It needs a row of headings, such as "Bet" with "Pays", "Probability", '
    '"True odds" or "House edge"; or lines such as "Place 6 pays 7 to 6"; or the Chances across '
    "the top of a grid. If only single spaces part its columns, put tabs or commas there."
) + _OTHER_WORDS
_NO_HEADINGS = 'It has no known headings, such as "Bet" and "Pays".' + _OTHER_WORDS
_NAME_THE_COLUMNS = (
    'To have a figure checked, give it a column with a heading such as "Pays", "Probability" or '
    '"House edge"'
) + voice.mend(', or say what each column holds: --columns "bet,pays,edge,skip".', ".")
_OPENING_LINES = 200
_MOST_NOTES = 30


def _sheets(data: bytes, book: BetLookup, told: Told) -> list[Sheet]:
    if data.startswith(b"PK\x03\x04"):
        from oddscalc.verifying.readers.workbooks import read_workbook

        return read_workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("It is an old xls workbook, or has a password. Save it as xlsx or CSV.")
    if data.startswith(b"%PDF"):
        raise Refusal("It is a PDF. Give the sheet that it was made from, as CSV, xlsx or ods.")
    if names_its_encoding(data):
        return [read_web_page(data)]
    text = decoded(data, "It")
    if not text.strip():
        return []
    if is_web_page(text):
        is_markdown = not text.lstrip().startswith("<") and ("\n#" in f"\n{text}" or "\n|" in text)
        return [read_web_page(as_html(text) if is_markdown else text)]
    return [_best_cut(text, book, told)]


def _tables_in(
    sheet: Sheet, book: BetLookup, told: Told
) -> tuple[list[SheetTable], list[SheetRow]]:
    return tables_as_told(sheet, book, told.columns) if told.columns else tables_in(sheet, book)


def _best_cut(text: str, book: BetLookup, told: Told) -> Sheet:
    """Of the ways to cut text into cells, the one that shows most tables in its opening lines."""

    def known_cells(sheet: Sheet) -> tuple[int, int]:
        tables, _ = _tables_in(sheet, book, told)
        count = figure_cells if told.columns else attrgetter("known_cells")
        return sum(map(count, tables)), len(tables)

    opening = "\n".join(text.split("\n", _OPENING_LINES)[:_OPENING_LINES])
    best = max(cuts(opening), key=known_cells, default=None)
    if best is not None:
        cut, page = known_cells(best), known_cells(read_page(opening))
        if cut[1] and (cut > page or (cut == page and not ("|" in opening and page[0]))):
            return next(cuts(text, best.delimiter))
    if listing := next(filter(_is_a_list, cuts(opening)), None):
        return next(cuts(text, listing.delimiter))
    return read_page(text)


def _is_a_list(sheet: Sheet) -> bool:
    """Whether it has no headings, but a name and then a price in most of its rows."""
    rows = [line for line in sheet.lines if re.fullmatch(PRICE, cleaned(line[1].text[:30]))]
    is_plain = all(re.fullmatch(r"\w[^:|]*", line[0].text) for line in rows)
    return is_plain and 2 * len(rows) > len(sheet.lines)


def check_tables(
    data: bytes, book: BetLookup, told: Told
) -> tuple[list[Finding], list[str], set[tuple[str, str]]]:
    """A finding for each row of every table, notes on all else, and the figures among that."""
    sheets = _sheets(data, book, told)
    if not sheets:
        raise Refusal("It is empty.")
    findings: list[Finding] = []
    notes: list[str] = []
    unchecked: set[tuple[str, str]] = set()
    has_headings = False
    for sheet in sheets:
        reader = SheetContext(sheet, SheetNotation.of(sheet), book, told, notes, unchecked)
        tables, last = _tables_in(sheet, book, told)
        notes += sheet.notes
        found = [*_check_sheet(reader, tables, last, is_alone=len(sheets) == len(tables) == 1)]
        if sheet.name and not tables and not found:
            notes.append(f"The sheet {quoted(sheet.name)} has no table that can be checked.")
        findings += found
        has_headings |= bool(tables)
    if not findings:
        no_rows = "It has headings, but no row that can be judged."
        raise Refusal(no_rows if has_headings else _NO_TABLE)
    _check_some_were_read(findings, has_headings=has_headings)
    notes = list(dict.fromkeys(notes))
    if notes[_MOST_NOTES:]:
        notes[_MOST_NOTES:] = [f"{len(notes) - _MOST_NOTES:,} more things were passed over."]
    if any(finding.row.status == "unchecked" for finding in findings) and not told.columns:
        notes.append(_NAME_THE_COLUMNS)
    return findings, notes, unchecked


def _check_sheet(
    reader: SheetContext, tables: Sequence[SheetTable], last: Sequence[SheetRow], *, is_alone: bool
) -> Iterator[Finding]:
    sheet = reader.sheet
    dice = dice_of(sheet.lines, reader.book)
    for table in tables:
        if sheet.is_page:
            yield from sentences(reader, table.above, dice or 2)
        else:
            for line in table.above:
                left = all_in(line) if line.is_a_row else ()
                reader.pass_over(line, "stands above the headings", left)
        parts = apart(table, reader.book, Topic(dice or 2), is_told=bool(reader.told.columns))
        for part in parts:
            try:
                yield from _check(reader, part, dice)
            except Refusal as refusal:
                if is_alone and not (sheet.is_page or len(parts) > 1):
                    raise
                for line in part.lines:
                    reader.leave(line, all_in(line))
                yield unread("", sheet.place(part.headings.line), refusal)
    yield from sentences(reader, last, dice or 2)


def _check(reader: SheetContext, table: SheetTable, dice: int | None) -> Iterator[Finding]:
    headings, lines = table.headings, table.lines
    if isinstance(headings, GridHeadings):
        return grid(reader, headings, lines, " ".join(line.text for line in table.above))
    if reader.told.columns:
        check_has_columns(table)
    dice = dice_of([*table.above[-3:], *lines], reader.book) or dice or 2
    around = Surroundings.of(table.above, dice)
    headings = settled(reader, headings, lines, around)
    if bet := bet_of(reader, headings, lines, around):
        return return_tables(reader, headings, lines, bet, around)
    return price_list(reader, headings, lines, around)


def _check_some_were_read(findings: Sequence[Finding], *, has_headings: bool) -> None:
    if all(finding.row.status == "unread" for finding in findings):
        causes = dict.fromkeys(finding.row.message for finding in findings[:5])
        rows = (
            f"None of its {len(findings):,} rows can" if len(findings) > 1 else "Its one row cannot"
        )
        mend = [] if has_headings else [_NO_HEADINGS]
        raise Refusal("\n".join([f"{rows} be judged.", *causes, *mend]))
