"""Reading a price in any of the usual notations."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from oddscalc import limits
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.figures import ratio
from oddscalc.words import UNITS, cleaned, quoted

Bare = Literal["to 1", "for 1", "decimal"]
"""What a lone number means, when an option or a heading has said."""

_NUMBER = r"\d+ \d+/\d+|\d[\d,.]*|\.\d+"
_PAIR = re.compile(
    rf"({_NUMBER}|\d+/\d+(?= ?[tf])) ?-?(to|for|[:/-])-? ?({_NUMBER})( on| against)?"
)
_HINT = 'Write a price such as "7 to 6", "30 for 1", "evens", "+150" or "2.2 decimal".'


@dataclass(frozen=True)
class Price:
    """What a stake of 1 wins. None stands for true odds, until a bet supplies them."""

    gain: Fraction | None

    def __str__(self) -> str:
        return "true odds" if self.gain is None else ratio(self.gain)


TRUE_ODDS = Price(None)
EVENS = Price(Fraction(1))


def read_price(written: str, bare: Bare | None = None) -> Price:
    if len(written) > limits.PHRASE_LENGTH:
        raise Refusal(f"The price is longer than {limits.PHRASE_LENGTH:,} characters. {_HINT}")
    text = cleaned(written).removeprefix("pays ")
    text = re.sub("[a-z]+", lambda w: str(UNITS.index(w[0])) if w[0] in UNITS else w[0], text)
    if text in ("evens", "even", "even money", "evs"):
        return EVENS
    if text in ("true odds", "true", "fair odds"):
        return TRUE_ODDS
    price = _notation(text, written, bare)
    if price.gain is not None and price.gain <= 0:
        raise Refusal(f"The price {quoted(written)} wins nothing. A win must pay more than 0 to 1.")
    return price


def _notation(text: str, written: str, bare: Bare | None) -> Price:
    if re.fullmatch(_NUMBER, text):
        number = _number(text, written)
        if bare is None:
            readings = (f"{text} to 1", f"{text} for 1")
            raise Ambiguous(
                f"The price {quoted(written)} could mean {quoted(readings[0])} (the stake comes "
                f"back as well) or {quoted(readings[1])} (the stake is included, as in decimal "
                "odds). Write the one you mean.",
                readings,
            )
        return Price(number) if bare == "to 1" else Price(number - 1)
    if found := _PAIR.fullmatch(text):
        first, second = _number(found[1], written), _number(found[3], written)
        if not first or not second:
            raise Refusal(f"The price {quoted(written)} has a zero in it. {_HINT}")
        if found[2] == "for" and not found[4]:
            return Price(first / second - 1)
        if found[2] != "for":
            return Price(second / first if found[4] == " on" else first / second)
    if found := re.fullmatch(rf"([+-]) ?({_NUMBER})", text):
        size = _number(found[2], written)
        if size < 100:
            raise Refusal(f"A signed price is at least 100 in size, and {quoted(written)} is not.")
        return Price(size / 100 if found[1] == "+" else 100 / size)
    if found := re.fullmatch(rf"({_NUMBER}) ?decimal|decimal ({_NUMBER})", text):
        return Price(_number(found[1] or found[2], written) - 1)
    raise Refusal(f"Cannot read the price {quoted(written)}. {_HINT}")


def _number(text: str, written: str) -> Fraction:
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
