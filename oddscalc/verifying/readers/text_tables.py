"""Tables in text: CSV with any usual delimiter, and Markdown."""

import csv
import re
from collections.abc import Iterator

from oddscalc import limits
from oddscalc.verifying.readers.sheet import Cell, Sheet, SheetRow, collect

DELIMITERS = ("\t", ";", ",")
_RULE = re.compile(r"(?=.*--|.*\|.*-.*\|.*-)[\s|:+=-]+")
_LONGEST_LINE = 20_000
_LONGEST_RECORD = 20
"""The most lines that one quoted cell may span before its quote is taken to be unclosed."""


def candidates(text: str) -> Iterator[Sheet]:
    """The text cut at each delimiter that it may use. The one that shows a heading is right."""
    lines = text.split("\n")
    if told := re.fullmatch(r'"?sep=(.)"?[;,]*', lines[0].strip(" ")):
        yield _sheet(["", *lines[1:]], told[1])
        return
    for delimiter in DELIMITERS:
        if delimiter in text:
            yield _sheet(lines, delimiter)
    if "|" in text:
        yield Sheet(collect(_markdown(lines)), delimiter="|")


def _sheet(lines: list[str], delimiter: str) -> Sheet:
    return Sheet(collect(_records(lines, delimiter)), delimiter=delimiter)


def _cells(texts: list[str]) -> tuple[Cell, ...]:
    return tuple(Cell(_unguarded(" ".join(text.split()))) for text in texts[: limits.SHEET_COLUMNS])


def _unguarded(text: str) -> str:
    """Without what people add to keep a spreadsheet from making a date: '9/5 or ="9/5"."""
    if found := re.fullmatch(r'="(.*)"|\'([^\']*)', text):
        return found[found.lastindex or 0]
    return text


def _records(lines: list[str], delimiter: str) -> Iterator[SheetRow]:
    """One stray quote spoils its own row, and does not swallow those after it."""
    place = number = 0
    while place < len(lines):
        number += 1
        span, fault = 1, None
        if not lines[place].strip():
            place += 1
            continue
        if _opens_a_quote(lines[place], delimiter):
            following = range(2, _LONGEST_RECORD + 1)
            closed = (n for n in following if _closes(lines[place : place + n], delimiter))
            span = next(closed, 1)
            fault = "has a quote mark that is never closed" if span == 1 else None
        record = "\n".join(lines[place : place + span])
        try:
            (texts,) = csv.reader([record], delimiter=delimiter, skipinitialspace=True)
        except csv.Error:
            texts, fault = [record[:80]], "is too long to be a row of a pay table"
        yield SheetRow(number, _cells(texts), fault)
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


def _markdown(lines: list[str]) -> Iterator[SheetRow]:
    """Each line is read as a table of its own, so that a ragged or headless one loses no cell."""
    from markdown_it import MarkdownIt

    reader = MarkdownIt("zero").enable(["table", "emphasis", "backticks", "escape", "link"])
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("```") or (len(line) < 5000 and _RULE.fullmatch(line)):
            continue
        if len(line) > _LONGEST_LINE:
            yield SheetRow(number, _cells([line[:80]]), "is too long to be a row of a pay table")
            continue
        columns = min(line.count("|") + 1, limits.SHEET_COLUMNS)
        table = f"{'| ' * columns}|\n{'|-' * columns}|\n|{line.removeprefix('|')}"
        cells = [token.children or [] for token in reader.parse(table) if token.type == "inline"]
        texts = ["".join(piece.content for piece in cell) for cell in cells[columns:]]
        while texts[1:] and not texts[-1]:
            texts.pop()
        yield SheetRow(number, _cells(texts))
