"""A night of so many rounds: where it ends, and the chips needed to see it through."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from math import inf
from typing import NamedTuple

from oddscalc import limits
from oddscalc.analysis.staking import ADD_A_CAP, Staking, check_start
from oddscalc.errors import Refusal
from oddscalc.figures import Figure, exact, to_flint
from oddscalc.markov.chain import TooLarge
from oddscalc.markov.distribution import Distribution
from oddscalc.markov.horizon import Gain, check_work, mean_and_variance, reserve, totals
from oddscalc.markov.packed import TooManySteps
from oddscalc.markov.rewards import RewardChain
from oddscalc.words import counted, sentences


class NightFigures(NamedTuple):
    """How a night ends for the player, whether of one bet or of a system."""

    ahead: Figure
    level: Figure
    behind: Figure
    mean: Figure
    variance: Figure
    distribution: Distribution
    confidence: Fraction
    player_needs: int | None
    """The chips with which a player can make every bet, with probability `confidence`.

    Both needs are for a player who never has to stop, so a progression with a start has none.
    """
    house_needs: int | None
    """The chips with which the house can pay every win, likewise."""


def how_it_ends(nets: Distribution) -> tuple[Figure, Figure, Figure]:
    """The probabilities of ending ahead, level and behind."""
    return nets.between(1, inf), nets.between(0, 0), nets.between(-inf, -1)


@contextmanager
def lasting(length: int, step: str, fix: str) -> Iterator[None]:
    """Checks a night's length, and says what would fit if the work on it is refused."""
    if type(length) is not int or not 1 <= length <= limits.ROUNDS:
        raise Refusal(f"The number of {step}s runs from 1 to {limits.ROUNDS:,}.")
    try:
        yield
    except TooManySteps as refusal:
        fits = f"Up to {counted(refusal.fits, step)} would fit." if refusal.fits else ""
        raise TooLarge(
            sentences(f"A night of {counted(length, step)} is past the limit on work.", fits, fix)
        ) from None


def exact_moments(chain: RewardChain, steps: int) -> tuple[Figure, Figure]:
    mean, variance = mean_and_variance(chain, steps)
    return exact(mean), exact(variance)


def needs_of_player(chain: RewardChain, steps: int, confidence: Fraction) -> int:
    """The chips with which a player can make every bet. What the last one loses is no matter."""
    return reserve(chain, steps - 1, to_flint(confidence))


def night(
    staking: Staking, rounds: int, confidence: Fraction, start: int | None
) -> tuple[NightFigures, Mapping[int, int]]:
    """The figures, and the weight of each net at which the player could not cover a stake."""
    progression = staking.progression
    fix = ADD_A_CAP if progression else "A smaller stake, or one that pays exactly, also helps."
    if progression and start is None:
        fix += " Or say what the player holds, with --from."
    with lasting(rounds, "round", fix):
        chain, reach = _chain(staking, rounds, start)
        paying = chain.relabelled(lambda to, gain: (to, Gain(-gain.net)))
        has_needs = start is None or not progression
        check_work(chain, paying if has_needs else None, rounds, start, reach)
        nets, stopped = totals(chain, rounds, start, reach)
        player = needs_of_player(chain, rounds, confidence) if has_needs else None
        house = reserve(paying, rounds, to_flint(confidence)) if has_needs else None
    moments = exact_moments(chain, rounds) if start is None else nets.mean_and_variance(reach)
    return NightFigures(*how_it_ends(nets), *moments, nets, confidence, player, house), stopped


def _chain(staking: Staking, rounds: int, start: int | None) -> tuple[RewardChain, int]:
    """The chain of stakes and, if the player can be ruined, how far from 0 the night can end."""
    if start is None:
        return staking.chain(staking.within(rounds)), 0
    check_start(staking.first, start)
    stakes, most = staking.within_reach(start, rounds)
    return staking.chain(stakes), max(start, most - start)
