"""Laying out HTML with WeasyPrint, which may read only given folders and give no warning."""

import contextlib
import logging
import os
import shutil
import threading
import weakref
from collections.abc import Iterator, Sequence
from functools import cache
from math import dist
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from oddscalc import pango
from oddscalc.errors import Refusal
from oddscalc.files import note_input
from oddscalc.pdf import fit, fonts
from oddscalc.pdf.lettering import misfits_on
from oddscalc.pdf.sizes import INCH, Size
from oddscalc.words import counted, quoted

_PIXEL = INCH / 96
_HARMLESS_WARNING = "instead of HarfBuzz-Subset"
EPOCH = 946_684_800
"""The date in a file, unless SOURCE_DATE_EPOCH gives one: the same input gives the same bytes."""

# The logger, the environment and the loaded fonts are shared by every thread.
_lock = threading.RLock()


class NoPango(Refusal):
    """WeasyPrint cannot start on this machine."""


def _weasyprint() -> Any:
    if pango.is_missing():
        raise NoPango(
            "Printing a PDF or PNG needs the Pango library, which was not found. Install it:"
            + "".join(f"\n    {step}" for step in pango.install_steps())
        )
    import weasyprint

    return weasyprint


def _fetcher(folders: Sequence[Path], faults: list[str]) -> Any:
    from weasyprint.urls import URLFetcher

    class Confined(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            parts = urlsplit(url)
            local = parts.scheme == "file" and not parts.netloc
            path = Path(url2pathname(parts.path)).resolve() if local else None
            if parts.scheme != "data" and not (path and any(map(path.is_relative_to, folders))):
                faults.append(f"{quoted(url, 200)} lies outside the house's folder")
                raise ValueError(faults[-1])
            if path:
                note_input(path)
            return super().fetch(url, headers)

    return Confined(allowed_protocols=("file", "data"), allow_redirects=False)


@contextlib.contextmanager
def _watched(piece: str, faults: list[str]) -> Iterator[None]:
    """Run WeasyPrint, and refuse any warning: it means that something was left off the page."""

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if _HARMLESS_WARNING not in record.getMessage():
                faults.append(record.getMessage()[:300].rstrip("."))

    logger, collector = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    with _lock:
        dated = "SOURCE_DATE_EPOCH" in os.environ
        os.environ.setdefault("SOURCE_DATE_EPOCH", str(EPOCH))
        logger.addHandler(collector)
        try:
            yield
        finally:
            logger.removeHandler(collector)
            if not dated:
                del os.environ["SOURCE_DATE_EPOCH"]
    if faults:
        raise Refusal(
            f"The {piece} cannot be printed as written: {faults[0]}. "
            "Fix the house's template or logo."
        )


@cache
def _shared_fonts(family: str) -> Any:
    return _load_fonts(family)


def _load_fonts(family: str) -> Any:
    from weasyprint import CSS
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    faces = {face.url: face for face in fonts.FAMILIES[family].values()}

    class FromMemory(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            return URLFetcherResponse(url, faces[url].data)

    class Tidy(FontConfiguration):  # type: ignore[misc]
        def __del__(self) -> None:
            """WeasyPrint clears its folder here, which is too late, or never, as Python exits."""

    loaded = Tidy()
    CSS(string=fonts.linked_css(family), font_config=loaded, url_fetcher=FromMemory())
    weakref.finalize(loaded, shutil.rmtree, loaded._folder, ignore_errors=True)
    return loaded


def _unscaled(_document: Any, pdf: Any) -> None:
    from pydyf import Dictionary

    pdf.catalog.setdefault("ViewerPreferences", Dictionary())["PrintScaling"] = "/None"


class Proof:
    """HTML that has been laid out and has passed the fit check."""

    def __init__(
        self, html: str, piece: str, family: str, folders: Sequence[Path], least_points: float
    ) -> None:
        """Addresses in the HTML start from the first of `folders`, and stay within them all."""
        weasyprint = _weasyprint()
        self._piece = piece
        self._faults: list[str] = []
        with _watched(piece, self._faults):
            fetcher = _fetcher(folders, self._faults)
            # A user's template may load fonts, which must not stay for the next document.
            loaded = _load_fonts(family) if len(folders) > 1 else _shared_fonts(family)
            base = f"{folders[0].as_uri()}/"
            source = weasyprint.HTML(string=html, base_url=base, url_fetcher=fetcher)
            self._document = source.render(font_config=loaded)
        with misfits_on(piece):
            self._words = fit.check(self._document, source.etree_element, least_points)

    @property
    def pages(self) -> int:
        return len(self._document.pages)

    def expect(self, size: Size, pages: int | None = None) -> None:
        """Refuse pages of another size or number, for artwork that is placed or trimmed."""
        sizes = [(page.width * _PIXEL, page.height * _PIXEL) for page in self._document.pages]
        if pages not in (None, self.pages) or any(dist(each, size) > 0.05 for each in sizes):
            wanted = counted(pages, "page") if pages else "pages"
            raise Refusal(
                f"The {self._piece} must come to {wanted} of {size}, and does not. "
                "Fix the house's template, or shorten its text."
            )

    def pdf(self, *, tagged: bool = False, actual_size: bool = True) -> bytes:
        """Write the PDF. With `actual_size`, it asks its viewer to print it unscaled."""
        with _watched(self._piece, self._faults):
            data: bytes = self._document.write_pdf(
                pdf_variant="pdf/ua-1" if tagged else None,
                finisher=_unscaled if actual_size else None,
            )
        with misfits_on(self._piece):
            fit.check_typefaces(self._words, (f.family for f in self._document.fonts.values()))
        return data
