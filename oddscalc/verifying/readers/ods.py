"""An ods workbook. It keeps each cell's shown text, so no format needs to be applied."""

import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from oddscalc import limits
from oddscalc.verifying.readers.sheet import A_DATE, EMPTY, Sheet, SheetCell, SheetRow, cell_of
from oddscalc.verifying.readers.workbooks import NO_VALUE, CellBudget, Merged, number_cell, sheet_of

_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "style")
)


def read_ods(archive: zipfile.ZipFile) -> list[Sheet]:
    content = archive.read("content.xml")
    if b"<!ENTITY" in content:
        raise ValueError("a spreadsheet declares no entities")
    root, budget = ElementTree.fromstring(content), CellBudget()
    unseen = {style.get(f"{_STYLE}name") for style in root.iter(f"{_STYLE}style") if _hides(style)}
    return [
        _sheet(table, unseen, budget) for table in root.iterfind(f"{_OFFICE}body/*/{_TABLE}table")
    ]


def _hides(style: Element) -> bool:
    """Whether it raises text as a footnote mark, strikes it out, or hides a sheet."""
    return any(
        not each.get(f"{_STYLE}text-position", "0").startswith(("0", "-", "sub"))
        or each.get(f"{_STYLE}text-line-through-style", "none") != "none"
        or each.get(f"{_TABLE}display") == "false"
        for each in style
    )


def _rows(parent: Element) -> Iterator[Element]:
    """Rows may stand in groups."""
    for child in parent:
        yield from (child,) if child.tag == f"{_TABLE}table-row" else _rows(child)


def _count(element: Element, name: str) -> int:
    return int(element.get(f"{_TABLE}number-{name}", 1))


def _sheet(table: Element, unseen: set[str | None], budget: CellBudget) -> Sheet:
    lines, merged, hidden_rows, number = [], [], [], 1
    for row in _rows(table):
        cells: list[SheetCell] = []
        for element in row:
            down, across = _count(element, "rows-spanned"), _count(element, "columns-spanned")
            if down * across > 1:
                merged.append(
                    Merged(range(number, number + down), range(len(cells), len(cells) + across))
                )
            room = limits.SHEET_COLUMNS - len(cells)
            cells += [_cell(element, unseen)] * min(_count(element, "columns-repeated"), room)
        while cells and cells[-1] == EMPTY:
            cells.pop()
        repeats = _count(row, "rows-repeated")
        for later in range(number, number + repeats) if cells else ():
            budget.spend(len(cells))
            lines.append(SheetRow(later, tuple(cells)))
            if row.get(f"{_TABLE}visibility", "visible") != "visible":
                hidden_rows.append(later)
        number += repeats
    name, hidden = table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name", "") in unseen
    return sheet_of(name, lines, merged, hidden_rows, budget, hidden=hidden)


def _cell(element: Element, unseen: set[str | None]) -> SheetCell:
    for space in (*element.iter(f"{_TEXT}s"), *element.iter(f"{_TEXT}tab")):
        space.text = " "
    for line_break in element.iter(f"{_TEXT}line-break"):
        line_break.text = "\n"
    for span in element.iter(f"{_TEXT}span"):
        if span.get(f"{_TEXT}style-name", "") in unseen:
            span.text = ""
    cell = cell_of("\n".join("".join(p.itertext()) for p in element.findall(f"{_TEXT}p")))
    kind, value = element.get(f"{_OFFICE}value-type"), element.get(f"{_OFFICE}value")
    if kind in ("date", "time"):
        return SheetCell(cell.text or element.get(f"{_OFFICE}{kind}-value", ""), A_DATE)
    is_formula = element.get(f"{_TABLE}formula") and kind != "string"
    if is_formula and not cell.text and not float(value or 0):
        return NO_VALUE
    if value and (not cell.text or (kind == "percentage" and "%" not in cell.text)):
        return number_cell(float(value), "General%" if kind == "percentage" else "General")
    return cell
