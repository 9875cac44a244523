"""One side of a card, and how large its type can be."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from oddscalc.games.dice import Throw
from oddscalc.pdf import fonts, limits
from oddscalc.pdf.lettering import typeset_text
from oddscalc.pdf.sizes import Size
from oddscalc.pdf.themes import Theme

MARGIN = 5.6
"""From the trim to the text, in millimetres. The frame stands between."""
FOOT, NAME_LINE = 4.6, 2.8

# In ems of the deck's largest text. The template takes its measures from here.
TITLE_TYPE, TITLE, CREST, NOTE_TYPE = 1.45, 2.2, 5.3, 0.88
# In ems of a face's own text.
LINE, GAP, DIE, HAIRLINE, LAST_COLUMN, PRICE = 1.18, 0.7, 1.25, 0.04, 4.2, 5.5
LEAST_SPACE, MOST_SPACE = 0.25, 1.0
"""The space between one row and the next."""
STEP = 0.25
"""The points by which type shrinks at each try."""
LIST_ENLARGED = 1.15
TOO_LONG = "See the rule sheet."


@dataclass(frozen=True)
class CardRow:
    cells: tuple[str, ...]
    """The first may run to several lines. The second is the one that matters most."""
    below: str = ""
    dice: tuple[Throw, ...] = ()
    """Throws that are drawn as dice after the first cell."""
    lines: tuple[tuple[str, str], ...] = ()
    """A pay table, under all the rest."""


@dataclass(frozen=True)
class CardTable:
    heads: tuple[str, ...]
    rows: tuple[CardRow, ...]


class Crest(NamedTuple):
    """A large number, and the throws that win and lose under it, in place of a card's title."""

    number: int
    wins: tuple[object, ...]
    loses: tuple[object, ...]


@dataclass(frozen=True)
class CardFace:
    """One side of a card. With no tables it is the cover, which shows the house's name."""

    title: str
    tables: tuple[CardTable, ...] = ()
    note: str = ""
    crest: Crest | None = None
    enlarged: float = 1
    """How far past the deck's usual size its figures may grow."""


class SetFace(NamedTuple):
    face: CardFace
    title_points: float
    points: float
    space: float
    """The space between rows, in ems."""


