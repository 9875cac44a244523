"""True odds in a handful of chips."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

HANDFUL = 36
"""The most chips on both sides together, unless one side has a single chip."""


@dataclass(frozen=True)
class Proportion:
    """The chips that the two sides of a bet put up. The winner takes both."""

    backing: int
    against: int
    favour: Fraction = Fraction(0)
    """What rounding the odds gains the backer, as a share of the backer's chips."""

    @property
    def gain(self) -> Fraction:
        return Fraction(self.against, self.backing)

    @staticmethod
    def of(gain: Fraction) -> "Proportion":
        return Proportion(gain.denominator, gain.numerator)


def _is_handful(gain: Fraction) -> bool:
    return gain.numerator + gain.denominator <= HANDFUL or 1 in gain.as_integer_ratio()


def nearest_proportion(
    win: Fraction, lose: Fraction, *, banked: bool = False, most: int | None = None
) -> Proportion:
    """The small proportion nearest to true odds. A bank gets one that it does not lose on.

    Where the odds must be rounded, the backer's side is kept to `most`, the greatest stake.
    """
    true = lose / win
    if _is_handful(true):
        return Proportion.of(true)
    near = {Fraction(whole(true * n), n) for n in range(1, HANDFUL) for whole in (floor, ceil)}
    near |= {Fraction(1, whole(1 / true) or 1) for whole in (floor, ceil)}
    fitting = [g for g in near if g and _is_handful(g) and not (banked and g > true)]
    fitting = [g for g in fitting if g.denominator <= (most or g.denominator)] or fitting
    gain = min(fitting, key=lambda g: (abs(g - true), g.denominator, g))
    return Proportion(gain.denominator, gain.numerator, win * gain - lose)
