"""A price list: one bet a row, with what it pays and any figures claimed for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from oddscalc import progress
from oddscalc.analysis.solved import Solved
from oddscalc.errors import Refusal
from oddscalc.houses.offers import Pays
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.judge import judge
from oddscalc.verifying.readers.headings import FIGURES, Column, Headings, Role
from oddscalc.verifying.readers.sheet import SheetRow
from oddscalc.verifying.readers.stated import checked, is_blank
from oddscalc.verifying.shapes.context import TOTAL, SheetContext, holds_figures
from oddscalc.words import cleaned


def price_list(
    reader: SheetContext, headings: Headings, lines: Sequence[SheetRow]
) -> Iterator[Finding]:
    bet, pays = headings.one(Role.BET), headings.one(Role.PAYS)
    named_by = [bet] if bet else [headings.of(role)[0] for role in (Role.MAIN, Role.CHANCE)]
    figures = [_scaled(reader, column, lines) for column in headings.of(*FIGURES)]

    def bets(members: list[str], price: Pays | None, claimed: bool) -> list[Solved]:
        """A figure is stated for one position, but a price alone must hold at all."""
        if claimed:
            return [reader.book.find(member, price) for member in members]
        return [each for member in members for each in reader.book.wherever_taken(member, price)]

    def judged(line: SheetRow, written: str) -> Finding:
        reader.check_width(line, headings)
        with reader.cell(line, named_by[0].index):
            if not all(checked(line[column.index]) for column in named_by):
                raise Refusal("The row has figures but names no bet.")
            members = reader.book.members(written)
            claimed = any(not is_blank(line[column.index]) for column in figures)
            solved = bets(members, None, claimed)
        if pays and not is_blank(line[pays.index]):
            with reader.cell(line, pays.index):
                price = reader.notation.pays(line[pays.index], pays.bare)
                solved = bets(members, price, claimed)
        claims, expect = reader.figures(line, figures), reader.expect or "house-edge"
        return judge(written, reader.sheet.place(line), solved, claims, expect, reader.book)

    for done, line in enumerate(lines):
        progress.report(f"Checking row {done + 1:,} of {len(lines):,}")
        names = [line[column.index].text for column in named_by]
        written = names[0] if bet else "caster wins given main {} chance {}".format(*names)
        if TOTAL.fullmatch(cleaned(written)):
            reader.pass_over(line, "adds up different bets, so it states nothing to check")
            continue
        finding = reader.row(written, line, partial(judged, line, written))
        silent = all(is_blank(line[c.index]) for c in (pays, *figures) if c)
        prose = silent and not (line.fault or holds_figures(line))
        if finding.row.status == "unread" and prose and not reader.book.may_be_a_bet(written):
            reader.pass_over(line, "has no price or figure to check")
        else:
            yield finding


def _scaled(reader: SheetContext, column: Column, lines: Sequence[SheetRow]) -> Column:
    """No probability or edge is above 1, so a column of plain numbers with one that is, is in %."""
    if column.scale or column.role in (Role.TRUE_ODDS, Role.RETURN):
        return column
    plain, marked = [], 0
    for line in lines:
        try:
            stated = reader.notation.share(line[column.index])
        except Refusal:
            continue  # the row's own judging reports it
        marked += not stated.unmarked
        plain += [stated.value] if stated.unmarked else []
    return replace(column, scale="%") if not marked and 1 < max(plain, default=0) <= 100 else column
