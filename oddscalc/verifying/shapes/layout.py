"""Finding where each table of a sheet begins, and setting it upright under one row of headings."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from oddscalc import limits
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Topic
from oddscalc.verifying.readers.headings import (
    NAMES,
    STATED,
    Role,
    is_set_aside,
    read_headings,
    role_of,
)
from oddscalc.verifying.readers.sheet import Sheet, SheetCell, SheetRow
from oddscalc.verifying.readers.spans import PERCENT, PRICE, totals_in
from oddscalc.verifying.readers.unchecked import holds_figures
from oddscalc.verifying.shapes import told_columns
from oddscalc.verifying.shapes.context import SheetTable
from oddscalc.verifying.shapes.hazard_grid import grid_opening
from oddscalc.verifying.shapes.options import TableOptions
from oddscalc.words import cleaned

Opening = tuple[SheetTable, int] | None
"""A table that begins, and how many rows it has taken so far."""
_LOOK_AHEAD = 30


def tables_in(
    sheet: Sheet, lookup: BetLookup, options: TableOptions
) -> tuple[list[SheetTable], list[SheetRow]]:
    """Each table, and the lines of text after the last."""
    rows, place = sheet.rows, 0
    tables: list[SheetTable] = []
    above: list[SheetRow] = []
    while place < len(rows):
        row, roles = rows[place], options.roles(sheet, rows[place])
        last = tables[-1] if tables and tables[-1].given_roles == roles else None
        current = None if above else last
        if roles:
            opening = told_columns.opening(row, lookup, current, roles)
        else:
            opening = _opening(rows[place : place + _LOOK_AHEAD], lookup, current)
        if not (opening or current or roles) and last and _is_as_wide(row, last):
            opening = replace(last, rows=[]), 0  # the same table goes on under a new title
        if opening:
            title = _take_title(tables) if tables and not above else above
            tables.append(replace(opening[0], above=title))
            above = []
        elif not current or row.kind != "cells":
            above.append(row)
        elif not roles:
            current.rows.append(row)
        elif (kept := told_columns.unskipped(row, roles)).texts or kept.fault:
            current.rows.append(kept)
        place += opening[1] if opening else 1
    tables = [told_columns.with_numbers(each) if each.given_roles else each for each in tables]
    return tables, above


def _is_as_wide(row: SheetRow, table: SheetTable) -> bool:
    return row.kind == "cells" and len(row.cells) == len(table.headings.cells)


def _take_title(tables: list[SheetTable]) -> list[SheetRow]:
    """Take from the last table what proves to be the title of the next."""
    last = tables[-1]
    title = [last.rows.pop()] if last.ends_in_a_title else []
    if last.rows or last.of(Role.GRID):
        return title
    tables.pop()  # titles side by side, such as "Place bets" and "Buy bets", pass for headings
    return [*last.above, last.headings, *title]


def _opening(rows: Sequence[SheetRow], lookup: BetLookup, current: SheetTable | None) -> Opening:
    """The table that begins at the first of these rows. Within `current`, it takes more to."""
    row, *below = rows
    if row.kind != "cells" or len(row.texts) < 2:
        return None
    is_within = current and not current.ends_in_a_title
    # Within a table, the figures of a row such as `Win, 7, 1/6, 7/6` can pass for totals.
    may_be_turned = not is_within or not row[0].text or role_of(row[0].text) in NAMES
    if may_be_turned and (turned := _on_its_side(rows, lookup)):
        return turned, len(turned.headings.cells)
    if below and (grid := grid_opening(rows, is_first=not current)):
        return grid
    if current and holds_figures(row) and "(" not in row.text:
        return None
    if sum(bool(re.fullmatch(r"-?[\d.]+", text)) for text in row.texts) > 1:
        return None
    if is_within and (lookup.is_bet(row[0].text) or totals_in(row[0].text)):
        return None
    row, taken = (_joined(row, below[0]), 2) if below and _continues(row, below[0]) else (row, 1)
    table = SheetTable(row, read_headings(row), [])
    if table.of(*STATED) and len({column.role for column in table.columns}) > 1:
        return table, taken
    has_one_known = table.of(*NAMES) or (table.of(*STATED) and not is_within)
    figures_follow = any(map(holds_figures, rows[taken : taken + 2]))
    has_a_price = re.search(f"{PERCENT}|{PRICE}", re.sub(r"\(.*?\)", "", row.text))
    return (table, taken) if has_one_known and figures_follow and not has_a_price else None


def _continues(top: SheetRow, under: SheetRow) -> bool:
    """Whether `under` is a second row of headings."""
    if under.kind != "cells" or len(under.texts) < 2 or holds_figures(top):
        return False
    if re.search(rf"{PERCENT}|\d\.\d", under.text):
        return False
    if any(re.fullmatch(rf"{PRICE}|\d+", text) for text in under.texts):
        return False
    return under[0].text in ("", top[0].text) or bool(not top[0].text and role_of(under[0].text))


def _joined(top: SheetRow, under: SheetRow) -> SheetRow:
    cells, over = [], ""
    for index in range(max(len(top.cells), len(under.cells))):
        below = under[index].text
        over = top[index].text or (over if below else "")
        cells.append(SheetCell(" ".join(dict.fromkeys(filter(None, (over, below))))))
    return replace(under, cells=tuple(cells))


def _on_its_side(following: Sequence[SheetRow], lookup: BetLookup) -> SheetTable | None:
    """A table whose headings run down its first column."""
    top = following[0]
    if len(top.cells) < 4 or re.search("main|chance", top[0].text.lower()):
        return None
    if not all(totals_in(c.text) or lookup.is_bet(c.text) for c in top.cells[1:4]):
        return None
    rows = [top]
    for row in following[1:]:
        if row.kind != "cells" or len(row.cells) < len(top.cells) - 1 or totals_in(row[0].text):
            break
        rows.append(row)
    roles = [role_of(row[0].text) for row in rows[1:]]
    if not {*roles} & {*STATED}:
        return None
    if not roles[0] and sum(map(bool, roles)) < 2 and lookup.is_bet(rows[1][0].text):
        return None
    numbers = tuple(row.number for row in rows)
    headings, *columns = (
        SheetRow(top.number, tuple(row[index] for row in rows), across=(index, numbers))
        for index in range(len(top.cells))
    )
    return SheetTable(headings, read_headings(headings), columns)


def side_by_side(table: SheetTable, lookup: BetLookup, topic: Topic) -> list[SheetTable]:
    """The tables that stand side by side under one row of headings."""
    names = [column.index for column in table.of(*NAMES)] or [0]
    if table.given_roles:  # names that stand together, as a bet and its number do, are of one table
        stated = [column.index for column in table.of(*STATED)]
        starts = [b for a, b in pairwise(names) if any(a < index < b for index in stated)]
    else:
        starts = _later_names(table, names[0], lookup, topic)
    if not starts:
        return [table]
    if starts[-1] > table.of(*STATED)[-1].index:  # each table ends with its names
        starts = [index + 1 for index in (names[0], *starts[:-1])]
    spans = [range(*ends) for ends in pairwise([0, *starts, limits.SHEET_COLUMNS])]
    return [_part(table, span, spans[0]) for span in spans]


def _later_names(table: SheetTable, first: int, lookup: BetLookup, topic: Topic) -> list[int]:
    """The columns that name bets anew, after a figure. A heading alone may be that of a remark."""
    stated = {column.index: column.role for column in table.of(*STATED)}
    rows, found = table.rows[:_LOOK_AHEAD], [first]
    for index, cell in enumerate(table.headings.cells):
        if index in stated or not any(found[-1] < each < index for each in stated):
            continue
        is_last = index > max(stated)
        if cell.text and cleaned(cell.text) == cleaned(table.headings[first].text):
            found += [] if is_last and first < min(stated) else [index]
            continue
        texts = [text for row in rows if (text := row[index].text) not in ("", row[first].text)]
        if is_last or is_set_aside(cell.text):
            continue
        before = {role for each, role in stated.items() if each < index}
        repeats = any(role in before for each, role in stated.items() if each > index)
        totals = sum(bool(totals_in(text)) for text in {*texts})  # a kind of bet comes again
        bets = sum(lookup.is_bet(text, topic) for text in {*texts})
        has_a_gap = not any(row[index - 1].text for row in (table.headings, *rows))
        is_headed = any(c.index == index for c in table.of(*NAMES if has_a_gap else [Role.BET]))
        if 2 * max(bets, totals) > len(texts) and (is_headed or repeats or 2 * totals < bets):
            found.append(index)
    return found[1:]


def _part(table: SheetTable, span: range, leftmost: range) -> SheetTable:
    """A title is that of the table below it, or of all if it alone stands at the left."""
    above = (
        row if not row.is_tabular and row.only(leftmost).texts else row.only(span)
        for row in table.above
    )
    return SheetTable(
        table.headings.only(span),
        [column for column in table.columns if column.index in span],
        [row for whole in table.rows if (row := whole.only(span)).texts or row.fault],
        [row for row in above if row.texts],
        given_roles=table.given_roles,
    )
