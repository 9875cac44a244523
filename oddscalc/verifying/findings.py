"""What a verification finds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from oddscalc.betting.returns import Edge, Verdict
from oddscalc.errors import Refusal
from oddscalc.figures import Ratio
from oddscalc.houses.solved import Solved
from oddscalc.text.pays import PayLine
from oddscalc.verifying.readers.sheet import Address
from oddscalc.words import counted

Status = Literal["ok", "wrong", "unread", "unchecked"]
"""A row is unchecked where nothing in it is wrong, but some figure was not read."""
Expect = Literal["true-odds", "house-edge"]


@dataclass(frozen=True)
class CheckedRow:
    bet: str
    """The name, as it was written."""
    place: str | None
    verdict: Verdict | None
    status: Status
    message: str
    reading: str | None = None
    pays: str | None = None
    true_odds: str | None = None
    edge: Edge | None = None


@dataclass(frozen=True)
class Counts:
    ok: int
    wrong: int
    unread: int
    unchecked: int
    """This counts figures, where the others count rows."""


def tally(counts: Counts) -> str:
    rows = f"{counts.ok:,} ok, {counts.wrong:,} wrong, {counts.unread:,} unread"
    return rows + f", {counted(counts.unchecked, 'figure')} unchecked" * bool(counts.unchecked)


@dataclass(frozen=True)
class BandPrice:
    pays: Ratio
    edge: Fraction


@dataclass(frozen=True)
class ProposedTable:
    pays: tuple[PayLine, ...]
    """Its lines, in the words that --pays and a house file take."""
    edge: Fraction
    win: Fraction
    variance: Fraction


@dataclass(frozen=True)
class Verification:
    source: str
    rows: tuple[CheckedRow, ...]
    counts: Counts
    notes: tuple[str, ...]
    """What was passed over: titles, other columns, empty cells of a grid."""
    prices: tuple[BandPrice, ...] | None = None
    """The simplest prices with an edge in the band, if one was asked for."""
    tables: tuple[ProposedTable, ...] | None = None
    """For a bet with a pay table, tables with an edge in the band. The steadiest is first."""


@dataclass(frozen=True)
class Finding:
    """A row, with the solved bets behind it, which a report sets out."""

    row: CheckedRow
    bets: tuple[Solved, ...] = ()
    unchecked: frozenset[tuple[str, str]] = frozenset()
    """The place and the text of each figure that was not read. Findings may share some."""
    column: int | None = None
    """That of the first figure which does not hold."""
    address: Address | None = None
    """Its row in a table, and the cell that is at fault where that is known."""
    refusal: Refusal | None = None
    """Why it is unread, without the words for its place."""

    def but(self, **changes: Any) -> "Finding":
        """The same finding, with these fields of its row changed."""
        return replace(self, row=replace(self.row, **changes))


def counts_of(findings: Sequence[Finding], unchecked: Iterable[tuple[str, str]] = ()) -> Counts:
    """`unchecked` are the figures of rows that have no finding."""
    rows = Counter(finding.row.status for finding in findings)
    figures = set(unchecked).union(*(finding.unchecked for finding in findings))
    return Counts(rows["ok"], rows["wrong"], rows["unread"], len(figures))


def unread(bet: str, place: str | None, why: str) -> Finding:
    first, *others = (" ".join(line.split()) for line in why.split("\n"))
    return Finding(CheckedRow(bet, place, None, "unread", f"{first} {'; '.join(others)}".strip()))
