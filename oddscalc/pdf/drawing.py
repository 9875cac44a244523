"""A drawing: shapes for an SVG, and lines of lettering to set in HTML over it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Literal, NamedTuple

from oddscalc.pdf import limits
from oddscalc.pdf.fonts import POINT
from oddscalc.pdf.lettering import (
    LEADING,
    Fitted,
    Misfit,
    evened,
    fit_text,
    narrowest,
    typeset_text,
)
from oddscalc.pdf.sizes import Size
from oddscalc.pdf.themes import Palette, Theme

_HANDLE = 0.5523
"""The share of the radius at which a Bézier curve comes nearest to a quarter circle."""
Point = tuple[float, float]


def quarter(across: float, down: float, *, level: bool) -> str:
    """A quarter circle that sets out level, or else upright. WeasyPrint's own arcs bulge."""
    near, far = _HANDLE, 1 - _HANDLE
    handles = (near, 0, 1, far) if level else (0, near, far, 1)
    steps = zip((*handles, 1, 1), (across, down) * 3, strict=True)
    return "c" + " ".join(f"{share * side:.2f}" for share, side in steps)


def circle_path(x: float, y: float, radius: float) -> str:
    r = radius
    turns = (r, r, False), (r, -r, True), (-r, -r, False), (-r, r, True)
    curves = "".join(quarter(across, down, level=level) for across, down, level in turns)
    return f"M{x - r:.2f} {y:.2f}{curves}z"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def columns(self, *shares: float, gap: float = 0) -> list["Box"]:
        unit = (self.width - gap * (len(shares) - 1)) / (sum(shares) or 1)
        starts = (self.x + unit * sum(shares[:n]) + gap * n for n in range(len(shares)))
        return [Box(x, self.y, unit * s, self.height) for x, s in zip(starts, shares, strict=True)]

    def rows(self, *shares: float, gap: float = 0) -> list["Box"]:
        turned = Box(self.y, self.x, self.height, self.width).columns(*shares, gap=gap)
        return [Box(y, x, width, height) for x, y, height, width in turned]

    def top(self, height: float, gap: float = 0) -> list["Box"]:
        """A strip of this height, and the rest."""
        return self.rows(height, self.height - height - gap, gap=gap)

    def left(self, width: float, gap: float = 0) -> list["Box"]:
        return self.columns(width, self.width - width - gap, gap=gap)

    def at_most(self, width: float, height: float) -> "Box":
        """The box shrunk to at most this size, about the same middle."""
        return self.inset(max(0, self.width - width) / 2, max(0, self.height - height) / 2)

    def path(self, radius: float = 0) -> str:
        x, y, width, height = self
        if not radius:
            return f"M{x:.2f} {y:.2f}h{width:.2f}v{height:.2f}H{x:.2f}z"
        r, across, down = radius, width - 2 * radius, height - 2 * radius
        return (
            f"M{x + r:.2f} {y:.2f}h{across:.2f}{quarter(r, r, level=True)}"
            f"v{down:.2f}{quarter(-r, r, level=False)}h{-across:.2f}{quarter(-r, -r, level=True)}"
            f"v{-down:.2f}{quarter(r, -r, level=False)}z"
        )


Transform = tuple[float, float, float, float, float, float]


class Shape(NamedTuple):
    path: str
    fill: str
    stroke: str
    weight: float
    matrix: Transform


class Ink(NamedTuple):
    """How a part of a label looks on the page. Its size is in millimetres."""

    size: float
    face: str
    colour: str
    tracking: float


class Label(NamedTuple):
    """One line of text. Its box is in millimetres, and is turned about its middle."""

    parts: tuple[tuple[str, Ink], ...]
    """They share the baseline of the first."""
    box: Box
    angle: float
    align: str

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.parts)


