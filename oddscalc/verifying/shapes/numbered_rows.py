"""Rows that give only numbers are Mains, totals or points, unless a title makes bets of them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from oddscalc.errors import Refusal
from oddscalc.verifying.conventions import POINTS, caster_wins
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import NO_TOPIC, BetInRow, NamedBets, Topic, one_bet
from oddscalc.verifying.readers.headings import OF_THE_DICE, Column, Role
from oddscalc.verifying.readers.spans import in_figures, totals_in
from oddscalc.verifying.shapes.comparisons import (
    Comparison,
    comparison_in_heading,
    comparison_in_titles,
)
from oddscalc.verifying.shapes.named_rows import NamedRow
from oddscalc.verifying.shapes.surroundings import Surroundings
from oddscalc.words import cleaned, listed

_TITLE = 'Put a title above the table, such as "Place bets"'
_WHICH_BET = Refusal(
    "The row gives a number, and nothing says which bet is on it.",
    f"{_TITLE}.",
    option=f"{_TITLE}, or give --bet place.",
)
_COUNT_OF_DICE = r"\b([1-5]) (?:(?:fair|standard|regular|6.sided) )*(?:dice|die)\b"


class _NumberColumn(NamedTuple):
    lookup: BetLookup
    column: Column
    around: Surroundings
    numbers: set[int]
    """The numbers of all its rows."""
    is_priced: bool
    """Whether any row has a price, an edge or a return."""


def with_bets_for_numbers(
    lookup: BetLookup, rows: list[NamedRow], column: Column, around: Surroundings
) -> list[NamedRow]:
    """The same rows, each with its bet, if most are named by numbers alone."""
    totals = [*map(totals_in, {row.name for row in rows})]
    if 2 * sum(map(bool, totals)) < len(totals):
        return rows
    is_priced = any(column.role not in OF_THE_DICE for row in rows for column, _ in row.cells)
    table = _NumberColumn(lookup, column, around, {n for each in totals for n in each}, is_priced)
    found = []
    for row in rows:
        try:
            found.append(_with_bet(row, table) if totals_in(row.name) else row)
        except Refusal as refusal:
            found.append(row._replace(refusal=refusal))
    return found


def _with_bet(row: NamedRow, table: _NumberColumn) -> NamedRow:
    """A row that comes back as it was is read by its name and its topic, like any other."""
    totals, family, every = totals_in(row.name), row.topic.family, table.numbers
    if table.column.role is Role.MAIN:
        return row._replace(
            named=NamedBets(tuple(BetInRow(caster_wins(main), main) for main in totals))
        )
    # A family of bets, and columns that compare for themselves, leave a title nothing to change.
    is_settled = family or any(_event(column, totals, "") for column, _ in row.cells)
    titles = [] if is_settled else [cleaned(table.column.heading), *row.topic.titles]
    if comparison := comparison_in_titles(titles):
        each = [[total] for total in totals] if comparison is Comparison.BEFORE_7 else [totals]
        members = tuple(BetInRow(comparison.phrase(own) + _dice(table), own[0]) for own in each)
        written = listed(comparison.phrase(own) for own in each)
        return row._replace(written=written, named=NamedBets(members), topic=NO_TOPIC)
    if table.is_priced:
        if 1 in every and max(every) <= 3:  # no total is 1, so these are dice that match
            return row._replace(topic=Topic(3, "match"))
        if family or row.topic.dice == 3:
            return row
        if max(every) > 12:
            return row._replace(topic=Topic(3))
        return row._replace(refusal=_WHICH_BET) if {*totals} & {*POINTS} else row
    if family == "match" or ((family or table.column.role is Role.BET) and not {6, 7} <= every):
        return row
    if _are_points(table):
        return row._replace(named=NamedBets(tuple(BetInRow(f"{n} before 7", n) for n in totals)))
    dice = _dice(table)
    cells = [(replace(c, event=_event(c, totals, dice)), cell) for c, cell in row.cells]
    return row._replace(
        named=_on_one_throw(totals, dice, table.lookup), topic=NO_TOPIC, cells=cells
    )


def _event(column: Column, totals: Sequence[int], dice: str) -> str | None:
    """The phrase for these totals, under a heading such as "At least"."""
    found = column.role is not Role.PAYS and comparison_in_heading(cleaned(column.heading))
    return found.phrase(totals) + dice if found else None


def _are_points(table: _NumberColumn) -> bool:
    """A table of just the points, with no 7, is of their race with the 7."""
    if table.numbers <= {*POINTS} and len(table.numbers) > 3:
        return True
    return 7 not in table.numbers and cleaned(table.column.heading).startswith("point")


def _on_one_throw(totals: Sequence[int], dice: str, lookup: BetLookup) -> NamedBets:
    """Twins, such as 2 and 12, share a row for each or for both. Others are taken together."""
    each = tuple(BetInRow(f"{total} next throw{dice}", total) for total in totals)
    if len(each) == 1:
        return NamedBets(each)
    is_range = [*totals] == [*range(totals[0], totals[-1] + 1)] and len(totals) > 2
    any_of = f"from {totals[0]} to {totals[-1]}" if is_range else listed(totals)
    together = f"{any_of} next throw{dice}"
    are_twins = len(each) == 2 and len({lookup.find(member.bet).win for member in each}) == 1
    return NamedBets(each, together=together) if are_twins else one_bet(together)


def _dice(table: _NumberColumn) -> str:
    """The clause for the dice, as the words or the game name them, or the totals need them."""
    if table.lookup.dice:
        return ""
    words = f"{table.around.text} {cleaned(table.column.heading)}"
    if re.search(r"\b(drop\w*|keep\w*|loaded|re-?roll\w*|explod\w+|advantage)\b", words):
        cause = "Its words speak of more than one plain throw. If it is one,"
        raise Refusal(cause, "leave those words out.", option="give --dice 2d6.")
    said = {(int(n or 1), int(sides)) for n, sides in re.findall(r"\b([1-5]?)d(\d\d?)\b", words)}
    said |= {(int(n), 6) for n in re.findall(_COUNT_OF_DICE, in_figures(words))}
    said |= {(3, 6)} if table.around.dice == 3 else set()
    least, most = min(table.numbers), max(table.numbers)
    fitting = [(n, sides) for n, sides in said if n <= least and most <= n * sides]
    if len(fitting) != 1:
        fitting = [(n, 6) for n in range(1, 6) if (least, most) == (n, 6 * n)]
    if not fitting and not said and least >= 2:
        fitting = [(n, 6) for n in (2, 3) if most <= 6 * n]
    if not fitting:
        cause = "It does not say which dice are thrown. Give them, as in"
        raise Refusal(cause, 'a title such as "Totals of 3d6".', option="--dice 3d6.")
    return " with {} d{}".format(*fitting[0])
