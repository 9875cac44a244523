"""The rows of a return table: the ways of ending that each stands for, and its pay."""

import re
from dataclasses import dataclass

from oddscalc.betting.automata.layers import core
from oddscalc.betting.automata.watchers import Best, Side, Tally
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.betting.language.prices import Price
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.games.throw_marks import Showing
from oddscalc.houses.pays import Pay
from oddscalc.houses.solved import Solved
from oddscalc.houses.tiers import event
from oddscalc.verifying.readers.headings import Column, Headings
from oddscalc.verifying.readers.sheet import Cell, SheetRow
from oddscalc.verifying.readers.stated import checked, is_blank
from oddscalc.verifying.shapes.context import SheetContext
from oddscalc.verifying.shapes.totals import totals_in
from oddscalc.words import quoted

SIDES = {
    Side.WIN: r"win(s|ner)?",
    Side.PUSH: r"push(es)?|tie",
    Side.LOSE: r"los(e|es|er|s)|(all |any )?others?|(anything |everything )?else|no win",
}
_OPEN = 10**9
Covers = range | frozenset[int] | Side | str
"""Counts; the totals of one throw, or the dice that match in it; a side; or the name of a line."""


@dataclass(frozen=True)
class OutcomeRow:
    """A row of outcomes, as far as it can be read without solving the bet."""

    covers: Covers
    pay: Pay | None


def read_outcome(
    reader: SheetContext,
    headings: Headings,
    line: SheetRow,
    label: int,
    pays: Column | None,
    usual: Solved | None,
) -> OutcomeRow | Refusal:
    try:
        reader.check_width(line, headings)
        with reader.cell(line, label):
            covers = _covers(checked(line[label]), usual)
        if pays is None or is_blank(line[pays.index]):
            return OutcomeRow(covers, None)
        with reader.cell(line, pays.index):
            return OutcomeRow(covers, _pay(reader, line[pays.index], pays))
    except Refusal as refusal:
        return refusal


def _covers(text: str, usual: Solved | None) -> Covers:
    for side, words in SIDES.items():
        if re.fullmatch(words, text):
            return side
    if usual is None or usual.solution.throws == 1:
        on_dice = usual is not None and _counts_dice(usual)
        keys = totals_in(
            re.sub(r"\b(no|none)\b", "0", re.sub(r" ?\b(match\w*|dice|die)\b", "", text))
            if on_dice
            else text
        )
        if keys:
            return frozenset(keys)
    if usual is None:
        raise Refusal(f'Cannot read {quoted(text)} as totals. Write "7", "2 or 12" or "3 to 6".')
    watcher = core(usual.bet.parts[0].watcher)
    if isinstance(watcher, Best):
        listing = re.sub(r"(?<=\d)(?:, ?|/| and )(?=\d)", " or ", text)
        return canonical(event(listing, Vocabulary(usual.house.game, usual.dice)))
    counts = [number(found) for found in re.findall(rf"\b{NUMBER}\b", text)]
    if not isinstance(watcher, Tally):
        return text
    if len(counts) == 2 and re.search(r"-|\bto\b", text) and counts[0] <= counts[1]:
        return range(counts[0], counts[1] + 1)
    if len(counts) > 1 and counts == list(range(counts[0], counts[0] + len(counts))):
        return range(counts[0], counts[-1] + 1)
    if len(counts) != 1:
        raise Refusal(
            f'Cannot read {quoted(text)} as a count. Write "4", "0 to 3" or "10 or more".'
        )
    (count,) = counts
    for words, span in (
        (r"(less|fewer) than|under|<(?!=)", range(count)),
        (r"more than|over|>(?!=)", range(count + 1, _OPEN)),
        (r"less|fewer|at most|up to|<=|≤", range(count + 1)),
        (r"more|at least|\+|>=|≥", range(count, _OPEN)),
    ):
        if re.search(words, text):
            return span
    return range(count, count + 1)


def _counts_dice(solved: Solved) -> bool:
    return any(isinstance(mark, Showing) for mark in solved.bet.watched_game.watcher.marks)


def _pay(reader: SheetContext, cell: Cell, column: Column) -> Pay:
    word = checked(cell)
    for side in (Side.PUSH, Side.LOSE):
        if re.fullmatch(SIDES[side], word):
            return side
    plain = reader.notation.number(cell)
    net = plain if plain is None or column.bare in (None, "to 1") else plain - 1
    if plain == -1 or (column.bare and net in (-1, 0)):
        return Side.PUSH if net == 0 else Side.LOSE
    price = reader.notation.pays(cell, column.bare)
    if not isinstance(price, Price):
        raise Refusal("A row of a return table has one price.")
    return price
