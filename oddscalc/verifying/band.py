"""The whole-number prices that give an edge within a band."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from math import ceil, floor, gcd

from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact, ratio
from oddscalc.houses.solved import Solved
from oddscalc.verifying.findings import BandPrice
from oddscalc.words import cleaned, quoted

MOST_PRICES = 15
LARGEST_STAKE = 100


def read_band(written: str) -> tuple[Fraction, Fraction]:
    number = r"([-+]?\d{1,3}(?:\.\d{1,9})?)"
    found = re.fullmatch(rf"{number} ?%? ?(?:to|-|\.\.) ?{number} ?%", cleaned(written))
    if not found or Fraction(found[1]) > Fraction(found[2]):
        raise Refusal(f'Cannot read the band {quoted(written)}. Write it low to high: "1% to 5%".')
    return Fraction(found[1]) / 100, Fraction(found[2]) / 100


def prices_in_band(
    solved: Solved, low: Fraction, high: Fraction, top: Price | None
) -> tuple[BandPrice, ...]:
    """The prices in the smallest whole numbers, from the least edge per bet to the most."""
    simplest = islice(_prices(solved, low, high, top.gain if top else None), MOST_PRICES)
    return tuple(sorted(simplest, key=lambda price: price.edge))


def _prices(
    solved: Solved, low: Fraction, high: Fraction, top: Fraction | None
) -> Iterator[BandPrice]:
    def loss_and_outlay(gain: int | Fraction) -> tuple[Fraction, Fraction]:
        priced = solved.paying(Fraction(gain))
        money = priced.returns
        assert money is not None
        return -exact(money.mean), priced.bet.outlay

    # Both are linear in the price, so two prices fix them.
    (loss_1, outlay_1), (loss_2, outlay_2) = loss_and_outlay(1), loss_and_outlay(2)

    def gain_for(edge: Fraction) -> Fraction:
        slope = (loss_2 - loss_1) - edge * (outlay_2 - outlay_1)
        if slope >= 0:
            raise Refusal("No price gives this bet such an edge. Choose a narrower band.")
        return 1 + (edge * outlay_1 - loss_1) / slope

    least, most = gain_for(high), gain_for(low)
    most = min(most, top or most)
    for stake in range(1, LARGEST_STAKE + 1):
        for win in range(floor(most * stake), max(ceil(least * stake), 1) - 1, -1):
            if gcd(win, stake) == 1:
                loss, outlay = loss_and_outlay(Fraction(win, stake))
                yield BandPrice(ratio(Fraction(win, stake)), exact(loss / outlay))
