"""The standard ways in which casinos differ, so that a table from any of them can be judged."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from oddscalc.betting.language.prices import Price, read_price
from oddscalc.houses.pays import Pay
from oddscalc.houses.solved import Solved
from oddscalc.verifying.conventions import OTHER_PAYS
from oddscalc.verifying.judging.pricing import Prices, priced
from oddscalc.verifying.lookup import BetLookup


class Variant(NamedTuple):
    rule: str
    solved: Solved


@lru_cache(maxsize=1024)
def charging(solved: Solved, *, on_wins_only: bool | None) -> Solved:
    """The bet with its commission due on wins only, or up front, or with None not at all."""
    parts = [*solved.bet.parts]
    for place, part in enumerate(parts):
        if part.commission:
            due = replace(part.commission, on_wins_only=bool(on_wins_only))
            parts[place] = replace(part, commission=None if on_wins_only is None else due)
    return replace(solved, bet=replace(solved.bet, parts=tuple(parts)))


def after_commission(solved: Solved, price: Pay | None) -> tuple[Solved, str] | None:
    """The bet with no commission left, if its price is just short of true odds, as 39 to 21 is."""
    is_standard = solved.bet.has_commission and solved.offer and not solved.offer.own
    gain = price.gain if is_standard and isinstance(price, Price) else None
    if gain and solved.lose * 4 / 5 < gain * solved.win < solved.lose:
        return charging(solved, on_wins_only=None), "The price is taken to be after commission."
    return None


def other_commission(solved: Solved) -> Iterator[Variant]:
    if commission := solved.bet.parts[0].commission:
        when = "paid up front" if commission.on_wins_only else "taken on wins only"
        other = charging(solved, on_wins_only=not commission.on_wins_only)
        yield Variant(f"commission is {when}", other)


def other_pays(
    lookup: BetLookup, solved: Solved, stated: Prices, loose: Sequence[Pay]
) -> Iterator[Variant]:
    """The pay tables that the stated prices allow. `loose` prices may be those of any line."""
    name = solved.offer.name if solved.offer and not solved.offer.own else ""
    for rule, table in OTHER_PAYS.get(name, {}).items():
        prices: Prices = {number: read_price(price) for number, price in table.items()}
        if all(stated.get(n, price) == price or price in loose for n, price in prices.items()):
            yield Variant(rule, priced(lookup, name, {**stated, **prices})[0])
