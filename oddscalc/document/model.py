"""An answer as headings, paragraphs and tables, set as plain text or as Markdown."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from oddscalc.words import printable

GAP = "  "
NO_BREAK = "\u00a0"


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Table:
    header: Sequence[str] | None
    rows: Sequence[Sequence[str]]
    align: str
    """For each column, < or >. Columns on the left are wrapped when space is short."""


@dataclass(frozen=True)
class Verbatim:
    """Lines that keep their spacing, such as a chart."""

    lines: Sequence[str]


Block = Heading | Table | Verbatim | str


def as_text(blocks: Iterable[Block], width: int) -> str:
    parts = []
    for block in blocks:
        match block:
            case Heading(text):
                lines = wrapped(text, width)
                lines.append("-" * max(map(_width, lines)))
            case Table():
                lines = _text_table(block, width)
            case Verbatim():
                lines = [printable(line) for line in block.lines]
            case _:
                lines = wrapped(block, width)
        parts.append("\n".join(line.rstrip() for line in lines))
    return "\n\n".join(parts)


def wrapped(text: str, width: int) -> list[str]:
    """A price stays on one line, and so does a long number: it must be fit to copy."""
    text = re.sub(r"(?<=\d) (to|for|in) (?=\d)", rf"{NO_BREAK}\1{NO_BREAK}", printable(text))
    return [
        line.replace(NO_BREAK, " ")
        for part in text.split("\n")
        for line in textwrap.wrap(part, width, break_long_words=False, break_on_hyphens=False)
        or [""]
    ]


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def _text_table(table: Table, width: int) -> list[str]:
    rows = [*([table.header] if table.header else []), *table.rows]
    columns = list(zip(*rows, strict=True))

    def widest(column: Sequence[str], room: int) -> int:
        return max(_width(line) for cell in column for line in wrapped(cell, room))

    widths = [widest(column, 10**9) for column in columns]
    least = [
        widest(column, 1)
        if side == "<"
        else max(widest(column[:1], 1), widest(column[1:] or [""], 10**9))
        for column, side in zip(columns, table.align, strict=True)
    ]
    room = width - len(GAP) * (len(columns) - 1)
    if sum(least) > room and table.header:
        return _stacked(table.header, table.rows, width)
    while sum(widths) > room and widths != least:
        loosest = max(range(len(widths)), key=lambda i: widths[i] - least[i])
        widths[loosest] = max(least[loosest], widths[loosest] - max(1, (sum(widths) - room) // 8))

    lines = []
    for place, row in enumerate(rows):
        cells = [wrapped(cell, size) for cell, size in zip(row, widths, strict=True)]
        for depth in range(max(map(len, cells))):
            texts = [cell[depth] if depth < len(cell) else "" for cell in cells]
            lines.append(GAP.join(map(_padded, texts, widths, table.align)))
        if table.header and place == 0:
            lines.append(GAP.join("-" * size for size in widths))
    return lines


def _padded(text: str, width: int, side: str) -> str:
    space = " " * (width - _width(text))
    return text + space if side == "<" else space + text


def _stacked(header: Sequence[str], rows: Sequence[Sequence[str]], width: int) -> list[str]:
    """A table too wide for the screen, as one short paragraph a row."""
    lines = []
    for row in rows:
        lines += wrapped(f"{header[0]} {row[0]}".strip(), width)
        for name, cell in zip(header[1:], row[1:], strict=True):
            if cell:
                said = f"{name}: {cell}" if name else cell
                lines += [f"  {line}" for line in wrapped(said, max(width - 2, 1))]
    return lines


def as_markdown(blocks: Iterable[Block]) -> str:
    parts = []
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(f"## {_escaped(text)}")
            case Table(header, rows, align):
                cells = [map(_escaped, row) for row in (header or [""] * len(align), *rows)]
                lines = [f"| {' | '.join(row)} |" for row in cells]
                lines.insert(1, "|" + "".join("---|" if a == "<" else "--:|" for a in align))
                parts.append("\n".join(lines))
            case Verbatim():
                parts.append("\n".join(f"    {printable(line)}".rstrip() for line in block.lines))
            case _:
                parts.append(re.sub(r"^(\d*)([-+.)])(?= )", r"\1\\\2", _escaped(block)))
    return "\n\n".join(parts)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|#&~$]", r"\\\g<0>", printable(text)).replace("\n", " ")
