"""The Hazard layout. The odds grid is the playing surface: a marker slides along the Main's row."""

from dataclasses import replace
from functools import partial

from oddscalc.figures import percent
from oddscalc.games.dice import TOTALS, ways
from oddscalc.games.hazard import HazardRules
from oddscalc.press import sentences, terms
from oddscalc.press.drawing import Box, Pen, Type
from oddscalc.press.facts import Facts, Posted
from oddscalc.press.felt import parts
from oddscalc.press.felt.parts import CAPTION, CHIP, GAP, HAIR, HEAVY, LIGHT, NOTE, Crowded, Spot
from oddscalc.press.lettering import LEADING
from oddscalc.study.fee import fee_advice
from oddscalc.study.table import HazardTable, Main

HEAD = 34
"""The height of the grid's headings."""
LEAST_ROW = 50
TWO_PANELS = 1350
"""From this width the ways of the dice get a panel of their own."""


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    table, rules = facts.table, facts.house.rules
    assert isinstance(table, HazardTable) and isinstance(rules, HazardRules)
    room = parts.border(pen, page)
    band = max(CHIP + 2, room.height * 0.085)
    far, room, near = room.rows(band, room.height - 2 * (band + GAP), band, gap=GAP)
    _band(pen, far, facts.usual("Caster loses"), "Against the caster", 180)
    _band(pen, near, facts.usual("Caster wins"), "With the caster", 0)

    spots = _spots(facts, table, rules)
    lone = len(table.mains) == 1
    if not lone:
        rows = parts.shelve(spots, room.width)
        height = (max(66, room.height * 0.145) if len(rows) == 1 else 60) * len(rows)
        if room.height - height - GAP < HEAD + LEAST_ROW * len(table.mains):
            raise Crowded
        room, strip = room.top(room.height - height - GAP, GAP)
        parts.strip(pen, strip, rows)
    side, room = room.left(min(room.width * 0.205, 270), GAP * 1.5)
    if page.width >= TWO_PANELS:
        room, dice = room.left(room.width - side.width - GAP * 1.5, GAP * 1.5)
    else:
        dice_height = min(side.height * 0.41, side.width * 1.1)
        side, dice = side.top(side.height - dice_height - 4, 4)
    if lone:  # a fixed Main has one row, and the side bets take the place of the others
        room, strip = room.rows(2, 3, gap=GAP)
        parts.strip(pen, strip, parts.shelve(spots, min(strip.width, 560)))
    name, how = side.top(min(side.height * 0.27, 85), 3)
    parts.nameplate(pen, name, facts.house)
    _how(pen, how, facts, rules)
    _ways(pen, dice)
    _grid(pen, room, facts, table)


def _band(pen: Pen, box: Box, bet: Posted | None, title: str, angle: int) -> None:
    if bet is None:
        return
    pen.area(bet.offer.name, box)
    pen, box = pen.within(box, angle)
    ornate = pen.drawing.theme.ornate
    pen.path(box.path(0 if ornate else box.height / 2), HEAVY, fill="tint")
    if ornate:
        pen.path(box.inset(2.4).path(), HAIR)
    left, middle, right = box.inset(16, 6).columns(1, 3.6, 1, gap=10)
    words = f"❧  {title.upper()}  ☙" if ornate else title.upper()
    colour = "ink" if angle else "accent"
    pen.text(words, middle, Type(box.height * 0.56, "bold", colour, tracking=0.14))
    pen.text(f"Wins on {'an Out' if angle else 'a Nick'}", left, Type(12, "italic"))
    pen.text(f"Pays {terms.price(bet)}", right, Type(12, "italic"))


