"""Workbooks, xlsx and ods, read as their cells are shown."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any
from xml.etree import ElementTree

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.verifying.readers.sheet import (
    A_DATE,
    EMPTY,
    Cell,
    Sheet,
    SheetRow,
    collect,
    too_many_rows,
)

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_NO_VALUE = "holds a formula with no saved value; open the workbook and save it again"


class _Walk:
    """A few bytes can stand for millions of cells, so all that are passed over are counted."""

    def __init__(self) -> None:
        self._left = limits.WORKBOOK_CELLS

    def over(self, cells: int) -> None:
        self._left -= cells + 1
        if self._left < 0:
            raise Refusal(
                f"It spans more than {limits.WORKBOOK_CELLS:,} cells, counting empty ones, which "
                "is the limit. Save the pay table alone, as CSV."
            )


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # Nothing is unpacked past its stated size, so the statement can be trusted.
            if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED:
                raise Refusal(
                    f"It unpacks to more than {limits.WORKBOOK_UNPACKED:,} bytes, which is the "
                    "limit. Save the pay table alone, as CSV."
                )
            sheets = _ods(archive) if "content.xml" in archive.namelist() else _xlsx(archive, data)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook fails in many ways, deep inside its reader
        raise Refusal(
            f"It is not an xlsx or ods workbook, or it is damaged ({type(error).__name__}). "
            "Open it and save it again, or save it as CSV."
        ) from None
    sheets = [sheet for sheet in sheets if sheet.lines]
    if sum(len(sheet.lines) for sheet in sheets) > limits.SHEET_ROWS:
        raise too_many_rows()
    return sheets if len(sheets) > 1 else [Sheet(sheet.lines) for sheet in sheets]


def _xlsx(archive: zipfile.ZipFile, data: bytes) -> list[Sheet]:
    import openpyxl

    parts = (archive.read(name) for name in archive.namelist() if "worksheets/" in name)
    has_formulas = any(re.search(rb"<(\w+:)?f[ >/]", part) for part in parts)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        values = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        written = openpyxl.load_workbook(io.BytesIO(data), read_only=True) if has_formulas else None
        walk = _Walk()
        return [
            Sheet(collect(_xlsx_lines(page, written and written[page.title], walk)), page.title)
            for page in values.worksheets
        ]


def _xlsx_rows(page: Any, walk: _Walk) -> Iterator[tuple[int, Any]]:
    page.reset_dimensions()  # some programs state them wrongly
    for number, row in enumerate(page.iter_rows(), 1):
        walk.over(len(row))
        if row:
            yield number, row[: limits.SHEET_COLUMNS]


def _xlsx_lines(page: Any, written: Any, walk: _Walk) -> Iterator[SheetRow]:
    rows = _xlsx_rows(written, walk) if written else ()
    unsaved = {(c.row, c.column) for _, row in rows for c in row if c.data_type == "f"}
    for number, row in _xlsx_rows(page, walk):
        cells = (
            Cell("", _NO_VALUE)
            if cell.value is None and cell.data_type == "n" and (number, column) in unsaved
            else _xlsx_cell(cell)
            for column, cell in enumerate(row, 1)
        )
        yield SheetRow(number, tuple(cells))


def _xlsx_cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return EMPTY
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), A_DATE)
    if type(value) in (int, float):
        return Cell(shown(value, cell.number_format or "General"))
    return Cell(" ".join(str(value).split()))


def shown(value: float, number_format: str) -> str:
    """A number as its format shows it, since that is the precision it will be printed with."""
    sections = number_format.split(";")
    section = sections[1] if value < 0 and len(sections) > 1 else sections[0]
    words = " ".join(re.findall(r'"([^"]*)"', section)) or "".join(re.findall(r"\\(.)", section))
    code = re.sub(r'"[^"]*"|\\.|\[[^\]]*\]|_.', "", section)
    if re.search(r"[?#0]/[?#\d]", code):
        digits = code.partition("/")[2].strip()
        most = int(digits) if digits.isdecimal() else 10 ** len(digits) - 1
        ratio = Fraction(value).limit_denominator(max(most, 1))
        return f"{ratio.numerator}/{ratio.denominator}"
    number = Decimal(f"{value:.15g}").scaleb(2 * ("%" in code))
    places = len(found[1]) if (found := re.search(r"\.([0#?]+)", code)) else 0
    if "E" in code.upper().replace("GENERAL", ""):
        text = f"{number:.{places}E}"
    elif re.search("[0#]", code):
        text = f"{number.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=400)):f}"
        optional = places - (found[1].count("0") if found else 0)
        text = re.sub(rf"0{{0,{optional}}}$", "", text, count=1).rstrip(".") if optional else text
    else:
        text = f"{Context(prec=10).plus(number).normalize():f}"
    unit = re.search(r"%|(to|for|:) ?1$", words.strip())
    prefix = "1 in " if words.strip().startswith("1 in") else ""
    percent = "%" if "%" in code else ""
    return prefix + text + percent + (f" {unit[0]}" if unit else "")


def _ods(archive: zipfile.ZipFile) -> list[Sheet]:
    """An ods file keeps each cell's shown text, so no format needs to be applied."""
    content = archive.read("content.xml")
    if b"<!ENTITY" in content:
        raise ValueError("a spreadsheet declares no entities")
    tables = ElementTree.fromstring(content).iterfind(f"{_OFFICE}body/*/{_TABLE}table")
    walk = _Walk()
    return [Sheet(collect(_ods_lines(t, walk)), t.get(f"{_TABLE}name", "")) for t in tables]


def _ods_rows(parent: ElementTree.Element) -> Iterator[ElementTree.Element]:
    """Rows may stand in groups."""
    for child in parent:
        yield from (child,) if child.tag == f"{_TABLE}table-row" else _ods_rows(child)


def _ods_lines(table: ElementTree.Element, walk: _Walk) -> Iterator[SheetRow]:
    number = 1
    for row in _ods_rows(table):
        runs = [(_ods_cell(e), int(e.get(f"{_TABLE}number-columns-repeated", 1))) for e in row]
        while runs and runs[-1][0] == EMPTY:
            runs.pop()
        cells: list[Cell] = []
        for cell, repeats in runs:
            cells += [cell] * min(repeats, limits.SHEET_COLUMNS - len(cells))
        repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        for later in range(repeats if cells else 0):
            walk.over(len(cells))
            yield SheetRow(number + later, tuple(cells))
        number += repeats


def _ods_cell(element: ElementTree.Element) -> Cell:
    for space in (*element.iter(f"{_TEXT}s"), *element.iter(f"{_TEXT}tab")):
        space.text = " "
    text = " ".join(" ".join("".join(p.itertext()) for p in element.findall(f"{_TEXT}p")).split())
    kind, value = element.get(f"{_OFFICE}value-type"), element.get(f"{_OFFICE}value")
    if kind in ("date", "time"):
        return Cell(text or element.get(f"{_OFFICE}{kind}-value", ""), A_DATE)
    if value and (not text or (kind == "percentage" and "%" not in text)):
        return Cell(shown(float(value), "General%" if kind == "percentage" else "General"))
    if not text and not kind and element.get(f"{_TABLE}formula"):
        return Cell("", _NO_VALUE)
    return Cell(text)
