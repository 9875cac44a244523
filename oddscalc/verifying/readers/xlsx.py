"""An xlsx workbook, read as its cells are shown."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from oddscalc import limits
from oddscalc.verifying.readers.sheet import A_DATE, EMPTY, Sheet, SheetCell, SheetRow, cell_of
from oddscalc.verifying.readers.workbooks import NO_VALUE, CellBudget, Merged, number_cell, sheet_of

# Strict OOXML differs from the usual kind, which alone openpyxl reads, by these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": (
        b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}
_RUN = re.compile(rb"<((?:\w+:)?r)>.{0,40000}?</\1>", re.DOTALL)
_ASIDE = re.compile(rb'<(\w+:)?(vertAlign val="superscript"|strike(?! val="(0|false)"))')


def read_xlsx(archive: zipfile.ZipFile) -> list[Sheet]:
    parts = {name: _as_usual(archive.read(name)) for name in archive.namelist()}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as usual:
        for name, part in parts.items():
            usual.writestr(name, part)
    # A program that cannot calculate stores 0 for each formula, and asks for this.
    uncalculated = bool(re.search(rb'fullCalcOnLoad="(1|true)"', parts.get("xl/workbook.xml", b"")))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        values = openpyxl.load_workbook(file, read_only=True, data_only=True)
        written = openpyxl.load_workbook(file, read_only=True, keep_links=False)
        budget, sheets = CellBudget(), []
        for page in values.worksheets:
            # Read-only sheets tell nothing of merges or hidden rows, and the others are unbounded.
            part = parts[page._worksheet_path]
            has_formulas = re.search(rb"<(\w+:)?f[ >/]", part)
            rows = _rows(written[page.title], budget) if has_formulas else ()
            formulas = {(c.row, c.column) for _, row in rows for c in row if c.data_type == "f"}
            lines = _lines(page, formulas, budget, uncalculated=uncalculated)
            hidden = page.sheet_state != "visible"
            merged, hidden_rows = _merged(part), _hidden_rows(part)
            sheets.append(sheet_of(page.title, lines, merged, hidden_rows, budget, hidden=hidden))
        return sheets


def _as_usual(part: bytes) -> bytes:
    for strict, usual in _STRICT.items():
        part = part.replace(strict, usual)
    # A footnote mark, or what is struck out, would run into the figures. openpyxl loses the
    # formats of a cell's own text when it only reads.
    return _RUN.sub(lambda run: b"" if _ASIDE.search(run[0]) else run[0], part)


def _merged(part: bytes) -> list[Merged]:
    areas = re.findall(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', part)
    bounds = (range_boundaries(area.decode()) for area in areas)
    return [
        Merged(range(top, last + 1), range(left - 1, right)) for left, top, right, last in bounds
    ]


def _hidden_rows(part: bytes) -> list[int]:
    rows = re.findall(rb'<(?:\w+:)?row [^>]*hidden="(?:1|true)"[^>]*>', part)
    return [int(number[1]) for row in rows if (number := re.search(rb' r="(\d+)"', row))]


def _rows(page: Any, budget: CellBudget) -> Iterator[tuple[int, Any]]:
    page.reset_dimensions()  # some programs state them wrongly
    for number, row in enumerate(page.iter_rows(), 1):
        budget.spend(len(row))
        if row:
            yield number, row[: limits.SHEET_COLUMNS]


def _lines(
    page: Any, formulas: set[tuple[int, int]], budget: CellBudget, *, uncalculated: bool
) -> Iterator[SheetRow]:
    unsaved = (None, 0) if uncalculated else (None,)
    for number, row in _rows(page, budget):
        cells = (
            NO_VALUE
            if cell.value in unsaved and cell.data_type == "n" and (number, column) in formulas
            else _cell(cell)
            for column, cell in enumerate(row, 1)
        )
        yield SheetRow(number, tuple(cells))


def _cell(cell: Any) -> SheetCell:
    value = cell.value
    if value is None:
        return EMPTY
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return SheetCell(str(value).removesuffix(" 00:00:00"), A_DATE)
    if type(value) in (int, float):
        return number_cell(value, cell.number_format or "General")
    return cell_of(unescape(str(value)).replace("\r", "\n"))  # a line break may be saved as _x000D_
