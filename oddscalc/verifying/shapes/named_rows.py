"""The form that price lists and sentences are both put into, and reading what its cells state."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from oddscalc import progress
from oddscalc.betting.automata.watchers import Side
from oddscalc.errors import Refusal
from oddscalc.houses.pays import Pay, read_percentage
from oddscalc.houses.solved import Solved
from oddscalc.verifying.conventions import NEEDS_A_PAIR
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.judging.checks import judge_row
from oddscalc.verifying.judging.pricing import lines_of, winning_totals
from oddscalc.verifying.judging.stated_row import StatedRow
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import NO_TOPIC, NamedBets, Topic
from oddscalc.verifying.readers.cells import (
    ANY_NUMBER,
    COMMISSION,
    FigureClaim,
    StatedPrice,
    claims_in,
    has_no_figure,
    prices_in,
    win_first,
)
from oddscalc.verifying.readers.headings import OF_THE_DICE, Column, Role, basis_named
from oddscalc.verifying.readers.sheet import SheetCell, SheetRow
from oddscalc.verifying.readers.spans import PRICE, PRICE_IN_WORDS, price_spans, totals_in
from oddscalc.verifying.readers.unchecked import Unchecked, figures_besides, figures_in_name
from oddscalc.verifying.shapes.context import SheetContext
from oddscalc.words import cleaned, listed


class NamedRow(NamedTuple):
    """A name with its cells: a row, a sentence, or one casino's part of a row."""

    written: str
    """The name as a finding gives it."""
    source: SheetRow
    name: str = ""
    topic: Topic = NO_TOPIC
    cells: Sequence[tuple[Column, SheetCell]] = ()
    named: NamedBets | None = None
    """The bets, where the table's shape settles them and the name need not be read."""
    column: int | None = None
    """Where its part begins, if the row has several."""
    note: str = ""
    refusal: Refusal | None = None
    """Why it cannot be judged, where that is already known."""
    left: Sequence[Unchecked] = ()
    """The figures of its row that are in no cell that is read."""

    @property
    def pays(self) -> list[tuple[Column, SheetCell]]:
        return [(column, cell) for column, cell in self.cells if column.role is Role.PAYS]

    def bets(self, lookup: BetLookup) -> tuple[NamedBets, BetLookup]:
        """The bets that it names, and where to look them up."""
        lookup = lookup.of_topic(self.topic)
        named = self.named or lookup.named(self.name, self.topic)
        return named, lookup.at(named.house)


def with_wins_first(context: SheetContext, rows: Sequence[NamedRow]) -> list[NamedRow]:
    """The rows, with the prices turned round in any column that puts the stake first."""
    turned = {}
    for column in dict.fromkeys(column for row in rows for column, _ in row.pays):
        priced = [(row, cell) for row in rows for each, cell in row.pays if each == column]
        odds_on = (_is_odds_on(context.lookup, row) for row, _ in priced)
        turned[column] = iter(win_first(column, [c for _, c in priced], odds_on, context.notes))
    return [
        row._replace(cells=[(c, next(turned[c]) if c in turned else x) for c, x in row.cells])
        for row in rows
    ]


def _is_odds_on(lookup: BetLookup, row: NamedRow) -> bool:
    try:
        named, lookup = row.bets(lookup)
        return all(bet.win > bet.lose for bet in [lookup.find(m.bet) for m in named.members])
    except Refusal:
        return True  # a bet that is not known is no reason to turn the prices of those that are


