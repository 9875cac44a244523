"""Setting a pasted table out with its verdicts, and printing its report."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any

from oddscalc import pango
from oddscalc.api.verify import USUAL_PLAYERS
from oddscalc.editions.choose import facts_of
from oddscalc.errors import Refusal
from oddscalc.files import Form
from oddscalc.printing import report as report_piece
from oddscalc.printing.answer_sheet import AnswerSheet
from oddscalc.studio import limits
from oddscalc.studio.tasks.check import asking_again, bet_names
from oddscalc.studio.tasks.house import opened
from oddscalc.studio.tasks.pasted import PastedTable
from oddscalc.studio.tasks.pointing import SKIP, Corrections, RowsWithRoles, question_about
from oddscalc.studio.workers import OutputFile
from oddscalc.verifying.findings import Finding, counts_of
from oddscalc.verifying.readers.headings import Role, role_of
from oddscalc.verifying.readers.sheet import Address, Sheet, SheetRow, letters
from oddscalc.verifying.readers.spans import totals_in
from oddscalc.verifying.shapes.context import SheetTable
from oddscalc.verifying.verify import audit_of

_CHOOSE_ROLES = "Choose above each column what it holds. One must be the bet, and one a figure."
_MORE_ROLES = "Some columns were not understood. Choose above each what it holds, or skip it."
_LONGEST_CELL = 300
_TEXT, _LOOSE = "text", "cells in no table that was found"


def check(
    text: str, folder: Path, rules: str, bet: str, pointed: str, table: bytes
) -> dict[str, Any]:
    found = PastedTable(text, folder, rules, bet, Corrections.read(pointed), table)
    checked = found.checked
    blocks = [*_ShownTables(found).blocks()]
    # A table that waits for its roles says so itself, and an unread row has its own verdict.
    is_silent = not checked.findings and not any(block["hint"] for block in blocks)
    hidden = len(checked.findings) - sum(len(r["findings"]) for b in blocks for r in b["rows"])
    return {
        "counts": Counter(finding.row.status for finding in checked.findings),
        "figuresLeft": counts_of(checked.findings, checked.unchecked).unchecked,
        "blocks": blocks,
        "error": checked.refusal.without_options if checked.refusal and is_silent else "",
        "hasReport": not checked.refusal
        and all(each.is_enough for each in found.pointed.given_roles.values()),
        "notes": [f"{hidden:,} more rows are in the report."] * (hidden > 0) + checked.notes,
    }


class _ShownTables:
    """Each run of rows that is one table, or that stands between tables, as the page shows it."""

    def __init__(self, check: PastedTable) -> None:
        self._check, self._room = check, limits.SHOWN_ROWS
        self._names = bet_names(check.text, check.folder, check.rules)
        self._again = cache(partial(asking_again, check.text, check.folder))
        self._findings: dict[tuple[str, int], list[Finding]] = defaultdict(list)
        for finding in check.checked.findings:
            assert finding.address
            self._findings[finding.address[:2]].append(finding)

    def blocks(self) -> Iterator[dict[str, Any]]:
        for sheet in self._check.sheets:
            tables = self._check.checked.tables[sheet.name]
            for owner, owned in groupby(self._owners(sheet, tables), key=lambda pair: pair[0]):
                rows = [row for _, row in owned]
                block = self._block(sheet, rows, owner, tables)
                if block["rows"]:
                    yield block

    def _owners(self, sheet: Sheet, tables: Sequence[SheetTable]) -> Iterator[tuple[Any, SheetRow]]:
        """Each row, with what it belongs to: rows with roles, or the first row of its table."""
        in_table: dict[int, int] = {}
        for table in tables:
            for row in (table.headings, *table.rows):
                numbers = row.across[1] if row.across else [row.number]
                in_table |= dict.fromkeys(numbers, table.headings.number)
        owner: Any = None
        for row in sheet.rows:
            is_loose = row.is_tabular or (owner == _LOOSE and row.kind == "cells")
            found = self._check.pointed.rows_with(sheet, row) or in_table.get(row.number)
            owner = found or (_LOOSE if is_loose else _TEXT)
            yield owner, row

    def _block(
        self, sheet: Sheet, rows: Sequence[SheetRow], owner: Any, tables: Sequence[SheetTable]
    ) -> dict[str, Any]:
        first, last = rows[0].number, rows[-1].number
        own = [table for table in tables if table.headings.number == owner]
        width = 1 if owner == _TEXT else max(len(row.cells) for row in rows)
        roles = _roles(owner, own, width)
        has_roles = owner != _TEXT and not any(table.headings.across for table in own)
        waits = not owner.is_enough if isinstance(owner, RowsWithRoles) else owner == _LOOSE
        statuses = {
            each.row.status for row in rows for each in self._findings[sheet.name, row.number]
        }
        is_in_doubt = bool(statuses & {"unread", "unchecked"})
        if owner == _TEXT:  # of a page's prose, only what was checked, and a table's title
            rows = [
                row for row in rows if self._findings[sheet.name, row.number] or row is rows[-1]
            ]
        paying = min((n for n, role in roles.items() if role == Role.PAYS.name), default=None)
        return {
            "sheet": sheet.name,
            "first": first,
            "last": last,
            "letters": [*map(letters, range(width))],
            "roles": [roles.get(index, "") for index in range(width)] if has_roles else None,
            "hint": _CHOOSE_ROLES if waits else "",
            "advice": _MORE_ROLES if has_roles and len(roles) < width and is_in_doubt else "",
            "rows": [
                self._row(sheet, row, width, paying) for row in rows if self._fits(sheet, row)
            ],
        }

    def _fits(self, sheet: Sheet, row: SheetRow) -> bool:
        """Past the limit, as many again are shown of the rows that are wrong."""
        is_wrong = any(
            each.row.status == "wrong" for each in self._findings[sheet.name, row.number]
        )
        fits = self._room > (-limits.SHOWN_ROWS if is_wrong else 0)
        self._room -= fits
        return fits

    def _row(self, sheet: Sheet, row: SheetRow, width: int, paying: int | None) -> dict[str, Any]:
        texts = [row.text] if width == 1 else [row[index].text for index in range(width)]
        findings = self._findings[sheet.name, row.number]
        return {
            "number": row.number,
            "cells": [text[:_LONGEST_CELL] for text in texts],
            "findings": [self._finding(each, texts, paying) for each in findings],
        }

    def _finding(self, finding: Finding, texts: list[str], paying: int | None) -> dict[str, Any]:
        assert finding.address
        said, (sheet, row, column) = finding.row, finding.address
        if column is None and said.status == "wrong":
            column = paying  # no figure is at fault, so the price is
        if column is None or column >= len(texts):
            column = texts.index(said.bet) if said.bet in texts else 0
        words, readings = said.message, None
        if said.status == "unread":
            at = Address(sheet, row, column)
            words, readings = question_about(
                finding, at, texts[column], self._check.lookup, self._names
            )
        return {
            "status": said.status,
            "name": said.bet,
            "place": said.place,
            "said": words,
            "column": column,
            "readings": readings or [],
            "bet": self._again(finding.bets[0]) if finding.bets else None,
        }


def _roles(owner: object, tables: Sequence[SheetTable], width: int) -> dict[int, str]:
    """The role that is shown above each column which has one."""
    if isinstance(owner, RowsWithRoles):
        return {index: role.name if role else SKIP for index, role in owner.roles.items()}
    if any(table.of(Role.GRID) for table in tables):  # the column at its side is read too
        return dict.fromkeys(range(width), Role.GRID.name)
    roles = {}
    for table in tables:
        for column in table.columns:
            # A first column with no known heading is read as numbers, though it may hold names.
            has_totals = any(totals_in(row[column.index].text) for row in table.rows)
            is_names = column.role is Role.NUMBER and not has_totals and not role_of(column.heading)
            roles[column.index] = (Role.BET if is_names else column.role).name
    return roles


def report(
    text: str, folder: Path, rules: str, bet: str, pointed: str, table: bytes, called: str
) -> dict[str, Any]:
    steps = Corrections.read(pointed)
    if not all(each.is_enough for each in steps.given_roles.values()):
        raise Refusal(_CHOOSE_ROLES)
    checked = PastedTable(text, folder, rules, bet, steps, table).checked
    found = audit_of(checked, called or "a pasted table")
    too_long = len(found.findings) > limits.SHOWN_ROWS
    form: Form = "html" if too_long or pango.is_missing() else "pdf"
    sheet = AnswerSheet(Path(f"report.{form}"), form, None, None)
    file = OutputFile(sheet.path.name, report_piece.report(found, sheet, USUAL_PLAYERS)[0])
    warnings = facts_of(opened(text, folder)).warnings(has_flags=False) if rules == "mine" else ()
    return {"file": file, "warnings": [*warnings]}
