"""Proposing pay tables: round, rising prices that give an edge within a band."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from math import log
from typing import NamedTuple

from oddscalc.answers.odds import odds
from oddscalc.betting.bet import Line, Tier
from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.houses.pays import Pay, Pays, worth
from oddscalc.text.pays import PayLine
from oddscalc.text.terms import line_name, paid_lines
from oddscalc.verifying.findings import ProposedTable
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.pricing import pay_of
from oddscalc.words import listed, quoted

MOST_TABLES = 5
MOST_TRIES = 20_000
"""For each shape of table."""
_DECADE = (10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90)
ROUND_PRICES = tuple(
    map(Fraction, (*range(1, 10), *(n * 10**p for p in range(6) for n in _DECADE)))
)
# A line's price goes as its rarity to this power: from a flat table to one that is all jackpot.
_STEEPNESS = (0.4, 0.55, 0.7, 0.85, 1.0, 1.2, 1.5)


class _Step(NamedTuple):
    """A line of the table."""

    key: str
    probability: Fraction
    pay: Pay
    fixed: bool
    level: bool
    """Whether it may pay as the line below does, since the house's table has it so."""


def pay_tables(
    book: BetLookup,
    bet: str,
    band: tuple[Fraction, Fraction],
    fixed: Pays | None,
    top: Price | None,
) -> tuple[ProposedTable, ...]:
    usual = book.find(bet)
    if len(usual.bet.parts) > 1 or usual.bet.has_commission:
        raise Refusal(
            "A pay table is proposed only for a bet that is not split and has no commission. "
            "Give --band one of its parts."
        )
    if fixed is not None and not isinstance(fixed, Mapping):
        raise Refusal('Say which line each price fixes: --pays "6=1000 to 1".')
    steps = _steps(book, bet, fixed or {})
    prices = [price for price in ROUND_PRICES if not top or not top.gain or price <= top.gain]
    lost = 1 - sum(step.probability for step in steps)
    least, most = lost - band[1], lost - band[0]
    found: dict[tuple[Pay, ...], None] = {}
    for steepness in _STEEPNESS:
        ideal = _ideal(steps, steepness, float(least + most) / 2)
        tries = islice(_tables(steps, ideal, prices, least, most), MOST_TRIES)
        if table := next((each for each in tries if each and each not in found), None):
            found[table] = None
    proposed = sorted(
        (_proposed(book, bet, steps, each) for each in found), key=lambda t: t.variance
    )
    while len(proposed) > MOST_TABLES:  # keep the spread of spreads
        gaps = range(1, len(proposed) - 1)
        del proposed[min(gaps, key=lambda n: proposed[n + 1].variance / proposed[n - 1].variance)]
    return tuple(proposed)


def _key(line: Line) -> str:
    return str(line.reached.number) if isinstance(line.reached, Tier) else line_name(line)


def _steps(book: BetLookup, bet: str, fixed: Mapping[str, Pay]) -> list[_Step]:
    """The house's lines, with any counts that the user adds. A tier runs up to the next."""
    part = book.find(bet).bet.parts[0]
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
    # Prices that rise by the line keep the lines apart, and in their order.
    solved = book.find(bet, {key: Price(Fraction(n)) for n, key in enumerate(keys, 1)})
    steps = []
    for n, key in enumerate(keys, 1):
        probability = exact(sum(p for end, p in solved.settlements if end.net == n))
        pay = fixed.get(key) or pays[key]
        level = n > 1 and pays.get(key) == pays.get(keys[n - 2])
        steps.append(_Step(key, probability, pay, key in fixed or worth(pay) <= 0, level))
    return steps


def _ideal(steps: Sequence[_Step], steepness: float, total: float) -> list[float]:
    """Only a guide to the search, so floats will do."""
    rarity = [max(float(step.probability), 1e-30) ** -steepness for step in steps]
    free = sum(float(s.probability) * r for s, r in zip(steps, rarity, strict=True) if not s.fixed)
    left = total - sum(float(step.probability * worth(step.pay)) for step in steps if step.fixed)
    return [max(r * left / (free or 1), 0.5) for r in rarity]


def _tables(
    steps: Sequence[_Step],
    ideal: Sequence[float],
    prices: Sequence[Fraction],
    least: Fraction,
    most: Fraction,
) -> Iterator[tuple[Pay, ...] | None]:
    """From the top line down, nearest the ideal first. Each dead end gives None."""

    def below(
        count: int, ceiling: Fraction | None, paid: Fraction
    ) -> Iterator[tuple[Pay, ...] | None]:
        if not count:
            yield () if least <= paid <= most else None
            return
        step, rest = steps[count - 1], steps[: count - 1]
        floor = max((worth(each.pay) for each in rest if each.fixed), default=Fraction(0))
        may_equal = count < len(steps) and steps[count].level
        free = (
            p
            for p in prices
            if p >= floor and (ceiling is None or p < ceiling or (may_equal and p == ceiling))
        )
        nearest = sorted(free, key=lambda price: abs(log(price / ideal[count - 1])))
        for pay in [step.pay] if step.fixed else map(Price, nearest):
            so_far = paid + step.probability * worth(pay)
            low = sum(s.probability * (worth(s.pay) if s.fixed else 1) for s in rest)
            high = sum(s.probability * worth(s.pay if s.fixed else pay) for s in rest)
            if so_far + low > most or (so_far + high < least and worth(pay) > 0):
                yield None
                continue
            under = worth(pay) if worth(pay) > 0 else ceiling
            for table in below(count - 1, under, so_far):
                yield None if table is None else (*table, pay)

    return below(len(steps), None, Fraction(0))


def _proposed(
    book: BetLookup, bet: str, steps: Sequence[_Step], pays: Sequence[Pay]
) -> ProposedTable:
    """The figures are the solver's, for the table as it is written."""
    table = {step.key: pay for step, pay in zip(steps, pays, strict=True)}
    answer = odds(book.find(bet, table))
    assert answer.edge and answer.variance is not None
    lines = tuple(PayLine(key, _written(pay)) for key, pay in table.items())
    return ProposedTable(lines, answer.edge.per_bet, answer.win, answer.variance)


def _written(pay: Pay) -> str:
    returned = 1 + worth(pay)
    return f"{returned.numerator} for {returned.denominator}" if 0 < returned < 1 else str(pay)
