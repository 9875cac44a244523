"""The round Hazard cloth: a wheel with a sector for each Main, inside a ring of side bets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import atan, degrees, radians, sqrt, tan

from oddscalc.editions.hazard import cloth_cells as cells
from oddscalc.editions.hazard import cloth_spots
from oddscalc.editions.hazard.cloth_cells import GridCell, MainRow
from oddscalc.editions.hazard.table import figures_of
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.draw.nameplate import nameplate
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import parts, spots
from oddscalc.pieces.layout.bet_spots import COVERED_HEIGHT
from oddscalc.pieces.layout.parts import CHIP, HAIR, HEAVY, LIGHT, Crowded
from oddscalc.pieces.layout.spots import SPACE, Spot
from oddscalc.text.rounds import Sentence

EDGE = 20
"""From the cut to the middle of a box's outer side. Its corners come nearer."""
BORDER = 11
RULES, RULES_WIDTH = 3, 150
LEAST_HUB = 114
BAND = cells.HEIGHT + 4
"""A cell's corners reach past its sides, so each band of the wheel is a little deeper."""
WHEEL = 3 * BAND + 6


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    table = figures_of(facts.house)
    pen, radius = pen.facing(*page.middle), page.width / 2
    _circle(pen, radius - 0.3, HAIR)  # to cut along
    _circle(pen, radius - 7, HEAVY, "accent")
    bets = cloth_spots.side_bets(pen, facts, with_mains=False)
    inner = _outer_ring(pen, radius, facts, bets)
    _wheel(pen, inner - 6, cells.rows(facts, table))
    _hub(pen, inner - WHEEL, facts)


def _circle(pen: Pen, radius: float, weight: float, stroke: str = "ink", fill: str = "") -> None:
    pen.circle(Box(0, 0, 0, 0).inset(-radius), weight, stroke, fill)


def _angle(width: float, radius: float) -> float:
    """The angle that a box takes up, when its inner side is this far from the middle."""
    return 2 * degrees(atan((width + SPACE) / 2 / radius))


