"""The round Hazard cloth: the stake, a sector for each Main, and a rim of side bets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import degrees, radians, sqrt, tan, tau

from oddscalc.editions.hazard import cloth_contents as contents
from oddscalc.editions.hazard import cloth_parts
from oddscalc.editions.hazard.cloth_contents import MainRow
from oddscalc.editions.hazard.cloth_parts import COUNTER_TITLE, STAKE, Counter
from oddscalc.houses.hazard import CASTER
from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.draw.nameplate import mark_words, nameplate, names
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import bet_spots, parts, spots
from oddscalc.pieces.layout.bet_spots import SIDES, SideBet
from oddscalc.pieces.layout.parts import CHIP, HAIR, HEADING, HEAVY, LIGHT, NOTE, SMALL, Crowded
from oddscalc.pieces.layout.spots import SPACE, Spot
from oddscalc.words import sentences

HUB, CHANCES, WHEEL = 148, 272, 338
"""The radii, at the default size, of the names, of the Mains and of the Chances."""
BORDER, LEGEND, RIM = 9, 17, 98
"""The depths of the cloth's edge, of the key that runs round it, and of the side bets."""
WIDEST_ON_THE_RIM = 230
RINGS_ON_THE_RIM = 3
"""More rings than this stand in straight rows, and smaller."""
ON_THE_HUB = 44
"""The most letters in a name that curves round the stake."""
_CAPTION = Type(8.5, "bold", tracking=0.14)


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    pen, radius = pen.facing(*page.middle), page.width / 2
    pen.ring(radius - 0.3, HAIR)  # to cut along
    pen.ring(radius - BORDER + 3, HEAVY, "accent")
    pen.ring(radius - BORDER, HAIR, "accent")
    _legend(pen, radius - BORDER - LEGEND / 2, facts)
    pen.ring(radius - BORDER - LEGEND, LIGHT)
    inner = radius - BORDER - LEGEND - RIM
    _rim(pen, inner, facts)
    wheel = pen.scaled(inner / WHEEL)
    _wheel(wheel, contents.rows(facts))
    _hub(wheel, facts)


def _legend(pen: Pen, radius: float, facts: Facts) -> None:
    """The key, as round the edge of a coin."""
    race = gettext("The Chance: {note}.", note=contents.chance_note(facts.house.game))
    style, span = Type(10.5, "italic", tracking=0.03), 330
    keys = contents.keys(facts, gettext("The wheel gives true odds."))
    whole, short = (sentences(race, key) for key in keys)
    is_short = pen.width(whole, replace(style, size=8)) <= radius * radians(span)
    pen.curved(whole if is_short else short, radius, style, span)
    pen.curved(mark_words(pen, facts.house), -radius, Type(SMALL + 1, tracking=0.03))


def _hub(pen: Pen, facts: Facts) -> None:
    pen.ring(HUB, HEAVY, fill="ground")
    name, headline = names(facts.house)
    middle = (HUB + STAKE) / 2
    pen.curved(headline.upper(), -middle, Type(26, "bold", "accent", tracking=0.14), span=150)
    if len(name) <= ON_THE_HUB:
        pen.curved(name, middle, Type(19, "italic", tracking=0.05), span=150)
    if facts.usual(CASTER):
        cloth_parts.stake(pen, facts)
        if not name or len(name) > ON_THE_HUB:
            pen.curved(cloth_parts.cover_note(facts).upper(), middle, _CAPTION, span=150)


