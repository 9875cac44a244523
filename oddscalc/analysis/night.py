"""A night of so many rounds: where it ends, and the chips needed to see it through."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from math import inf

from oddscalc import limits
from oddscalc.analysis.staking import ADD_A_CAP, Staking, check_start
from oddscalc.errors import Refusal
from oddscalc.figures import USUAL_CONFIDENCE, Figure, exact, fast
from oddscalc.markov.chain import TooLarge
from oddscalc.markov.distribution import Distribution
from oddscalc.markov.horizon import Gain, check_work, mean_and_variance, reserve, totals
from oddscalc.markov.packed import TooLong
from oddscalc.markov.rewards import Rewarded
from oddscalc.text.bet_reading import reading_of
from oddscalc.words import cleaned, counted, quoted, sentences


@dataclass(frozen=True)
class Night:
    bet: str
    reading: str
    stake: int
    cover: int
    rounds: int
    ahead: Figure
    level: Figure
    behind: Figure
    mean: Figure
    """The mean net over all the rounds, in chips."""
    variance: Figure
    confidence: Fraction
    player_needs: int | None
    """The chips with which a player can make every bet, with that probability or more.

    Both needs are for a player who never has to stop, so a progression with a `start` has none.
    """
    house_needs: int | None
    """The chips with which the house can pay every win, likewise."""
    notes: tuple[str, ...]
    distribution: Distribution
    start: int | None = None
    ruined: Figure | None = None
    """With a start: the probability of being unable to cover a stake, by the end of the night."""
    progression: str | None = None
    """How it was read."""
    chips_left: tuple[int, int] | None = None
    """The least and the most that a player who cannot cover a stake is left with."""


def read_confidence(written: str | Fraction | None) -> Fraction:
    written = USUAL_CONFIDENCE if written is None else written
    found = re.fullmatch(r"(\d{1,9}/[1-9]\d{0,9}|\d{0,2}\.?\d{1,9}) ?(%?)", cleaned(str(written)))
    share = Fraction(found[1]) / (100 if found[2] else 1) if found else Fraction(0)
    if not 0 < share < 1:
        raise Refusal(
            f'The confidence {quoted(written)} must be above 0% and below 100%. Write it as "95%".'
        )
    return exact(share)


@contextmanager
def lasting(length: int, step: str, fix: str) -> Iterator[None]:
    """Checks a night's length, and says what would fit if the work on it is refused."""
    if type(length) is not int or not 1 <= length <= limits.ROUNDS:
        raise Refusal(f"The number of {step}s runs from 1 to {limits.ROUNDS:,}.")
    try:
        yield
    except TooLong as refusal:
        fits = f"Up to {counted(refusal.fits, step)} would fit." if refusal.fits else ""
        raise TooLarge(
            sentences(f"A night of {counted(length, step)} is past the limit on work.", fits, fix)
        ) from None


def ahead_level_behind(results: Distribution) -> tuple[Figure, Figure, Figure]:
    return results.between(1, inf), results.between(0, 0), results.between(-inf, -1)


def exact_moments(chain: Rewarded, steps: int) -> tuple[Figure, Figure]:
    mean, variance = mean_and_variance(chain, steps)
    return exact(mean), exact(variance)


def needs_of_player(chain: Rewarded, steps: int, confidence: Fraction) -> int:
    """What the last step loses no longer matters to a player."""
    return reserve(chain, steps - 1, fast(confidence))


def night(staking: Staking, rounds: int, confidence: Fraction, start: int | None) -> Night:
    solved, first, progression = staking.solved, staking.first, staking.progression
    fix = ADD_A_CAP if progression else "A smaller stake, or one that pays exactly, also helps."
    if progression and start is None:
        fix += " Or say what the player holds, with --from."
    with lasting(rounds, "round", fix):
        chain, reach = _chain(staking, rounds, start)
        paying = chain.retold(lambda to, gain: (to, Gain(-gain.net)))
        has_needs = start is None or not progression
        check_work(chain, paying if has_needs else None, rounds, start, reach)
        results, stopped = totals(chain, rounds, start, reach)
        player = needs_of_player(chain, rounds, confidence) if has_needs else None
        house = reserve(paying, rounds, fast(confidence)) if has_needs else None
    mean, variance = (
        exact_moments(chain, rounds) if start is None else results.mean_and_variance(reach)
    )
    return Night(
        solved.bet.phrase,
        reading_of(solved),
        staking.stake,
        first.cover,
        rounds,
        *ahead_level_behind(results),
        mean=mean,
        variance=variance,
        confidence=confidence,
        player_needs=player,
        house_needs=house,
        notes=staking.notes,
        distribution=results,
        start=start,
        ruined=None if start is None else results.share(sum(stopped.values())),
        chips_left=(start + min(stopped), start + max(stopped)) if start and stopped else None,
        progression=progression.reading if progression else None,
    )


def _chain(staking: Staking, rounds: int, start: int | None) -> tuple[Rewarded, int]:
    """For a player who can be ruined, with the furthest from 0 that the night can end."""
    if start is not None:
        check_start(staking.first, start)
        stakes, most = staking.within_reach(start, rounds)
        return staking.chain(stakes), max(start, most - start)
    return staking.chain(staking.within(rounds)), 0
