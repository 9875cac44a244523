"""The rows and lists that the cards of every game are made of."""

from collections.abc import Iterable, Sequence

from oddscalc.messages import gettext
from oddscalc.pieces.bet_names import names
from oddscalc.pieces.bet_rows import of_family
from oddscalc.pieces.cards.face import CardFace, CardRow, Gauge
from oddscalc.pieces.chip_rules import reading_a_price_in_brief
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.families import alike
from oddscalc.text.lines import commission_words


def totals(throws: Iterable[object]) -> str:
    return ", ".join(map(str, throws)) or "–"


def bet_row(bets: Sequence[HouseBet]) -> CardRow:
    """The price or the pay table of some bets that are paid alike."""
    bet, name = bets[0], names(bets)
    row, note = of_family(bet), ""
    if bet.commission:
        charge = commission_words(bet.commission)
        note = gettext("{bet} costs {commission}.", bet=name, commission=charge)
    if bet.offer.parts:
        return CardRow(name, under=((gettext("Each part at its own price"), ""),))
    if row.one_price:
        return CardRow(name, row.one_price, note=note)
    return CardRow(name, under=tuple((line.name, line.price) for line in row.prices), note=note)


def pay_faces(title: str, bets: Iterable[HouseBet], gauge: Gauge) -> list[CardFace]:
    return gauge.paged(title, map(bet_row, alike(bets)), reading_a_price_in_brief())


def own_bet_faces(facts: Facts, gauge: Gauge) -> list[CardFace]:
    """The prices of the house's own bets, which no guest can know beforehand."""
    return pay_faces(gettext("House bets"), facts.own, gauge)
