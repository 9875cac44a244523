"""The stakes that head a table of pays."""

from typing import NamedTuple

from oddscalc.houses.house import Chips

MOST_STAKES = 20
_SMALL = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 24, 25, 30, 40, 50, 60, 75)
_ROUND = (100, 120, 150, 200, 250, 300, 400, 500, 600, 750)
_COMMONEST = (5, 10, 15, 25)


class Stakes(NamedTuple):
    """With none at all, a table gives only its prices."""

    likely: tuple[int, ...] = ()
    commonest: tuple[int, ...] = ()
    """Those of them that are the last to go when a table is too wide."""


def likely_stakes(chips: Chips) -> Stakes:
    """Round figures, and those that pay whole at the usual prices, within the limits."""
    least, most = max(chips.minimum or 1, 1), chips.maximum
    if most and most - least < MOST_STAKES:
        likely = tuple(range(least, most + 1))
    else:
        ladder = (*_SMALL, *(each * 10**power for power in range(8) for each in _ROUND))
        above = [stake for stake in ladder if least < stake < (most or 50 * least + 1)]
        likely = (least, *above[: MOST_STAKES - 2], *([most] if most else []))
    return Stakes(likely, tuple(n for n in likely if n in (least, 2 * least, *_COMMONEST)))
