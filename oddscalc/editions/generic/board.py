"""The layout of any game: a board on which each family of bets is a band."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from oddscalc.betting.proportion import Proportion
from oddscalc.editions.generic import band_spots, bands
from oddscalc.editions.generic.bands import Band
from oddscalc.games.game import Game
from oddscalc.games.summary import summary
from oddscalc.pdf.drawing import Box, Pen
from oddscalc.pieces.chip_rules import THREE_TO_TWO
from oddscalc.pieces.draw.nameplate import nameplate
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import parts, spots
from oddscalc.pieces.layout.bet_spots import SideBet
from oddscalc.pieces.layout.parts import GAP, NOTE, SMALL, Crowded
from oddscalc.pieces.layout.spots import SPACE, Spot
from oddscalc.text.rounds import stage_rule

LARGEST_SCALE = 2.4
NAME, FOOT = 58, 18
WING = 96
"""The least width of a bet that flanks two rows."""


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    room = parts.border(pen, page).inset(GAP)
    items = [*bands.marker_bands(facts.house.game), *bands.bets(facts)]
    name, room, foot = room.rows(NAME, room.height - NAME - FOOT - 2 * GAP, FOOT, gap=GAP)
    scale, chosen = _largest_scale(pen, items, room)
    shelves = spots.evenly(chosen, room.width / scale)
    height = min(room.height, spots.shelves_height(shelves) * scale * 2)
    # A board with few bets leaves more room for its name.
    grown = min(room.height - height, NAME * 1.5)
    name, room = name._replace(height=NAME + grown), room.top(grown)[1]
    name = name.inset(name.width * 0.1, 4)
    if grown > NAME:
        name = _what_a_throw_does(pen, name, facts.house.game)
    nameplate(pen, name, facts.house, SMALL + 1, marked=False)
    room = room.at_most(room.width, height)
    spots.draw_rows(pen.scaled(scale), Box(*(side / scale for side in room)), shelves, most=1)
    pen.text(parts.price_key(facts, _example(items)), foot, NOTE)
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


def _example(items: Sequence[Band | SideBet]) -> Proportion:
    """A price that is on the board, to show how one is read. Evens would show nothing."""
    prices = (
        price
        for item in items
        for price in ([item.price] if isinstance(item, SideBet) else [p for _, p in item.pays])
    )
    return next((price for price in prices if price and price.gain != 1), THREE_TO_TWO)


def _largest_scale(
    pen: Pen, items: Sequence[Band | SideBet], room: Box
) -> tuple[float, list[Spot]]:
    """The scale at which all have room; or else the least, with the first that do."""
    longest = max(
        (band_spots.spot(pen, item, room.width).width for item in items), default=room.width
    )
    scale = max(1, min(LARGEST_SCALE, room.width / longest * 0.999))
    while True:
        box = Box(0, 0, room.width / scale, room.height / scale)
        wanted = [band_spots.spot(pen, item, box.width) for item in items]
        for each in (_with_wings(items, wanted, box.width), wanted):
            if len(spots.fitting_in(each, box)) == len(each):
                return scale, each
        if scale == 1:
            break
        scale = max(1, scale * 0.95)
    chosen = spots.fitting_in(wanted, box)
    for item in (item for item, spot in zip(items, wanted, strict=True) if spot not in chosen):
        if isinstance(item, Band) and item.is_for_a_marker:
            raise Crowded
        names = [square.name for square in item.squares] if isinstance(item, Band) else [item.name]
        pen.drawing.left_off += names
    return scale, chosen


def _with_wings(items: Sequence[Band | SideBet], wanted: list[Spot], width: float) -> list[Spot]:
    """Two lone bets that open a board, as Small and Big do, flank its first two rows."""
    sizes = [len(item.squares) if isinstance(item, Band) else 0 for item in items[:3]]
    if len(sizes) < 3 or not sizes[0] == sizes[1] == 1 < sizes[2]:
        return wanted
    left, right, *rest = wanted
    wing = max(WING, left.width, right.width)
    between = width - 2 * (wing + SPACE)
    shelves = spots.in_rows([*takewhile(lambda spot: spot.width <= between, rest)], between)[:2]
    if not shelves:
        return wanted

    def draw_all(pen: Pen, box: Box) -> None:
        first, middle, last = box.columns(wing, between, wing, gap=SPACE)
        left.draw(pen, first)
        spots.draw_rows(pen, middle, shelves, most=1)
        right.draw(pen, last)

    height = max(spots.shelves_height(shelves) - SPACE, left.height, right.height)
    return [Spot(left.name, width, height, draw_all), *rest[sum(map(len, shelves)) :]]
