"""PDF pages as PNG pictures. Every call to PDFium is made here."""

import io
import struct
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import pypdfium2

from oddscalc import progress
from oddscalc.errors import Refusal
from oddscalc.pdf import limits
from oddscalc.pdf.sizes import INCH

BAND = 8_000_000
"""How many pixels are drawn at a time. The whole of a very large page would take gigabytes."""

# PDFium allows one thread at a time, even on different documents. Each of its objects is closed
# under the lock too, or the garbage collector would close it from any thread.
_lock = threading.Lock()


def pngs(pdf: bytes, dpi: int) -> tuple[bytes, ...]:
    """A PNG for each page, marked with its resolution so that it prints at its true size."""
    with _lock, pypdfium2.PdfDocument(pdf) as document:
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
            files.append(_png(_rows(page, width, height), width, height, dpi))
    return tuple(files)


def previews(pdf: bytes, width: int, most: int) -> list[bytes]:
    """The first `most` pages for a screen, `width` pixels across, and packed for speed."""
    files = []
    with _lock, pypdfium2.PdfDocument(pdf) as document:
        for number in range(min(len(document), most)):
            page = document[number]
            with closing(page.render(scale=width / page.get_width())) as bitmap:
                bitmap.to_pil().save(file := io.BytesIO(), "PNG", compress_level=1)
            files.append(file.getvalue())
    return files


def _rows(page: Any, width: int, height: int) -> Iterator[bytes]:
    """Rows of RGB pixels. page.render() rounds sizes up, and printers want exact ones."""
    raw, depth = pypdfium2.raw, max(1, BAND // width)
    for top in range(0, height, depth):
        rows = min(depth, height - top)
        band = pypdfium2.PdfBitmap.new_native(width, rows, raw.FPDFBitmap_BGR, True)
        with closing(band):
            band.fill_rect((255, 255, 255, 255), 0, 0, width, rows)
            flags = raw.FPDF_REVERSE_BYTE_ORDER
            raw.FPDF_RenderPageBitmap(band, page, 0, -top, width, height, 0, flags)
            pixels = bytes(band.buffer)
        for start in range(0, rows * band.stride, band.stride):
            yield pixels[start : start + 3 * width]


def _png(rows: Iterator[bytes], width: int, height: int, dpi: int) -> bytes:
    """A PNG file, written row by row, since Pillow must hold a whole picture to save it."""
    packer = zlib.compressobj()
    data = b"".join([packer.compress(b"\0" + row) for row in rows]) + packer.flush()
    per_metre = round(dpi * 1000 / INCH)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),  # 8 bits each of RGB
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"sRGB\0",
        b"IDAT" + data,
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
