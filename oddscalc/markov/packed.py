"""Weights on a run of totals, packed side by side in one integer.

Adding two such integers adds every pair of weights, twenty times as fast as polynomials do.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from flint import fmpq, fmpz

from oddscalc.figures import common_denominator
from oddscalc.markov.chain import TooLarge

_OVERHEAD = 40_000
"""The fixed cost of a sum, as the number of bits that would take as long to add."""


class Packed(NamedTuple):
    lowest: int
    """The total that the first slot stands for."""
    slots: fmpz


NOTHING = Packed(0, fmpz(0))


class TooManySteps(TooLarge):
    """There are too many steps for the limit on work. `fits` is how many would do."""

    def __init__(self, fits: int) -> None:
        super().__init__("That is past the limit on work.")
        self.fits = fits


class Packing:
    """Arithmetic on packed weights.

    They are out of one whole, which each step multiplies by `out_of`. Past `precision` bits they
    are rounded down, so that none is ever more than the truth. `work` limits the bits that are
    added up in all, and `widest` those of one sum.
    """

    def __init__(self, out_of: int, precision: int, work: float = inf, widest: float = inf) -> None:
        self._out_of, self._precision = out_of, precision
        self._width = -(-(precision + out_of.bit_length() + 1) // 8) * 8
        self._whole, self._dropped = fmpz(1), 0
        self._first = (fmpz(1) << self._width) - 1
        self._masks: dict[int, fmpz] = {}
        self._steps, self._work, self._widest = 0, work, widest

    def first(self, distributions: Sequence[Mapping[int, fmpq]]) -> list[Packed]:
        """The weights to start from. Call this once, before any step."""
        self._whole = fmpz(common_denominator(p for each in distributions for p in each.values()))
        self._dropped = max(0, self._whole.bit_length() - self._precision)
        return [
            self.sum((Packed(t, (p * self._whole).p >> self._dropped), 0, 1) for t, p in d.items())
            for d in distributions
        ]

    def sum(self, terms: Iterable[tuple[Packed, int, int]]) -> Packed:
        """The sum of terms that are each (weights, how far their totals move, factor)."""
        moved = [(each.lowest + by, each.slots, factor) for each, by, factor in terms if each.slots]
        if not moved:
            return NOTHING
        lowest, total = min(start for start, _, _ in moved), NOTHING.slots
        for start, slots, factor in moved:
            shift = (start - lowest) * self._width
            bits = shift + slots.bit_length()
            self._work -= bits + _OVERHEAD
            if self._work < 0 or bits > self._widest:
                raise TooManySteps(self._steps)
            total += slots * factor << shift
        return Packed(lowest, total)

    def stepped(self, weights: list[Packed]) -> list[Packed]:
        """The weights that one step gave, rounded to the precision. Call it once a step."""
        self._steps += 1
        self._whole *= self._out_of
        if (excess := self._whole.bit_length() - self._dropped - self._precision) > 0:
            self._dropped += excess
            weights = [self._without_last(excess, each) for each in weights]
        return [*map(self._trimmed, weights)]

    def _without_last(self, bits: int, weights: Packed) -> Packed:
        """The weights without their lowest bits. The mask clears what spills into the next slot."""
        mask = self._masks.get(bits) or (fmpz(1) << self._width - bits) - 1
        while mask.bit_length() < weights.slots.bit_length():
            mask |= mask << mask.bit_length() + bits
        self._masks[bits] = mask
        return Packed(weights.lowest, weights.slots >> bits & mask)

    def _trimmed(self, weights: Packed) -> Packed:
        lowest, slots = weights
        if slots & self._first:
            return weights
        empty = ((slots ^ slots - 1).bit_length() - 1) // self._width
        return Packed(lowest + empty, slots >> empty * self._width) if empty > 0 else weights

    def split(self, weights: Packed, at: int) -> tuple[Packed, Packed]:
        """The weights of the totals below this one, and the rest."""
        bits = (at - weights.lowest) * self._width
        if bits <= 0:
            return NOTHING, weights
        if bits >= weights.slots.bit_length():
            return weights, NOTHING
        below = weights.slots & (fmpz(1) << bits) - 1
        return Packed(weights.lowest, below), Packed(at, weights.slots >> bits)

    def raised(self, weights: Packed, to: int) -> Packed:
        """The weights, with every total below `to` counted as `to`."""
        below, rest = self.split(weights, to)
        if not below.slots:
            return rest
        # The slots are digits, and digits add up to the remainder, as in casting out nines.
        heap = below.slots % self._first
        return self.sum([(Packed(to, heap), 0, 1), (rest, 0, 1)])

    @property
    def whole(self) -> int:
        """What `unpacked` weights are out of."""
        return 1 << self._precision if self._dropped else int(self._whole)

    def unpacked(self, weights: Packed) -> Iterator[tuple[int, int]]:
        """Each total that has any weight, with that weight."""
        size, twice = self._width // 8, 2 * self._precision
        factor = int((fmpz(self.whole) << self._dropped + twice) // self._whole)
        held = int(weights.slots).to_bytes(weights.slots.bit_length() // 8 + 1, "little")
        for place, first in enumerate(range(0, len(held), size)):
            weight = int.from_bytes(held[first : first + size], "little")
            if weight := weight * factor >> twice if self._dropped else weight:
                yield weights.lowest + place, weight
