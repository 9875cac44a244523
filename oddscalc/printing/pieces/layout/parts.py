"""What both layouts are made of. Lengths are millimetres at the default size."""

from oddscalc.houses.house import House
from oddscalc.printing.draw.drawing import Box, Pen, Type

CHIP = 46
"""The least side of a betting area: a chip is 39 mm across, and needs a 45 mm circle."""
HEAVY, LIGHT, HAIR = 1.6, 0.8, 0.4
GAP = 8
CAPTION = Type(6.6, "bold", tracking=0.1)


class Crowded(Exception):
    """The bets need more room than the layout has at this scale."""


def border(pen: Pen, page: Box) -> Box:
    """The theme's edge. Returns the room inside it."""
    if not pen.drawing.theme.ornate:
        return page.inset(16)
    pen.path(page.inset(7).path(), HEAVY, "accent")
    pen.path(page.inset(9.6).path(), HAIR, "accent")
    return page.inset(18, 17)


def nameplate(pen: Pen, box: Box, house: House) -> None:
    """The house's logo and name, and the mark of its rules."""
    if house.look.logo:
        logo, box = box.left(min(box.height, box.width * 0.32), gap=5)
        pen.logo(logo.inset(0, 3))
    name, mark = box.top(box.height - 11)
    pen.text(house.name, name.inset(2), Type(name.height * 0.72, "bold", "accent", lines=6))
    words = f"Rules {house.mark}"
    pen.text(f"☙  {words}  ❧" if pen.drawing.theme.ornate else words, mark, Type(6.6))
