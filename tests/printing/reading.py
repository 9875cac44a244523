"""Reading a printed piece back: its lines of text, with their places, and its pixels."""

import re
from html import unescape
from typing import NamedTuple

import pypdfium2

import oddscalc
from oddscalc.houses.load import load
from oddscalc.printing import catalogue
from oddscalc.printing.options import order

MM = 25.4 / 72


class Line(NamedTuple):
    """The middle and the size of its ink, in millimetres from the top left."""

    text: str
    x: float
    y: float
    width: float
    height: float


def printed(house, piece="layout", **options):
    """The piece as a PDF. A fit fault or a WeasyPrint warning raises."""
    return catalogue.make(order(load(house), piece, None, **options))[0]


def lines_of(pdf, page=0):
    """Only the page's own text, and none of the artwork placed on it."""
    with pypdfium2.PdfDocument(pdf) as document:
        sheet = document[page]
        text, found = sheet.get_textpage(), []
        kinds = [pypdfium2.raw.FPDF_PAGEOBJ_TEXT]
        for each in sheet.get_objects(kinds, max_depth=1, textpage=text):
            left, foot, right, top = (side * MM for side in each.get_bounds())
            y = sheet.get_height() * MM - (top + foot) / 2
            parts = each.extract().split()
            # PDFium puts a space after each letter of widely tracked capitals.
            tracked = all(len(part) <= 2 and part.isupper() for part in parts)
            words = ("" if tracked else " ").join(parts)
            found.append(Line(words, (left + right) / 2, y, right - left, top - foot))
        return _with_prices_whole(found)


def _with_prices_whole(lines):
    """A layout sets the "to" of a price in another type, which makes it a text of its own."""
    found = []
    for line in lines:
        if len(found) > 1 and found[-1].text == "to" and line.text.isdecimal():
            to, first = found.pop(), found.pop()
            line = to._replace(text=f"{first.text} to {line.text}")
        found.append(line)
    return found


def text_of(pdf, page=0):
    return " ".join(line.text for line in lines_of(pdf, page))


def all_text(pdf):
    """Of every page, in reading order, with the artwork placed on them."""
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(" ".join(p.get_textpage().get_text_bounded().split()) for p in document)


def beside(lines, line):
    """The lines to the right of this one, on its level."""
    level = (each for each in lines if abs(each.y - line.y) < 1.5 and each.x > line.x)
    return [each.text for each in sorted(level, key=lambda each: each.x)]


def the(lines, text):
    (line,) = (line for line in lines if line.text == text)
    return line


def column(lines, line, reach=6):
    """The lines centred on the same upright as this one, from the top down."""
    return sorted((each for each in lines if abs(each.x - line.x) < reach), key=lambda e: e.y)


def under(lines, line, count=1):
    return [each.text for each in column(lines, line) if each.y > line.y][:count]


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(round(side * MM, 1) for side in page.get_size()) for page in document]


def picture(pdf, page=0, per_mm=1):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale=per_mm * MM).to_pil().convert("RGB")


def words_of(house, piece="crib"):
    """The text of a piece that flows, which needs no typesetting as HTML."""
    (page,) = oddscalc.render_bytes(piece, "html", house=house)
    body = re.sub(r"(?s)<svg.*?</svg>", "", page.decode().partition("<body>")[2])
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", body)).split()) + " "
