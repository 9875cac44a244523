"""A night of so many rounds: where it ends, and the chips needed to see it through.

A distribution over chips is a polynomial whose coefficients are weights, so one more round is one
multiplication.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise

from flint import fmpq, fmpz, fmpz_poly

from oddscalc import limits, progress
from oddscalc.analysis.bankroll import Round, one_round
from oddscalc.analysis.solved import Solved
from oddscalc.errors import Refusal
from oddscalc.figures import exact, root
from oddscalc.markov.chain import TooLarge
from oddscalc.words import cleaned, quoted

USUAL_CONFIDENCE = "95%"
BARS = 13
_BOUNDING_SCALE = 2**100


class Distribution(Mapping[int, Fraction]):
    """The probability of each net result. A fraction is reduced only when it is asked for."""

    def __init__(self, weights: fmpz_poly, lowest: int, unit: int) -> None:
        self._weights = {lowest + i * unit: w for i, w in enumerate(weights.coeffs()) if w}
        self._whole = weights(1)

    def __getitem__(self, net: int) -> Fraction:
        return exact(fmpq(self._weights[net], self._whole))

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return f"<Distribution of {len(self):,} results, from {min(self):,} to {max(self):,}>"

    def between(self, least: int, most: int) -> Fraction:
        """The probability of a net from `least` to `most`, both included."""
        weight = sum((w for net, w in self._weights.items() if least <= net <= most), fmpz(0))
        return exact(fmpq(weight, self._whole))


@dataclass(frozen=True)
class Night:
    bet: str
    reading: str
    stake: int
    cover: int
    rounds: int
    ahead: Fraction
    level: Fraction
    behind: Fraction
    mean: Fraction
    """The mean net over all the rounds, in chips."""
    variance: Fraction
    confidence: Fraction
    player_needs: int
    """The chips with which a player can make every bet, with that probability or more."""
    house_needs: int
    """The chips with which the house can pay every win, likewise."""
    notes: tuple[str, ...]
    distribution: Distribution


def read_confidence(written: str | Fraction) -> Fraction:
    found = re.fullmatch(r"(\d{1,9}/[1-9]\d{0,9}|\d{0,2}\.?\d{1,9}) ?(%?)", cleaned(str(written)))
    share = Fraction(found[1]) / (100 if found[2] else 1) if found else Fraction(0)
    if not 0 < share < 1:
        raise Refusal(
            f'The confidence {quoted(written)} must be above 0% and below 100%. Write it as "95%".'
        )
    return share


def night(solved: Solved, stake: int, rounds: int, confidence: Fraction) -> Night:
    if type(rounds) is not int or not 1 <= rounds <= limits.ROUNDS:
        raise Refusal(f"The number of rounds runs from 1 to {limits.ROUNDS:,}.")
    each = one_round(solved, stake)
    span = (max(each.nets) - min(each.nets)) // each.unit
    bits = (rounds * span + 1) * max(64, rounds * each.denominator.bit_length())
    if bits > limits.DISTRIBUTION_BITS:
        raise TooLarge(
            f"The exact distribution would take {bits:,} bits, and the limit is "
            f"{limits.DISTRIBUTION_BITS:,}. Use fewer rounds, or a stake that pays exactly."
        )
    progress.report(f"Playing out {rounds:,} rounds")
    step, lowest = _polynomial(each, 1)
    results = Distribution(step**rounds, lowest * each.unit * rounds, each.unit)
    reach = rounds * max(map(abs, each.nets))
    mean = sum(net * p for net, p in each.nets.items())
    return Night(
        bet=solved.bet.phrase,
        reading=solved.reading,
        stake=stake,
        cover=each.cover,
        rounds=rounds,
        ahead=results.between(1, reach),
        level=results.between(0, 0),
        behind=results.between(-reach, -1),
        mean=exact(rounds * mean),
        variance=exact(rounds * sum((net - mean) ** 2 * p for net, p in each.nets.items())),
        confidence=exact(confidence),
        # What the last round loses no longer matters to a player, but its win must be paid.
        player_needs=each.cover + _furthest(each, -1, rounds - 1, confidence),
        house_needs=_furthest(each, 1, rounds, confidence),
        notes=each.notes,
        distribution=results,
    )


def _polynomial(each: Round, sign: int) -> tuple[fmpz_poly, int]:
    """One round's weights, and the step, in units, that the first coefficient stands for."""
    weights = {sign * net // each.unit: (p * each.denominator).p for net, p in each.nets.items()}
    steps = range(min(weights), max(weights) + 1)
    return fmpz_poly([weights.get(step, 0) for step in steps]), steps[0]


def _furthest(each: Round, sign: int, rounds: int, confidence: Fraction) -> int:
    """The least bound that the running net (times `sign`) stays within, with this confidence.

    A walk's peak is distributed as the end of the same walk held up at zero (Lindley). Weights
    rounded down bound the answer from both sides; only if the bounds differ are they kept whole.
    """
    step, lowest = _polynomial(each, sign)
    for scale in (_BOUNDING_SCALE, each.denominator**rounds):
        peak = fmpz_poly([scale])
        for played in range(rounds):
            progress.report(f"Finding the chips needed: round {played:,} of {rounds:,}")
            peak = (peak * step).left_shift(max(lowest, 0))
            below = max(-lowest, 0)
            peak = (peak.right_shift(below) + peak.truncate(below)(1)) // each.denominator
        within = [int(weight) for weight in accumulate(peak.coeffs())] or [0]
        wanted, lost = confidence * scale, scale - within[-1]
        bound = next(i for i, weight in enumerate(within) if weight + lost >= wanted)
        if within[bound] >= wanted:
            break
    return bound * each.unit


def bars(result: Night) -> list[tuple[int, int, Fraction]]:
    """(least net, greatest net, probability) for a chart. The outer bars take in the tails."""
    results = result.distribution
    nets = list(results)
    if len(nets) <= BARS:
        return [(net, net, results[net]) for net in nets]
    reach = 3 * root(result.variance)
    likely = [net for net in nets if abs(net - result.mean) <= reach] or nets
    # Bars hold equal numbers of possible results, or their heights would zigzag.
    spacing = min(after - before for before, after in pairwise(nets))
    width = spacing * ((likely[-1] - likely[0]) // (spacing * BARS) + 1)
    firsts = [nets[0], *range(likely[0] + width, likely[-1] + 1, width), nets[-1] + 1]
    found = []
    for first, following in pairwise(firsts):
        inside = [net for net in nets if first <= net < following] or [first, following - 1]
        found.append((inside[0], inside[-1], results.between(first, following - 1)))
    return found
