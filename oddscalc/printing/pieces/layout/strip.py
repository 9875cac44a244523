"""The strip of boxes for side bets, and for whatever else has no place of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from oddscalc.betting.automata.patterns import Count, Several
from oddscalc.betting.automata.watchers import Tally, core
from oddscalc.betting.bet import Tier
from oddscalc.games.marks import Happens
from oddscalc.games.throw_marks import Alike
from oddscalc.printing import bet_rows
from oddscalc.printing.draw.drawing import Box, Pen, Type
from oddscalc.printing.facts import Posted
from oddscalc.printing.pieces.layout.parts import CHIP, HAIR, LIGHT, Crowded
from oddscalc.printing.typography.lettering import LEADING
from oddscalc.text.terms import paid_lines
from oddscalc.words import plural

HEIGHT = 66
"""Of a box whose lettering has the sizes below. In a larger box it grows."""
LEAST_HEIGHT = 58
SPACE, PADDING = 4, 5
TITLE = Type(7.6, "bold", "accent", tracking=0.04)
NOTE = Type(7.4, lines=5)
PRICE = Type(11, "bold")
_SCALES = (1.5, 1.4, 1.3, 1.2, 1.1)
_LINE = Type(6.8, colour="accent", face="bold", lines=3)
_LINE_PRICE = Type(8.6, "bold")


@dataclass(frozen=True)
class Spot:
    title: str
    note: str
    foot: Callable[[Pen, Box], None]
    """Draws what stands under the note."""
    foot_width: float
    foot_height: float = 14
    area: str | None = None
    """Its name, if chips go in it."""


def bet_spot(pen: Pen, bet: Posted) -> Spot:
    """A box for chips that says what wins and what is paid."""
    row = bet_rows.row(bet)
    name, note, price = row.name, row.words, row.one_price
    if price or not row.prices:
        style = replace(PRICE, size=9) if row.is_approximate else PRICE
        return Spot(
            name,
            note,
            lambda pen, box: pen.text(price, box, style),
            pen.width(price, style),
            14,
            name,
        )
    lines = _with_what_is_counted(bet, row.prices)
    widths = [
        max(pen.width(price, _LINE_PRICE), pen.width(tier, _LINE, lines=2)) + 7
        for tier, price in lines
    ]
    wraps = any(pen.width(t, _LINE) + 7 > w for (t, _), w in zip(lines, widths, strict=True))
    draw = partial(_pay_table, lines=lines, widths=widths)
    return Spot(name, note, draw, sum(widths), 27 if wraps else 20, name)


def _with_what_is_counted(bet: Posted, prices: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A bare count beside a price could be taken for a total, so it says what it counts."""
    watcher = core(bet.solved.bet.parts[0].watcher)
    counter = watcher.counter if isinstance(watcher, Tally) else None
    match counter:
        case Count(Happens(event)) | Several(_, _, Happens(event)):
            noun = event.name.split()[0]
        case Count(Alike(dice)) | Several(_, _, Alike(dice)):
            noun = "double" if dice == 2 else "triple"
        case _:
            return prices
    lines = paid_lines(bet.solved.bet.parts[0])
    if len(lines) != len(prices):  # they are by position as well
        return prices
    tiers = (line.reached for line in lines)
    return [
        (f"{name} {noun if tier == Tier(1) else plural(noun)}", price)
        if isinstance(tier, Tier) and not tier.or_more
        else (name, price)
        for tier, (name, price) in zip(tiers, prices, strict=True)
    ]


def _pay_table(pen: Pen, box: Box, lines: list[tuple[str, str]], widths: list[float]) -> None:
    cells = box.at_most(sum(widths) * 1.3, box.height).columns(*widths)
    for (tier, price), cell in zip(lines, cells, strict=True):
        if cell is not cells[0]:
            pen.line(cell.x, cell.y + 1, 0, cell.height - 1, HAIR)
        above, below = cell.inset(2, 0).top(cell.height - 10.5)
        pen.text(tier, above, _LINE)
        pen.text(price, below, _LINE_PRICE)


