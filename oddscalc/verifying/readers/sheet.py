"""A sheet as rows of cells, each holding the text that a reader would see."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc import limits
from oddscalc.errors import Refusal


class Cell(NamedTuple):
    text: str
    fault: str | None = None
    """Why the cell cannot be trusted, where the file itself says so."""


EMPTY = Cell("")
A_DATE = "is a date or a time"


@dataclass(frozen=True)
class SheetRow:
    number: int
    cells: tuple[Cell, ...]
    fault: str | None = None

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY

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

    def place(self, line: SheetRow, column: int | None = None) -> str:
        """`row 3`, or `cell B3`."""
        where = f"row {line.number}" if column is None else f"cell {letters(column)}{line.number}"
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
