"""What a question asks about, before it is known how many dice are thrown and how often."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from types import UnionType
from typing import Any, Literal, NamedTuple, TypeAlias

from oddscalc.betting.automata.timed import Compared
from oddscalc.games import craps, hazard
from oddscalc.games.dice import Throw
from oddscalc.games.game import Event
from oddscalc.games.marks import ROUND_ENDS, GameMark, Happens
from oddscalc.games.throw_marks import ThrowMark

Unit: TypeAlias = Literal["dice", "throws"] | None
"""What is counted. None where the words do not say, as in "two 6s" or "the first"."""
SUM, RUNNING_SUM = "sum", "running sum"
LAST = -1
HARDWAYS = (4, 6, 8, 10)
YOU, FRIEND = "you", "a friend"
SEVERAL_UNSAID = "It speaks of several dice or throws. Say how many there are."


class HowMany(NamedTuple):
    """How many dice or throws. A `least` of None stands for all of them."""

    least: int | None
    most: int | None = None
    bare: bool = False
    """Whether it is a number by itself, which people say both for exactly and for at least."""


ALL, SOME, NONE = HowMany(None), HowMany(1), HowMany(0, 0)


class DieOrThrow(NamedTuple):
    """One die or one throw: by its number, or by a colour or an owner."""

    which: int | str
    unit: Unit = None


@dataclass(frozen=True)
class AskedEvent:
    """Something that the dice may do, as a question words it."""

    def parts(self) -> Iterator["AskedEvent"]:
        """This event, and every event within it."""
        yield self
        for held in vars(self).values():
            for part in held if isinstance(held, tuple) else [held]:
                if isinstance(part, AskedEvent):
                    yield from part.parts()

    def has(self, kind: type | UnionType) -> bool:
        return any(isinstance(part, kind) for part in self.parts())

    def has_only(self, kind: type | UnionType) -> bool:
        return all(isinstance(part, kind) for part in self.parts())

    def with_for(self, new: "AskedEvent", old: "AskedEvent") -> "AskedEvent":
        """This event, with `new` wherever it has `old`."""

        def changed(held: Any) -> Any:
            if type(held) is tuple:
                return tuple(map(changed, held))
            return held.with_for(new, old) if isinstance(held, AskedEvent) else held

        held = {name: changed(part) for name, part in vars(self).items()}
        return new if self == old else replace(self, **held)


@dataclass(frozen=True)
class BareNumber(AskedEvent):
    """A number that may be a face or a total."""

    number: ThrowMark


@dataclass(frozen=True)
class ItIs(AskedEvent):
    """What "it" is: the measure that was last spoken of, or else the throw."""

    number: ThrowMark


@dataclass(frozen=True)
class Measured(AskedEvent):
    """The sum, or one of the language's measures of a throw."""

    name: str
    number: ThrowMark


@dataclass(frozen=True)
class NamedThrow(AskedEvent):
    """A throw that has a name with one meaning: a hard 8, a full house."""

    mark: ThrowMark


@dataclass(frozen=True)
class Matching(AskedEvent):
    """So many dice or throws are the same."""

    many: HowMany = ALL
    unit: Unit = None
    totals: bool = False
    """Whether the words are of sums, so that throws are compared."""


@dataclass(frozen=True)
class Different(AskedEvent):
    """So many dice or throws differ from one another."""

    many: HowMany = ALL


class InSequence(AskedEvent):
    """All the numbers that are thrown are consecutive, in any order."""


@dataclass(frozen=True)
class Rising(AskedEvent):
    """Each number is higher than the last, or with `falling`, lower."""

    falling: bool = False
    strictly: bool = True


@dataclass(frozen=True)
class BesideTheLast(AskedEvent):
    """A throw, compared with the one before, or each of a longer run but the first."""

    compared: Compared
    throws: int = 2


@dataclass(frozen=True)
class FacesRelated(AskedEvent):
    """The faces stand in one of the ways in `relations.py`."""

    holds: Callable[[Throw], bool]


@dataclass(frozen=True)
class Higher(AskedEvent):
    """One die or throw is higher than another."""

    higher: DieOrThrow
    lower: DieOrThrow


@dataclass(frozen=True)
class OnDieOrThrow(AskedEvent):
    """An event on one die, or on one throw."""

    place: DieOrThrow
    event: AskedEvent


@dataclass(frozen=True)
class Counted(AskedEvent):
    """An event on so many dice or throws."""

    many: HowMany
    event: AskedEvent
    unit: Unit = None


@dataclass(frozen=True)
class InARow(AskedEvent):
    """An event on so many throws in a row."""

    length: int
    event: AskedEvent


@dataclass(frozen=True)
class Nth(AskedEvent):
    """An event comes for the nth time on one throw: "the third 6 comes on throw 6"."""

    count: int
    event: AskedEvent
    throw: int


@dataclass(frozen=True)
class Every(AskedEvent):
    """Each face, or each total of some kind, so many times."""

    totals: ThrowMark | None = None
    many: HowMany = SOME


@dataclass(frozen=True)
class Denied(AskedEvent):
    event: AskedEvent


@dataclass(frozen=True)
class Either(AskedEvent):
    events: tuple[AskedEvent, ...]


@dataclass(frozen=True)
class Both(AskedEvent):
    events: tuple[AskedEvent, ...]
    apart: bool = False
    """Whether the words give each its own die or throw, in any order."""
    listed: bool = False
    """Whether they are bare figures, which may stand in the order in which they are thrown."""


@dataclass(frozen=True)
class InOrder(AskedEvent):
    events: tuple[AskedEvent, ...]
    adjacent: bool = True
    """If not, the words leave it open whether other throws may come between."""


@dataclass(frozen=True)
class Before(AskedEvent):
    event: AskedEvent
    rival: AskedEvent | None = None
    """None for "comes first", of the things that end the throwing."""
    times: int = 1
    """How many such races are to be won, one after the other."""


@dataclass(frozen=True)
class Lasts(AskedEvent):
    """The throwing takes so many throws."""

    throws: ThrowMark


class Success(AskedEvent):
    """Whatever the question has called a success."""


@dataclass(frozen=True)
class Wins(AskedEvent):
    player: str | int | None = None
    """A name, a place in the order of throwing, or None for whoever is spoken to."""


class Loses(AskedEvent):
    """Whoever is spoken to loses."""


@dataclass(frozen=True)
class InGame(AskedEvent):
    """An event of Hazard or Craps, such as a Nick."""

    mark: GameMark


@dataclass(frozen=True)
class DifferentPoints(AskedEvent):
    """Points made, of which each number counts only once."""

    points: tuple[int, ...] = ()


def happens(event: Event, total: int | None = None) -> InGame:
    return InGame(Happens(event, total))


FIRST_THROW = DieOrThrow(1, "throws")
A_ROUND = InGame(ROUND_ENDS)
POINT_MADE, SEVEN_OUT = happens(craps.POINT_MADE), happens(craps.SEVEN_OUT)
NICK, OUT = happens(hazard.NICK), happens(hazard.OUT)
REPEAT = Matching(HowMany(2), "throws")


def either(*events: AskedEvent) -> AskedEvent:
    flat = (part for e in events for part in (e.events if isinstance(e, Either) else [e]))
    return Either(tuple(flat)) if len(events) > 1 else events[0]


def both(*events: AskedEvent) -> AskedEvent:
    flat = (p for e in events for p in (e.events if isinstance(e, Both) and not e.apart else [e]))
    return Both(tuple(flat)) if len(events) > 1 else events[0]
