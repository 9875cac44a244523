"""What can be said of one throw, whatever the game. Each is a mark that a throw `shows` or not."""

from dataclasses import dataclass
from typing import TypeAlias

from oddscalc.games.dice import Throw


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
    """Each of these faces, on a die of its own."""

    faces: Throw

    def shows(self, throw: Throw) -> bool:
        return all(throw.count(face) >= self.faces.count(face) for face in self.faces)


@dataclass(frozen=True)
class Alike:
    """At least so many dice that match: doubles, or triples."""

    dice: int

    def shows(self, throw: Throw) -> bool:
        return max(map(throw.count, throw)) >= self.dice


@dataclass(frozen=True)
class AllDifferent:
    def shows(self, throw: Throw) -> bool:
        return len(set(throw)) == len(throw)


@dataclass(frozen=True)
class Showing:
    """So many dice with one face."""

    face: int
    least: int = 1
    most: int | None = None

    def shows(self, throw: Throw) -> bool:
        dice = throw.count(self.face)
        return self.least <= dice and (self.most is None or dice <= self.most)


@dataclass(frozen=True)
class Extreme:
    """The highest die, or else the lowest, has this face."""

    face: int
    highest: bool

    def shows(self, throw: Throw) -> bool:
        return throw[0 if self.highest else -1] == self.face


@dataclass(frozen=True)
class Not:
    mark: "ThrowMark"

    def shows(self, throw: Throw) -> bool:
        return not self.mark.shows(throw)


ThrowMark: TypeAlias = (
    AnyThrow
    | Total
    | Between
    | Parity
    | Way
    | Faces
    | Alike
    | AllDifferent
    | Showing
    | Extreme
    | Not
)
ANY_THROW = AnyThrow()
