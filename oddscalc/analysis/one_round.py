"""One settlement of a bet, in whole chips."""

from dataclasses import dataclass
from functools import cached_property
from math import gcd

from flint import fmpq

from oddscalc.analysis.fee import fee_in_chips, fee_words, named_main
from oddscalc.analysis.payment import check_priced
from oddscalc.betting.automata.watchers import Side
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Number
from oddscalc.markov.rewards import denominator
from oddscalc.play import chips
from oddscalc.play.prices import at_the_table, is_banked, rounded
from oddscalc.text.chips import in_chips_words, rounding_words
from oddscalc.words import listed


@dataclass(frozen=True)
class Round:
    endings: list[tuple[Side, int, Number]]
    """How it comes out, the player's net, and the probability."""
    cover: int
    notes: tuple[str, ...]

    @cached_property
    def nets(self) -> dict[int, Number]:
        nets: dict[int, Number] = {}
        for _, net, p in self.endings:
            nets[net] = nets.get(net, 0) + p
        return nets

    @cached_property
    def unit(self) -> int:
        """Every holding differs from the first by a multiple of this."""
        return gcd(*self.nets) or 1

    @cached_property
    def denominator(self) -> int:
        return denominator(p for p in self.nets.values() if isinstance(p, fmpq))


def price_note(solved: Solved) -> str:
    """Empty wherever the table plays the bet at its own price."""
    price = rounded(solved)
    return f"In chips it is {in_chips_words(price, banked=is_banked(solved))}." if price else ""


def rounding_note(solved: Solved, stake: int) -> str:
    """Empty for a stake that pays exactly."""
    bet, house = solved.bet, solved.house.chips
    nearest = chips.exact_stakes(bet, stake, house.minimum, house.maximum)
    if nearest == (stake,):
        return ""
    hint = f" A stake of {listed(nearest)} pays exactly." if nearest else ""
    where = f"At {bet.start}, a" if bet.start != bet.game.home else "A"
    return (
        f"{where} stake of {stake:,} cannot be paid in whole chips, so "
        f"{rounding_words(house.rounding, with_commission=bet.has_commission)}.{hint}"
    )


def one_round(solved: Solved, stake: int) -> Round:
    check_priced(solved)
    price, solved = price_note(solved), at_the_table(solved)
    bet, house, rounding = solved.bet, solved.house, solved.house.chips.rounding
    down, named = chips.in_play(bet, stake, rounding), named_main(solved)
    fee = fee_in_chips(house, down) if named else 0
    endings = [
        (end.side, chips.net_in_chips(end, down, rounding) - fee, p)
        for end, p in solved.settlements
    ]
    notes = price, rounding_note(solved, stake), fee_words(house, named, down) if named else ""
    return Round(endings, chips.cover(bet, down, rounding) + fee, tuple(filter(None, notes)))
