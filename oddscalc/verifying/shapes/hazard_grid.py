"""A grid of Mains by Chances, with the odds against the caster in each cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.errors import Refusal
from oddscalc.games.hazard import CHANCE, MAIN, mains
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.load import load
from oddscalc.verifying.conventions import MAINS_GRID_HOUSE, caster_wins
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.judging.claims import holds
from oddscalc.verifying.judging.judge import BetCheck, judge
from oddscalc.verifying.judging.pricing import one_gain
from oddscalc.verifying.readers.cells import FigureClaim
from oddscalc.verifying.readers.headings import Column, Role, bare_meaning
from oddscalc.verifying.readers.sheet import SheetCell, SheetRow
from oddscalc.verifying.readers.stated import is_blank
from oddscalc.verifying.readers.unchecked import OtherColumns, holds_figures
from oddscalc.verifying.shapes.context import NO_FIGURE, SheetContext, SheetTable
from oddscalc.words import cleaned


def _total(cell: SheetCell) -> int | None:
    found = re.fullmatch(r"(?:main|chance)? ?(\d\d?)(?:[.,]0+)?", cleaned(cell.text[:30]))
    return int(found[1]) if found and int(found[1]) in TOTALS else None


def _totals(row: SheetRow) -> dict[int, int]:
    return {index: total for index, cell in enumerate(row.cells) if (total := _total(cell))}


def grid_opening(rows: Sequence[SheetRow], *, is_first: bool) -> tuple[SheetTable, int] | None:
    """The grid that begins at the first of these rows, and how many rows of headings it has."""
    top, under, *_ = rows
    is_named = "\\" in top.text or {"main", "chance"} <= {*top.text.lower().split()}
    if (is_first or is_named) and (grid := _grid(top, under)):
        return grid, 1
    corner = [word for text in top.texts if (word := cleaned(text[:20])) in ("main", "chance")]
    if len({*corner}) < 2:
        return None
    # A corner that spans both rows leaves no cell in the second, once it is pasted.
    rest = under.cells if _total(under[0]) else under.cells[1:]
    headings = replace(under, cells=(SheetCell(" \\ ".join(dict.fromkeys(corner))), *rest))
    return (grid, 2) if (grid := _grid(headings, under)) else None


def _grid(headings: SheetRow, first: SheetRow) -> SheetTable | None:
    totals = _totals(headings)
    if not 3 <= len(totals) == len({*totals.values()}) or 2 * len(totals) <= len(headings.texts):
        return None
    has_more = any(re.search(r"\d", cell.text) for cell in headings.cells[max(totals) + 1 :])
    looks_so = _totals(first) and min(totals.values()) >= 4 and not has_more
    if not looks_so and not re.search("main|chance", headings.text.lower()):
        return None
    return SheetTable(headings, [Column(i, headings[i].text, Role.GRID) for i in totals], [])


def check_grid(context: SheetContext, table: SheetTable) -> Iterator[Finding]:
    lookup, headings, across = context.lookup, table.headings, _totals(table.headings)
    game = (lookup.house or load(MAINS_GRID_HOUSE)).game
    if not mains(game):
        raise Refusal("A grid of Mains and Chances belongs to Hazard. Choose a Hazard house.")
    unheaded = (index for index in range(len(headings.cells)) if index not in across)
    side = max(unheaded, key=lambda i: sum(bool(_total(row[i])) for row in table.rows), default=0)
    mains_down = _mains_run_down(table, side, set(mains(game)))
    title = " ".join([*(row.text for row in table.above), headings[side].text])
    context.note_other_columns(headings, [side, *across])
    others = OtherColumns(headings, table.rows, [side])

    def judge_cell(row: SheetRow, column: int, bet: str) -> Finding:
        with context.in_cell(row, column):
            if len(row.cells) > len(headings.cells) and row.cells[-1].text:
                raise Refusal("The row has more cells than there are headings.")
            check = _check(context, row[column], bet, title)
            return judge([check], context.options.expect or "true-odds", lookup)

    for row in table.rows:
        label = _total(row[side])
        context.count_unchecked(row, others.figures(row, across if label else ()))
        if label is None and holds_figures(row):
            wanted = "Main" if mains_down else "Chance"
            cause = f"{context.place(row, side)} does not give a {wanted}."
            yield context.unread(row[side].text, row, Refusal(cause))
        elif label is None:
            context.pass_over(row, NO_FIGURE)
        for column, total in across.items() if label else ():
            main, chance = (label, total) if mains_down else (total, label)
            bet = caster_wins(main, chance)
            if not is_blank(row[column]):
                yield context.finding(bet, row, partial(judge_cell, row, column, bet), column)
            elif any(at.numbers == ((MAIN, main), (CHANCE, chance)) for at in game.table):
                where = context.place(row, column)
                context.notes.append(f"{where}, for Main {main}, Chance {chance}, is empty.")


def _check(context: SheetContext, cell: SheetCell, bet: str, title: str) -> BetCheck:
    """A cell is a probability, a price, or true odds rounded, as 1.67 is of 5 to 3."""
    notation, bare, find = context.notation, bare_meaning(title), context.lookup.find
    if "%" in cell.text or "probabilit" in title.lower():
        stated = notation.share(cell, "%" if "%" in title else "")
        return BetCheck(find(bet, TRUE_ODDS), [FigureClaim(Role.WIN, stated)])
    priced = find(bet, notation.pays(cell, bare))
    is_paid = context.options.odds is Role.PAYS or re.search(r"\b(pay|paid|price)", title.lower())
    if is_paid or not re.search(r"\d[.,]\d\d", cell.text):
        return BetCheck(priced)
    claim, fair = FigureClaim(Role.TRUE_ODDS, notation.odds(cell, bare)), find(bet, TRUE_ODDS)
    if one_gain(priced) == one_gain(fair) or not holds(claim, fair):
        return BetCheck(priced)
    remark = f"{cell.text} is taken as those odds rounded, and not as a price to pay."
    return BetCheck(fair, [claim], remark)


def _mains_run_down(table: SheetTable, side: int, mains: set[int]) -> bool:
    down = [row[side] for row in table.rows if _total(row[side])]
    across = [table.headings[column.index] for column in table.columns]
    for cells in (down, across):
        if found := re.search("main|chance", " ".join(cell.text for cell in cells).lower()):
            return (found[0] == "main") == (cells is down)
    may_run_down, may_run_across = ({*map(_total, cells)} <= mains for cells in (down, across))
    if may_run_down != may_run_across:
        return may_run_down
    # In a corner such as "Main \ Chance", the first word heads the rows.
    if found := re.search("main|chance", table.headings[side].text.lower()):
        return found[0] == "main"
    raise Refusal('It is unclear which way the Mains run. Write "Main \\ Chance" in the corner.')
