"""What every layout is made of. Lengths are millimetres at the default size."""

from collections.abc import Sequence
from dataclasses import replace

from oddscalc.houses.house import House
from oddscalc.printing.draw.drawing import Box, Pen, Type
from oddscalc.printing.typography.lettering import LEADING
from oddscalc.text.chips import stakes_words
from oddscalc.text.rounds import dice_pass, round_rules
from oddscalc.words import sentences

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


def how_to_play(pen: Pen, box: Box, steps: Sequence[str], size: float) -> None:
    """Numbered steps, in type of this size or less."""
    box = heading(pen, box, "How a round goes")
    style = Type(size, lines=9, align="left")
    numbers, words = box.left(max(11, style.size * 1.2))
    while True:
        fits = [pen.fit(step, words, style) for step in steps]
        heights = [fit.size * (LEADING * len(fit.lines) + 0.45) for fit in fits]
        if sum(heights) <= box.height:
            break
        if fits[0].size > style.size * pen.drawing.theme.enlarged:
            raise Crowded
        style = replace(style, size=style.size * 0.96)
    gap = min((box.height - sum(heights)) / len(steps), style.size * 0.6)
    rows = words.top(sum(heights) + gap * len(steps))[0].rows(*(each + gap for each in heights))
    for n, (step, fit, row) in enumerate(zip(steps, fits, rows, strict=True), 1):
        pen.text(step, row, style)
        first_line = row.middle[1] - fit.size * LEADING * (len(fit.lines) - 1) / 2
        number = Box(numbers.x, first_line - fit.size, numbers.width, 2 * fit.size)
        pen.text(str(n), number, replace(style, face="bold", colour="accent"))


def heading(pen: Pen, box: Box, title: str) -> Box:
    head, rest = box.top(13, 2)
    pen.line(head.x, head.bottom, head.width, 0, LIGHT)
    pen.text(title.upper(), head, replace(CAPTION, colour="accent", align="left"))
    return rest


def round_steps(house: House) -> list[str]:
    game = house.game
    steps = [f"{rule.topic}: {rule.text[0].lower()}{rule.text[1:]}" for rule in round_rules(game)]
    return [*steps[:-1], sentences(dice_pass(game), stakes_words(house.chips))]
