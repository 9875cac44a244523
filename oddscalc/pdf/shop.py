"""What a print shop asks for: exact boxes, crop marks, and PDF/X-4 in its own colours."""

from collections.abc import Callable
from pathlib import Path

import pikepdf

from oddscalc.errors import Refusal
from oddscalc.pdf import cmyk, limits
from oddscalc.pdf.drawing import Box
from oddscalc.pdf.fonts import POINT
from oddscalc.pdf.imposition import Stroke, opened, rule, saved
from oddscalc.pdf.sizes import INCH, Size

MARK_GAP, MARK_LENGTH = 2, 6
SLUG = 10
"""The margin outside the bleed that holds the crop marks."""


def finisher(
    trim: Size, bleed: float, crop_marks: bool, icc: Path | None
) -> Callable[[bytes], bytes]:
    """Check the options now, and give a function that finishes a PDF of the trim and its bleed."""
    slug = SLUG if crop_marks else 0
    if max(trim) + 2 * (bleed + slug) > limits.LONGEST_SIDE + 0.001:
        raise Refusal(
            f"With its bleed and marks, {trim} is longer than {limits.LONGEST_SIDE / INCH:g} in, "
            "past which PDF readers fail. Choose a smaller size or bleed."
        )
    profile = cmyk.read_profile(icc) if icc else None

    def finish(data: bytes) -> bytes:
        with opened(data) as pdf:
            for page in pdf.pages:
                _set_boxes(page, Box(bleed + slug, bleed + slug, *trim), bleed, slug)
            if profile:
                cmyk.convert(pdf, profile)
            return saved(pdf, cmyk.PDF_VERSION if profile else "")

    return finish


def _set_boxes(page: pikepdf.Page, trim: Box, bleed: float, slug: float) -> None:
    def rectangle(margin: float) -> pikepdf.Array:
        box = trim.inset(-margin)
        return pikepdf.Array([round(v / POINT, 4) for v in (box.x, box.y, box.right, box.bottom)])

    if slug:
        page.contents_add(
            f"q 1 0 0 1 {slug / POINT:.4f} {slug / POINT:.4f} cm\n".encode(), prepend=True
        )
        page.contents_add(b"\nQ\n")
    page.obj.MediaBox = rectangle(bleed + slug)
    page.obj.BleedBox, page.obj.TrimBox = rectangle(bleed), rectangle(0)
    if slug:
        rule(page, _crop_marks(trim, bleed + MARK_GAP))


def _crop_marks(trim: Box, clear: float) -> list[Stroke]:
    marks = []
    for x, across in ((trim.x, -1), (trim.right, 1)):
        for y, down in ((trim.y, -1), (trim.bottom, 1)):
            far = clear + MARK_LENGTH
            marks += [(x + across * clear, y, x + across * far, y)]
            marks += [(x, y + down * clear, x, y + down * far)]
    return marks