def _outer_ring(pen: Pen, radius: float, facts: Facts, bets: Sequence[Spot]) -> float:
    """The players' places, the rules and the side bets. Returns the radius inside them."""
    inner = radius - EDGE - COVERED_HEIGHT
    widest = 2 * sqrt((radius - BORDER) ** 2 - (radius - EDGE) ** 2)
    places = cloth_spots.places(facts)
    left = 360 - sum(_angle(each.width, inner) for each in places)
    chosen, waiting = _filling(bets, left - RULES * _angle(RULES_WIDTH, inner), inner, widest)
    rings = [chosen]
    while waiting and inner - COVERED_HEIGHT - 12 - WHEEL >= LEAST_HUB:
        # The corners of these boxes must clear the ring outside them.
        widest, inner = 2 * sqrt(inner**2 - (inner - 12) ** 2), inner - COVERED_HEIGHT - 12
        chosen, waiting = _filling(waiting, 360, inner, widest)
        rings.append(chosen)
    pen.drawing.left_off += [bet.name for bet in waiting]
    said = cloth_spots.rules(facts, all_placed=not waiting)
    each = -(-len(said) // RULES)
    rules = [
        Spot("Rules", RULES_WIDTH, 0, partial(_rules, said=said[n * each :][:each]))
        for n in range(RULES)
    ]
    rings[0] = _spread(places, _spread(rules, rings[0]))
    for n, ring in enumerate(rings):
        _ring(pen, ring, radius - EDGE - COVERED_HEIGHT - n * (COVERED_HEIGHT + 12))
    return inner


def _rules(pen: Pen, box: Box, said: Sequence[Sentence]) -> None:
    parts.draw_rules(pen, box.inset(2, 1), said, columns=1)


def _filling(
    bets: Sequence[Spot], angle: float, radius: float, widest: float
) -> tuple[list[Spot], list[Spot]]:
    """The boxes that go into this much of a ring, and the rest."""
    chosen, rest = [], []
    for bet in bets:
        # Words shrink to suit a narrower box, but a long pay table will not.
        fits = bet.width <= widest * 1.15 and bet.height <= COVERED_HEIGHT
        narrowed = replace(bet, width=min(bet.width, widest))
        if fits and _angle(narrowed.width, radius) <= angle:
            angle -= _angle(narrowed.width, radius)
            chosen.append(narrowed)
        else:
            rest.append(bet)
    return chosen, rest


def _spread(few: Sequence[Spot], others: Sequence[Spot]) -> list[Spot]:
    """Evenly among the others."""
    order = [(n / len(few), spot) for n, spot in enumerate(few)]
    order += [((n + 0.5) / len(others), spot) for n, spot in enumerate(others)]
    return [spot for _, spot in sorted(order, key=lambda each: each[0])]


def _ring(pen: Pen, ring: Sequence[Spot], radius: float) -> None:
    angles = [_angle(spot.width, radius) for spot in ring]
    gap, at = (360 - sum(angles)) / max(1, len(ring)), 0.0
    for spot, angle, following in zip(ring, angles, [*angles[1:], 0], strict=False):
        spot.draw(pen.facing(0, 0, at), Box(-spot.width / 2, radius, spot.width, COVERED_HEIGHT))
        at += angle / 2 + gap + following / 2


def _wheel(pen: Pen, radius: float, rows: Sequence[MainRow]) -> None:
    """Draws from the rim inward: the Chances, the Main with its first throw, and its bet."""
    chances, firsts, bets = (radius - n * BAND for n in (1, 2, 3))
    _circle(pen, radius, HEAVY)
    _circle(pen, chances, LIGHT, fill="tint")
    _circle(pen, firsts, LIGHT, fill="ground")
    _circle(pen, bets, HEAVY)
    sector = 360 / len(rows)
    for n, row in enumerate(rows):
        facing = pen.facing(0, 0, -n * sector)
        _arc(facing, [*row.chances.values()], chances, sector, ruled=True)
        _arc(facing, [row.nick, row.main, row.out], firsts, min(sector, 90), ruled=False)
        if row.bet:
            row.bet.draw(facing, Box(-cells.BET / 2, bets + 1, cells.BET, cells.HEIGHT - 3))
        if len(rows) > 1:
            facing.facing(0, 0, sector / 2).line(0, bets, 0, 3 * BAND, HEAVY * 1.5)


def _arc(pen: Pen, row: Sequence[GridCell], radius: float, angle: float, *, ruled: bool) -> None:
    """The cells from left to right, as they are seen from the edge."""
    whole, at = sum(cell.width for cell in row), angle / 2
    for cell in row:
        share = angle * cell.width / whole
        width = min(2 * radius * tan(radians(min(share, 90)) / 2), cell.width * 1.3)
        if width < CHIP:
            raise Crowded
        cell.draw(
            pen.facing(0, 0, at - share / 2), Box(-width / 2, radius + 1, width, cells.HEIGHT)
        )
        if ruled:
            pen.facing(0, 0, at).line(0, radius, 0, BAND, HAIR)
        at -= share


def _hub(pen: Pen, radius: float, facts: Facts) -> None:
    if radius < LEAST_HUB:
        raise Crowded
    pen = pen.scaled(min(radius / LEAST_HUB, spots.MOST_ENLARGED))
    *stakes, rounds = cloth_spots.casters_spots(facts)
    nameplate(pen, Box(-68, -88, 136, 57), facts.house, parts.SMALL)
    spots.draw_row(pen, Box(-105, -28, 210, CHIP + 6), stakes, 1)
    width = min(rounds.width, 158)
    rounds.draw(pen, Box(-width / 2, CHIP - 18, width, CHIP + 6))
    key = "Slide the marker from the Main out to the Chance"
    pen.text(key, Box(-42, CHIP + 36, 84, 18), Type(6, "italic", lines=2))
