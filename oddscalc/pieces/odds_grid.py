"""A house's chief odds as one small table, for the poster, the tent and the mat."""

from dataclasses import dataclass, replace

from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.words import sentences

NONE = "–"
MORE = "The rule sheet has the rest."
_HEAD = 0.85
"""The height of the headings, in rows."""
LONGEST_CELL = 48
"""A row with a cell of more characters than this is left to the rule sheet."""


@dataclass(frozen=True)
class OddsGrid:
    title: str
    heads: tuple[str, ...]
    rows: list[tuple[str, ...]]
    note: str
    first_odds: int = 1
    """The columns from this one on are the odds."""
    over_odds: str = ""
    """What their headings are."""


def draw(pen: Pen, box: Box, grid: OddsGrid, small: float) -> None:
    """`small` is the size of the title and the note. The figures are as large as they can be."""
    above, below = small * (3.3 if grid.over_odds else 2), small * 3.4
    room = box.height - above - below
    rows = [row for row in grid.rows if max(map(len, row)) <= LONGEST_CELL]
    rows = rows[: int(room / (small * 1.5)) - 1]
    height = min(room, small * 6.5 * (len(rows) + _HEAD))
    head, table, note = box.at_most(box.width, above + height + below).rows(above, height, below)
    title, over = head.top(small * 2)
    pen.text(grid.title.upper(), title, Type(small, "bold", "accent", tracking=0.07))
    said = sentences(grid.note, MORE if len(rows) < len(grid.rows) else "")
    pen.text(said, note.inset(0, small * 0.2), Type(small, "italic", lines=3))
    if rows:
        _table(pen, over, table, replace(grid, rows=rows), small)


def _table(pen: Pen, over: Box, box: Box, grid: OddsGrid, small: float) -> None:
    rows = grid.rows
    head, *lines = box.rows(_HEAD, *[1] * len(rows))
    styles = [
        Type(1, "bold", "accent" if n else "ink", lines=2)
        if not 0 < n < grid.first_odds
        else Type(0.8, lines=2)
        for n in range(len(grid.heads))
    ]
    shares = [
        0.7
        + max(
            pen.width(name, Type(0.75, "bold"), 2),
            *(pen.width(text, style, 1 + (len(text) > 13)) for text in column),
        )
        for name, style, column in zip(grid.heads, styles, zip(*rows, strict=True), strict=True)
    ]
    size = min(box.width / sum(shares), lines[0].height * 0.56)
    _, over = over.columns(sum(shares[: grid.first_odds]), sum(shares[grid.first_odds :]))
    pen.text(grid.over_odds, over, Type(small, "italic"))
    for name, cell in zip(grid.heads, head.columns(*shares), strict=True):
        pen.text(
            name, cell.inset(0.2), Type(size * (1.3 if name.isdecimal() else 0.75), "bold", lines=2)
        )
    for n, (row, line) in enumerate(zip(rows, lines, strict=True)):
        if n % 2:
            pen.path(line.path(), fill="tint")
        for text, style, cell in zip(row, styles, line.columns(*shares), strict=True):
            pen.text(text, cell.inset(small * 0.12), replace(style, size=style.size * size))
    body = box.top(head.height)[1]
    for line in lines[1:]:
        pen.line(line.x, line.y, line.width, 0, small * 0.03)
    for n, column in enumerate(body.columns(*shares)[1:], 1):
        pen.line(
            column.x, column.y, 0, column.height, small * (0.08 if n == grid.first_odds else 0.03)
        )
    pen.path(body.path(), small * 0.1)