def _how(pen: Pen, box: Box, facts: Facts, rules: HazardRules) -> None:
    game = facts.house.game
    steps = [sentences.setting_the_main(game, rules), sentences.first_throw(game)]
    steps += [sentences.CHANCE] * any(map(game.chances, game.mains))
    steps.append(sentences.dice_pass(game))
    box = _heading(pen, box, "How a round goes")
    numbers, words = box.left(11)
    style = Type(min(box.width / 21, 11), lines=9, align="left")
    while True:
        fits = [pen.fit(step, words, style) for step in steps]
        heights = [fit.size * (LEADING * len(fit.lines) + 0.45) for fit in fits]
        if sum(heights) <= box.height:
            break
        if fits[0].size > style.size * pen.drawing.theme.enlarged:
            raise Crowded
        style = replace(style, size=style.size * 0.96)
    words = words.top(min(words.height, sum(heights) * 1.35))[0]
    for n, (step, fit, row) in enumerate(zip(steps, fits, words.rows(*heights), strict=True), 1):
        pen.text(step, row, style)
        first_line = row.middle[1] - fit.size * LEADING * (len(fit.lines) - 1) / 2
        number = Box(numbers.x, first_line - fit.size, numbers.width, 2 * fit.size)
        pen.text(str(n), number, replace(style, face="bold", colour="accent"))


def _heading(pen: Pen, box: Box, title: str) -> Box:
    head, rest = box.top(13, 2)
    pen.line(head.x, head.bottom, head.width, 0, LIGHT)
    pen.text(title.upper(), head, replace(CAPTION, colour="accent", align="left"))
    return rest


def _ways(pen: Pen, box: Box) -> None:
    box = _heading(pen, box, "The ways of each total")
    most = max(len(ways(total)) for total in TOTALS)
    pitch = (box.width - 17) / most
    side = min(pitch / 2.55, box.height / len(TOTALS) * 0.84)
    throws = []
    for total, row in zip(TOTALS, box.rows(*[1] * len(TOTALS)), strict=True):
        pen.text(str(total), row.left(13)[0], Type(side * 0.95, "bold", align="right"))
        throws += [
            (faces, row.x + 18 + pitch * (n + 0.5), row.middle[1])
            for n, faces in enumerate(ways(total))
        ]
    pen.dice(throws, side)


def _grid(pen: Pen, box: Box, facts: Facts, table: HazardTable) -> None:
    chances = sorted({chance for main in table.mains.values() for chance in main.chances})
    calls = {main: facts.usual(f"Main is {main}") for main in table.mains}
    shares = [0.9 * any(calls.values()), 1.12, 1.85, *[1] * len(chances)]
    head, body = box.top(HEAD)
    bet, main, first, *columns = head.columns(*shares)
    if (columns and columns[0].width < CHIP) or 0 < bet.width < CHIP:
        raise Crowded
    titles = [(main, "Main", "and how often the caster wins"), (first, "First throw", "")]
    titles += [(bet, "Side bet", "on the Main thrown")] * bool(bet.width)
    if columns:
        across = Box(columns[0].x, head.y, head.right - columns[0].x, head.height)
        titles.append((across, "Chance, and the true odds against the caster", _key(table)))
    for place, title, note in titles:
        above, below = place.inset(2, 1).rows(4, 5)
        pen.text(title.upper(), above, replace(CAPTION, size=8, colour="accent"))
        pen.text(note, below, replace(NOTE, size=6.2, face="italic", lines=2))
    rows = body.rows(*[1] * len(table.mains))
    for n, (row, (total, figures)) in enumerate(zip(rows, table.mains.items(), strict=True)):
        bet, main, first, *cells = row.columns(*shares)
        if n % 2:
            pen.path(row.path(), fill="tint")
        if call := calls[total]:
            pen.area(call.offer.name, bet)
            above, below = bet.inset(3).at_most(80, 30).rows(1, 1)
            pen.text(call.offer.name, above, Type(8))
            pen.text(terms.price(call), below, Type(10, "bold"))
        _main(pen, main, first, total, figures)
        _chances(pen, dict(zip(chances, cells, strict=True)), total, figures)
    for row in rows[1:]:
        pen.line(row.x, row.y, row.width, 0, LIGHT)
    for column in body.columns(*shares)[1 if bet.width else 2 : 4]:
        pen.line(column.x, column.y, 0, column.height, LIGHT)
    pen.path(body.path(), HEAVY)


