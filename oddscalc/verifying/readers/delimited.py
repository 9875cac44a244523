"""Tables in text with a delimiter: CSV and its kin."""

import csv
import re
from collections.abc import Iterator

from oddscalc import limits
from oddscalc.verifying.readers.sheet import TOO_LONG, Sheet, SheetCell, SheetRow, cell_of, collect

_LONGEST_RECORD = 20
"""The most lines that one quoted cell may span before its quote is taken to be unclosed."""


def cuts(text: str, only: str | None = None) -> Iterator[Sheet]:
    """The text cut at each delimiter that it may use. The one that shows a heading is right."""
    lines = text.split("\n")
    delimiters = [each for each in ("\t", ";", ",") if each in text and only in (None, each)]
    if named := re.fullmatch(r'"?sep=(.)"?[;,]*', lines[0].strip(" ")):
        lines[0], delimiters = "", [named[1]]
    for delimiter in delimiters:
        yield Sheet(collect(_records(lines, delimiter)), delimiter=delimiter)


def _cell(text: str) -> SheetCell:
    """People write '9/5 or ="9/5" to keep a spreadsheet from making a date of it."""
    guarded = re.fullmatch(r'="(.*)"|\'([^\']*)', text.strip())
    return cell_of(guarded[guarded.lastindex or 0] if guarded else text.strip())


def _records(lines: list[str], delimiter: str) -> Iterator[SheetRow]:
    """The rows. One stray quote spoils its own row, and does not swallow those after it."""
    place = number = 0
    while place < len(lines):
        number += 1
        span, fault = 1, None
        if _opens_a_quote(lines[place], delimiter):
            following = range(2, _LONGEST_RECORD + 1)
            closed = (n for n in following if _closes(lines[place : place + n], delimiter))
            span = next(closed, 1)
            fault = "has a quote mark that is never closed" if span == 1 else None
        record = "\n".join(lines[place : place + span])
        try:
            (texts,) = csv.reader([record], delimiter=delimiter, skipinitialspace=True)
        except csv.Error:
            texts, fault = [record[:80]], TOO_LONG
        yield SheetRow(number, tuple(map(_cell, texts[: limits.SHEET_COLUMNS])), fault)
        place += span


def _opens_a_quote(line: str, delimiter: str) -> bool:
    return line.count('"') % 2 == 1 and bool(re.search(rf'(^|{re.escape(delimiter)}) *"', line))


def _closes(lines: list[str], delimiter: str) -> bool:
    if '"' not in lines[-1]:
        return False
    try:
        return len(list(csv.reader(["\n".join(lines)], delimiter=delimiter, strict=True))) == 1
    except csv.Error:
        return False
