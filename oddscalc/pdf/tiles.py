"""A large page cut into overlapping tiles for an office printer, with a map for joining them."""

from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase

from oddscalc.errors import Refusal
from oddscalc.pdf import limits
from oddscalc.pdf.drawing import Box
from oddscalc.pdf.imposition import Stroke, artwork, opened, place, rule, saved
from oddscalc.pdf.sizes import Size

OVERLAP = 10
MARGIN = 10
"""The margin of a sheet: more than any office printer leaves blank."""
FOOT = 17
CROSS = 1.5
"""Half the width of an alignment mark. It stays on the joined page, so it is small."""


@dataclass(frozen=True)
class Tile:
    name: str
    part: Box
    """Its part of the large page, with the strips that the next tiles cover."""


@dataclass(frozen=True)
class Tiling:
    sheet: Size
    size: Size
    columns: int
    rows: int

    @property
    def step(self) -> Size:
        """The distance from one tile to the next. All are of one size, so none is a sliver."""
        width, height = self.size
        return Size((width - OVERLAP) / self.columns, (height - OVERLAP) / self.rows)

    @property
    def tiles(self) -> list[Tile]:
        across, down = self.step
        return [
            Tile(
                f"{ascii_uppercase[row]}{column + 1}",
                Box(column * across, row * down, across + OVERLAP, down + OVERLAP),
            )
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    @property
    def window(self) -> Box:
        """Where each tile stands on its sheet."""
        room = Box(MARGIN, MARGIN, self.sheet.width - 2 * MARGIN, self.sheet.height - MARGIN - FOOT)
        return room.at_most(self.step.width + OVERLAP, self.step.height + OVERLAP)

    @property
    def map(self) -> Box:
        """Where the whole page stands, small, on the first sheet."""
        room = Box(16, 50, self.sheet.width - 32, self.sheet.height - 140)
        scale = min(room.width / self.size.width, room.height / self.size.height)
        width, height = (side * scale for side in self.size)
        return Box(room.middle[0] - width / 2, room.y, width, height)


def tiling(size: Size, paper: Size) -> Tiling:
    """The tiling on upright or on sideways sheets, whichever takes fewer."""
    ways = [
        Tiling(
            sheet,
            size,
            ceil((size.width - OVERLAP) / (sheet.width - 2 * MARGIN - OVERLAP)),
            ceil((size.height - OVERLAP) / (sheet.height - MARGIN - FOOT - OVERLAP)),
        )
        for sheet in (paper, paper.turned)
    ]
    best = min(ways, key=lambda way: way.columns * way.rows)
    if best.columns * best.rows > limits.TILES:
        raise Refusal(
            f"{size} would take {best.columns * best.rows} sheets, past the limit of "
            f"{limits.TILES}.",
            "Use A3 paper, a smaller size, or a print shop.",
            option="Use --paper a3, a smaller size, or a print shop.",
        )
    return best


def on_sheets(plan: Tiling, sheets: bytes, master: bytes) -> bytes:
    """Place `master` on `sheets`, which has a page for the map and then one for each tile."""
    size = plan.size
    with opened(sheets) as pdf, opened(master) as source:
        whole, window = artwork(source.pages[0], pdf), plan.window
        place(pdf.pages[0], whole, plan.map)
        for tile, page in zip(plan.tiles, pdf.pages[1:], strict=True):
            place(page, whole, Box(window.x - tile.part.x, window.y - tile.part.y, *size), window)
            rule(page, _cuts(plan, tile), 0.3, dashed=True)
            rule(page, _crosses(plan, tile), 0.4)
        return saved(pdf)


def _cuts(plan: Tiling, tile: Tile) -> list[Stroke]:
    """The lines to cut: along the left and top of every tile, and round the whole page."""
    window, clear = plan.window, 0.1  # beside the artwork, so that the line goes with the waste
    xs, ys = [window.x - clear], [window.y - clear]
    if tile.part.right > plan.size.width - 1:
        xs.append(window.right + clear)
    if tile.part.bottom > plan.size.height - 1:
        ys.append(window.bottom + clear)
    return [(x, 0, x, window.bottom + 3) for x in xs] + [(0, y, plan.sheet.width, y) for y in ys]


def _crosses(plan: Tiling, tile: Tile) -> list[Stroke]:
    """Two alignment marks on each seam. A cut halves them, and the tile beneath completes them."""
    window, (across, down) = plan.window, plan.step
    xs = [x for x in (0, across) if 0 < tile.part.x + x < plan.size.width - OVERLAP - 1]
    ys = [y for y in (0, down) if 0 < tile.part.y + y < plan.size.height - OVERLAP - 1]
    spots = [(x, down * share) for x in xs for share in (0.2, 0.8)]
    spots += [(across * share, y) for y in ys for share in (0.2, 0.8)]
    return [
        (window.x + x - CROSS, window.y + y - slant, window.x + x + CROSS, window.y + y + slant)
        for x, y in spots
        for slant in (CROSS, -CROSS)
    ]
