"""A return table: one bet, with a row for each way in which it can end."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise, repeat
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import TRUE_ODDS, Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.houses.pays import Pay, worth
from oddscalc.text.lines import outcome_name
from oddscalc.verifying.conventions import ON_MATCHING_DICE
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.judging.claims import Judgement, compare, ways
from oddscalc.verifying.judging.judge import BetCheck, judge, row_for, summary
from oddscalc.verifying.judging.mistakes import copied_from
from oddscalc.verifying.naming.titles import topics
from oddscalc.verifying.readers.cells import FigureClaim, win_first
from oddscalc.verifying.readers.headings import FIGURES, Column, Role, bare_meaning
from oddscalc.verifying.readers.sheet import EMPTY, SheetRow
from oddscalc.verifying.readers.spans import totals_in
from oddscalc.verifying.readers.stated import is_blank
from oddscalc.verifying.readers.unchecked import OtherColumns, holds_figures
from oddscalc.verifying.shapes import outcomes
from oddscalc.verifying.shapes.context import (
    EDGE_ROW,
    NO_FIGURE,
    TOTAL_ROW,
    SheetContext,
    SheetTable,
    sums_up,
)
from oddscalc.verifying.shapes.outcomes import SIDES, Ends, OutcomeRow, ends_of, read_outcome_pay
from oddscalc.words import cleaned, quoted, sentences

_MINUS_ONE = r"-1(?:[.,]0+)?|\(1(?:[.,]0+)?\)"


class ReturnsOf(NamedTuple):
    """What a return table is of."""

    bet: str | None
    """None where its rows define a bet of their own."""


def _label(table: SheetTable) -> int:
    return table.of(Role.NUMBER, Role.BET)[0].index


def returns_of(context: SheetContext, table: SheetTable) -> ReturnsOf | None:
    """The one bet whose outcomes the rows are. None if they are bets or totals in themselves."""
    around, told = table.around, context.options.bet
    lookup = context.lookup.of_topic(around.topic)
    if not table.of(Role.NUMBER, Role.BET):
        return None
    label, names_bets = _label(table), bool(table.of(Role.BET))
    labels = [cleaned(row[label].text[:80]) for row in table.rows]
    pays = [cleaned(row[c.index].text[:20]) for c in table.of(Role.PAYS) for row in table.rows]
    loses = any(re.fullmatch(f"{_MINUS_ONE}|{SIDES[Side.LOSE]}", text) for text in labels + pays)
    if not loses and (names_bets or not table.of(Role.RETURN)):
        if told and not topics(f"{cleaned(told)} bet"):
            if not names_bets:
                return ReturnsOf(told)
            context.notes.append(f"The table names its own bets, so {quoted(told)} was not used.")
        bet = None if names_bets or told else around.counting_bet(lookup)
        return ReturnsOf(bet) if bet else None
    if bet := told or (None if names_bets else around.counting_bet(lookup)):
        return ReturnsOf(bet)
    numbers = [number for text in labels for number in totals_in(text)]
    words = " ".join([*labels, table.headings.text.lower(), around.text])
    if around.dice == 3 and re.search(r"match|dice|die|none", words) and max([0, *numbers]) <= 3:
        return ReturnsOf(ON_MATCHING_DICE)
    if not numbers and (bet := around.side_bet(lookup)):
        return ReturnsOf(bet)
    of_counts = re.search(r"point|double|rolls|wins|made", cleaned(table.headings[label].text))
    if pays and min(numbers, default=0) >= 2 and not of_counts:
        return ReturnsOf(None)
    cause = "It is the return table of one bet, and nothing names that."
    raise Refusal(cause, "Say which bet the table is of.", option='Give it: --bet "fire bet".')


def check_return_tables(
    context: SheetContext, table: SheetTable, bet: str | None
) -> Iterator[Finding]:
    """Check a table for each column of pays, with the figures that follow it."""
    label, pays, lookup = _label(table), table.of(Role.PAYS), context.lookup
    has_ways = bet is None or lookup.of_topic(table.around.topic).find(bet).throws == 1
    stated = table.of(Role.PAYS, Role.WIN, Role.RETURN, *[Role.WAYS] * has_ways)
    read = {label, *(column.index for column in stated)}
    context.note_other_columns(table.headings, read)
    others = OtherColumns(table.headings, table.rows, [label])
    for start, stop in pairwise([0, *(c.index for c in pays[1:]), len(table.headings.cells)]):
        own = [column for column in stated if start <= column.index < stop]
        returns = _ReturnTable(context, table, bet, own)
        called = f" ({returns.pays.heading})" if returns.pays and len(pays) > 1 else ""
        for row in returns.rows:
            name = cleaned(row[label].text)
            unpaid = {column.index for column in pays if TOTAL_ROW.fullmatch(name)}
            left = [] if EDGE_ROW.fullmatch(name) else others.figures(row, read - unpaid)
            if row in returns.read:
                written = f"{returns.solved.bet.phrase}: {row[label].text or 'total'}{called}"
                yield context.finding(written, row, partial(returns.judge, row), left=left)
            else:
                context.pass_over(row, NO_FIGURE, left)


class _ReturnTable:
    """One column of pays and its figures, read, with the bet solved at those pays."""

    def __init__(
        self, context: SheetContext, table: SheetTable, bet: str | None, columns: Sequence[Column]
    ) -> None:
        lookup = context.lookup.of_topic(table.around.topic)
        self.context, self.headings, self.label = context, table.headings, _label(table)
        self.usual = None if bet is None else lookup.find(bet)
        self.figures = [column for column in columns if column.role in FIGURES]
        self.pays = next((column for column in columns if column.role is Role.PAYS), None)
        self.rows = self._aligned(self.pays, table.rows) if self.pays else table.rows
        # Only nets show a loss as -1.
        pays = [row[self.pays.index].text for row in self.rows] if self.pays else []
        are_nets = any(re.fullmatch(_MINUS_ONE, cleaned(text)) for text in pays)
        headed = self.pays.bare if self.pays else None
        self.bare = headed or ("to 1" if are_nets else context.options.bare if pays else None)
        # Returns include the stake where pays do.
        self.with_stake = self.bare in ("for 1", "decimal") or "for 1" in map(bare_meaning, pays)
        self.read = {
            row: self._read(row)
            for row in self.rows
            if row.fault or holds_figures(row) or not all(is_blank(row[c.index]) for c in columns)
        }
        self.outcomes = [each for each in self.read.values() if isinstance(each, OutcomeRow)]
        self.refusals = [each for each in self.read.values() if isinstance(each, Refusal)]
        has_a_price = any(isinstance(each.pay, Price) for each in self.outcomes)
        if bet is None and self.refusals and not has_a_price:
            raise self.refusals[0]  # the rows that would define the bet were not read
        self.solved, self.remark = outcomes.at_the_tables_pays(
            lookup, bet, self.outcomes, are_all_read=not self.refusals
        )
        self.states_money = any(column.role is Role.RETURN for column in columns) or any(
            EDGE_ROW.fullmatch(cleaned(row[self.label].text)) for row in self.read
        )

    def _aligned(self, pays: Column, rows: Sequence[SheetRow]) -> list[SheetRow]:
        """The rows with each cell under its heading, and the win first in each price."""
        rows, at = [*rows], pays.index
        for place, row in enumerate(rows):  # in pasted text, a total loses its empty pay
            is_short = len(row.cells) == len(self.headings.cells) - 1
            if is_short and TOTAL_ROW.fullmatch(cleaned(row[self.label].text)):
                rows[place] = replace(row, cells=(*row.cells[:at], EMPTY, *row.cells[at:]))
        odds_on = repeat(bool(self.usual and self.usual.win > self.usual.lose))
        cells = win_first(pays, [row[at] for row in rows], odds_on, self.context.notes)
        return [r if c == r[at] else r.having(at, c) for r, c in zip(rows, cells, strict=True)]

    def _read(self, row: SheetRow) -> OutcomeRow | Refusal | None:
        """None for a row that sums up the table."""
        context, label = self.context, row[self.label]
        if sums_up(label.text) or (not label.text and row is self.rows[-1]):
            return None
        try:
            context.check_width(row, self.headings)
            with context.in_cell(row, self.label):
                covers = outcomes.read_covers(label, self.usual)
            if not self.pays or is_blank(pay := row[self.pays.index]):
                return OutcomeRow(covers, None)
            with context.in_cell(row, self.pays.index):
                paid = read_outcome_pay(pay, context.notation, self.bare)
            return OutcomeRow(covers, paid, outcomes.says_all_other(label))
        except Refusal as refusal:
            return refusal

    def _claims(self, row: SheetRow, columns: Sequence[Column]) -> Iterator[FigureClaim]:
        notation = self.context.notation
        for column in columns:
            if not is_blank(cell := row[column.index]):
                with self.context.in_cell(row, column.index):
                    if column.role is Role.WAYS:
                        yield FigureClaim(column.role, notation.ways(cell, column.heading))
                        continue
                    stated = notation.share(cell, column.scale)
                    if column.role is Role.WIN and self.read[row] is None:
                        above = [each[column.index] for each, read in self.read.items() if read]
                        stated = notation.total(stated, above, column.scale)
                    yield FigureClaim(column.role, stated)

    def judge(self, row: SheetRow) -> Finding:
        outcome, solved = self.read[row], self.solved
        if isinstance(outcome, Refusal):
            raise outcome
        if outcome is None:
            return self._judge_total(row)
        claims = [*self._claims(row, self.figures)]
        ends = ends_of(solved, outcome.covers, self.outcomes)
        if fault := outcomes.pay_fault(solved, outcome, self.outcomes):
            return self._of_one_outcome(fault, holds=False)
        if not claims:
            return self._judge_pays()
        faults, cost = self._faults(ends, outcome.pay, claims), ""
        # With no return or edge to show them right, the pays must meet what is expected.
        if isinstance(outcome.pay, Price) and not (self.refusals or self.states_money):
            priced = self._judge_pays().row
            faults += [priced.message] if priced.status == "wrong" else []
            cost = priced.message
        message = " ".join(faults) or sentences("The figures hold.", cost)
        return self._of_one_outcome(message, holds=not faults)

    def _of_one_outcome(self, message: str, *, holds: bool) -> Finding:
        """A finding without the price and the edge, which are those of the whole bet."""
        found = Finding(row_for(self.solved, message, holds=holds), (self.solved,))
        verdict = None if self.refusals else self.solved.verdict
        return found.but(verdict=verdict, pays=None, true_odds=None, edge=None)

    def _judge_total(self, row: SheetRow) -> Finding:
        solved = self.solved
        if self.refusals:
            raise Refusal("The total cannot be checked until every row above it is read.")
        if EDGE_ROW.fullmatch(cleaned(row[self.label].text)):
            edges = [Column(i, "", Role.EDGE) for i in range(len(row.cells)) if i != self.label]
            check = BetCheck(solved, [*self._claims(row, edges)], self.remark)
            return judge([check], "house-edge", self.context.lookup)
        claims = [*self._claims(row, self.figures)]
        if not claims:
            return self._judge_pays()
        faults = self._faults([(end, exact(p)) for end, p in solved.settlements], None, claims)
        if faults and not any(outcome.is_a_loss for outcome in self.outcomes):
            with suppress(Refusal):  # a row that is no outcome says so itself
                wins = [ends_of(solved, each.covers, self.outcomes) for each in self.outcomes]
                if not self._faults([end for ends in wins for end in ends], None, claims):
                    faults = []  # with no row for a loss, it is the total of the wins
        message = sentences(*(faults or ["The figures hold."]), summary(solved), self.remark)
        return Finding(row_for(solved, message, holds=not faults), (solved,))

    def _judge_pays(self) -> Finding:
        check = BetCheck(self.solved, (), self.remark, self.usual)
        return judge([check], self.context.options.expect or "house-edge", self.context.lookup)

    def _faults(self, ends: Ends, pay: Pay | None, claims: Sequence[FigureClaim]) -> list[str]:
        """A sentence on each figure that is not that of these ways of ending."""
        solved, p, judged = self.solved, sum((share for _, share in ends), Fraction(0)), []
        others = [(exact(q), copied_from(outcome_name(end))) for end, q in solved.endings]
        for claim in claims:
            if claim.role is Role.WIN:
                judged.append(compare("probability", claim.stated, p, others))
            elif claim.role is Role.WAYS:
                true = ways(p, claim.stated, solved)
                judged.append(compare("number of ways", claim.stated, true))
            else:
                judged.append(self._judge_return(claim, ends, pay, claims))
        return [each.said for each in judged if not each.holds]

    def _judge_return(
        self, claim: FigureClaim, ends: Ends, pay: Pay | None, claims: Sequence[FigureClaim]
    ) -> Judgement:
        if not self.solved.bet.priced:
            raise Refusal("A return needs the bet's price. Add a column of pays.")
        p = sum((share for _, share in ends), Fraction(0))
        after_commission = sum((share * (end.net or 0) for end, share in ends), Fraction(0))
        net = worth(pay) if pay and pay != TRUE_ODDS else None
        mean = after_commission if net is None else p * net
        # A return may be stated before or after commission, and net even beside pays "for 1".
        also = [after_commission] * self.solved.bet.has_commission + [mean] * self.with_stake
        if any(map(claim.stated.holds, also)):
            return Judgement(True)
        printed = (c.stated for c in claims if c.role is Role.WIN)
        rounded = next((each.value for each in printed if each.unit and not each.inverted), p)
        stake = 0 if self.with_stake else p
        known = [
            (mean + stake, '"for" was read as "to": it includes the stake'),
            (mean - stake, '"to" was read as "for": the stake is taken off'),
            (-mean, "the sign is turned"),
            (rounded * (net or 0), "it was worked from the rounded probability"),
        ]
        return compare("return", claim.stated, mean + p * self.with_stake, known)
