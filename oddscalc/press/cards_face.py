"""One side of a card, and how large its type can be."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from oddscalc.games.dice import Throw
from oddscalc.houses.look import Size
from oddscalc.press import fonts, limits
from oddscalc.press.lettering import typeset_text, wrapped
from oddscalc.press.themes import Theme

MARGIN = 5.6
"""From the trim to the text, in millimetres. The frame stands between."""
FOOT = 4.6

# In ems. The template takes its measures from here, so the two cannot drift apart.
LINE, GAP, DIE, HAIRLINE = 1.18, 0.7, 1.25, 0.04
TITLE_TYPE, TITLE, CREST = 1.45, 2.3, 5.4
LEAST_SPACE, MOST_SPACE = 0.2, 0.9
"""Between one row and the next."""
STEP = 0.25
"""In points."""
TOO_LONG = "See the rule sheet."


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    """The first may run to several lines. The second is the one that matters most."""
    below: str = ""
    dice: tuple[Throw, ...] = ()
    """Drawn after the first cell."""


@dataclass(frozen=True)
class Table:
    heads: tuple[str, ...]
    rows: tuple[Row, ...]


class Crest(NamedTuple):
    """The head of a Main's card, in place of a title."""

    main: int
    nick: tuple[int, ...]
    out: tuple[int, ...]


@dataclass(frozen=True)
class Face:
    """With no tables it is the cover, which shows the house's name."""

    title: str
    tables: tuple[Table, ...] = ()
    note: str = ""
    crest: Crest | None = None


class Setting(NamedTuple):
    face: Face
    points: float
    space: float
    """Between rows, in ems."""


@dataclass(frozen=True)
class Gauge:
    """Measures faces from the widths of their letters, so that a deck is laid out only once."""

    trim: Size
    theme: Theme

    @property
    def room(self) -> Size:
        return Size(self.trim.width - 2 * MARGIN, self.trim.height - 2 * MARGIN - FOOT)

    @property
    def largest(self) -> float:
        """In points. It follows the card's width."""
        return round(self.room.width * 0.172 * self.theme.enlarged / STEP) * STEP

    def set(self, face: Face) -> Setting:
        """In the largest type that fits. What fits in none is left to the fit check to name."""
        points = self.largest
        while points > limits.LEAST_TYPE_ON_CARDS and self._space(face, points) < LEAST_SPACE:
            points -= STEP
        return Setting(face, points, min(MOST_SPACE, max(0, self._space(face, points))))

    def holds(self, face: Face) -> bool:
        """In type a little over the least, as a list is harder to read than a table."""
        points = (limits.LEAST_TYPE_ON_CARDS + STEP) * self.theme.enlarged
        return self._space(face, points) >= LEAST_SPACE

    def paged(self, title: str, rows: Iterable[Row], note: str = "") -> list[Face]:
        """A list on as few faces as will hold it, with no straggler on the last."""

        def face(page: list[Row]) -> Face:
            return Face(title, (Table((), tuple(page)),), note)

        found: list[list[Row]] = [[]]
        for whole in rows:
            row = whole if self.holds(face([whole])) else replace(whole, below=TOO_LONG)
            if found[-1] and not self.holds(face([*found[-1], row])):
                found.append([])
            found[-1].append(row)
        while len(found) > 1 and len(found[-1]) + 1 < len(found[-2]):
            if not self.holds(face([found[-2][-1], *found[-1]])):
                break
            found[-1].insert(0, found[-2].pop())
        return [face(page) for page in found if page]

    def _space(self, face: Face, points: float) -> float:
        """What is left over for each row, in ems; negative if the face is too wide or too tall."""
        width, height = (side / (points * fonts.POINT) for side in self.room)
        if self._width(face.title.upper(), "bold") * TITLE_TYPE * 1.08 > width and face.tables:
            return -1
        height -= CREST if face.crest else TITLE
        if face.note:
            height -= GAP + LINE * self._lines(face.note, "italic", width)
        for table in face.tables:
            height -= self._height(table, width)
        return height / max(1, sum(len(table.rows) for table in face.tables))

    def _height(self, table: Table, width: float) -> float:
        lines = [table.heads, *(row.cells for row in table.rows)]
        others = sum(
            GAP + max(self._width(cells[n], "bold") for cells in lines if n < len(cells))
            for n in range(1, max(map(len, lines)))
        )
        dice = max(len(row.dice) for row in table.rows) * DIE * 2.4
        first = width - others - dice
        words = (word for cells in lines for cell in cells[:1] for word in cell.split(" "))
        if first < min(6, max(self._width(word, "bold") for word in words)):
            return float("inf")
        height = (LINE * self._lines(table.heads[0], "bold", first) + GAP) if table.heads else 0
        for row in table.rows:
            height += max(LINE * self._lines(row.cells[0], "bold", first), DIE * bool(row.dice))
            height += HAIRLINE
            height += LINE * self._lines(row.below, "text", width) if row.below else 0
        return height

    def _width(self, text: str, face: str) -> float:
        return self.theme.faces[face].width(typeset_text(text))

    def _lines(self, text: str, face: str, ems: float) -> int:
        """A word too long for one line is broken."""
        lines = wrapped(typeset_text(text), self.theme.faces[face], ems)
        return sum(1 + int(self._width(line, face) / (ems + 0.01)) for line in lines)
