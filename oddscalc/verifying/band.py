"""Proposing prices, or pay tables of round, rising prices, that give an edge within a band."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from math import ceil, floor, gcd, log
from typing import NamedTuple

from oddscalc.betting.bet import Line, Tier
from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact, ratio
from oddscalc.houses.pays import Pay, Pays, worth
from oddscalc.houses.solved import Solved
from oddscalc.text.lines import line_name, paid_lines
from oddscalc.text.pays import PayLine, written_pay
from oddscalc.verifying.findings import BandPrice, ProposedTable
from oddscalc.verifying.judging.pricing import pay_of
from oddscalc.verifying.lookup import BetLookup
from oddscalc.words import cleaned, listed, quoted

MOST_PRICES = 15
LARGEST_STAKE = 100
MOST_TABLES = 5
MOST_TRIES = 20_000
"""How many tables are tried at each steepness."""
_DECADE = (10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90)
ROUND_PRICES = tuple(
    map(Fraction, (*range(1, 10), *(n * 10**p for p in range(6) for n in _DECADE)))
)
# A line's price goes as its rarity to this power: from a flat table to one that is all jackpot.
_STEEPNESS = (0.4, 0.55, 0.7, 0.85, 1.0, 1.2, 1.5)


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


class _TableLine(NamedTuple):
    key: str
    probability: Fraction
    pay: Pay
    fixed: bool
    level: bool
    """Whether it may pay as the line below does, since the house's table has it so."""


def pay_tables(
    lookup: BetLookup,
    bet: str,
    band: tuple[Fraction, Fraction],
    fixed: Pays | None,
    top: Price | None,
) -> tuple[ProposedTable, ...]:
    usual = lookup.find(bet)
    if len(usual.bet.parts) > 1 or usual.bet.has_commission:
        raise Refusal(
            "A pay table is proposed only for a bet that is not split and has no commission. "
            "Give --band one of its parts."
        )
    if fixed is not None and not isinstance(fixed, Mapping):
        raise Refusal('Say which line each price fixes: --pays "6=1000 to 1".')
    lines = _lines(lookup, bet, fixed or {})
    prices = [price for price in ROUND_PRICES if not top or not top.gain or price <= top.gain]
    lost = 1 - sum(line.probability for line in lines)
    least, most = lost - band[1], lost - band[0]
    found: dict[tuple[Pay, ...], None] = {}
    for steepness in _STEEPNESS:
        ideal = _ideal(lines, steepness, float(least + most) / 2)
        tries = islice(_tables(lines, ideal, prices, least, most), MOST_TRIES)
        if table := next((each for each in tries if each and each not in found), None):
            found[table] = None
    proposed = sorted(
        (_proposed(lookup, bet, lines, each) for each in found), key=lambda t: t.variance
    )
    while len(proposed) > MOST_TABLES:  # drop the one whose neighbours are nearest in variance
        gaps = range(1, len(proposed) - 1)
        del proposed[min(gaps, key=lambda n: proposed[n + 1].variance / proposed[n - 1].variance)]
    return tuple(proposed)


def _key(line: Line) -> str:
    return str(line.reached.number) if isinstance(line.reached, Tier) else line_name(line)


def ranking_prices(lines: Sequence[str]) -> dict[str, Pay]:
    """Prices that only tell the lines apart and keep their order: 1 to 1, 2 to 1, and so on."""
    return {line: Price(Fraction(rank)) for rank, line in enumerate(lines, 1)}


def probability_of_line(ranked: Solved, rank: int) -> Fraction:
    """How often a line is paid, of a bet that was solved at `ranking_prices`."""
    return exact(sum(p for end, p in ranked.settlements if end.net == rank))


