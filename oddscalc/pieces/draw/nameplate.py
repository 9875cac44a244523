"""A house's logo, name and subtitle, and the mark of its rules."""

from oddscalc.houses.house import House
from oddscalc.pdf.drawing import Box, Pen, Type

_MOST_LINES = 8


def mark_words(pen: Pen, house: House) -> str:
    words = f"Rules {house.mark}"
    return f"☙  {words}  ❧" if pen.drawing.theme.ornate else words


def nameplate(pen: Pen, box: Box, house: House, small: float, *, marked: bool = True) -> None:
    """`small` is the size of the mark. The name takes all the room that is left."""
    if house.look.logo:
        logo, box = box.left(min(box.height, box.width * 0.28), gap=small * 0.7)
        pen.logo(logo)
    if marked:
        box, mark = box.top(box.height - small * 1.6)
        pen.text(mark_words(pen, house), mark, Type(small))
    if house.subtitle:
        style = Type(small * 1.3, "italic", lines=_MOST_LINES)
        lines = min(1 + pen.width(house.subtitle, Type(small, "italic")) // box.width, 3)
        box, under = box.top(box.height - min(box.height / 2, small * (0.5 + 1.35 * lines)))
        pen.text(house.subtitle, under, style)
    pen.text(house.name, box, Type(box.height * 0.76, "bold", "accent", lines=_MOST_LINES))
