"""What a verification finds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from oddscalc.betting.returns import Edge, Verdict
from oddscalc.figures import Ratio
from oddscalc.houses.solved import Solved
from oddscalc.text.pays import PayLine
from oddscalc.words import counted

Status = Literal["ok", "wrong", "unread", "unchecked"]
"""A row is unchecked where nothing in it is wrong, but some figure was not read."""
Expect = Literal["true-odds", "house-edge"]


@dataclass(frozen=True)
class Row:
    bet: str
    """As it was written."""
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
    """Figures, where the others are rows."""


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
    """In the words that --pays and a house file take."""
    edge: Fraction
    win: Fraction
    variance: Fraction


@dataclass(frozen=True)
class Verification:
    source: str
    rows: tuple[Row, ...]
    counts: Counts
    notes: tuple[str, ...]
    """What was passed over: titles, other columns, empty cells of a grid."""
    prices: tuple[BandPrice, ...] | None
    """The simplest prices with an edge in the band, if one was asked for."""
    tables: tuple[ProposedTable, ...] | None = None
    """The same, for a bet with a pay table. The steadiest comes first."""


@dataclass(frozen=True)
class Finding:
    """A row, with the solved bets behind it, which a report sets out."""

    row: Row
    bets: tuple[Solved, ...] = ()
    unchecked: frozenset[tuple[str, str]] = frozenset()
    """The place and the text of each figure. Findings on one line may share some."""

    def but(self, *, message: str, status: Status | None = None) -> "Finding":
        row = replace(self.row, status=status or self.row.status, message=message)
        return replace(self, row=row)


def unread(bet: str, place: str | None, cause: object) -> Finding:
    # Without the lines that point at a place, which make sense only on a terminal.
    lines = str(cause).removesuffix(getattr(cause, "pointer", "")).split("\n")
    said = " ".join(lines[0].split()) + " " + "; ".join(" ".join(x.split()) for x in lines[1:])
    return Finding(Row(bet, place, None, "unread", said.strip()))


def verification(
    source: str,
    findings: Sequence[Finding],
    notes: Iterable[str] = (),
    prices: tuple[BandPrice, ...] | None = None,
    tables: tuple[ProposedTable, ...] | None = None,
    unchecked: Iterable[tuple[str, str]] = (),
) -> Verification:
    """`unchecked` are the figures of lines that have no finding."""
    rows = tuple(finding.row for finding in findings)
    have = Counter(row.status for row in rows)
    figures = set(unchecked).union(*(finding.unchecked for finding in findings))
    counts = Counts(have["ok"], have["wrong"], have["unread"], len(figures))
    return Verification(source, rows, counts, tuple(notes), prices, tables)
