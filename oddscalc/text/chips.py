"""Stakes and the rounding of chips, in words."""

from oddscalc.betting.chips import Rounding
from oddscalc.houses.house import Chips
from oddscalc.words import counted, listed

# Each rule without a commission, and with one.
_ROUNDING: dict[Rounding, tuple[str, str]] = {
    "down": (
        "wins are rounded down to whole chips",
        "wins are rounded down to whole chips, and any commission up",
    ),
    "nearest": (
        "wins go to the nearest chip, halves down",
        "wins and any commission go to the nearest chip, halves down",
    ),
    "hand back": (
        "the part of a stake that cannot be paid in whole chips is handed back",
        "the part of a stake that cannot be paid in whole chips is handed back, and any "
        "commission is rounded up",
    ),
}


def rounding_words(rounding: Rounding, *, with_commission: bool) -> str:
    plain, charged = _ROUNDING[rounding]
    return charged if with_commission else plain


def stakes_words(chips: Chips) -> str:
    """Empty where the house sets no limit."""
    limits = [f"at least {counted(chips.minimum, 'chip')}"] if chips.minimum else []
    limits += [f"at most {counted(chips.maximum, 'chip')}"] if chips.maximum else []
    return f"A stake is {listed(limits, 'and')}." if limits else ""
