"""One to five dice, fair or loaded."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import comb, prod

from flint import fmpq

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.figures import common_denominator
from oddscalc.markov.chain import Number
from oddscalc.words import listed, spelt

USUAL_SIDES = 6


class Throw(tuple[int, ...]):
    """The faces that show, the highest first, unless the dice are told `apart`."""

    __slots__ = ()

    @staticmethod
    def of(*faces: int) -> "Throw":
        return Throw(sorted(faces, reverse=True))

    @property
    def total(self) -> int:
        return sum(self)

    def __str__(self) -> str:
        return "-".join(map(str, self))


def check_dice_count(count: int) -> None:
    if not 1 <= count <= limits.DICE:
        raise Refusal(f"There may be one to {spelt(limits.DICE)} dice, not {count:,}.")


@dataclass(frozen=True, eq=False)
class Dice:
    """The dice that are thrown together. With a `symbol`, their weights are functions of it."""

    each: tuple[tuple[Number, ...], ...]
    """For each die, the probability of each face."""
    symbol: str | None = None
    written: tuple[str, ...] = ()
    """The weights as they were given; empty for fair dice."""
    apart: bool = False
    """Whether a throw keeps the faces in the order of the dice."""

    def __post_init__(self) -> None:
        check_dice_count(self.count)
        in_order = prod(self.sides)
        in_any_order = comb(max(self.sides) + self.count - 1, self.count)
        if (in_order if self.apart else min(in_order, in_any_order)) > limits.THROWS:
            raise Refusal(
                f"{self.kind.capitalize()} have more than {limits.THROWS:,} different throws, "
                "which is the limit. Use fewer dice, or fewer faces."
            )

    @property
    def count(self) -> int:
        return len(self.each)

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(map(len, self.each))

    @cached_property
    def told_apart(self) -> "Dice":
        return self if self.apart else replace(self, apart=True)

    @cached_property
    def _every_throw(self) -> dict[Throw, Number]:
        found: dict[Throw, Number] = {Throw(): 1}
        for die in self.each:
            earlier, found = found, {}
            for faces, p in earlier.items():
                for face, q in enumerate(die, 1):
                    throw = Throw((*faces, face)) if self.apart else Throw.of(*faces, face)
                    found[throw] = found.get(throw, 0) + p * q
        return dict(sorted(found.items(), key=lambda item: (item[0].total, item[0])))

    @cached_property
    def faces(self) -> tuple[Throw, ...]:
        """Every throw that the dice's faces allow, even those that their weights rule out."""
        return tuple(self._every_throw)

    @cached_property
    def by_total(self) -> dict[int, list[Throw]]:
        """The throws in `faces` under each total, from the least total up."""
        found: dict[int, list[Throw]] = {}
        for throw in self.faces:
            found.setdefault(throw.total, []).append(throw)
        return found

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

    @property
    def all_ways(self) -> int:
        """The number of equally likely ways to fall, if a heavier face is counted as several."""
        return prod(map(common_denominator, self.each))

    @property
    def has_pips(self) -> bool:
        """Whether every face can be drawn as pips."""
        return max(self.sides) <= USUAL_SIDES

    @property
    def kind(self) -> str:
        """The dice in words: `two dice`, or `one 8-sided die`."""
        return self._named("")

    def _named(self, quality: str) -> str:
        if len({*self.sides}) > 1:
            article = f"a {quality}" if quality else "a"
            return listed((f"{article} d{n}" for n in self.sides), "and")
        sided = "" if self.sides[0] == USUAL_SIDES else f"{self.sides[0]}-sided"
        noun = "die" if self.count == 1 else "dice"
        return " ".join(filter(None, (spelt(self.count), quality, sided, noun)))

    def __str__(self) -> str:
        if self.written:
            return f"{self.kind} weighted {listed(self.written, 'and')}"
        return self._named("fair")


@cache
def fair(*sides: int) -> Dice:
    """Fair dice, one for each of these numbers of faces."""
    if not all(2 <= each <= limits.FACES for each in sides):
        raise Refusal(f"A die has 2 to {limits.FACES} faces, as in d6 or 2d8.")
    return Dice(tuple((fmpq(1, each),) * each for each in sides))
