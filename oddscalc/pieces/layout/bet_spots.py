"""A side bet's box: one place for chips where the house pays, and two where players do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import Count, Several
from oddscalc.betting.automata.watchers import Side, Tally
from oddscalc.betting.bet import Tier
from oddscalc.betting.proportion import Proportion
from oddscalc.games.marks import Happens
from oddscalc.games.throw_marks import Alike
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pdf.lettering import typeset_text
from oddscalc.pieces import bet_rows
from oddscalc.pieces.bet_rows import BetRow, Figures
from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.layout.parts import CHIP, HAIR, LIGHT, SMALL, outline
from oddscalc.pieces.layout.spots import Spot
from oddscalc.text.chips import favour_words, proportion_words
from oddscalc.text.terms import tier_runs
from oddscalc.words import plural, sentences

BANKED_HEIGHT, COVERED_HEIGHT = 60, 88
PADDING, FAR = 4, 10
WIDEST = 330
"""The widest that a box grows. Past this, a bet's words shrink."""
TITLE = Type(7.6, "bold", "accent", lines=2, tracking=0.04)
PRICE = Type(11, "bold")
_ODDS = Type(9.5, "bold")
_TERMS = Type(6, lines=12)
_LINE = Type(SMALL + 0.6, colour="accent", face="bold", lines=3)
_LINE_PRICE = Type(7.6, "bold")


class Inset(NamedTuple):
    """Something that stands in a box under its words."""

    width: float
    height: float
    draw: Callable[[Pen, Box], None]


def bet_spot(pen: Pen, bet: HouseBet) -> Spot:
    if bet.solved.house.banks(bet.offer):
        return banked_spot(pen, bet)
    row = bet_rows.row(bet)
    return covered_spot(pen, row, row.figures[0] if len(row.figures) <= 1 else None)


def banked_spot(
    pen: Pen, bet: HouseBet, *, two_way: bool = False, track: Inset | None = None
) -> Spot:
    """`two_way` repeats its price for the far side, and `track` is for its markers."""
    row = bet_rows.row(bet)
    words, feet = row.words, [_prices(pen, row), *filter(None, [track])]
    least = max(CHIP, _words_width(pen, row.name, words, _TERMS), *(each.width for each in feet))
    height = BANKED_HEIGHT - 14 + sum(each.height for each in feet) + FAR * two_way

    def draw(pen: Pen, box: Box) -> None:
        pen.area(row.name, box)
        outline(pen, box)
        if two_way:
            box = _far_line(pen, box, row.name, bet_rows.price(bet))
        box = box.inset(PADDING, 3).at_most(box.width, max(height * 1.15, COVERED_HEIGHT))
        above, *below = box.rows(
            box.height - sum(f.height for f in feet), *(f.height for f in feet)
        )
        title, terms = above.top(12)
        pen.text(row.name.upper(), title, TITLE)
        pen.text(words, terms.inset(0, 1), _TERMS)
        for foot, place in zip(feet, below, strict=True):
            foot.draw(pen, place)

    return Spot(row.name, least + 2 * PADDING, height, draw)


def covered_spot(pen: Pen, row: BetRow, figures: Figures | None, instead: str = "") -> Spot:
    """The chips are those of `figures`. `instead` says where else to find them."""
    chips = _chips(row.bet, figures)
    if figures and figures.pays:
        middle = Inset(
            max(44, min(54, pen.width(figures.pays, _ODDS) + 4)), 0, partial(_odds, figures=figures)
        )
    elif instead:
        middle = Inset(44, 0, lambda pen, box: pen.text(instead, box, Type(6.4, "italic", lines=5)))
    else:
        middle = _prices(pen, row)
    has_odds = figures and figures.pays
    words = sentences(row.words, instead if has_odds else "")
    terms = replace(_TERMS, size=SMALL)
    far = proportion_words(chips) if chips and has_odds else instead or bet_rows.price(row.bet)
    far = f"{figures.where}: {far}" if figures and figures.where else far
    width = max(
        2 * CHIP + middle.width + 4, _words_width(pen, row.name, words, terms) + 2 * PADDING
    )

    def draw(pen: Pen, box: Box) -> None:
        whole, box = box, _far_line(pen, box, row.name, far)
        above, below = box.top(box.height - max(CHIP, box.height * 0.56))
        title, note = above.inset(PADDING, 1).top(9.5)
        pen.text(row.name.upper(), title, replace(TITLE, size=7.2))
        pen.text(words, note, terms)
        side = max(CHIP, min((below.width - middle.width - 4) / 2, below.width * 0.33))
        backing, between, against = below.columns(side, below.width - 2 * side, side)
        counts = (chips.backing, chips.against) if chips else (None, None)
        for place, word, count in zip((backing, against), ("for", "against"), counts, strict=True):
            _side(pen, place, f"{row.name}, {word}", word, count, figures.where if figures else "")
        middle.draw(pen, between.inset(3, 1).at_most(between.width, CHIP))
        pen.path(whole.path(), LIGHT)

    return Spot(row.name, width, COVERED_HEIGHT, draw)


