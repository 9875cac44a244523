"""Telling what kind of file some bytes are, and reading its sheets."""

import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.files import decoded
from oddscalc.verifying.readers.delimited import cuts
from oddscalc.verifying.readers.markdown import as_html, read_page
from oddscalc.verifying.readers.ods import read_ods
from oddscalc.verifying.readers.sheet import TOO_MANY_ROWS, Sheet
from oddscalc.verifying.readers.spaced_tables import with_spaced_tables
from oddscalc.verifying.readers.spans import PRICE
from oddscalc.verifying.readers.web_pages import is_web_page, names_its_encoding, read_web_page
from oddscalc.words import cleaned

Score = Callable[[Sheet], tuple[int, int]]
"""How many of a sheet's cells are understood, and how many tables it has."""
_OPENING_LINES = 200


def read_sheets(data: bytes, score: Score) -> list[Sheet]:
    return [*map(with_spaced_tables, _sheets(data, score))]


def _sheets(data: bytes, score: Score) -> list[Sheet]:
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("It is an old xls workbook, or has a password. Save it as xlsx or CSV.")
    if data.startswith(b"%PDF"):
        raise Refusal("It is a PDF. Give the sheet that it was made from, as CSV, xlsx or ods.")
    if names_its_encoding(data):
        return [read_web_page(data)]
    text = decoded(data, "It")
    if is_web_page(text):
        is_markdown = not text.lstrip().startswith("<") and ("\n#" in f"\n{text}" or "\n|" in text)
        return [read_web_page(as_html(text) if is_markdown else text)]
    return [_best_cut(text, score)] if text.strip() else []


def _best_cut(text: str, score: Score) -> Sheet:
    """Of the ways to cut text into cells, the one that scores best in its opening lines."""
    opening = "\n".join(text.split("\n", _OPENING_LINES)[:_OPENING_LINES])
    if best := max(cuts(opening), key=score, default=None):
        cut, page = score(best), score(with_spaced_tables(read_page(opening)))
        if cut[1] and (cut > page or (cut == page and not ("|" in opening and page[0]))):
            return next(cuts(text, best.delimiter))
    if listing := next(filter(_is_a_list, cuts(opening)), None):
        return next(cuts(text, listing.delimiter))
    return read_page(text)


def _is_a_list(sheet: Sheet) -> bool:
    """Whether most rows are a name and then a price, which needs no headings."""
    priced = [row for row in sheet.rows if re.fullmatch(PRICE, cleaned(row[1].text[:30]))]
    is_plain = all(re.fullmatch(r"\w[^:|]*", row[0].text) for row in priced)
    return is_plain and 2 * len(priced) > len(sheet.rows)


def _workbook(data: bytes) -> list[Sheet]:
    from oddscalc.verifying.readers.xlsx import read_xlsx  # openpyxl is slow to import

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # Nothing is unpacked past its stated size, so the statement can be trusted.
            if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED:
                raise Refusal(
                    f"It unpacks to more than {limits.WORKBOOK_UNPACKED:,} bytes, which is the "
                    "limit. Save the pay table alone, as CSV."
                )
            read = read_ods if "content.xml" in archive.namelist() else read_xlsx
            sheets = [sheet for sheet in read(archive) if sheet.rows]
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook fails in many ways, deep inside its reader
        raise Refusal(
            f"It is not an xlsx or ods workbook, or it is damaged ({type(error).__name__}). "
            "Open it and save it again, or save it as CSV."
        ) from None
    if sum(len(sheet.rows) for sheet in sheets) > limits.SHEET_ROWS:
        raise Refusal(TOO_MANY_ROWS)
    return sheets if len(sheets) > 1 else [replace(sheet, name="") for sheet in sheets]
