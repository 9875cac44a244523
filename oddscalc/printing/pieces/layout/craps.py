"""The Craps layout: one end or two, with the centre bets between."""

from dataclasses import replace

from oddscalc.analysis.tables.craps import CrapsTable
from oddscalc.games.craps import (
    CrapsRules,
    barred,
)
from oddscalc.games.two_dice import ways
from oddscalc.printing import bet_rows
from oddscalc.printing.draw.dice import quarter
from oddscalc.printing.draw.drawing import DIE_PITCH, Box, Pen, Type
from oddscalc.printing.facts import Facts, Posted
from oddscalc.printing.house_rules import craps as sentences
from oddscalc.printing.pieces.layout import craps_centre, craps_field, parts, strip
from oddscalc.printing.pieces.layout.parts import CAPTION, CHIP, GAP, HEAVY, LIGHT, Crowded
from oddscalc.text.chips import stakes_words

DOUBLE_WIDTH = 1500
"""The least width that holds two ends."""
LEAST_END = 340
"""The least depth that holds the lines, the Field, the Come and the points."""
# Dealers read the boxes upside down, so these two are spelt.
_SPELT = {6: "SIX", 9: "NINE"}
_SIDE_BETS = ("All Small", "Make 'em All", "All Tall", "Fire Bet")


def draw(pen: Pen, page: Box, facts: Facts, *, ends: int) -> None:
    room = parts.border(pen, page)
    top = max(strip.HEIGHT, room.height * 0.115)
    width = min(max(250, room.width * (0.2 if ends == 2 else 0.28)), room.height * 0.62)
    if ends == 2:
        end, middle, _ = room.columns(1, 2 * width / (room.width - width - 28), 1, gap=14)
    else:
        end, middle = room.left(room.width - width - 14, 14)
    name, middle = middle.top(top, GAP)
    rows = _side_bets(pen, facts, end.width)
    shelves, below = end.top(top * len(rows), GAP if rows else 0)
    if ends == 1 and not craps_centre.sections(facts):  # the end takes the centre's room as well
        below = Box(room.x, max(below.y, middle.y), room.width, 0)
        below = below._replace(height=room.bottom - below.y)
        name = name if rows else name._replace(x=room.x, width=room.width).at_most(450, top)
    if below.height < LEAST_END:
        raise Crowded
    parts.nameplate(pen, name, facts.house)
    craps_centre.draw(pen, middle, facts)
    for each in (pen, pen.mirrored(page.width))[:ends]:
        if rows:
            strip.draw(each, shelves, rows)
        _End(each, facts).draw(below)


def _side_bets(pen: Pen, facts: Facts, width: float) -> list[list[strip.Spot]]:
    """The house's own bets, and as many standard side bets as then fill the row."""
    # A standard split bet is among the house's own only because one of its parts has changed.
    own = [bet for bet in facts.own if bet.offer.own or not bet.offer.parts]
    if the_field := facts.bet("Field"):
        own = [bet for bet in own if bet is not the_field]
        if not craps_field.pays(facts):
            own.append(the_field)
    spots, spare = (
        [strip.bet_spot(pen, bet) for bet in bets] for bets in (own, facts.named(_SIDE_BETS))
    )
    return strip.filled(pen, spots, spare, width, rows=1)


def _price(pen: Pen, box: Box, caption: str, price: str) -> None:
    above, below = box.inset(3, 3).rows(1, 1.6)
    pen.text(caption.upper(), above, Type(min(7.4, box.width / 8), tracking=0.06))
    pen.text(price, below, Type(min(below.height * 0.85, box.width / 4), "bold"))


