"""A die's face as a drawing. No font has one."""

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def circle_path(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.2f} {radius:.2f} 0 0 0"
    across = 2 * round(radius, 2)
    return f"M{x - radius:.2f} {y:.2f}{arc} {across:.2f} 0{arc} {-across:.2f} 0z"


def pips_path(face: int, x: float, y: float, side: float) -> str:
    """The pips of a die whose middle is at x, y, as an SVG path."""
    step, radius = side * 0.255, side * (0.125 if face == 1 else 0.098)
    return "".join(circle_path(x + dx * step, y + dy * step, radius) for dx, dy in _PIPS[face])
