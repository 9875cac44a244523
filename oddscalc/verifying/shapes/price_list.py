"""A price list: a bet or a total in each row, with what it pays and any figures claimed for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.verifying.findings import Finding, unread
from oddscalc.verifying.naming.names import Topic
from oddscalc.verifying.naming.titles import topics, topics_of_name
from oddscalc.verifying.readers.headings import FIGURES, STATED, Column, Headings, Role
from oddscalc.verifying.readers.leftovers import TableLeftovers
from oddscalc.verifying.readers.sheet import Cell, SheetRow
from oddscalc.verifying.readers.stated import checked, is_blank
from oddscalc.verifying.shapes import totals
from oddscalc.verifying.shapes.cells import ANY_KEY, claims_in, is_words
from oddscalc.verifying.shapes.columns import ODDS_UNCLEAR
from oddscalc.verifying.shapes.context import TOTAL, SheetContext, holds_figures
from oddscalc.verifying.shapes.numbered_rows import with_bets_for_numbers
from oddscalc.verifying.shapes.rows import Entry, findings
from oddscalc.verifying.shapes.stake_first import entries_win_first
from oddscalc.verifying.shapes.surroundings import Surroundings
from oddscalc.words import cleaned

_SAMPLE = 50
_WINS_ON = re.compile(r"(?i)wins? (on|if|with)\b|winning (roll|throw|number|total)")


def price_list(
    reader: SheetContext, headings: Headings, lines: Sequence[SheetRow], around: Surroundings
) -> Iterator[Finding]:
    reader.pass_over_columns(headings.ignored)
    for column in headings.of(Role.PAYS):
        lines = _with_prices_gathered(column, lines)
    entries, refused, sums = [], [], []
    named_by, topic, above = _name_columns(headings, lines), _topic(reader, headings, around), ""
    groups = [c for c in named_by[1:] if c.role is Role.BET and c.index < named_by[0].index]
    leftovers = TableLeftovers.of(headings.line, lines, [column.index for column in named_by])
    for line in (each for whole in lines for each in _by_line(whole, named_by[0].index)):
        texts = [line[column.index].text for column in named_by]
        stated = [line[c.index] for c in headings.of(*STATED)]
        is_a_bet = topic.dice == 3 and any(line[c.index].text for c in headings.of(Role.PAYS))
        if TOTAL.fullmatch(cleaned(texts[0])) and not is_a_bet:
            sums.append(line)
        elif _is_section(reader, line, texts[0], stated):
            topic = _in_group(topic, line.text)
            topic = topic._replace(titles=(cleaned(line.text[:200]), *around.titles))
            reader.pass_over(line, "has no price or figure to check", leftovers.in_row(line))
        else:
            above = texts[0] or above  # a bet is often named once, beside the first of its numbers
            if group := next((line[c.index].text for c in groups if line[c.index].text), ""):
                topic = _in_group(topic, f"{group} bet")
            try:
                reader.check_width(line, headings)
                name = _name(reader, line, named_by, above, topic)
                name = _with_its_lines(reader, headings, line, name, topic)
                entries += (found := _entries(headings, line, name, topic))
                if not found:
                    reader.pass_over(line, "has no price", leftovers.in_row(line))
            except Refusal as refusal:
                refused.append((line.number, reader.unread(texts[0], line, refusal)))
    entries += [*_sums(reader, headings, sums, entries, leftovers)]
    entries = with_bets_for_numbers(reader.book, entries, named_by[0], around)
    entries = entries_win_first(reader, entries)
    for column, cause in _unreadable_columns(reader, headings, entries):
        entries = [_without(column, entry, cause) for entry in entries]
        if any(map(_has_figures, entries)):  # the column is unread, and costs the rows nothing
            place = reader.sheet.place(headings.line, column.index)
            refused.append((headings.line.number, unread(column.heading, place, cause)))
    entries = [*_with_leftovers(entries, leftovers)]
    numbers = (entry.line.number for entry in entries)
    numbered = zip(numbers, findings(reader, entries), strict=True)
    return (finding for _, finding in sorted([*numbered, *refused], key=lambda pair: pair[0]))


def _sums(
    reader: SheetContext,
    headings: Headings,
    lines: Sequence[SheetRow],
    entries: Sequence[Entry],
    leftovers: TableLeftovers,
) -> Iterator[Entry]:
    """Under a run of totals, a row of sums is that of the whole run."""
    each = [totals.totals_in(entry.name) or [] for entry in entries]
    run = sorted(total for numbers in each for total in numbers)
    is_a_run = all(each) and len(run) > 2 and run == [*range(run[0], run[-1] + 1)]
    is_of_the_dice = not headings.of(Role.MAIN, Role.PAYS, Role.EDGE, Role.RETURN, Role.PAYBACK)
    for line in lines:
        cells = [(column, line[column.index]) for column in headings.of(Role.WAYS, Role.WIN)]
        if is_a_run and is_of_the_dice and not all(is_words(cell) for _, cell in cells):
            yield Entry("Total", line, f"{run[0]} to {run[-1]}", entries[0].topic, cells)
        else:
            reader.pass_over(line, "adds up different bets", leftovers.in_row(line))


def _with_leftovers(entries: Sequence[Entry], leftovers: TableLeftovers) -> Iterator[Entry]:
    for line, group in groupby(entries, key=lambda entry: entry.line):
        of_line = [*group]
        read = {column.index for entry in of_line for column, _ in entry.cells}
        read |= {index for index in leftovers.names if line[index].text in of_line[0].name}
        left = leftovers.in_row(line, read)
        yield from (entry._replace(left=left) for entry in of_line)


def _with_prices_gathered(column: Column, lines: Sequence[SheetRow]) -> list[SheetRow]:
    """A row that holds only "2 to 1 on 12" goes on from the one above."""
    gathered: list[SheetRow] = []
    for line in lines:
        price = line[column.index].text
        runs_on = gathered and price == line.text and re.search(r" (on|if) \D*\d", price)
        if runs_on and len(above := gathered[-1][column.index].text) < limits.PHRASE_LENGTH:
            gathered[-1] = gathered[-1].having(column.index, Cell(f"{above}; {price}"))
        else:
            gathered.append(line)
    return gathered


def _unreadable_columns(
    reader: SheetContext, headings: Headings, entries: Sequence[Entry]
) -> Iterator[tuple[Column, str]]:
    for column in headings.of(Role.ODDS):
        yield column, ODDS_UNCLEAR
    for column in headings.of(*FIGURES):
        cells = (cell for entry in entries for c, cell in entry.cells if c is column)
        causes = [_fault(reader, column, c) for c in islice(cells, _SAMPLE) if not is_words(c)]
        if len(causes) > 1 and all(causes):
            yield column, causes[0]


def _fault(reader: SheetContext, column: Column, cell: Cell) -> str:
    try:
        claims_in(
            cell, replace(column, bare=column.bare or reader.told.bare), reader.notation, ANY_KEY
        )
    except Refusal as refusal:
        return str(refusal)
    return ""


def _without(column: Column, entry: Entry, cause: str) -> Entry:
    entry = entry._replace(cells=[each for each in entry.cells if each[0] is not column])
    return entry if _has_figures(entry) else entry._replace(refusal=entry.refusal or cause)


def _has_figures(entry: Entry) -> bool:
    return not all(is_words(cell) for _, cell in entry.cells)


def _name_columns(headings: Headings, lines: Sequence[SheetRow]) -> list[Column]:
    """The one that names the bet, and then any that may add its number."""
    if headings.of(Role.CHANCE):
        return [*headings.of(Role.MAIN), *headings.of(Role.CHANCE)]
    columns = [*headings.of(Role.BET), *headings.of(Role.NUMBER), *headings.of(Role.MAIN)]
    if not columns:
        raise Refusal('No column names the bets. Head one "Bet".')
    plainest = [c for c in columns if re.fullmatch(r"(bet|wager)s?( name)?", cleaned(c.heading))]
    return list(dict.fromkeys([*plainest, *columns]))


def _in_group(topic: Topic, words: str) -> Topic:
    """Under a section's heading, or beside a cell that names a family of bets."""
    words = cleaned(words[:200])
    found = topics(words) or topics(words.removesuffix(" bet"))
    return topic._replace(family=found[0] if found and topic.dice == 2 else "")


