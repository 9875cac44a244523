"""Fitting words to a space before they are set, from the widths of their letters."""

import re
from typing import NamedTuple

from oddscalc.errors import Refusal
from oddscalc.press.fonts import Face
from oddscalc.words import quoted

LEADING = 1.2
NO_BREAK = "\u00a0"


class Misfit(Refusal):
    """Some text cannot be printed so that it is read rightly."""

    def __init__(self, text: str, fault: str, piece: str = "piece", mend: str = "") -> None:
        super().__init__(
            f"On the {piece}, {quoted(text)} {fault}. "
            f"{mend or 'Shorten the text, or choose a larger size.'}"
        )
        self.text, self.fault, self.mend = text, fault, mend

    def on(self, piece: str, mend: str = "") -> "Misfit":
        return Misfit(self.text, self.fault, piece, self.mend or mend)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: float


def typeset_text(text: object) -> str:
    """With a printer's apostrophe, and no price that can break across two lines."""
    words = re.sub(r"(?<=\w)'|'(?=em\b)", "’", str(text))
    return re.sub(r"(?<=\d) (to|for) (?=\d)", rf"{NO_BREAK}\1{NO_BREAK}", words)


def wrapped(text: str, face: Face, ems: float, tracking: float = 0) -> list[str]:
    """As many words to a line as go into this width."""
    lines: list[str] = []
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}" if lines else word
        if lines and face.width(longer) + tracking * len(longer) <= ems:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def fit_text(
    text: str,
    face: Face,
    width: float,
    height: float,
    most: float,
    least: float,
    lines: int = 1,
    tracking: float = 0,
) -> Fitted:
    """The largest setting, on no more than so many lines, from size `most` down to `least`."""
    # Figures and capitals need no room below the line.
    first = face.cap_height + (0.3 if re.search("[gjpqyQJ,;()]", text) else 0.06)
    size = max(most, least)
    while True:
        ems = width / size
        set_lines = wrapped(text, face, ems, tracking)
        widest = max(face.width(line) + tracking * len(line) for line in set_lines)
        tall = (first + LEADING * (len(set_lines) - 1)) * size
        if len(set_lines) <= lines and widest <= ems and tall <= height:
            return Fitted(_balanced(text, face, set_lines, ems, tracking), size)
        if size <= least:
            raise Misfit(text, "does not fit its place at the least size of type")
        size = max(least, size * 0.97)


def _balanced(
    text: str, face: Face, lines: list[str], ems: float, tracking: float
) -> tuple[str, ...]:
    """The same number of lines in the least width, so that none is left with a lone word."""
    while len(lines) > 1 and ems > 1:
        ems *= 0.96
        narrower = wrapped(text, face, ems, tracking)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return tuple(lines)
