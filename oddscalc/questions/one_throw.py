"""An event as something that one throw shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

from oddscalc import limits
from oddscalc.betting.language.phrase import Phrase
from oddscalc.games.dice import Throw, fair
from oddscalc.games.dice_choice import USUAL_DICE, DiceChoice
from oddscalc.games.throw_marks import (
    DIE_NAMES,
    FULL_HOUSE,
    TWO_PAIRS,
    Alike,
    AllDifferent,
    Beats,
    Between,
    Faces,
    Joined,
    Measure,
    Not,
    NumberMark,
    OneEach,
    Showing,
    Straight,
    ThrowMark,
    Total,
    fits,
)
from oddscalc.questions.errors import Senseless, Unsayable
from oddscalc.questions.events import (
    ALL,
    LAST,
    NONE,
    RUNNING_SUM,
    SEVERAL_UNSAID,
    SOME,
    SUM,
    AskedEvent,
    BareNumber,
    Both,
    Counted,
    Denied,
    DieOrThrow,
    Different,
    Either,
    Every,
    FacesRelated,
    Higher,
    HowMany,
    InARow,
    InOrder,
    InSequence,
    Matching,
    Measured,
    NamedThrow,
    OnDieOrThrow,
    Rising,
)
from oddscalc.words import spelt

DICE_OR_THROWS = 'Say whether "first" and "second" are dice or throws: "the first die".'
TOO_MANY_DICE = f"The language can say this of at most {spelt(limits.DICE)} dice or throws."


class PhraseWithDice(NamedTuple):
    phrase: Phrase
    dice: DiceChoice = USUAL_DICE
    """The usual dice are those of the game."""


class ImpossibleNumber(Senseless):
    """No throw has such a number."""


def among(number: ThrowMark, values: Iterable[int]) -> ThrowMark:
    """The plainest mark for those of the values that are such a number."""
    values = sorted(values)
    if values[-1] > limits.COUNT:
        raise Unsayable(f"Its numbers run past {limits.COUNT:,}.")
    fitting = [value for value in values if fits(number, value)]
    if not fitting:
        raise ImpossibleNumber(
            f"The dice cannot give that: the number runs from {values[0]} to {values[-1]}."
        )
    denied = number.mark if isinstance(number, Not) else None
    if isinstance(number, NumberMark) or (isinstance(denied, NumberMark) and fitting != values):
        return number
    if len(fitting) > 3 and fitting == [v for v in values if fitting[0] <= v <= fitting[-1]]:
        return Between(fitting[0], fitting[-1])
    return joined([Total(value) for value in fitting])


def joined(marks: Sequence[ThrowMark], *, every: bool = False) -> ThrowMark:
    flat = (
        p for m in marks for p in (m.marks if isinstance(m, Joined) and m.every == every else [m])
    )
    first, *others = dict.fromkeys(flat)
    return Joined((first, *others), every) if others else first


def number_of(event: AskedEvent) -> ThrowMark | None:
    """What the event says of a bare number, if it says nothing else."""
    match event:
        case BareNumber(number):
            return number
        case Either(events):
            each = [*filter(None, map(number_of, events))]
            return joined(each) if len(each) == len(events) else None
    return None


@dataclass(frozen=True)
class OneThrow:
    """One way to read the words for a throw of so many dice."""

    dice: int
    sides: int
    as_faces: bool
    """Whether a bare number is a face. If not, it is the `measure`."""
    exact: bool
    """Whether a bare count is exact, or else the least."""
    measure: str = SUM
    labels: tuple[str, ...] = ()
    """The colours or owners of the dice, as they are first named."""
    of_throws: bool = False
    """Whether the dice stand for the throws of one die."""

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(range(self.dice, self.dice * self.sides + 1))

    def thrown(self, phrase: Phrase) -> "PhraseWithDice":
        if self.dice > limits.DICE:
            raise Unsayable(f"More than {spelt(limits.DICE)} dice can only be thrown once.")
        return PhraseWithDice(phrase, DiceChoice(self.dice, self.sides))

    def bounds(self, many: HowMany, trials: int | None) -> tuple[int, int | None]:
        """The least and the most, of so many dice or throws."""
        least = trials if many.least is None else many.least
        if least is None or (trials is not None and least > trials):
            raise Senseless(
                "It counts more than are thrown. Say how many dice or throws there are."
            )
        most = least if many.bare and self.exact else many.most
        return least, None if most is None or (trials is not None and most >= trials) else most

    def mark(self, event: AskedEvent) -> ThrowMark:
        """What one throw must show for the event to happen."""
        if self.dice > limits.DICE:
            raise Unsayable(TOO_MANY_DICE)
        match event:
            case BareNumber(number) if self.dice > 1 and self.as_faces:
                return Showing(among(number, self.faces))
            case BareNumber(number):
                return self.measured(self.measure, number)
            case Measured(name, number):
                return self.measured(name, number)
            case NamedThrow(Faces(faces)) if len({*faces}) == 1 < len(faces) < self.dice:
                # "A pair of 6s" among more dice is left open, like a bare count.
                return Showing(Total(faces[0]), len(faces), len(faces) if self.exact else None)
            case NamedThrow(mark) if self.dice > 1:
                return mark
            case Denied(inner):
                denied = self.mark(inner)
                return denied.mark if isinstance(denied, Not) else Not(denied)
            case Either(events):
                listed = number_of(event)
                return (
                    self.mark(BareNumber(listed)) if listed else joined([*map(self.mark, events)])
                )
            case Both():
                return self.both(event)
            case Counted():
                return self.counted(event)
            case OnDieOrThrow(place, inner):
                return self.placed(place, inner)
        if self.dice == 1:
            raise Senseless(SEVERAL_UNSAID)
        return self.of_several(event)

    def of_several(self, event: AskedEvent) -> ThrowMark:
        places = [DieOrThrow(number, "dice") for number in range(1, self.dice + 1)]
        match event:
            case Matching():
                return self.matching(event)
            case Different(many) if many == ALL or many.least == self.dice:
                return AllDifferent()
            case InSequence():
                return Straight(self.dice)
            case Every(None, HowMany(1)) if self.dice == self.sides:
                return AllDifferent()
            case Every(totals) if totals:
                raise Senseless("One throw has only one total.")
            case FacesRelated(holds):
                throws = fair(*[self.sides] * self.dice).faces
                if fitting := [Faces(throw) for throw in throws if holds(throw)]:
                    return joined(fitting)
            case Higher(higher, lower):
                return Beats(self.die(higher), self.die(lower))
            case Rising(falling, strictly):
                pairs = pairwise(places[::-1] if falling else places)
                steps = (Higher(b, a) if strictly else Denied(Higher(a, b)) for a, b in pairs)
                return joined([*map(self.mark, steps)], every=True)
            case InOrder(events) if len(events) == self.dice and self.as_faces:
                return joined([*map(self.placed, places, events)], every=True)
            case InARow(length, inner) if self.of_throws and length == self.dice:
                return self.mark(inner if isinstance(inner, Matching) else Counted(ALL, inner))
        raise Unsayable("The language cannot say this of one throw.")

    def measured(self, name: str, number: ThrowMark) -> ThrowMark:
        if name == RUNNING_SUM and not self.of_throws:
            raise Unsayable("Say over how many throws the sum runs.")
        if name in (SUM, RUNNING_SUM):
            return among(number, self.totals)
        if self.dice == 1 or (name == "difference" and self.dice > 2):
            raise Senseless(f"Say of which numbers the {name} is taken.")
        values: Iterable[int] = range(self.sides) if name == "difference" else self.faces
        if name == "product":
            for _ in range(self.dice - 1):
                values = set(map(prod, product(values, self.faces)))
        return Measure(name, among(number, values))

    def both(self, event: Both) -> ThrowMark:
        numbers = [number for part in event.events if (number := number_of(part))]
        others = [self.mark(part) for part in event.events if not number_of(part)]
        if len(numbers) < 2:
            return joined([*map(self.mark, event.events)], every=True)
        could_be_faces = self.dice > 1 and all(is_a_face(number, self.sides) for number in numbers)
        # One throw never has two totals, even in a game in which a number is a total.
        must_be_faces = could_be_faces and all(isinstance(number, Total) for number in numbers)
        if self.dice == 1 or not (self.as_faces or event.apart or must_be_faces):
            if could_be_faces:
                raise Senseless("Two numbers that could be faces are faces.")
            if event.apart:
                raise Senseless(SEVERAL_UNSAID)
            return joined(
                [self.mark(BareNumber(Joined(tuple(numbers), True))), *others], every=True
            )
        if len(numbers) > self.dice:
            raise Senseless("It names more faces than there are dice.")
        faces = tuple(among(number, self.faces) for number in numbers)
        shown = [face.number for face in faces if isinstance(face, Total)]
        each = Faces(Throw.of(*shown)) if len(shown) == len(faces) else OneEach(faces)
        return joined([each, *others], every=True)

    def counted(self, event: Counted) -> ThrowMark:
        number = number_of(event.event)
        if number is None:
            if event.unit == "throws" and not self.of_throws:
                raise Senseless("It counts throws. Say how many are made.")
            if event.unit == "dice" or event.many not in (SOME, NONE, HowMany(1, None, True)):
                raise Senseless("One throw cannot bring that so many times.")
            mark = self.mark(event.event)
            return Not(mark) if event.many == NONE else mark
        face, (least, most) = among(number, self.faces), self.bounds(event.many, self.dice)
        if not least and most is None:
            raise Senseless(
                "Every throw has at most so many. Say how many dice or throws there are."
            )
        if self.dice == 1:
            return face if least else Not(face)
        return Showing(face, None if least == self.dice else least, most)

    def matching(self, event: Matching) -> ThrowMark:
        if event.totals and not self.of_throws:
            raise Unsayable("Say how many throws are compared.")
        least, most = self.bounds(event.many, self.dice)
        if least < 2:
            raise Unsayable("Say how many of the dice match, from two up.")
        if most is None:
            return Alike(least)
        # Whether the other dice may match each other is left open, like a bare count.
        others_match = {2: TWO_PAIRS, 3: FULL_HOUSE}.get(least) if self.dice > least + 1 else None
        if others_match and self.exact:
            return joined([Alike(least, exactly=True), Not(others_match)], every=True)
        return Alike(least, exactly=True)

    def die(self, place: DieOrThrow) -> str:
        if place.unit == "throws" and not self.of_throws:
            raise Unsayable(DICE_OR_THROWS)
        if isinstance(place.which, str):
            number = self.labels.index(place.which) + 1
        else:
            number = self.dice if place.which == LAST else place.which
        if number > self.dice:
            raise Senseless("It names a die or a throw beyond the last.")
        return DIE_NAMES[number - 1]

    def placed(self, place: DieOrThrow, event: AskedEvent) -> ThrowMark:
        if place.which == 1 and (self.dice == 1 or (place.unit == "throws" and not self.of_throws)):
            if event.has(OnDieOrThrow):
                raise Senseless("It names two places for one number.")
            if self.dice > 1 and self.as_faces and number_of(event):
                raise Unsayable(DICE_OR_THROWS)
            return self.mark(event)
        number = number_of(event.event if isinstance(event, Denied) else event)
        if number is None:
            raise Senseless("One die shows only a number.")
        face = Not(number) if isinstance(event, Denied) else number
        return Measure(self.die(place), among(face, self.faces))


def is_a_face(number: ThrowMark, sides: int) -> bool:
    """Whether the words could be meant of one die."""
    match number:
        case Total(face):
            return 1 <= face <= sides
        case Between(least, most):
            return (least or 1) <= sides and (most or 1) <= sides and (least, most) != (None, sides)
        case Joined(each) if len(each) <= sides:
            return all(is_a_face(part, sides) for part in each)
        case Not(denied):
            return is_a_face(denied, sides)
    return any(fits(number, face) for face in range(1, sides + 1))
