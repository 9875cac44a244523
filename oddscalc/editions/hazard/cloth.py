"""The oblong Hazard cloth: the name and the stake, a row for each Main, and the side bets."""

from dataclasses import replace
from math import ceil

from oddscalc.editions.hazard import cloth_contents as contents
from oddscalc.editions.hazard import cloth_parts
from oddscalc.editions.hazard.cloth_contents import MainRow
from oddscalc.editions.hazard.cloth_parts import COUNTER_TITLE, STAKE
from oddscalc.houses.hazard import CASTER
from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.draw.dice import draw_dice
from oddscalc.pieces.draw.nameplate import nameplate, names
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import bet_spots, parts, spots
from oddscalc.pieces.layout.parts import CHIP, HAIR, HEADING, HEAVY, LONG_NAME, NOTE, SMALL, Crowded

MARGIN, BETWEEN = 8, 16
PANEL, NARROWEST_PANEL = 236, 200
"""The width of the name, the stake and the rounds, where they stand one over another."""
TURN_HEIGHT = 88
PANEL_HEIGHT = 270
"""Their height, where they stand side by side."""
MAIN, FIRST_THROW, CHANCE = 70, 64, 56
"""The widths of the columns, and below them the heights, at which lettering has its usual size."""
HEAD, ROW = 60, 72
LOWEST_ROW, TALLEST_ROW = 50, 125
KEY_LINES = 4
MANY_CHANCES = 11
SIDE_COLUMN = 200
"""The least width in which the side bets stand beside the rows, and not under them."""


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    rows, room = contents.rows(facts), parts.border(pen, page)
    totals = sorted({chance for row in rows for chance in row.chances})
    room = room.inset(MARGIN if len(totals) < MANY_CHANCES else 2, MARGIN)
    wanted: float = MAIN + 2 * FIRST_THROW + CHANCE * max(len(totals), 6)
    spare = room.width - wanted - BETWEEN
    beside = None
    if room.height > room.width * 0.8:
        panel, room = room.top(PANEL_HEIGHT, BETWEEN)
    elif spare < PANEL + SIDE_COLUMN + BETWEEN:
        panel, room = room.left(
            max(NARROWEST_PANEL, min(max(spare, PANEL * (len(totals) < 8)), room.width * 0.29)),
            BETWEEN,
        )
    else:
        wanted += (spare - PANEL - SIDE_COLUMN) * 0.3
        spare = room.width - wanted - 2 * BETWEEN
        panel, room, beside = room.columns(spare * 0.55, wanted, spare * 0.45, gap=BETWEEN)
    parts.mark(pen, page, facts)
    _panel(pen, panel, facts)
    key_words, key_height = _key(pen, room.width, facts)
    room = _side_bets(pen, room, beside, facts, len(rows), HEAD + key_height)
    room = room.at_most(room.width, HEAD + key_height + TALLEST_ROW * len(rows))
    head, body, key = room.rows(HEAD, room.height - HEAD - key_height, key_height)
    widths = _widths(body.width, len(totals))
    _headings(pen, head, facts, totals, widths)
    _rows(pen, body, rows, totals, widths)
    pen.text(key_words, key.inset(0, 3), replace(NOTE, lines=KEY_LINES))


def _key(pen: Pen, width: float, facts: Facts) -> tuple[str, float]:
    """The words under the rows, and the height that they need."""
    for words in contents.keys(facts, gettext("Side bets are at these true odds.")):
        lines = ceil(pen.width(words, replace(NOTE, size=8.6)) / width)
        if lines < KEY_LINES:
            break
    return words, 14 + 11 * lines


def _panel(pen: Pen, box: Box, facts: Facts) -> None:
    """The name first, then the stake, and then the rounds and the fee."""
    if box.height > box.width * 0.9:
        across = min(box.width, box.height - TURN_HEIGHT - 170) if facts.usual(CASTER) else 0
        box = box.at_most(box.width, box.width * 1.6 + across)
        rest = box.height - across - TURN_HEIGHT - 20
        name, circle, turn = box.rows(rest, across + 20, TURN_HEIGHT)
    else:
        box, circle = box.left(box.width - min(box.height, box.width / 2), BETWEEN)
        name, turn = (box := box.at_most(460, 380)).top(box.height - TURN_HEIGHT)
    _name(pen, name.inset(0, 6), facts)
    _counters(pen, turn, facts)
    if facts.usual(CASTER):
        radius = min(circle.width / 2 - 8, circle.height / 2 - 20)
        x, y = circle.middle
        middle = pen.facing(x, y - 12).scaled(radius / STAKE)
        cloth_parts.stake(middle, facts)
        style = Type(8.8, "bold", tracking=0.14)
        middle.curved(cloth_parts.cover_note(facts).upper(), STAKE + 11, style, span=130)


def _counters(pen: Pen, box: Box, facts: Facts) -> None:
    counters = cloth_parts.counters(facts)
    widths = [counter.width for counter in counters]
    places = box.at_most(sum(widths) + 8, box.height).columns(*widths)
    for counter, place in zip(counters, places, strict=True):
        margin = (place.height - CHIP) / 2
        title, rings, note = place.rows(margin, CHIP, margin)
        pen.text(counter.title.upper(), title, COUNTER_TITLE)
        cloth_parts.rings(pen, rings, counter)
        pen.text(counter.note, note, NOTE)


def _name(pen: Pen, box: Box, facts: Facts) -> None:
    """A logo or a long name takes the place of the dice."""
    house = facts.house
    if not house.look.logo and len(house.name + house.subtitle) <= LONG_NAME:
        box = box.at_most(box.width, box.width * (0.66 if names(house)[0] else 0.56))
        side = min(42, box.height * 0.27)
        box, dice = box.top(box.height - side * 1.3)
        for face, way in ((4, -1), (3, 1)):
            x, y = dice.middle
            draw_dice(pen.facing(x + way * side * 0.64, y, way * 12), [((face,), 0, 0)], side)
    nameplate(pen, box.inset(4, 0), house, SMALL + 1, marked=False)


