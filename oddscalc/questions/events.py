"""What a question asks about, before it is known how many dice are thrown and how often."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from oddscalc.betting.automata.timed import Compared
from oddscalc.errors import Refusal
from oddscalc.games.dice import Throw
from oddscalc.games.throw_marks import ThrowMark

Unit: TypeAlias = Literal["dice", "throws"] | None
"""None where the words do not say, as in "two 6s" or "the first"."""
SUM, RUNNING_SUM = "sum", "running sum"
LAST = -1
HARDWAYS = (4, 6, 8, 10)
YOU, FRIEND = "you", "a friend"
SEVERAL_UNSAID = "It speaks of several dice or throws. Say how many there are."


class Senseless(Refusal):
    """Nobody could mean this reading, so the others stand."""


class Beyond(Refusal):
    """Somebody could mean this reading, and the language cannot say it. No other may be taken."""


class Many(NamedTuple):
    """How many dice or throws. A `least` of None stands for all of them."""

    least: int | None
    most: int | None = None
    bare: bool = False
    """A number by itself, which people say both for exactly and for at least."""


ALL, SOME, NONE = Many(None), Many(1), Many(0, 0)


class Place(NamedTuple):
    """One die or one throw: by its number, or by a colour or an owner."""

    which: int | str
    unit: Unit = None


@dataclass(frozen=True)
class Event:
    def parts(self) -> Iterator["Event"]:
        """Itself, and every event within it."""
        yield self
        for held in vars(self).values():
            for part in held if isinstance(held, tuple) else [held]:
                if isinstance(part, Event):
                    yield from part.parts()

    def with_for(self, new: "Event", old: "Event") -> "Event":
        def changed(held: Any) -> Any:
            if type(held) is tuple:
                return tuple(map(changed, held))
            return held.with_for(new, old) if isinstance(held, Event) else held

        held = {name: changed(part) for name, part in vars(self).items()}
        return new if self == old else replace(self, **held)


@dataclass(frozen=True)
class Thrown(Event):
    """A number that may be a face or a total."""

    number: ThrowMark


@dataclass(frozen=True)
class ItIs(Event):
    """What "it" is: the measure that was last spoken of, or else the throw."""

    number: ThrowMark


@dataclass(frozen=True)
class Measured(Event):
    """The sum, or one of the language's measures of a throw."""

    name: str
    number: ThrowMark


@dataclass(frozen=True)
class Shown(Event):
    """Something with a name, and one meaning: a hard 8, a full house."""

    mark: ThrowMark


@dataclass(frozen=True)
class Matching(Event):
    many: Many = ALL
    unit: Unit = None
    totals: bool = False
    """Whether the words are of sums, so that throws are compared."""


@dataclass(frozen=True)
class Different(Event):
    many: Many = ALL


class InSequence(Event):
    """All the numbers that are thrown are consecutive, in any order."""


@dataclass(frozen=True)
class Rising(Event):
    falling: bool = False
    strictly: bool = True


@dataclass(frozen=True)
class BesideTheLast(Event):
    """A throw, compared with the one before."""

    compared: Compared


@dataclass(frozen=True)
class Related(Event):
    holds: Callable[[Throw], bool | None]


@dataclass(frozen=True)
class Higher(Event):
    higher: Place
    lower: Place


@dataclass(frozen=True)
class Placed(Event):
    place: Place
    event: Event


@dataclass(frozen=True)
class Counted(Event):
    many: Many
    event: Event
    unit: Unit = None


@dataclass(frozen=True)
class Row(Event):
    length: int
    event: Event


@dataclass(frozen=True)
class Nth(Event):
    """The third 6 comes on throw 6."""

    count: int
    event: Event
    throw: int


@dataclass(frozen=True)
class Every(Event):
    """Each face, or each total of some kind, so many times."""

    totals: ThrowMark | None = None
    many: Many = SOME


@dataclass(frozen=True)
class Denied(Event):
    event: Event


@dataclass(frozen=True)
class Either(Event):
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Both(Event):
    events: tuple[Event, ...]
    apart: bool = False
    """Whether the words give each its own die or throw, in any order."""
    listed: bool = False
    """Whether they are bare figures, which may stand in the order in which they are thrown."""


@dataclass(frozen=True)
class InOrder(Event):
    events: tuple[Event, ...]
    adjacent: bool = True
    """If not, the words leave it open whether other throws may come between."""


@dataclass(frozen=True)
class Before(Event):
    event: Event
    rival: Event | None = None
    """None for "comes first", of the things that end the throwing."""
    times: int = 1
    """How many such races are to be won, one after the other."""


@dataclass(frozen=True)
class Lasts(Event):
    """The throwing takes so many throws."""

    throws: ThrowMark


class Success(Event):
    """Whatever the question has called one."""


@dataclass(frozen=True)
class Wins(Event):
    player: str | int | None = None
    """A name, a place in the order of throwing, or None for whoever is spoken to."""


class Loses(Event):
    pass


@dataclass(frozen=True)
class InCraps(Event):
    """An event of the game, in the words of the language."""

    words: str


@dataclass(frozen=True)
class NamedBet(Event):
    name: str


ROUND_OF_CRAPS = InCraps("natural, craps, point made or seven-out")
REPEAT = Matching(Many(2), "throws")


def either(*events: Event) -> Event:
    flat = (part for e in events for part in (e.events if isinstance(e, Either) else [e]))
    return Either(tuple(flat)) if len(events) > 1 else events[0]


def both(*events: Event) -> Event:
    flat = (p for e in events for p in (e.events if isinstance(e, Both) and not e.apart else [e]))
    return Both(tuple(flat)) if len(events) > 1 else events[0]
