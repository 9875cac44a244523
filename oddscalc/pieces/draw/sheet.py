"""What the drawn sheets share: a blank one, and the game's steps."""

from collections.abc import Sequence

from oddscalc.pdf import limits, lists
from oddscalc.pdf.drawing import Box, Drawing, Pen, Type
from oddscalc.pdf.fonts import POINT
from oddscalc.pdf.sizes import Size
from oddscalc.pdf.themes import Theme

SMALL = limits.LEAST_TYPE_ON_SHEETS * POINT
"""In millimetres."""


def blank(size: Size, theme: Theme) -> Drawing:
    """An empty drawing for an office printer, so its ground is the paper."""
    return Drawing(size, theme, theme.paper, limits.LEAST_TYPE_ON_SHEETS)


def frame(pen: Pen, box: Box, weight: float) -> None:
    if pen.drawing.theme.ornate:
        pen.path(box.inset(weight * 2).path(), weight / 3, "accent")
    pen.path(box.path(0 if pen.drawing.theme.ornate else weight * 5), weight, "accent")


def steps(pen: Pen, box: Box, said: Sequence[str], size: float) -> None:
    """A house's own game or wording may be too long for them."""
    if not lists.draw(pen, box, lists.numbered(said), size):
        pen.text("The rule sheet says how to play.", box, Type(size, "italic", lines=2))