def _words_width(pen: Pen, name: str, words: str, style: Type) -> float:
    title = pen.width(name.upper(), TITLE) if len(name) < 30 else 150
    return min(WIDEST, max(title, pen.width(words, style, lines=3)))


def _far_line(pen: Pen, box: Box, name: str, price: str) -> Box:
    """Letters the price for those across the table. Returns the rest of the box."""
    far, rest = box.top(FAR)
    pen.line(far.x, far.bottom, far.width, 0, HAIR)
    turned, far = pen.within(far.inset(PADDING, 0.6), 180)
    style = Type(6, "bold")
    # A whole pay table will not go on one line.
    said = next((s for s in (f"{name}: {price}", price) if turned.fits(s, far, style)), "")
    turned.text(said, far, style)
    return rest


def _chips(bet: HouseBet, figures: Figures | None) -> Proportion | None:
    """What each side puts up. On a pay table, "against" covers the greatest pay."""
    if figures is None or not bet.solved.bet.priced:
        return None
    if figures.proportion:
        return figures.proportion
    ends = (end for end, _ in bet.solved.settlements if end.side is Side.WIN)
    gains = (sum(part.share * (line.gain or 0) for part, line in end.legs) for end in ends)
    return Proportion.of(Fraction(max(gains, default=1)))


def _side(pen: Pen, box: Box, area: str, word: str, count: int | None, where: str) -> None:
    pen.area(area, box)
    pen.path(box.path(), LIGHT, fill="tint" if word == "for" else "")
    colour, inside = "accent" if word == "for" else "ink", box.inset(3).at_most(box.width, 40)
    if count is None:
        pen.text(word.upper(), inside, Type(7.4, "bold", colour, tracking=0.06))
        return
    name, figure, unit = inside.rows(1, 2.1, 1)
    pen.text(word.upper(), name, Type(7.4, "bold", colour, tracking=0.06))
    pen.text(f"{count:,}", figure, Type(19, "bold", colour))
    noun = "chip" if count == 1 else "chips"
    pen.text(f"if {where}" if where else noun, unit, Type(6, "italic"))


def _odds(pen: Pen, box: Box, figures: Figures) -> None:
    """True odds are the headline, unless the house has set another price."""
    rounded = figures.proportion and favour_words(figures.proportion)
    fair = rounded or figures.pays == typeset_text(figures.true_odds)
    caption = figures.where or ("true odds" if fair else "pays")
    under = rounded or ("" if fair else f"true odds {figures.true_odds}")
    above, price, below = box.rows(9, 13, 19 if under else 9)
    pen.text(caption, above, Type(SMALL, "italic"))
    pen.text(figures.pays, price, _ODDS)
    pen.text(f"in chips it {under}" if rounded else under, below, Type(SMALL, lines=3))


def _prices(pen: Pen, row: BetRow) -> Inset:
    if row.one_price or not row.prices:
        price = row.one_price
        return Inset(pen.width(price, PRICE), 14, lambda pen, box: pen.text(price, box, PRICE))
    lines = _with_what_is_counted(row.bet, [line[:2] for line in row.prices])
    widths = [
        max(pen.width(price, _LINE_PRICE), pen.width(tier, _LINE, 1 + (len(tier) > 12))) + 5
        for tier, price in lines
    ]
    wraps = any(pen.width(t, _LINE) + 5 > w for (t, _), w in zip(lines, widths, strict=True))
    return Inset(sum(widths), 26 if wraps else 19, partial(_pay_table, lines=lines, widths=widths))


def _with_what_is_counted(bet: HouseBet, prices: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A bare count beside a price could be taken for a total, so it says what it counts."""
    watcher = innermost(bet.solved.bet.parts[0].watcher)
    counter = watcher.counter if isinstance(watcher, Tally) else None
    match counter:
        case Count(Happens(event)) | Several(_, _, Happens(event)):
            noun = event.name.split()[0]
        case Count(Alike(dice)) | Several(_, _, Alike(dice)):
            noun = "double" if dice == 2 else "triple"
        case _:
            return prices
    runs = tier_runs(bet.solved.bet.parts[0])
    if len(runs) != len(prices):  # they are by position as well
        return prices
    return [
        (
            name
            if last.or_more
            else f"{name} {noun if first == last == Tier(1) else plural(noun)}",
            price,
        )
        for (first, last, _), (name, price) in zip(runs, prices, strict=True)
    ]


def _pay_table(pen: Pen, box: Box, lines: Sequence[tuple[str, str]], widths: list[float]) -> None:
    cells = box.at_most(sum(widths) * 1.3, 28).columns(*widths)
    for (tier, price), cell in zip(lines, cells, strict=True):
        if cell is not cells[0]:
            pen.line(cell.x, cell.y + 1, 0, cell.height - 1, HAIR)
        above, below = cell.inset(1.5, 0).top(cell.height - 10)
        pen.text(tier, above, _LINE)
        pen.text(price, below, _LINE_PRICE)
