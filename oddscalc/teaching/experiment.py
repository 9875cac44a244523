"""An experiment with real dice: what to expect, and how far chance alone strays from it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import factorial

from flint import fmpq, fmpq_poly, fmpz_poly

from oddscalc.figures import exact
from oddscalc.games.game import Phase
from oddscalc.games.rounds import win_probability
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.teaching.round_words import round_in_brief
from oddscalc.teaching.rounds import ALL_WAYS, count, first_taught, why_round_is_untaught

THROWS = 2 * ALL_WAYS
ROUNDS = 20
SHEETS = 10
"""How many are added up for the class."""
TAIL = Fraction(1, 40)
"""The most probability that a usual range leaves out, on each side."""


@dataclass(frozen=True)
class Expected:
    """The mean of a count, and the range in which it usually falls."""

    mean: Fraction
    least: int
    most: int


@dataclass(frozen=True)
class Experiment:
    totals: dict[int, tuple[Expected, Expected]]
    """For one sheet, and for the class."""
    any_outside: Fraction
    """The probability that fair dice take some total of one sheet out of its usual range."""
    start: Phase
    """Where the rounds start."""
    rules: str
    """How they are played."""
    win: Fraction
    wins: tuple[Expected, Expected]


def expected(p: Fraction, tries: int) -> Expected:
    hit, miss = p.numerator, p.denominator - p.numerator
    up_to = [*accumulate(map(int, (fmpz_poly([miss, hit]) ** tries).coeffs()))]
    least = bisect_right(up_to, TAIL * up_to[-1])
    most = bisect_left(up_to, (1 - TAIL) * up_to[-1])
    return Expected(p * tries, least, most)


def _all_inside(ranges: dict[int, Expected]) -> Fraction:
    """The multinomial sum is one coefficient of a product of truncated exponential series."""
    product = fmpq_poly([1])
    for total, usual in ranges.items():
        p = fmpq(count(total), ALL_WAYS)
        terms = (p**k / factorial(k) * int(k >= usual.least) for k in range(usual.most + 1))
        product *= fmpq_poly([*terms])
    return exact(product[THROWS] * factorial(THROWS))


def experiment(house: House) -> Experiment:
    shares = {total: Fraction(count(total), ALL_WAYS) for total in TOTALS}
    totals = {t: (expected(p, THROWS), expected(p, SHEETS * THROWS)) for t, p in shares.items()}
    game = house.game
    if why_round_is_untaught(house):
        start, rules = game.home, "Play as the rule sheet says."
    else:
        start = first_taught(game)
        rules = f"On the {start.stage}, {round_in_brief(game, start)}"
    win = exact(win_probability(game, game.dice, start))
    outside = 1 - _all_inside({total: own for total, (own, _) in totals.items()})
    wins = expected(win, ROUNDS), expected(win, SHEETS * ROUNDS)
    return Experiment(totals, outside, start, rules, win, wins)