def check_named_rows(context: SheetContext, rows: Sequence[NamedRow]) -> Iterator[Finding]:
    """A finding for each. A bet that has a row for each of its lines is priced by them all."""
    read = [_read_or_refused(context, row) for row in rows]
    line_pays: dict[object, dict[int | None, set[Pay]]] = defaultdict(partial(defaultdict, set))
    total_pays: dict[int | None, dict[int | None, Pay]] = defaultdict(dict)
    for row, (stated, _) in zip(rows, read, strict=True):
        if isinstance(stated, StatedRow) and stated.is_on_some_lines and len(stated.prices) == 1:
            for number, pay in stated.line_prices.items():
                line_pays[stated.usual.bet.phrase, row.column][number].add(pay)
        for column, cell in row.pays if _bare_totals(row) else ():
            with suppress(Refusal):  # the row's own judging reports it
                pay = prices_in(cell, context.notation, column.bare, ANY_NUMBER)[0].pay
                total_pays[row.column].update(dict.fromkeys(_bare_totals(row), pay))
    for done, (row, (stated, left)) in enumerate(zip(rows, read, strict=True), 1):
        progress.report(f"Checking row {done:,} of {len(rows):,}")
        if isinstance(stated, Refusal):
            yield context.unread(row.written, row.source, stated, row.column, left)
            continue
        if _bare_totals(row):
            stated = replace(stated, as_one_table=total_pays[row.column])
        # The plain price of a bet with lines, as in "Field 1:1", is that of one line too.
        if stated.is_on_some_lines or len(stated.prices) == len(stated.plain_prices) == 1:
            shared = line_pays[stated.usual.bet.phrase, row.column]
            agreed = {n: next(iter(pays)) for n, pays in shared.items() if len(pays) == 1}
            stated = replace(stated, other_lines=agreed)
        judge = partial(judge_row, stated, context.options.expect or "house-edge")
        yield context.finding(row.written, row.source, judge, row.column, left)


def _bare_totals(row: NamedRow) -> Sequence[int]:
    """Empty where a word, in the row or above it, makes a bet of the totals."""
    has_words = re.search(r"[a-z]", re.sub(r"\b(or|and|to)\b", "", cleaned(row.name)))
    return () if has_words or row.named or row.topic.family else totals_in(row.name)


def _read_or_refused(
    context: SheetContext, row: NamedRow
) -> tuple[StatedRow | Refusal, Sequence[Unchecked]]:
    try:
        context.check_is_whole(row.source)
        return (row.refusal, row.left) if row.refusal else _read(context, row)
    except Refusal as refusal:
        return refusal, row.left


def _read(context: SheetContext, row: NamedRow) -> tuple[StatedRow, list[Unchecked]]:
    """What the row states, and its figures that are no part of that."""
    (named, lookup), notation = row.bets(context.lookup), context.notation
    if not row.named and len(named.members) == 1 and not lookup.is_phrase(named.members[0].bet):
        named = lookup.in_everyday_words(row.name) or named
    usual, *_ = [lookup.find(member.bet) for member in named.members]
    numbers = {member.number for member in named.members if member.number}
    known = ANY_NUMBER if lines_of(usual) else numbers or {*winning_totals(usual)}
    prices: list[StatedPrice] = []
    claims: list[FigureClaim] = []
    table, left, basis = None, [*row.left], _basis(row, named)
    for column, cell in row.cells:
        if has_no_figure(cell):
            continue
        with context.in_cell(row.source, column.index if column.heading else None):
            if column.role is not Role.PAYS:
                based = replace(column, basis=basis or column.basis)
                found = claims_in(cell, based, notation, known)
                found = _of_its_number(found, column, named, usual)
                claims += (claim._replace(column=column.index) for claim in found)
                added = "" if "%" in cell.text else "%"  # by the heading
                texts = [claim.stated.text.removesuffix(added) for claim in found]
            elif _is_whole_table(cell, usual):
                table, texts = notation.pays(cell, column.bare), [cell.text]
            else:
                prices += (priced := prices_in(cell, notation, column.bare, known))
                texts = [price.text for price in priced]
        figures = figures_besides(cell.text, texts) if texts else [cell.text]
        left += [Unchecked(figure, column.index, column.heading) for figure in figures]
    if not lines_of(usual) and len(named.members) == 1:  # "7 to 1 on 2, 3 or 12"
        prices = [
            each._replace(numbers=()) if {*each.numbers} == known else each
            for each in _without_pushes(prices, usual)
        ]
    in_name = _prices_in_name(context, named.note, usual, known, has_others=bool(prices))
    left += map(Unchecked, figures_in_name(row.name, (price.text for price in in_name)))
    if not (prices or in_name or table or claims):
        raise Refusal('The row gives no price or figure to check. Write one, such as "7 to 6".')
    cells = (f"{column.heading} {cell.text[:300]}" for column, cell in row.pays)
    note = "; ".join(map(cleaned, (named.note, row.note, *cells)))
    prices = [*in_name, *prices]
    stated = StatedRow(row.written, named, lookup, prices, table, claims, note, _unread_price(row))
    return stated, [each for each in left if not _is_its_commission(each, row, usual)]


