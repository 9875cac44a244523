"""From the name and the cells of one row to what it states, and judging all the rows together."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from oddscalc import progress
from oddscalc.betting.automata.watchers import Side
from oddscalc.errors import Refusal
from oddscalc.houses.pays import Pay
from oddscalc.houses.solved import Solved
from oddscalc.verifying.cases import judged
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.naming.named import Named
from oddscalc.verifying.naming.names import Topic
from oddscalc.verifying.pricing import lines_of, winning_totals
from oddscalc.verifying.readers.headings import OF_THE_DICE, Column, Role
from oddscalc.verifying.readers.leftovers import Leftover, in_a_name, unread_in
from oddscalc.verifying.readers.sheet import Cell, SheetRow
from oddscalc.verifying.readers.spans import PRICE, price_spans
from oddscalc.verifying.readers.stated import basis_named
from oddscalc.verifying.shapes.cells import ANY_KEY, claims_in, is_whole_table, is_words, prices_in
from oddscalc.verifying.shapes.context import SheetContext
from oddscalc.verifying.shapes.totals import totals_in
from oddscalc.verifying.statement import Claimed, Priced, Statement
from oddscalc.verifying.variants import COMMISSION
from oddscalc.words import cleaned

_OF_ONE_THROW = re.compile(r"\b(roll(ing|ed)?|throw(ing|n)?)\b")


class Entry(NamedTuple):
    """A row as it stands, or one column of a row that has a column for each casino."""

    written: str
    line: SheetRow
    name: str
    topic: Topic
    cells: Sequence[tuple[Column, Cell]]
    named: Named | None = None
    """Where the table's shape settles the bets, and no name need be read."""
    column: int | None = None
    note: str = ""
    refusal: str | None = None
    """Why its bet cannot be told."""
    events: Callable[[Column], str | None] = lambda _: None
    left: Sequence[Leftover] = ()
    """The figures of its line that are in no entry's cells."""


class _Read(NamedTuple):
    statement: Statement
    left: list[Leftover]


def findings(reader: SheetContext, entries: Sequence[Entry]) -> Iterator[Finding]:
    """One bad row never stops the others. A bet with a row for each line is priced by them all."""
    statements: list[_Read | Refusal] = []
    lines: dict[object, dict[int | None, set[Pay]]] = {}
    for entry in entries:
        try:
            statement, left = _statement(reader, entry)
            for key, pay in _shared_prices(statement).items():
                lines.setdefault(_sharing(entry, statement), {}).setdefault(key, set()).add(pay)
            statements.append(_Read(statement, left))
        except Refusal as refusal:
            statements.append(refusal)
    by_total = _pays_of_bare_totals(reader, entries)
    for done, (entry, read) in enumerate(zip(entries, statements, strict=True)):
        progress.report(f"Checking row {done + 1:,} of {len(entries):,}")
        if isinstance(read, Refusal):
            yield reader.unread(entry.written, entry.line, read, entry.column, entry.left)
            continue
        statement, left = read
        if _bare_totals(entry):
            statement = replace(statement, as_one_table=by_total.get(entry.column))
        shared = lines.get(_sharing(entry, statement), {}) if _is_one_line(statement) else {}
        agreed = {key: next(iter(pays)) for key, pays in shared.items() if len(pays) == 1}
        judge = partial(judged, statement, reader.told.expect or "house-edge", agreed)
        yield reader.row(entry.written, entry.line, judge, entry.column, left)


def _pays_of_bare_totals(
    reader: SheetContext, entries: Sequence[Entry]
) -> dict[int | None, dict[int | None, Pay]]:
    """For each column of prices."""
    found: dict[int | None, dict[int | None, Pay]] = {}
    for entry in entries:
        for column, cell in entry.cells:
            if column.role is Role.PAYS and (totals := _bare_totals(entry)):
                with suppress(Refusal):  # the row's own judging reports it
                    bare = column.bare or reader.told.bare
                    pay = prices_in(cell, reader.notation, bare, ANY_KEY)[0].pay
                    found.setdefault(entry.column, {}).update(dict.fromkeys(totals, pay))
    return found


def _bare_totals(entry: Entry) -> list[int] | None:
    """None where a word, in the row or above it, makes a bet of them."""
    has_words = re.search(r"[a-z]", re.sub(r"\b(or|and|to)\b", "", cleaned(entry.name)))
    return None if has_words or entry.named or entry.topic.family else totals_in(entry.name)


def _sharing(entry: Entry, statement: Statement) -> object:
    return statement.usual.bet.phrase, entry.column


def _is_one_line(statement: Statement) -> bool:
    """Or the plain price of a bet with lines, as "Field 1:1" is."""
    plain = len(statement.prices) == 1 and not statement.prices[0].keys
    return statement.is_on_some_lines or plain


def _shared_prices(statement: Statement) -> dict[int | None, Pay]:
    return (
        statement.line_prices if statement.is_on_some_lines and len(statement.prices) == 1 else {}
    )