class _End:
    """Drawn as the left end. Its two lines come down the side and turn along the players' edge."""

    def __init__(self, pen: Pen, facts: Facts) -> None:
        table, rules = facts.table, facts.house.rules
        assert isinstance(table, CrapsTable) and isinstance(rules, CrapsRules)
        self.pen, self.facts, self.table, self.rules = pen, facts, table, rules

    def draw(self, box: Box) -> None:
        pen, facts = self.pen, self.facts
        box, foot = box.top(box.height - 31)
        self._foot(foot)
        line, dont, dont_come = map(facts.usual, ("Pass Line", "Don't Pass", "Don't Come"))
        unit = min(box.height / 470, box.width / 560)
        outer = max(CHIP, 60 * unit) if line else 0
        inner = max(CHIP + 3, 50 * unit) if dont or dont_come else 0
        inside = Box(box.x + outer + inner, box.y, *(s - outer - inner for s in box[2:]))
        has_come, has_field = bool(facts.usual("Come")), bool(craps_field.pays(facts))
        # The corner must not cut into the points, so the row under them stays even if it is bare.
        shares = (1, 1.2) if has_come and has_field else (0, 1.9) if has_field else (1.9, 0)
        points, come, the_field = inside.rows(1.5, *shares)
        lowest = the_field if has_field else come
        if min(come.height or CHIP, points.width / len(self.table.points)) < CHIP:
            raise Crowded
        radius = min(max(52, 58 * unit), lowest.height)
        x, y = inside.x + radius, inside.bottom - radius
        if line:
            self._pass_line(line, box, x, y, radius + inner, outer)
        if inner:
            ring = Box(box.x + outer, points.bottom, box.width - outer, 0)
            self._dont_pass(dont, ring, x, y, radius, inner)
            self._dont_come(dont_come, Box(ring.x, box.y, inner, points.height))
        pen.path(
            f"M{inside.x} {inside.y}V{y}{quarter(radius, radius, level=False)}"
            f"H{inside.right}V{inside.y}z",
            HEAVY,
        )
        for row in (come, the_field):
            if row.height:
                pen.line(row.x, row.y, row.width, 0, HEAVY)
        self._points(points)
        self._come(come)
        if has_field:
            craps_field.draw(pen, the_field, craps_field.pays(facts))

    def _ring(self, box: Box, x: float, y: float, radius: float, width: float, fill: str) -> None:
        """From the top of `box` round the corner whose centre is x, y, to its right."""
        far = radius + width
        self.pen.path(
            f"M{x - far} {box.y}V{y}{quarter(far, far, level=False)}H{box.right}V{y + radius}"
            f"H{x}{quarter(-radius, -radius, level=True)}V{box.y}z",
            HEAVY,
            fill=fill,
        )

    def _pass_line(
        self, bet: Posted, box: Box, x: float, y: float, radius: float, width: float
    ) -> None:
        self._ring(box, x, y, radius, width, "tint")
        side = Box(x - radius - width, box.y, width, y - box.y)
        for place, angle in ((side, 90), (Box(x, y + radius, box.right - x, width), 0)):
            self.pen.area(bet.offer.name, place)
            pen, place = self.pen.within(place, angle)
            style = Type(width * 0.66, "bold", "accent", tracking=0.16)
            pen.text(bet.offer.name.upper(), place.inset(14, 4), style)
        style = Type(width * 0.24, "bold", tracking=0.14)
        self.pen.curved(f"PAYS {bet_rows.price(bet)}".upper(), x, y, radius + width / 2, 45, style)

    def _dont_pass(
        self, bet: Posted | None, box: Box, x: float, y: float, radius: float, width: float
    ) -> None:
        self._ring(box, x, y, radius, width, "")
        side = Box(box.x, box.y, width, y - box.y)
        for place, angle in ((side, 90), (Box(x, y + radius, box.right - x, width), 0)):
            if bet and min(place.width, place.height) >= CHIP:
                self.pen.area(bet.offer.name, place)
                self._barred(bet, *self.pen.within(place, angle))
        bigs = self.facts.group("big")
        for n in range(len(bigs) + 1) if bigs else ():
            self.pen.facing(x, y, n * 90 / len(bigs)).line(0, radius, 0, width, HEAVY)
        for n, big in enumerate(bigs):
            pen = self.pen.facing(x, y, 90 - (n + 0.5) * 90 / len(bigs))
            place = Box(-width / 2, radius, width, width)
            pen.area(big.offer.name, place)
            word, number, pays = place.inset(6, 4.5).rows(1, 2.3, 1.2)
            pen.text("BIG", word, CAPTION)
            pen.text(str(big.offer.n), number, Type(width * 0.5, "bold", "warm"))
            pen.text(bet_rows.price(big), pays, Type(8))

    def _bar(self, bet: Posted) -> tuple[str, list[tuple[int, int]]]:
        """A Don't bet's title, and the throws that are barred."""
        bar = barred(self.facts.house.game)
        title = (f"{bet.offer.name} Bar" if bar else bet.offer.name).upper()
        return title, [faces for faces in ways(bar or 0) if faces[0] <= faces[1]]

    def _barred(self, bet: Posted, pen: Pen, box: Box) -> None:
        """A Don't bet's name, with the barred throw drawn as dice."""
        title, throws = self._bar(bet)
        box = box.inset(8, 5).at_most(box.height * 7, box.height)
        side = min(box.height * 0.62, box.width * 0.13 / max(1, len(throws)))
        words, dice = box.left(box.width - 2.5 * side * len(throws) - 4, 4)
        name, pays = words.rows(2.3, 1)
        pen.text(title, name, Type(box.height * 0.56, "bold", tracking=0.06))
        pen.text(f"pays {bet_rows.price(bet)}", pays, Type(9))
        places = dice.columns(*[1] * len(throws))
        if throws:
            pen.dice([(t, *place.middle) for t, place in zip(throws, places, strict=True)], side)

    def _dont_come(self, bet: Posted | None, box: Box) -> None:
        if bet is None:
            return
        self.pen.area(bet.offer.name, box)
        self.pen.path(box.path(), HEAVY)
        pen, box = self.pen.within(box)
        title, throws = self._bar(bet)
        name, dice, pays = box.inset(4, 6).at_most(box.width, box.width * 2.1).rows(3, 1.6, 0.8)
        pen.text(title, name, Type(box.width * 0.25, "bold", lines=3))
        places = dice.rows(*[1] * len(throws))
        if throws:
            side = min(dice.width / (DIE_PITCH + 1.3), places[0].height * 0.85)
            pen.dice([(t, *place.middle) for t, place in zip(throws, places, strict=True)], side)
        pen.text(f"pays {bet_rows.price(bet)}", pays, Type(8.5))

    def _points(self, box: Box) -> None:
        """They rise from left to right at both ends, as dealers expect."""
        (pen, box), points = self.pen.within(box), self.table.points
        above = min(box.height * 0.26, 46)
        below = above if any(self.facts.usual(f"Place {point}") for point in points) else 0
        shares = above, box.height - above - below, below
        for row in box.rows(*shares)[1 : 3 if below else 2]:
            pen.line(row.x, row.y, row.width, 0, LIGHT)
        cells = box.columns(*[1] * len(points))
        for cell in cells[1:]:
            pen.line(cell.x, cell.y, 0, cell.height, HEAVY)
        inside = cells[0].rows(*shares)[1].inset(cells[0].width * 0.14, 9)
        figure = Type(min(inside.height * 1.05, 80), "bold", "accent")
        word = pen.common(list(_SPELT.values()), inside, figure)
        figure = pen.common([str(point) for point in points], inside, figure)
        for cell, (point, standing) in zip(cells, points.items(), strict=True):
            pen.area(f"Point {point}", cell)
            odds, number, place = cell.rows(*shares)
            pen.text(_SPELT.get(point, str(point)), number, word if point in _SPELT else figure)
            _price(pen, odds, "True odds", standing.true_odds)
            if bet := self.facts.usual(f"Place {point}"):
                _price(pen, place, "Place pays", bet_rows.price(bet))

    def _come(self, box: Box) -> None:
        if bet := self.facts.usual("Come"):
            self.pen.area(bet.offer.name, box)
            name, pays = box.inset(10, 8).at_most(box.width, 110).rows(4.4, 1)
            style = Type(name.height * 0.98, "bold", "warm", tracking=0.22)
            self.pen.text(bet.offer.name.upper(), name, style)
            self.pen.text(f"pays {bet_rows.price(bet)}", pays, Type(11))

    def _foot(self, box: Box) -> None:
        words = [sentences.who_puts_up(self.table), stakes_words(self.facts.house.chips)]
        above, below = box.inset(0, 1).rows(0.25, 1, 1)[1:]
        if sentences.takes_odds(self.facts, "odds", "Pass Line"):
            limit = sentences.odds_limit(self.facts.house.game, self.rules)
            odds = f"Odds behind the line pay true odds, up to {limit}"
            self.pen.text(odds, above, replace(CAPTION, size=9, tracking=0.02))
        words.append(sentences.resting(self.facts))
        self.pen.text(" ".join(filter(None, words)), below, Type(8))
