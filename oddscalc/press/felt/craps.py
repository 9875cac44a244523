"""The Craps layout: one end or two, with the centre bets between."""

from dataclasses import replace
from fractions import Fraction

from oddscalc.figures import short_ratio
from oddscalc.games.craps import CrapsRules
from oddscalc.games.dice import ways
from oddscalc.press import sentences, terms
from oddscalc.press.drawing import DIE_PITCH, Box, Pen, Type
from oddscalc.press.facts import Facts, Posted
from oddscalc.press.felt import centre, parts
from oddscalc.press.felt.parts import CAPTION, CHIP, GAP, HEAVY, LIGHT, Crowded
from oddscalc.study.table import CrapsTable
from oddscalc.words import listed

DOUBLE_WIDTH = 1500
"""The least width that holds two ends."""
# Dealers read the boxes upside down, so these two are spelt.
_SPELT = {6: "SIX", 9: "NINE"}
_SIDE_BETS = ("All Small", "Make 'em All", "All Tall", "Fire Bet")


def draw(pen: Pen, page: Box, facts: Facts, *, double: bool) -> None:
    room = parts.border(pen, page)
    width = min(max(250, room.width * (0.2 if double else 0.28)), room.height * 0.62)
    if double:
        end, middle, _ = room.columns(1, 2 * width / (room.width - width - 28), 1, gap=14)
    else:
        end, middle = room.left(room.width - width - 14, 14)
    name, middle = middle.top(max(62, room.height * 0.115), GAP)
    parts.nameplate(pen, name, facts.house)
    centre.draw(pen, middle, facts)
    for each in (pen, pen.mirrored(page.width))[: 1 + double]:
        _End(each, facts).draw(_side_bets(each, end, facts, name.height))


def field_pays(facts: Facts) -> dict[int, Fraction]:
    """What each winning total pays, if the Field is a plain bet on the next total."""
    bet = facts.bet("Field")
    nets = bet.next_throw if bet and not bet.figures.commission else None
    pays = {throw.total: net for throw, net in (nets or {}).items()}
    if any(pays[throw.total] != net or -1 < net <= 0 for throw, net in (nets or {}).items()):
        return {}
    return {total: net for total, net in pays.items() if net > 0}


def _side_bets(pen: Pen, box: Box, facts: Facts, height: float) -> Box:
    """The house's own bets, and as many standard side bets as then fill the row."""
    drawn = facts.bet("Field") if field_pays(facts) else None
    spots = [parts.bet_spot(bet) for bet in facts.own if bet is not drawn]
    count = max(1, len(parts.shelve(spots, box.width)))
    for spot in map(parts.bet_spot, facts.named(_SIDE_BETS)):
        if len(parts.shelve([*spots, spot], box.width)) == count:
            spots.append(spot)
    if not spots:
        return box
    strip, rest = box.top(height * count, GAP)
    parts.strip(pen, strip, parts.shelve(spots, box.width))
    return rest


