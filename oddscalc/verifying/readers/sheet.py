"""A sheet as rows of cells, each holding the text that a reader would see."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from oddscalc import limits
from oddscalc.errors import Refusal


class Cell(NamedTuple):
    text: str
    fault: str | None = None
    """Why the cell cannot be trusted, where the file itself says so."""
    lines: tuple[str, ...] = ()
    """Where the text is broken into several."""


EMPTY = Cell("")
A_DATE = "is a date or a time"

_FOOTNOTE = re.compile(
    r"\[\^\w{1,20}\]|(?<=\S) ?\[(\d{1,2}|[a-z]|note \d{1,2})\]|[†‡§¶✓✔✗✘✅❌⭐★\ufe0f]"
    r"|[⁰¹²³⁴-⁹]+(?![⁄/⁰¹²³⁴-⁹])|(?<![\d)] )\*+(?! ?[\d(])|\*+$"
)


def cell_of(shown: str) -> Cell:
    """Without its footnote marks, which would else run into its figures."""
    lines = [" ".join(line.split()) for line in _FOOTNOTE.sub("", shown).split("\n")]
    lines = [line for line in lines if line]
    return Cell(" ".join(lines), None, tuple(lines) if len(lines) > 1 else ())


@dataclass(frozen=True)
class SheetRow:
    number: int
    cells: tuple[Cell, ...]
    fault: str | None = None
    kind: Literal["cells", "prose", "title"] = "cells"
    """A page has text between its tables. In a spreadsheet, all is cells."""
    across: tuple[int, tuple[int, ...]] | None = None
    """For a column that is read as a row: its place, and the row of each of its cells."""

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY

    def having(self, column: int, cell: Cell) -> "SheetRow":
        return replace(self, cells=(*self.cells[:column], cell, *self.cells[column + 1 :]))

    def only(self, columns: Container[int]) -> "SheetRow":
        """With the other cells emptied, so that each keeps its place."""
        cells = (cell if index in columns else EMPTY for index, cell in enumerate(self.cells))
        return replace(self, cells=tuple(cells))

    @property
    def is_a_row(self) -> bool:
        """Whether it has several cells, and not one that is merged across a table."""
        return self.kind == "cells" and len({cell.text for cell in self.cells} - {""}) > 1

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells if cell.text)


@dataclass(frozen=True)
class Sheet:
    lines: tuple[SheetRow, ...]
    """Without the empty ones."""
    name: str = ""
    """Set when a workbook has several sheets."""
    delimiter: str = ""
    notes: tuple[str, ...] = ()
    """What a reader of the sheet would not see."""

    @property
    def is_page(self) -> bool:
        return any(line.kind != "cells" for line in self.lines)

    def place(self, line: SheetRow, column: int | None = None) -> str:
        """`row 3`, or `cell B3`."""
        where = f"row {line.number}" if column is None else f"cell {letters(column)}{line.number}"
        if line.across:
            letter, rows = letters(line.across[0]), line.across[1]
            where = f"column {letter}" if column is None else f"cell {letter}{rows[column]}"
        return f"{self.name}, {where}" if self.name else where


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def collect(lines: Iterable[SheetRow]) -> tuple[SheetRow, ...]:
    """The lines that hold something, up to the limit."""
    kept = []
    for line in lines:
        if any(cell.text or cell.fault for cell in line.cells):
            kept.append(line)
            if len(kept) > limits.SHEET_ROWS:
                raise too_many_rows()
    return tuple(kept)


def too_many_rows() -> Refusal:
    return Refusal(f"It has more than {limits.SHEET_ROWS:,} rows, which is the limit. Split it.")