def _lines(lookup: BetLookup, bet: str, fixed: Mapping[str, Pay]) -> list[_TableLine]:
    """The house's lines, with any counts that the user adds. A tier runs up to the next."""
    part = lookup.find(bet).bet.parts[0]
    pays: dict[str, Pay] = {}
    for line in paid_lines(part):
        if not (isinstance(line.reached, Tier) and pays and [*pays.values()][-1] == pay_of(line)):
            pays[_key(line)] = pay_of(line)
    counts = all(key.isdecimal() for key in pays) and isinstance(paid_lines(part)[0].reached, Tier)
    fixed = {
        key.removesuffix(" or more").rstrip("+ ") if counts else key: pay
        for key, pay in fixed.items()
    }
    if stray := [key for key in fixed if key not in pays and not (counts and key.isdecimal())]:
        raise Refusal(
            f"The bet has no line {quoted(stray[0])}. It has {listed(map(quoted, pays), 'and')}."
        )
    keys = sorted({*pays, *fixed}, key=int) if counts else [*pays]
    solved = lookup.find(bet, ranking_prices(keys))
    lines: list[_TableLine] = []
    for n, key in enumerate(keys, 1):
        probability = probability_of_line(solved, n)
        pay = fixed.get(key) or pays[key]
        level = n > 1 and pays.get(key) == pays.get(keys[n - 2])
        lines.append(_TableLine(key, probability, pay, key in fixed or worth(pay) <= 0, level))
    return lines


def _ideal(lines: Sequence[_TableLine], steepness: float, total: float) -> list[float]:
    """The price that each line would have unrounded. It only guides the search, so floats do."""
    rarity = [max(float(line.probability), 1e-30) ** -steepness for line in lines]
    free = sum(float(s.probability) * r for s, r in zip(lines, rarity, strict=True) if not s.fixed)
    left = total - sum(float(line.probability * worth(line.pay)) for line in lines if line.fixed)
    return [max(r * left / (free or 1), 0.5) for r in rarity]


def _tables(
    lines: Sequence[_TableLine],
    ideal: Sequence[float],
    prices: Sequence[Fraction],
    least: Fraction,
    most: Fraction,
) -> Iterator[tuple[Pay, ...] | None]:
    """Tables that pay from `least` to `most`, nearest the ideal first. A dead end gives None."""

    def below(
        count: int, ceiling: Fraction | None, paid: Fraction
    ) -> Iterator[tuple[Pay, ...] | None]:
        if not count:
            yield () if least <= paid <= most else None
            return
        line, rest = lines[count - 1], lines[: count - 1]
        cheapest = max((worth(each.pay) for each in rest if each.fixed), default=Fraction(0))
        may_equal = count < len(lines) and lines[count].level
        free = (
            p
            for p in prices
            if p >= cheapest and (ceiling is None or p < ceiling or (may_equal and p == ceiling))
        )
        nearest = sorted(free, key=lambda price: abs(log(price / ideal[count - 1])))
        for pay in [line.pay] if line.fixed else map(Price, nearest):
            so_far = paid + line.probability * worth(pay)
            low = sum(s.probability * (worth(s.pay) if s.fixed else 1) for s in rest)
            high = sum(s.probability * worth(s.pay if s.fixed else pay) for s in rest)
            if so_far + low > most or (so_far + high < least and worth(pay) > 0):
                yield None
                continue
            under = worth(pay) if worth(pay) > 0 else ceiling
            for table in below(count - 1, under, so_far):
                yield None if table is None else (*table, pay)

    return below(len(lines), None, Fraction(0))


def _proposed(
    lookup: BetLookup, bet: str, lines: Sequence[_TableLine], pays: Sequence[Pay]
) -> ProposedTable:
    """The figures are the solver's, for the table as it is written."""
    table = {line.key: pay for line, pay in zip(lines, pays, strict=True)}
    solved = lookup.find(bet, table)
    assert solved.edge and solved.variance is not None
    written = tuple(PayLine(key, written_pay(pay)) for key, pay in table.items())
    return ProposedTable(written, solved.edge.per_bet, solved.win, solved.variance)
