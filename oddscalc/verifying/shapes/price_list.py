"""A price list: a bet or a total in each row, with what it pays and any figures claimed for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.verifying.conventions import caster_wins
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Topic
from oddscalc.verifying.naming.titles import topics
from oddscalc.verifying.readers.cells import ANY_NUMBER, claims_in, has_no_figure
from oddscalc.verifying.readers.headings import FIGURES, STATED, Column, Role
from oddscalc.verifying.readers.sheet import SheetCell, SheetRow
from oddscalc.verifying.readers.spans import totals_in
from oddscalc.verifying.readers.stated import cell_text, is_blank
from oddscalc.verifying.readers.unchecked import OtherColumns, holds_figures
from oddscalc.verifying.shapes.columns import ODDS_UNCLEAR
from oddscalc.verifying.shapes.context import NO_FIGURE, TOTAL_ROW, SheetContext, SheetTable
from oddscalc.verifying.shapes.named_rows import NamedRow, check_named_rows, with_wins_first
from oddscalc.verifying.shapes.numbered_rows import with_bets_for_numbers
from oddscalc.words import cleaned

_SAMPLE = 50
_WINS_ON = re.compile(r"(?i)wins? (on|if|with)\b|winning (roll|throw|number|total)")


def check_price_list(context: SheetContext, table: SheetTable) -> Iterator[Finding]:
    context.note_other_columns(table.headings, [column.index for column in table.columns])
    for column in table.of(Role.PAYS):
        table = replace(table, rows=_with_prices_gathered(column, table.rows))
    names = _name_columns(table)
    others = OtherColumns(table.headings, table.rows, [column.index for column in names])
    bets, refused = _named_rows(context, table, names, others)
    bets = with_bets_for_numbers(context.lookup, bets, names[0], table.around)
    bets = with_wins_first(context, bets)
    for column in table.of(Role.ODDS, *FIGURES):
        if refusal := _unreadable(context, column, bets):
            bets = [_without(column, bet, refusal) for bet in bets]
            if any(map(_has_figures, bets)):  # the column is unread, and costs the rows nothing
                heading = NamedRow(column.heading, table.headings, column=column.index)
                refused.append(heading._replace(refusal=refusal))
    rows = [*_with_unchecked(bets, others), *refused]
    return check_named_rows(context, sorted(rows, key=lambda row: row.source.number))


def _named_rows(
    context: SheetContext, table: SheetTable, names: Sequence[Column], others: OtherColumns
) -> tuple[list[NamedRow], list[NamedRow]]:
    """The rows that name a bet, and those that should but do not. Any other is passed over."""
    bets, refused, sums = [], [], []
    topic, above = _topic(context, table), ""
    groups = [c.index for c in names if c.role is Role.BET and c.index < names[0].index]
    for row in (each for whole in table.rows for each in _by_line(whole, names[0].index)):
        label = row[names[0].index].text
        total_is_a_bet = topic.dice == 3 and any(row[c.index].text for c in table.of(Role.PAYS))
        if TOTAL_ROW.fullmatch(cleaned(label)) and not total_is_a_bet:
            sums.append(row)
        elif _is_section(context.lookup, table, row, label):
            titles = cleaned(row.text[:200]), *table.around.titles
            topic = _in_group(topic, row.text)._replace(titles=titles)
            context.pass_over(row, NO_FIGURE, others.figures(row))
        else:
            above = label or above  # a bet is often named once, beside the first of its numbers
            if group := row.only(groups).texts:
                topic = _in_group(topic, f"{group[0]} bet")
            try:
                context.check_width(row, table.headings)
                name = _name(context, row, names, above, topic)
                name = _with_its_lines(context.lookup.of_topic(topic), table, row, name, topic)
                bets += (found := _by_price(table, row, name, topic))
                if not found:
                    context.pass_over(row, "has no price", others.figures(row))
            except Refusal as refusal:
                refused.append(NamedRow(label, row, refusal=refusal))
    run = _run_of_totals(table, bets)
    summed = [
        replace(column, adds_up=tuple(bet.source[column.index] for bet in bets))
        for column in table.of(Role.WAYS, Role.WIN)
    ]
    for row in sums:
        cells = [(column, row[column.index]) for column in summed]
        if run and not all(has_no_figure(cell) for _, cell in cells):
            bets.append(NamedRow("Total", row, run, bets[0].topic, cells))
        else:
            context.pass_over(row, "adds up different bets", others.figures(row))
    return bets, refused


def _run_of_totals(table: SheetTable, bets: Sequence[NamedRow]) -> str | None:
    """`2 to 12`, if the rows are such a run with no prices. Only then does their sum mean much."""
    each = [totals_in(bet.name) for bet in bets]
    run = sorted(total for totals in each for total in totals)
    is_a_run = all(each) and len(run) > 2 and run == [*range(run[0], run[-1] + 1)]
    has_bets = table.of(Role.MAIN, Role.PAYS, Role.EDGE, Role.RETURN, Role.PAYBACK)
    return f"{run[0]} to {run[-1]}" if is_a_run and not has_bets else None


def _with_unchecked(bets: Sequence[NamedRow], others: OtherColumns) -> Iterator[NamedRow]:
    for row, group in groupby(bets, key=lambda bet: bet.source):
        of_row = [*group]
        read = {column.index for bet in of_row for column, _ in bet.cells}
        read |= {index for index in others.names if row[index].text in of_row[0].name}
        left = others.figures(row, read)
        yield from (bet._replace(left=left) for bet in of_row)


def _with_prices_gathered(column: Column, rows: Sequence[SheetRow]) -> list[SheetRow]:
    """A row that holds only "2 to 1 on 12" goes on from the one above."""
    gathered: list[SheetRow] = []
    for row in rows:
        price = row[column.index].text
        runs_on = gathered and price == row.text and re.search(r" (on|if) \D*\d", price)
        if runs_on and len(above := gathered[-1][column.index].text) < limits.PHRASE_LENGTH:
            gathered[-1] = gathered[-1].having(column.index, SheetCell(f"{above}; {price}"))
        else:
            gathered.append(row)
    return gathered


def _unreadable(context: SheetContext, column: Column, bets: Sequence[NamedRow]) -> Refusal | None:
    """Why a whole column cannot be read, if none of its first cells can."""
    if column.role is Role.ODDS:
        return ODDS_UNCLEAR
    cells = (cell for bet in bets for each, cell in bet.cells if each.index == column.index)
    refusals = []
    for cell in islice(cells, _SAMPLE):
        try:
            if not has_no_figure(cell) and claims_in(cell, column, context.notation, ANY_NUMBER):
                return None
        except Refusal as refusal:
            refusals.append(refusal)
    return refusals[0] if len(refusals) > 1 else None


def _without(column: Column, bet: NamedRow, refusal: Refusal) -> NamedRow:
    bet = bet._replace(cells=[each for each in bet.cells if each[0].index != column.index])
    return bet if _has_figures(bet) else bet._replace(refusal=bet.refusal or refusal)


def _has_figures(bet: NamedRow) -> bool:
    return not all(has_no_figure(cell) for _, cell in bet.cells)


def _name_columns(table: SheetTable) -> list[Column]:
    """The column that names the bet, and then any that may add its number."""
    if table.of(Role.CHANCE):
        return [*table.of(Role.MAIN), *table.of(Role.CHANCE)]
    columns = [*table.of(Role.BET), *table.of(Role.NUMBER), *table.of(Role.MAIN)]
    if not columns:
        raise Refusal('No column names the bets. Head one "Bet".')
    return sorted(
        columns, key=lambda c: not re.fullmatch(r"(bet|wager)s?( name)?", cleaned(c.heading))
    )


def _topic(context: SheetContext, table: SheetTable) -> Topic:
    heading = " ".join(cleaned(column.heading) for column in table.of(Role.BET, Role.NUMBER))
    topic = table.around.topic
    if topic.dice == 3:
        return topic._replace(family="match" if re.search(r"match|appear", heading) else "")
    said = topics(cleaned(f"{context.options.bet or ''} bet")) or topics(heading)
    return topic._replace(family=said[0]) if said else topic


def _in_group(topic: Topic, words: str) -> Topic:
    """The topic under a section's heading, or beside a cell that names a family of bets."""
    found = topics(cleaned(words[:200]))
    return topic._replace(family=found[0] if found and topic.dice == 2 else "")