@dataclass
class Drawing:
    size: Size
    theme: Theme
    colours: Palette
    least_type: float = limits.LEAST_TYPE_ON_LAYOUTS
    """The smallest type that may be set, in points."""
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    logos: list[Box] = field(default_factory=list)
    areas: list[tuple[str, Box]] = field(default_factory=list)
    """Named places that are kept for things to be put on the printed page."""
    left_off: list[str] = field(default_factory=list)
    """The names of whatever there was no room to draw."""

    @cached_property
    def inks(self) -> dict[Ink, int]:
        """Each look that the finished drawing's labels have, numbered to make a CSS class."""
        inks = (ink for label in self.labels for _, ink in label.parts)
        return {ink: number for number, ink in enumerate(dict.fromkeys(inks))}

    def shows(self, text: str) -> bool:
        """Whether these words are on it, in any case, however they are broken or curved."""
        every = "".join(label.text for label in self.labels)
        return "".join(typeset_text(text).upper().split()) in "".join(every.upper().split())

    @property
    def pen(self) -> "Pen":
        return Pen(self, (1, 0, 0, 1, 0, 0))


@dataclass(frozen=True)
class Type:
    """How words are set. They shrink from `size` until they fit."""

    size: float
    face: str = "text"
    colour: str = "ink"
    lines: int = 1
    tracking: float = 0
    align: Literal["left", "center", "right"] = "center"


