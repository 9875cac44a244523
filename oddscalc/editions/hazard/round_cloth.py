"""The round Hazard cloth: the stake, and a sector for each Main with its side bets at the rim."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import degrees, radians, sqrt, tan

from oddscalc.editions.hazard import cloth_contents as contents
from oddscalc.editions.hazard import cloth_parts
from oddscalc.editions.hazard.cloth_contents import MainRow
from oddscalc.editions.hazard.cloth_parts import COUNTER_TITLE, STAKE, Counter
from oddscalc.games.hazard import MAIN
from oddscalc.houses.hazard import CASTER
from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.draw.nameplate import mark_words, nameplate, names
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import bet_spots, parts, spots
from oddscalc.pieces.layout.bet_spots import SIDES, SideBet
from oddscalc.pieces.layout.parts import CHIP, HAIR, HEAVY, LIGHT, SMALL, Crowded
from oddscalc.pieces.layout.spots import SPACE, Spot
from oddscalc.text.small_words import in_capitals
from oddscalc.words import sentences

CIRCLE, HUB, CHANCES, WHEEL = 96, 160, 276, 338
"""The radii of the stake, of the names round it, of the Mains and of the Chances."""
BORDER, LEGEND = 9, 21
"""The depths of the cloth's edge, and of the key that runs round it."""
RIM, DEEP_RIM = 68, 98
"""The depth of the side bets: of the game's own alone, and with the house's."""
WIDEST_ON_THE_RIM = 230
ON_THE_HUB = 36
"""The most letters in a name that curves round the stake."""
_CAPTION = Type(9, "bold", "accent", tracking=0.14)


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    pen, radius = pen.facing(*page.middle), page.width / 2
    pen.ring(radius - 0.3, HAIR, "rule")  # to cut along
    pen.ring(radius - BORDER + 3, HEAVY, "accent")
    pen.ring(radius - BORDER, HAIR, "accent", "tint")
    pen.ring(radius - BORDER - LEGEND, LIGHT, fill="ground")
    _legend(pen, radius - BORDER - LEGEND / 2 - 0.5, facts)
    rows, more = contents.rows(facts), _more_on_the_rim(pen, facts)
    rim = Box(0, 0, 0, DEEP_RIM if more else RIM)
    rim = rim._replace(y=radius - BORDER - LEGEND - rim.height)
    wheel = pen.scaled(rim.y / WHEEL)
    wheel.ring(WHEEL, HEAVY, fill="tint")
    wheel.ring(CHANCES, HAIR, fill="ground")
    sectors = _sectors(rows)
    for row, (middle, angle) in zip(rows, sectors, strict=True):
        _main(wheel.facing(0, 0, middle), row)
        _chances(wheel.facing(0, 0, middle), row, angle)
        if len(rows) > 1:
            hub = HUB * rim.y / WHEEL
            pen.facing(0, 0, middle + angle / 2).line(0, hub, 0, rim.bottom - hub, HEAVY)
    _rim(pen, rim, sectors, facts, more)
    _hub(wheel, facts)


