"""The Craps felt: one end or two, with the centre bets between."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from oddscalc.editions.craps import felt_centre, felt_lines, felt_side_bets, odds
from oddscalc.editions.craps import rules as wording
from oddscalc.editions.craps.bets import (
    LINE_GROUPS,
)
from oddscalc.editions.craps.felt_numbers import NumberBoxes
from oddscalc.editions.craps.table import figures_of
from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pdf.sizes import Size
from oddscalc.pieces.draw.nameplate import nameplate
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout import parts, spots
from oddscalc.pieces.layout.parts import CHIP, GAP, LONG_NAME, SMALL, Crowded, LayoutPlan
from oddscalc.pieces.layout.spots import SPACE, Spot
from oddscalc.words import sentences

END, CENTRE, BETWEEN = 13 * CHIP, 244, 14
"""The least widths. An end has two strips abreast under each of six numbers."""
DOUBLE_WIDTH = 2 * (END + BETWEEN + 16) + CENTRE
LONG = 1.8
"""The proportion from which Craps has the hops, and two ends if chips still fit."""
NAME, FOOT, SHELF = 56, 22, 92
_FOOT = Type(7.6, "italic", lines=3)


def plans(size: Size, largest: float) -> Iterator[LayoutPlan]:
    is_long = size.width >= size.height * LONG
    two_ends = size.width / DOUBLE_WIDTH
    if is_long and two_ends >= min(1, largest):
        yield LayoutPlan(partial(draw, ends=2, hops=True), min(largest, two_ends))
    yield LayoutPlan(partial(draw, ends=1, hops=is_long), largest)


def draw(pen: Pen, page: Box, facts: Facts, *, ends: int, hops: bool) -> None:
    table = figures_of(facts.house)
    room = parts.border(pen, page)
    end = _name_and_centre(pen, room, facts, ends)
    numbers = NumberBoxes(facts, table, end.width)
    least = numbers.least_height + felt_lines.least_height(facts)
    small_print = _small_print(facts)
    style = replace(_FOOT, lines=max(_FOOT.lines, ceil(pen.width(small_print, _FOOT) / end.width)))
    end, foot = end.top(end.height - FOOT * style.lines / _FOOT.lines)
    shelves = _shelves(pen, facts, end, ends, int((end.height - least) // (SHELF + SPACE)), hops)
    rows = len(shelves) // ends
    depth = rows * (SPACE + min(SHELF * 1.2, max(SHELF, (end.height - least) / (rows or 1) * 0.6)))
    above, end = end.top(depth)
    if end.height < least:
        raise Crowded
    pens = (pen, pen.mirrored(page.width))[:ends]
    boxes = above.top(above.height - SPACE)[0].rows(*[1] * rows, gap=SPACE) if rows else []
    placed = [
        (box, shelves[n * ends + side]) for side in range(ends) for n, box in enumerate(boxes)
    ]
    scale = spots.common_scale(placed)
    for n, (box, shelf) in enumerate(placed):
        spots.draw_row(pens[n // rows], box, shelf, scale)
    top, lines = end.top(numbers.least_height * end.height / least)
    for each in pens:
        numbers.draw(each, top)
        felt_lines.draw(each, lines, facts)
        turned, box = each.within(foot)
        turned.text(small_print, box.top(2)[1], style)


def _shelves(
    pen: Pen, facts: Facts, end: Box, ends: int, most: int, hops: bool
) -> list[list[Spot]]:
    """Rows of side bets, for each end in turn."""
    wanted = felt_side_bets.wanted(pen, facts, hops=hops)
    low_enough = [spot for spot in wanted if spot.height <= SHELF]
    chosen = spots.fitting_on_rows(low_enough, end.width, max(0, most) * ends)
    pen.drawing.left_off += [spot.name for spot in wanted if spot not in chosen]
    rows = ceil(len(spots.shelved(chosen, end.width)) / ends) * ends
    chosen = spots.fitting_on_rows([*chosen, *felt_side_bets.spare(pen, facts)], end.width, rows)
    return spots.shelved(chosen, end.width, rows)


def _name_and_centre(pen: Pen, room: Box, facts: Facts, ends: int) -> Box:
    """Returns the room for the left end. With no centre bets, the name stands over the ends."""
    is_long = len(facts.house.name + facts.house.subtitle) > LONG_NAME
    height = max(NAME, room.height * 0.1) * (1.45 if is_long else 1)
    if not felt_centre.sections(facts):
        name, room = room.top(height, GAP)
        nameplate(pen, name.inset(name.width * 0.1, 0), facts.house, SMALL)
        return room.columns(*[1] * ends, gap=BETWEEN)[0]
    spare = room.width - ends * (END + BETWEEN) - CENTRE
    width = min(CENTRE + max(0, spare) * (0.28 if ends == 1 else 0.2), room.height * 0.62)
    end, middle = room.left((room.width - width) / ends - BETWEEN, BETWEEN)
    name, middle = middle.left(width)[0].top(height, GAP / 2)
    nameplate(pen, name, facts.house, SMALL)
    felt_centre.draw(pen, middle, facts)
    return end


def _small_print(facts: Facts) -> str:
    changed = gettext("This house changes the usual game: see the rule sheet.")
    repriced = gettext("The rule sheet has the prices of all the odds.")
    return sentences(
        changed if facts.house.stated else "",
        parts.price_key(facts),
        wording.commission_on(facts.group(*LINE_GROUPS)),
        "" if odds.are_true(*odds.lines(facts)) else repriced,
        wording.odds_commission(facts),
        wording.resting(facts, wording.commission(facts)),
    )
