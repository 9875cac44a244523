"""Settling what each column holds, where its heading alone does not."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from oddscalc.errors import Refusal
from oddscalc.verifying.naming.named import Topic
from oddscalc.verifying.readers.headings import (
    NAMES,
    Column,
    Role,
    bare_meaning,
    basis_named,
    is_set_aside,
    odds_beside,
    role_of,
)
from oddscalc.verifying.readers.sheet import SheetRow
from oddscalc.verifying.readers.spans import PERCENT, PRICE, SHARE, SHORT_PRICE
from oddscalc.verifying.readers.stated import is_blank
from oddscalc.verifying.shapes.comparisons import is_known_probability
from oddscalc.verifying.shapes.context import SheetContext, SheetTable, sums_up
from oddscalc.verifying.shapes.surroundings import Surroundings
from oddscalc.words import cleaned, quoted

ODDS_UNCLEAR = Refusal(
    'The heading "Odds" could mean what is paid or the true odds.',
    "Choose which, above its column.",
    option='Change it to "Pays" or "True odds", or give --odds pays or --odds true.',
)
_SAMPLE = 200
_NO_SHARE = rf"^(?![~≈]? ?({SHARE}|0$))"
_NO_COUNT = r"^(?!\d+($| ?(ways?|[(:=/])| (in|out)))"
_AT_MOST_1 = (Role.WIN, Role.PUSH, Role.LOSE, Role.EDGE, Role.PAYBACK)


def settled_columns(context: SheetContext, table: SheetTable) -> list[Column]:
    """The columns to read, from the left. Any that is still `Role.ODDS` is ambiguous."""
    columns = [*table.columns]
    if table.given_roles:
        columns = [replace(c, names_bet=_names_a_bet(context, table, c)) for c in columns]
    else:
        roles = ((column, _role_by_cells(column, table.rows)) for column in columns)
        columns = [replace(column, role=role) for column, role in roles if role]
        known = replace(table, columns=tuple(columns))
        columns += _under_other_headings(context, known)
    names = [column.index for column in columns if column.role in NAMES]
    rows = [row for row in table.rows if not any(sums_up(row[i].text[:30]) for i in names)]
    odds = context.options.odds or _odds_role({column.role for column in columns}, table.around)
    has_bets = any(column.names_bet for column in columns)
    settled = []
    for column in sorted(columns, key=lambda column: column.index):
        if column.role is Role.ODDS and has_bets:  # beside "Lay odds", "Odds" is a bet too
            column = replace(column, role=Role.PAYS, names_bet=True)
        elif column.role is Role.ODDS and odds:
            column = replace(column, role=odds)
        elif column.role in _AT_MOST_1 and not column.scale:
            column = replace(column, scale="%" if _is_in_percent(context, column, rows) else "")
        basis = basis_named(cleaned(column.heading)) or table.around.basis
        settled.append(replace(column, basis=basis))
    return settled


def _names_a_bet(context: SheetContext, table: SheetTable, column: Column) -> bool:
    """Whether the heading is a bet, such as "Place", to which each row gives its number."""
    if table.of(Role.BET) or column.role not in (Role.PAYS, Role.EDGE) or role_of(column.heading):
        return False
    return context.lookup.of_topic(table.around.topic).is_bet(
        column.heading, Topic(table.around.dice)
    )


def _odds_role(roles: set[Role], around: Surroundings) -> Role | None:
    """What a column that is headed only "Odds" holds, beside columns with these roles."""
    if roles & {Role.PAYS, Role.TRUE_ODDS}:
        return odds_beside(roles)
    is_of_the_dice = roles & {Role.WAYS, Role.WIN} and not roles & {Role.BET, Role.EDGE}
    return Role.TRUE_ODDS if is_of_the_dice else around.odds_role


def _share_with(pattern: str, rows: Sequence[SheetRow], index: int) -> float:
    """How much of a column has such a figure, of the cells that can be read at all."""
    cells = (row[index] for row in rows[:_SAMPLE])
    texts = [cleaned(cell.text[:200]) for cell in cells if not is_blank(cell) and not cell.fault]
    return sum(bool(re.search(pattern, text)) for text in texts) / max(len(texts), 1)


def _role_by_cells(column: Column, rows: Sequence[SheetRow]) -> Role | None:
    """The column's role, once what stands in it is seen. None if it is not to be read."""
    heading, role = cleaned(column.heading), column.role

    def share(pattern: str) -> float:
        return _share_with(pattern, rows, column.index)

    if role is Role.ODDS and share(r"^[\d ,/x-]+x$") > 0.5:
        return Role.NUMBER
    if role is Role.ODDS and share(rf"{PERCENT}|\d in \d") > 0.5:
        return Role.WIN
    if re.fullmatch(r"wins?|lose|push", heading) and share(_NO_SHARE) > 0.5:
        # Words that say how a bet is won, or else what it wins.
        return Role.PAYS if heading.startswith("win") and share(rf"^({PRICE})$") > 0.5 else None
    if role is Role.WIN:
        return role if is_known_probability(heading) else None
    if role is Role.WAYS and share(_NO_COUNT) > 0.1:
        return None  # it lists them
    return role if share(r"^(wins? |pays )?[$€£]") < 0.5 else None


def _under_other_headings(context: SheetContext, table: SheetTable) -> Iterator[Column]:
    """A heading may be a bet, or a casino. The first column names the rows, whatever heads it."""
    lookup, has_names = context.lookup.of_topic(table.around.topic), bool(table.of(*NAMES))
    taken = {column.index for column in table.columns}
    for index, cell in enumerate(table.headings.cells):
        if index in taken:
            continue
        has_prices = _share_with(rf"^({PRICE}|{SHORT_PRICE}$)", table.rows, index) > 0.5
        if not has_names and any(row[index].text for row in table.rows[:_SAMPLE]):
            has_names = True
            yield Column(index, cell.text, Role.NUMBER)
        elif not cell.text or is_set_aside(cell.text.lower().replace("amount", "")):
            continue
        elif not table.of(Role.BET) and lookup.is_bet(cell.text, Topic(table.around.dice)):
            if has_prices or _share_with(PERCENT, table.rows, index) > 0.5:
                role = Role.PAYS if has_prices else Role.EDGE
                yield Column(index, cell.text, role, names_bet=True)
        elif has_prices and table.of(Role.BET) and not table.of(Role.PAYS, Role.ODDS):
            context.notes.append(f"Prices under {quoted(cell.text)} are taken to be what is paid.")
            yield Column(index, cell.text, Role.PAYS, bare_meaning(cell.text))


def _is_in_percent(context: SheetContext, column: Column, rows: Sequence[SheetRow]) -> bool:
    """No probability or edge is above 1, so a column of plain numbers with one that is, is in %."""
    values = []
    for row in rows:
        with suppress(Refusal):  # the row's own judging reports it
            stated = context.notation.share(row[column.index])
            if not stated.unmarked:
                return False
            values.append(stated.value)
    return 1 < max(values, default=0) <= 100
