"""The Field of a Craps layout."""

from fractions import Fraction

from oddscalc.editions.craps.bets import one_throw_nets
from oddscalc.figures import short_ratio
from oddscalc.messages import gettext, pgettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout.parts import HEAVY
from oddscalc.text.small_words import listed


def pays(facts: Facts) -> dict[int, Fraction]:
    """What each winning total pays; empty unless the Field is a plain bet on the next total."""
    bet = facts.bet("Field")
    if bet is None or bet.commission or bet.offer.taken:
        return {}
    by_throw = one_throw_nets(bet)
    nets = {throw.total: net for throw, net in by_throw.items()}
    if any(nets[throw.total] != net or -1 < net <= 0 for throw, net in by_throw.items()):
        return {}
    return {total: net for total, net in sorted(nets.items()) if net > 0}


def draw(pen: Pen, box: Box, pays: dict[int, Fraction]) -> None:
    """The totals stand on an arch, and those that pay more are ringed."""
    pen.area("Field", box)
    pen, box = pen.within(box)
    box = box.inset(24, 4).at_most(box.height * 6, box.width * 0.28)
    least = min(pays.values())
    cells = box.columns(*(1.6 if net > least else 1 for net in pays.values()))
    words = box.at_most(box.width * 0.56, box.height)
    ringed = [cell for cell, net in zip(cells, pays.values(), strict=True) if net > least]
    # The name stands under the arch only if no ring, with its price, comes down beside it.
    arched = all(cell.right <= words.x or cell.x >= words.right for cell in ringed)
    size = min(box.height * (0.34 if arched else 0.26), min(cell.width for cell in cells) * 0.72)
    for cell, (total, net) in zip(cells, pays.items(), strict=True):
        drop = box.height * 0.2 * (cell.middle[0] / (box.width / 2)) ** 2 * arched
        place = Box(cell.x, box.y + box.height * 0.02 + drop, cell.width, size * 1.45)
        if net > least:
            place = pen.circle(place, HEAVY, "accent")
            caption = Box(cell.x, place.bottom + 2, cell.width, box.height * 0.14)
            pen.text(
                gettext("pays {price}", price=short_ratio(net)), caption, Type(11, "bold", "accent")
            )
        pen.text(str(total), place, Type(size * 0.88, "bold", "accent"))
    _, name, note = words.rows(3.5, 2.3, 1.3) if arched else words.rows(5.8, 2.8, 1.4)
    title = pgettext("bet", "Field").upper()
    pen.text(title, name, Type(name.height * 0.95, "bold", tracking=0.22))
    plain = listed(total for total, net in pays.items() if net == least)
    pen.text(
        gettext("one throw: {totals} pays {price}", totals=plain, price=short_ratio(least)),
        note,
        Type(max(9.5, note.height * 0.62)),
    )
