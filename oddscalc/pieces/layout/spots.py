"""Spots, the boxes that have no fixed place on a layout, and sharing them out in rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from oddscalc.pdf.drawing import Box, Pen
from oddscalc.pieces.layout.parts import CHIP, Crowded

SPACE = 4
MOST_ENLARGED = 1.5
MOST_STRETCHED = 1.9


@dataclass(frozen=True)
class Spot:
    name: str
    width: float
    height: float
    """The width and height are the least in which its lettering need not shrink."""
    draw: Callable[[Pen, Box], None]
    stretches: bool = True


def _rows(spots: Sequence[Spot], width: float) -> list[list[Spot]]:
    found: list[list[Spot]] = []
    used = width
    for spot in spots:
        used += SPACE + spot.width
        if used > width:
            found.append([])
            used = spot.width
        found[-1].append(spot)
    return found


def shelved(spots: Sequence[Spot], width: float, rows: int = 0) -> list[list[Spot]]:
    """The spots in order, on so many rows or else the fewest, and those as even as can be."""
    rows = max(rows, len(_rows(spots, width)))
    tries = (_rows(spots, most) for most in (*range(CHIP, ceil(width), 10), width))
    found = next(each for each in tries if len(each) <= rows)
    return found + [[] for _ in range(rows - len(found))]


def fitting(spots: Sequence[Spot], width: float, rows: int) -> list[Spot]:
    """The spots that go into so many rows. The earlier have the better claim."""
    chosen: list[Spot] = []
    for spot in spots:
        if spot.width <= width and len(_rows([*chosen, spot], width)) <= rows:
            chosen.append(spot)
    return chosen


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
    spare = box.width - row_width(row)
    stretching = sum(spot.width for spot in row if spot.stretches)
    stretch = min(MOST_STRETCHED, 1 + spare / stretching) if stretching else 1
    widths = [spot.width * (stretch if spot.stretches else 1) for spot in row]
    gap = (box.width - sum(widths)) / (len(row) - 1) if len(row) > 1 else 0
    places = (
        box.columns(*widths, gap=gap) if len(row) > 1 else [box.at_most(sum(widths), box.height)]
    )
    for spot, place in zip(row, places, strict=False):
        spot.draw(pen, place)
