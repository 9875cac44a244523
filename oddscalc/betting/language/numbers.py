"""Whole numbers, in figures or in words."""

import re

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.words import ORDINALS, TENS, UNITS, quoted

_SMALL = "|".join(UNITS[1:10])
# "twenty seven-outs" are twenty.
_BELOW_100 = rf"(?:{'|'.join(TENS)})(?:[ -](?:{_SMALL})\b(?!-[a-z]))?|{'|'.join(UNITS[::-1])}"
_BELOW_1000 = rf"(?:{_SMALL}|a) hundred(?: (?:and )?(?:{_BELOW_100})\b)?|{_BELOW_100}"
NUMBER = rf"(?:[1-9][0-9]{{0,2}},000|[0-9]+|(?:{_SMALL}|ten|a) thousand|{_BELOW_1000})"
PLURAL = r"(?:'?s|es)"
_FACE = rf"(?:[0-9]+|{_SMALL})"
FACES = rf"{_FACE}(?: ?- ?{_FACE})+"
ORDINAL = rf"(?:{'|'.join(ORDINALS)}|[0-9]+(?:st|nd|rd|th))"


def ordinal(text: str) -> int:
    """The value of the first match of `ORDINAL`."""
    found = re.search(ORDINAL, text)
    assert found
    return ORDINALS.index(found[0]) + 1 if found[0] in ORDINALS else number(found[0][:-2])


def without_doubled_numbers(text: str) -> str:
    """The text with `seven (7)`, as rule books write it, taken as one number."""
    if "(" not in text:
        return text

    def single(found: re.Match[str]) -> str:
        spelt_once = found[1].isdigit() != found[2].isdigit()
        return found[1] if spelt_once and number(found[1]) == number(found[2]) else found[0]

    return re.sub(rf"\b({NUMBER}) ?\(({NUMBER})\)", single, text)


def number(text: str) -> int:
    """The value of a match of `NUMBER`."""
    if text[0].isdigit():
        if len(text) > limits.DIGITS:
            raise Refusal(f"The number {quoted(text, 20)} has more than {limits.DIGITS} digits.")
        return int(text.replace(",", ""))
    value = 0
    for word in text.replace("-", " ").split():
        if word in ("hundred", "thousand"):
            value = max(value, 1) * (100 if word == "hundred" else 1000)
        elif word in TENS:
            value += 20 + 10 * TENS.index(word)
        elif word in UNITS:
            value += UNITS.index(word)
    return value
