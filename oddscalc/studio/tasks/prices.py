"""New prices for a bet that the house has, or for each of a family."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from oddscalc.editions.choose import facts_of
from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pay, read_pay
from oddscalc.play.prices import at_the_table
from oddscalc.studio.house_text import changed
from oddscalc.studio.tasks.bets import row_of, unpriced
from oddscalc.studio.tasks.house import checked_bets, opened
from oddscalc.studio.tasks.verdicts import verdict
from oddscalc.text.pays import written_pay


class _Line(NamedTuple):
    offer: Offer
    key: str
    """Its key in a pay table. Empty for a bet with one price."""
    pay: Pay | None


def _pays(offer: Offer) -> Mapping[str, Pay | None]:
    return offer.pays if isinstance(offer.pays, Mapping) else {"": offer.pays}


def _lines(house: House, row: str) -> Iterator[_Line]:
    for offer in house.bets:
        if row_of(offer) == row:
            yield from (_Line(offer, key, pay) for key, pay in _pays(offer).items())


def present(text: str, folder: Path, row: str) -> list[dict[str, str]]:
    """A field for each price. One that follows from another bet's is empty, and shows that."""
    house = opened(text, folder)
    usual = {bet.offer: bet.solved.bet.single_price or "" for bet in facts_of(house).bets}
    return [
        {
            "label": _label(line),
            "price": written_pay(line.pay) if line.pay else "",
            "usual": "" if line.pay else usual.get(line.offer, ""),
        }
        for line in _lines(house, row)
    ]


def _label(line: _Line) -> str:
    if not line.key:
        return line.offer.name
    return f"A count of {line.key}" if line.offer.counts else f"On {line.key}"


def with_prices(text: str, folder: Path, row: str, prices: str) -> str:
    """`prices` has a line for each field. An empty one brings back the usual price."""
    lines = [*_lines(opened(text, folder), row)]
    typed = [price.strip() for price in prices.split("\n")]
    if len(typed) != len(lines):
        raise Refusal("This bet has just been changed elsewhere. Close this, and try again.")
    for offer in dict.fromkeys(line.offer for line in lines):
        own = {
            line.key: price for line, price in zip(lines, typed, strict=True) if line.offer is offer
        }
        try:
            if _are_new(own, offer):
                text = _repriced(text, folder, offer, own)
        except Refusal as refusal:
            raise refusal.after(f"{offer.name}: ") from None
    return checked_bets(text, folder)


def _are_new(prices: Mapping[str, str], offer: Offer) -> bool:
    return {key: read_pay(price) if price else None for key, price in prices.items()} != _pays(
        offer
    )


def _repriced(text: str, folder: Path, offer: Offer, prices: Mapping[str, str]) -> str:
    text = changed(text, *unpriced(text, offer))
    usual = opened(text, folder).bet(offer.name)
    assert usual
    if not any(prices.values()) or not _are_new(prices, usual):
        return text
    if not all(prices.values()):
        raise Refusal('Give each line a price, or "lose".')
    return changed(text, (["pays", offer.name], prices.get("") or prices))


def tried(text: str, folder: Path, row: str, prices: str) -> list[dict[str, Any]]:
    """What each bet of the row would come to, where it suits its backer best."""
    house = opened(with_prices(text, folder, row, prices), folder)
    bets = (bet for bet in facts_of(house).bets if row_of(bet.offer) == row)
    return [{"name": bet.offer.name, **verdict(at_the_table(bet.offered.worst))} for bet in bets]
