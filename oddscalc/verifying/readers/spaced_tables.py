"""Tables that were copied from a page with only a space between their cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise, zip_longest

from oddscalc.verifying.readers.headings import NAMES, Role, role_of
from oddscalc.verifying.readers.sheet import Sheet, SheetCell, SheetRow
from oddscalc.verifying.readers.spans import NUMBER, PERCENT, PRICE
from oddscalc.words import cleaned

_HEADING = re.compile(
    r"(?i)\b(?:(?:true|fair|actual|house|casino|payout) (?:odds|pays|payout|price)"
    r"|(?:house |casino )?(?:edge|advantage)|pay[ -]?(?:outs?|offs?)|pay ?table \w+|pays|price|odds"
    r"|probability|chance|return|rtp|payback|combinations|(?:number of )?ways|wager|win"
    r"|total payoff)\b"
)
_MARKED = rf"{PRICE}|{PERCENT}"
"""A figure that cannot be the end of a name."""
_FIGURE = rf"{_MARKED}|[-$]?{NUMBER}(?:[/-]\d+)?|-"
_ONE_WORD = r"(?:\d[\d.]*(?:[/:]\d+|%)?|-)"
_ROW_OF_NUMBERS = re.compile(rf"([a-z \\/]{{0,30}}?) ?({_ONE_WORD}(?: {_ONE_WORD}){{4,}})")
_ODDS = (Role.PAYS, Role.TRUE_ODDS, Role.ODDS)
_LONGEST_LINE = 200
_MOST_COLUMNS = 10
_WHICH_IS_EMPTY = (
    "has fewer figures than there are headings, and single spaces do not show which cell is "
    'empty. Put "-" in it'
)


def with_spaced_tables(sheet: Sheet) -> Sheet:
    """The same sheet, with each line of such a table cut into its cells."""
    return replace(sheet, rows=tuple(_cut(sheet.rows)))


def _cut(lines: Sequence[SheetRow]) -> Iterator[SheetRow]:
    roles: list[Role | None] = []
    for line, following in zip_longest(lines, lines[1:]):
        text = cleaned(line.text[:_LONGEST_LINE])
        if line.kind != "prose" or len(line.text) > _LONGEST_LINE:
            roles = []
            yield line
        elif not roles and (row := _ROW_OF_NUMBERS.fullmatch(text)):
            yield _as_cells(line, [*filter(None, [row[1]]), *row[2].split()])
        elif re.fullmatch(r"main chance|chance main", text):
            yield _as_cells(line, text.split())
        elif roles and (cut := _row(line, roles)):
            yield cut
        elif (headings := _headings(line.text)) and following and _row(following, _roles(headings)):
            roles = _roles(headings)
            yield _as_cells(line, headings)
        else:
            yield line


def _as_cells(line: SheetRow, texts: Sequence[str]) -> SheetRow:
    return replace(line, cells=tuple(map(SheetCell, texts)), kind="cells")


def _roles(headings: Sequence[str]) -> list[Role | None]:
    """The roles of the columns after the names."""
    return [*map(role_of, headings[1:])]


def _headings(text: str) -> list[str]:
    starts = [found.start() for found in _HEADING.finditer(text)]
    if not starts or len(text.split()) > 3 * len(starts) + 3 or re.search(r"[.:,]", text):
        return []
    first, *others = (text[start:stop].strip() for start, stop in pairwise([0, *starts, len(text)]))
    if first:
        return [first, *others]
    if len(others) > 1 and role_of(others[0]) in NAMES:
        return others
    return ["", *others] if len(others) > 2 else []


def _row(line: SheetRow, roles: Sequence[Role | None]) -> SheetRow | None:
    text = cleaned(line.text[:_LONGEST_LINE])
    full = _name_and_figures(text, _FIGURE, len(roles))
    if full and all(map(_fits, full[1:], roles)):
        return _as_cells(line, full)
    if re.fullmatch(rf"total(?: (?:{_FIGURE}))+", text):
        return _as_cells(line, text.split())
    counts = range(len(roles) - 1, 0, -1) if len(roles) <= _MOST_COLUMNS else ()
    if short := next(filter(None, (_name_and_figures(text, _MARKED, n) for n in counts)), None):
        return _short_row(line, short, roles)
    return _as_cells(line, full) if full else None


def _name_and_figures(text: str, figure: str, count: int) -> Sequence[str]:
    """The cells of a row. Empty for a line of a list, such as "Yo pays 15 to 1"."""
    found = re.fullmatch(r"(.+?)" + rf" ({figure})" * count, text)
    if not found or re.search(rf"\b(pays?|edge)\b|{_MARKED}", re.sub(r"\(.*?\)", "", found[1])):
        return ()
    return found.groups()


def _fits(figure: str, role: Role | None) -> bool:
    if re.fullmatch(PRICE, figure):
        return role in (*_ODDS, Role.WIN, None)
    return not re.fullmatch(PERCENT, figure) or role not in (Role.PAYS, Role.WAYS)


def _short_row(line: SheetRow, texts: Sequence[str], roles: Sequence[Role | None]) -> SheetRow:
    """An empty cell leaves no mark, so the forms of the figures must tell where they stand."""
    name, *figures = texts
    are_prices = [bool(re.fullmatch(PRICE, figure)) for figure in figures]
    placings = [
        places
        for places in combinations(range(len(roles)), len(figures))
        if [roles[place] in _ODDS for place in places] == are_prices
    ]
    if len(placings) != 1:
        return replace(_as_cells(line, texts), fault=_WHICH_IS_EMPTY)
    placed = dict(zip(placings[0], figures, strict=True))
    return _as_cells(line, [name, *(placed.get(place, "") for place in range(len(roles)))])
