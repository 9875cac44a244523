"""What the drawn sheets share: a blank one, the dice, and the game's steps."""

from collections.abc import Sequence

from oddscalc.games.dice import Dice
from oddscalc.messages import gettext
from oddscalc.pdf import limits, lists
from oddscalc.pdf.drawing import Box, Drawing, Pen, Type
from oddscalc.pdf.fonts import POINT
from oddscalc.pdf.sizes import Size
from oddscalc.pdf.themes import Theme
from oddscalc.pieces.draw.dice import DIE_PITCH, draw_dice

SMALL = limits.LEAST_TYPE_ON_SHEETS * POINT
"""In millimetres."""
_LEAST = Size(210, 279)
_FACES = (5, 2, 6, 3, 4, 1)
_TILT = 11
"""In degrees."""


def blank(size: Size, theme: Theme, scale: float) -> tuple[Pen, Box]:
    """A pen at this scale on an empty sheet, whose ground is the paper; and the whole sheet."""
    drawing = Drawing(size, theme, theme.paper, limits.LEAST_TYPE_ON_SHEETS)
    return drawing.pen.scaled(scale), Box(0, 0, size.width / scale, size.height / scale)


def office_page(size: Size, theme: Theme) -> tuple[Pen, Box]:
    """A blank sheet, in units that make it at least as wide as A4 and as tall as Letter."""
    return blank(size, theme, min(size.width / _LEAST.width, size.height / _LEAST.height))


def frame(pen: Pen, box: Box, weight: float) -> None:
    if pen.drawing.theme.ornate:
        pen.path(box.inset(weight * 2).path(), weight / 3, "accent")
    pen.path(box.path(0 if pen.drawing.theme.ornate else weight * 5), weight, "accent")


def thrown_dice(pen: Pen, box: Box, dice: Dice) -> None:
    """The game's dice, lying askew as if just thrown."""
    if not dice.has_pips:
        return
    pitch = DIE_PITCH * 1.15
    side = min(box.height * 0.82, box.width / (pitch * dice.count))
    for n, sides in enumerate(dice.sides):
        x = box.middle[0] + (n - (dice.count - 1) / 2) * pitch * side
        turned = pen.facing(x, box.middle[1], _TILT if n % 2 else -_TILT)
        draw_dice(turned, [((min(_FACES[n % len(_FACES)], sides),), 0, 0)], side)


def steps(pen: Pen, box: Box, said: Sequence[str], size: float) -> None:
    """A house's own game or wording may be too long for them."""
    if not lists.draw(pen, box, said, size):
        pen.text(gettext("The rule sheet says how to play."), box, Type(size, "italic", lines=2))
