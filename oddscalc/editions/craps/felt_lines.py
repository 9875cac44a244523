"""The lines of a Craps end, which come down its side and turn along the players' edge."""

from oddscalc.editions.craps import felt_field, odds
from oddscalc.editions.craps import rules as wording
from oddscalc.games.craps import barred
from oddscalc.games.two_dice import ways
from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type, quarter
from oddscalc.pieces import bet_rows
from oddscalc.pieces.draw.dice import draw_dice
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.layout.parts import CAPTION, CHIP, HAIR, HEAVY, Crowded
from oddscalc.text.small_words import in_capitals

LEAST_CORNER = 52
"""The radius at which Big 6 and Big 8 each take a chip."""
USUAL_HEIGHT = 262
LEAST_FIELD = 60
"""The least height of the Field."""


def least_height(facts: Facts) -> float:
    lines = (odds.on_the_pass_line(facts), facts.usual("Pass Line"), facts.usual("Don't Pass"))
    come = CHIP if facts.usual("Come") or facts.group("big") else 0
    field = LEAST_FIELD if felt_field.pays(facts) else 0
    return CHIP * sum(map(bool, lines)) + max(come + field, LEAST_CORNER)


def pays_words(bet: HouseBet) -> str:
    if bet.commission:
        return gettext("pays {price}, with commission", price=bet_rows.price(bet))
    return gettext("pays {price}", price=bet_rows.price(bet))


def bar(facts: Facts, bet: HouseBet) -> tuple[str, list[tuple[int, int]]]:
    """A Don't bet's title, and the throws that are barred."""
    total = barred(facts.house.game)
    title = in_capitals(gettext("{bet} Bar", bet=bet.offer.name) if total else bet.offer.name)
    return title, [faces for faces in ways(total or 0) if faces[0] <= faces[1]]


def draw(pen: Pen, box: Box, facts: Facts) -> None:
    """Draws the left end, from the outside in: odds, Pass, Don't Pass, Field and Come."""
    if box.height < least_height(facts):
        raise Crowded
    line, dont = facts.usual("Pass Line"), facts.usual("Don't Pass")
    unit = max(1, min(box.height / USUAL_HEIGHT, box.width / 600))
    taken = odds.on_the_pass_line(facts), line, dont
    behind, outer, inner = (CHIP * unit if has else 0 for has in taken)
    bands = behind + outer + inner
    inside = Box(box.x + bands, box.y, box.width - bands, box.height - bands)
    bigs = facts.group("big")
    has_come, field_pays = bool(facts.usual("Come") or (bigs and not dont)), felt_field.pays(facts)
    if has_come and field_pays:
        spare = inside.height - CHIP - LEAST_FIELD
        come, the_field = inside.rows(CHIP + spare * 0.4, LEAST_FIELD + spare * 0.6)
    else:
        come, the_field = inside.rows(1 if has_come else 0, 1 if field_pays else 0)
    radius = min(LEAST_CORNER * unit, the_field.height or come.height or inside.height)
    corner = _Corner(pen, box, inside.x + radius, inside.bottom - radius)
    if behind:
        _odds(corner, radius + inner + outer, behind, facts)
    if line:
        _pass_line(corner, radius + inner, outer, line)
    if dont:
        _dont_pass(corner, radius, inner, dont, facts)
        _bigs_in_the_corner(corner, radius, inner, bigs)
    corner.band(0, radius, HEAVY)
    pen.path(f"M{inside.x} {inside.y}H{inside.right}V{inside.bottom}", HEAVY)
    if come.height and the_field.height:
        pen.line(the_field.x, the_field.y, the_field.width, 0, HEAVY)
    for big in () if dont else bigs[::-1]:  # with no corner to stand in, they join the Come
        come, place = come.left(come.width - CHIP * 1.5 * unit)
        pen.line(place.x, place.y, 0, place.height, HEAVY)
        _big(*pen.within(place), big)
    if bet := facts.usual("Come"):
        _come(pen, come, bet)
    if field_pays:
        felt_field.draw(pen, the_field, field_pays)


class _Corner:
    """The bands of an end all turn about one centre, x and y."""

    def __init__(self, pen: Pen, box: Box, x: float, y: float) -> None:
        self.pen, self.box, self.x, self.y = pen, box, x, y

    def band(self, radius: float, width: float, weight: float, fill: str = "") -> None:
        """Without a radius, only its outer edge."""
        box, x, y, far = self.box, self.x, self.y, radius + width
        path = f"M{x - far} {box.y}V{y}{quarter(far, far, level=False)}H{box.right}"
        if radius:
            path += f"V{y + radius}H{x}{quarter(-radius, -radius, level=True)}V{box.y}z"
        self.pen.path(path, weight, fill=fill)

    def curved(self, text: str, radius: float, style: Type) -> None:
        self.pen.facing(self.x, self.y, 45).curved(text, radius, style)

    def legs(self, name: str, radius: float, width: float) -> list[tuple[Pen, Box]]:
        """The straight parts of a band that take a chip, each as its players see it."""
        box, x, y = self.box, self.x, self.y
        side = Box(x - radius - width, box.y, width, y - box.y)
        legs = [(side, 90), (Box(x, y + radius, box.right - x, width), 0)]
        legs = [(place, angle) for place, angle in legs if min(place[2:]) >= CHIP]
        for place, _ in legs:
            self.pen.area(name, place)
        return [self.pen.within(place, angle) for place, angle in legs]


