"""Markdown, and text that was pasted from a page: rows of cells, with prose between them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from oddscalc import limits
from oddscalc.verifying.readers.sheet import TOO_LONG, Sheet, SheetCell, SheetRow, cell_of, collect

_RULE = re.compile(r"(?=.*--|.*\|.*-.*\|.*-)[\s|:+=-]+")
_BULLET = re.compile(r"(?:[-*+>] |[•·▪‣◦–]|\d{1,2}[.)] (?=[A-Za-z*]))\s*")
_SPACED_CELL = re.compile(r"[^ ]+(?: [^ ]+)*")
_MARKUP = re.compile(r"[*_`\[<&\\~|]")
_UNFINISHED = re.compile(r"(,|\b(and|or|on|at|of|a|to|pays?))$")
_LONGEST_LINE = 20_000
_LONGEST_PARAGRAPH = 600


@cache
def _reader() -> Any:
    from markdown_it import MarkdownIt

    inline = ["emphasis", "strikethrough", "backticks", "escape", "link", "entity", "html_inline"]
    return MarkdownIt("zero", {"html": True}).enable(inline)


def as_html(text: str) -> str:
    """Markdown as HTML, for a page that has tables of both kinds."""
    from markdown_it import MarkdownIt

    return str(MarkdownIt("commonmark").disable("code").enable("table").render(_plain_maths(text)))


def read_page(text: str) -> Sheet:
    return Sheet(collect(_rows(_unwrapped(text.split("\n")))))


def _unwrapped(lines: list[str]) -> list[str]:
    """A sentence that was broken to fit a page is put on its first line."""
    first = 0
    for place in range(1, len(lines)):
        above, line = lines[first].rstrip(), lines[place].strip()
        has_cells = re.search(r"[|\t]|\S  ", above + line)
        is_text = 50 < len(above) < _LONGEST_PARAGRAPH and not has_cells
        runs_on = _UNFINISHED.search(above[-6:]) or line[:1].islower()
        if is_text and line and runs_on and not above.endswith((".", ":", ";", "%")):
            lines[first], lines[place] = f"{above} {line}", ""
        else:
            first = place
    return lines


def _aligned(lines: Sequence[str]) -> Iterator[str]:
    """Where spaces line up the columns, a row with an empty cell gets a tab between its cells."""
    columns: list[re.Match[str]] = []
    for line in lines:
        is_spaced = len(line) <= _LONGEST_PARAGRAPH and not re.search(r"[|\t]", line)
        cells = [*_SPACED_CELL.finditer(line)] if is_spaced else []
        if not cells or len(cells) >= len(columns):
            columns = cells
            yield line
            continue
        under = [
            [cell[0] for cell in cells if cell.start() < top.end() and top.start() < cell.end()]
            for top in columns
        ]
        lines_up = len(cells) > 1 and [*filter(None, under)] == [[cell[0]] for cell in cells]
        yield "\t".join(map("".join, under)) if lines_up else line


def _plain_maths(text: str) -> str:
    """A star between figures multiplies them, and a fraction may be written for LaTeX."""
    text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    text = re.sub(r"\$(\d+/\d+|[\d.]+\\%)\$", r"\1", text)
    return re.sub(r"(?<=[\d)])\*(?=[\d(])", r"\\*", text)


def _rows(lines: Sequence[str]) -> Iterator[SheetRow]:
    waiting: tuple[SheetCell, ...] = ()
    for number, written in enumerate(_aligned(lines), 1):
        line = _plain_maths(written.strip(" "))
        if len(line) > _LONGEST_LINE:
            yield SheetRow(number, (SheetCell(line[:80]),), TOO_LONG)
        elif line.startswith("```") or not line.strip(" \t|") or _RULE.fullmatch(line[:5000]):
            continue
        elif re.fullmatch(r"\|?[^|]+\|", line):  # some pages paste with a line for each cell
            waiting += _between_bars(line)
            following = lines[number].strip() if number < len(lines) else ""
            if not re.fullmatch(r"[^|]+\|", following):
                yield SheetRow(number, waiting)
                waiting = ()
        else:
            yield _row(number, line)


def _row(number: int, line: str) -> SheetRow:
    if title := re.match(r"#{1,6} (.*)", line):
        return SheetRow(number, (_inline(title[1]),), kind="title")
    if "|" in line:
        return SheetRow(number, _between_bars(line))
    bullet = _BULLET.match(line)
    text = line[bullet.end() :] if bullet else line
    texts = text.split("\t") if "\t" in text.strip() else re.split(r" {2,}", text)
    if len(texts) > 1 and not re.search(r"[.?!] {2}", text):
        return SheetRow(number, tuple(map(_inline, texts[: limits.SHEET_COLUMNS])))
    is_bold = re.fullmatch(r"\*\*[^*]+\*\*:?", text.strip())
    return SheetRow(number, (_inline(text),), kind="title" if is_bold else "prose")


def _between_bars(line: str) -> tuple[SheetCell, ...]:
    texts = re.split(r"(?<!\\)\|", line.removeprefix("|"))[: limits.SHEET_COLUMNS]
    cells = [_inline(text.strip()) for text in texts]
    while len(cells) > 1 and not cells[-1].text:
        cells.pop()
    return tuple(cells)


def _inline(text: str) -> SheetCell:
    """The cell for some markup, less what is struck out or raised as a footnote."""
    if not _MARKUP.search(text):
        return cell_of(text)
    pieces, hidden = [], False
    for token in _reader().parseInline(text)[0].children or ():
        tag = re.sub(r"[<> ]|/>", "", token.content.lower()) if token.type == "html_inline" else ""
        if token.type in ("s_open", "s_close") or tag.lstrip("/") in ("sup", "s", "del"):
            hidden = token.type == "s_open" or tag in ("sup", "s", "del")
        elif not hidden:
            pieces.append("\n" if tag == "br" else "" if tag else token.content)
    return cell_of("".join(pieces))
