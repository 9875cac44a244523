"""A verification, set out."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import as_record
from oddscalc.figures import percent, significant, square_root
from oddscalc.verifying.findings import CheckedRow, ProposedTable, Verification, tally
from oddscalc.words import capitalised

_STATUS = {"ok": "ok", "wrong": "WRONG", "unread": "UNREAD", "unchecked": "UNCHECKED"}


def answer(result: Verification) -> Answer[Verification]:
    return Answer(result, lambda _: _blocks(result), lambda: map(as_record, result.rows))


def _blocks(result: Verification) -> Iterator[Block]:
    first, *others = result.rows
    if not others and first.place is None:
        proposes = result.tables is not None or result.prices is not None
        yield from _as_it_stands(first) if proposes and first.status == "ok" else _one_bet(first)
    else:
        yield Heading(f"{result.source}: {tally(result.counts)}")
        skip = 0 if any(row.place for row in result.rows) else 1
        rows = [
            [row.place or "", _STATUS[row.status], row.bet, row.message][skip:]
            for row in result.rows
        ]
        yield TextTable(["Where", "Status", "Bet", "Finding"][skip:], rows, "<<<<"[skip:])
    if result.notes:
        yield "\n".join(result.notes)
    if result.tables is not None:
        yield from _tables(result.tables)
    if result.prices:
        rows = [[price.pays, percent(price.edge)] for price in result.prices]
        yield TextTable(["Price in the band", "Edge per bet"], rows, ">>")
    elif result.prices is not None:
        yield "No price in small whole numbers gives an edge in that band. Widen it."


def _tables(tables: Sequence[ProposedTable]) -> Iterator[Block]:
    if not tables:
        yield (
            "No table of round, rising prices gives an edge in that band. Widen it, raise "
            "--top-pay, or fix fewer lines."
        )
        return
    yield Heading("Pay tables with an edge in the band")
    rows = [
        [lines[0].name, *(line.pays for line in lines)]
        for lines in zip(*(t.pays for t in tables), strict=True)
    ]
    rows += [
        ["Edge", *(percent(table.edge) for table in tables)],
        ["Wins", *(percent(table.win) for table in tables)],
        ["Spread", *(significant(square_root(table.variance)) for table in tables)],
    ]
    yield TextTable(["Line", *ascii_uppercase[: len(tables)]], rows, "<" + ">" * len(tables))
    yield "The spread is the standard deviation, in stakes. JSON has each figure exactly."


def _as_it_stands(row: CheckedRow) -> Iterator[Block]:
    """Above prices that are proposed, a verdict as the heading would seem to be on those."""
    yield Heading(capitalised(row.bet))
    yield capitalised(row.reading or "")
    yield f"As it stands: {row.message}"


def _one_bet(row: CheckedRow) -> Iterator[Block]:
    yield Heading(f"{'OK' if row.status == 'ok' else 'Wrong'}: {row.verdict}")
    yield f"Read as: {capitalised(row.reading or '')}"
    yield row.message
