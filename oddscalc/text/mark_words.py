"""Throws and events in plain words, for a reader who does not know the language.

Some throws have a name, as a 7 and a double do, and a throw *is* one of those. Any other is told by
what it *shows*: `at least one 6`. All are noun phrases, so no verb has to be made to agree.
"""

from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.games.game import Event
from oddscalc.games.marks import Barred, DicePass, Happens, Mark, RoundEnds
from oddscalc.games.throw_marks import (
    Alike,
    AnyThrow,
    Beats,
    Between,
    DieMark,
    Faces,
    HandMark,
    Joined,
    Measure,
    Multiple,
    Not,
    NumberMark,
    OneEach,
    Parity,
    Showing,
    ThrowMark,
    Total,
    Way,
    simple_marks,
)
from oddscalc.messages import gettext, pgettext
from oddscalc.text.hand_words import hand_words, measure_words, nth_die
from oddscalc.text.joined_marks import combined
from oddscalc.text.noun_phrases import (
    NounPhrase,
    Parts,
    closed,
    together,
)
from oddscalc.text.small_words import (
    Bound,
    bounded,
    many_faces,
    many_figures,
    one_figure,
    so_many,
    so_many_dice,
    spelt,
)


class Noun(NamedTuple):
    one: NounPhrase
    """For one such throw, with its article."""
    many: str


def _noun(one: str, many: str, parts: Parts = Parts.NONE) -> Noun:
    return Noun(NounPhrase(one, parts), many)


def your_number() -> str:
    # Translators: The number that a player has bet on, as the 6 of Place 6.
    return gettext("your number")


def any_other(event: Event) -> NounPhrase:
    """`any other Main`, `any other made point`."""
    if event.makes:
        return NounPhrase(gettext("any other made {main}", main=event.makes))
    return NounPhrase(gettext("any other {event}", event=event.sets or event.name))


def _range(mark: Between) -> str:
    if mark.least is None:
        return gettext("{number} or less", number=mark.most)
    if mark.most is None:
        return gettext("{number} or more", number=mark.least)
    return gettext("a number from {least} to {most}", least=mark.least, most=mark.most)


