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


def pips_path(face: int, x: float, y: float, side: float) -> str:
    """The pips of a die whose middle is at x, y, as an SVG path."""
    step, radius = side * 0.255, side * (0.125 if face == 1 else 0.098)
    return "".join(circle_path(x + dx * step, y + dy * step, radius) for dx, dy in _PIPS[face])
