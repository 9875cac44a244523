"""A pair of dice, fair or loaded."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from flint import fmpq

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.games.weights import read_weights
from oddscalc.markov.chain import Number
from oddscalc.words import listed, quoted

SIDES = 6
TOTALS = tuple(range(2, 2 * SIDES + 1))


class Throw(NamedTuple):
    """Two faces, the higher first: the dice are never told apart."""

    high: int
    low: int

    @staticmethod
    def of(first: int, second: int) -> "Throw":
        return Throw(max(first, second), min(first, second))

    @property
    def total(self) -> int:
        return self.high + self.low

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


@dataclass(frozen=True, eq=False)
class Dice:
    """The probability of each face of each die."""

    first: tuple[Number, ...]
    second: tuple[Number, ...]
    symbol: str | None = None
    written: tuple[str, ...] = ()
    """The weights as they were given; empty for fair dice."""

    @property
    def six_sided(self) -> bool:
        return len(self.first) == len(self.second) == SIDES

    @cached_property
    def _every_throw(self) -> dict[Throw, Number]:
        found: dict[Throw, Number] = {}
        for first, p in enumerate(self.first, 1):
            for second, q in enumerate(self.second, 1):
                throw = Throw.of(first, second)
                found[throw] = found.get(throw, 0) + p * q
        return dict(sorted(found.items(), key=lambda item: (item[0].total, item[0])))

    @property
    def faces(self) -> tuple[Throw, ...]:
        """Every throw that the faces allow, even those that the weights rule out."""
        return tuple(self._every_throw)

    @cached_property
    def throws(self) -> dict[Throw, Number]:
        """The probability of each throw that can happen."""
        return {throw: p for throw, p in self._every_throw.items() if p}

    @cached_property
    def totals(self) -> dict[int, Number]:
        """The probability of each total that can happen."""
        found: dict[int, Number] = {}
        for throw, p in self.throws.items():
            found[throw.total] = found.get(throw.total, 0) + p
        return found

    def __str__(self) -> str:
        return f"dice weighted {listed(self.written, 'and')}" if self.written else "fair dice"


FAIR = Dice((fmpq(1, SIDES),) * SIDES, (fmpq(1, SIDES),) * SIDES)


def ways(total: int) -> list[tuple[int, int]]:
    """The ways in which two ordinary dice make a total."""
    return [(face, total - face) for face in range(1, SIDES + 1) if 1 <= total - face <= SIDES]


def read_dice(weights: str | Sequence[str] | None, *, symbolic: bool = False) -> Dice:
    """Dice from face weights, given once for both dice or twice for one each."""
    texts = [weights] if isinstance(weights, str) else list(weights or ())
    if not texts:
        return FAIR
    if len(texts) > 2 or not all(isinstance(text, str) for text in texts):
        raise Refusal(
            'Give the weights as text, such as "1,1,1,1,1,2": once for both dice, '
            "or twice for one each."
        )
    read = [read_weights(text) for text in texts]
    symbols = sorted({symbol for _, found in read for symbol in found})
    if len(symbols) > 1:
        raise Refusal(f"The weights use {listed(symbols, 'and')}. Use one symbol only.")
    if symbols and not symbolic:
        raise Refusal(
            f"The weights use the symbol {quoted(symbols[0])}, and this answer needs numbers. "
            "Give it a value. Closed forms come from odds, wait, table and bankroll, "
            "and in Python from closed_form."
        )
    dice = [_die(faces, text) for (faces, _), text in zip(read, texts, strict=True)]
    written = tuple("".join(text.split()) for text in texts)
    return Dice(dice[0], dice[-1], symbols[0] if symbols else None, written)


def _die(weights: list[Number], text: str) -> tuple[Number, ...]:
    if not 2 <= len(weights) <= limits.FACES:
        raise Refusal(
            f"A die has 2 to {limits.FACES} faces, and {quoted(text)} gives {len(weights)}. "
            "Write one weight a face, with commas between: 1,1,1,1,1,2."
        )
    for face, weight in enumerate(weights, 1):
        if isinstance(weight, fmpq) and weight < 0:
            raise Refusal(f"Face {face} has the weight {weight}. A weight is zero or more.")
    whole = sum(weights)
    if not whole:
        raise Refusal(f"The weights {quoted(text)} add up to zero. Give some face a weight.")
    return tuple(weight / whole for weight in weights)
