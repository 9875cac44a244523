"""The middle of a Craps layout: the hardways and the one-throw bets, drawn as dice."""

from dataclasses import replace

from oddscalc.printing import bet_rows
from oddscalc.printing.draw.drawing import Box, Pen, Type
from oddscalc.printing.facts import Facts, Posted
from oddscalc.printing.pieces.layout.parts import CAPTION, CHIP, GAP, HEAVY, LIGHT, Crowded
from oddscalc.words import listed

HEAD = 17
_HARDWAYS = (("Hard 6", "Hard 10"), ("Hard 8", "Hard 4"))
_ONE_THROW = (
    ("Any Seven",),
    ("Two", "Twelve"),
    ("Three", "Eleven"),
    ("Horn", "C and E"),
    ("Any Craps",),
)


def sections(facts: Facts) -> dict[str, list[list[Posted]]]:
    """Under each heading, the rows of bets that the house takes."""
    return {
        title: rows
        for title, names in (("Hardways", _HARDWAYS), ("One-throw bets", _ONE_THROW))
        if (rows := [bets for row in names if (bets := facts.named(row))])
    }


def draw(pen: Pen, box: Box, facts: Facts) -> None:
    taken = sections(facts)
    shares = [[_share(row[0]) for row in rows] for rows in taken.values()]
    if not shares:
        return
    spare = box.height - (HEAD + GAP) * len(shares) + GAP
    unit = min(spare / sum(map(sum, shares)), box.width * 0.5)
    if unit < CHIP:
        raise Crowded
    for (title, rows), each in zip(taken.items(), shares, strict=True):
        whole, box = box.top(HEAD + unit * sum(each), GAP)
        head, body = whole.top(HEAD)
        pen.path(head.path(), fill="tint")
        pen.text(title.upper(), head, replace(CAPTION, size=9, colour="accent", tracking=0.2))
        for bets, row in zip(rows, body.rows(*each), strict=True):
            pen.line(row.x, row.y, row.width, 0, LIGHT)
            for bet, cell in zip(bets, row.columns(*[1] * len(bets)), strict=True):
                if cell.x > row.x:
                    pen.line(cell.x, cell.y, 0, cell.height, LIGHT)
                pen.area(bet.offer.name, cell)
                # A bet left alone in its row keeps the size of the dice above and below it.
                place = cell.at_most(row.width / 2, cell.height) if _faces(bet) else cell
                _bet(pen, place.inset(5, 4), bet)
        pen.path(whole.path(), HEAVY)


def _faces(bet: Posted) -> tuple[int, ...]:
    """The one throw that wins, if there is just one."""
    winners = bet.winning_throws
    return tuple(winners[0]) if len(winners) == 1 else ()


def _share(bet: Posted) -> float:
    return 1.3 if _faces(bet) else 1


def _bet(pen: Pen, box: Box, bet: Posted) -> None:
    name = bet.offer.name.upper()
    if faces := _faces(bet):
        # The dice stand between name and price, or "Hard 6" and "9 to 1" would run together.
        above, dice, below = box.at_most(box.width, box.width * 0.75).rows(1, 3.1, 1.5, gap=2)
        pen.text(name, above, Type(above.height * 0.86, "bold", tracking=0.08))
        pen.dice([(faces, *dice.middle)], min(dice.height * 0.94, dice.width / 3))
        pen.text(bet_rows.price(bet), below, Type(below.height, "bold", "accent"))
    elif bet.offer.parts:
        above, below = box.at_most(box.width, 50).rows(1, 1.05)
        pen.text(name, above, Type(above.height * 0.8, "bold", tracking=0.1))
        names = listed((part for part, _ in bet.offer.parts), "and")
        pen.text(f"split equally between {names}", below.inset(3, 0), Type(7.8, lines=2))
    else:
        left, right = box.at_most(box.width, 50).columns(1.9, 1, gap=6)
        above, below = left.rows(2.4, 1)
        pen.text(name, above, Type(above.height * 0.8, "bold", "warm", tracking=0.08))
        pen.text(bet_rows.row(bet).words, below, Type(8.5, lines=2))
        pen.text(bet_rows.price(bet), right, Type(above.height * 0.66, "bold", "accent"))