class _End:
    """Drawn as the left end. Its two lines come down the side and turn along the players' edge."""

    def __init__(self, pen: Pen, facts: Facts) -> None:
        table, rules = facts.table, facts.house.rules
        assert isinstance(table, CrapsTable) and isinstance(rules, CrapsRules)
        self.pen, self.facts, self.table, self.rules = pen, facts, table, rules

    def draw(self, box: Box) -> None:
        pen, facts = self.pen, self.facts
        box, foot = box.top(box.height - 30)
        self._foot(foot)
        line, dont, dont_come = map(facts.usual, ("Pass Line", "Don't Pass", "Don't Come"))
        unit = min(box.height / 470, box.width / 560)
        outer = max(CHIP, 60 * unit) if line else 0
        inner = max(CHIP + 3, 50 * unit) if dont or dont_come else 0
        inside = Box(box.x + outer + inner, box.y, *(s - outer - inner for s in box[2:]))
        points, come, field = inside.rows(1.5, 1, 1.2)
        if min(come.height, points.width / len(self.table.points)) < CHIP:
            raise Crowded
        radius = min(max(52, 58 * unit), field.height)
        x, y = inside.x + radius, inside.bottom - radius
        if line:
            self._pass_line(line, box, x, y, radius + inner, outer)
        if inner:
            ring = Box(box.x + outer, points.bottom, box.width - outer, 0)
            self._dont_pass(dont, ring, x, y, radius, inner)
            self._dont_come(dont_come, Box(ring.x, box.y, inner, points.height))
        pen.path(
            f"M{inside.x} {inside.y}V{y}A{radius} {radius} 0 0 0 {x} {inside.bottom}"
            f"H{inside.right}V{inside.y}z",
            HEAVY,
        )
        for row in (come, field):
            pen.line(row.x, row.y, row.width, 0, HEAVY)
        self._points(points)
        self._come(come)
        self._field(field)

    def _ring(self, box: Box, x: float, y: float, radius: float, width: float, fill: str) -> None:
        """From the top of `box` round the corner whose centre is x, y, to its right."""
        far = radius + width
        self.pen.path(
            f"M{x - far} {box.y}V{y}A{far} {far} 0 0 0 {x} {y + far}H{box.right}V{y + radius}"
            f"H{x}A{radius} {radius} 0 0 1 {x - radius} {y}V{box.y}z",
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
        self.pen.curved(f"PAYS {terms.price(bet)}".upper(), x, y, radius + width / 2, 45, style)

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
            word, number, pays = place.inset(3, 4).rows(1, 2.4, 1.1)
            pen.text("BIG", word, CAPTION)
            pen.text(str(big.offer.n), number, Type(width * 0.5, "bold", "warm"))
            pen.text(terms.price(big), pays, Type(7.5))

    def _barred(self, bet: Posted, pen: Pen, box: Box) -> None:
        """A Don't bet's name, with the barred throw drawn as dice."""
        bar = self.facts.house.game.bar
        throws = [faces for faces in ways(bar or 0) if faces[0] <= faces[1]]
        box = box.inset(8, 5).at_most(box.height * 7, box.height)
        side = min(box.height * 0.62, box.width * 0.13 / max(1, len(throws)))
        words, dice = box.left(box.width - 2.5 * side * len(throws))
        name, pays = words.rows(2.5, 1)
        title = f"{bet.offer.name}{' Bar' * bool(bar)}".upper()
        pen.text(title, name, Type(box.height * 0.56, "bold", tracking=0.06))
        pen.text(f"pays {terms.price(bet)}", pays, Type(7.5))
        places = dice.columns(*[1] * len(throws))
        if throws:
            pen.dice([(t, *place.middle) for t, place in zip(throws, places, strict=True)], side)

    def _dont_come(self, bet: Posted | None, box: Box) -> None:
        if bet is None:
            return
        self.pen.area(bet.offer.name, box)
        self.pen.path(box.path(), HEAVY)
        pen, box = self.pen.within(box)
        bar = self.facts.house.game.bar
        name, dice, pays = box.inset(4, 6).at_most(box.width, box.width * 2.1).rows(3, 1.6, 0.8)
        title = f"{bet.offer.name}{' Bar' * bool(bar)}".upper()
        pen.text(title, name, Type(box.width * 0.25, "bold", lines=3))
        throws = [faces for faces in ways(bar or 0) if faces[0] <= faces[1]]
        places = dice.rows(*[1] * len(throws))
        if throws:
            side = min(dice.width / (DIE_PITCH + 1.3), places[0].height * 0.85)
            pen.dice([(t, *place.middle) for t, place in zip(throws, places, strict=True)], side)
        pen.text(f"pays {terms.price(bet)}", pays, Type(7.5))

    def _points(self, box: Box) -> None:
        pen, points = self.pen, self.table.points
        strip = min(box.height * 0.25, 44)
        shares = strip, box.height - 2 * strip, strip
        for row in box.rows(*shares)[1:]:
            pen.line(row.x, row.y, row.width, 0, LIGHT)
        cells = box.columns(*[1] * len(points))
        for cell in cells[1:]:
            pen.line(cell.x, cell.y, 0, cell.height, HEAVY)
        inside = cells[0].rows(*shares)[1].inset(4, 7)
        figure = Type(min(inside.height * 1.05, 80), "bold", "accent")
        word = pen.common(list(_SPELT.values()), inside, figure)
        figure = pen.common([str(point) for point in points], inside, figure)
        for cell, (point, standing) in zip(cells, points.items(), strict=True):
            pen.area(f"Point {point}", cell)
            odds, number, place = cell.rows(*shares)
            pen.text(_SPELT.get(point, str(point)), number, word if point in _SPELT else figure)
            self._price(odds, "True odds", standing.true_odds)
            if bet := self.facts.usual(f"Place {point}"):
                self._price(place, "Place pays", terms.price(bet))

    def _price(self, box: Box, caption: str, price: str) -> None:
        above, below = box.inset(2, 3).rows(1, 1.6)
        self.pen.text(caption.upper(), above, Type(6, tracking=0.08))
        self.pen.text(price, below, Type(min(below.height * 0.85, box.width / 4), "bold"))

    def _come(self, box: Box) -> None:
        if bet := self.facts.usual("Come"):
            self.pen.area(bet.offer.name, box)
            name, pays = box.inset(10, 8).at_most(box.width, 110).rows(5, 1)
            style = Type(name.height * 0.98, "bold", "warm", tracking=0.22)
            self.pen.text(bet.offer.name.upper(), name, style)
            self.pen.text(f"pays {terms.price(bet)}", pays, Type(8.5))

    def _field(self, box: Box) -> None:
        """The totals stand on an arch, and those that pay more are ringed."""
        pays = field_pays(self.facts)
        if not pays:
            return
        self.pen.area("Field", box)
        pen, box = self.pen.within(box)
        box = box.inset(22, 6).at_most(box.height * 5.5, box.width * 0.28)
        least = min(pays.values())
        ends = (min(pays), max(pays))
        arched = all(net == least for total, net in pays.items() if total not in ends)
        cells = box.columns(*(1.6 if net > least else 1 for net in pays.values()))
        size = min(box.height * 0.36, min(cell.width for cell in cells) * 0.72)
        for cell, (total, net) in zip(cells, pays.items(), strict=True):
            drop = box.height * 0.2 * (cell.middle[0] / (box.width / 2)) ** 2 * arched
            place = Box(cell.x, box.y + box.height * 0.02 + drop, cell.width, size * 1.45)
            if net > least:
                place = pen.circle(place, HEAVY, "accent")
                caption = Box(cell.x, place.bottom + 2, cell.width, 12)
                pen.text(f"pays {short_ratio(net)}", caption, Type(8.5, "bold", "accent"))
            pen.text(str(total), place, Type(size * 0.9, "bold", "accent"))
        _, name, note = box.at_most(box.width * 0.56, box.height).rows(
            3.3 + (not arched) * 1.9, 2.6, 0.9
        )
        pen.text("FIELD", name, Type(name.height * 0.95, "bold", tracking=0.22))
        plain = listed(total for total, net in pays.items() if net == least)
        pen.text(f"one throw: {plain} pays {short_ratio(least)}", note, Type(8))

    def _foot(self, box: Box) -> None:
        words = [sentences.who_puts_up(self.table), sentences.stakes(self.facts.house)]
        above, below = box.inset(0, 1).rows(0.25, 1, 1)[1:]
        if sentences.takes_odds(self.facts, "odds", "Pass Line"):
            limit = sentences.odds_limit(self.facts.house.game, self.rules)
            odds = f"Odds behind the line pay true odds, up to {limit}"
            self.pen.text(odds, above, replace(CAPTION, size=8.5, tracking=0.02))
        words.append(sentences.resting(self.facts))
        self.pen.text(" ".join(filter(None, words)), below, Type(7))
