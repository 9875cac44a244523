"""A die's face as a drawing. No font has one."""

from collections.abc import Sequence

from oddscalc.games.dice import Dice
from oddscalc.pdf.drawing import Box, Pen, circle_path

DIE_PITCH = 1.14
"""From one die to the next of a pair, in sides."""
_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def _pips(face: int, x: float, y: float, side: float) -> tuple[list[tuple[float, float]], float]:
    """The middle of each pip of a die whose own middle is at x, y; and their radius."""
    step, radius = side * 0.255, side * (0.125 if face == 1 else 0.098)
    return [(x + dx * step, y + dy * step) for dx, dy in _PIPS[face]], radius


def pips_path(face: int, x: float, y: float, side: float) -> str:
    """A face's pips, as an SVG path to fill."""
    middles, radius = _pips(face, x, y, side)
    return "".join(circle_path(*middle, radius) for middle in middles)


def pips_stroke(face: int, x: float, y: float, side: float) -> tuple[str, str]:
    """A face's pips, as a path to stroke with round ends, and its width. It is quick to set."""
    middles, radius = _pips(face, x, y, side)
    return "".join(f"M{x - 0.05:.2f} {y:.2f}h.1" for x, y in middles), f"{2 * radius:.2f}"


def draw_dice(
    pen: Pen, throws: Sequence[tuple[tuple[int, ...], float, float]], side: float
) -> None:
    """Each throw is its faces, and the x and y of its middle."""
    dice = [
        (face, x + (n - (len(faces) - 1) / 2) * DIE_PITCH * side, y)
        for faces, x, y in throws
        for n, face in enumerate(faces)
    ]
    half, outline = side / 2, 0 if pen.drawing.colours.is_dark else side * 0.045
    bodies = (Box(x - half, y - half, side, side).path(side * 0.16) for _, x, y in dice)
    pen.path("".join(bodies), outline, "pip", "die")
    pen.path("".join(pips_path(face, x, y, side) for face, x, y in dice), fill="pip")


def ways_of_totals(dice: Dice) -> dict[int, int]:
    return {total: int(p * dice.all_ways) for total, p in dice.totals.items()}
