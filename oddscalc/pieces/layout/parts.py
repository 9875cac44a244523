"""What every layout is made of. Lengths are millimetres at the default size."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from oddscalc.pdf import lists
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.chip_rules import chip_rules
from oddscalc.pieces.facts import Facts
from oddscalc.text.rounds import Sentence

CHIP = 46
"""The least side of a betting area: a chip is 39 mm across, and needs a 45 mm circle."""
HEAVY, LIGHT, HAIR = 1.6, 0.8, 0.4
GAP = 8
CAPTION = Type(6.6, "bold", tracking=0.1)
SMALL = 5.4
"""The least type. On the smallest layout it comes to the least that is printed."""
LOOK_ALIKE = (6, 9)
"""Numbers that are underlined, since from across the table one would pass for the other."""
TRAY = Sentence("Throwing", "The dice go in a tray, clear of the chips.")
SLIPS = Sentence("Other bets", "A bet on the rule sheet that has no place here goes on a slip.")


class LayoutPlan(NamedTuple):
    """One way to draw a layout."""

    draw: Callable[[Pen, Box, Facts], None]
    largest_scale: float


class Crowded(Exception):
    """The bets need more room than the layout has at this scale."""


def border(pen: Pen, page: Box) -> Box:
    """The theme's edge. Returns the room inside it."""
    if not pen.drawing.theme.ornate:
        return page.inset(16)
    pen.path(page.inset(7).path(), HEAVY, "accent")
    pen.path(page.inset(9.6).path(), HAIR, "accent")
    return page.inset(16)


def outline(pen: Pen, box: Box, weight: float = LIGHT, fill: str = "") -> None:
    pen.path(box.path(0 if pen.drawing.theme.ornate else 4), weight, fill=fill)


def layout_rules(facts: Facts, *, all_placed: bool) -> list[Sentence]:
    return [*chip_rules(facts, brief=True), TRAY, *([] if all_placed else [SLIPS])]


def draw_rules(pen: Pen, box: Box, rules: Sequence[Sentence], columns: int) -> None:
    """A house's own wording may be too long for the cloth."""
    if not lists.draw(pen, box, rules, 7, columns):
        pen.text("The rule sheet says how the chips move.", box, Type(7, "italic", lines=3))
