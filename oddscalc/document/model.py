"""A document is a run of blocks. Each writer beside this file sets them all, in its own form."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from oddscalc.document.formulas import Matrix, Working


@dataclass(frozen=True)
class Heading:
    text: str
    is_title: bool = False


@dataclass(frozen=True)
class TextTable:
    header: Sequence[str] | None
    rows: Sequence[Sequence[str]]
    align: str
    """For each column, < or >. Columns on the left are wrapped when space is short."""


@dataclass(frozen=True)
class Chart:
    """A bar chart. Each bar has a label and a probability."""

    title: str
    axis: str
    bars: Sequence[tuple[str, Fraction]]


@dataclass(frozen=True)
class Verbatim:
    """Lines that keep their spacing."""

    lines: Sequence[str]


Block: TypeAlias = str | Heading | TextTable | Chart | Verbatim | Working | Matrix
"""A string is a paragraph."""


def on_one_line(cell: str) -> str:
    """A cell of several lines, as one line."""
    return cell.replace(":\n", ": ").replace("\n", "; ")
