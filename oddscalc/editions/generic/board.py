"""The layout of any game: a board on which each family of bets is a band."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from oddscalc.editions.generic import bands
from oddscalc.editions.generic.bands import Band, Square
from oddscalc.games.game import Game
from oddscalc.games.summary import summary
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.draw.dice import DIE_PITCH, draw_dice
from oddscalc.pieces.draw.nameplate import nameplate
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import bet_spots, parts, spots
from oddscalc.pieces.layout.bet_spots import SideBet
from oddscalc.pieces.layout.parts import CHIP, GAP, HAIR, LIGHT, NOTE, SMALL, Crowded
from oddscalc.pieces.layout.spots import Spot
from oddscalc.text.rounds import stage_rule

LARGEST_SCALE = 2.4
NAME, FOOT = 70, 18
HEAD, WORDS, CELL = 17, 12, CHIP + 2
"""The heights of a band's heading, of its words where they need a line, and of its squares."""
LEAST_DIE = 13
_TITLE = Type(9.5, "bold", tracking=0.1)
_WORDS = replace(NOTE, size=7.6)


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    room = parts.border(pen, page).inset(GAP)
    items = [*bands.marker_bands(facts.house.game), *_flanking([*bands.bets(facts)])]
    name, room, foot = room.rows(NAME, room.height - NAME - FOOT - 2 * GAP, FOOT, gap=GAP)
    scale, chosen = _largest_scale(pen, items, room)
    shelves = spots.evenly(chosen, room.width / scale)
    height = min(room.height, spots.shelves_height(shelves) * scale * 2)
    # A board with few bets leaves more room for its name.
    grown = min(room.height - height, NAME * 1.5)
    name, room = name._replace(height=NAME + grown), room.top(grown)[1]
    name = name.inset(name.width * 0.1, 0)
    nameplate(
        pen,
        _what_a_throw_does(pen, name, facts.house.game) if grown > NAME else name,
        facts.house,
        SMALL + 1,
        marked=False,
    )
    room = room.at_most(room.width, height)
    spots.draw_rows(pen.scaled(scale), Box(*(side / scale for side in room)), shelves, most=1)
    pen.text(parts.price_key(facts), foot, NOTE)
    parts.mark(pen, page, facts)


def _what_a_throw_does(pen: Pen, box: Box, game: Game) -> Box:
    """A round of one stage has no band to show it, so it is told. Returns the room above."""
    if not game.has_rounds or len(game.table) > 1:
        return box
    above, below = box.top(box.height - 50)
    said, style = stage_rule(game, summary(game)[0]), replace(NOTE, size=15, lines=3)
    if not pen.fits(said, below, style):
        return box
    pen.text(said, below, style)
    return above


def _flanking(items: list[Band | SideBet]) -> list[Band | SideBet]:
    """Two lone bets that open a board, as Small and Big do, stand at the ends of its first band."""
    sizes = [len(item.squares) if isinstance(item, Band) else 1 for item in items[:3]]
    if len(sizes) == 3 and sizes[0] == sizes[1] == 1 < sizes[2]:
        return [items[0], items[2], items[1], *items[3:]]
    return items


def _largest_scale(
    pen: Pen, items: Sequence[Band | SideBet], room: Box
) -> tuple[float, list[Spot]]:
    """The scale at which all have room; or else the least, with the first that do."""
    longest = max((_spot(pen, item, room.width).width for item in items), default=room.width)
    scale = max(1, min(LARGEST_SCALE, room.width / longest * 0.999))
    while True:
        box = Box(0, 0, room.width / scale, room.height / scale)
        wanted = [_spot(pen, item, box.width) for item in items]
        chosen = spots.fitting_in(wanted, box)
        if scale == 1 or len(chosen) == len(wanted):
            break
        scale = max(1, scale * 0.95)
    for item, spot in zip(items, wanted, strict=True):
        if spot in chosen:
            continue
        if isinstance(item, Band) and item.is_for_a_marker:
            raise Crowded
        names = [square.name for square in item.squares] if isinstance(item, Band) else [item.name]
        pen.drawing.left_off += names
    return scale, chosen


