"""Throws and events in plain words, for a reader who does not know the language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from oddscalc.betting.language.mark_text import range_text, so_many_dice, totals_first
from oddscalc.games.game import Event
from oddscalc.games.marks import Barred, DicePass, Happens, Mark, RoundEnds
from oddscalc.games.throw_marks import (
    ANY_THROW,
    DIE_NAMES,
    Alike,
    AllDifferent,
    Beats,
    Between,
    DieMark,
    Faces,
    Hand,
    HandMark,
    Joined,
    Measure,
    Multiple,
    Not,
    OneEach,
    Parity,
    Showing,
    Straight,
    ThrowMark,
    Total,
    Way,
)
from oddscalc.words import listed, spelt, with_article


class Verb(Enum):
    """A verb, as it is said of one throw and of several, and then the same in denial."""

    IS = ("is", "are"), ("is not", "are not")
    SHOWS = ("shows", "show"), ("does not show", "do not show")
    HAS = ("has", "have"), ("lacks", "lack")


class Noun(NamedTuple):
    one: str
    """The singular, with its article."""
    many: str


class Predicate(NamedTuple):
    """What is said of a throw: "is 7", "shows no 3"."""

    verb: Verb
    rest: str
    denied: bool = False

    def __str__(self) -> str:
        return f"{self.verb.value[self.denied][0]} {self.rest}"

    @property
    def plural(self) -> str:
        return f"{self.verb.value[self.denied][1]} {self.rest.replace('its ', 'their ')}"

    def affirms(self, verb: Verb) -> bool:
        return self.verb is verb and not self.denied


def _regular(noun: str) -> Noun:
    return Noun(with_article(noun), f"{noun}s")


def _groups(sizes: tuple[int, ...]) -> str:
    return f"{spelt(sizes[0])} of one face, and {spelt(sizes[1])} of another"


def _has_parts(mark: ThrowMark) -> bool:
    """Whether a mark's words would run into those of a list, as in "a multiple of 3 or 4"."""
    open_range = isinstance(mark, Between) and None in (mark.least, mark.most)
    return open_range or isinstance(mark, Joined | Not | Multiple)


def _joined(mark: ThrowMark, say: Callable[[ThrowMark], str]) -> str:
    joined = mark.mark if isinstance(mark, Not) else mark
    assert isinstance(joined, Joined)
    each = [
        f"[{say(m)}]" if isinstance(m, Joined | Not) else say(m) for m in totals_first(joined.marks)
    ]
    if joined.every:
        every = f"{'all of' if len(each) > 2 else 'both'} {listed(each, 'and')}"
        return every if joined is mark else f"anything but {every}"
    return f"either {listed(each)}" if joined is mark else "neither " + " nor ".join(each)


