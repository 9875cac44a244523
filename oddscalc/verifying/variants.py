"""The standard ways in which casinos differ, so that a table from any of them can be judged."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import Price, read_price
from oddscalc.figures import exact
from oddscalc.houses.pays import Pay
from oddscalc.houses.solved import Solved
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.pricing import Prices, priced

# For each bet, its other pay tables. None is the bet's one price.
_PAYS: dict[str, dict[str, dict[int | None, str]]] = {
    "Field": {
        "the 12 or the 2 pays triple": {2: "2 to 1", 12: "3 to 1"},
        "the 2 and the 12 pay double": {2: "2 to 1", 12: "2 to 1"},
        "both the 2 and the 12 pay triple": {2: "3 to 1", 12: "3 to 1"},
    },
    "Fire Bet": {
        "it pays 10, 200 and 2,000 to 1": {4: "10 to 1", 5: "200 to 1", 6: "2000 to 1"},
        "it pays 7, 30, 150 and 300 for 1": {
            3: "6 to 1",
            4: "29 to 1",
            5: "149 to 1",
            6: "299 to 1",
        },
    },
    "Make 'em All": {
        "it pays 175 for 1": {None: "175 for 1"},
        "it pays 175 to 1": {None: "175 to 1"},
    },
    **{bet: {"it pays 34 to 1": {None: "34 to 1"}} for bet in ("All Small", "All Tall")},
    **{bet: {"it pays 30 for 1": {None: "30 for 1"}} for bet in ("Two", "Twelve")},
    **{bet: {"it pays 15 for 1": {None: "15 for 1"}} for bet in ("Three", "Eleven")},
}
COMMISSION = r"(?:comm(?:ission|\.)?|vig(?:orish)?|juice|fee)\b"
_ON_WINS = {True: "commission is taken on wins only", False: "commission is paid up front"}


class Variant(NamedTuple):
    rule: str
    solved: Solved


def commission_on_wins(note: str) -> bool | None:
    """What some words say of when commission is due. None if they say nothing of it."""
    if re.search(r"\b(always|up ?front|every|all bets|before|prepaid|win or lose)\b", note):
        return False
    if re.search(r"\b(wins?|winning|winners?|after)\b", note) and re.search(
        rf"{COMMISSION}|only", note
    ):
        return None if re.search(r"\bof (the )?win", note) else True
    return None


def without_commission_words(text: str) -> str:
    joined = r"(?:[-+,(]|less|minus|plus|with)? ?(?:a )?"
    return re.sub(rf"{joined}(?:(?<![\d.])5 ?%|{COMMISSION})[^;)]*\)?", "", text).strip()


@lru_cache(maxsize=1024)
def charging(solved: Solved, *, on_wins_only: bool | None) -> Solved:
    """With its commission due at another time, or with None, not at all."""
    parts = tuple(
        replace(
            part,
            commission=None
            if on_wins_only is None
            else replace(part.commission, on_wins_only=on_wins_only),
        )
        if part.commission
        else part
        for part in solved.bet.parts
    )
    return replace(solved, bet=replace(solved.bet, parts=parts))


def after_commission(solved: Solved, price: Pay | None) -> tuple[Solved, str] | None:
    """With none left to pay, where the price is just short of true odds: 39 to 21 for Buy 4."""
    is_standard = solved.bet.has_commission and solved.offer and not solved.offer.own
    if is_standard and isinstance(price, Price) and price.gain:
        win, lose = (exact(solved.probability(side)) for side in (Side.WIN, Side.LOSE))
        if lose * 4 / 5 < price.gain * win < lose:
            return charging(solved, on_wins_only=None), "The price is taken to be after commission."
    return None


def variants(
    book: BetLookup, solved: Solved, stated: Prices, loose: Sequence[Pay], note: str
) -> Iterator[Variant]:
    """Those against which the row states nothing. `loose` prices may be those of any line."""
    commission = solved.bet.parts[0].commission
    if commission and commission_on_wins(note) is None:
        other = not commission.on_wins_only
        yield Variant(_ON_WINS[other], charging(solved, on_wins_only=other))
    if solved.offer is None or solved.offer.own:
        return
    for rule, table in _PAYS.get(solved.offer.name, {}).items():
        prices: Prices = {key: read_price(price) for key, price in table.items()}
        if all(stated.get(key, price) == price or price in loose for key, price in prices.items()):
            yield Variant(rule, priced(book, solved.offer.name, {**stated, **prices})[0])