def _spot(pen: Pen, item: Band | SideBet, widest: float) -> Spot:
    if isinstance(item, SideBet):
        return bet_spots.spot(pen, item)
    each = max(_square_width(pen, square) for square in item.squares)
    lines = ceil(len(item.squares) / max(1, int(widest / each)))
    across = each * ceil(len(item.squares) / lines)
    heading = sum(pen.width(*part) for part in _heading(item)) + 10
    lines_of_words = 1 + (len(item.words) > 40) if len(item.squares) > 1 else 3 - _is_drawn(item)
    words = pen.width(item.words, _WORDS, lines_of_words) + 10
    width = max(across, min(max(heading, words), widest))
    draw_band = partial(_band, band=item, lines=lines)
    return Spot(
        item.title,
        width,
        _head_height(item) + CELL * lines,
        draw_band,
        ceil(len(item.squares) / lines),
    )


def _square_width(pen: Pen, square: Square) -> float:
    figure = LEAST_DIE * DIE_PITCH * len(square.faces) or pen.width(square.figure, _TITLE, lines=2)
    price = parts.price_parts(square.price, 9) if square.price else []
    return max(CHIP, figure + 6, sum(pen.width(*part) for part in price) + 6)


def _heading(band: Band) -> list[tuple[str, Type]]:
    """The title, and then the price or the pay table."""
    heading = [(band.title.upper(), _TITLE)]
    for line, price in band.pays:
        heading += [(f"     {line} ", replace(_WORDS, size=8.6)), *parts.price_parts(price, 10.5)]
    return heading


def _head_height(band: Band) -> float:
    return HEAD + WORDS * bool(band.words and len(band.squares) > 1)


def _is_drawn(band: Band) -> bool:
    return any(square.figure or square.faces for square in band.squares)


def _band(pen: Pen, box: Box, band: Band, lines: int) -> None:
    head, body = box.top(_head_height(band))
    pen.path(head.path(), fill="tint")
    title, words = head.inset(4, 0).top(HEAD)
    pen.mixed(_heading(band), title)
    pen.path(box.path(), LIGHT)
    if len(band.squares) == 1:
        _lone_square(pen, body, band)
        return
    pen.text(band.words, words._replace(y=words.y - 3, height=WORDS + 2), _WORDS)
    across = ceil(len(band.squares) / lines)
    cells = [cell for row in body.rows(*[1] * lines) for cell in row.columns(*[1] * across)]
    inside = cells[0].inset(4, 5).at_most(cells[0].width, cells[0].width * 1.3)
    has_prices = any(square.price for square in band.squares)
    upper = inside.rows(2, 1)[0] if has_prices else inside
    figures = [square.figure for square in band.squares if not square.faces]
    style = pen.common(figures, upper, Type(min(upper.height * 0.8, 30), "bold", lines=2))
    for square, cell in zip(band.squares, cells, strict=False):
        pen.area(square.name, cell)
        pen.path(cell.path(), HAIR)
        place = cell.at_most(inside.width, inside.height)
        above, below = place.rows(2, 1) if has_prices else (place, place)
        if square.faces:
            _dice(pen, above, square.faces)
        else:
            pen.text(square.figure, above, style)
        parts.price(pen, below, square.price, 11)


def _lone_square(pen: Pen, box: Box, band: Band) -> None:
    """Its words stand in it, under any dice or figure."""
    (square,) = band.squares
    pen.area(square.name, box)
    pen.path(box.path(), HAIR)
    inside = box.inset(5, 4).at_most(box.width, 60)
    above, below = inside.rows(1.6 * _is_drawn(band), bool(band.words))
    if square.faces:
        _dice(pen, above, square.faces)
    pen.text(square.figure, above, Type(min(above.height * 0.85, 30), "bold"))
    pen.text(band.words, below, replace(NOTE, size=8.6, lines=5))


def _dice(pen: Pen, box: Box, faces: tuple[int, ...]) -> None:
    """Side by side or one over another, whichever makes them larger."""
    level = min(box.height * 0.8, box.width * 0.92 / (DIE_PITCH * len(faces)))
    upright = min(box.width * 0.8, box.height / (DIE_PITCH * len(faces)))
    if level >= upright:
        draw_dice(pen, [(faces, *box.middle)], level)
        return
    places = box.at_most(box.width, upright * DIE_PITCH * len(faces)).rows(*[1] * len(faces))
    draw_dice(pen, [((f,), *at.middle) for f, at in zip(faces, places, strict=True)], upright)
