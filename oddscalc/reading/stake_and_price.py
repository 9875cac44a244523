"""The stake that may open a typed bet, and the price that may end it."""

import re

from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.words import cleaned


def split_stake(written: str) -> tuple[str, int | None]:
    """`10 on come`, as the bet and its stake."""
    found = re.fullmatch(rf"({NUMBER})(?: chips?)? on (.+)", cleaned(written))
    return (found[2], number(found[1])) if found else (written, None)


def split_price(written: str) -> tuple[str, str | None]:
    """`4 before 7 pays 2 to 1`, as the bet and its price."""
    found = re.fullmatch(r"(.+?),? (?:pays|paying) (.+)", cleaned(written))
    return (found[1], found[2]) if found else (written, None)