def _odds(corner: _Corner, radius: float, width: float, facts: Facts) -> None:
    corner.band(radius, width, HAIR)
    pen, box = corner.legs("Pass odds", radius, width)[-1]
    title, words = box.inset(10, 6).rows(1.3, 1)
    pen.text(
        gettext("Odds behind the line").upper(), title, Type(width * 0.3, "bold", tracking=0.14)
    )
    limit = wording.odds_limit(facts.house)
    if odds.are_true(*facts.named(["Pass Line"])):
        said = gettext("True odds, once there is a point, up to {limit}", limit=limit)
    else:
        said = gettext("Once there is a point, up to {limit}", limit=limit)
    pen.text(said, words, Type(width * 0.19))
    style = Type(width * 0.3, "bold", tracking=0.3)
    corner.curved(gettext("Odds").upper(), radius + width / 2, style)


def _pass_line(corner: _Corner, radius: float, width: float, bet: HouseBet) -> None:
    corner.band(radius, width, HEAVY, "tint")
    pen, box = corner.legs(bet.offer.name, radius, width)[-1]
    name, pays = box.inset(14, 4).at_most(width * 9, width).columns(3, 1)
    pen.text(in_capitals(bet.offer.name), name, Type(width * 0.7, "bold", "accent", tracking=0.16))
    pen.text(pays_words(bet), pays, Type(width * 0.27, "bold", lines=2))
    style = Type(width * 0.5, "bold", "accent", tracking=0.1)
    corner.curved(in_capitals(bet.offer.name), radius + width / 2, style)


def _dont_pass(corner: _Corner, radius: float, width: float, bet: HouseBet, facts: Facts) -> None:
    """Draws the Don't Pass band, with the barred throw as dice."""
    corner.band(radius, width, HEAVY)
    title, throws = bar(facts, bet)
    *side, (pen, box) = corner.legs(bet.offer.name, radius, width)
    for turned, leg in side:
        turned.text(
            in_capitals(bet.offer.name), leg.inset(4, 6), Type(width * 0.3, "bold", lines=2)
        )
    box = box.inset(8, 4).at_most(box.height * 8, box.height)
    die = min(box.height * 0.66, box.width * 0.13 / max(1, len(throws)))
    words, dice = box.left(box.width - 2.5 * die * len(throws) - 4, 4)
    name, pays = words.rows(2.2, 1)
    pen.text(title, name, Type(box.height * 0.58, "bold", tracking=0.06))
    price = bet_rows.price(bet)
    if not bet.solved.bet.odds:
        said = pays_words(bet)
    elif bet.commission:
        said = gettext("pays {price}, with commission. Lay odds beside the bet", price=price)
    else:
        said = gettext("pays {price}. Lay odds beside the bet", price=price)
    pen.text(said, pays, Type(8.5))
    if throws:
        places = dice.columns(*[1] * len(throws))
        draw_dice(pen, [(t, *place.middle) for t, place in zip(throws, places, strict=True)], die)


def _bigs_in_the_corner(corner: _Corner, radius: float, width: float, bigs: list[HouseBet]) -> None:
    for n in range(len(bigs) + 1) if bigs else ():
        corner.pen.facing(corner.x, corner.y, n * 90 / len(bigs)).line(0, radius, 0, width, HEAVY)
    for n, big in enumerate(bigs):
        pen = corner.pen.facing(corner.x, corner.y, 90 - (n + 0.5) * 90 / len(bigs))
        _big(pen, Box(-width / 2, radius, width, width), big)


def _big(pen: Pen, box: Box, bet: HouseBet) -> None:
    pen.area(bet.offer.name, box)
    word, number, pays = box.inset(5, 4).at_most(box.width, box.width).rows(1, 2.3, 1.2)
    pen.text(gettext("Big").upper(), word, CAPTION)
    pen.text(str(bet.offer.n), number, Type(number.height * 1.2, "bold", "warm"))
    pen.text(bet_rows.price(bet), pays, Type(8))


def _come(pen: Pen, box: Box, bet: HouseBet) -> None:
    pen.area(bet.offer.name, box)
    pen, box = pen.within(box)
    name, note = box.inset(12, 5).at_most(box.height * 8, 100).columns(1.3, 1, gap=8)
    pen.text(in_capitals(bet.offer.name), name, Type(name.height, "bold", "warm", tracking=0.22))
    pays, when = note.at_most(note.width, 40).rows(1, 1.3)
    pen.text(pays_words(bet), pays, Type(12, "bold"))
    pen.text(
        bet.offer.label
        or gettext("Only while a point is on. It moves to the number that is thrown"),
        when,
        Type(7.4, lines=2),
    )
