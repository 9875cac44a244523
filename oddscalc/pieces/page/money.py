"""The house's limits, rounding, fee and coins, for the page's ledger."""

from fractions import Fraction
from typing import Any

from oddscalc import limits
from oddscalc.houses.chip_value import plural_unit
from oddscalc.houses.chips import Chips
from oddscalc.houses.house import House
from oddscalc.play.chips import least_stake

_HANDFULS = (
    1,
    2,
    3,
    4,
    5,
    *(n * 10**power for power in range(8) for n in (10, 15, 20, 25, 30, 50)),
)
MOST_KEYS = 12


def as_pair(amount: Fraction) -> tuple[str, str]:
    """In text, since JSON's numbers are floats to a script."""
    return str(amount.numerator), str(amount.denominator)


def likely_amounts(unit: int, chips: Chips) -> list[int]:
    """The least stakes within the limits that are paid exactly, for a key each."""
    amounts = {least_stake(unit, chips), *(unit * n for n in _HANDFULS)}
    amounts |= {coin.chips for coin in chips.coins if coin.chips % unit == 0}
    return sorted(filter(chips.allows, amounts))[:MOST_KEYS]


def money(house: House) -> dict[str, Any]:
    chips, fee, value = house.chips, house.rulebook.fee, house.chips.value
    return {
        "rounding": chips.rounding,
        "least": chips.minimum,
        "most": chips.maximum or limits.STAKE,
        "mostOfAll": limits.STAKE,
        "fee": fee and {"amount": as_pair(fee.amount), "ofStake": fee.of_stake},
        "feeIsBlank": house.has_fee and not fee,
        "units": {word: as_pair(worth) for word, worth in chips.units.items()},
        "coins": [
            {"one": coin.name, "many": plural_unit(coin.name), "chips": coin.chips}
            for coin in chips.coins
        ],
        "value": value
        and {
            "one": value.of(1),
            "amount": float(value.amount),  # only for display
            "before": value.before,
            "after": value.after_many,
            "places": value.places,
            "point": value.point,
        },
    }
