"""Spots, the boxes that have no fixed place on a layout, and sharing them out in rows.

A shelf is the list of the spots in one row.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from oddscalc.pdf.drawing import Box, Pen
from oddscalc.pieces.layout.parts import CHIP, Crowded

SPACE = 5
MOST_ENLARGED = 1.5


@dataclass(frozen=True)
class Spot:
    name: str
    width: float
    height: float
    """The width and height are the least in which its lettering need not shrink."""
    draw: Callable[[Pen, Box], None]
    places: int = 1
    """How many places for chips it has side by side."""


def in_rows(spots: Sequence[Spot], width: float) -> list[list[Spot]]:
    """The spots in order, with as many on each row as go into the width."""
    found: list[list[Spot]] = []
    used = width
    for spot in spots:
        used += SPACE + spot.width
        if used > width:
            found.append([])
            used = spot.width
        found[-1].append(spot)
    return found


def _narrowest_first(spots: Sequence[Spot], width: float) -> Iterator[list[list[Spot]]]:
    """The ways to put the spots in rows, at ever greater widths up to this one."""
    return (in_rows(spots, most) for most in (*range(CHIP, ceil(width), 10), width))


def shelved(spots: Sequence[Spot], width: float, rows: int = 0) -> list[list[Spot]]:
    """The spots in order, on so many rows or else the fewest, and those as even as can be."""
    rows = max(rows, len(in_rows(spots, width)))
    found = next(each for each in _narrowest_first(spots, width) if len(each) <= rows)
    return found + [[] for _ in range(rows - len(found))]


def _first_that_fit(
    spots: Sequence[Spot], width: float, has_room: Callable[[list[list[Spot]]], bool]
) -> list[Spot]:
    """Each spot in turn, unless there is no room for the rows that it would make."""
    chosen: list[Spot] = []
    for spot in spots:
        if spot.width <= width and has_room(in_rows([*chosen, spot], width)):
            chosen.append(spot)
    return chosen


def fitting_on_rows(spots: Sequence[Spot], width: float, rows: int) -> list[Spot]:
    """The spots that go into so many rows. The earlier have the better claim."""
    return _first_that_fit(spots, width, lambda shelves: len(shelves) <= rows)


def row_width(row: Sequence[Spot]) -> float:
    return sum(spot.width + SPACE for spot in row) - SPACE


def common_scale(rows: Sequence[tuple[Box, Sequence[Spot]]]) -> float:
    """One scale for all, so that the boxes match."""
    scales = [box.height / spot.height for box, row in rows for spot in row]
    scales += [box.width / row_width(row) for box, row in rows if row]
    if min(scales, default=1) < 0.999:
        raise Crowded
    return min([MOST_ENLARGED, *scales])


def draw_row(pen: Pen, box: Box, row: Sequence[Spot], scale: float) -> None:
    pen, box = pen.within(box)
    pen, box = pen.scaled(scale), Box(*(side / scale for side in box))
    widths = widened(row, box.width - SPACE * (len(row) - 1)) if row else []
    places = box.columns(*widths, gap=SPACE)
    for spot, place in zip(row, places, strict=True):
        spot.draw(pen, place)


def widened(row: Sequence[Spot], width: float) -> list[float]:
    """Widths that add up to `width`. The narrowest places grow first, to come out alike."""
    growing = sorted(row, key=lambda spot: spot.width / spot.places)
    while True:
        each = width / sum(spot.places for spot in growing)
        if len(growing) == 1 or growing[-1].width <= each * growing[-1].places:
            return [max(spot.width, each * spot.places) for spot in row]
        width -= growing.pop().width


def shelves_height(shelves: Sequence[Sequence[Spot]]) -> float:
    return sum(max(spot.height for spot in shelf) + SPACE for shelf in shelves)


def _are_low_enough(shelves: Sequence[Sequence[Spot]], box: Box) -> bool:
    return shelves_height(shelves) - SPACE <= box.height


def fitting_in(spots: Sequence[Spot], box: Box) -> list[Spot]:
    """The spots that go into the box, in rows. The earlier have the better claim."""
    return _first_that_fit(spots, box.width, lambda shelves: _are_low_enough(shelves, box))


def evenly(spots: Sequence[Spot], width: float) -> list[list[Spot]]:
    """The spots on the fewest rows, shared out evenly unless that would make them taller."""
    return min(shelved(spots, width), in_rows(spots, width), key=shelves_height)


def draw_rows(
    pen: Pen, box: Box, shelves: Sequence[Sequence[Spot]], most: float = MOST_ENLARGED
) -> None:
    """Fills the box. Lettering grows with the room, up to `most` times its size."""
    heights = (max(spot.height for spot in shelf) for shelf in shelves)
    rows = [*zip(box.rows(*heights, gap=SPACE), shelves, strict=True)]
    scale = min(most, common_scale(rows))
    for row, shelf in rows:
        draw_row(pen, row, shelf, scale)


def stacked(spots: Sequence[Spot], box: Box) -> list[list[Spot]]:
    """The spots on as many rows as the box is tall enough for."""
    return next(each for each in _narrowest_first(spots, box.width) if _are_low_enough(each, box))
