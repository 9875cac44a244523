"""What both layouts are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from oddscalc.houses.house import House
from oddscalc.press import terms
from oddscalc.press.drawing import Box, Pen, Type
from oddscalc.press.facts import Posted

CHIP = 46
"""The least side of a betting area: a chip is 39 mm across, and needs a 45 mm circle."""
HEAVY, LIGHT, HAIR = 1.6, 0.8, 0.4
GAP = 8
CAPTION = Type(6.6, "bold", tracking=0.1)
NOTE = Type(6.6, lines=3)


class Crowded(Exception):
    """The bets need more room than the layout has at this scale."""


@dataclass(frozen=True)
class Spot:
    """A place in the strip of side bets."""

    width: float
    """The least that it needs."""
    draw: Callable[[Pen, Box], None]


def border(pen: Pen, page: Box) -> Box:
    """The theme's edge. Returns the room inside it."""
    if pen.drawing.theme.ornate:
        pen.path(page.inset(7).path(), HEAVY, "accent")
        pen.path(page.inset(9.6).path(), HAIR, "accent")
    return page.inset(16)


def corner(pen: Pen) -> float:
    return 0 if pen.drawing.theme.ornate else 5


def nameplate(pen: Pen, box: Box, house: House) -> None:
    """The house's logo and name, and the mark of its rules."""
    if house.look.logo:
        logo, box = box.left(min(box.height, box.width * 0.32), gap=5)
        pen.logo(logo)
    name, mark = box.top(box.height - 11)
    pen.text(house.name, name.inset(0, 2), Type(name.height * 0.72, "bold", "accent", lines=4))
    words = f"Rules {house.mark}"
    pen.text(f"☙  {words}  ❧" if pen.drawing.theme.ornate else words, mark, Type(6.2))


def panel(pen: Pen, box: Box, title: str) -> Box:
    """A framed place with a heading. Returns the room under the heading."""
    pen.path(box.path(corner(pen)), LIGHT)
    head, rest = box.inset(4, 3).top(min(max(12, box.height * 0.2), 20))
    style = Type(head.height * 0.62, "bold", "accent", 2, 0.05)
    pen.text(title.upper(), head, style)
    return rest


def bet_spot(bet: Posted) -> Spot:
    """A box for chips that says what wins and what is paid."""
    wins, lines = terms.brief(bet), terms.pays(bet)
    pays = "  ·  ".join(lines) if len(lines) > 1 else lines[0]
    letters = len(wins) + len(pays) * (len(lines) > 1)

    def draw(pen: Pen, box: Box) -> None:
        pen.area(bet.offer.name, box)
        pen, box = pen.within(box)
        room = panel(pen, box, bet.offer.name)
        if len(lines) > 1:
            above, below = room.rows(len(wins) + 25, len(pays) + 35, gap=1)
            pen.text("; ".join(lines), below, Type(8, "bold", lines=8))
        else:
            above, below = room.top(room.height - min(20, room.height * 0.4))
            about = pays.startswith("about")
            pen.text(pays, below, Type(9.5 if about else 13, "bold"))
        pen.text(wins, above, replace(NOTE, lines=9))

    return Spot(max(84, len(bet.offer.name) * 3.2, letters * 1.15), draw)


def shelve(spots: Sequence[Spot], width: float) -> list[list[Spot]]:
    """In order, on the fewest rows, and those as even as can be."""

    def rows(most: float) -> list[list[Spot]]:
        found: list[list[Spot]] = []
        for spot in spots:
            if not found or sum(each.width + GAP / 2 for each in found[-1]) + spot.width > most:
                found.append([])
            found[-1].append(spot)
        return found

    fewest = len(rows(width))
    tries = (rows(most) for most in range(CHIP, ceil(width), 10))
    return next((each for each in tries if len(each) == fewest), rows(width))


def strip(pen: Pen, box: Box, rows: Sequence[Sequence[Spot]]) -> None:
    for row, place in zip(rows, box.rows(*[1] * len(rows), gap=GAP / 2), strict=True):
        places = place.columns(*(spot.width for spot in row), gap=GAP / 2)
        for spot, each in zip(row, places, strict=True):
            if min(each.width, each.height) < CHIP:
                raise Crowded
            spot.draw(pen, each)
