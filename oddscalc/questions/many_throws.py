"""An event as something that a run of throws brings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from oddscalc import limits
from oddscalc.betting.automata.patterns import (
    Count,
    CountingPattern,
    Pattern,
    Several,
    Then,
    counting_to,
    without_count_of_one,
)
from oddscalc.betting.automata.timed import Compared, OnThrow, RunningTotal
from oddscalc.betting.language import forms
from oddscalc.betting.language.joining import all_of, successive
from oddscalc.betting.language.phrase import THE_TURN, Phrase
from oddscalc.games.craps import POINT_MADE
from oddscalc.games.marks import Happens, Mark
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Between,
    NumberMark,
    Showing,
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
    SOME,
    SUM,
    AskedEvent,
    BareNumber,
    BesideTheLast,
    Both,
    Counted,
    Denied,
    Different,
    DifferentPoints,
    Either,
    Every,
    Higher,
    HowMany,
    InARow,
    InGame,
    InOrder,
    InSequence,
    Lasts,
    Matching,
    Measured,
    NamedThrow,
    Nth,
    OnDieOrThrow,
)
from oddscalc.questions.one_throw import (
    DICE_OR_THROWS,
    TOO_MANY_DICE,
    OneThrow,
    PhraseWithDice,
    among,
    is_a_face,
    number_of,
)

OF_THROWS = InARow | InOrder | Nth | Every


def any_of(terms: Iterable[Pattern]) -> Pattern:
    first, *others = terms
    return Several((first, *others), 1) if others else first


def every_one_of(terms: Sequence[Pattern]) -> Pattern:
    reading, *others = dict.fromkeys(all_of(terms))
    if others:
        raise Unsayable("Say whether one throw may serve for both.")
    return reading


class ManyThrows(NamedTuple):
    """Turns an event into a pattern over a run of throws."""

    each: OneThrow
    throws: int | None = None
    """How many throws there are. None where they go on until something comes."""
    in_the_turn: bool = False

    @property
    def span(self) -> Pattern | None:
        if self.in_the_turn:
            return THE_TURN
        return Count(ANY_THROW, self.throws) if self.throws else None

    def phrase(self, event: AskedEvent) -> PhraseWithDice:
        pattern = self.pattern(event)
        return self.each.thrown(forms.within(pattern, self.span) if self.span else Phrase(pattern))

    def step(self, event: AskedEvent) -> Pattern:
        """What one of the throws must bring."""
        if isinstance(event, InGame):
            return Count(event.mark)
        if isinstance(event, Either) and event.has(InGame):
            return any_of(map(self.step, event.events))
        if any(isinstance(p, Matching) and p.unit == "throws" for p in event.parts()):
            raise Unsayable('Say "the same total" for throws that match, or "doubles" for dice.')
        inner = [
            part for part in event.parts() if isinstance(part, Counted | OnDieOrThrow | OF_THROWS)
        ]
        of_dice = all(isinstance(part, Counted) and part.unit == "dice" for part in inner)
        over_throws = any(isinstance(part, Counted) and part.unit == "throws" for part in inner)
        if over_throws or (self.each.dice == 1 and not of_dice):
            raise Senseless("It counts the same throws twice.")
        return forms.one_throw(self.each.mark(event))

    def pattern(self, event: AskedEvent) -> Pattern:
        """What the throws together must bring."""
        match event:
            case Either(events) if not number_of(event):
                return any_of(map(self.pattern, events))
            case Both():
                return self.both(event)
            case Denied(inner) if self.span:
                return forms.never(self.pattern(inner), self.span)
            case Denied():
                return self.step(event)
            case Counted():
                return self.counted(event)
            case InARow():
                return self.in_a_row(event)
            case InOrder():
                return self.in_order(event)
            case Nth(count, inner, throw):
                return forms.completed_on(self.step(inner), count, throw)
            case OnDieOrThrow(place, inner) if place.unit != "dice" or self.each.dice == 1:
                return self.placed(event)
            case Every():
                return self.every(event)
            case BesideTheLast(compared, throws):
                return forms.each_compared(compared, throws, self.each.totals)
            case Lasts(Total(throws)) if not self.throws:
                return Count(ANY_THROW, throws)
        return self.of_all_throws(event) or self.step(event)

    def of_all_throws(self, event: AskedEvent) -> Pattern | None:
        """The pattern for an event of all the throws together, such as their sum, or else None.

        With one die, words for several dice are said of its throws.
        """
        one_die, totals, span = self.each.dice == 1, self.each.totals, self.span
        match event:
            case BareNumber(number) if one_die and not self.each.as_faces:
                return self.of_all_throws(Measured(self.each.measure, number))
            case Measured(name, number) if name == RUNNING_SUM or (one_die and name == SUM):
                return self.running_total(number)
            case Measured("highest die" | "lowest die" as name, number) if one_die and span:
                return self.extreme(number, span, highest=name == "highest die")
            case Matching(many, unit, of_totals) if of_totals or (one_die and unit != "dice"):
                least, most = self.each.bounds(
                    many if span or many != ALL else HowMany(2), self.throws
                )
                if least > 1 and (most is None or not span):
                    return forms.same_total(least, totals, running=False)
            case Higher(higher, lower) if self.throws == 2:
                are_throws = "dice" not in (higher.unit, lower.unit)
                if are_throws and {higher.which, lower.which} == {1, 2}:
                    compared = Compared.HIGHER if higher.which == 2 else Compared.LOWER
                    return self.pattern(BesideTheLast(compared))
            case Different(many) if one_die and many == ALL and span:
                return forms.never(forms.same_total(2, totals, running=False), span)
            case Different(many) if one_die and many.least:
                return self.so_many(many, different([*map(Total, totals)], ANY_THROW))
            case InSequence() if one_die and self.throws == self.each.sides:
                return self.every(Every())
        if one_die and not (number_of(event) or isinstance(event, InGame)):
            if self.throws and self.throws <= limits.DICE:
                raise Unsayable("The language cannot say this of several dice or throws.")
            raise Unsayable(TOO_MANY_DICE)
        return None

    def extreme(self, number: ThrowMark, span: Pattern, *, highest: bool) -> Pattern:
        """The highest or lowest throw: a face comes, and none beyond it does."""
        *others, last = faces = [*self.each.faces][:: 1 if highest else -1]
        ways: list[Pattern] = []
        for face in (face for face in others if fits(number, face)):
            beyond = Between(face + 1, None) if highest else Between(None, face - 1)
            ways.append(Several((Count(Total(face)), forms.never(Count(beyond), span)), 2))
        return any_of([*ways, Count(Total(last))] if fits(among(number, faces), last) else ways)

    def running_total(self, number: ThrowMark) -> Pattern:
        if self.throws:
            dice = self.throws * self.each.dice
            number = among(number, range(dice, dice * self.each.sides + 1))
        elif not isinstance(number, NumberMark):
            raise Unsayable("Give one number or one range for the running total.")
        return RunningTotal(number, self.each.totals, self.throws)

    def so_many(self, many: HowMany, counter: CountingPattern) -> Pattern:
        """`counter` says what is counted."""
        least, most = self.each.bounds(many, self.throws)
        if isinstance(counter, Several) and max(least, most or 0) > len(counter.terms):
            raise Senseless(f"There are only {len(counter.terms)} different ones.")
        if most is None or (many.bare and not self.span):
            if not least:
                raise Senseless("Every run of throws has at most so many.")
            return without_count_of_one(counting_to(counter, least))
        if not self.span:
            raise Unsayable("Say in how many throws it is counted.")
        return forms.no_more_than(counting_to(counter, most), self.span, exactly=bool(least))

    def so_often(self, many: HowMany, event: AskedEvent) -> Pattern:
        return self.so_many(many, forms.so_many(self.step(event), 1))

    def counted(self, event: Counted) -> Pattern:
        each, number = self.each, number_of(event.event)
        if isinstance(event.event, DifferentPoints):
            made = [Happens(POINT_MADE, point) for point in event.event.points]
            return self.so_many(event.many, different(made, Happens(POINT_MADE)))
        if each.dice == 1 or event.unit == "throws" or (number is None and event.unit is None):
            if event.many == ALL and isinstance(event.event, Denied):
                raise Unsayable('Say "never" or "not every time".')
            return self.so_often(event.many, event.event)
        # In a wait, "at least one" would add nothing to a total.
        is_face = number and is_a_face(number, each.sides) and event.many == SOME and not self.span
        if event.unit is None and not (each.as_faces or is_face):
            return self.so_often(event.many, event.event)
        if event.many == NONE:
            return self.pattern(Denied(Counted(SOME, event.event, "dice")))
        if (
            event.unit is None
            and event.many != SOME
            and (self.span or event.many.least not in (None, each.dice))
        ):
            raise Unsayable("Say whether the faces are counted in one throw, or over all of them.")
        return self.step(event)

    def in_a_row(self, event: InARow) -> Pattern:
        inner, totals = event.event, self.each.totals
        if isinstance(inner, Matching) and inner.many == ALL:
            if event.length < 2 or (self.each.dice > 1 and not inner.totals):
                raise Unsayable('Say "the same total twice in a row" or "doubles".')
            return forms.same_total(event.length, totals, running=True)
        if run := forms.in_a_row(self.step(inner), event.length, totals):
            return run
        raise Unsayable('"In a row" counts throws, or else the ends of rounds.')

    def both(self, event: Both) -> Pattern:
        each = self.each
        numbers = Counter(number for part in event.events if (number := number_of(part)))
        several = numbers.total() > 1
        if each.dice > 1 and (event.apart or (several and each.as_faces)):
            return self.step(event)
        if several and each.dice == 1 and not each.as_faces:
            raise Senseless("Two numbers are never one sum.")
        if any(fits(a, v) and fits(b, v) for a, b in combinations(numbers, 2) for v in each.totals):
            raise Unsayable("Say whether one throw may serve for both.")
        others = [part for part in event.events if not number_of(part)]
        of_one_throw = [
            part for part in others if isinstance(part, Measured | NamedThrow | Matching)
        ]
        if each.dice > 1 and of_one_throw:
            raise Unsayable("Say whether one throw must bring both.")
        counts = (forms.so_many(self.step(BareNumber(n)), count) for n, count in numbers.items())
        return every_one_of([*map(without_count_of_one, counts), *map(self.pattern, others)])

    def in_order(self, event: InOrder) -> Pattern:
        if self.throws and len(event.events) > self.throws:
            raise Senseless("It names more throws than are made.")
        steps = tuple(map(self.step, event.events))
        # Whether other throws may come between is left open, like a bare count.
        adjacent = event.adjacent or self.each.exact
        return successive(steps, self.each.totals) if adjacent else Then(steps)

    def placed(self, event: OnDieOrThrow) -> Pattern:
        throw = self.throws if event.place.which == LAST else event.place.which
        if not isinstance(throw, int) or not self.throws:
            raise Unsayable("Say which throw is meant, and how many there are.")
        if throw > self.throws:
            raise Senseless("It names a throw beyond the last.")
        may_be_a_die = event.place.unit is None or (self.each.as_faces and number_of(event.event))
        if self.each.dice > 1 and may_be_a_die:
            raise Unsayable(DICE_OR_THROWS)
        return OnThrow(self.step(event.event), throw)

    def every(self, event: Every) -> Pattern:
        each = self.each
        if event.totals is None and each.dice > 1:
            if event.many != SOME:
                raise Unsayable("The language counts throws, and not the dice within them.")
            return every_one_of([Count(Showing(Total(face))) for face in each.faces])
        totals = [Total(n) for n in each.totals if fits(event.totals or ANY_THROW, n)]
        if event.many == ALL or not totals:
            raise Senseless("One throw cannot bring every number.")
        if event.many == SOME and len(totals) == len(each.totals):
            return different(totals, ANY_THROW)
        return every_one_of([self.so_many(event.many, Count(total)) for total in totals])


def different(marks: Sequence[Mark], kind: Mark) -> Several:
    """Each of the marks of one kind."""
    return Several(tuple(map(Count, marks)), len(marks), kind)