@dataclass(frozen=True)
class MarkWords:
    """The words for each mark, when so many dice are thrown."""

    dice: int
    unnamed: tuple[int, ...] = ()
    """The number, or the faces, to be called "yours", so that one text serves a family of bets."""

    def is_yours(self, *numbers: int) -> bool:
        return numbers == self.unnamed

    def number(self, number: int) -> str:
        return your_number() if self.is_yours(number) else str(number)

    def figure(self, number: int) -> Noun:
        if self.is_yours(number):
            return _noun(your_number(), gettext("throws of your number"))
        # Translators: Throws of one total, as in "two 4s". It must not read as dice that show 4.
        return _noun(one_figure(number), pgettext("totals", "{number}s", number=number))

    def is_named(self, mark: ThrowMark) -> bool:
        """Whether a throw is said to be this, and not to show it."""
        return all(map(self._named, simple_marks(mark)))

    def noun(self, mark: Mark) -> Noun:
        """`a 7` and `7s`; `a throw with no 1` and `throws with no 1`."""
        match mark:
            case Happens(event, total, stage):
                return self._happening(event, total, stage)
            case Barred(event):
                one = gettext("the barred {event}", event=event.name)
                return _noun(one, gettext("barred {events}", events=event.many))
            case DicePass():
                return _noun(gettext("the end of the turn"), gettext("finished turns"))
            case RoundEnds():
                return _noun(gettext("the end of a round"), gettext("finished rounds"))
        assert isinstance(mark, ThrowMark)
        return self._named(mark) or self._described(mark)

    def _described(self, mark: ThrowMark) -> Noun:
        if (
            isinstance(mark, Not)
            and not self.is_named(mark)
            and not isinstance(mark.mark, Not | Joined)
        ):
            said = self.shown(mark.mark)
            one = gettext("a throw that does not show {faces}", faces=said)
            many = gettext("throws that do not show {faces}", faces=said)
        elif not self.is_named(mark):
            said = self.shown(mark)
            one = gettext("a throw with {faces}", faces=said)
            many = gettext("throws with {faces}", faces=said)
        elif isinstance(mark, Not) and self._named(mark.mark):
            said = self.name(mark.mark)
            one = gettext("a throw other than {throw}", throw=said)
            many = gettext("throws other than {throw}", throw=said)
        else:
            said = self.name(mark)
            one = gettext("a throw that is {throw}", throw=said)
            many = gettext("throws that are {throw}", throw=said)
        return _noun(one, many, max(said.parts, Parts.WORDS))

    def _named(self, mark: ThrowMark) -> Noun | None:
        match mark:
            case AnyThrow():
                return _noun(gettext("a throw"), gettext("throws"))
            case Total() | Between() | Parity() | Multiple():
                return self._total(mark)
            case Way(number, hard):
                return self._way(number, hard=hard)
            case Alike(2, False) if self.dice <= 2:
                return _noun(gettext("a double"), gettext("doubles"))
            case Alike(3, False) if self.dice <= 3:
                return _noun(gettext("a triple"), gettext("triples"))
            case Faces((face, *others) as faces) if {*others} == {face}:
                is_yours = self.is_yours(face) or self.is_yours(*faces)
                return self._all_alike(face) if len(faces) == self.dice and not is_yours else None
        return None

    def _total(self, mark: NumberMark) -> Noun:
        match mark:
            case Total(number):
                return self.figure(number)
            case Multiple(of):
                one = gettext("a multiple of {number}", number=of)
                return _noun(one, gettext("multiples of {number}", number=of))
            case Parity(True) if self.dice == 1:
                return _noun(gettext("an odd number"), gettext("odd numbers"))
            case Parity() if self.dice == 1:
                return _noun(gettext("an even number"), gettext("even numbers"))
            case Parity(True):
                return _noun(gettext("an odd total"), gettext("odd totals"))
            case Parity():
                return _noun(gettext("an even total"), gettext("even totals"))
            case Between(int(least), int(most)):
                return _noun(
                    gettext("a total from {least} to {most}", least=least, most=most),
                    gettext("totals from {least} to {most}", least=least, most=most),
                )
        one = gettext("a total of {number}", number=_range(mark))
        return _noun(one, gettext("totals of {number}", number=_range(mark)))

    def _way(self, number: int, *, hard: bool) -> Noun:
        if self.is_yours(number) and hard:
            one = gettext("your number the hard way")
            return _noun(one, gettext("hard throws of your number"), Parts.WORDS)
        if self.is_yours(number):
            one = gettext("your number the easy way")
            return _noun(one, gettext("easy throws of your number"), Parts.WORDS)
        if hard:
            # Translators: A total that is thrown as a double, as 4-4 is a hard 8.
            one = gettext("a hard {number}", number=number)
            return _noun(one, gettext("hard {number}s", number=number))
        # Translators: An even total that is not thrown as a double, as 5-3 is an easy 8.
        one = gettext("an easy {number}", number=number)
        return _noun(one, gettext("easy {number}s", number=number))

    def _all_alike(self, face: int) -> Noun | None:
        if self.dice == 2:
            one = gettext("double {sixes}", sixes=many_faces(face))
        elif self.dice == 3:
            one = gettext("triple {sixes}", sixes=many_faces(face))
        else:
            return None
        return Noun(NounPhrase(one, plural=True), gettext("throws of {faces}", faces=one))

    def _happening(self, event: Event, total: int | None, stage: str | None) -> Noun:
        one, many = event.one, event.many
        if event.sets and total:
            number = self.number(total)
            one = gettext("a new {main} of {number}", number=number, main=event.sets)
            many = gettext("throws that make {number} the {main}", number=number, main=event.sets)
        elif event.sets:
            one = gettext("a new {main}", main=event.sets)
            many = gettext("throws that set a {main}", main=event.sets)
        elif total:
            # Translators: As in "a made point on 4", and also "points made on 4".
            one = gettext("{event} on {number}", event=one, number=self.number(total))
            many = gettext("{event} on {number}", event=many, number=self.number(total))
        if stage:
            # Translators: As in "a Nick on the first throw", and also "Nicks on the first throw".
            one = gettext("{event} on the {stage}", event=one, stage=stage)
            many = gettext("{event} on the {stage}", event=many, stage=stage)
        return _noun(one, many, Parts.WORDS if stage else Parts.NONE)

    def name(self, mark: ThrowMark) -> NounPhrase:
        """What a throw is, for a mark that `is_named`. A total needs no article: `7 or 11`."""

        def say(each: ThrowMark) -> NounPhrase:
            if isinstance(each, Total):
                return NounPhrase(self.number(each.number))
            return self.noun(each).one

        if isinstance(mark, Between) and None in (mark.least, mark.most):
            return NounPhrase(_range(mark), Parts.WORDS)
        return combined(mark, say)

    def shown(self, mark: ThrowMark) -> NounPhrase:
        """What a throw shows. Here a bare number is a face, so a total is called one."""
        return combined(mark, self._shown, together)

    def _shown(self, mark: ThrowMark) -> NounPhrase:
        if isinstance(mark, Total):
            if self.is_yours(mark.number):
                return NounPhrase(gettext("your number as the total"))
            return NounPhrase(gettext("a total of {number}", number=mark.number))
        if isinstance(mark, Multiple):
            return NounPhrase(gettext("a total that is a multiple of {number}", number=mark.of))
        if named := self._named(mark):
            return named.one
        if isinstance(mark, Faces):
            return self._faces(mark)
        if isinstance(mark, HandMark):
            return NounPhrase(hand_words(mark, self.dice))
        assert isinstance(mark, DieMark)
        return self._on_dice(mark)

    def _faces(self, mark: Faces) -> NounPhrase:
        first, *others = faces = mark.faces
        if others and self.is_yours(*faces):
            return NounPhrase(gettext("your {count} faces", count=spelt(len(faces))))
        if {first, *others} == {first}:
            return self._showing(Showing(Total(first), len(faces)))
        return together(self.figure(face).one for face in reversed(faces))

    def _on_dice(self, mark: DieMark) -> NounPhrase:
        match mark:
            case Showing():
                return self._showing(mark)
            case OneEach(faces):
                first, *others = (closed(self.value(face)) for face in faces)
                text = gettext("{face} on one die", face=first)
                for face in others:
                    text = gettext("{faces} and {face} on another", faces=text, face=face)
                return NounPhrase(text, Parts.WORDS)
            case Measure(name, number):
                value = closed(self.value(number))
                return NounPhrase(measure_words(name, value), value.parts)
            case Beats(higher, lower):
                die, other = nth_die(higher), nth_die(lower)
                return NounPhrase(gettext("more on {die} than on {other}", die=die, other=other))

    def _showing(self, mark: Showing) -> NounPhrase:
        face, count = closed(self.value(mark.face)), mark.most or mark.least or 0
        bound: Bound = "at least" if mark.most is None else "exactly" if mark.least else "at most"
        number = mark.face.number if isinstance(mark.face, Total) else 0
        plain = 0 if self.is_yours(number) else number
        if mark.least in (None, self.dice):
            text = face.text if self.dice == 1 else gettext("{face} on every die", face=face)
        elif plain and mark.most == 0:
            text = gettext("no {things}", things=many_figures(plain))
        elif plain:
            text = bounded(bound, self.so_many_faces(count, plain))
        elif mark.most == 0:
            text = gettext("{face} on none of the dice", face=face)
        else:
            text = gettext("{face} on {dice}", face=face, dice=bounded(bound, so_many_dice(count)))
        return NounPhrase(text, face.parts)

    def so_many_faces(self, count: int, face: int) -> str:
        """`one 3`, `two 3s`, or `your number on two dice`."""
        if self.is_yours(face):
            return gettext("{face} on {dice}", face=your_number(), dice=so_many_dice(count))
        if count == 1:
            return gettext("one {number}", number=face)
        return so_many(count, many_figures(face))

    def value(self, mark: ThrowMark) -> NounPhrase:
        """What is said of a face, or of some other number."""

        def say(each: ThrowMark) -> NounPhrase:
            if isinstance(each, Between):
                return NounPhrase(_range(each), Parts.NONE if each is mark else Parts.WORDS)
            return MarkWords(1, self.unnamed).noun(each).one

        match mark:
            case Not(Total(number)):
                return NounPhrase(gettext("a number other than {other}", other=self.number(number)))
            case Not(Parity(odd)):
                return say(Parity(not odd))
            case Joined(marks, False) if all(isinstance(each, NumberMark) for each in marks):
                return combined(mark, say)
            case Not() | Joined():
                said = combined(mark, say)
                return said._replace(text=gettext("a number that is {number}", number=said))
        return say(mark)

    def bare(self, mark: Mark) -> NounPhrase:
        """A mark in as few words as can be, for a line of a table: `7`, `5-4`, `no 1s`."""
        if not isinstance(mark, ThrowMark):
            return self.noun(mark).one
        if self.is_named(mark):
            return self.name(mark)
        faces = mark.faces if isinstance(mark, Faces) else ()
        if len(faces) == self.dice and {*faces}.isdisjoint(self.unnamed):
            return NounPhrase(str(faces))
        return self.shown(mark)
