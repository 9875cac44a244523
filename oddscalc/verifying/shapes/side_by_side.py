"""Parting tables that stand side by side under one row of headings."""

from itertools import pairwise

from oddscalc import limits
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Topic
from oddscalc.verifying.readers.headings import NAMES, STATED, Role, is_set_aside
from oddscalc.verifying.readers.spans import totals_in
from oddscalc.verifying.shapes.context import SheetTable
from oddscalc.words import cleaned

_SAMPLE = 30


def side_by_side(
    table: SheetTable, lookup: BetLookup, topic: Topic, *, is_told: bool
) -> list[SheetTable]:
    names = [column.index for column in table.of(*NAMES)] or [0]
    starts = names[1:] if is_told else _later_names(table, names[0], lookup, topic)
    if not starts:
        return [table]
    if starts[-1] > table.of(*STATED)[-1].index:  # each table ends with its names
        starts = [index + 1 for index in (names[0], *starts[:-1])]
    spans = [range(*ends) for ends in pairwise([0, *starts, limits.SHEET_COLUMNS])]
    return [_part(table, span, spans[0]) for span in spans]


def _later_names(table: SheetTable, first: int, lookup: BetLookup, topic: Topic) -> list[int]:
    """The columns that name bets anew, after a figure. A heading alone may be that of a remark."""
    stated = {column.index: column.role for column in table.of(*STATED)}
    rows, found = table.rows[:_SAMPLE], [first]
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
    )
