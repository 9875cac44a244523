"""The fit check: every word of the source must stand on the page, whole, alone and readable."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

from oddscalc.pdf import fonts
from oddscalc.pdf.drawing import Point
from oddscalc.pdf.lettering import Misfit
from oddscalc.words import quoted

Corners = tuple[Point, ...]
SLACK = 0.75
"""What rounding may add to a line, in CSS pixels. It is a fifth of a millimetre."""
_GENERIC = {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui"}
_UNPRINTED = {"head", "script", "style", "template", "noscript", "svg", "select", "textarea"}


@dataclass(frozen=True)
class SetWord:
    """A run of text as it was set."""

    text: str
    element: Any
    corners: Corners
    """The corners of its ink, on the page."""
    frames: tuple[Corners, ...]
    """What it must stay within."""
    points: float
    families: tuple[str, ...]
    visible: bool


def check(document: Any, source: Any, least: float) -> list[SetWord]:
    """Raise `Misfit` at the first fault in a laid-out WeasyPrint document, or give its words.

    Text must stay in the page's margins, its table cell, and any element marked `data-fit`.
    """
    everything = []
    for page in document.pages:
        box = page._page_box
        paper = _corners(0, 0, box.margin_width(), box.margin_height(), ())
        area = _corners(box.content_box_x(), box.content_box_y(), box.width, box.height, ())
        words = [
            word
            for child in box.children
            for word in _words(child, (), (paper if hasattr(child, "at_keyword") else area,))
        ]
        for word in words:
            _check_word(word, least)
        _check_apart(words)
        everything += words
    _check_whole(source, everything)
    return everything


def _corners(x: float, y: float, width: float, height: float, turns: tuple[Any, ...]) -> Corners:
    points = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    for matrix in reversed(turns):
        points = [matrix.transform_point(*point) for point in points]
    return tuple(points)


def _words(box: Any, turns: tuple[Any, ...], frames: tuple[Corners, ...]) -> Iterator[SetWord]:
    # A placed box hides behind a placeholder, which descendants() does not enter.
    box = getattr(box, "_box", box)
    if box.style["opacity"] == 0:
        return  # its words are then missed, as any that vanish are
    if box.transformation_matrix:
        turns = (*turns, box.transformation_matrix)
    kind = type(box).__name__
    if kind == "TextBox":
        if box.text.strip():
            yield _word(box, turns, frames)
        return
    marked = box.element is not None and "data-fit" in box.element.attrib
    if kind not in ("LineBox", "InlineBox") and (
        marked or kind == "TableCellBox" or box.style["overflow"] != "visible"
    ):
        x, y = box.border_box_x(), box.border_box_y()
        frames = (*frames, _corners(x, y, box.border_width(), box.border_height(), turns))
    for child in getattr(box, "children", ()):
        yield from _words(child, turns, frames)


def _word(box: Any, turns: tuple[Any, ...], frames: tuple[Corners, ...]) -> SetWord:
    size, baseline = box.style["font_size"], box.position_y + box.baseline
    above, below = 0.65 * size, 0.18 * size if re.search("[gjpqy]", box.text) else 0
    corners = _corners(box.position_x, baseline - above, box.width, above + below, turns)
    (left, top), _, _, (x, y) = corners
    scale = ((x - left) ** 2 + (y - top) ** 2) ** 0.5 / ((above + below) or 1)
    visible = box.style["visibility"] == "visible" and box.style["color"].alpha > 0
    families = tuple(box.style["font_family"])
    return SetWord(box.text, box.element, corners, frames, size * scale * 0.75, families, visible)


def _check_word(word: SetWord, least: float) -> None:
    if not word.visible:
        raise Misfit(word.text, "would be invisible", fix="Fix the template that hides it.")
    if word.points < least - 0.01:
        raise Misfit(
            word.text, f"would be set at {word.points:.1f} pt, below the least, {least} pt"
        )
    if not all(_holds(frame, word.corners) for frame in word.frames):
        raise Misfit(word.text, "would run out of its place")
    if word.families[0] in fonts.FAMILIES:
        check_letters(word.text, word.families[0])


def check_letters(text: str, family: str) -> None:
    if missing := fonts.missing_letters(family, text):
        raise Misfit(
            text,
            f"has letters that the typeface {fonts.usual_name(family)} lacks: {quoted(missing)}",
            fix="Latin, Greek and Cyrillic letters print; put any others in the logo.",
        )


def check_typefaces(words: list[SetWord], embedded: Iterable[str]) -> None:
    """A typeface that is mistyped, or not installed, falls back to another without a word."""
    found = {family.casefold() for family in embedded} | _GENERIC
    for word in words:
        if found.isdisjoint(map(str.casefold, word.families)):
            raise Misfit(
                word.text,
                f"asks for the typeface {quoted(word.families[0])}, which was not found",
                fix="Correct its name in the house's template, or load it with @font-face.",
            )


def _spans(first: Corners, second: Corners) -> Iterator[tuple[list[float], list[float]]]:
    """Both rectangles, measured along each side of the first."""
    for (x, y), (to_x, to_y) in pairwise(first[:3]):
        length = ((to_x - x) ** 2 + (to_y - y) ** 2) ** 0.5 or 1
        dx, dy = (to_x - x) / length, (to_y - y) / length
        yield [a * dx + b * dy for a, b in first], [a * dx + b * dy for a, b in second]


def _holds(frame: Corners, inner: Corners) -> bool:
    return all(
        min(outer) - SLACK <= min(own) and max(own) <= max(outer) + SLACK
        for outer, own in _spans(frame, inner)
    )


def _overlap(first: Corners, second: Corners) -> bool:
    spans = (*_spans(first, second), *_spans(second, first))
    return all(min(max(a), max(b)) - max(min(a), min(b)) > SLACK for a, b in spans)


def _check_apart(words: list[SetWord]) -> None:
    bounds = []
    for word in words:
        xs, ys = zip(*word.corners, strict=True)
        bounds.append((min(ys), max(ys), min(xs), max(xs), word))
    bounds.sort(key=lambda each: each[0])
    for index, (_, bottom, left, right, word) in enumerate(bounds):
        for top, _, other_left, other_right, other in islice(bounds, index + 1, None):
            if top >= bottom:
                break
            if other_left < right and left < other_right and _overlap(word.corners, other.corners):
                raise Misfit(word.text, f"would overlap {quoted(other.text)}")


def _letters(text: str) -> Counter[str]:
    return Counter(c for c in text.upper().casefold() if c.isalnum())


def _check_whole(source: Any, words: list[SetWord]) -> None:
    """WeasyPrint drops placed text that falls past the foot of a page, and says nothing."""
    shown: defaultdict[Any, str] = defaultdict(str)
    for word in words:
        shown[word.element] += word.text
    waiting = [source]
    while waiting:
        element = waiting.pop()
        tag = element.tag.rpartition("}")[2] if isinstance(element.tag, str) else "head"
        if tag in _UNPRINTED or "hidden" in element.attrib:
            continue
        text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if _letters(text) - _letters(shown[element]):
            raise Misfit(text, "would vanish from the page")
        waiting.extend(element)