def _by_line(row: SheetRow, names: int) -> list[SheetRow]:
    """A row with a line for each bet, and as many in another cell, is several rows."""
    count = len(row[names].lines)
    if count < 2 or sum(len(cell.lines) == count for cell in row.cells) < 2:
        return [row]
    lines = (map(SheetCell, c.lines) if len(c.lines) == count else [c] * count for c in row.cells)
    return [replace(row, cells=cells) for cells in zip(*lines, strict=True)]


def _is_section(lookup: BetLookup, table: SheetTable, row: SheetRow, label: str) -> bool:
    """Whether a row has nothing to check, and is no bet whose price was left out."""
    stated = (row[column.index] for column in table.of(*STATED))
    if row.fault or holds_figures(row) or not all(is_blank(c) or c.text == label for c in stated):
        return False
    return not lookup.may_be_a_bet(label) or lookup.is_family(label)


def _name(
    context: SheetContext, row: SheetRow, columns: Sequence[Column], above: str, topic: Topic
) -> str:
    first, *others = (row[column.index] for column in columns)
    with context.in_cell(row, columns[0].index):
        cell_text(first)
        numbers = [cell.text for cell in others if totals_in(cell.text) and cell != first]
        if not first.text and not (numbers and above):
            raise Refusal("The row has figures but names no bet.")
    if columns[0].role is Role.MAIN and numbers:
        return caster_wins(first.text, numbers[0])
    name, lookup = "; ".join(first.lines), context.lookup.of_topic(topic)
    name = name if name and lookup.is_bet(name, topic) else first.text or above
    if not lookup.is_bet(name, topic):  # it may be a group, with the bet in another column
        bets = (cell.text for cell in others if cell.text and lookup.is_bet(cell.text, topic))
        return name if lookup.is_phrase(name) else next(bets, name)
    longer = f"{name} {numbers[0]}" if numbers else name
    needs_number = lookup.is_bet(longer, topic) and (
        lookup.named(name, topic).whole_family or lookup.named(longer, topic).lines
    )
    return longer if needs_number else name


