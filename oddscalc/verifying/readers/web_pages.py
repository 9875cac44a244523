"""A web page: its tables, with merged cells filled, and the text between them."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.verifying.readers.sheet import EMPTY, Sheet, SheetCell, SheetRow, cell_of, collect

_UNSEEN = {"script", "style", "template", "noscript", "s", "del", "strike", "nav", "select"}
_TITLES = {"title", "caption", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "summary"}
_BLOCKS = _TITLES | {"p", "div", "li", "dd", "ul", "ol", "table", "tr", "br", "pre", "section"}
_HIDING = re.compile(r"(?i)(^|;)\s*(display\s*:\s*none|visibility\s*:\s*collapse)\b")
_DEEPEST = 200


def is_web_page(text: str) -> bool:
    return bool(re.search(r"(?i)<(table|tr)[\s>]|\A\s*<(!doctype html|html|ul)", text))


def names_its_encoding(data: bytes) -> bool:
    """Whether only the page's <meta> can tell. One saved again as UTF-8 keeps its old <meta>."""
    is_named = re.search(rb"(?i)<meta[^<>]*charset\s*=(?![\s\"']*utf)", data)
    return bool(is_named) and data.decode(errors="ignore").encode() != data


def read_web_page(source: str | bytes) -> Sheet:
    import tinyhtml5

    if len(source) > limits.PAGE_LENGTH:
        raise Refusal(
            f"A web page has at most {limits.PAGE_LENGTH:,} characters. Copy out its tables."
        )
    if isinstance(source, str) and not re.search(r"(?i)<table", source):  # rows, copied alone
        source = re.sub(r"(?i)<tr[\s>]", r"<table>\g<0>", source, count=1)
    # tinyhtml5 would take a short string for a path.
    stream = io.StringIO(source) if isinstance(source, str) else io.BytesIO(source)
    page = tinyhtml5.parse(stream, namespace_html_elements=False)
    _prune(page)
    rows = (row for row in _rows(page) if any(cell.text for cell in row.cells))
    return Sheet(collect(replace(row, number=number) for number, row in enumerate(rows, 1)))


def _is_seen(element: Element) -> bool:
    hidden = "hidden" in element.attrib or _HIDING.search(element.get("style", ""))
    return isinstance(element.tag, str) and element.tag not in _UNSEEN and not hidden


def _prune(element: Element, depth: int = 0) -> None:
    """Empty all that a reader would not see."""
    if depth > _DEEPEST:
        raise Refusal("The page is nested too deeply to be read. Copy out its tables.")
    for child in element:
        if _is_seen(child):
            _prune(child, depth + 1)
        else:
            child.text, child[:] = None, []


def _text(element: Element) -> str:
    pieces = [(element.text or "").replace("\n", "\n" if element.tag == "pre" else " ")]
    for child in element:
        tail = (child.tail or "").replace("\n", " ")
        inner = _text(child)
        if child.tag == "sup" and not tail.startswith(("⁄", "/")):
            inner = f"^{inner}" if re.search(r"[×x] ?10$", pieces[-1]) else ""
        pieces += [f"\n{inner}\n" if child.tag in _BLOCKS else inner, tail]
    return "".join(pieces)


def _is_block(element: Element) -> bool:
    return any(each.tag in _BLOCKS and each.tag != "br" for each in element.iter())


def _rows(element: Element) -> Iterator[SheetRow]:
    # A table that holds another only lays out the page.
    if element.tag == "table" and element.find(".//table") is None:
        yield from _table(element)
        return
    run = Element(element.tag)  # the words between two blocks, with their markup
    run.text = element.text
    for child in element:
        if _is_block(child):
            yield from _prose(run)
            yield from _rows(child)
            run = Element(element.tag)
            run.text = child.tail
        else:
            run.append(child)
    yield from _prose(run)


def _prose(element: Element) -> Iterator[SheetRow]:
    for line in _text(element).split("\n"):
        yield SheetRow(0, (cell_of(line),), kind="title" if element.tag in _TITLES else "prose")


def _span(cell: Element, name: str, most: int) -> int:
    written = cell.get(name, "").strip()
    count = int(written[:6]) if written.isdecimal() else 1
    return min(count or (most if name == "rowspan" else 1), most)  # rowspan="0" is all the rest


def _table(table: Element) -> Iterator[SheetRow]:
    for caption in table.findall("caption"):
        yield from _prose(caption)
    for group in table:
        yield from _row_group(group)


def _row_group(group: Element) -> Iterator[SheetRow]:
    """The rows of a thead, a tbody or a tfoot. No merged cell reaches past its end."""
    from_above: dict[int, tuple[SheetCell, int]] = {}
    for row in filter(_is_seen, group.iter("tr")):
        cells = {column: cell for column, (cell, _) in from_above.items()}
        from_above = {at: (cell, left - 1) for at, (cell, left) in from_above.items() if left > 1}
        column = 0
        own = [each for each in row if each.tag in ("td", "th") and _is_seen(each)]
        for element in own[: limits.SHEET_COLUMNS]:
            cell, down = cell_of(_text(element)), _span(element, "rowspan", limits.SHEET_ROWS)
            # One cell across a whole row is the heading of a section.
            across = _span(element, "colspan", limits.SHEET_COLUMNS) if len(own) > 1 or cells else 1
            for _ in range(across):
                while column in cells:
                    column += 1
                cells[column] = cell
                if down > 1:
                    from_above[column] = cell, down - 1
        width = min(max(cells, default=-1) + 1, limits.SHEET_COLUMNS)
        yield SheetRow(0, tuple(cells.get(column, EMPTY) for column in range(width)))
