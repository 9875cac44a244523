"""A return table: one bet, with a row for each way in which it can end."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from oddscalc import voice
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import short_ratio
from oddscalc.houses.pays import Pay, Pays
from oddscalc.houses.solved import Solved
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.judge import odds
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.titles import topics_of_name
from oddscalc.verifying.pricing import defined_by, house_price, lines_of, priced
from oddscalc.verifying.readers.headings import FIGURES, Column, Headings, Role, bare_meaning
from oddscalc.verifying.readers.leftovers import Leftover, TableLeftovers
from oddscalc.verifying.readers.sheet import EMPTY, SheetRow
from oddscalc.verifying.readers.stated import is_blank
from oddscalc.verifying.shapes.context import EDGE_ROW, TOTAL, SheetContext, holds_figures, sums_up
from oddscalc.verifying.shapes.outcomes import SIDES, OutcomeRow, read_outcome
from oddscalc.verifying.shapes.return_checks import ReturnChecks
from oddscalc.verifying.shapes.stake_first import lines_win_first
from oddscalc.verifying.shapes.surroundings import Surroundings
from oddscalc.verifying.shapes.totals import totals_in
from oddscalc.verifying.variants import after_commission
from oddscalc.words import capitalised, cleaned, quoted

OWN_ROWS = "its own rows"
"""Stands for the bet of a table that defines its own."""
_MINUS_ONE = r"-1(?:[.,]0+)?|\(1(?:[.,]0+)?\)"


def _label(headings: Headings) -> int:
    return next(iter(headings.of(Role.NUMBER, Role.BET) or headings.columns)).index


def bet_of(
    reader: SheetContext, headings: Headings, lines: Sequence[SheetRow], around: Surroundings
) -> str | None:
    """The one bet whose outcomes the rows are. None if they are bets or totals in themselves."""
    book, told = reader.book.of_topic(around.topic), reader.told.bet
    if not headings.of(Role.NUMBER, Role.BET):
        return None
    label, names_bets = _label(headings), bool(headings.of(Role.BET))
    labels = [cleaned(line[label].text[:80]) for line in lines]
    pays = [cleaned(line[c.index].text[:20]) for c in headings.of(Role.PAYS) for line in lines]
    loses = any(
        re.fullmatch(rf"{_MINUS_ONE}|{SIDES[Side.LOSE]}", text) for text in (*labels, *pays)
    )
    if not loses and (names_bets or not headings.of(Role.RETURN)):
        if told and not topics_of_name(cleaned(told)):
            if not names_bets:
                return told
            reader.notes.append(f"The table names its own bets, so {quoted(told)} was not used.")
        return None if names_bets or told else around.counting_bet(book)
    if bet := told or (not names_bets and around.counting_bet(book)):
        return bet
    numbers = [number for text in labels for number in totals_in(text) or ()]
    of_matches = re.search(
        r"match|dice|die|none", " ".join([*labels, headings.line.text.lower(), around.text])
    )
    if around.dice == 3 and of_matches and max(numbers, default=0) <= 3:
        return "single 1"
    if not numbers and (bet := around.side_bet(book)):
        return bet
    of_counts = re.search(r"point|double|rolls|wins|made", cleaned(headings.line[label].text))
    if pays and min(numbers, default=0) >= 2 and not of_counts:
        return OWN_ROWS
    raise Refusal(
        "It is the return table of one bet, and nothing names that. "
        + voice.mend('Give it: --bet "fire bet".', "Put its name above the table.")
    )


def return_tables(
    reader: SheetContext,
    headings: Headings,
    lines: Sequence[SheetRow],
    bet: str,
    around: Surroundings,
) -> Iterator[Finding]:
    """One for each column of pays, with the figures that follow it."""
    book, pays = reader.book.of_topic(around.topic), headings.of(Role.PAYS)
    one_throw = bet == OWN_ROWS or book.find(bet).solution.throws == 1
    figures = headings.of(Role.WIN, Role.RETURN, *[Role.WAYS] * one_throw)
    used = {_label(headings), *(column.index for column in (*pays, *figures))}
    reader.pass_over_columns(c.text for i, c in enumerate(headings.line.cells) if i not in used)
    leftovers = TableLeftovers.of(headings.line, lines, [_label(headings)])

    def left(line: SheetRow) -> list[Leftover]:
        label = cleaned(line[_label(headings)].text)
        read = used - {column.index for column in pays} if TOTAL.fullmatch(label) else used
        return [] if EDGE_ROW.fullmatch(label) else leftovers.in_row(line, read)

    starts = [0, *(column.index for column in pays[1:]), len(headings.line.cells)]
    for start, stop in pairwise(starts):
        own = [column for column in (*pays, *figures) if start <= column.index < stop]
        columns = (*headings.of(Role.NUMBER, Role.BET), *own)
        called = next((f" ({c.heading})" for c in own if c.role is Role.PAYS and len(pays) > 1), "")
        yield from _return_table(
            reader, book, replace(headings, columns=columns), lines, bet, called, left
        )


def _return_table(
    reader: SheetContext,
    book: BetLookup,
    headings: Headings,
    lines: Sequence[SheetRow],
    bet: str,
    called: str,
    left: Callable[[SheetRow], list[Leftover]],
) -> Iterator[Finding]:
    label = _label(headings)
    pays = next(iter(headings.of(Role.PAYS)), None)
    usual = None if bet == OWN_ROWS else book.find(bet)
    used = {column.index for column in headings.of(Role.PAYS, *FIGURES)}
    if pays and not pays.bare:
        nets = any(re.fullmatch(_MINUS_ONE, cleaned(line[pays.index].text)) for line in lines)
        # Only nets show a loss as -1.
        pays = replace(pays, bare="to 1" if nets else reader.told.bare)
    lines = [_under_its_headings(line, headings, label, pays) for line in lines]
    if pays and not (usual and odds(usual).win > odds(usual).lose):
        lines = lines_win_first(reader, pays, lines)
    figures = headings.of(*FIGURES)

    entries: dict[SheetRow, OutcomeRow | Refusal | None] = {}
    for line in lines:
        name = cleaned(line[label].text)
        if all(is_blank(line[i]) for i in used) and not line.fault and not holds_figures(line):
            reader.pass_over(line, "has no price or figure to check", left(line))
        elif sums_up(name) or (not name and line is lines[-1]):
            entries[line] = None
        else:
            entries[line] = read_outcome(reader, headings, line, label, pays, usual)
    read = [entry for entry in entries.values() if isinstance(entry, OutcomeRow)]
    refusals = [entry for entry in entries.values() if isinstance(entry, Refusal)]
    if usual is None and refusals and not _has_a_price(read):
        raise refusals[0]  # the rows that would define the bet were not read
    solved, remark = _solved(book, bet, read if pays else [], usual)
    with_stake = pays is not None and (
        pays.bare in ("for 1", "decimal")
        or any(bare_meaning(line[pays.index].text) == "for 1" for line in entries)
    )
    states_money = bool(headings.of(Role.RETURN)) or any(
        EDGE_ROW.fullmatch(cleaned(line[label].text)) for line in entries
    )
    table = ReturnChecks(reader, solved, remark, label, figures, with_stake, states_money, usual)
    complete = not refusals
    for line, entry in entries.items():
        written = f"{solved.bet.phrase}: {line[label].text or 'total'}{called}"
        judge = partial(table.judged, written, line, entry, read, complete)
        yield reader.row(written, line, judge, left=left(line))


def _under_its_headings(
    line: SheetRow, headings: Headings, label: int, pays: Column | None
) -> SheetRow:
    """A row of totals has no pay, and in pasted text it loses that empty cell."""
    if (
        pays
        and TOTAL.fullmatch(cleaned(line[label].text))
        and len(line.cells) == len(headings.line.cells) - 1
    ):
        return replace(line, cells=(*line.cells[: pays.index], EMPTY, *line.cells[pays.index :]))
    return line


def _solved(
    book: BetLookup, bet: str, entries: Sequence[OutcomeRow], usual: Solved | None
) -> tuple[Solved, str]:
    """At the sheet's own pays."""
    by_key: dict[int | None, Pay] = {
        key: entry.pay
        for entry in entries
        if isinstance(entry.covers, frozenset) and entry.pay
        for key in entry.covers
    }
    if usual is None:
        return defined_by(book, by_key), ""
    if by_key and lines_of(usual):
        known = {key for keys, _ in lines_of(usual) for key in keys}
        return priced(
            book,
            bet,
            {
                k: pay
                for k, pay in by_key.items()
                if pay is not Side.LOSE or (k in known and len(usual.bet.parts) <= 1)
            },
        )
    if len(usual.bet.parts) > 1 and _has_a_price(entries):
        _check_is_the_houses(entries, usual)
        return usual, ""
    table = _pay_table(entries, usual) if _has_a_price(entries) else None
    if table is None:
        return usual, house_price(usual) if usual.bet.priced else ""
    solved = book.find(bet, table)
    return (isinstance(table, Price) and after_commission(solved, table)) or (solved, "")