@dataclass(frozen=True)
class Gauge:
    """Measures faces from the widths of their letters, so that a deck is laid out only once."""

    trim: Size
    theme: Theme
    trusted: float = 0.99
    """The share of a face's room that it fills. A typesetter may break lines a little sooner."""
    name_lines: int = 1
    """How many the house's name takes at the foot."""

    @property
    def room(self) -> Size:
        foot = FOOT + NAME_LINE * max(0, self.name_lines - 1)
        return Size(self.trim.width - 2 * MARGIN, self.trim.height - 2 * MARGIN - foot)

    @property
    def largest(self) -> float:
        """The size of the largest text, in points. It follows the card's width."""
        return round(self.room.width * 0.172 * self.theme.enlarged / STEP) * STEP

    @property
    def note_points(self) -> float:
        return max(limits.LEAST_TYPE_ON_CARDS, self.largest * NOTE_TYPE)

    def set(self, face: CardFace) -> SetFace:
        """The face in the largest type that fits. The fit check names one that fits in none."""
        points = round(self.largest * face.enlarged / STEP) * STEP
        while points > limits.LEAST_TYPE_ON_CARDS and self._space(face, points) < LEAST_SPACE:
            points -= STEP
        spaced_out = self._width(face.title.upper(), "bold") * 1.07
        title = min(self.largest * TITLE_TYPE, self.room.width / fonts.POINT / spaced_out)
        return SetFace(face, title, points, min(MOST_SPACE, max(0, self._space(face, points))))

    def paged(
        self, title: str, rows: Iterable[CardRow], note: str = "", heads: tuple[str, ...] = ()
    ) -> list[CardFace]:
        """A list on as few faces as will hold it, shared out so that its type is largest."""

        def face(page: list[CardRow]) -> CardFace:
            return CardFace(title, (CardTable(heads, tuple(page)),), note, enlarged=LIST_ENLARGED)

        def holds(page: list[CardRow], points: float) -> bool:
            return self._space(face(page), points) >= LEAST_SPACE

        def pages(points: float) -> list[list[CardRow]]:
            found: list[list[CardRow]] = []
            for row in fitting:
                if found and holds([*found[-1], row], points):
                    found[-1].append(row)
                else:
                    found.append([row])
            return found

        # A list is harder to read than a table, so it stops short of the least type.
        points = (limits.LEAST_TYPE_ON_CARDS + 2 * STEP) * self.theme.enlarged
        fitting = [
            row if holds([row], points) else CardRow(row.cells[:1], TOO_LONG) for row in rows
        ]
        best = pages(points)
        while (points := points + STEP) <= self.largest * LIST_ENLARGED:
            if len(larger := pages(points)) > len(best):
                break
            best = larger
        # One entry alone on the last face looks like an afterthought.
        alone = len(best) > 1 and len(best[-1]) == 1 and len(best[-2]) > 2
        if alone and holds([best[-2][-1], *best[-1]], points - STEP):
            best[-1].insert(0, best[-2].pop())
        return [face(page) for page in best]

    def _space(self, face: CardFace, points: float) -> float:
        """What is left over for each row, in ems; negative if the face is too wide or too tall."""
        width, height = (side * self.trusted / fonts.POINT for side in self.room)
        height -= (CREST if face.crest else TITLE) * self.largest
        if face.note:
            lines = self._lines(face.note, "italic", width / self.note_points)
            height -= (GAP / 2 + LINE * lines) * self.note_points
        heads = sum(bool(table.heads) for table in face.tables) * (LINE + GAP) * self.note_points
        used = sum(self._height(table, width / points, points) for table in face.tables)
        return ((height - heads) / points - used) / max(1, sum(len(t.rows) for t in face.tables))

    def _height(self, table: CardTable, width: float, points: float) -> float:
        """The height of a table's rows, in ems."""
        heads = [self._width(head, "italic") * self.note_points / points for head in table.heads]
        cells = [[self._width(cell, "bold") for cell in row.cells] for row in table.rows]
        first, *others = (max(column) for column in zip_longest(heads, *cells, fillvalue=0.0))
        others = [GAP + column for column in others]
        if len(others) > 1:
            others[-1] = max(others[-1], LAST_COLUMN)
        room = width - sum(others) - max(len(row.dice) for row in table.rows) * DIE * 2.7
        # Only a list's names may take a second line.
        if room < (min(first, 6) if table.rows[0].below else first):
            return float("inf")
        if any(self._width(price, "bold") > PRICE for row in table.rows for _, price in row.lines):
            return float("inf")
        height = 0.0
        for row in table.rows:
            name = self._lines(row.cells[0], "bold", room + 0.01 if len(row.cells) > 1 else width)
            height += HAIRLINE + max(LINE * name, DIE if row.dice else 0)
            height += LINE * self._lines(row.below, "text", width) if row.below else 0
            height += LINE * sum(self._lines(name, "text", width - PRICE) for name, _ in row.lines)
        return height

    def _width(self, text: str, face: str) -> float:
        return _ems(self.theme.faces[face], text)

    def _lines(self, text: str, face: str, ems: float) -> int:
        """A word too long for one line is broken."""
        space, lines, used = self._width(" ", face), 0, ems
        for word in typeset_text(text).split(" "):
            width = self._width(word, face)
            if used + space + width <= ems:
                used += space + width
            else:
                whole, used = divmod(width, ems)
                lines += 1 + int(whole)
        return lines


@lru_cache(maxsize=4096)
def _ems(face: fonts.Typeface, text: str) -> float:
    return face.width(typeset_text(text))
