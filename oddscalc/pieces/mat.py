"""The mat: a small board on which two can play, and the ways of each total."""

from dataclasses import replace
from math import ceil

from oddscalc.games.dice import Dice
from oddscalc.games.two_dice import TWO_DICE, ways
from oddscalc.messages import gettext, grouped
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces import odds_grid
from oddscalc.pieces.bet_rows import PrintedLine
from oddscalc.pieces.bet_summary import BetSummary
from oddscalc.pieces.draw import sheet
from oddscalc.pieces.draw.dice import draw_dice, ways_of_totals
from oddscalc.pieces.draw.nameplate import mark_words, nameplate
from oddscalc.pieces.draw.sheet import SMALL
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import artwork
from oddscalc.text.small_words import in_capitals
from oddscalc.words import sentences

MARGIN = 10
TITLE, PLACE, WAYS, GAP, LINE = 27, 46, 33, 2.5, 5
PLACES_ACROSS = 4
MOST_TOTALS = 26


def make(job: Job) -> Files:
    house, facts = job.house, job.facts
    pen, page = sheet.office_page(job.sheet, job.style)
    found = facts.edition.mat_places(facts)
    odds = facts.edition.odds_grid(facts, small=True)
    odds = replace(odds, note=sentences(odds.note, _for_two(facts)))
    down = 1 if len(found) <= PLACES_ACROSS else 2
    room = page.inset(MARGIN)
    spare = room.height - 5 * GAP - TITLE - PLACE * down - WAYS - LINE
    share = 0.57 if len(odds.rows) > 2 else 0.36
    name, how, grid, places, dice, mark = room.rows(
        TITLE, spare * (1 - share), spare * share, PLACE * down, WAYS, LINE, gap=GAP
    )
    nameplate(pen, name, house, SMALL, marked=False)
    sheet.steps(pen, how, facts.edition.steps(facts), 6.5)
    odds_grid.draw(pen, grid, odds, SMALL)
    across = ceil(len(found) / down)
    rows = places.rows(*[1] * down)
    boxes = (box for row in rows for box in row.columns(*[1] * across, gap=1.5))
    for place, box in zip(found, boxes, strict=False):
        _place(pen, box.inset(0, 0.4), place)
    _ways(pen, dice, house.game.dice)
    pen.text(mark_words(pen, house), mark, Type(SMALL))
    return artwork.for_an_office(job, pen.drawing)


def _for_two(facts: Facts) -> str:
    has_phases = len(facts.house.game.table) > 1
    return sentences(
        gettext("One of you is the house.") if facts.house.banks_all else "",
        gettext("Mark where the round stands with a coin.") if has_phases else "",
    )


def _place(pen: Pen, box: Box, place: BetSummary) -> None:
    """A box for chips."""
    pen.area(place.name, box)
    pen.path(box.path(3), 0.6)
    inside, name = box.inset(2, 1.5), in_capitals(place.name)
    tall = pen.width(name, Type(SMALL, "bold", tracking=0.04)) / inside.width
    title, rest = inside.top(min(36, 2 + 4.4 * (1 + int(tall * 1.15))))
    pen.text(name, title, Type(4.4, "bold", "accent", lines=8, tracking=0.04))
    if not place.words:
        draw_dice(pen, [(place.dice, *rest.middle)], rest.height * 0.6)
        return
    pays = [*map(_pays, place.prices)]
    words, below = rest.top(max(1, rest.height - LINE * len(pays)))
    lines = [*zip(pays, below.rows(*[1] * len(pays)), strict=True)]
    style, price = Type(4, lines=9), Type(4.6 if len(lines) == 1 else SMALL, "bold")
    if pen.fits(place.words, words, style) and all(pen.fits(*line, price) for line in lines):
        pen.text(place.words, words, style)
        for line in lines:
            pen.text(*line, price)
    else:
        pen.text(gettext("See the rule sheet."), rest, style)


def _pays(line: PrintedLine) -> str:
    return line.in_words if line.name else gettext("Pays {price}", price=line.price)


def _ways(pen: Pen, box: Box, dice: Dice) -> None:
    """Two dice are drawn, and the ways of any others are counted."""
    counts = ways_of_totals(dice)
    if len(counts) > MOST_TOTALS:
        return
    body, totals = box.top(box.height - 5.5)
    title = gettext("Ways to throw each total, out of {ways}", ways=grouped(dice.all_ways))
    pen.text(title, Box(box.x, box.y, 42, 10), Type(SMALL, "bold", "accent", lines=2, align="left"))
    columns = [*zip(counts, body.columns(*[1] * len(counts)), strict=True)]
    for total, column in columns:
        pen.text(str(total), column._replace(y=totals.y, height=totals.height), Type(4.2, "bold"))
    pen.line(totals.x, totals.y, totals.width, 0, 0.3)
    if dice.sides == TWO_DICE.sides:
        pitch = body.height / max(counts.values())
        throws = [
            (faces, column.middle[0], body.bottom - pitch * (n + 0.55))
            for total, column in columns
            for n, faces in enumerate(ways(total))
        ]
        draw_dice(pen, throws, pitch * 0.86)
        return
    for total, column in columns:
        height = (body.height - 15) * counts[total] / max(counts.values())
        bar = Box(column.x, body.bottom - height, column.width, height)
        pen.path(bar.inset(0.6, 0).path(), 0.2, fill="tint")
        pen.text(f"{counts[total]}", Box(bar.x, bar.y - 4.5, bar.width, 4.5), Type(SMALL))
