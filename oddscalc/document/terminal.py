"""A document as plain text of a given width."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from oddscalc.document.formulas import TEXT, Matrix, Notation, Working, in_lines
from oddscalc.document.model import Block, Chart, Heading, TextTable, Verbatim
from oddscalc.figures import percent
from oddscalc.words import printable

GAP = INDENT = "  "
NO_BREAK = "\u00a0"
LONGEST_BAR = 50


def as_text(blocks: Iterable[Block], width: int, notation: Notation = TEXT) -> str:
    parts: list[list[str]] = []
    before: Block = ""
    for block in blocks:
        # Formulas with no words between them stand together.
        if isinstance(block, Working) and isinstance(before, Working) and not block.about:
            parts[-1] += _lines(block, width, notation)
        else:
            parts.append(_lines(block, width, notation))
        before = block
    return "\n\n".join("\n".join(line.rstrip() for line in lines) for lines in parts)


def _lines(block: Block, width: int, notation: Notation) -> list[str]:
    match block:
        case Heading(text):
            lines = wrapped(text, width)
            return [*lines, "-" * max(map(_width, lines))]
        case TextTable():
            return _text_table(block, width)
        case Chart(title):
            heading = [*wrapped(f"{title}:", width), ""] if title else []
            return heading + bar_lines(block, width)
        case Verbatim(kept):
            return [printable(line) for line in kept]
        case Working():
            return list(_formula(block, notation, width))
        case Matrix():
            return list(_matrix(block, notation, width))
    return wrapped(block, width)


def bar_lines(chart: Chart, width: int) -> list[str]:
    """A chart's bars, drawn with # so that every console can show them."""
    labels = max(len(chart.axis), *(len(label) for label, _ in chart.bars))
    shares = [percent(share, 1) for _, share in chart.bars]
    figures = max(map(len, shares))
    room = max(0, min(LONGEST_BAR, width - labels - figures - 4))
    tallest = max(share for _, share in chart.bars) or 1
    lines = [
        f"{label:>{labels}}  {text:>{figures}}  {'#' * round(room * share / tallest)}"
        for (label, share), text in zip(chart.bars, shares, strict=True)
    ]
    return [f"{chart.axis:>{labels}}", *lines]


def wrapped(text: str, width: int) -> list[str]:
    """The text in lines. A price is never broken, nor a long number: it must be fit to copy."""
    text = re.sub(r"(?<=\d) (to|for|in) (?=\d)", rf"{NO_BREAK}\1{NO_BREAK}", printable(text))
    return [
        line.replace(NO_BREAK, " ")
        for part in text.split("\n")
        for line in textwrap.wrap(part, width, break_long_words=False, break_on_hyphens=False)
        or [""]
    ]


def _width(text: str) -> int:
    """In a terminal's columns, of which a letter may take none or two."""
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def _text_table(table: TextTable, width: int) -> list[str]:
    rows = [*([table.header] if table.header else []), *table.rows]
    columns = list(zip(*rows, strict=True))

    def widest(column: Sequence[str], room: int) -> int:
        return max(_width(line) for cell in set(column) for line in wrapped(cell, room))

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


def _formula(working: Working, notation: Notation, room: int) -> Iterator[str]:
    yield from wrapped(working.about, room) if working.about else ()
    left = notation.write(working.sides[0])
    if len(left) > room // 3:
        yield INDENT + left
        left = " "
    for place, line in enumerate(in_lines(working, notation, room - len(INDENT + left) - 1)):
        lead = " " * len(left) if place else left
        yield f"{INDENT}{lead} {'' if line[0][0] == '=' else INDENT}{' '.join(line)}"


def _matrix(matrix: Matrix, notation: Notation, room: int) -> Iterator[str]:
    gap = len(INDENT)
    runs = matrix.slices(room - gap - 1, lambda figure: len(notation.write(figure)), gap)
    for place, columns in enumerate(runs):
        rows = [["", *(matrix.columns[column] for column in columns)]]
        for row, name in enumerate(matrix.rows):
            figures = (matrix.shown(row, column) for column in columns)
            rows.append([name, *(notation.write(f) if f.top else "." for f in figures)])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [INDENT + INDENT.join(map(str.rjust, row, widths)) for row in rows]
        yield from ["", f"{matrix.name}, continued:"] if place else [f"{matrix.title}:"]
        yield from lines
