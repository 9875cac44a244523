"""A house's chief odds as one small table, for the poster, the tent and the mat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.words import sentences

NONE = "–"
_HEAD = 0.85
"""The height of the headings, in rows."""
LONGEST_CELL = 56
"""A row with a cell of more characters than this is left to the rule sheet."""
MOST_IN_ONE_LIST = 8
"""A longer list of bets and their prices is set in two halves, side by side."""


@dataclass(frozen=True)
class OddsGrid:
    heads: tuple[str, ...]
    rows: list[tuple[str, ...]]
    note: str
    """It says how a price is read."""
    first_odds: int = 1
    """The columns from this one on are the odds."""
    titles: tuple[str, str] | None = None
    """What stands over the columns before the odds, and over the odds."""
    bets: Sequence[object] = ()
    """The bet of each row, where a pay table takes several. Those stand or fall together."""


def draw(pen: Pen, box: Box, grid: OddsGrid, small: float) -> None:
    """`small` is the size of the titles and the note. The figures are as large as they can be."""
    above, below = small * (1.8 if grid.titles else 0.1), small * 4
    room = box.height - above - below
    rows, parts = _fitting(pen, grid, box.width, int(room / (small * 1.6)) - 1, small)
    down = ceil(len(rows) / parts)
    height = min(room, small * 4.5 * (down + _HEAD))
    over, table, note = box.at_most(box.width, above + height + below).rows(above, height, below)
    more = gettext("The rule sheet has the rest.") if len(rows) < len(grid.rows) else ""
    pen.text(sentences(grid.note, more), note.inset(0, small * 0.2), Type(small, "italic", lines=3))
    if not rows:
        return
    places = table.columns(*[1] * parts, gap=small * 1.5)
    shares = _shares(pen, replace(grid, rows=rows))
    size = min(places[0].width / sum(shares), height / (down + _HEAD) * 0.5)
    for n, place in enumerate(places):
        part = replace(grid, rows=rows[n * down : (n + 1) * down])
        place = place._replace(height=height * (len(part.rows) + _HEAD) / (down + _HEAD))
        _table(pen, place, part, shares, size)
    if grid.titles and grid.first_odds < len(shares):
        _, *spans = over.columns(
            shares[0], sum(shares[1 : grid.first_odds]), sum(shares[grid.first_odds :])
        )
        for title, span in zip(grid.titles, spans, strict=True):
            # Nothing stands over the first column, so a long title may spread.
            wider = span.inset(-over.width * shares[0] / sum(shares) / 2, 0)
            pen.text(title.upper(), wider, Type(small, "bold", "accent", tracking=0.05))


def _fitting(
    pen: Pen, grid: OddsGrid, width: float, most: int, small: float
) -> tuple[list[tuple[str, ...]], int]:
    """The rows that there is room for, at `most` to a list, and the number of lists."""
    bets = grid.bets or range(len(grid.rows))
    too_long = {
        b for b, row in zip(bets, grid.rows, strict=True) if max(map(len, row)) > LONGEST_CELL
    }
    kept = [(bet, row) for bet, row in zip(bets, grid.rows, strict=True) if bet not in too_long]
    parts = 1
    if len(grid.heads) == 2 and len(kept) > MOST_IN_ONE_LIST:
        half = (width - small * 1.5) / 2
        fits = sum(_shares(pen, replace(grid, rows=[row for _, row in kept]))) * pen.least <= half
        parts = 2 if fits else 1
    cut = {bet for bet, _ in kept[parts * most :]}
    return [row for bet, row in kept if bet not in cut], parts


def _style(grid: OddsGrid, column: int) -> Type:
    if 0 < column < grid.first_odds:
        return Type(0.85, lines=2)
    return Type(1, "bold", "accent" if column else "ink", lines=2)


def _shares(pen: Pen, grid: OddsGrid) -> list[float]:
    """The width that each column needs, in ems."""
    columns = zip(grid.heads, zip(*grid.rows, strict=True), strict=True)
    return [
        0.9
        + max(
            pen.width(head, Type(1 if len(grid.heads) == 2 else 0.8, "bold"), 2),
            *(pen.width(text, _style(grid, n), 1 + (len(text) > 40)) for text in cells),
        )
        for n, (head, cells) in enumerate(columns)
    ]


def _table(pen: Pen, box: Box, grid: OddsGrid, shares: list[float], size: float) -> None:
    head, *lines = box.rows(_HEAD, *[1] * len(grid.rows))
    for name, cell in zip(grid.heads, head.columns(*shares), strict=True):
        style = Type(size * (1.25 if name.isdecimal() else 0.8), "bold", lines=2)
        pen.text(name, cell.inset(0.2), style)
    for n, (row, line) in enumerate(zip(grid.rows, lines, strict=True)):
        if n % 2 == 0:
            pen.path(line.path(), fill="tint")
        for column, (text, cell) in enumerate(zip(row, line.columns(*shares), strict=True)):
            style = _style(grid, column)
            pen.text(text, cell.inset(0.4), replace(style, size=style.size * size))
    body = box.top(head.height)[1]
    for y in (body.y, body.bottom):
        pen.line(body.x, y, body.width, 0, 0.4)
    if grid.titles:
        for edge in body.columns(*shares)[1 : grid.first_odds + 1 : grid.first_odds - 1]:
            pen.line(edge.x, edge.y, 0, edge.height, 0.2)