def _side_bets(
    pen: Pen, room: Box, beside: Box | None, facts: Facts, mains: int, words: float
) -> Box:
    """Draws them beside the rows or under them. Returns the room that is left for the rows.

    `words` is the height of the headings and the key, which go with the rows.
    """
    bets = [*contents.usual_side_bets(facts), *contents.chosen_side_bets(facts)]
    wanted = [bet_spots.spot(pen, bet) for bet in bets]
    if beside:
        chosen = spots.fitting_in(wanted, beside)
        shelves = spots.stacked(chosen, beside)
        height = spots.shelves_height(shelves) * 2
        spots.draw_rows(pen, beside.at_most(beside.width, height), shelves)
        wanted = [spot for spot in wanted if spot not in chosen]
    spare = room.height - words - LOWEST_ROW * mains
    if spare < 0:
        raise Crowded
    chosen = spots.fitting_in(wanted, room._replace(height=spare))
    pen.drawing.left_off += [spot.name for spot in wanted if spot not in chosen]
    if not chosen:
        return room
    shelves = spots.evenly(chosen, room.width)
    least = spots.shelves_height(shelves) - spots.SPACE
    # Whatever height the rows can do without is shared with them.
    height = min(
        least * 1.8, max(least, least + (spare - (ROW - LOWEST_ROW) * mains - least) * 0.4)
    )
    room = room.at_most(room.width, words + TALLEST_ROW * mains + height)
    room, under = room.top(room.height - height)
    spots.draw_rows(pen, under, shelves)
    return room


def _widths(width: float, chances: int) -> list[float]:
    """Of the columns: the Main, the Nicks, the Outs, and each Chance."""
    usual = [MAIN, FIRST_THROW, FIRST_THROW, *[CHANCE] * chances]
    least = CHIP * len(usual)
    if width < least:
        raise Crowded
    share = min(1, (width - least) / (sum(usual) - least))
    return [CHIP + (each - CHIP) * share for each in usual]


def _headings(pen: Pen, box: Box, facts: Facts, totals: list[int], widths: list[float]) -> None:
    titles, under = box.top(20)
    main, first, chance = titles.columns(widths[0], sum(widths[1:3]), sum(widths[3:]))
    pen.text(gettext("Main").upper(), main, HEADING)
    pen.text(gettext("First throw").upper(), first.inset(9, 0), HEADING)
    _arrow(pen, first.x, first.middle[1])
    if totals:
        _arrow(pen, chance.x, chance.middle[1])
        title, note = gettext("The Chance").upper(), contents.chance_note(facts.house.game)
        line = [(title, replace(HEADING, align="left")), (f"   {note}", NOTE)]
        pen.mixed(line, chance.inset(14, 0))
    main, nick, out, *chances = under.inset(0, 3).columns(*widths)
    pen.text(contents.main_note(facts), main.inset(3, 0), replace(NOTE, lines=3))
    for cell, call, does in (
        (nick, gettext("Nick"), gettext("wins")),
        (out, gettext("Out"), gettext("loses")),
    ):
        above, below = cell.inset(2, 2).rows(1.2, 1)
        pen.text(call.upper(), above, Type(12, "bold", tracking=0.08))
        pen.text(does, below, NOTE)
    for total, cell in zip(totals, chances, strict=True):
        parts.number(pen, cell.top(cell.height - 4)[0], total, 29)


def _arrow(pen: Pen, x: float, y: float) -> None:
    """The headings are read in the order of play."""
    pen.path(f"M{x - 2.4:.2f} {y - 3:.2f}l5.6 3l-5.6 3z", fill="faint")


def _rows(pen: Pen, box: Box, rows: list[MainRow], totals: list[int], widths: list[float]) -> None:
    lines, columns = box.rows(*[1] * len(rows)), box.columns(*widths)
    for line in lines[::2]:
        pen.path(line.path(), fill="tint")
    for line in lines[1:]:
        pen.line(line.x, line.y, line.width, 0, HAIR)
    for n, column in enumerate(columns[1:], 1):
        pen.line(column.x, column.y, 0, column.height, HEAVY if n in (1, 3) else HAIR)
    pen.path(box.path(), HEAVY)
    scale = min(lines[0].height / LOWEST_ROW / 1.15, columns[-1].width / CHANCE)
    for row, line in zip(rows, lines, strict=True):
        main, nick, out, *chances = line.columns(*widths)
        _main(pen, main, row, scale)
        for first, cell in ((row.nick, nick), (row.out, out)):
            cloth_parts.first_throw(
                pen, cell.inset(3).at_most(cell.width, 66 * scale), first, 17 * scale
            )
        for total, cell in zip(totals, chances, strict=True):
            if total in row.chances:
                cloth_parts.chance(pen, cell, row, total, 19 * scale)
            elif pen.drawing.theme.ornate:
                pen.text("❦", cell, Type(14 * scale, colour="rule"))
            else:
                pen.circle(cell.at_most(3, 3), 0, fill="rule")


def _main(pen: Pen, box: Box, row: MainRow, scale: float) -> None:
    """The price of a bet on it stands level with those of the first throw."""
    pen.area(f"Main {row.total}", box)
    inside = box.inset(0, 3).at_most(box.width, 66 * scale)
    disc, price = inside.top(inside.height - 17 * scale * 0.95) if row.price else (inside, inside)
    cloth_parts.main_disc(pen, disc.at_most(box.width - 4, 52 * scale), row.total)
    parts.price(pen, price, row.price, 17 * scale * 0.76)