def _wheel(pen: Pen, rows: Sequence[MainRow]) -> None:
    """The middle Main faces the foot of the page, and each has room for its own Chances."""
    pen.ring(WHEEL + 3, HAIR)
    pen.ring(WHEEL, HEAVY, fill="tint")
    pen.ring(CHANCES, HAIR, fill="ground")
    shares = [max(len(row.chances), 6) for row in rows]
    angles = [360 * share / sum(shares) for share in shares]
    at = sum(angles[: len(rows) // 2]) + angles[len(rows) // 2] / 2
    for row, angle in zip(rows, angles, strict=True):
        if len(rows) > 1:
            pen.facing(0, 0, at).line(0, HUB, 0, WHEEL - HUB, HEAVY)
        facing = pen.facing(0, 0, at - angle / 2)
        _main(facing, row)
        _chances(facing, row, angle, is_alone=len(rows) == 1)
        at -= angle


def _main(pen: Pen, row: MainRow) -> None:
    pen.curved(gettext("Main").upper(), HUB + 12, replace(_CAPTION, colour="accent"))
    disc = Box(-31, HUB + 19, 62, 62)
    pen.area(f"Main {row.total}", disc)
    cloth_parts.main_disc(pen, disc, row.total)
    parts.price(pen, Box(-CHIP / 2, disc.bottom + 1, CHIP, 15), row.price, 13)
    for angle, first, call in (
        (22, row.nick, gettext("Nick wins")),
        (-22, row.out, gettext("Out loses")),
    ):
        title, throws = Box(-30, HUB + 28, 60, 76).top(14)
        pen.facing(0, 0, angle).text(call.upper(), title, replace(_CAPTION, tracking=0.06))
        cloth_parts.first_throw(pen.facing(0, 0, angle), throws, first, 18)


def _chances(pen: Pen, row: MainRow, angle: float, *, is_alone: bool) -> None:
    """From left to right, as they are seen from the edge."""
    if not row.chances:
        return
    pen.curved(gettext("The Chance").upper(), CHANCES - 9, replace(_CAPTION, colour="accent"))
    each = angle / len(row.chances)
    width = min(2 * (CHANCES + 12) * tan(radians(min(each, 90)) / 2), 80)
    if width * pen.scale < CHIP * min(1, pen.scale):
        raise Crowded
    for n, total in enumerate(row.chances):
        facing = pen.facing(0, 0, angle / 2 - (n + 0.5) * each)
        if n or is_alone:
            facing.facing(0, 0, each / 2).line(0, CHANCES, 0, WHEEL - CHANCES, HAIR)
        cell = Box(-width / 2, CHANCES, width, WHEEL - CHANCES)
        facing.area(f"Main {row.total}, Chance {total}", cell)
        figure, price = cell.inset(0, 5).rows(1.4, 1)
        parts.number(facing, figure, total, 26)
        parts.price(facing, price, row.chances[total], 17.5)


def _rim(pen: Pen, radius: float, facts: Facts) -> None:
    """The game's own places, and then as many of the house's bets as there is room for."""
    usual = [
        Spot(bet.name, 130, 0, partial(_usual_side_bet, bet=bet))
        for bet in contents.usual_side_bets(facts, brief=True)
    ]
    counters = cloth_parts.counters(facts)
    turn = sum(counter.width for counter in counters) + 30
    places = [Spot("Turn", turn, 0, partial(_counters, counters=counters)), *usual]
    house = facts.house
    if house.look.logo or house.subtitle or len(names(house)[0]) > ON_THE_HUB:
        draw_name = partial(nameplate, house=house, small=SMALL, marked=False)
        places.insert(0, Spot("Name", 210, 0, partial(_upright, draw_name)))
    length = tau * radius
    for bet in contents.chosen_side_bets(facts):
        width, height = bet_spots.least_size(pen, bet)
        has_room = sum(spot.width for spot in places) + width + SPACE <= length
        if has_room and width <= WIDEST_ON_THE_RIM and height <= RIM - 1:
            draw_bet = partial(_upright, partial(_side_bet, bet=bet))
            places.append(Spot(bet.name, width + SPACE, height, draw_bet))
        else:
            pen.drawing.left_off.append(bet.name)
    if sum(spot.width for spot in (*places, *usual)) <= length * 0.7:
        places += usual  # for those on the other side of the table
    arcs = spots.widened(places, length)
    at = arcs[0] / 2
    for spot, arc in zip(places, arcs, strict=True):
        pen.facing(0, 0, degrees(at / radius)).line(0, radius + 3, 0, RIM - 3, LIGHT)
        facing = pen.facing(0, 0, degrees((at - arc / 2) / radius))
        spot.draw(facing, Box(-arc / 2, radius, arc, RIM))
        at -= arc


def _upright(draw: Callable[[Pen, Box], None], pen: Pen, sector: Box) -> None:
    """Draws with straight lettering, in a box that the sector holds."""
    width = min(sector.width - SPACE, WIDEST_ON_THE_RIM)
    depth = sqrt(sector.bottom**2 - (width / 2.6) ** 2) - sector.y - 3
    draw(pen, Box(-width / 2, sector.y + 3, width, depth))


def _counters(pen: Pen, sector: Box, counters: Sequence[Counter]) -> None:
    """Their titles and notes follow the rim."""
    middle, along = sector.middle[1], -sum(counter.width for counter in counters) / 2
    for counter in counters:
        facing = pen.facing(0, 0, -degrees((along + counter.width / 2) / middle))
        span = degrees(counter.width / middle)
        facing.curved(counter.title.upper(), sector.y + 15, COUNTER_TITLE, span)
        rings = Box(-counter.width / 2, middle - CHIP / 2, counter.width, CHIP)
        if len(counter.rings) > RINGS_ON_THE_RIM:
            cloth_parts.rings(facing, rings, counter)
        else:
            places = rings.columns(*[1] * len(counter.rings))
            for words, place in zip(counter.rings, places, strict=True):
                turned = facing.facing(0, 0, -degrees(place.middle[0] / middle))
                one = rings.at_most(CHIP, CHIP)
                cloth_parts.rings(turned, one, counter._replace(rings=(words,)))
        facing.curved(counter.note, sector.bottom - 13, replace(NOTE, tracking=0.03), span)
        along += counter.width


def _usual_side_bet(pen: Pen, sector: Box, bet: SideBet) -> None:
    span = degrees(sector.width / sector.y)
    pen.curved(
        bet.name.upper(), sector.y + 18, replace(HEADING, size=12, tracking=0.14), span * 0.9
    )
    pen.curved(bet.words, sector.y + 33, replace(NOTE, size=10.5, tracking=0.03), span * 0.9)
    width = min(sector.width / 2, 120)
    place = Box(-width / 2, sector.y + 40, width, RIM - 44)
    if bet.is_banked:
        pen.area(bet.name, place)
        return
    pen.line(0, place.y + 2, 0, sector.bottom - place.y - 10, HAIR)
    for way, side in zip((1, -1), SIDES, strict=True):
        bet_spots.draw_side(pen.facing(0, 0, way * min(span / 4, 15)), place, bet.name, side)


def _side_bet(pen: Pen, box: Box, bet: SideBet) -> None:
    if bet.is_banked:
        bet_spots.draw_banked(pen, box, bet)
        return
    head, sides = box.top(bet_spots.head_height(pen, bet))
    if sides.height < CHIP:  # the rim is deepest in the middle of a sector
        sides = sides.at_most(2 * CHIP, CHIP)._replace(height=CHIP)
    bet_spots.draw_head(pen, head, bet)
    pen.line(0, sides.y + 3, 0, sides.height - 3, HAIR)
    for side, half in zip(SIDES, sides.columns(1, 1), strict=True):
        bet_spots.draw_side(pen, half, bet.name, side)
