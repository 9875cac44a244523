"""Marks that depend on the dice alone, whatever the game. A throw `shows` each of them or not."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import permutations
from math import prod
from operator import itemgetter
from typing import TypeAlias

from oddscalc import limits
from oddscalc.games.dice import Throw
from oddscalc.words import ORDINALS


@dataclass(frozen=True)
class AnyThrow:
    def shows(self, throw: Throw) -> bool:
        return True


@dataclass(frozen=True)
class Total:
    number: int

    def shows(self, throw: Throw) -> bool:
        return throw.total == self.number


@dataclass(frozen=True)
class Between:
    """A total in a range, with both ends. None leaves an end open."""

    least: int | None
    most: int | None

    def shows(self, throw: Throw) -> bool:
        total = throw.total
        return (self.least or 0) <= total and (self.most is None or total <= self.most)


@dataclass(frozen=True)
class Parity:
    odd: bool

    def shows(self, throw: Throw) -> bool:
        return throw.total % 2 == self.odd


@dataclass(frozen=True)
class Multiple:
    """A total that is a multiple of a number."""

    of: int

    def shows(self, throw: Throw) -> bool:
        return throw.total % self.of == 0


@dataclass(frozen=True)
class Way:
    """An even total of two dice, made the hard way, as a double, or else an easy way."""

    number: int
    hard: bool

    def shows(self, throw: Throw) -> bool:
        if len(throw) != 2 or throw.total != self.number or self.number % 2:
            return False
        return (throw[0] == throw[1]) == self.hard


@dataclass(frozen=True)
class Faces:
    """A throw with each of these faces, on a die of its own."""

    faces: Throw

    def shows(self, throw: Throw) -> bool:
        return all(throw.count(face) >= self.faces.count(face) for face in self.faces)


@dataclass(frozen=True)
class Alike:
    """At least so many dice that match: doubles, or triples. With `exactly`, and no more."""

    dice: int
    exactly: bool = False

    def shows(self, throw: Throw) -> bool:
        most = max(map(throw.count, throw))
        return most == self.dice if self.exactly else most >= self.dice


@dataclass(frozen=True)
class Hand:
    """A poker hand. `groups` has the size of each set of dice that match, the largest first."""

    name: str
    groups: tuple[int, ...]

    def shows(self, throw: Throw) -> bool:
        sizes = sorted(map(throw.count, set(throw)), reverse=True)
        return tuple(size for size in sizes if size > 1) == self.groups


@dataclass(frozen=True)
class Straight:
    """At least so many faces in sequence."""

    length: int

    def shows(self, throw: Throw) -> bool:
        return any(all(low + step in throw for step in range(self.length)) for low in throw)


@dataclass(frozen=True)
class AllDifferent:
    def shows(self, throw: Throw) -> bool:
        return len(set(throw)) == len(throw)


@dataclass(frozen=True)
class Showing:
    """So many dice whose face is such a number. A `least` of None stands for all the dice."""

    face: "ThrowMark"
    least: int | None = 1
    most: int | None = None

    def shows(self, throw: Throw) -> bool:
        dice = sum(fits(self.face, face) for face in throw)
        least = len(throw) if self.least is None else self.least
        return least <= dice and (self.most is None or dice <= self.most)


@dataclass(frozen=True)
class OneEach:
    """A throw in which each of these marks fits the face of a die of its own."""

    faces: "tuple[ThrowMark, ...]"

    def shows(self, throw: Throw) -> bool:
        orders = permutations(throw, len(self.faces))
        return any(all(map(fits, self.faces, order)) for order in orders)


DIE_NAMES = tuple(f"{ordinal} die" for ordinal in ORDINALS[: limits.DICE])
"""What each die is called, where they are told apart: "first die"."""
MEASURES: dict[str, Callable[[Throw], int]] = {
    "highest die": max,
    "lowest die": min,
    "product": prod,
    "difference": lambda throw: max(throw) - min(throw),
    **{name: itemgetter(place) for place, name in enumerate(DIE_NAMES)},
}


@dataclass(frozen=True)
class Measure:
    """One of the `MEASURES` of a throw is such a number."""

    name: str
    number: "ThrowMark"

    def shows(self, throw: Throw) -> bool:
        return fits(self.number, MEASURES[self.name](throw))


@dataclass(frozen=True)
class Beats:
    """One of the `DIE_NAMES` is higher than another."""

    higher: str
    lower: str

    def shows(self, throw: Throw) -> bool:
        return MEASURES[self.higher](throw) > MEASURES[self.lower](throw)


@dataclass(frozen=True)
class Not:
    mark: "ThrowMark"

    def shows(self, throw: Throw) -> bool:
        return not self.mark.shows(throw)


@dataclass(frozen=True)
class Joined:
    """Any of these marks, or with `every`, all of them."""

    marks: "tuple[ThrowMark, ...]"
    every: bool = False

    def shows(self, throw: Throw) -> bool:
        return (all if self.every else any)(mark.shows(throw) for mark in self.marks)


NumberMark: TypeAlias = Total | Between | Parity | Multiple
"""These read only the total, so they can be said of any number: see `fits`."""
HandMark: TypeAlias = Alike | Hand | Straight | AllDifferent
DieMark: TypeAlias = Showing | OneEach | Measure | Beats
ThrowMark: TypeAlias = AnyThrow | NumberMark | Way | Faces | HandMark | DieMark | Not | Joined

ANY_THROW = AnyThrow()
FULL_HOUSE, TWO_PAIRS = Hand("full house", (3, 2)), Hand("two pairs", (2, 2))


def fits(mark: ThrowMark, number: int) -> bool:
    """Whether a `NumberMark`, or a joining of them, holds of this number."""
    return mark.shows(Throw((number,)))


def simple_marks(mark: ThrowMark) -> Iterator[ThrowMark]:
    """The simple marks that a mark is made of, without its "not", "and" and "or"."""
    if isinstance(mark, Not | Joined):
        for each in mark.marks if isinstance(mark, Joined) else [mark.mark]:
            yield from simple_marks(each)
    else:
        yield mark


def named_dice(mark: object) -> list[str]:
    """The `DIE_NAMES` that a mark names. Only dice that are told apart can show such a mark."""
    names: list[str] = []
    for each in simple_marks(mark) if isinstance(mark, ThrowMark) else ():
        if isinstance(each, Beats):
            names += each.higher, each.lower
        elif isinstance(each, Measure) and each.name in DIE_NAMES:
            names.append(each.name)
    return names
