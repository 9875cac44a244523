"""How a stated price differs from the house's."""

from fractions import Fraction

from oddscalc.figures import exact, percent, short_ratio
from oddscalc.houses.pays import Pay
from oddscalc.houses.solved import Solved
from oddscalc.play.prices import at_the_table
from oddscalc.verifying.pricing import lines_of, one_gain
from oddscalc.words import listed


def other_price(solved: Solved, usual: Solved) -> str:
    """The price of `usual`, in words. Empty if the two pay alike, or the house states none."""
    taken = usual.bet.taken
    if not (usual.offer and usual.returns) or (taken and usual.bet.start not in taken.phases):
        return ""
    stated, lines = _line_prices(solved), _line_prices(usual)
    if differing := [f"{pay} on {key}" for key, pay in lines.items() if stated.get(key) != pay]:
        return listed(differing, "and")
    in_chips = at_the_table(usual)
    if _nets(solved) in (_nets(usual), _nets(in_chips)):
        return ""
    gain = one_gain(in_chips)
    if gain and gain != one_gain(solved):
        return short_ratio(gain) + ", less commission" * usual.bet.has_commission
    return f"one with an edge of {percent(exact(usual.returns.edges['per_bet']))}"


def _line_prices(solved: Solved) -> dict[int, Pay]:
    return {key: pay for keys, pay in lines_of(solved) for key in keys}


def _nets(solved: Solved) -> dict[Fraction, Fraction]:
    """The probability of each net, for a chip put down. A price may be after commission."""
    nets: dict[Fraction, Fraction] = {}
    for end, probability in solved.endings:
        net = (end.net or 0) / solved.bet.outlay
        nets[net] = nets.get(net, 0) + exact(probability)
    return nets
