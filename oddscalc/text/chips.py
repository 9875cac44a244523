"""Stakes and the rounding of chips, in words."""

from oddscalc.betting.proportion import Proportion
from oddscalc.figures import percent, ratio
from oddscalc.houses.house import Chips, Rounding
from oddscalc.messages import gettext
from oddscalc.text.small_words import so_many_chips


def rounding_words(rounding: Rounding, *, with_commission: bool) -> str:
    """The house's rule, as a clause."""
    match rounding:
        case "down" if with_commission:
            return gettext("wins are rounded down to whole chips, and any commission up")
        case "down":
            return gettext("wins are rounded down to whole chips")
        case "nearest" if with_commission:
            return gettext("wins and any commission go to the nearest chip, halves down")
        case "nearest":
            return gettext("wins go to the nearest chip, halves down")
        case "hand back" if with_commission:
            return gettext(
                "the part of a stake that cannot be paid in whole chips is handed back, and any "
                "commission is rounded up"
            )
        case "hand back":
            return gettext("the part of a stake that cannot be paid in whole chips is handed back")


def chips_words(count: int, chips: Chips) -> str:
    """`5 chips`, or where a chip has a value, `5 chips ($25)`."""
    if not chips.value:
        return so_many_chips(count)
    return gettext("{chips} ({value})", chips=so_many_chips(count), value=chips.value.of(count))


def value_words(chips: Chips) -> str:
    return gettext("A chip is worth {value}.", value=chips.value.of(1)) if chips.value else ""


def stakes_words(chips: Chips) -> str:
    """The house's limits on a stake, if it sets any."""
    least, most = (chips_words(n, chips) if n else "" for n in (chips.minimum, chips.maximum))
    if least and most:
        return gettext("A stake is at least {least} and at most {most}.", least=least, most=most)
    if least:
        return gettext("A stake is at least {least}.", least=least)
    return gettext("A stake is at most {most}.", most=most) if most else ""


def in_chips_words(proportion: Proportion, *, banked: bool = False) -> str:
    """A rounded price and what the rounding does, for an answer: `26 to 5, which gives ...`."""
    side = "its backer" if proportion.favour > 0 else "the house" if banked else "the other side"
    edge = percent(abs(proportion.favour), 1)
    return f"{ratio(proportion.gain)} in whole chips, which gives {side} an edge of {edge}"
