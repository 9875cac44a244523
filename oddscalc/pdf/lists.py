"""Numbered steps, set as large as their box allows."""

from collections.abc import Sequence
from dataclasses import replace

from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pdf.lettering import LEADING, Fitted, Misfit

_SPACE = 0.4
"""The least space between steps, in ems."""
_MOST_LINES = 99


def draw(pen: Pen, box: Box, steps: Sequence[str], size: float) -> bool:
    """Draw the steps in type of this size or less. If they cannot fit, draw none: False."""
    style = Type(size, lines=_MOST_LINES, align="left")
    while True:
        head = replace(style, face="bold", colour="accent", lines=1)
        set_size = pen.fit("0", box, style).size
        scale = set_size / (style.size * pen.drawing.theme.enlarged)
        margin = pen.width(str(len(steps)), head) * scale + set_size * 0.6
        room = Box(0, 0, max(1, box.width - margin), set_size * LEADING * _MOST_LINES)
        try:
            fits = [pen.fit(step, room, style) for step in steps]
        except Misfit:
            return False
        if (needed := sum(map(_height, fits))) <= box.height:
            break
        if scale > 1.001:  # it is at the least size already
            return False
        style = replace(style, size=style.size * 0.96)
    top = box.y
    for number, (step, fit) in enumerate(zip(steps, fits, strict=True), 1):
        height = _height(fit) + min((box.height - needed) / len(steps), fit.size * 0.5)
        row = Box(box.x + margin, top, box.width - margin, height)
        pen.text(step, row, style)
        first_line = row.middle[1] - fit.size * LEADING * (len(fit.lines) - 1) / 2
        pen.text(str(number), Box(box.x, first_line - fit.size, margin, 2 * fit.size), head)
        top += height
    return True


def _height(fit: Fitted) -> float:
    return fit.size * (LEADING * len(fit.lines) + _SPACE)
