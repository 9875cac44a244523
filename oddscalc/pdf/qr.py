"""A QR code. It is black on white in every theme, as some readers take no other."""

from itertools import groupby

from oddscalc.pdf.drawing import Box, Pen, Shape, Type
from oddscalc.pdf.themes import BLACK, WHITE

QUIET = 4
"""The clear margin that the standard asks for, in modules."""


def qr_code(pen: Pen, box: Box, url: str, size: float) -> None:
    """Over a caption in type of this size."""
    import segno

    box, caption = box.at_most(box.width, box.width + size * 1.5).top(box.width)
    rows = segno.make_qr(url, error="m").matrix
    module = box.width / (len(rows) + 2 * QUIET)
    path = []
    for y, row in enumerate(rows, QUIET):
        x = QUIET
        for dark, run in groupby(row):
            length = len([*run])
            path.append(f"M{x} {y}h{length}v1h{-length}z" if dark else "")
            x += length
    matrix = pen.facing(box.x, box.y).scaled(module).matrix
    pen.drawing.shapes.append(Shape(box.path(), WHITE, "none", 0, pen.matrix))
    pen.drawing.shapes.append(Shape("".join(path), BLACK, "none", 0, matrix))
    pen.text("Scan for our page", caption, Type(size, "italic"))
