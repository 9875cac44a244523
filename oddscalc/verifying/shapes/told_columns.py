"""Tables whose columns the user has named, since their headings are missing or not known."""

import re
from collections.abc import Sequence
from dataclasses import replace

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.headings import STATED, Role, column_of, read_headings
from oddscalc.verifying.readers.sheet import EMPTY, SheetRow, letters
from oddscalc.verifying.readers.spans import totals_in
from oddscalc.verifying.readers.unchecked import figures_in
from oddscalc.verifying.shapes.context import SheetTable
from oddscalc.verifying.shapes.options import Roles
from oddscalc.words import cleaned, counted, listed, quoted

ROLES = {
    "bet": Role.BET,
    "pays": Role.PAYS,
    "true odds": Role.TRUE_ODDS,
    "probability": Role.WIN,
    "ways": Role.WAYS,
    "edge": Role.EDGE,
    "return": Role.RETURN,
    "skip": None,
}
_OPENS_AS_A_FIGURE = re.compile(r"[^\w(]{0,2}\(?[\d.]|even")
_A_UNIT = re.compile(r"1 ?(in|:) ?[nx]?")


def read_roles(given: str | Sequence[str] | None) -> Roles:
    if given is None:
        return {}
    text = given if isinstance(given, str) else ",".join(map(str, given))
    words = [cleaned(re.sub(r"[-_]", " ", word)) for word in re.split(r"[,;]", text)]
    for word in words:
        if word not in ROLES:
            raise Refusal(f"--columns has no role {quoted(word)}. Each column is {listed(ROLES)}.")
    shape = "".join("b" if word == "bet" else "f" for word in words if word != "skip")
    if not re.fullmatch(r"f*(bf+)+|(f+b)+", shape):
        raise Refusal(
            '--columns needs a "bet" and a figure for each table, as in "bet,pays" or '
            '"bet,pays,bet,pays". Where two columns name the bet, "skip" one.'
        )
    return {index: ROLES[word] for index, word in enumerate(words)}


def opening(
    whole: SheetRow, lookup: BetLookup, current: SheetTable | None, roles: Roles
) -> tuple[SheetTable, int] | None:
    """The table that begins at this row, and whether the row is taken as its headings."""
    row = unskipped(whole, roles)
    if not whole.is_tabular or not (row.texts or row.fault):
        return None
    taken = int(_is_headings(row, lookup, roles) and _may_follow(row, current))
    if not taken:
        if current:
            return None
        row = SheetRow(row.number, (EMPTY,) * max(max(roles) + 1, len(row.cells)))
    columns = [column_of(index, row[index].text, role) for index, role in roles.items() if role]
    return SheetTable(row, columns, [], given_roles=roles), taken


def unskipped(row: SheetRow, roles: Roles) -> SheetRow:
    return row.only({*range(limits.SHEET_COLUMNS)} - {i for i, r in roles.items() if not r})


def _is_headings(row: SheetRow, lookup: BetLookup, roles: Roles) -> bool:
    for index, role in roles.items():
        text = row[index].text.lower()
        if role is Role.BET:
            if lookup.is_bet(text) and not lookup.is_family(text):
                return False
        elif figures_in(text) or (_OPENS_AS_A_FIGURE.match(text) and not _A_UNIT.fullmatch(text)):
            return False
    return True


def _may_follow(row: SheetRow, table: SheetTable | None) -> bool:
    """Within a table, a line without figures is more often a row such as "Lucky, varies"."""
    if not table or not table.rows or table.ends_in_a_title:
        return True
    return row.text == table.headings.text or len(read_headings(row)) > 1


def with_numbers(table: SheetTable) -> SheetTable:
    """The "bet" of a table of totals, or of a return table, is a column of numbers."""
    columns = []
    for column in table.columns:
        names = [text for row in table.rows if (text := row[column.index].text)]
        numbers = sum(name[0].isdecimal() and bool(totals_in(name)) for name in names)
        is_numbers = column.role is Role.BET and 2 * numbers >= len(names)
        columns.append(replace(column, role=Role.NUMBER) if is_numbers else column)
    return replace(table, columns=columns)


def count_figures(table: SheetTable) -> int:
    """How many of the cells that should hold a figure do."""
    cells = (row[column.index] for column in table.of(*STATED) for row in table.rows)
    return sum(bool(_OPENS_AS_A_FIGURE.match(cell.text.lower())) for cell in cells)


def check_has_columns(table: SheetTable) -> None:
    width = max((len(row.cells) for row in (table.headings, *table.rows) if row.texts), default=0)
    if (last := table.columns[-1].index) >= width:
        raise Refusal(
            f"--columns gives a role to column {letters(last)}, and the table has only "
            f"{counted(width, 'column')}. Give one role for each."
        )
