"""The cells of a Main's row. Each is lettered twice, as a playing card is, for both sides."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from oddscalc.betting.proportion import Proportion
from oddscalc.editions.hazard.table import HazardTable, Main
from oddscalc.figures import percent
from oddscalc.games.game import Phase
from oddscalc.games.hazard import at_main
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces import bet_rows
from oddscalc.pieces.bet_rows import Figures
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.layout.parts import CHIP, HEAVY, LIGHT, LOOK_ALIKE, SMALL
from oddscalc.text.chips import favour_words, proportion_words

HEIGHT = 70
BET, MAIN, NICK, OUT, CHANCE = 2 * CHIP + 2, 50, 62, 74, 54
"""The widths at which the lettering has the sizes below. In a larger cell it grows."""


@dataclass(frozen=True)
class GridCell:
    width: float
    lettering: Callable[[Pen, Box], None]

    def draw(self, pen: Pen, box: Box, scale: float = 1) -> None:
        pen, box = pen.within(box)
        self.lettering(pen.scaled(scale), Box(*(side / scale for side in box)))


@dataclass(frozen=True)
class MainRow:
    bet: GridCell | None
    main: GridCell
    nick: GridCell
    out: GridCell
    chances: dict[int, GridCell]


def rows(facts: Facts, table: HazardTable) -> list[MainRow]:
    return [_row(facts, total, main) for total, main in table.mains.items()]


def _row(facts: Facts, total: int, main: Main) -> MainRow:
    game, bet = facts.house.game, facts.usual(f"Main is {total}")
    nick, out = (
        _figures(facts.usual(name), at_main(game, total))
        for name in ("First-throw Nick", "First-throw Out")
    )
    chances = {
        chance: partial(_chance, area=f"Main {total}, Chance {chance}", chance=chance, odds=odds)
        for chance, odds in ((c, standing.true_odds) for c, standing in main.chances.items())
    }
    banked = facts.house.banks_all
    return MainRow(
        GridCell(BET, partial(_main_bet, bet=bet)) if bet and bet.solved.bet.priced else None,
        GridCell(MAIN, partial(_main, total=total, main=main)),
        GridCell(
            NICK, partial(_first_throw, call="Nick", totals=main.nick, odds=nick, banked=banked)
        ),
        GridCell(OUT, partial(_first_throw, call="Out", totals=main.out, odds=out, banked=banked)),
        {
            chance: GridCell(
                CHANCE,
                partial(
                    draw,
                    chips=_figures(facts.unlisted, at_main(game, total, chance)),
                ),
            )
            for chance, draw in chances.items()
        },
    )


def _figures(bet: HouseBet | None, phase: Phase) -> Figures | None:
    return bet_rows.figures_at(bet, phase) if bet else None


def _chips(chips: Proportion) -> str:
    return ", ".join(filter(None, [proportion_words(chips), favour_words(chips)]))


def _ring(pen: Pen, box: Box, total: int, weight: float, colour: str) -> None:
    ring = pen.circle(box, weight, colour, "ground")
    pen.text(str(total), ring, Type(ring.height * 0.62, "bold", colour))
    if total in LOOK_ALIKE:
        x, y = ring.middle
        pen.path(
            Box(x - ring.width * 0.15, y + ring.height * 0.29, ring.width * 0.3, weight).path(),
            fill=colour,
        )


def _main(pen: Pen, box: Box, total: int, main: Main) -> None:
    pen.area(f"Main {total}", box)
    _ring(pen, box.at_most(40, 40), total, HEAVY, "accent")
    for side, half in pen.both_ways(box):
        side.text(f"wins {percent(main.win)}", Box(half.x + 2, 23, half.width - 4, 9), Type(5.8))


def _first_throw(
    pen: Pen, box: Box, call: str, totals: tuple[object, ...], odds: Figures | None, banked: bool
) -> None:
    colour, said = "accent" if call == "Nick" else "ink", ", ".join(map(str, totals)) or "none"
    pen.line(-box.width * 0.2, 0, box.width * 0.4, 0, LIGHT / 2)
    for side, half in pen.both_ways(box):
        numbers, price, chips = Box(half.x + 2, 2.5, half.width - 4, 30.5).rows(13, 9, 8.5)
        side.text(f"{call} {said}", numbers, Type(9.6, "bold", colour, lines=2))
        if odds and odds.proportion:
            side.text(f"pays {odds.pays}" if banked else odds.pays, price, Type(7.6, "bold"))
            words = "" if banked else _chips(odds.proportion)
            side.text(words, chips, Type(5.8, lines=2))


def _chance(pen: Pen, box: Box, area: str, chance: int, odds: str, chips: Figures | None) -> None:
    """The odds stand clear of the ring, so that the marker never covers them."""
    pen.area(area, box)
    _ring(pen, box.at_most(26, 26), chance, LIGHT, "ink")
    for side, half in pen.both_ways(box):
        price, under = Box(half.x + 1.5, 15.5, half.width - 3, 18).rows(10, 8)
        side.text(odds, price, Type(10, "bold", "accent"))
        if chips and chips.proportion:
            side.text(_chips(chips.proportion), under, Type(5.8, lines=2))


def _main_bet(pen: Pen, box: Box, bet: HouseBet) -> None:
    name, figures = bet.offer.name, bet_rows.row(bet).figures[0]
    chips, places = figures.proportion, box.at_most(box.width, CHIP).at_most(2.4 * CHIP, CHIP)
    assert chips
    for side, half in pen.both_ways(box):
        words = ", ".join(filter(None, [f"{name}: {figures.pays}", favour_words(chips)]))
        side.text(
            words, Box(half.x + 2, CHIP / 2 + 1, half.width - 4, 10), Type(7, "bold", lines=2)
        )
    if bet.solved.house.banks(bet.offer):
        sides = [(name, f"pays {figures.pays}", places)]
    else:
        left, right = places.inset(1, 0).columns(1, 1)
        sides = [
            (f"{name}, for", f"{chips.backing} FOR", left),
            (f"{name}, against", f"{chips.against} AGAINST", right),
        ]
    for n, (area, words, place) in enumerate(sides):
        pen.area(area, place)
        pen.path(place.path(), LIGHT, fill="ground" if n else "tint")
        for side, half in pen.both_ways(place):
            side.text(words, half.inset(2, 4), Type(SMALL * 1.25, "bold", "ink" if n else "accent"))
