"""A die's face as a drawing. No font has one."""

from functools import lru_cache

_HANDLE = 0.5523
"""The share of the radius at which a Bézier curve comes nearest to a quarter circle."""
_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def quarter(across: float, down: float, *, level: bool) -> str:
    """A quarter circle that sets out level, or else upright. WeasyPrint's own arcs bulge."""
    near, far = _HANDLE, 1 - _HANDLE
    handles = (near, 0, 1, far) if level else (0, near, far, 1)
    steps = zip((*handles, 1, 1), (across, down) * 3, strict=True)
    return "c" + " ".join(f"{share * side:.2f}" for share, side in steps)


def circle_path(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:.2f} {y:.2f}{_round(radius)}z"


@lru_cache(maxsize=64)
def _round(r: float) -> str:
    turns = (r, r, False), (r, -r, True), (-r, -r, False), (-r, r, True)
    return "".join(quarter(across, down, level=level) for across, down, level in turns)


def _pips(face: int, x: float, y: float, side: float) -> tuple[list[tuple[float, float]], float]:
    """The middle of each pip of a die whose own middle is at x, y; and their radius."""
    step, radius = side * 0.255, side * (0.125 if face == 1 else 0.098)
    return [(x + dx * step, y + dy * step) for dx, dy in _PIPS[face]], radius


def pips_path(face: int, x: float, y: float, side: float) -> str:
    """As an SVG path to fill."""
    middles, radius = _pips(face, x, y, side)
    return "".join(circle_path(*middle, radius) for middle in middles)


def pips_stroke(face: int, x: float, y: float, side: float) -> tuple[str, str]:
    """As a path to stroke with round ends, and its width. That is far less for a page to set."""
    middles, radius = _pips(face, x, y, side)
    return "".join(f"M{x - 0.05:.2f} {y:.2f}h.1" for x, y in middles), f"{2 * radius:.2f}"
