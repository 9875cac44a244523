"""The stakes that head a table of pays."""

from collections.abc import Sequence
from typing import NamedTuple

from oddscalc.houses.chips import Chips

MOST_STAKES = 20
_SMALL = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 24, 25, 30, 40, 50, 60, 75)
_ROUND = (100, 120, 150, 200, 250, 300, 400, 500, 600, 750)
_COMMONEST = (5, 10, 15, 25)
_FEW_COINS = (1, 2, 3, 4, 5, 6, 10)


class Stakes(NamedTuple):
    """With none at all, a table gives only its prices."""

    likely: tuple[int, ...] = ()
    commonest: tuple[int, ...] = ()
    """Those of them that are the last to go when a table is too wide."""


def likely_stakes(chips: Chips) -> Stakes:
    """Round figures, and those that pay whole at the usual prices, within the limits."""
    least, most = max(chips.minimum or 1, 1), chips.maximum
    ladder = (*_SMALL, *(each * 10**power for power in range(8) for each in _ROUND))
    commonest: Sequence[int] = _COMMONEST
    if len(chips.coins) > 1:
        commonest = [coin.chips for coin in chips.coins]
        ladder = tuple(sorted({coin * few for coin in commonest for few in _FEW_COINS}))
    if most and most - least < MOST_STAKES:
        likely = tuple(range(least, most + 1))
    else:
        above = [stake for stake in ladder if least < stake < (most or 50 * least + 1)]
        likely = (least, *above[: MOST_STAKES - 2], *([most] if most else []))
    return Stakes(likely, tuple(n for n in likely if n in (least, 2 * least, *commonest)))