@dataclass(frozen=True)
class MarkWords:
    """The words for each mark, when so many dice are thrown."""

    dice: int
    unnamed: tuple[int, ...] = ()
    """The number, or the faces, to be called N, so that one text serves a family of bets."""

    def _number(self, number: int) -> str:
        return "N" if (number,) == self.unnamed else str(number)

    def _figure(self, number: int) -> Noun:
        return Noun("N", "Ns") if (number,) == self.unnamed else _regular(str(number))

    def predicate(self, mark: ThrowMark) -> Predicate:
        if isinstance(mark, HandMark | DieMark):
            return self._hand(mark) if isinstance(mark, HandMark) else self._on_dice(mark)
        match mark:
            case Total(number):
                return Predicate(Verb.IS, self._number(number))
            case Between():
                return Predicate(Verb.IS, range_text(mark))
            case Faces():
                return self._faces(mark)
            case Joined() | Not(Joined()):
                return Predicate(Verb.IS, _joined(mark, lambda each: self.noun(each).one))
            case Not(other):
                said = self.predicate(other)
                return said._replace(denied=not said.denied)
        return Predicate(Verb.IS, self.noun(mark).one)

    def _hand(self, mark: HandMark) -> Predicate:
        match mark:
            case Alike(dice, True):
                return Predicate(Verb.HAS, f"{spelt(dice)} dice alike but never {spelt(dice + 1)}")
            case Alike(dice) if dice < self.dice:
                return Predicate(Verb.HAS, f"at least {spelt(dice)} dice alike")
            case Alike(dice) if dice > 3:
                return Predicate(Verb.HAS, "all its dice alike")
            case Hand(name, groups):
                return Predicate(Verb.IS, f"{'a ' * (groups[0] > 2)}{name} ({_groups(groups)})")
            case Straight(length):
                return Predicate(Verb.HAS, f"at least {spelt(length)} faces in sequence")
            case AllDifferent():
                return Predicate(Verb.HAS, "all its dice different")
        return Predicate(Verb.IS, self.noun(mark).one)

    def _on_dice(self, mark: DieMark) -> Predicate:
        match mark:
            case Showing(Total(face), _, 0):
                return Predicate(Verb.SHOWS, f"no {self._number(face)}")
            case Showing(face):
                return Predicate(Verb.SHOWS, f"{self.value(face)} on {so_many_dice(mark)}")
            case OneEach(faces):
                first, *others = faces
                rest = (f"{self.value(face)} on another" for face in others)
                return Predicate(
                    Verb.SHOWS, listed([f"{self.value(first)} on one die", *rest], "and")
                )
            case Measure(name, number) if name in DIE_NAMES:
                return Predicate(Verb.SHOWS, f"{self.value(number)} on the {name}")
            case Measure(name, number):
                name = "highest die less its lowest" if name == "difference" else name
                return Predicate(Verb.HAS, f"{self.value(number)} as its {name}")
            case Beats(higher, lower):
                return Predicate(Verb.SHOWS, f"more on the {higher} than on the {lower}")

    def value(self, mark: ThrowMark) -> str:
        """What is said of a face, or of some other number."""
        match mark:
            case Parity(odd):
                return "an odd number" if odd else "an even number"
            case Between(int(), int()):
                return f"a number {self.predicate(mark).rest}"
            case Between():
                return self.predicate(mark).rest
            case Joined() | Not(Joined()):
                return f"[{_joined(mark, self.value)}]"
            case Not(other):
                return f"anything but {self.value(other)}"
        return self.noun(mark).one

    def _faces(self, mark: Faces) -> Predicate:
        faces = mark.faces
        if faces == self.unnamed:
            if len(faces) == self.dice:
                return Predicate(Verb.IS, "N")
            return Predicate(Verb.SHOWS, "the faces N")
        if len(faces) == self.dice:
            return Predicate(Verb.IS, "-".join(map(self._number, faces)))
        if len(set(faces)) == 1:
            return self.predicate(Showing(Total(faces[0]), len(faces)))
        return Predicate(Verb.SHOWS, listed((self._figure(f).one for f in reversed(faces)), "and"))

    def said_of_a_throw(self, marks: Sequence[ThrowMark], joiner: str = "or") -> str:
        """Several marks as one predicate: `is 2, 3 or 12`, `is 9 or more, and is not a triple`."""
        if len(marks) == 1 and isinstance(only := marks[0], Joined):
            return self.said_of_a_throw(only.marks, "and" if only.every else "or")
        marks = totals_first(marks)
        each = [self.predicate(mark) for mark in marks]
        if not any(map(_has_parts, marks)) and all(said.affirms(Verb.IS) for said in each):
            return f"is {listed((said.rest for said in each), joiner)}"
        return f", {joiner} ".join(
            f"[{self.said_of_a_throw([mark])}]" if isinstance(mark, Joined) else str(said)
            for mark, said in zip(marks, each, strict=True)
        )

    def noun(self, mark: Mark) -> Noun:
        number_noun = "total" if self.dice > 1 else "number"
        match mark:
            case Happens(event, total, stage):
                return self._happening(event, total, stage)
            case Barred(event):
                return Noun(f"the barred {event.name}", f"barred {event.many}")
            case DicePass():
                return Noun("the passing of the dice", "passings of the dice")
            case RoundEnds():
                return Noun("the end of a round", "ends of rounds")
            case Total(number):
                return self._figure(number)
            case Multiple(of):
                return Noun(f"a multiple of {of}", f"multiples of {of}")
            case Way(number, hard):
                return _regular(f"{'hard' if hard else 'easy'} {self._number(number)}")
            case Parity(odd):
                return _regular(f"{'odd' if odd else 'even'} {number_noun}")
            case Hand(_, groups) if groups[0] > 2:
                return Noun(self.predicate(mark).rest, f"{mark.name}s ({_groups(groups)})")
            case Alike(2 | 3 as dice, False) if dice >= self.dice:
                return _regular("double" if dice == 2 else "triple")
            case Faces(faces) if len(faces) == self.dice:
                return Noun("N", "Ns") if faces == self.unnamed else _regular(self.bare(mark))
            case Between():
                rest = self.predicate(mark).rest
                rest = rest if mark.least and mark.most else f"of {rest}"
                return Noun(f"a {number_noun} {rest}", f"{number_noun}s {rest}")
        if mark == ANY_THROW:
            return _regular("throw")
        assert isinstance(mark, ThrowMark)
        said = self.predicate(mark)
        return Noun(f"a throw that {said}", f"throws that {said.plural}")

    def _happening(self, event: Event, total: int | None, stage: str | None) -> Noun:
        noun = Noun(event.one, event.many)
        if event.sets and total:
            noun = _regular(event.sets)
        elif event.sets:
            number = with_article(event.sets)
            noun = Noun(f"the setting of {number}", f"settings of {number}")
        if total:
            noun = Noun(*(f"{each} of {self._number(total)}" for each in noun))
        if stage and event.ends_round and not event.irregular:
            before = stage.replace(" ", "-")
            return Noun(with_article(f"{before} {event.name}"), f"{before} {event.many}")
        return Noun(*(f"{each} at the {stage}" for each in noun)) if stage else noun

    def bare(self, mark: Mark) -> str:
        """A mark as an item of a list, in which a total needs no article."""
        if isinstance(mark, Total | Between) or (
            isinstance(mark, Faces) and len(mark.faces) == self.dice
        ):
            return self.predicate(mark).rest
        if isinstance(mark, Showing | Faces) and (said := self.predicate(mark)).affirms(Verb.SHOWS):
            return said.rest
        return self.noun(mark).one