def least_width(pen: Pen, spot: Spot, note_lines: int = 0) -> float:
    """The least in which its lettering need not shrink."""
    note_lines = note_lines or (3 if spot.foot_height <= 14 else 2 if spot.foot_height <= 27 else 1)
    note, title = pen.width(spot.note, NOTE, note_lines), pen.width(spot.title.upper(), TITLE)
    return max(CHIP + 14, note, title, spot.foot_width) + 2 * PADDING


def shelved(pen: Pen, spots: Sequence[Spot], width: float) -> list[list[Spot]]:
    """In order, on the fewest rows, and those as even as can be."""
    widths = [least_width(pen, spot) for spot in spots]

    def rows(most: float) -> list[list[Spot]]:
        found: list[list[Spot]] = []
        used = most
        for spot, needed in zip(spots, widths, strict=True):
            used += SPACE + needed
            if used > most:
                found.append([])
                used = needed
            found[-1].append(spot)
        return found

    fewest = rows(width)
    tries = (rows(most) for most in range(CHIP, ceil(width), 10))
    return next((each for each in tries if len(each) == len(fewest)), fewest)


def filled(
    pen: Pen, spots: Sequence[Spot], spare: Sequence[Spot], width: float, rows: int
) -> list[list[Spot]]:
    """Every one of `spots`, and such of `spare` as then go into this many rows."""
    chosen = list(spots)
    rows = max(rows, len(shelved(pen, chosen, width)))
    for spot in spare:
        if len(shelved(pen, [*chosen, spot], width)) <= rows:
            chosen.append(spot)
    return shelved(pen, chosen, width)


def draw(pen: Pen, box: Box, rows: Sequence[Sequence[Spot]]) -> None:
    placed: list[tuple[Spot, Box]] = []
    for row, shelf in zip(rows, box.rows(*[1] * len(rows), gap=SPACE), strict=True):
        widths = [least_width(pen, spot) for spot in row]
        spare = max(0, shelf.width - sum(widths) - SPACE * (len(row) - 1)) / len(row)
        placed += zip(row, shelf.columns(*(w + spare for w in widths), gap=SPACE), strict=True)
    if any(min(place.width, place.height) < CHIP for _, place in placed):
        raise Crowded
    # One scale for all, so that the boxes match. A box too narrow shrinks only its own lettering.
    scale = next(
        (each for each in _SCALES if all(_fits(pen, *pair, each) for pair in placed)),
        min(1, placed[0][1].height / HEIGHT),
    )
    for spot, place in placed:
        draw_spot(pen, spot, place, scale)


def draw_spot(pen: Pen, spot: Spot, place: Box, scale: float = 1) -> None:
    if spot.area:
        pen.area(spot.area, place)
    pen.path(place.path(0 if pen.drawing.theme.ornate else 5), LIGHT)
    _spot(pen.facing(*place.middle).scaled(scale), *_parts(spot, place, scale), spot)


def _parts(spot: Spot, place: Box, scale: float) -> tuple[Box, Box, Box]:
    """For the title, the note and the foot, about the middle of the place."""
    height = min(place.height / scale, HEIGHT * 1.15)
    inside = Box(0, 0, 0, 0).inset(PADDING - 0.5 - place.width / scale / 2, 4 - height / 2)
    title, rest = inside.top(11)
    note, foot = rest.top(rest.height - spot.foot_height - 1, 1)
    return title, note, foot


def _fits(pen: Pen, spot: Spot, place: Box, scale: float) -> bool:
    _, note, _ = _parts(spot, place, scale)
    lines = int(note.height / (NOTE.size * pen.drawing.theme.enlarged * LEADING))
    return lines > 0 and least_width(pen, spot, lines) <= place.width / scale


def _spot(pen: Pen, title: Box, note: Box, foot: Box, spot: Spot) -> None:
    pen.text(spot.title.upper(), title, replace(TITLE, lines=2))
    pen.text(spot.note, note, NOTE)
    spot.foot(pen, foot)