def _has_a_price(entries: Sequence[OutcomeRow]) -> bool:
    return any(isinstance(entry.pay, Price) for entry in entries)


def _check_is_the_houses(entries: Sequence[OutcomeRow], usual: Solved) -> None:
    """One pay for the whole stake does not tell the price of each part."""
    nets = {end.net for end, _ in usual.settlements}
    for entry in entries:
        gain = entry.pay.gain if isinstance(entry.pay, Price) else None
        if gain and gain not in nets:
            raise Refusal(
                f"{capitalised(usual.bet.phrase)} is several bets in one, and a pay of "
                f"{short_ratio(gain)} does not say what each of them pays. "
                "Give each its own table."
            )


def _pay_table(entries: Sequence[OutcomeRow], usual: Solved) -> Pays | None:
    """The sheet's own pays, which replace the house's."""
    paid = [(entry.covers, entry.pay) for entry in entries if entry.pay is not None]
    if usual.has_one_price:
        price, *others = {pay for _, pay in paid if isinstance(pay, Price)}
        if others:
            raise Refusal(
                f"{usual.bet.name or 'This bet'} has one price, and its rows give several."
            )
        return price
    spans = [(covers, pay) for covers, pay in paid if isinstance(covers, range)]
    if not spans:
        return {covers: pay for covers, pay in paid if type(covers) is str} or None
    top = max(span.start for span, _ in spans)
    gaps = {str(span.stop): Side.LOSE for span, _ in spans if span.stop < top}
    return gaps | {str(span.start): pay for span, pay in spans}