def _key(table: HazardTable) -> str:
    example = sentences.who_puts_up(table)
    return f"Put the marker on the Main, then slide it along to the Chance. {example}"


def _main(pen: Pen, box: Box, first: Box, total: int, figures: Main) -> None:
    pen.area(f"Main {total}", box)
    ring, wins = box.inset(3, 4).at_most(110, box.width * 1.05).rows(4.2, 1, gap=1)
    ring = pen.circle(ring, HEAVY, "accent", "ground")
    pen.text(str(total), ring, Type(ring.height * 0.76, "bold", "accent"))
    pen.text(percent(figures.win), wins, Type(wins.height * 0.75))
    room = first.inset(7, 6).at_most(150, 62)
    lines = [("Nick", figures.nick, "accent"), ("Out", figures.out, "ink")]
    for (call, totals, colour), row in zip(lines, room.rows(1, 1), strict=True):
        name, numbers = row.columns(1, 2.7)
        size = min(room.width / 7.6, 17)
        pen.text(call.upper(), name, Type(size * 0.56, "bold", colour, 1, 0.06, "left"))
        words = ", ".join(map(str, totals)) or "none"
        pen.text(words, numbers, Type(size, "bold", colour, 2, align="left"))


def _chances(pen: Pen, cells: dict[int, Box], main: int, figures: Main) -> None:
    for chance, cell in cells.items():
        beside = cell.width > cell.height * 1.55
        if beside:
            spot, words = cell.inset(5, 9).at_most(cell.height * 1.7, 70).columns(2, 3, gap=3)
            spot = spot.at_most(spot.width, spot.width)
        else:
            spot, words = cell.inset(3, 3.5).at_most(120, cell.width * 1.3).rows(1, 0.95, gap=1)
            pen.line(cell.x, spot.middle[1], cell.width, 0, HAIR)
        standing = figures.chances.get(chance)
        if standing is None:
            pen.path(Box(*spot.middle, 0, 0).inset(-1.4).path(1.4), fill="ink")
            continue
        pen.area(f"Main {main}, Chance {chance}", cell)
        ring = pen.circle(spot, LIGHT, fill="ground")
        pen.text(str(chance), ring, Type(ring.height * 0.58))
        odds, chips = words.at_most(words.width, 44).rows(1.75, 1)
        pen.text(standing.true_odds, odds, Type(odds.height * 0.86, "bold", "accent"))
        backing, against = terms.chips(standing.true_odds)
        pen.text(f"chips {backing} v {against}", chips, Type(chips.height * 0.72))


def _spots(facts: Facts, table: HazardTable, rules: HazardRules) -> list[Spot]:
    spots = [Spot(max(100, 29 * rules.turn.after + 10), partial(_turn, rules=rules))]
    if sentences.has_fee(rules):
        advice = fee_advice(facts.house, table)
        spots.append(Spot(150, partial(_fee, fee=sentences.fee(rules), advice=advice)))
    bets = [*facts.group("ride", "first throw", "turn"), *facts.own]
    return [*spots, *map(parts.bet_spot, bets)]


def _turn(pen: Pen, box: Box, rules: HazardRules) -> None:
    after = rules.turn.after
    rings, note = parts.panel(pen, box, rules.turn.counts).rows(3.2, 1)
    for n, place in enumerate(rings.at_most(50 * after, 46).columns(*[1] * after), 1):
        ring = pen.circle(place.inset(1.5), LIGHT)
        pen.text(str(n), ring, Type(ring.height * 0.56))
    pen.text("then the dice pass", note, replace(NOTE, face="italic"))


def _fee(pen: Pen, box: Box, fee: str, advice: str) -> None:
    pen.area("Fee", box)
    note, amount = parts.panel(pen, box, "Choose your Main").rows(1.7, 1)
    pen.text(advice, note, replace(NOTE, size=6.2, lines=4))
    pen.text(f"Fee: {fee}", amount, Type(11, "bold"))
