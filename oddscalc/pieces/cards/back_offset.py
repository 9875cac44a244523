"""How far the backs of cards are moved, to make up for a printer that shifts them."""

import re
from typing import NamedTuple

from oddscalc.errors import Refusal
from oddscalc.pdf import limits
from oddscalc.pdf.sizes import read_length
from oddscalc.words import cleaned, quoted

# Each length needs its own unit, even a nought, or `0,5mm` could be one length or two.
_SIGNED = r"([-+]?) ?([0-9.,]*[0-9] ?(?:[a-z]+|\"))"


class BackOffset(NamedTuple):
    """In millimetres, as one looks at the backs. Less than nought is left, or up."""

    right: float = 0
    down: float = 0

    def __str__(self) -> str:
        return ",".join(map(as_typed, self))


def as_typed(millimetres: float) -> str:
    return f"{round(millimetres, 2) or 0:g}mm"


def read_back_offset(written: object) -> BackOffset:
    """Read `1.5mm,-0.5mm`."""
    found = re.fullmatch(rf"{_SIGNED}(?: ?, ?| ){_SIGNED}", cleaned(str(written)))
    if not found:
        raise Refusal(
            f"Cannot read the back offset {quoted(written)}. Give two lengths, across and then "
            "down, each with its unit: 1.5mm,-0.5mm moves the backs 1.5 mm right and 0.5 mm up."
        )
    offset = BackOffset(_length(found[1], found[2]), _length(found[3], found[4]))
    if max(map(abs, offset)) > limits.BACK_OFFSET:
        raise Refusal(
            f"The back offset {quoted(written)} is more than {limits.BACK_OFFSET} mm. "
            "A printer is seldom that far out: see that it prints at actual size, and flips on "
            "the long edge."
        )
    return offset


def _length(sign: str, length: str) -> float:
    return -read_length(length) if sign == "-" else read_length(length)