def _statement(reader: SheetContext, entry: Entry) -> _Read:
    line, book = entry.line, reader.book.of_topic(entry.topic)
    reader.check_is_whole(line)
    if entry.refusal:
        raise Refusal(entry.refusal)
    named = entry.named or book.named(entry.name, entry.topic)
    book = book.at(named.house)
    usual, *_ = [book.find(member.bet) for member in named.members]
    numbers = {member.number for member in named.members if member.number}
    known = ANY_KEY if lines_of(usual) else numbers or {*winning_totals(usual)}
    prices: list[Priced] = []
    claims: list[Claimed] = []
    table, left, basis = None, [*entry.left], _basis(entry, named)
    for column, cell in entry.cells:
        if is_words(cell):
            continue
        column = replace(column, bare=column.bare or reader.told.bare, basis=basis or column.basis)
        with reader.cell(line, column.index if column.heading else None):
            if column.role is not Role.PAYS:
                found = claims_in(cell, column, reader.notation, known)
                found = _with_events(found, column, entry, named, usual)
                claims += found
                added = "" if "%" in cell.text else "%"  # by the heading
                texts = [each.claim[1].text.removesuffix(added) for each in found]
            elif is_whole_table(cell) and not usual.has_one_price and not _pays_by_totals(usual):
                table, texts = reader.notation.pays(cell, column.bare), [cell.text]
            else:
                priced = prices_in(cell, reader.notation, column.bare, known)
                prices += priced
                texts = [each.text for each in priced]
        figures = unread_in(cell.text, texts) if texts else [cell.text]
        left += [Leftover(figure, column.index, column.heading) for figure in figures]
    if not lines_of(usual) and len(named.members) == 1:  # "7 to 1 on 2, 3 or 12"
        prices = [each for each in prices if each.pay is not Side.PUSH]  # "evens (12 pushes)"
        prices = [each._replace(keys=()) if {*each.keys} == known else each for each in prices]
    in_name = _prices_in_name(reader, named, usual, known, prices)
    left += map(Leftover, in_a_name(entry.name, (each.text for each in in_name)))
    prices = [*in_name, *prices]
    if not (prices or table or claims):
        raise Refusal('The row gives no price or figure to check. Write one, such as "7 to 6".')
    cells = (
        f"{column.heading} {cell.text[:300]}"
        for column, cell in entry.cells
        if column.role is Role.PAYS
    )
    note = "; ".join(map(cleaned, (named.note, entry.note, *cells)))
    place = reader.sheet.place(line, entry.column)
    statement = Statement(entry.written, place, named, book, tuple(prices), table, tuple(claims))
    statement = replace(statement, note=note, unread_price=_unread_price(entry))
    return _Read(statement, [each for each in left if not _is_its_commission(each, entry, usual)])


def _prices_in_name(
    reader: SheetContext,
    named: Named,
    usual: Solved,
    known: Collection[int],
    in_cells: Sequence[Priced],
) -> list[Priced]:
    if not _gives_prices(named.note, usual) or (in_cells and not lines_of(usual)):
        return []
    prices = prices_in(Cell(named.note), reader.notation, None, known)
    return [each for each in prices if each.keys or not in_cells]


def _basis(entry: Entry, named: Named) -> str | None:
    """That which the row names, beside its bet or in a cell of its own."""
    texts = (cell.text.lower() for cell in entry.line.cells)
    own = [text for text in texts if re.fullmatch(r"per( \w+){1,2}", text)]
    return basis_named(" ".join([named.note, *own]))


def _is_its_commission(left: Leftover, entry: Entry, usual: Solved) -> bool:
    """Whether it is the very rate at which the row is judged, and is stated as that."""
    commission = usual.bet.parts[0].commission
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?%", left.figure)
    if not (commission and found and Fraction(found[1]) == 100 * commission.rate):
        return False
    text = entry.line[left.column or 0].text if left.heading else entry.line.text
    in_price = any(c.role is Role.PAYS and c.index == left.column for c, _ in entry.cells)
    return in_price or bool(re.search(COMMISSION, cleaned(f"{left.heading} {text}")))


def _unread_price(entry: Entry) -> str:
    read = {column.index for column, _ in entry.cells}
    others = (cell.text for index, cell in enumerate(entry.line.cells) if index not in read)
    return next((text for text in others if re.fullmatch(rf"{PRICE}|[\d.]+ ?[x×]", text[:40])), "")


def _pays_by_totals(solved: Solved) -> bool:
    return bool(lines_of(solved)) and solved.solution.throws == 1 and solved.dice.count == 2


def _gives_prices(note: str, usual: Solved) -> bool:
    """Only of a bet such as the Field is "triple" a price."""
    in_words = _pays_by_totals(usual) and re.search(r"\d ?x|double|triple", note)
    return bool(price_spans(note) and (in_words or re.search(PRICE, note)))


def _with_events(
    claims: list[Claimed], column: Column, entry: Entry, named: Named, usual: Solved
) -> list[Claimed]:
    """Ways, and a probability "of rolling", are those of the bet's number on one throw."""
    if event := entry.events(column):
        return [claim._replace(of=event) for claim in claims]
    heading = cleaned(column.heading)
    of_rolling = _OF_ONE_THROW.search(heading) and "7" not in heading
    of_number = column.role is Role.WAYS or (column.role in OF_THE_DICE and of_rolling)
    if usual.solution.throws == 1 or not of_number:
        return claims
    numbers = [m.number for m in named.members if m.number and not m.bet.startswith("hard")]
    if len(named.members) == 1:
        numbers = numbers or winning_totals(usual)[:1]
    return [claim._replace(of=f"{number} next throw") for claim in claims for number in numbers]
