"""A table that was pasted or dropped, read and checked as the user has pointed out."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from oddscalc.errors import Refusal
from oddscalc.files import decoded
from oddscalc.games.dice_choice import USUAL_DICE
from oddscalc.studio.tasks.house import house_for
from oddscalc.studio.tasks.pointing import Corrections
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.delimited import cuts
from oddscalc.verifying.readers.sheet import Address, Sheet
from oddscalc.verifying.shapes.options import Roles, TableOptions
from oddscalc.verifying.shapes.tables import CheckedSheets, check_sheets, read_tables


@dataclass(frozen=True)
class PastedTable:
    text: str
    folder: Path
    rules: str
    bet: str
    """The bet that the table is of, if its rows do not say."""
    pointed: Corrections
    data: bytes

    @cached_property
    def lookup(self) -> BetLookup:
        return BetLookup(house_for(self.text, self.folder, self.rules), USUAL_DICE)

    @cached_property
    def sheets(self) -> list[Sheet]:
        """They are cut into cells before any role is given, so that no role moves a cell."""
        options = TableOptions(has_flags=False)
        sheets = read_tables(self.data, self.lookup, options)
        is_cut = any(row.is_tabular for sheet in sheets for row in sheet.rows)
        if not is_cut and (even := _even_cut(self.data)):
            as_sentences = check_sheets(sheets, self.lookup, options)
            statuses = {finding.row.status for finding in as_sentences.findings}
            sheets = sheets if statuses and statuses <= {"ok", "wrong"} else [even]
        return [*map(self.pointed.corrected, sheets)]

    @cached_property
    def checked(self) -> CheckedSheets:
        """Rows whose roles are only half given are left out."""
        roles: dict[Address, Roles] = {}
        sheets = []
        for sheet in self.sheets:
            told = {row: self.pointed.rows_with(sheet, row) for row in sheet.rows}
            roles |= {sheet.address(row): each.roles for row, each in told.items() if each}
            rows = (row for row, each in told.items() if not each or each.is_enough)
            sheets.append(replace(sheet, rows=tuple(rows)))
        options = TableOptions(
            bet=self.bet.strip() or None,
            bare=self.pointed.bare,
            columns_by_row=roles,
            has_flags=False,
        )
        return check_sheets(sheets, self.lookup, options)


def _even_cut(data: bytes) -> Sheet | None:
    """The text cut at whichever delimiter gives most of its lines the same number of cells."""

    def evenness(sheet: Sheet) -> float:
        widths = Counter(len(row.cells) for row in sheet.rows if row.is_tabular)
        return max(widths.values(), default=0) / max(len(sheet.rows), 1)

    with suppress(Refusal):  # a workbook is no text
        best = max(cuts(decoded(data, "It")), key=evenness, default=None)
        return best if best and evenness(best) > 0.5 else None
    return None
