"""The middle of a Craps layout: the hardways and the one-throw bets, drawn as dice."""

from dataclasses import replace

from oddscalc.press import terms
from oddscalc.press.drawing import Box, Pen, Type
from oddscalc.press.facts import Facts, Posted
from oddscalc.press.felt.parts import CAPTION, CHIP, GAP, HEAVY, LIGHT, Crowded

HEAD = 17
_HARDWAYS = (("Hard 6", "Hard 10"), ("Hard 8", "Hard 4"))
_ONE_THROW = (
    ("Any Seven",),
    ("Two", "Twelve"),
    ("Three", "Eleven"),
    ("Horn", "C and E"),
    ("Any Craps",),
)


def draw(pen: Pen, box: Box, facts: Facts) -> None:
    sections = {
        title: rows
        for title, names in (("Hardways", _HARDWAYS), ("One-throw bets", _ONE_THROW))
        if (rows := [bets for row in names if (bets := facts.named(row))])
    }
    shares = [[_share(row[0]) for row in rows] for rows in sections.values()]
    if not shares:
        return
    spare = box.height - (HEAD + GAP) * len(shares) + GAP
    unit = min(spare / sum(map(sum, shares)), box.width * 0.5)
    if unit < CHIP:
        raise Crowded
    for (title, rows), each in zip(sections.items(), shares, strict=True):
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
                _bet(pen, cell.inset(5, 4), bet)
        pen.path(whole.path(), HEAVY)


def _faces(bet: Posted) -> tuple[int, ...]:
    """The one throw that wins, if there is just one."""
    if bet.offer.group == "hardways":
        return (int(bet.offer.n or 0) // 2,) * 2
    winners = [throw for throw, net in (bet.next_throw or {}).items() if net > 0]
    return tuple(winners[0]) if len(winners) == 1 else ()


def _share(bet: Posted) -> float:
    return 1.3 if _faces(bet) else 1


def _bet(pen: Pen, box: Box, bet: Posted) -> None:
    name = bet.offer.name.upper()
    if faces := _faces(bet):
        dice, words = box.at_most(box.width, box.width * 0.62).rows(1.9, 1, gap=1)
        pen.dice([(faces, *dice.middle)], min(dice.height * 0.88, dice.width / 3))
        left, right = words.at_most(words.height * 6.5, words.height).columns(1, 1, gap=5)
        size = min(words.height * 0.8, box.width / 8.5)
        pen.text(name, left, Type(size * 0.66, "bold", tracking=0.06, align="right"))
        pen.text(terms.price(bet), right, Type(size, "bold", "accent", align="left"))
    elif bet.offer.parts:
        above, below = box.at_most(box.width, 50).rows(1, 1)
        pen.text(name, above, Type(above.height * 0.75, "bold", tracking=0.1))
        names = [part for part, _ in bet.offer.parts]
        pen.text(f"split equally on {', '.join(names)}", below, Type(6.6, lines=2))
    else:
        left, right = box.at_most(box.width, 50).columns(1.9, 1, gap=4)
        above, below = left.rows(2.4, 1)
        pen.text(name, above, Type(above.height * 0.8, "bold", "warm", tracking=0.08))
        pen.text(terms.brief(bet), below, Type(7))
        pen.text(terms.price(bet), right, Type(above.height * 0.66, "bold", "accent"))
