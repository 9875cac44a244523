"""A sheet as rows of cells, each holding the text that a reader would see."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from oddscalc import limits
from oddscalc.errors import Refusal

A_DATE = "is a date or a time"
TOO_LONG = "is too long to be a row of a pay table"
TOO_MANY_ROWS = f"It has more than {limits.SHEET_ROWS:,} rows, which is the limit. Split it."
_FOOTNOTE = re.compile(
    r"\[\^\w{1,20}\]|(?<=\S) ?\[(\d{1,2}|[a-z]|note \d{1,2})\]|[†‡§¶✓✔✗✘✅❌⭐★\ufe0f]"
    r"|[⁰¹²³⁴-⁹]+(?![⁄/⁰¹²³⁴-⁹])|(?<![\d)] )\*+(?! ?[\d(])|\*+$"
)


class SheetCell(NamedTuple):
    text: str
    fault: str | None = None
    """Why the cell cannot be trusted, where the file itself says so."""
    lines: tuple[str, ...] = ()
    """The lines of its text, if there are several."""


EMPTY = SheetCell("")


def cell_of(shown: str) -> SheetCell:
    """The cell that shows this text, less footnote marks, which would run into its figures."""
    lines = [" ".join(line.split()) for line in _FOOTNOTE.sub("", shown).split("\n")]
    lines = [line for line in lines if line]
    return SheetCell(" ".join(lines), None, tuple(lines) if len(lines) > 1 else ())


@dataclass(frozen=True)
class SheetRow:
    number: int
    cells: tuple[SheetCell, ...]
    fault: str | None = None
    kind: Literal["cells", "prose", "title"] = "cells"
    """A page has text between its tables. In a spreadsheet, all is cells."""
    across: tuple[int, tuple[int, ...]] | None = None
    """For a column that is read as a row: its place, and the row of each of its cells."""

    def __getitem__(self, column: int) -> SheetCell:
        return self.cells[column] if column < len(self.cells) else EMPTY

    def having(self, column: int, cell: SheetCell) -> "SheetRow":
        return replace(self, cells=(*self.cells[:column], cell, *self.cells[column + 1 :]))

    def only(self, columns: Container[int]) -> "SheetRow":
        """The same row with the other cells emptied, so that each keeps its place."""
        cells = (cell if index in columns else EMPTY for index, cell in enumerate(self.cells))
        return replace(self, cells=tuple(cells))

    @cached_property
    def texts(self) -> list[str]:
        """The text of each cell that has any."""
        return [cell.text for cell in self.cells if cell.text]

    @property
    def text(self) -> str:
        return " ".join(self.texts)

    @property
    def is_tabular(self) -> bool:
        """Whether it has several cells, and not one that is merged across a table."""
        return self.kind == "cells" and len({*self.texts}) > 1


class Address(NamedTuple):
    """Where a row or a cell stands in its file."""

    sheet: str
    row: int
    column: int | None = None


@dataclass(frozen=True)
class Sheet:
    rows: tuple[SheetRow, ...]
    """Empty rows are left out."""
    name: str = ""
    """Set when a workbook has several sheets."""
    delimiter: str = ""
    notes: tuple[str, ...] = ()
    """Sentences on what a reader of the sheet would not see."""

    def address(self, row: SheetRow, column: int | None = None) -> Address:
        if row.across:
            return Address(self.name, row.across[1][column or 0], row.across[0])
        return Address(self.name, row.number, column)

    def place(self, row: SheetRow, column: int | None = None) -> str:
        """`row 3`, or `cell B3`."""
        where = f"row {row.number}" if column is None else f"cell {letters(column)}{row.number}"
        if row.across:
            letter, numbers = letters(row.across[0]), row.across[1]
            where = f"column {letter}" if column is None else f"cell {letter}{numbers[column]}"
        return f"{self.name}, {where}" if self.name else where


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def collect(rows: Iterable[SheetRow]) -> tuple[SheetRow, ...]:
    """The rows that hold something, up to the limit."""
    kept = []
    for row in rows:
        if any(cell.text or cell.fault for cell in row.cells):
            kept.append(row)
            if len(kept) > limits.SHEET_ROWS:
                raise Refusal(TOO_MANY_ROWS)
    return tuple(kept)
