"""Headed entries, such as rules or numbered steps, set in columns."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pdf.lettering import LEADING, Fitted, Misfit

Entry = tuple[str, str]
"""A head, which stands in the margin, and its text."""
_SPACE = 0.4
"""The least space between entries, in ems."""
_MOST_LINES = 99


def numbered(steps: Sequence[str]) -> list[Entry]:
    return [(str(n), step) for n, step in enumerate(steps, 1)]


def draw(pen: Pen, box: Box, entries: Sequence[Entry], size: float, columns: int = 1) -> bool:
    """Draw the entries in type of this size or less. If they cannot fit, draw none: False."""
    places = box.columns(*[1] * columns, gap=size * 1.5)
    style = Type(size, lines=_MOST_LINES, align="left")
    while entries:
        head = replace(style, face="bold", colour="accent", lines=1)
        set_size = pen.fit("0", box, style).size
        scale = set_size / (style.size * pen.drawing.theme.enlarged)
        margin = max(pen.width(name, head) for name, _ in entries) * scale + set_size * 0.6
        room = Box(0, 0, max(1, places[0].width - margin), set_size * LEADING * _MOST_LINES)
        try:
            fits = [pen.fit(text, room, style) for _, text in entries]
        except Misfit:
            return False
        parts = _shared_out([_height(fit) for fit in fits], columns)
        if all(sum(_height(fits[n]) for n in part) <= box.height for part in parts):
            for part, place in zip(parts, places, strict=True):
                _column(pen, place, margin, [(entries[n], fits[n]) for n in part], head, style)
            return True
        if scale > 1.001:  # it is at the least size already
            return False
        style = replace(style, size=style.size * 0.96)
    return True


def _height(fit: Fitted) -> float:
    return fit.size * (LEADING * len(fit.lines) + _SPACE)


def _shared_out(heights: Sequence[float], columns: int) -> list[list[int]]:
    """Each entry goes to the column in which its middle would fall."""
    each = sum(heights) / columns
    middles = [end - height / 2 for end, height in zip(accumulate(heights), heights, strict=True)]
    return [[n for n, at in enumerate(middles) if at // each == c] for c in range(columns)]


def _column(
    pen: Pen,
    box: Box,
    margin: float,
    entries: Sequence[tuple[Entry, Fitted]],
    head: Type,
    style: Type,
) -> None:
    spare = (box.height - sum(_height(fit) for _, fit in entries)) / max(1, len(entries))
    top = box.y
    for (name, text), fit in entries:
        height = _height(fit) + min(spare, fit.size * 0.5)
        row = Box(box.x + margin, top, box.width - margin, height)
        pen.text(text, row, style)
        first_line = row.middle[1] - fit.size * LEADING * (len(fit.lines) - 1) / 2
        pen.text(name, Box(box.x, first_line - fit.size, margin, 2 * fit.size), head)
        top += height
