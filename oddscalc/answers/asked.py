"""The figure that a question asked for."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Asked:
    figure: str
    """`probability`, `edge`, `fair_pay`, `payout`, `expected_value`, `mean` or `main`."""
    value: Fraction | None
    """None where there is no one figure, as for the pay of a bet that has several."""
    sentence: str
