"""The side bets of a Craps felt: the house's own, those that need markers, and the hops."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.watchers import Race
from oddscalc.editions.craps import felt_field
from oddscalc.editions.craps.bets import (
    HOP_GROUPS,
    SIDE_BET_GROUPS,
)
from oddscalc.games.craps import points
from oddscalc.games.throw_marks import Total
from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces import bet_rows
from oddscalc.pieces.draw.dice import draw_dice
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.layout.bet_spots import TITLE, Inset, side_bet, spot
from oddscalc.pieces.layout.parts import CHIP, HAIR, LIGHT
from oddscalc.pieces.layout.spots import Spot

SPOT = 21
"""The width of a ring for the small marker that shows a total thrown or a point made."""
HOPS_TITLE = 44
_USUAL = "All Small", "Make 'em All", "All Tall", "Fire Bet"
_WITHOUT_A_PLACE = *SIDE_BET_GROUPS, "put", "place to lose"
"""The groups of standard bets that have no fixed place."""


def wanted(pen: Pen, facts: Facts, *, hops: bool) -> list[Spot]:
    """The side bets' boxes, the most wanted first."""
    bets = [bet for bet in facts.on_cloth if not _has_a_place(bet, facts)]
    if (the_field := facts.bet("Field")) and not felt_field.pays(facts):
        bets.append(the_field)
    if facts.house.look.on_cloth is None:
        bets += facts.named(_USUAL)
    # Make 'em All is followed on the spots of its two halves.
    has_halves = len({*bets} & {*facts.named(["All Small", "All Tall"])}) == 2
    tracked = [
        b for b in facts.named(_USUAL) if not (has_halves and b.offer.name == "Make 'em All")
    ]
    found = [_box(pen, bet, _track(bet) if bet in tracked else None) for bet in bets]
    if shown := [bet for bet in facts.group(*HOP_GROUPS) if hops or bet in facts.on_cloth]:
        width = HOPS_TITLE + CHIP * ceil(len(shown) / 2)
        found.append(Spot("the hops", width, 2 * CHIP, partial(_hops, bets=shown)))
    return found


def spare(pen: Pen, facts: Facts) -> list[Spot]:
    """More boxes, to fill rows that have room left over.

    No other piece promises these bets a box, so they are left off without a warning.
    """
    names = ("Different Doubles", "Sharp Shooter", "Ride the Line")
    return [_box(pen, bet) for bet in facts.named(names) if facts.house.look.on_cloth is None]


def _box(pen: Pen, bet: HouseBet, track: Inset | None = None) -> Spot:
    return spot(pen, side_bet(bet), track)


def _has_a_place(bet: HouseBet, facts: Facts) -> bool:
    # A standard split bet may be among the house's own only because one of its parts has changed.
    if bet is facts.bet("Field") or (bet.offer.parts and not facts.house.wrote(bet.offer)):
        return True
    return bet.usual and bet.offer.group not in _WITHOUT_A_PLACE


def _track(bet: HouseBet) -> Inset:
    totals = _totals(bet)
    return Inset(SPOT * len(totals), SPOT + 2, partial(_spots, totals=totals))


def _totals(bet: HouseBet) -> list[int]:
    """The totals that the bet must collect."""
    watcher = innermost(bet.solved.bet.parts[0].watcher)
    if isinstance(watcher, Race):
        return sorted(mark.number for mark in watcher.wins.marks if isinstance(mark, Total))
    return [*points(bet.solved.bet.game)]


def _spots(pen: Pen, box: Box, totals: Sequence[int]) -> None:
    places = box.at_most(SPOT * 1.25 * len(totals), SPOT).columns(*[1] * len(totals))
    for total, place in zip(totals, places, strict=True):
        ring = pen.circle(place.inset(1), LIGHT, "accent")
        pen.text(str(total), ring, Type(ring.height * 0.56, "bold"))


def _hops(pen: Pen, box: Box, bets: Sequence[HouseBet]) -> None:
    title, body = box.left(HOPS_TITLE)
    name, note = title.inset(3).at_most(HOPS_TITLE, 50).rows(1, 2.4)
    pen.text(gettext("Hops").upper(), name, TITLE)
    pen.text(gettext("These two faces on the next throw"), note, Type(6, lines=4))
    across = ceil(len(bets) / 2)
    cells = [cell for row in body.rows(1, 1) for cell in row.columns(*[1] * across)]
    for bet, cell in zip(bets, cells, strict=False):
        pen.area(bet.offer.name, cell)
        pen.path(cell.path(), HAIR)
        dice, pays = cell.at_most(CHIP - 4, CHIP - 12).rows(1.6, 1)
        draw_dice(pen, [(bet.offer.numbers, *dice.middle)], 16)
        pen.text(bet_rows.price(bet), pays, Type(9, "bold", "accent"))
    pen.path(box.path(), LIGHT)
