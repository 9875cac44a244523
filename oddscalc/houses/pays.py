"""The ways in which a bet is paid: a price, a pay table and a commission, as a file writes them.

A new way to pay is read here. `line_paying` turns it into the `Line` that settles a bet.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from oddscalc.betting.automata.patterns import Pattern
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Line, Tier
from oddscalc.betting.language.prices import Price, read_price, read_return
from oddscalc.errors import Refusal
from oddscalc.houses.section import Section, text_or_number
from oddscalc.words import cleaned, quoted

Pay = Price | Side
"""A line of a pay table has a price, or pushes, or loses. A price below 0 loses only in part."""
Pays = Price | Mapping[str, Pay]


def read_pay(value: Any) -> Pay:
    written = text_or_number(value)
    word = cleaned(written)
    if word in ("push", "pushes"):
        return Side.PUSH
    if word in ("lose", "loses"):
        return Side.LOSE
    if re.fullmatch(r"((lose|return)s? )?half( the stake)?( back)?", word):
        return Price(Fraction(-1, 2))
    price = read_return(written)
    if price.gain is not None and price.gain <= -1:
        return Side.LOSE
    return Side.PUSH if price.gain == 0 else price


def read_pays(value: Any) -> Pays:
    if isinstance(value, Section):
        return pay_table(value.entries(lambda key, pay: (key, read_pay(pay))))
    return read_price(text_or_number(value))


def pay_table(lines: Iterable[tuple[str, Pay]]) -> dict[str, Pay]:
    found: dict[str, Pay] = {}
    for written, pay in lines:
        if (key := cleaned(written)) in found:
            raise Refusal(f"The line {quoted(key)} has two prices. Keep one.")
        found[key] = pay
    if not any(isinstance(pay, Price) and worth(pay) >= 0 for pay in found.values()):
        raise Refusal('A pay table needs a line that wins, such as 4 = "24 to 1".')
    return found


def one_price(pays: Pays | None, name: str) -> Price | None:
    """Refuse a pay table for the bet of this name."""
    if isinstance(pays, Mapping):
        raise Refusal(f'{name} has one way to win, so it takes one price, such as "7 to 6".')
    return pays


def worth(pay: Pay) -> Fraction:
    """What a stake of 1 gains. True odds are not known yet, and rank as 0."""
    if isinstance(pay, Price):
        return pay.gain or Fraction(0)
    return Fraction(-1 if pay is Side.LOSE else 0)


def line_paying(pay: Pay, reached: Tier | Pattern) -> Line:
    if not isinstance(pay, Price):
        return Line(pay, None, reached)
    if worth(pay) < 0:
        return Line(Side.LOSE, None, reached, returned=1 + worth(pay))
    return Line(Side.WIN, pay, reached)


@dataclass(frozen=True)
class WrittenCommission:
    """A commission as a bet states it. What is left as None follows the house's rules."""

    of_win: bool
    rate: Fraction | None
    on_wins_only: bool | None


def read_commission(value: Any) -> WrittenCommission:
    written = cleaned(text_or_number(value))
    found = re.fullmatch(
        r"(?:(.+?) )?of (?:the )?(stake|win),?(?: (up front|on wins only))?", written
    )
    rate = read_percentage(found[1]) if found and found[1] else None
    if not found or (found[1] and rate is None):
        raise Refusal(
            f'Cannot read {quoted(written)}. Write "5% of the stake" or "5% of the win", '
            'and add ", on wins only" if it is.'
        )
    on_wins_only = found[3] == "on wins only" if found[3] else None
    return WrittenCommission(found[2] == "win", rate, on_wins_only)


def read_percentage(written: str) -> Fraction | None:
    """`5%` as 1/20."""
    found = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]{1,6})?) ?%", written)
    return Fraction(found[1]) / 100 if found else None
