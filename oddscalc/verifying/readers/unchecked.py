"""Finding the figures that no reader took, so that a row with one is never called ok."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from oddscalc.verifying.readers.headings import OUT_OF
from oddscalc.verifying.readers.sheet import SheetRow
from oddscalc.verifying.readers.spans import NUMBER, PERCENT, PRICE
from oddscalc.words import cleaned

_FIGURE = re.compile(
    rf"{PRICE}|{PERCENT}|(?<![\d.])\d+ (?:in|out of) {NUMBER}|(?<![\w.,$€£])(?:0?\.|0,)\d+"
    r"|(?<![\d./])(?<!/ )\d+ ?/ ?\d+(?![\d/]| / \d+(?![\d.%]))"
    r"|(?<![\d.])\d+ (?:winning |losing )?(?:ways?|combinations?)\b"
)
_LIKE_A_FIGURE = re.compile(r"\d ?(%|-?(to|for|in|[:/])[ -]?\d)|\beven(s| money)\b")
_DATE_OR_LINK = re.compile(
    r"\d{1,4}([-/.])\d\d?\1\d{2,4}([ t]\d\d?:\d\d\S*)?|\d\d?:\d\d(:\d\d| ?[ap]m)|https?://\S+"
)
_ALONE = re.compile(r"\W{0,2}\d[\d.,e]*( ?(?!or |and )([a-z]{1,6}|-) ?\d[\d.,]*)? ?([x×$€£)])?")
"""A cell such as 30, $7, 15-1 or "35 zu 1", which only its heading could show to be no odds."""
_LISTS_TOTALS = re.compile(r"\d\d?((, |,? (or|and) )\d\d?)+|\d\d?(,\d\d?){2,}")
_OF_AMOUNTS = re.compile(r"\b(min|max|minimum|maximum|limits?|size|stake|rating)\b|^(bet )?amount$")
_OF_COUNTS = re.compile(
    r"\b(units?|rank|example|source|notes?|page|year|id|dice|faces|pips|dots|totals"
    r"|(?<!per )(rolls?|throws?)|(wins?|loses?) (on|if|with))\b"
    r"|^(#|no\.?|row|index|row|win|lose|push)$"
)
_A_PUSH = re.compile(r"0 ?(:|to) ?1")
_TWINS = (14, 21)
"""What the totals that share a row add up to, with two dice and with three."""


class Unchecked(NamedTuple):
    """A figure that was not read, and where it stands in its row."""

    figure: str
    column: int | None = None
    heading: str = ""


@lru_cache(maxsize=4096)  # each cell is asked about several times
def figures_in(text: str) -> tuple[str, ...]:
    """Every price, fraction, percentage and number of ways."""
    text = _DATE_OR_LINK.sub("", cleaned(text[:2000]))
    found = [each[0].lstrip("+-") for each in _FIGURE.finditer(text)]
    if found == [text]:
        return (text,)
    return tuple(each for each in found if not (_are_totals(each) or _A_PUSH.fullmatch(each)))


def holds_figures(row: SheetRow) -> bool:
    """Whether a row has a price, a fraction or a percentage anywhere, even among words."""
    return bool(_LIKE_A_FIGURE.search(row.text.lower()))


def _are_totals(figure: str) -> bool:
    """Among words, 6/8 is a pair of totals and "4 to 10" a range."""
    found = re.fullmatch(r"(\d\d?) ?(/|to) ?(\d\d?)", figure)
    if not found or not 1 < int(found[1]) < int(found[3]) <= 18:
        return False
    low, high = int(found[1]), int(found[3])
    return low + high in _TWINS if found[2] == "/" else high > low + 1


def figures_besides(text: str, read: Iterable[str]) -> list[str]:
    taken = Counter(figure for each in read for figure in figures_in(each))
    return [*(Counter(figures_in(text)) - taken).elements()]


def figures_in_name(name: str, read: Iterable[str] = ()) -> list[str]:
    """The figures in a bet's name, besides those read. A name may be nothing but totals."""
    only_totals = re.fullmatch(r"\d\d? ?(/|to) ?\d\d?", cleaned(name[:20]))
    return [] if only_totals else figures_besides(name, read)


def all_figures(row: SheetRow) -> list[Unchecked]:
    return [
        Unchecked(figure, index)
        for index, cell in enumerate(row.cells)
        for figure in (figures_in if index else figures_in_name)(cell.text)
    ]


def _quotes(remark: str, cell: str) -> bool:
    """Whether a remark repeats a whole pay table in other words, and so states nothing new."""
    table = figures_in(cell) if remark != cell else ()
    return len(table) > 1 and figures_in(remark) == table


class OtherColumns:
    """Finds the figures in a table's unread cells. `names` are the columns of its bets."""

    def __init__(
        self, headings: SheetRow, rows: Sequence[SheetRow], names: Collection[int]
    ) -> None:
        self.headings, self.names = headings, names
        texts = dict(enumerate(cleaned(cell.text[:100]) for cell in headings.cells))
        # Where a number alone is a limit or the like, and where a whole one is a total or a face.
        self._of_amounts = {index for index, text in texts.items() if _OF_AMOUNTS.search(text)}
        self._of_counts = {
            index
            for index, text in texts.items()
            if (_OF_COUNTS.search(text) and not re.search(OUT_OF, text))
            or any(_LISTS_TOTALS.fullmatch(row[index].text[:80]) for row in rows)
            or (index < min(names, default=0) and not text)
        }

    def figures(self, row: SheetRow, read: Collection[int] = ()) -> list[Unchecked]:
        return [
            Unchecked(figure, index, self.headings[index].text)
            for index, cell in enumerate(row.cells)
            if cell.text and index not in read
            if not any(_quotes(cell.text, row[each].text) for each in read)
            for figure in self._in_cell(cell.text, index)
        ]

    def _in_cell(self, text: str, index: int) -> Sequence[str]:
        if index in self.names:
            return figures_in_name(text)
        is_a_count = index in self._of_counts and not re.search(r"\d\.\d", text)
        may_be_odds = not (is_a_count or index in self._of_amounts)
        return figures_in(text) or [text] * bool(may_be_odds and _ALONE.fullmatch(cleaned(text)))
