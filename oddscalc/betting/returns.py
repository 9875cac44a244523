"""What a bet returns on average, as numbers or as functions of a symbol."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from oddscalc.betting.bet import Bet, Settlement
from oddscalc.figures import to_flint
from oddscalc.markov.chain import Number

Verdict = Literal["true odds", "favours house", "favours player"]


@dataclass(frozen=True)
class Edge:
    """The mean loss as a share of four different things. Positive favours the house."""

    per_bet: Fraction
    """As a share of what is first put down, commission included."""
    per_resolved: Fraction
    """The edge per bet, leaving out pushes."""
    per_throw: Fraction
    """The edge per bet, for each throw on which the bet works."""
    per_staked: Fraction
    """As a share of the mean of all that is staked, odds included."""


@dataclass(frozen=True)
class Returns:
    """The mean and the variance of a bet's net, and its edges."""

    mean: Number
    """The mean net for a stake of 1."""
    variance: Number
    edges: dict[str, Number]
    """Each of the four figures of an `Edge`, by its name."""


def returns_of(
    bet: Bet,
    settlements: Iterable[tuple[Settlement, Number]],
    resolved: Number,
    working_throws: Number,
) -> Returns:
    """`resolved` is the probability that the bet does not push."""
    mean = square = staked = to_flint(0)
    for settlement, p in settlements:
        net = to_flint(settlement.net or 0)
        mean += p * net
        square += p * (net * net)
        staked += p * to_flint(settlement.staked)
    per_bet = -mean / to_flint(bet.outlay)
    edges = {
        "per_bet": per_bet,
        # A bet that always pushes, or never works, loses nothing on any basis.
        "per_resolved": per_bet / resolved if resolved else per_bet,
        "per_throw": per_bet / working_throws if working_throws else per_bet,
        "per_staked": -mean / staked,
    }
    return Returns(mean, square - mean * mean, edges)


def verdict_of(edge: Fraction) -> Verdict:
    return "favours house" if edge > 0 else "favours player" if edge < 0 else "true odds"