@dataclass(frozen=True)
class Pen:
    """Draws in its own units, about its own origin. Colours are named as in a `Palette`."""

    drawing: Drawing
    matrix: Transform

    @property
    def scale(self) -> float:
        return hypot(*self.matrix[:2])

    def _point(self, x: float, y: float) -> tuple[float, float]:
        a, b, c, d, e, f = self.matrix
        return a * x + c * y + e, b * x + d * y + f

    def _on_page(self, box: Box) -> Box:
        """The box on the page: its middle is moved, but it stays upright however the pen turns."""
        middle = Box(*self._point(*box.middle), 0, 0)
        return middle.inset(-box.width * self.scale / 2, -box.height * self.scale / 2)

    def _colour(self, name: str) -> str:
        return str(getattr(self.drawing.colours, name)) if name else "none"

    def mirrored(self, width: float) -> "Pen":
        """A pen that mirrors places from left to right, but not what is drawn `facing`."""
        a, b, c, d, _, _ = self.matrix
        return replace(self, matrix=(-a, -b, c, d, *self._point(width, 0)))

    def scaled(self, times: float) -> "Pen":
        a, b, c, d, e, f = self.matrix
        return replace(self, matrix=(a * times, b * times, c * times, d * times, e, f))

    def facing(self, x: float, y: float, angle: float = 0) -> "Pen":
        """A pen whose origin is here, turned clockwise, that writes from left to right."""
        a, b, c, d, _, _ = self.matrix
        down_x, down_y = -sin(radians(angle)), cos(radians(angle))
        c, d = a * down_x + c * down_y, b * down_x + d * down_y
        return replace(self, matrix=(d, -c, c, d, *self._point(x, y)))

    def within(self, box: Box, angle: float = 0) -> tuple["Pen", Box]:
        """A pen and the box, for a reader who stands a quarter or half turn round the page."""
        width, height = (box.height, box.width) if angle % 180 else (box.width, box.height)
        return self.facing(*box.middle, angle), Box(-width / 2, -height / 2, width, height)

    def path(self, path: str, weight: float = 0, stroke: str = "ink", fill: str = "") -> None:
        line = self._colour(stroke if weight else "")
        shape = Shape(path, self._colour(fill), line, weight, self.matrix)
        shapes = self.drawing.shapes
        if not fill and shapes and shapes[-1]._replace(path=path) == shape:
            # Lines that look alike are one path, which is less to set. Fills could cancel out.
            shape = shape._replace(path=shapes.pop().path + path)
        shapes.append(shape)

    def line(self, x: float, y: float, across: float, down: float, weight: float) -> None:
        self.path(f"M{x:.2f} {y:.2f}l{across:.2f} {down:.2f}", weight)

    def circle(self, box: Box, weight: float, stroke: str = "ink", fill: str = "") -> Box:
        """Draw the largest circle that the box holds, and give the square round it."""
        across = min(box.width, box.height)
        self.path(circle_path(*box.middle, across / 2), weight, stroke, fill)
        return box.at_most(across, across)

    def ring(self, radius: float, weight: float, stroke: str = "ink", fill: str = "") -> None:
        """Draw a circle round the origin."""
        self.path(circle_path(0, 0, radius), weight, stroke, fill)

    def area(self, name: str, box: Box) -> None:
        self.drawing.areas.append((name, self._on_page(box)))

    def logo(self, box: Box) -> None:
        self.drawing.logos.append(self._on_page(box))

    @property
    def least(self) -> float:
        """The smallest type that may be set, in the pen's units."""
        return self.drawing.least_type * POINT * 1.002 / self.scale

    def fit(self, text: str, box: Box, style: Type) -> Fitted:
        face = self.drawing.theme.faces[style.face]
        most = style.size * self.drawing.theme.enlarged
        words = typeset_text(text)
        fitted = fit_text(words, face, *box[2:], most, self.least, style.lines, style.tracking)
        return evened(fitted, face, style.tracking) if style.align == "center" else fitted

    def fits(self, text: str, box: Box, style: Type) -> bool:
        try:
            self.fit(text, box, style)
        except Misfit:
            return False
        return True

    def width(self, text: str, style: Type, lines: int = 1) -> float:
        """The least width that the text needs, at its full size, on so many lines."""
        theme = self.drawing.theme
        ems = narrowest(typeset_text(text), theme.faces[style.face], lines, style.tracking)
        return ems * style.size * theme.enlarged

    def common(self, texts: Sequence[str], box: Box, style: Type) -> Type:
        """The style at the one size that suits every text, so that a set of labels matches."""
        size = min((self.fit(text, box, style).size for text in texts), default=style.size)
        return replace(style, size=size / self.drawing.theme.enlarged)

    def text(self, text: str, box: Box, style: Type) -> None:
        """Set the text in the box, centred by the height of its capitals."""
        if not text:
            return
        lines, size = self.fit(text, box, style)
        for n, line in enumerate(lines):
            down = size * LEADING * (n - (len(lines) - 1) / 2)
            self._label([(line, replace(style, size=size))], box._replace(y=box.y + down))

    def mixed(self, parts: Sequence[tuple[str, Type]], box: Box) -> None:
        """Set one line in several styles. They shrink together, but none below the least size."""
        theme = self.drawing.theme
        share = min(theme.enlarged, box.height / parts[0][1].size)
        while True:
            sized = [
                (typeset_text(text), replace(style, size=max(self.least, style.size * share)))
                for text, style in parts
            ]
            if sum(self.width(*part) for part in sized) / theme.enlarged <= box.width:
                return self._label(sized, box)
            if all(style.size == self.least for _, style in sized):
                whole = "".join(text for text, _ in parts)
                raise Misfit(whole, "does not fit its place at the least size of type")
            share *= 0.97

    def _label(self, parts: Sequence[tuple[str, Type]], box: Box) -> None:
        """One line, whose styles have their final sizes, centred by the height of its capitals."""
        style, pen = parts[0][1], self.facing(*box.middle)
        face = self.drawing.theme.faces[style.face]
        angle = round(degrees(atan2(pen.matrix[1], pen.matrix[0])), 3)
        # Tracking follows the last letter too, which would push a centred line to the left.
        shift = parts[-1][1].tracking * style.size / 2 if style.align == "center" else 0
        x, y = pen._point(shift, style.size * (face.cap_height / 2 - face.baseline))
        width, height = box.width * self.scale, LEADING * style.size * self.scale
        inked = tuple(
            (text, Ink(each.size * self.scale, each.face, self._colour(each.colour), each.tracking))
            for text, each in parts
        )
        place = Box(x - width / 2, y - height / 2, width, height)
        self.drawing.labels.append(Label(inked, place, angle, style.align))

    def curved(self, text: str, radius: float, style: Type, span: float = 80) -> None:
        """Set words on an arc round the origin, of at most `span` degrees.

        They hang below it, or with a negative radius arch over it.
        """
        face = self.drawing.theme.faces[style.face]
        room = Box(0, 0, abs(radius) * radians(span), style.size * 2)
        (text,), size = self.fit(text, room, replace(style, lines=1))
        letters = re.findall(r"(?s).[\u0300-\u036f]*", text)  # an accent stays with its letter
        widths = [(face.width(letter) + style.tracking) * size for letter in letters]
        for n, letter in enumerate(letters):
            along = sum(widths[:n]) + widths[n] / 2 - sum(widths) / 2
            if letter.strip():
                place = Box(-size, radius - size, 2 * size, 2 * size)
                part = letter, replace(style, size=size, tracking=0)
                self.facing(0, 0, -degrees(along / radius))._label([part], place)
