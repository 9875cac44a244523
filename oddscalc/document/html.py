"""A document as the parts that the template derivation/working.html sets."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from oddscalc.document.formulas import Constant, Matrix, Notation, Working
from oddscalc.document.model import Block, Chart, Heading, TextTable, Verbatim, on_one_line
from oddscalc.document.terminal import NO_BREAK
from oddscalc.figures import percent

_STACKED = '<span class="stacked"><span>{}</span><span>{}</span></span>'
# Terms hold only figures and our own names, so they are safe as markup.
PRINT = Notation(fraction=_STACKED, over=_STACKED, divide=" ÷ ", times=" × ", minus="−")
FIGURE_WIDTH = 2.05
"""The width of a digit in millimetres, at the size of the text."""
MARGINS = 46
"""The page's margins in millimetres, with room for a matrix's row names."""


def template_parts(blocks: Iterable[Block], page_width: float) -> list[dict[str, Any]]:
    """The blocks as the template's parts, for a page of this width in millimetres."""
    parts: list[dict[str, Any]] = []
    for block in blocks:
        if isinstance(block, Working) and block.follows:
            parts[-1]["so"] = _pieces(block)
        else:
            parts += _parts(block, page_width - MARGINS)
    return parts


def _pieces(working: Working) -> list[Markup]:
    return [
        Markup(f"= {piece}" if place and not index else piece)
        for place, side in enumerate(working.sides)
        for index, piece in enumerate(PRINT.pieces(side))
    ]


def _prose(text: str) -> str:
    return re.sub(r'"([^"]*)"', r"“\1”", text)


def _lines(cell: str) -> str:
    """A table's cell with its lines run together. A short line is never broken."""
    lines = cell.split("\n")
    if len(lines) > 1:
        lines = [line.replace(" ", NO_BREAK) if len(line) < 36 else line for line in lines]
    return _minus(on_one_line("\n".join(lines)))


def _minus(text: str) -> str:
    return re.sub(r"(?<![^\s(])-(?=\d)", "−", text)


def _parts(block: Block, room: float) -> Iterator[dict[str, Any]]:
    match block:
        case Working():
            about = _prose(block.about)
            yield {"kind": "formula", "about": about, "pieces": _pieces(block), "so": []}
        case Matrix():
            slices = block.slices(room / FIGURE_WIDTH, PRINT.stacked_width, 2)
            for place, columns in enumerate(slices):
                yield {
                    "kind": "matrix",
                    "title": f"{block.name}, continued" if place else block.title,
                    "columns": [block.columns[column] for column in columns],
                    "rows": [
                        (name, [_cell(block.shown(row, column)) for column in columns])
                        for row, name in enumerate(block.rows)
                    ],
                }
        case Heading(text):
            yield {"kind": "heading", "text": text}
        case Chart(title, axis, bars):
            tallest = max((p for _, p in bars), default=0) or 1
            drawn = [(_minus(label), percent(p), float(p / tallest)) for label, p in bars]
            yield {"kind": "chart", "title": title, "axis": axis, "bars": drawn}
        case Verbatim(lines):
            yield {"kind": "text", "text": " ".join(lines)}
        case TextTable(header, rows, align):
            cells = [list(map(_lines, row)) for row in rows]
            apart = [[_minus(_prose(cell)).split("\n") for cell in row] for row in rows]
            grid = {"header": header or (), "rows": cells, "lines": apart, "align": align}
            yield {"kind": "grid", **grid}
        case _:
            yield {"kind": "text", "text": _prose(block)}


def _cell(figure: Constant) -> Markup:
    return Markup(PRINT.write(figure) if figure.top else "·")
