"""Hazard's odds grid. It is the playing surface: a marker slides along the Main's row."""

from dataclasses import replace

from oddscalc.analysis.tables.hazard import HazardTable, Main
from oddscalc.analysis.tables.phase_odds import Standing
from oddscalc.figures import percent
from oddscalc.printing import bet_rows
from oddscalc.printing.draw.drawing import Box, Pen, Type
from oddscalc.printing.facts import Facts, Posted, chances
from oddscalc.printing.house_rules import hazard as sentences
from oddscalc.printing.pieces.layout.parts import CAPTION, CHIP, HAIR, HEAVY, LIGHT, Crowded

HEAD = 36
"""The height of the headings."""
LEAST_ROW = 52
# The columns before the Chances: each one's share of the width, and the least that it needs.
_BET, _MAIN, _FIRST = (0.88, CHIP), (1.08, 54), (1.7, 80)


def _columns(facts: Facts, table: HazardTable) -> list[tuple[float, float]]:
    has_bets = any(facts.usual(f"Main is {main}") for main in table.mains)
    return [_BET if has_bets else (0, 0), _MAIN, _FIRST, *[(1, CHIP)] * len(chances(table))]


def least_width(facts: Facts, table: HazardTable) -> float:
    return sum(least for _, least in _columns(facts, table))


def _widths(columns: list[tuple[float, float]], width: float) -> list[float]:
    """By their shares, as nearly as the least widths allow."""
    if sum(least for _, least in columns) > width + 0.001:
        raise Crowded
    unit = width / sum(share for share, _ in columns)
    wanted = [max(0, share * unit - least) for share, least in columns]
    spare = (width - sum(least for _, least in columns)) / (sum(wanted) or 1)
    return [least + more * spare for (_, least), more in zip(columns, wanted, strict=True)]


def draw(pen: Pen, box: Box, facts: Facts, table: HazardTable) -> None:
    widths = _widths(_columns(facts, table), box.width)
    head, body = box.top(HEAD)
    if body.height < LEAST_ROW * len(table.mains) - 0.001:
        raise Crowded
    _headings(pen, head.columns(*widths), table)
    rows = body.rows(*[1] * len(table.mains))
    for row in rows[1::2]:
        pen.path(row.path(), fill="tint")
    columns = [column for column in body.columns(*widths) if column.width]
    for column in columns[1:]:
        among_chances = column.x > body.x + sum(widths[:3]) + 1
        pen.line(column.x, column.y, 0, column.height, HAIR if among_chances else LIGHT)
    for row, (total, main) in zip(rows, table.mains.items(), strict=True):
        bet, number, first, *cells = row.columns(*widths)
        if row is not rows[0]:
            pen.line(row.x, row.y, row.width, 0, LIGHT)
        if call := facts.usual(f"Main is {total}"):
            _call(pen, bet, call)
        _main(pen, number, total, main)
        _first_throw(pen, first, main)
        for chance, cell in zip(chances(table), cells, strict=True):
            if standing := main.chances.get(chance):
                pen.area(f"Main {total}, Chance {chance}", cell)
                _chance(pen, cell, chance, standing)
            else:
                pen.circle(cell.at_most(2.6, 2.6), 0, fill="ink")
    pen.path(body.path(), HEAVY)


def _headings(pen: Pen, columns: list[Box], table: HazardTable) -> None:
    bet, main, first, *of_chances = columns
    titles = [(main, "Main", "and how often the caster wins")]
    titles += [(first, "First throw", "a Nick wins for the caster, and an Out loses")]
    if bet.width:
        titles.append((bet, "Side bet", "on which Main is thrown"))
    if of_chances:
        across = of_chances[0]._replace(width=of_chances[-1].right - of_chances[0].x)
        key = (
            "Slide the marker along the Main's row. Under the odds are the chips to put up, "
            f"with and against the caster. {sentences.who_puts_up(table)}"
        )
        titles.append((across, "The Chance, and its true odds", key))
    for place, title, note in titles:
        above, below = place.inset(2, 0).top(12)
        pen.text(title.upper(), above, replace(CAPTION, size=7.6, colour="accent", tracking=0.07))
        size = 7.4 if place.width > 200 else 6.4
        pen.text(note, below.top(below.height - 3)[0], Type(size, "italic", lines=3))


def _call(pen: Pen, box: Box, bet: Posted) -> None:
    pen.area(bet.offer.name, box)
    size = min(box.width / 6.5, box.height / 6)
    name, pays, price = box.inset(4).at_most(box.width, size * 4.6).rows(1.1, 1, 1.3)
    pen.text(bet.offer.name, name, Type(size))
    pen.text("pays", pays, Type(size * 0.85, "italic"))
    pen.text(bet_rows.price(bet), price, Type(size * 1.3, "bold"))


def _main(pen: Pen, box: Box, total: int, main: Main) -> None:
    pen.area(f"Main {total}", box)
    ring, wins = box.inset(5, 4.5).at_most(110, box.width * 1.05).rows(4.2, 1, gap=2)
    ring = pen.circle(ring, HEAVY, "accent", "ground")
    pen.text(str(total), ring, Type(ring.height * 0.74, "bold", "accent"))
    pen.text(percent(main.win), wins, Type(wins.height * 0.8))


def _first_throw(pen: Pen, box: Box, main: Main) -> None:
    room = box.inset(7, 6).at_most(150, 58)
    size = min(room.width / 7.8, 17)
    calls = [("Nick", main.nick, "accent"), ("Out", main.out, "ink")]
    for (call, totals, colour), row in zip(calls, room.rows(1, 1), strict=True):
        name, numbers = row.columns(1, 2.4, gap=2)
        pen.text(call.upper(), name, Type(size * 0.62, "bold", colour, 1, 0.05, "left"))
        words = ", ".join(map(str, totals)) or "none"
        pen.text(words, numbers, Type(size, "bold", colour, 2, align="left"))


def _chance(pen: Pen, cell: Box, chance: int, standing: Standing) -> None:
    """The odds stand clear of the ring, so that the marker never covers them."""
    if cell.width > cell.height * 1.6:
        spot, words = cell.inset(7, 9).at_most(cell.height * 1.8, 70).columns(2, 3.6, gap=4)
        words = words.at_most(words.width, words.width * 0.5)
    else:
        spot, words = cell.inset(4, 4).at_most(130, cell.width * 1.2).rows(1, 0.95, gap=1)
    ring = pen.circle(spot, LIGHT, fill="ground")
    pen.text(str(chance), ring, Type(ring.height * 0.58))
    odds, chips = words.rows(1.7, 1)
    size = min(odds.height * 0.86, odds.width / 3.4)
    pen.text(standing.true_odds, odds, Type(size, "bold", "accent"))
    backing, against = standing.true_odds.second, standing.true_odds.first
    pen.text(f"{backing} with, {against} against", chips, Type(size * 0.46))
