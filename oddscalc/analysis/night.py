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
from oddscalc.markov.horizon import (
    NO_STOPS,
    Gain,
    Stops,
    check_work,
    mean_and_variance,
    reach,
    reserve,
    totals,
)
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
    player_needs: int | None = None
    """The chips with which a player can make every bet, with probability `confidence`.

    Both needs are for a player who never stops. So there are none with a stop-loss or a stop-win,
    or for a progression with a start.
    """
    house_needs: int | None = None
    """The chips with which the house or the other player can pay every win, likewise."""
    stop_loss: int | None = None
    stop_win: int | None = None
    stops_down: Figure | None = None
    """The probability of coming to the stop-loss."""
    stops_up: Figure | None = None


@contextmanager
def within_night_limits(length: int, step: str, fix: str) -> Iterator[None]:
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


def how_it_ends(
    chain: RewardChain, steps: int, confidence: Fraction, stops: Stops = NO_STOPS
) -> tuple[NightFigures, Mapping[int, int]]:
    """The figures but the needs, and the weight of each net that cannot cover the next stake."""
    nets, stopped, short = totals(chain, steps, stops)
    if stops:
        mean, variance = nets.mean_and_variance(reach(chain, steps))
    else:
        mean, variance = map(exact, mean_and_variance(chain, steps))
    down = sum(weight for net, weight in stopped.items() if net <= -(stops.loss or inf))
    up = sum(weight for net, weight in stopped.items() if net >= (stops.win or inf))
    figures = NightFigures(
        ahead=nets.between(1, inf),
        level=nets.between(0, 0),
        behind=nets.between(-inf, -1),
        mean=mean,
        variance=variance,
        distribution=nets,
        confidence=confidence,
        stop_loss=stops.loss,
        stop_win=stops.win,
        stops_down=nets.share(down) if stops.loss else None,
        stops_up=nets.share(up) if stops.win else None,
    )
    return figures, short


def night(
    staking: Staking, rounds: int, confidence: Fraction, stops: Stops
) -> tuple[NightFigures, Mapping[int, int]]:
    """The figures, and the weight of each net at which the player could not cover a stake."""
    progression = staking.progression
    fix = ADD_A_CAP if progression else "A smaller stake, or one that pays exactly, also helps."
    if progression and stops.start is None:
        fix += " Or say what the player holds, with --from."
    with within_night_limits(rounds, "round", fix):
        if stops.start is not None:
            check_start(staking.first, stops.start)
        stakes = staking.chain(staking.within(rounds, stops))
        chain = stakes.relabelled(lambda to, played: (to, Gain(played.net, played.needs)))
        if stops.loss or stops.win or (progression and stops):
            check_work(chain, None, rounds, stops)
            return how_it_ends(chain, rounds, confidence, stops)
        paying = stakes.relabelled(lambda to, played: (to, Gain(played.other_side_net)))
        check_work(chain, paying, rounds, stops)
        figures, short = how_it_ends(chain, rounds, confidence, stops)
        # What the last bet loses is no matter to the player, who has made it by then.
        player = reserve(chain, rounds - 1, to_flint(confidence))
        house = reserve(paying, rounds, to_flint(confidence))
    return figures._replace(player_needs=player, house_needs=house), short
