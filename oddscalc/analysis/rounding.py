"""What rounding to whole chips costs a stake, and whether it lets players beat a bet."""

from fractions import Fraction
from math import floor
from typing import NamedTuple

from oddscalc import limits
from oddscalc.figures import exact
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import (
    check_stake,
    most_overpaid,
    past_least_commission,
    whole_stake,
    win_in_chips,
)
from oddscalc.play.prices import at_the_table, is_banked
from oddscalc.play.wager import TableBet, Wager


class RoundedPay(NamedTuple):
    """What one stake is paid in whole chips."""

    wager: Wager
    nets: list[int]
    """The net in chips for each line of the bet's return table."""
    rounding_cost: Fraction
    """The mean loss to rounding, in chips."""
    edge: Fraction
    """The edge per bet, after rounding."""

    @property
    def stake(self) -> int:
        return self.wager.offered


def payment(solved: Solved, stake: int) -> RoundedPay:
    check_stake(stake)
    wager = Wager.of(TableBet(solved), stake)
    nets, cost, loss = [], Fraction(0), Fraction(0)
    for end, p in wager.bet.in_chips.endings:
        nets.append(paid := wager.bet.net(end, wager.stake))
        cost += exact(p) * ((end.net or 0) * wager.stake - paid)
        loss -= exact(p) * paid
    put_down = wager.stake + wager.commission_up_front
    return RoundedPay(wager, nets, exact(cost), exact(loss / put_down))


def beating_stake(solved: Solved) -> RoundedPay | None:
    """The payment at the least stake, within the house's limits, at which players gain.

    None if there is none, if the house does not bank the bet, or if it loses on it unrounded too.
    """
    chips = solved.house.chips
    over = most_overpaid(chips.rounding)
    if not over or not is_banked(solved) or not solved.bet.priced:
        return None
    solved = at_the_table(solved)
    assert solved.returns is not None
    take = -exact(solved.returns.mean)
    if take < 0:
        return None
    stake = chips.minimum or 1
    # Once past any least commission, the rounding repeats while the house's take grows.
    past = max(stake, past_least_commission(solved.bet))
    last = min(past + whole_stake(solved.bet), chips.maximum or limits.STAKE)
    if take:  # both a win and a commission may be rounded
        last = min(last, floor(2 * over / take))
    ends = (end for end, _ in solved.endings)
    none = Fraction(0)
    gains = {sum((part.on(line, line.gain or none) for part, line in e.legs), none) for e in ends}
    while stake <= last:
        if (paid := payment(solved, stake)).edge < 0:
            return paid
        # Until some win pays another chip, a greater stake only loses more.
        steps = ((win_in_chips(g * stake, chips.rounding) + 1 - over) / g for g in gains if g > 0)
        stake = floor(min(steps, default=last)) + 1
    return None
