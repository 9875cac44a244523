"""The mat: a small board on which two can play, and the ways of each total."""

from dataclasses import replace
from typing import NamedTuple

from oddscalc.games.dice import Dice
from oddscalc.games.two_dice import TWO_DICE, ways
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces import bet_rows, odds_grid
from oddscalc.pieces.draw import sheet
from oddscalc.pieces.draw.dice import draw_dice, ways_of_totals
from oddscalc.pieces.draw.nameplate import nameplate
from oddscalc.pieces.draw.sheet import SMALL
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import artwork
from oddscalc.words import sentences

WIDTH, HEIGHT, MARGIN = 210, 279, 10
"""The least page. The lengths below are for it."""
PLACE, LINE = 46, 5
MOST_TOTALS = 26


class MatPlace(NamedTuple):
    """A box for chips."""

    title: str
    words: str
    prices: tuple[str, ...] = ()


def make(job: Job) -> Files:
    house, facts, drawing = job.house, job.facts, sheet.blank(job.sheet, job.style)
    scale = min(job.sheet.width / WIDTH, job.sheet.height / HEIGHT)
    pen, page = drawing.pen.scaled(scale), Box(0, 0, *(side / scale for side in job.sheet))
    room = page.inset(MARGIN)
    spare = room.height - 4 * 2.5 - 25 - PLACE - 35
    odds = facts.edition.odds_grid(facts, small=True)
    odds = replace(odds, note=sentences(_for_two(facts), odds.note))
    share = 0.64 if len(odds.rows) > 2 else 0.52
    name, how, grid, places, dice = room.rows(
        25, spare * (1 - share), spare * share, PLACE, 35, gap=2.5
    )
    nameplate(pen, name, house, SMALL)
    sheet.steps(pen, how, facts.edition.steps(facts), 5.2)
    odds_grid.draw(pen, grid, odds, SMALL)
    found = facts.edition.mat_places(facts)
    for place, box in zip(found, places.columns(*[1] * len(found)), strict=True):
        _place(pen, box, place)
    _ways(pen, dice, house.game.dice)
    return artwork.for_an_office(job, drawing)


def _for_two(facts: Facts) -> str:
    game = facts.house.game
    bank = "One of you is the house." if facts.house.banks_all else ""
    return sentences(bank, "Keep a coin on where the round stands." if len(game.table) > 1 else "")


def place_for(bet: HouseBet) -> MatPlace:
    row = bet_rows.row(bet)
    prices = [f"pays {bet_rows.price(bet)}"] if row.one_price else bet_rows.pay_lines(row)
    return MatPlace(row.name, row.words, tuple(prices))


def _place(pen: Pen, box: Box, place: MatPlace) -> None:
    pen.area(place.title, box)
    pen.path(box.path(), 0.6)
    inside, style = box.inset(2, 1.5), Type(4, lines=9)
    heading = Type(4.4, "bold", "accent", lines=8, tracking=0.04)
    tall = pen.width(place.title.upper(), Type(SMALL, "bold", tracking=0.04)) / inside.width
    title, rest = inside.top(min(36, 2 + 4.4 * (1 + int(tall * 1.15))))
    pen.text(place.title.upper(), title, heading)
    words, below = rest.top(max(1, rest.height - LINE * len(place.prices)))
    lines = [*zip(place.prices, below.rows(*[1] * len(place.prices)), strict=True)]
    price = Type(4.6 if len(lines) == 1 else SMALL, "bold")
    if pen.fits(place.words, words, style) and all(pen.fits(*line, price) for line in lines):
        pen.text(place.words, words, style)
        for line in lines:
            pen.text(*line, price)
    else:
        pen.text("See the rule sheet.", rest, style)


def _ways(pen: Pen, box: Box, dice: Dice) -> None:
    """Two dice are drawn, and the ways of any others are counted."""
    counts = ways_of_totals(dice)
    if len(counts) > MOST_TOTALS:
        return
    body, totals = box.top(box.height - 5.5)
    title = f"The ways of each total, out of {dice.all_ways:,}"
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
