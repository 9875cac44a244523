"""Paying a bet in whole chips."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil, floor, lcm

from oddscalc import limits
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Bet, Line, Part, Settlement
from oddscalc.errors import Refusal
from oddscalc.houses.chips import Chips, Rounding
from oddscalc.words import counted

LIKELY_STAKE = 1_000
"""No greater stake is advised, unless the house's limit or the stake in hand is as great."""
NO_EXACT_STAKE = "No likely stake is paid exactly at this price."


def check_stake(stake: int, name: str = "stake") -> None:
    if type(stake) is not int or not 1 <= stake <= limits.STAKE:
        raise Refusal(f"The {name} must be a whole number of chips from 1 to {limits.STAKE:,}.")


def whole_stake(bet: Bet, *, with_commission: bool = True) -> int:
    """The least stake at which every amount is whole chips. Its multiples are the others."""
    amounts: list[Fraction] = []
    for part, line in bet.lines():
        staked = part.share * line.staked
        charge = part.charge_on(line) if with_commission else 0
        amounts += [staked, staked * (line.gain or 0), staked * charge]
    return lcm(*(amount.denominator for amount in amounts))


def past_least_commission(bet: Bet) -> int:
    """The least stake whose commission is not raised to the house's minimum."""
    charged = (
        (p.commission.least, p.share * p.charge_on(line)) for p, line in bet.lines() if p.commission
    )
    return max([1, *(ceil(least / charge) for least, charge in charged if charge)])


def least_stake(unit: int, house: Chips) -> int:
    """The least multiple of the unit that meets the house's minimum."""
    least = house.minimum or 1
    return least + -least % unit


def exact_stakes(bet: Bet, stake: int, least: int | None, most: int | None) -> tuple[int, ...]:
    """The stake if it pays exactly, else the nearest that do and that somebody could put up."""
    unit = whole_stake(bet)
    below = stake - stake % unit
    if below == stake >= past_least_commission(bet):
        return (stake,)
    least = max(least or 1, past_least_commission(bet))
    most = min(most or max(LIKELY_STAKE, 2 * stake), limits.STAKE)
    nearest = (min(below, most - most % unit), max(below + unit, least + -least % unit))
    return tuple(each for each in nearest if least <= each <= most)


def stake_unit(bet: Bet, rounding: Rounding) -> int:
    """The stake of which only multiples are played. Any more is handed back."""
    return whole_stake(bet, with_commission=False) if rounding == "hand back" else 1


def in_play(bet: Bet, stake: int, rounding: Rounding) -> int:
    """The chips that stay on the table, once any excess is handed back."""
    unit = stake_unit(bet, rounding)
    if stake < unit:
        fix = f"Stake {unit:,} or a multiple of it." if unit <= LIKELY_STAKE else NO_EXACT_STAKE
        raise Refusal(
            f"This house hands back what cannot be paid in whole chips, which is all of "
            f"{counted(stake, 'chip')}. {fix}"
        )
    return stake - stake % unit


def most_overpaid(rounding: Rounding) -> Fraction:
    """The most that rounding one amount can give a player. mypy asks this of any new rounding."""
    match rounding:
        case "down" | "hand back":
            return Fraction(0)
        case "nearest":
            return Fraction(1, 2)


def win_in_chips(amount: Fraction, rounding: Rounding) -> int:
    """A player's net in whole chips. It is negative where part of a stake is lost."""
    match rounding:
        case "down" | "hand back":
            return floor(amount)
        case "nearest":
            return ceil(amount - Fraction(1, 2))


def commission_in_chips(amount: Fraction, rounding: Rounding) -> int:
    match rounding:
        case "down" | "hand back":
            return ceil(amount)
        case "nearest":
            return ceil(amount - Fraction(1, 2))


def _at_stake(part: Part, line: Line, stake: int) -> Fraction:
    chips = stake * part.share * line.staked
    return Fraction(floor(chips)) if part.later else chips  # odds are put down in whole chips


def _sum(amounts: Iterable[Fraction]) -> Fraction:
    return sum(amounts, Fraction(0))


def net_in_chips(settlement: Settlement, stake: int, rounding: Rounding) -> int:
    """What the player is up or down. `stake` is the stake in play."""
    legs = [(part, line, _at_stake(part, line, stake)) for part, line in settlement.legs]
    gain = _sum(chips * (line.gain or 0) for _, line, chips in legs)
    return win_in_chips(gain, rounding) - commission_kept(settlement, stake, rounding)


def _commission(charges: Iterable[tuple[Part, Fraction]], rounding: Rounding) -> int:
    """The commission on these charges. If any is due, it is at least the house's minimum."""
    due = [(part.commission, charge) for part, charge in charges if part.commission and charge]
    if not due:
        return 0
    chips = commission_in_chips(_sum(charge for _, charge in due), rounding)
    return max([chips, *(commission.least for commission, _ in due)])


def commission_kept(settlement: Settlement, stake: int, rounding: Rounding) -> int:
    legs = ((part, line) for part, line in settlement.legs if part.commission)
    charges = ((part, _at_stake(part, line, stake) * part.charge_on(line)) for part, line in legs)
    return _commission(charges, rounding)


def commission_up_front(bet: Bet, stake: int, rounding: Rounding) -> int:
    charges = ((p, stake * p.share * p.charge_up_front) for p in bet.parts if p.commission)
    return _commission(charges, rounding)


def odds_down(endings: Iterable[Settlement], stake: int) -> int:
    """The odds behind a bet that can still end in these ways. They are down once each has them."""
    odds = (_sum(_at_stake(p, line, stake) for p, line in end.legs if p.later) for end in endings)
    return int(min(odds, default=0))


def largest_odds(bet: Bet, stake: int) -> int:
    losing = ((part, line) for part, line in bet.lines() if part.later and line.side is Side.LOSE)
    return int(max((_at_stake(part, line, stake) for part, line in losing), default=0))
