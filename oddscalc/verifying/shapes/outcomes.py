"""The rows of a return table: the ways of ending that each stands for, and their pays."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.watchers import BestLine, Side, Tally
from oddscalc.betting.bet import Settlement
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.betting.language.prices import BareMeaning, Price
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.figures import exact, short_ratio
from oddscalc.games.throw_marks import Showing, fits
from oddscalc.houses.pays import Pay
from oddscalc.houses.solved import Solved
from oddscalc.houses.tiers import event
from oddscalc.markov.chain import Number
from oddscalc.text.lines import outcome_name
from oddscalc.verifying.judging import pricing
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.sheet import SheetCell
from oddscalc.verifying.readers.spans import totals_in
from oddscalc.verifying.readers.stated import SheetNotation, cell_text
from oddscalc.verifying.shapes.comparisons import counts_meant
from oddscalc.words import capitalised, cleaned, listed, quoted

_ALL_OTHER = r"(all |any )?others?|(anything |everything )?else"
SIDES = {
    Side.WIN: r"win(s|ner)?",
    Side.PUSH: r"push(es)?|tie",
    Side.LOSE: rf"los(e|es|er|s)|no win|{_ALL_OTHER}",
}
_SETTLED: dict[Pay, str] = {Side.WIN: "wins", Side.PUSH: "pushes", Side.LOSE: "loses"}
Covers = range | frozenset[int] | Side | str
"""Counts; the totals of one throw, or the dice that match in it; a side; or the name of a line."""
Ends = list[tuple[Settlement, Fraction]]


class OutcomeRow(NamedTuple):
    covers: Covers
    pay: Pay | None
    is_all_other: bool = False
    """Whether it speaks for every outcome that has no row, and not just for the bet's losses."""

    @property
    def is_a_loss(self) -> bool:
        return self.covers is Side.LOSE or self.pay is Side.LOSE


def says_all_other(label: SheetCell) -> bool:
    return bool(re.fullmatch(_ALL_OTHER, cleaned(label.text)))


def read_covers(cell: SheetCell, usual: Solved | None) -> Covers:
    """What a row's label stands for. `usual` is None where the table defines its own bet."""
    text = cell_text(cell)
    for side, words in SIDES.items():
        if re.fullmatch(words, text):
            return side
    numbers = text
    if usual and _faces(usual):
        numbers = re.sub(r"\b(no|none)\b", "0", re.sub(r" ?\b(match\w*|dice|die)\b", "", text))
    if (usual is None or usual.throws == 1) and totals_in(numbers):
        return frozenset(totals_in(numbers))
    if usual is None:
        raise Refusal(f'Cannot read {quoted(text)} as totals. Write "7", "2 or 12" or "3 to 6".')
    watcher = innermost(usual.bet.parts[0].watcher)
    if isinstance(watcher, BestLine):
        listing = re.sub(r"(?<=\d)(?:, ?|/| and )(?=\d)", " or ", text)
        return canonical(event(listing, Vocabulary(usual.house.game, usual.dice)))
    return _counts(text) if isinstance(watcher, Tally) else text


def _counts(text: str) -> range:
    counts = [number(found) for found in re.findall(rf"\b{NUMBER}\b", text)]
    if len(counts) == 1 and (meant := counts_meant(counts[0], text)) is not None:
        return meant
    if len(counts) > 1:
        span = range(counts[0], counts[-1] + 1)
        is_a_range = len(counts) == 2 and re.search(r"-|\bto\b", text)
        if span and (is_a_range or (len(span) == len(counts) and counts == [*span])):
            return span
    raise Refusal(f'Cannot read {quoted(text)} as a count. Write "4", "0 to 3" or "10 or more".')


def _faces(solved: Solved) -> list[Showing]:
    """The faces whose dice the bet counts."""
    return [mark for mark in solved.bet.watched_game.watcher.marks if isinstance(mark, Showing)]


def read_outcome_pay(cell: SheetCell, notation: SheetNotation, bare: BareMeaning | None) -> Pay:
    for side in (Side.PUSH, Side.LOSE):
        if re.fullmatch(SIDES[side], cell_text(cell)):
            return side
    plain = notation.number(cell)
    net = plain if plain is None or bare in (None, "to 1") else plain - 1
    if plain == -1 or (bare and net in (-1, 0)):
        return Side.PUSH if net == 0 else Side.LOSE
    price = notation.pays(cell, bare)
    if not isinstance(price, Price):
        raise Refusal("A row of a return table has one price.")
    return price


