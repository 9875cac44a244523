"""PDF pages as PNG pictures."""

import io

import pypdfium2

from oddscalc import progress
from oddscalc.errors import Refusal
from oddscalc.press import limits
from oddscalc.press.job import Files


def pngs(pdf: bytes, dpi: int) -> Files:
    """One for each page, marked with its resolution so that it prints at its true size."""
    with pypdfium2.PdfDocument(pdf) as document:
        sizes = [[round(side * dpi / 72) for side in page.get_size()] for page in document]
        pixels = sum(width * height for width, height in sizes)
        if pixels > limits.PNG_PIXELS:
            raise Refusal(
                f"At {dpi} dpi this would be {pixels:,} pixels, past the limit of "
                f"{limits.PNG_PIXELS:,}. Give --dpi "
                f"{int(dpi * (limits.PNG_PIXELS / pixels) ** 0.5 - 0.05)} or less, or print a PDF."
            )
        files: list[bytes] = []
        for page, (width, height) in zip(document, sizes, strict=True):
            progress.report(f"Drawing picture {len(files) + 1} of {len(sizes)}")
            # page.render() rounds sizes up, and a card printer wants its pixels exactly.
            raw = pypdfium2.raw
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx, True)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            raw.FPDF_RenderPageBitmap(
                bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER
            )
            file = io.BytesIO()
            bitmap.to_pil().convert("RGB").save(file, "PNG", dpi=(dpi, dpi))
            files.append(file.getvalue())
    return tuple(files)