def _topic(reader: SheetContext, headings: Headings, around: Surroundings) -> Topic:
    heading = " ".join(cleaned(column.heading) for column in headings.of(Role.BET, Role.NUMBER))
    if around.dice == 3:
        return around.topic._replace(family="match" if re.search(r"match|appear", heading) else "")
    said = topics_of_name(cleaned(reader.told.bet or "")) or topics(heading)
    return around.topic._replace(family=said[0]) if said else around.topic


def _by_line(line: SheetRow, names: int) -> Iterator[SheetRow]:
    """A row with a line for each bet, and as many in another cell, is several rows."""
    count = len(line[names].lines)
    if count < 2 or sum(len(cell.lines) == count for cell in line.cells) < 2:
        yield line
        return
    for n in range(count):
        yield replace(
            line, cells=tuple(Cell(c.lines[n]) if len(c.lines) == count else c for c in line.cells)
        )


def _is_section(reader: SheetContext, line: SheetRow, name: str, stated: Sequence[Cell]) -> bool:
    """A line with nothing to check, unless it looks like a bet whose price was left out."""
    states_nothing = all(is_blank(cell) or cell.text == name for cell in stated)
    if line.fault or holds_figures(line) or not states_nothing:
        return False
    if line.kind != "cells" or not reader.book.may_be_a_bet(name):
        return True
    return reader.book.is_family(name)


