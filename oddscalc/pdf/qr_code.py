"""A QR code, as a drawing."""

from itertools import groupby

from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Shape, Type
from oddscalc.pdf.themes import BLACK, WHITE

_QR_MARGIN = 4
"""The clear margin that the standard asks for round a QR code, in modules."""


def qr_code(pen: Pen, box: Box, url: str, size: float) -> None:
    """Draw a QR code over a caption of this size. Some readers take only black on white."""
    import segno

    box, caption = box.at_most(box.width, box.width + size * 1.5).top(box.width)
    rows = segno.make_qr(url, error="m").matrix
    module = box.width / (len(rows) + 2 * _QR_MARGIN)
    path = []
    for y, row in enumerate(rows, _QR_MARGIN):
        x = _QR_MARGIN
        for dark, run in groupby(row):
            length = len([*run])
            path.append(f"M{x} {y}h{length}v1h{-length}z" if dark else "")
            x += length
    matrix = pen.facing(box.x, box.y).scaled(module).matrix
    pen.drawing.shapes.append(Shape(box.path(), WHITE, "none", 0, pen.matrix))
    pen.drawing.shapes.append(Shape("".join(path), BLACK, "none", 0, matrix))
    pen.text(gettext("Scan for our page"), caption, Type(size, "italic"))
