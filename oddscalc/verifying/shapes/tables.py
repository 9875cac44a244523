"""From the bytes of a file to a finding for each row of each table in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from oddscalc.errors import Refusal
from oddscalc.verifying.conventions import dice_of
from oddscalc.verifying.findings import Finding, unread
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Topic
from oddscalc.verifying.readers.formats import read_sheets
from oddscalc.verifying.readers.headings import Role
from oddscalc.verifying.readers.sheet import Sheet, SheetRow
from oddscalc.verifying.readers.stated import SheetNotation
from oddscalc.verifying.readers.unchecked import all_figures
from oddscalc.verifying.shapes import told_columns
from oddscalc.verifying.shapes.columns import settled_columns
from oddscalc.verifying.shapes.context import SheetContext, SheetTable
from oddscalc.verifying.shapes.hazard_grid import check_grid
from oddscalc.verifying.shapes.layout import side_by_side, tables_in
from oddscalc.verifying.shapes.options import TableOptions
from oddscalc.verifying.shapes.price_list import check_price_list
from oddscalc.verifying.shapes.return_table import check_return_tables, returns_of
from oddscalc.verifying.shapes.sentences import check_sentences
from oddscalc.verifying.shapes.surroundings import Surroundings
from oddscalc.words import quoted

_OTHER_WORDS = 'For headings in other words, give --columns "bet,pays,edge".'
_NO_TABLE = (
    'No table was found. It needs a row of headings, such as "Bet" with "Pays", "Probability", '
    '"True odds" or "House edge"; or lines such as "Place 6 pays 7 to 6"; or the Chances across '
    "the top of a grid. If only single spaces part its columns, put tabs or commas there."
)
_NO_HEADINGS = 'It has no known headings, such as "Bet" and "Pays".'
_HEAD_A_COLUMN = (
    'To have a figure checked, give it a column with a heading such as "Pays", "Probability" or '
    '"House edge", or say what each column holds: --columns "bet,pays,edge,skip".'
)
_MOST_NOTES = 30


@dataclass
class CheckedSheets:
    findings: list[Finding] = field(default_factory=list)
    """One for each row of every table."""
    notes: list[str] = field(default_factory=list)
    """On all else."""
    unchecked: set[tuple[str, str]] = field(default_factory=set)
    """The figures among that."""
    tables: dict[str, list[SheetTable]] = field(default_factory=dict)
    """Those of each sheet, by its name."""
    refusal: Refusal | None = None
    """Why nothing could be judged, if so."""


def read_tables(data: bytes, lookup: BetLookup, options: TableOptions) -> list[Sheet]:
    if sheets := read_sheets(data, partial(_understood, lookup, options)):
        return sheets
    raise Refusal("It is empty.")


def check_sheets(
    sheets: Sequence[Sheet], lookup: BetLookup, options: TableOptions
) -> CheckedSheets:
    checked = CheckedSheets()
    findings, notes = checked.findings, checked.notes
    for sheet in sheets:
        notation = SheetNotation.of(sheet, options.bare)
        context = SheetContext(sheet, notation, lookup, options, notes, checked.unchecked)
        tables, last = tables_in(sheet, lookup, options)
        notes += sheet.notes
        found = [*_check_sheet(context, tables, last)]
        if sheet.name and not tables and not found:
            notes.append(f"The sheet {quoted(sheet.name)} has no table that can be checked.")
        findings += found
        checked.tables[sheet.name] = context.tables
    if all(finding.row.status == "unread" for finding in findings):
        checked.refusal = _nothing_judged(findings, has_headings=any(checked.tables.values()))
    notes[:] = dict.fromkeys(notes)
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"{len(notes) - _MOST_NOTES:,} more things were passed over."]
    is_unchecked = any(finding.row.status == "unchecked" for finding in findings)
    if is_unchecked and options.has_flags and not options.columns:
        notes.append(_HEAD_A_COLUMN)
    return checked


def _understood(lookup: BetLookup, options: TableOptions, sheet: Sheet) -> tuple[int, int]:
    """How many cells stand in columns that are understood, and in how many tables."""
    tables, _ = tables_in(sheet, lookup, options)
    if options.columns:
        return sum(map(told_columns.count_figures, tables)), len(tables)
    cells = (len(table.columns) for table in tables for row in table.rows if len(row.cells) > 1)
    return sum(cells), len(tables)


def _check_sheet(
    context: SheetContext, tables: Sequence[SheetTable], last: Sequence[SheetRow]
) -> Iterator[Finding]:
    sheet, lookup = context.sheet, context.lookup
    dice = dice_of(sheet.rows, lookup.house) or 2
    is_page = any(row.kind != "cells" for row in sheet.rows)
    for table in tables:
        if is_page:
            yield from check_sentences(context, table.above, dice)
        else:
            for row in table.above:
                left = all_figures(row) if row.is_tabular else ()
                context.pass_over(row, "stands above the headings", left)
        for part in side_by_side(table, lookup, Topic(dice)):
            try:
                yield from _check_table(context, part, dice)
            except Refusal as refusal:
                for row in part.rows:
                    context.count_unchecked(row, all_figures(row))
                finding = unread("", sheet.place(part.headings), context.options.worded(refusal))
                yield replace(finding, address=sheet.address(part.headings), refusal=refusal)
    yield from check_sentences(context, last, dice)


def _check_table(context: SheetContext, table: SheetTable, dice: int) -> Iterator[Finding]:
    if table.of(Role.GRID):
        context.tables.append(table)
        return check_grid(context, table)
    dice = dice_of([*table.above[-3:], *table.rows], context.lookup.house) or dice
    table = replace(table, around=Surroundings.of(table.above, dice))
    table = replace(table, columns=settled_columns(context, table))
    context.tables.append(table)
    if context.options.columns:
        told_columns.check_has_columns(table)
    if returns := returns_of(context, table):
        return check_return_tables(context, table, returns.bet)
    return check_price_list(context, table)


def _nothing_judged(findings: Sequence[Finding], *, has_headings: bool) -> Refusal:
    option = "" if has_headings else _OTHER_WORDS
    if not findings:
        no_rows = "It has headings, but no row that can be judged."
        return Refusal(no_rows if has_headings else _NO_TABLE, option=option)
    if len(findings) == 1 and not findings[0].row.bet and findings[0].refusal:
        return findings[0].refusal  # which is of the whole table
    rows = f"None of its {len(findings):,} rows can" if len(findings) > 1 else "Its one row cannot"
    said = [f"{rows} be judged.", *dict.fromkeys(each.row.message for each in findings[:5])]
    return Refusal("\n".join(said if has_headings else [*said, _NO_HEADINGS]), option=option)
