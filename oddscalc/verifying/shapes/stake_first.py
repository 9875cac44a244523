"""Some countries write the stake first: their 1:8 is 8 to 1."""

import re
from collections.abc import Iterable, Sequence

from oddscalc.verifying.readers.headings import Column
from oddscalc.verifying.readers.sheet import SheetCell
from oddscalc.verifying.readers.spans import PRICE
from oddscalc.words import quoted

_WHOLE = r"([1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{0,5})"
_RATIO = re.compile(rf"(?<![\d:.]){_WHOLE} ?: ?{_WHOLE}(?![\d:]|\.\d)")
_SHORTEST = 6
"""No bet on dice is at shorter odds than 1 to this."""


def win_first(
    column: Column, cells: Sequence[SheetCell], odds_on: Iterable[bool], notes: list[str]
) -> Sequence[SheetCell]:
    """A column's prices, turned round if need be. `odds_on` says which bets win most times."""
    texts = [cell.text[:500] for cell in cells]
    ratios = [ratio for text in texts for ratio in _ratios(text)]
    others = "".join(price for text in texts for price in re.findall(PRICE, _RATIO.sub("", text)))
    all_begin_with_1 = all(a == 1 for a, _ in ratios) and not re.search(r"\d", others)
    too_short = all(a <= b for a, b in ratios) and sum(b > _SHORTEST * a for a, b in ratios) > 1
    long_shots = (text for text, is_odds_on in zip(texts, odds_on, strict=False) if not is_odds_on)
    has_a_long_shot = (a != b for text in long_shots for a, b in _ratios(text))
    if not ((all_begin_with_1 or too_short) and any(has_a_long_shot)):
        return cells
    where = f"Under {quoted(column.heading)}" if column.heading else "In these prices"
    notes.append(f"{where} the stake stands first: 1:8 is 8 to 1.")
    return [cell._replace(text=_RATIO.sub(r"\2:\1", cell.text)) for cell in cells]


def _ratios(text: str) -> list[tuple[int, int]]:
    return [(int(a.replace(",", "")), int(b.replace(",", ""))) for a, b in _RATIO.findall(text)]
