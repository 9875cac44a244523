"""A table of a sheet, and the findings and notes that are gathered while the sheet is read."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from oddscalc.errors import Refusal
from oddscalc.verifying.findings import Finding, unread
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.headings import Column, Role
from oddscalc.verifying.readers.sheet import Sheet, SheetRow
from oddscalc.verifying.readers.stated import SheetNotation
from oddscalc.verifying.readers.unchecked import Unchecked, all_figures, holds_figures
from oddscalc.verifying.shapes.options import Roles, TableOptions
from oddscalc.verifying.shapes.surroundings import NO_SURROUNDINGS, Surroundings
from oddscalc.words import capitalised, cleaned, listed, quoted, sentences

TOTAL_ROW = re.compile(r"(grand )?totals?:?|sum|in all|overall|(total|expected) (return|value)")
EDGE_ROW = re.compile(r"(house )?(edge|advantage):?")
NO_FIGURE = "has no price or figure to check"
_MOST_NAMED = 5


def sums_up(label: str) -> bool:
    """Whether a row with this label speaks of the whole table."""
    return bool(TOTAL_ROW.fullmatch(cleaned(label)) or EDGE_ROW.fullmatch(cleaned(label)))


class CellRefusal(Refusal):
    """A refusal that has been given the place of its cell."""

    def __init__(self, refusal: Refusal, place: str, column: int | None) -> None:
        super().__init__(
            f"{place}: {refusal.cause}", refusal.fix, option=refusal.option, pointer=refusal.pointer
        )
        self.original, self.column = refusal, column


@dataclass(frozen=True)
class SheetTable:
    headings: SheetRow
    columns: Sequence[Column]
    """The columns whose roles are known."""
    rows: list[SheetRow]
    above: Sequence[SheetRow] = ()
    """The lines of text since the table before."""
    around: Surroundings = NO_SURROUNDINGS
    given_roles: Roles = field(default_factory=dict)
    """The roles that the user gave its columns, if any."""

    def of(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    @property
    def ends_in_a_title(self) -> bool:
        """In a spreadsheet, a table's title stands at the foot of the one before."""
        return any(len(row.texts) == 1 and not holds_figures(row) for row in self.rows[-1:])


@dataclass(frozen=True)
class SheetContext:
    sheet: Sheet
    notation: SheetNotation
    lookup: BetLookup
    options: TableOptions
    notes: list[str]
    unchecked: set[tuple[str, str]]
    """The place and the text of each figure that was not read, and belongs to no finding."""
    tables: list[SheetTable] = field(default_factory=list)
    """Those that have been met, each with its columns as they were read."""

    def place(self, row: SheetRow, column: int | None = None) -> str:
        """`Row 3` or `Cell B3`, to open a sentence."""
        return capitalised(self.sheet.place(row, column))

    @contextmanager
    def in_cell(self, row: SheetRow, column: int | None) -> Iterator[None]:
        """Name this cell in any refusal from inside."""
        try:
            yield
        except Refusal as refusal:
            raise CellRefusal(refusal, self.place(row, column), column) from None

    def finding(
        self,
        bet: str,
        row: SheetRow,
        judge: Callable[[], Finding],
        column: int | None = None,
        left: Sequence[Unchecked] = (),
    ) -> Finding:
        """One bad row never stops the others. `left` are its figures that `judge` does not see."""
        try:
            self.check_is_whole(row)
            finding = judge().but(bet=bet, place=self.sheet.place(row, column))
        except Refusal as refusal:
            return self.unread(bet, row, refusal, column, left)
        at_fault = column if finding.column is None else finding.column
        finding = replace(finding, address=self.sheet.address(row, at_fault))
        if not left:
            return finding
        named = [f"{x.figure} under {quoted(x.heading)}" if x.heading else x.figure for x in left]
        if len(named) > _MOST_NAMED:
            named[_MOST_NAMED:] = [f"{len(named) - _MOST_NAMED} more"]
        return replace(finding, unchecked=self._placed(row, left)).but(
            status="unchecked" if finding.row.status == "ok" else finding.row.status,
            message=sentences(finding.row.message, f"Not checked: {listed(named, 'and')}."),
        )

    def unread(
        self,
        bet: str,
        row: SheetRow,
        refusal: Refusal,
        column: int | None = None,
        left: Sequence[Unchecked] = (),
    ) -> Finding:
        own = [each for each in all_figures(row) if column in (None, each.column)]
        left = [*own, *(each for each in left if each.column is not None)]
        finding = unread(bet, self.sheet.place(row, column), self.options.worded(refusal))
        if isinstance(refusal, CellRefusal):
            column, refusal = refusal.column, refusal.original
        address = self.sheet.address(row, column)
        return replace(finding, unchecked=self._placed(row, left), address=address, refusal=refusal)

    def pass_over(self, row: SheetRow, why: str, left: Sequence[Unchecked] = ()) -> None:
        self.notes.append(f"{self.place(row)} {why}: {quoted(row.text)}.")
        self.count_unchecked(row, left)

    def count_unchecked(self, row: SheetRow, left: Sequence[Unchecked]) -> None:
        self.unchecked.update(self._placed(row, left))

    def _placed(self, row: SheetRow, left: Sequence[Unchecked]) -> frozenset[tuple[str, str]]:
        return frozenset((self.sheet.place(row, each.column), each.figure) for each in left)

    def note_other_columns(self, headings: SheetRow, read: Collection[int]) -> None:
        others = headings.only({*range(len(headings.cells))} - {*read}).texts
        if others:
            self.notes.append(f"Columns not checked: {listed(map(quoted, others), 'and')}.")

    def check_is_whole(self, row: SheetRow) -> None:
        if row.fault:
            raise Refusal(f"{self.place(row)} {row.fault}.")

    def check_width(self, row: SheetRow, headings: SheetRow) -> None:
        """Unquoted commas, as in 1,41%, push cells out from under their headings."""
        beyond = row.cells[len(headings.cells) :]
        if self.sheet.delimiter in (",", ";") and any(cell.text for cell in beyond):
            raise Refusal(
                f"{self.place(row)} has more cells than there are headings. "
                f"Put quotes round any cell that holds a {quoted(self.sheet.delimiter)}."
            )
