"""The oblong Hazard cloth: the grid between two sides of players and their side bets."""

from collections.abc import Sequence

from oddscalc.editions.hazard import cloth_cells as cells
from oddscalc.editions.hazard import cloth_spots
from oddscalc.editions.hazard.cloth_cells import MainRow
from oddscalc.editions.hazard.table import chances, figures_of
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.draw.nameplate import nameplate
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import parts, spots
from oddscalc.pieces.layout.bet_spots import COVERED_HEIGHT
from oddscalc.pieces.layout.parts import CHIP, GAP, HAIR, HEAVY, LIGHT, Crowded
from oddscalc.pieces.layout.spots import SPACE, Spot

HEAD = 12
"""The height of the headings, above the grid and below it."""
LEAST_ENDS, ENDS = 156, 182
"""The width of both ends together: the name and rules at one, and the caster at the other."""
TALLEST_ROW = 130


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    table = figures_of(facts.house)
    room, rows, totals = parts.border(pen, page), cells.rows(facts, table), chances(table)
    fixed = [cells.MAIN, cells.NICK, cells.OUT]
    spare = room.width - LEAST_ENDS - 2 * GAP - sum(fixed) - CHIP * len(totals)
    if spare < 0:
        raise Crowded
    with_bets = spare >= cells.BET and any(row.bet for row in rows)
    bets = cloth_spots.side_bets(pen, facts, with_mains=not with_bets)
    room = _sides(pen, room, facts, bets, len(rows))

    fixed = [cells.BET * with_bets, *fixed]
    wanted = sum(fixed) + cells.CHANCE * len(totals)
    ends = max(LEAST_ENDS, min(room.width - 2 * GAP - wanted, max(ENDS, room.width * 0.21)))
    casters = max(CHIP + 6, ends * 0.33)
    left, grid, right = room.columns(ends - casters, room.width - ends - 2 * GAP, casters, gap=GAP)
    _house(*pen.within(left, 90), facts)
    turned, right = pen.within(right, 270)
    row = cloth_spots.casters_spots(facts)
    spots.draw_row(turned, right, row, spots.common_scale([(right, row)]))
    widths = [width * max(1, grid.width / wanted) for width in fixed]
    widths += [(grid.width - sum(widths)) / len(totals) for _ in totals]
    _grid(pen, grid, rows, totals, widths)


def _sides(pen: Pen, room: Box, facts: Facts, bets: Sequence[Spot], mains: int) -> Box:
    """The players' places and the side bets, along both long sides. Returns the room between."""
    places = cloth_spots.places(facts)
    each_side = len(places) // 2
    width = room.width - spots.row_width(places[:each_side]) - SPACE
    # The ends need some length, however few Mains there are.
    spare = (room.height - 2 * HEAD - max(mains, 4) * cells.HEIGHT) / 2
    deep = int(spare // (COVERED_HEIGHT + SPACE))
    if not deep:
        raise Crowded
    chosen = spots.fitting([bet for bet in bets if bet.height <= COVERED_HEIGHT], width, 2 * deep)
    pen.drawing.left_off += [bet.name for bet in bets if bet not in chosen]
    deep = max(1, (len(spots.shelved(chosen, width)) + 1) // 2)
    shelves = spots.shelved(chosen, width, 2 * deep)
    for side in (0, 1):  # play passes to the left, so the numbers rise that way
        shelves[side] = _among(places[side * each_side :][:each_side][::-1], shelves[side])
    height = min(spare / deep, COVERED_HEIGHT * 1.35 + SPACE)
    boxes = [
        Box(
            -room.width / 2,
            room.height / 2 - height * (n // 2 + 1) + SPACE,
            room.width,
            height - SPACE,
        )
        for n in range(len(shelves))
    ]
    scale = spots.common_scale([*zip(boxes, shelves, strict=True)])
    for n, (box, shelf) in enumerate(zip(boxes, shelves, strict=True)):
        spots.draw_row(pen.facing(*room.middle, 180 * (n % 2)), box, shelf, scale)
    return room.inset(0, height * deep)


def _among(places: Sequence[Spot], bets: Sequence[Spot]) -> list[Spot]:
    first, middle, last = places
    half = (len(bets) + 1) // 2
    return [first, *bets[:half], middle, *bets[half:], last]


def _house(pen: Pen, box: Box, facts: Facts) -> None:
    name, rules = box.top(box.height * 0.3, 2)
    nameplate(pen, name, facts.house, parts.SMALL + 0.6)
    said = cloth_spots.rules(facts, all_placed=not pen.drawing.left_off)
    parts.draw_rules(pen, rules, said, columns=2)


def _grid(pen: Pen, box: Box, rows: list[MainRow], totals: list[int], widths: list[float]) -> None:
    box = box.at_most(box.width, 2 * HEAD + TALLEST_ROW * len(rows))
    far, body, near = box.rows(HEAD, box.height - 2 * HEAD, HEAD)
    _headings(pen, far, widths, 180)
    _headings(pen, near, widths, 0)
    lines = body.rows(*[1] * len(rows))
    for line in lines[1::2]:
        pen.path(line.path(), fill="tint")
    for line in lines[1:]:
        pen.line(line.x, line.y, line.width, 0, LIGHT)
    for n, column in enumerate(body.columns(*widths)):
        if column.x > body.x:
            pen.line(column.x, column.y, 0, column.height, LIGHT if n in (1, 2, 4) else HAIR)
    scale = max(1, min(lines[0].height / cells.HEIGHT, widths[1] / cells.MAIN))
    for row, line in zip(rows, lines, strict=True):
        found = [row.bet, row.main, row.nick, row.out, *map(row.chances.get, totals)]
        for cell, place in zip(found, line.columns(*widths), strict=True):
            if cell and place.width:
                cell.draw(pen, place, scale)
            elif place.width:
                pen.circle(place.at_most(2.6, 2.6), 0, fill="ink")
    pen.path(body.path(), HEAVY)


def _headings(pen: Pen, box: Box, widths: list[float], angle: int) -> None:
    titles = {
        "Bet on the Main": widths[0],
        "Main": widths[1],
        "First throw, and its odds": sum(widths[2:4]),
        "The Chance: slide the marker to it. True odds against it, and the chips": sum(widths[4:]),
    }
    for title, place in zip(titles, box.columns(*titles.values()), strict=True):
        if place.width:
            turned, place = pen.within(place.inset(1, 1.5), angle)
            turned.text(title.upper(), place, Type(6, "bold", "accent", tracking=0.05))
