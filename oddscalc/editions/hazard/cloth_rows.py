"""The rows of the oblong Hazard cloth, one for each Main, under their headings."""

from dataclasses import replace

from oddscalc.editions.hazard import cloth_contents as contents
from oddscalc.editions.hazard import cloth_parts
from oddscalc.editions.hazard.cloth_contents import MainRow
from oddscalc.games.hazard import MAIN, NICK, OUT
from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import parts
from oddscalc.pieces.layout.parts import CHIP, HAIR, HEADING, HEAVY, NOTE, Crowded
from oddscalc.text.small_words import in_capitals

MAIN_WIDTH, FIRST_THROW_WIDTH, CHANCE_WIDTH = 70, 64, 56
"""The widths of the columns at which lettering has its usual size."""
HEAD = 60
LOWEST_ROW, ROW, TALLEST_ROW = 50, 72, 125


def chances(rows: list[MainRow]) -> list[int]:
    return sorted({chance for row in rows for chance in row.chances})


def usual_width(rows: list[MainRow]) -> float:
    return MAIN_WIDTH + 2 * FIRST_THROW_WIDTH + CHANCE_WIDTH * max(len(chances(rows)), 6)


def draw(pen: Pen, box: Box, rows: list[MainRow], facts: Facts) -> None:
    totals = chances(rows)
    head, body = box.top(HEAD)
    widths = _widths(box.width, len(totals))
    _headings(pen, head, facts, totals, widths)
    _rows(pen, body, rows, totals, widths)


def _widths(width: float, chances: int) -> list[float]:
    """Of the columns: the Main, the Nicks, the Outs, and each Chance."""
    usual = [MAIN_WIDTH, FIRST_THROW_WIDTH, FIRST_THROW_WIDTH, *[CHANCE_WIDTH] * chances]
    least = CHIP * len(usual)
    if width < least:
        raise Crowded
    share = min(1, (width - least) / (sum(usual) - least))
    return [CHIP + (each - CHIP) * share for each in usual]


def _headings(pen: Pen, box: Box, facts: Facts, totals: list[int], widths: list[float]) -> None:
    titles, under = box.top(20)
    main, first, chance = titles.columns(widths[0], sum(widths[1:3]), sum(widths[3:]))
    pen.text(in_capitals(MAIN), main, HEADING)
    pen.text(gettext("First throw").upper(), first.inset(9, 0), HEADING)
    _arrow(pen, first.x, first.middle[1])
    if totals:
        _arrow(pen, chance.x, chance.middle[1])
        title, note = gettext("The Chance").upper(), contents.chance_note(facts.house.game)
        line = [(title, replace(HEADING, align="left")), (f"   {note}", NOTE)]
        pen.mixed(line, chance.inset(14, 0))
    main, nick, out, *chances = under.inset(0, 3).columns(*widths)
    pen.text(contents.main_note(facts), main.inset(3, 0), replace(NOTE, lines=3))
    for cell, event, does in (
        (nick, NICK, gettext("wins")),
        (out, OUT, gettext("loses")),
    ):
        above, below = cell.inset(2, 2).rows(1.2, 1)
        pen.text(in_capitals(event.name), above, Type(12, "bold", tracking=0.08))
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
    scale = min(lines[0].height / LOWEST_ROW / 1.15, columns[-1].width / CHANCE_WIDTH)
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