def _without_pushes(prices: Sequence[StatedPrice], usual: Solved) -> list[StatedPrice]:
    """In "evens (12 pushes)" the push is no price, but the bet must have one."""
    pushing = [n for each in prices if each.pay is Side.PUSH for n in each.numbers]
    if pushing and not usual.push:
        raise Refusal(
            f"The row has a push on {listed(pushing)}, and this bet never pushes. "
            "Correct the row, or add the bet to your own house."
        )
    return [each for each in prices if each.pay is not Side.PUSH]


def _pays_by_totals(solved: Solved) -> bool:
    return bool(lines_of(solved)) and solved.throws == 1 and solved.dice.count == 2


def _is_whole_table(cell: SheetCell, usual: Solved) -> bool:
    """Whether the cell is like `4=24 to 1; 5=249 to 1`, for a bet that pays by a count."""
    has_lines = re.search(r"=|\S pays ", cell.text)
    return bool(has_lines) and not usual.has_one_price and not _pays_by_totals(usual)


def _prices_in_name(
    context: SheetContext, note: str, usual: Solved, known: Collection[int], *, has_others: bool
) -> list[StatedPrice]:
    # Only of a bet such as the Field is "triple" a price.
    has_price = re.search(f"{PRICE}|{PRICE_IN_WORDS}" if _pays_by_totals(usual) else PRICE, note)
    if not (has_price and price_spans(note)) or (has_others and not lines_of(usual)):
        return []
    prices = prices_in(SheetCell(note), context.notation, None, known)
    return [price for price in prices if price.numbers or not has_others]


def _basis(row: NamedRow, named: NamedBets) -> str | None:
    """The basis of an edge that the row names, beside its bet or in a cell of its own."""
    own = [text for text in row.source.texts if re.fullmatch(r"(?i)per( \w+){1,2}", text)]
    return basis_named(" ".join([named.note, *own]).lower())


def _is_its_commission(left: Unchecked, row: NamedRow, usual: Solved) -> bool:
    """Whether a figure is the very rate at which the row is judged, and is stated as that."""
    commission = usual.bet.parts[0].commission
    if not commission or read_percentage(left.figure) != commission.rate:
        return False
    text = row.source[left.column or 0].text if left.heading else row.source.text
    in_price = any(column.index == left.column for column, _ in row.pays)
    return in_price or bool(re.search(COMMISSION, cleaned(f"{left.heading} {text}")))


def _unread_price(row: NamedRow) -> str:
    read = {column.index for column, _ in row.cells}
    others = (cell.text for index, cell in enumerate(row.source.cells) if index not in read)
    return next((text for text in others if re.fullmatch(rf"{PRICE}|[\d.]+ ?[x×]", text[:40])), "")


def _of_its_number(
    claims: list[FigureClaim], column: Column, named: NamedBets, usual: Solved
) -> list[FigureClaim]:
    """Ways, and a probability "of rolling", are those of the bet's number on one throw."""
    heading = cleaned(column.heading)
    of_rolling = re.search(r"\b(roll(ing|ed)?|throw(ing|n)?)\b", heading) and "7" not in heading
    of_number = column.role is Role.WAYS or (column.role in OF_THE_DICE and of_rolling)
    if usual.throws == 1 or not of_number:
        return claims
    numbers = [m.number for m in named.members if m.number and not m.bet.startswith(NEEDS_A_PAIR)]
    if len(named.members) == 1:
        numbers = numbers or winning_totals(usual)[:1]
    return [claim._replace(event=f"{number} next throw") for claim in claims for number in numbers]