def _with_its_lines(
    lookup: BetLookup, table: SheetTable, row: SheetRow, name: str, topic: Topic
) -> str:
    """Where a bet such as the Field has a row for each pay, a "Wins on" column says for what."""
    for index, heading in enumerate(table.headings.cells):
        if _WINS_ON.match(heading.text) and totals_in(row[index].text):
            longer = f"{name} {row[index].text}"
            if lookup.is_bet(longer, topic) and lookup.named(longer, topic).lines:
                return longer
    return name


def _by_price(table: SheetTable, row: SheetRow, name: str, topic: Topic) -> list[NamedRow]:
    """The row whole, or a part for each column of prices with the figures that follow it."""
    cells = [(column, row[column.index]) for column in table.of(Role.PAYS, *FIGURES)]
    of_bets = [column for column, _ in cells if column.names_bet]
    if not of_bets and len(table.of(Role.PAYS)) < 2:
        return [NamedRow(name, row, name, topic, cells)]
    starts = {column.index: column for column in of_bets or table.of(Role.PAYS)}
    # What stands before all the prices is checked once.
    before = [(c, cell) for c, cell in cells if c.index < min(starts) and c.role is not Role.EDGE]
    is_multiple = re.fullmatch(r"[\d -]+x|single|double", cleaned(name))
    parts: list[NamedRow] = []
    for start, stop in pairwise([*starts, len(row.cells)]):
        if not is_blank(row[start]):
            heading = starts[start].heading
            own = [each for each in cells if start <= each[0].index < stop] + before * (not parts)
            bet = f"{heading} {name}{' odds' * bool(is_multiple)}" if of_bets else name
            parts.append(NamedRow(f"{name} ({heading})", row, bet, topic, own, column=start))
    return parts