def _name(
    reader: SheetContext, line: SheetRow, columns: Sequence[Column], above: str, topic: Topic
) -> str:
    first, *others = (line[column.index] for column in columns)
    with reader.cell(line, columns[0].index):
        checked(first)
        numbers = [cell.text for cell in others if totals.totals_in(cell.text) and cell != first]
        if not first.text and not (numbers and above):
            raise Refusal("The row has figures but names no bet.")
    if columns[0].role is Role.MAIN and numbers:
        return f"caster wins given main {first.text} chance {numbers[0]}"
    name, book = "; ".join(first.lines) or first.text or above, reader.book.of_topic(topic)
    if first.lines and not book.is_bet(name, topic):
        name = first.text
    if not book.is_bet(name, topic):  # it may be a group, with the bet in another column
        bets = (cell.text for cell in others if cell.text and book.is_bet(cell.text, topic))
        return name if book.is_phrase(name) else next(bets, name)
    longer = f"{name} {numbers[0]}" if numbers else name
    needs_number = book.is_bet(longer, topic) and (
        book.named(name, topic).whole_family or book.named(longer, topic).lines
    )
    return longer if needs_number else name


def _with_its_lines(
    reader: SheetContext, headings: Headings, line: SheetRow, name: str, topic: Topic
) -> str:
    """Where a bet such as the Field has a row for each pay, a "Wins on" column says for what."""
    book = reader.book.of_topic(topic)
    for index, heading in enumerate(headings.line.cells):
        if _WINS_ON.match(heading.text) and totals.totals_in(line[index].text):
            longer = f"{name} {line[index].text}"
            if book.is_bet(longer, topic) and book.named(longer, topic).lines:
                return longer
    return name


def _entries(headings: Headings, line: SheetRow, name: str, topic: Topic) -> list[Entry]:
    """One for the row, or one for each column of prices, with the figures that follow it."""
    columns = headings.of(Role.PAYS, *FIGURES)
    apart = [c for c in columns if c.names_bet] or headings.of(Role.PAYS)
    if len(apart) < 2 and not any(column.names_bet for column in apart):
        return [
            Entry(name, line, name, topic, [(column, line[column.index]) for column in columns])
        ]
    entries: list[Entry] = []
    for column, following in zip(apart, [*apart[1:], None], strict=True):
        if is_blank(line[column.index]):
            continue
        last = following.index if following else len(line.cells)
        own = [c for c in columns if column.index <= c.index < last]
        if not entries:  # what stands before all the prices is checked once
            own += [c for c in columns if c.index < apart[0].index and c.role is not Role.EDGE]
        is_multiple = re.fullmatch(r"[\d -]+x|single|double", cleaned(name))
        bet = f"{column.heading} {name}{' odds' * bool(is_multiple)}" if column.names_bet else name
        cells = [(c, line[c.index]) for c in own]
        written = f"{name} ({column.heading})"
        entries.append(Entry(written, line, bet, topic, cells, column=column.index))
    return entries
