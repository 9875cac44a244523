"""Reading a price in any of the usual notations."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Literal

from lark import Lark, UnexpectedInput

from oddscalc import limits
from oddscalc.betting.language import numbers
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.figures import ratio
from oddscalc.grammars import Node, grammar
from oddscalc.words import cleaned, quoted

BareMeaning = Literal["to 1", "for 1", "decimal"]
"""What a lone number means, when an option or a heading has said."""

_AND_A_HALF = " and a half"
_HINT = 'Write a price such as "7 to 6", "30 for 1", "evens", "+150" or "2.2 decimal".'


class BarePrice(Ambiguous):
    """A price of one number. Its readings are "to 1" and then "for 1"."""


@dataclass(frozen=True)
class Price:
    """What a stake of 1 wins. None stands for true odds, until a bet supplies them."""

    gain: Fraction | None

    def __str__(self) -> str:
        return "true odds" if self.gain is None else ratio(self.gain)


TRUE_ODDS = Price(None)
EVENS = Price(Fraction(1))


def read_price(written: str, bare: BareMeaning | None = None) -> Price:
    price = read_return(written, bare)
    if price.gain is not None and price.gain <= 0:
        raise Refusal(f"The price {quoted(written)} wins nothing. A win must pay more than 0 to 1.")
    return price


def read_return(written: str, bare: BareMeaning | None = None) -> Price:
    """Read a price that may give back only the stake, as "1 for 1" does, or even less."""
    if len(written) > limits.PHRASE_LENGTH:
        raise Refusal(f"The price is longer than {limits.PHRASE_LENGTH:,} characters. {_HINT}")
    try:
        return _price(_grammar().parse(cleaned(written)).children[0], written, bare)
    except UnexpectedInput:
        raise Refusal(f"Cannot read the price {quoted(written)}. {_HINT}") from None


@cache
def _grammar() -> Lark:
    number = rf"\d+ \d+/\d+|\d[\d,.]*|\.\d+|{numbers.NUMBER}(?:{_AND_A_HALF})?"
    return grammar(Path(__file__).with_name("prices.lark"), {"NUMBER": number})


def _price(tree: Node, written: str, bare: BareMeaning | None) -> Price:
    words = [word for word in tree.children if word and word.type in ("NUMBER", "FRACTION")]
    match tree.data, [_number(word, written) for word in words]:
        case "bare", [number] if bare:
            return Price(number if bare == "to 1" else number - 1)
        case "bare", _:
            readings = (f"{words[0]} to 1", f"{words[0]} for 1")
            raise BarePrice(
                f"The price {quoted(written)} could mean {quoted(readings[0])} (the stake comes "
                f"back as well) or {quoted(readings[1])} (the stake is included, as in decimal "
                "odds). Write the one you mean.",
                readings,
            )
        case "to" | "for_", [first, second] if not first or not second:
            raise Refusal(f"The price {quoted(written)} has a zero in it. {_HINT}")
        case "to", [first, second]:
            return Price(second / first if tree.children[-1] == "on" else first / second)
        case "for_", [first, second]:
            return Price(first / second - 1)
        case "signed", [size] if size < 100:
            raise Refusal(f"A signed price is at least 100 in size, and {quoted(written)} is not.")
        case "signed", [size]:
            return Price(size / 100 if tree.children[0] == "+" else 100 / size)
        case "decimal", [number]:
            return Price(number - 1)
    return EVENS if tree.data == "evens" else TRUE_ODDS


def _number(text: str, written: str) -> Fraction:
    if text[0].isalpha():
        half = Fraction(1, 2) if text.endswith(_AND_A_HALF) else Fraction(0)
        return numbers.number(text.removesuffix(_AND_A_HALF)) + half
    if sum(map(str.isdigit, text)) > 4 * limits.DIGITS:
        raise Refusal(f"A number in a price has at most {4 * limits.DIGITS} digits.")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text):
        text = text.replace(",", "")
    elif re.fullmatch(r"\d+,\d+", text):  # not a group of three, so a decimal comma
        text = text.replace(",", ".")
    try:
        return sum(map(Fraction, text.split()), Fraction(0))
    except (ValueError, ZeroDivisionError):
        raise Refusal(f"Cannot read the number in the price {quoted(written)}. {_HINT}") from None
