"""Numbers, stakes and prices as people type them: in an option, in a field or beside a bet."""

import re

from oddscalc import limits
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.houses.chips import IN_THREES, WHOLE
from oddscalc.houses.house import House
from oddscalc.words import cleaned


def is_short_text(typed: object) -> bool:
    """Whether it is safe to search. Callers of the library may pass anything, of any length."""
    return isinstance(typed, str) and len(typed) <= limits.PHRASE_LENGTH


def split_stake(written: str) -> tuple[str, int | None]:
    """`10 on come`, as the bet and its stake."""
    found = re.fullmatch(rf"({NUMBER})(?: chips?)? on (.+)", cleaned(written))
    return (found[2], number(found[1])) if found else (written, None)


def split_price(written: str, house: House | None) -> tuple[str, str | None]:
    """`4 before 7 pays 2 to 1`, as the bet and its price. A bet's name is never cut short."""
    if house and house.bet(written):
        return written, None
    found = re.fullmatch(r"(.+?),? (?:pays|paying) (.+)", cleaned(written))
    return (found[1], found[2]) if found else (written, None)


def unmarked(typed: str) -> str:
    """`1,000` or `1 000` as `1000`. Any other text is left as it is."""
    return re.sub("[, ]", "", typed) if re.fullmatch(IN_THREES, typed) else typed


def read_whole(typed: str, what: str) -> int | None:
    """A whole number, such as `7` or `1,000`. None if nothing is typed."""
    words = cleaned(typed)
    if words and not re.fullmatch(WHOLE, words):
        raise Refusal(f"The {what} must be a whole number, such as 7.")
    return int(unmarked(words)) if words else None


def without_thousands_marks(money: str) -> str:
    """`$1,000` as `$1000`. After other units, the comma may be a decimal one."""
    marked = rf"(?<=[$£¥]) ?({IN_THREES})(?![0-9,])"
    return re.sub(marked, lambda found: unmarked(found[1]), money)
