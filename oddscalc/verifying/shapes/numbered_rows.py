"""Rows that give only numbers are Mains, totals or points, unless a title makes bets of them."""

from functools import partial
from typing import NamedTuple

from oddscalc import voice
from oddscalc.errors import Refusal
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Member, Named
from oddscalc.verifying.naming.names import Topic
from oddscalc.verifying.naming.titles import POINTS
from oddscalc.verifying.readers.headings import OF_THE_DICE, Column, Role
from oddscalc.verifying.shapes import totals
from oddscalc.verifying.shapes.bounds import bound_of_title
from oddscalc.verifying.shapes.rows import Entry
from oddscalc.verifying.shapes.surroundings import Surroundings
from oddscalc.words import cleaned, listed

_WHICH_BET = (
    "The row gives a number, and nothing says which bet is on it. Put a title above the table, "
    'such as "Place bets"'
) + voice.mend(", or give --bet place.", ".")


class _Table(NamedTuple):
    book: BetLookup
    label: Column
    around: Surroundings
    numbers: list[int]
    """Those of all its rows."""
    is_priced: bool


def with_bets_for_numbers(
    book: BetLookup, entries: list[Entry], label: Column, around: Surroundings
) -> list[Entry]:
    names = {entry.name for entry in entries}
    numbers = {name: each for name in names if (each := totals.totals_in(name))}
    if len(numbers) * 2 < len(names):
        return entries
    is_priced = any(column.role not in OF_THE_DICE for e in entries for column, _ in e.cells)
    table = _Table(book, label, around, [n for each in numbers.values() for n in each], is_priced)
    return [
        _with_bet(entry, numbers[entry.name], table) if entry.name in numbers else entry
        for entry in entries
    ]


def _with_bet(entry: Entry, numbers: list[int], table: _Table) -> Entry:
    """An entry that comes back as it was is read by its name and its topic, like any other."""
    family, every = entry.topic.family, table.numbers
    if table.label.role is Role.MAIN:
        members = (Member(f"caster wins given main {main}", main) for main in numbers)
        return entry._replace(named=Named(tuple(members)))
    try:
        if bounded := _under_a_bound(entry, numbers, table):
            return bounded
    except Refusal as refusal:
        return entry._replace(refusal=str(refusal))
    if table.is_priced:
        if 1 in every and max(every) <= 3:  # no total is 1, so these are dice that match
            return entry._replace(topic=Topic(3, "match"))
        if family or entry.topic.dice == 3:
            return entry
        if max(every) > 12:
            return entry._replace(topic=Topic(3))
        return entry._replace(refusal=_WHICH_BET) if {*numbers} & {*POINTS} else entry
    is_every_total = {6, 7} <= {*every}
    if family == "match" or ((family or table.label.role is Role.BET) and not is_every_total):
        return entry
    if totals.are_points(every, table.label.heading):
        return entry._replace(named=totals.before_the_seven(numbers))
    try:
        dice = _dice(table)
        named = totals.on_one_throw(numbers, dice, table.book)
    except Refusal as refusal:
        return entry._replace(refusal=str(refusal))
    return entry._replace(
        named=named, topic=Topic(), events=partial(totals.event_of, numbers, dice)
    )


def _dice(table: _Table) -> str:
    words = f"{table.around.text} {cleaned(table.label.heading)}"
    return totals.dice_for(table.numbers, words, table.book, of_three=table.around.dice == 3)


def _under_a_bound(entry: Entry, numbers: list[int], table: _Table) -> Entry | None:
    """Columns with bounds of their own, and a family of bets, leave a title nothing to change."""
    if entry.topic.family or any(totals.event_of(numbers, "", c) for c, _ in entry.cells):
        return None
    bound = bound_of_title([cleaned(table.label.heading), *entry.topic.titles])
    if bound is None:
        return None
    dice = _dice(table)
    each = [[number] for number in numbers] if "before" in bound else [numbers]
    members = tuple(Member(totals.bounded(bound, own, dice), own[0]) for own in each)
    written = listed(totals.bounded(bound, own, "") for own in each)
    return entry._replace(written=written, named=Named(members), topic=Topic())
