"""Stakes and the rounding of chips, in words."""

from oddscalc.betting.proportion import Proportion
from oddscalc.figures import percent, ratio
from oddscalc.houses.house import Chips, Rounding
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


def chips_words(count: int, chips: Chips) -> str:
    """`5 chips`, or where a chip has a value, `5 chips ($25)`."""
    return counted(count, "chip") + (f" ({chips.value.of(count)})" if chips.value else "")


def value_words(chips: Chips) -> str:
    return f"A chip is worth {chips.value.of(1)}." if chips.value else ""


def stakes_words(chips: Chips) -> str:
    """The house's limits on a stake, if it sets any."""
    limits = [f"at least {chips_words(chips.minimum, chips)}"] if chips.minimum else []
    limits += [f"at most {chips_words(chips.maximum, chips)}"] if chips.maximum else []
    return f"A stake is {listed(limits, 'and')}." if limits else ""


def proportion_words(proportion: Proportion) -> str:
    """`5 for, 26 against`."""
    return f"{proportion.backing:,}\u00a0for, {proportion.against:,}\u00a0against"


def favour_words(proportion: Proportion, *, banked: bool = False) -> str:
    """Whom a rounded price favours. Empty for one that is exact."""
    if not proportion.favour:
        return ""
    side = "the house" if banked else "“for”" if proportion.favour > 0 else "“against”"
    return f"favours {side} by {percent(abs(proportion.favour), 1)}"


def in_chips_words(proportion: Proportion, *, banked: bool = False) -> str:
    """`5 for, 26 against (favours “for” by 0.5%)`; or from a bank, the price that it pays."""
    chips = ratio(proportion.gain) if banked else proportion_words(proportion)
    favour = favour_words(proportion, banked=banked)
    return f"{chips} ({favour})" if favour else chips
