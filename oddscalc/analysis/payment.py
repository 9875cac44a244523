"""What one stake is paid in whole chips, and what the rounding costs."""

from fractions import Fraction
from typing import NamedTuple

from oddscalc.figures import exact
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import check_stake
from oddscalc.play.wager import TableBet, Wager


class RoundedPay(NamedTuple):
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