def _sectors(rows: Sequence[MainRow]) -> list[tuple[float, float]]:
    """The middle and the angle of each. The middle Main faces the foot of the page."""
    shares = [max(len(row.chances), 6) for row in rows]
    angles = [360 * share / sum(shares) for share in shares]
    middles = [sum(angles[:n]) + angle / 2 for n, angle in enumerate(angles)]
    return [(middles[len(rows) // 2] - at, a) for at, a in zip(middles, angles, strict=True)]


def _legend(pen: Pen, radius: float, facts: Facts) -> None:
    """The key, as round the edge of a coin."""
    style, span = Type(12, "italic", tracking=0.03), 260
    whole, short = contents.keys(facts, gettext("The wheel gives true odds."))
    fits = pen.width(whole, replace(style, size=8)) <= radius * radians(span) * 0.9
    say = gettext("Say what your side bet is on.") if contents.usual_side_bets(facts) else ""
    pen.curved(sentences(whole if fits else short, say), radius, style, span)
    race = gettext("The Chance {note}", note=contents.chance_note(facts.house.game))
    pen.curved(race, -radius - 1, style, span=60)
    mark = mark_words(pen, facts.house)
    pen.facing(0, 0, 40).curved(mark, -radius - 1, Type(SMALL + 1, tracking=0.03), span=14)


def _hub(pen: Pen, facts: Facts) -> None:
    """The names over and under the stake, with the rounds and the fee at its sides."""
    pen.ring(HUB, HEAVY, fill="ground")
    name, headline = names(facts.house)
    middle = (HUB + CIRCLE) / 2
    pen.curved(headline.upper(), -middle, Type(30, "bold", "accent", tracking=0.14), span=96)
    if name and len(name) <= ON_THE_HUB:
        pen.curved(name, middle, Type(22, "italic", tracking=0.06), span=96)
    elif facts.usual(CASTER):
        style = Type(9, "bold", tracking=0.08)
        pen.curved(cloth_parts.cover_note(facts).upper(), middle, style, span=100)
    if facts.usual(CASTER):
        cloth_parts.stake(pen.scaled(CIRCLE / STAKE), facts)
    for angle, counter in zip((90, -90), cloth_parts.counters(facts), strict=False):
        _counter(pen.facing(0, 0, angle), counter)


def _counter(pen: Pen, counter: Counter) -> None:
    title = gettext("Fee to name the Main") if counter.is_the_fee else counter.title
    pen.curved(in_capitals(title), HUB - 8.5, replace(COUNTER_TITLE, size=8), span=60)
    if counter.is_the_fee:
        cloth_parts.rings(pen, Box(0, CIRCLE + 25, 0, 0).inset(-CHIP / 2 - 1), counter)
        return
    step = min(20, 72 / len(counter.rings))
    across = min(CHIP - 8, radians(step) * (CIRCLE + 25))
    for n, count in enumerate(counter.rings):
        turned = pen.facing(0, 0, step * ((len(counter.rings) - 1) / 2 - n))
        place = Box(0, CIRCLE + 25, 0, 0).inset(-across / 2)
        cloth_parts.rings(turned, place, counter._replace(rings=(count,)))


def _main(pen: Pen, row: MainRow) -> None:
    pen.curved(in_capitals(MAIN), HUB + 11, _CAPTION)
    disc = Box(-29, HUB + 18, 58, 58)
    pen.area(f"Main {row.total}", disc)
    cloth_parts.main_disc(pen, disc, row.total)
    parts.price(pen, Box(-CHIP / 2, disc.bottom, CHIP, 14), row.price, 13)
    for angle, first, call in (
        (22, row.nick, gettext("Nick wins")),
        (-22, row.out, gettext("Out loses")),
    ):
        turned, (title, throws) = pen.facing(0, 0, angle), Box(-29, HUB + 20, 58, 76).top(14)
        turned.text(call.upper(), title, Type(8.5, "bold", tracking=0.06))
        cloth_parts.first_throw(turned, throws, first, 18)


def _chances(pen: Pen, row: MainRow, angle: float) -> None:
    """From left to right, as they are seen from the edge."""
    if not row.chances:
        return
    pen.curved(
        gettext("The Chance").upper(), CHANCES - 7.5, replace(_CAPTION, colour="ink", size=8)
    )
    each = angle / len(row.chances)
    width = min(2 * (CHANCES + 12) * tan(radians(min(each, 90)) / 2), 80)
    if width < CHIP + 2:
        raise Crowded
    for n, total in enumerate(row.chances):
        facing = pen.facing(0, 0, angle / 2 - (n + 0.5) * each)
        facing.facing(0, 0, each / 2).line(0, CHANCES, 0, WHEEL - CHANCES, HAIR)
        cell = Box(-width / 2, CHANCES, width, WHEEL - CHANCES)
        facing.area(f"Main {row.total}, Chance {total}", cell)
        figure, price = cell.inset(0, 5).rows(1.4, 1)
        parts.number(facing, figure, total, 26)
        parts.price(facing, price, row.chances[total], 18)


def _more_on_the_rim(pen: Pen, facts: Facts) -> list[Spot]:
    """The house's own bets, after any logo, subtitle or name that the hub cannot hold."""
    house, found = facts.house, []
    if house.look.logo or house.subtitle or len(names(house)[0]) > ON_THE_HUB:
        draw_name = partial(nameplate, house=house, small=SMALL, marked=False)
        found.append(Spot(house.name, 210, 0, partial(_upright, draw_name)))
    for bet in contents.chosen_side_bets(facts):
        width, height = bet_spots.least_size(pen, bet)
        draw_bet = partial(_upright, partial(_side_bet, bet=bet))
        found.append(Spot(bet.name, width + SPACE, height, draw_bet))
    return found


def _rim(
    pen: Pen, rim: Box, sectors: Sequence[tuple[float, float]], facts: Facts, more: Sequence[Spot]
) -> None:
    """Each Main has a place for the side bets on it. `more` go wherever most room is left."""
    usual = contents.usual_side_bets(facts)
    draw_usual = partial(_side_bets, is_banked=facts.house.banks_all)
    own = [Spot("Side bets", 2 * CHIP + 12, 0, draw_usual)] if usual else []
    facing_us = sorted(sectors, key=lambda sector: abs(sector[0]))
    held = {sector: [*own] for sector in facing_us}

    def room(sector: tuple[float, float]) -> float:
        return radians(sector[1]) * rim.y - sum(spot.width for spot in held[sector])

    for spot in more:
        sector = max(held, key=room)
        if spot.width <= min(room(sector), WIDEST_ON_THE_RIM) and spot.height < rim.height:
            held[sector].append(spot)
        else:
            pen.drawing.left_off.append(spot.name)
    for (middle, angle), row in held.items():
        arcs = spots.widened(row, radians(angle) * rim.y) if row else []
        for n, (spot, arc) in enumerate(zip(row, arcs, strict=True)):
            start = middle + angle / 2 - degrees(sum(arcs[:n]) / rim.y)
            if len(row) > 1:
                pen.facing(0, 0, start).line(0, rim.y, 0, rim.height, LIGHT)
            facing = pen.facing(0, 0, start - degrees(arc / 2 / rim.y))
            spot.draw(facing, rim._replace(x=-arc / 2, width=arc))


def _side_bets(pen: Pen, sector: Box, is_banked: bool) -> None:
    name, span = "Side bets", degrees(sector.width / sector.y)
    pen.curved(gettext("Side bets").upper(), sector.y + 12, replace(_CAPTION, size=10.5), span)
    width = min(sector.width / 2, 120)
    place = Box(-width / 2, sector.y + 20, width, sector.height - 20)
    if is_banked:
        pen.area(name, place)
        return
    pen.line(0, place.y + 3, 0, place.height - 6, HAIR)
    for way, side in zip((1, -1), SIDES, strict=True):
        bet_spots.draw_side(pen.facing(0, 0, way * min(span / 4, 15)), place, name, side)


def _upright(draw: Callable[[Pen, Box], None], pen: Pen, sector: Box) -> None:
    """Draws with straight lettering, in a box that the sector holds."""
    width = min(sector.width - SPACE, WIDEST_ON_THE_RIM)
    depth = sqrt(sector.bottom**2 - (width / 2.6) ** 2) - sector.y - 3
    draw(pen, Box(-width / 2, sector.y + 3, width, depth))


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
