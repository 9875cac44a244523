"""The Hazard layout: the two sides' bands, the grid between, and how to play at its side."""

from functools import partial

from oddscalc.analysis.tables.hazard import HazardTable
from oddscalc.analysis.tables.hazard_fee import fee_advice
from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.games.hazard import HazardRules
from oddscalc.games.two_dice import TOTALS, ways
from oddscalc.printing import bet_rows
from oddscalc.printing.draw.drawing import Box, Pen, Type
from oddscalc.printing.facts import Facts, Posted
from oddscalc.printing.house_rules import hazard as sentences
from oddscalc.printing.pieces.layout import hazard_grid, parts, strip
from oddscalc.printing.pieces.layout.parts import CHIP, GAP, HAIR, HEAVY, LIGHT, Crowded
from oddscalc.printing.pieces.layout.strip import Spot

TWO_PANELS = 1350
"""From this width the ways of the dice get a panel of their own."""
LEAST_PANEL = 150
RING = 30
"""For the marker that counts the rounds."""


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    table, rules = facts.table, facts.house.rules
    assert isinstance(table, HazardTable) and isinstance(rules, HazardRules)
    room = _bands(pen, parts.border(pen, page), facts)
    spots, spare = _spots(pen, facts, table, rules)
    lone = len(table.mains) == 1
    if not lone:
        room = _side_bets(pen, room, facts, table, spots, spare)

    width = min(room.width * 0.215, 280, room.width - hazard_grid.least_width(facts, table) - GAP)
    if width < LEAST_PANEL:
        raise Crowded
    side, room = room.left(width, GAP)
    side = side.inset(4, 0)
    if page.width >= TWO_PANELS:
        room, dice = room.left(room.width - width - GAP, GAP)
        dice = dice.inset(4, 0)
    else:
        dice_height = min(side.height * 0.4, side.width * 1.1)
        side, dice = side.top(side.height - dice_height - 4, 4)
    if lone:  # a fixed Main has one row, and the side bets take the place of the others
        rows = strip.shelved(pen, [*spots, *spare], room.width)
        if len(rows) == 1:
            rows = strip.shelved(pen, [*spots, *spare], room.width * 0.6)
        depth = min(room.height * 0.66, max(room.height * 0.28, strip.HEIGHT) * len(rows))
        room, below = room.top(room.height - depth - GAP, GAP)
        strip.draw(pen, below, rows)
    name, how = side.top(min(side.height * 0.27, 85), 3)
    parts.nameplate(pen, name, facts.house)
    parts.how_to_play(pen, how, parts.round_steps(facts.house), min(how.width / 19, 14))
    _ways(pen, dice)
    hazard_grid.draw(pen, room, facts, table)


def _bands(pen: Pen, room: Box, facts: Facts) -> Box:
    """Returns the room between them."""
    height = max(CHIP + 1, room.height * 0.083)
    if bet := facts.usual("Caster loses"):
        far, room = room.top(height, GAP)
        _band(pen, far, bet, "Against the caster", "an Out", 180)
    if bet := facts.usual("Caster wins"):
        room, near = room.top(room.height - height - GAP, GAP)
        _band(pen, near, bet, "With the caster", "a Nick", 0)
    return room


def _band(pen: Pen, box: Box, bet: Posted, title: str, wins: str, angle: int) -> None:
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
    pen.text(f"Wins on {wins}", left, Type(13, "italic"))
    pen.text(f"Pays {bet_rows.price(bet)}", right, Type(13, "italic"))


def _side_bets(
    pen: Pen, room: Box, facts: Facts, table: HazardTable, spots: list[Spot], spare: list[Spot]
) -> Box:
    """Along the foot, in as many rows as the grid can spare. Returns the room above."""
    proviso = _proviso(facts)
    note_height = 13 if proviso else GAP
    most = room.height - note_height - hazard_grid.HEAD - hazard_grid.LEAST_ROW * len(table.mains)
    rows = strip.filled(pen, spots, spare, room.width, int(most // strip.LEAST_HEIGHT))
    each = max(strip.HEIGHT, room.height * 0.145) if len(rows) == 1 else strip.HEIGHT
    height = min(each * len(rows), most)
    if height < strip.LEAST_HEIGHT * len(rows):
        raise Crowded
    room, note, below = room.rows(room.height - note_height - height, note_height, height)
    pen.text(proviso, note.inset(2, 0), Type(6.6, "italic", align="right"))
    strip.draw(pen, below, rows)
    return room


def _proviso(facts: Facts) -> str:
    """The true odds of a side bet change with the Main, so the felt says which it assumes."""
    at_true_odds = [*facts.group("first throw", "turn"), *facts.own]
    if not any(bet.offer.pays == TRUE_ODDS for bet in at_true_odds):
        return ""
    return sentences.priced_from(facts.house.game)


def _ways(pen: Pen, box: Box) -> None:
    box = parts.heading(pen, box, "The ways of each total")
    most = max(len(ways(total)) for total in TOTALS)
    pitch = (box.width - 15) / most
    side = min(pitch / 2.7, box.height / len(TOTALS) * 0.84)
    pitch = min(pitch, side * 3)
    throws = []
    for total, row in zip(TOTALS, box.rows(*[1] * len(TOTALS)), strict=True):
        pen.text(str(total), row.left(13)[0], Type(min(side, 10.5), "bold", align="right"))
        throws += [
            (faces, row.x + 16 + pitch * (n + 0.5), row.middle[1])
            for n, faces in enumerate(ways(total))
        ]
    pen.dice(throws, side)


def _spots(
    pen: Pen, facts: Facts, table: HazardTable, rules: HazardRules
) -> tuple[list[Spot], list[Spot]]:
    """Those that must stand on the layout, and the standard side bets, which give way to them."""
    turn = facts.house.game.turn
    after = turn.after
    rings = partial(_rings, count=after)
    spots = [Spot(turn.counts, "The dice pass after the last", rings, RING * after, RING)]
    if sentences.has_fee(rules):
        fee = f"Fee: {sentences.fee(rules)}"
        advice = (
            fee_advice(facts.house, table, facts.house.game.dice)
            or "The caster pays the fee, and names the Main"
        )
        width = pen.width(fee, strip.PRICE)
        spots.append(Spot("Choose your Main", advice, partial(_fee, fee=fee), width, area="Fee"))
    spots += [strip.bet_spot(pen, bet) for bet in (*facts.group("ride"), *facts.own)]
    return spots, [strip.bet_spot(pen, bet) for bet in facts.group("first throw", "turn")]


def _rings(pen: Pen, box: Box, count: int) -> None:
    for n, place in enumerate(box.at_most(RING * 1.3 * count, RING).columns(*[1] * count), 1):
        ring = pen.circle(place.inset(1), LIGHT)
        pen.text(str(n), ring, Type(ring.height * 0.56))


def _fee(pen: Pen, box: Box, fee: str) -> None:
    pen.text(fee, box, strip.PRICE)