def at_the_tables_pays(
    lookup: BetLookup, bet: str | None, rows: Sequence[OutcomeRow], *, are_all_read: bool
) -> tuple[Solved, str]:
    """The bet as the rows price it, and a remark on that. With no bet, they define their own."""
    paid = [(row.covers, row.pay) for row in rows if row.pay]
    prices = [pay for _, pay in paid if isinstance(pay, Price)]
    by_number: dict[int | None, Pay] = {
        n: pay for covers, pay in paid if isinstance(covers, frozenset) for n in covers
    }
    if bet is None:
        return pricing.defined_by(lookup, by_number), ""
    usual = lookup.find(bet)
    is_split = len(usual.bet.parts) > 1
    if by_number and pricing.line_pays(usual):
        by_number |= _lines_with_no_row(usual, rows) if are_all_read else {}
        may_lose = () if is_split else pricing.line_pays(usual)
        lines = {n: pay for n, pay in by_number.items() if pay is not Side.LOSE or n in may_lose}
        return pricing.priced(lookup, bet, lines)
    if prices and is_split:  # one pay for the whole stake does not tell the price of each part
        nets = {end.net for end, _ in usual.settlements}
        if other := next((p.gain for p in prices if p.gain and p.gain not in nets), None):
            raise Refusal(
                f"{capitalised(usual.bet.phrase)} is several bets in one, and a pay of "
                f"{short_ratio(other)} does not say what each of them pays. "
                "Give each its own table."
            )
        return usual, ""
    if prices and usual.has_one_price:
        if len({*prices}) > 1:
            name = usual.bet.name or "This bet"
            raise Refusal(f"{name} has one price, and its rows give several.")
        solved = lookup.find(bet, prices[0])
        return pricing.after_commission(solved, prices[0]) or (solved, "")
    if prices and (table := _pay_table(paid)):
        return lookup.find(bet, table), ""
    return usual, pricing.at_the_houses_price(usual) if usual.bet.priced else ""


def _lines_with_no_row(usual: Solved, rows: Sequence[OutcomeRow]) -> dict[int | None, Pay]:
    """The pay that a row "Win", or else "All other", gives to the lines that no row names."""
    if any(type(row.covers) is str for row in rows):
        return {}  # such a row may be meant for them
    named = {n for row in rows if isinstance(row.covers, frozenset) for n in row.covers}
    left = sorted(pricing.line_pays(usual).keys() - named)
    if wins := next((row for row in rows if row.covers is Side.WIN), None):
        return dict.fromkeys(left, wins.pay) if wins.pay else {}
    if not any(row.is_all_other and row.pay is Side.LOSE for row in rows):
        return {}
    if left and len(usual.bet.parts) > 1:
        raise Refusal(f"{usual.bet.name} also pays on {listed(left, 'and')}. Give each a row.")
    return dict.fromkeys(left, Side.LOSE)


def _pay_table(paid: Sequence[tuple[Covers, Pay]]) -> dict[str, Pay]:
    """A tier of a house's table runs up to the next, so a count that has no row must lose."""
    spans = [(covers, pay) for covers, pay in paid if isinstance(covers, range)]
    if not spans:
        return {covers: pay for covers, pay in paid if type(covers) is str}
    top = max(span.start for span, _ in spans)
    gaps = {str(span.stop): Side.LOSE for span, _ in spans if span.stop < top}
    return gaps | {str(span.start): pay for span, pay in spans}


def ends_of(solved: Solved, covers: Covers, rows: Sequence[OutcomeRow]) -> Ends:
    """The ways of ending that one row stands for, among all the rows of its table."""
    # "All other" leaves out what has a row of its own.
    found = _ends(solved, covers, rows, leaves_out_named=isinstance(covers, Side))
    if not found and not isinstance(covers, Side):
        known = listed(quoted(outcome_name(end)) for end, _ in solved.endings)
        raise Refusal(f"The bet has no such outcome. It ends in {known}.")
    return found


def _ends(
    solved: Solved, covers: Covers, rows: Sequence[OutcomeRow], *, leaves_out_named: bool
) -> Ends:
    results = list(zip(solved.solution.results, solved.settlements, strict=True))
    if any(isinstance(row.covers, frozenset) for row in rows):
        results = [*_by_throw(solved)]
    named = [row.covers for row in rows if not isinstance(row.covers, Side)]
    apart = [each for each in named if each != covers] if leaves_out_named else []
    return [
        (end, exact(p))
        for result, (end, p) in results
        if _covers(covers, result, end) and not any(_covers(c, result, end) for c in apart)
    ]


def pay_fault(solved: Solved, row: OutcomeRow, rows: Sequence[OutcomeRow]) -> str:
    """A sentence, if the bet settles an outcome otherwise than its row says.

    Another row may make an exception, as "5 or more" does to "4 or more".
    """
    for end, _ in _ends(solved, row.covers, rows, leaves_out_named=True):
        if row.pay and not _is_settled_as(row.pay, end):
            true = Price(end.gain) if end.gain > 0 else end.side
            stated, settled = (_SETTLED.get(pay) or f"pays {pay}" for pay in (row.pay, true))
            return f"The row says that the bet {stated} here, but it {settled}."
    return ""


def _is_settled_as(pay: Pay, end: Settlement) -> bool:
    if isinstance(pay, Side):
        return end.side is pay
    if len(end.legs) > 1:
        return True  # the price may be that of one part
    return end.side is Side.WIN if pay.gain is None else end.gain == pay.gain


def _covers(covers: Covers, result: object, end: Settlement) -> bool:
    if isinstance(covers, range | frozenset):
        return type(result) is int and result in covers
    return end.side is covers if isinstance(covers, Side) else cleaned(outcome_name(end)) == covers


def _by_throw(solved: Solved) -> Iterator[tuple[int, tuple[Settlement, Number]]]:
    """For a bet on one throw: each throw's total, or its matching dice, and how it is settled."""
    faces = _faces(solved)
    for throw, p in solved.dice.throws.items():
        key = sum(fits(faces[0].face, face) for face in throw) if faces else throw.total
        yield key, (solved.bet.settle(solved.results_at_once[throw]), p)
