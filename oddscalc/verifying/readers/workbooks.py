"""What the readers of both kinds of workbook share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.verifying.readers.number_formats import shown
from oddscalc.verifying.readers.sheet import EMPTY, Sheet, SheetCell, SheetRow, collect
from oddscalc.words import listed, quoted

NO_VALUE = SheetCell("", "holds a formula with no saved value; open the workbook and save it again")


class CellBudget:
    """A few bytes can stand for millions of cells, so all that are passed over are counted."""

    def __init__(self) -> None:
        self._left = limits.WORKBOOK_CELLS

    def spend(self, cells: int) -> None:
        self._left -= cells + 1
        if self._left < 0:
            raise Refusal(
                f"It spans more than {limits.WORKBOOK_CELLS:,} cells, counting empty ones, which "
                "is the limit. Save the pay table alone, as CSV."
            )


class Merged(NamedTuple):
    """The rows and columns that one merged cell covers."""

    rows: range
    columns: range


def number_cell(value: float, number_format: str) -> SheetCell:
    text = shown(value, number_format)
    if text is None:
        return SheetCell(str(value), f"has the format {quoted(number_format)}; type what it shows")
    return SheetCell(text)


def sheet_of(
    name: str,
    lines: Iterable[SheetRow],
    merged: Sequence[Merged],
    hidden_rows: Iterable[int],
    budget: CellBudget,
    *,
    hidden: bool,
) -> Sheet:
    """A merged cell stands in every row and column that it covers, unless it is a title."""
    rows = {line.number: line for line in collect(lines)}
    for area in merged:
        first = rows.get(area.rows.start)
        if first is None or len(first.texts) == len(area.rows) == 1:
            continue
        columns = range(area.columns.start, min(area.columns.stop, limits.SHEET_COLUMNS))
        budget.spend(len(area.rows) * len(columns))
        for line in filter(None, map(rows.get, area.rows)):
            cells = [*line.cells, *[EMPTY] * (columns.stop - len(line.cells))]
            cells[columns.start : columns.stop] = [first[columns.start]] * len(columns)
            rows[line.number] = replace(line, cells=tuple(cells))
    notes = [f"The sheet {quoted(name)} is hidden, and is read like any other."] if hidden else []
    if unseen := sorted(rows.keys() & set(hidden_rows)):
        which = listed([*unseen[:10], *(["more"] if len(unseen) > 10 else [])], "and")
        notes.append(f"In {quoted(name)}, hidden rows are read like any other: {which}.")
    return Sheet(tuple(rows.values()), name, notes=tuple(notes))
