"""What a solved bet returns on average, in whichever field it was solved."""

from dataclasses import dataclass
from functools import lru_cache

from oddscalc.analysis.solved import Solved
from oddscalc.betting.automata.watchers import Side
from oddscalc.figures import fast
from oddscalc.markov.chain import Number


@dataclass(frozen=True)
class Returns:
    mean: Number
    """The mean net for a stake of 1."""
    variance: Number
    edges: dict[str, Number]
    """On each basis. Positive favours the house."""


@lru_cache(maxsize=256)  # a list of bets asks for each one's several times
def returns(solved: Solved) -> Returns | None:
    """None for a bet without a price."""
    if not solved.bet.priced:
        return None
    mean = square = staked = fast(0)
    for settlement, p in solved.settlements:
        net = fast(settlement.net or 0)
        mean += p * net
        square += p * (net * net)
        staked += p * fast(settlement.staked)
    per_bet = -mean / fast(solved.bet.outlay)
    resolved = 1 - solved.probability(Side.PUSH)
    working = solved.prospects.working_throws
    edges = {
        "per_bet": per_bet,
        # A bet that always pushes, or never works, loses nothing on any basis.
        "per_resolved": per_bet / resolved if resolved else per_bet,
        "per_throw": per_bet / working if working else per_bet,
        "per_staked": -mean / staked,
    }
    return Returns(mean, square - mean * mean, edges)
