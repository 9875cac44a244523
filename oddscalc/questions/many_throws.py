"""An event as something that a run of throws brings, in the words of the language."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from oddscalc.betting.language.mark_text import mark_text, number_text
from oddscalc.games.throw_marks import ANY_THROW, Joined, ThrowMark, Total, fits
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
    Either,
    Every,
    HowMany,
    InARow,
    InCraps,
    InOrder,
    InSequence,
    Lasts,
    Matching,
    Measured,
    NamedThrow,
    Nth,
    OnDieOrThrow,
    Senseless,
    Unsayable,
)
from oddscalc.questions.one_throw import DICE_OR_THROWS, OneThrow, among, is_a_face, number_of

OF_THROWS = InARow | InOrder | Nth | Every


def subject(mark: ThrowMark) -> str:
    """A mark's text, in a form that one throw must satisfy whatever words stand around it."""
    if not isinstance(mark, Joined):
        return f"({mark_text(mark)})"
    listing = (" and " if mark.every else " or ").join(map(subject, mark.marks))
    return f"(({listing}) at once)" if mark.every else f"({listing})"


class ManyThrows(NamedTuple):
    """Writes an event as a phrase about a run of throws."""

    each: OneThrow
    throws: int | None
    """How many throws there are. None where they go on until something comes."""

    def step(self, event: AskedEvent) -> str:
        """What one of the throws must bring."""
        if isinstance(event, InCraps):
            return f"({event.words})"
        if any(isinstance(p, Matching) and p.unit == "throws" for p in event.parts()):
            raise Unsayable('Say "the same total" for throws that match, or "doubles" for dice.')
        inner = [
            part for part in event.parts() if isinstance(part, Counted | OnDieOrThrow | OF_THROWS)
        ]
        of_dice = all(isinstance(part, Counted) and part.unit == "dice" for part in inner)
        over_throws = any(isinstance(part, Counted) and part.unit == "throws" for part in inner)
        if over_throws or (self.each.dice == 1 and not of_dice):
            raise Senseless("It counts the same throws twice.")
        return subject(self.each.mark(event))

    def pattern(self, event: AskedEvent) -> str:
        match event:
            case Either(events) if not number_of(event):
                return f"({' or '.join(map(self.pattern, events))})"
            case Both():
                return self.both(event)
            case Denied(inner):
                return f"(no {self.pattern(inner)})" if self.throws else self.step(event)
            case Counted():
                return self.counted(event)
            case InARow(length, Matching(many, _, totals)) if many == ALL:
                if self.each.dice > 1 and not totals:
                    raise Unsayable('Say "the same total" or "doubles".')
                return f"(the same total {length} times in a row)"
            case InARow(length, inner):
                return f"({length} {self.step(inner)} in a row)"
            case InOrder():
                return self.in_order(event)
            case Nth(count, inner, throw):
                return f"(first ({count} {self.step(inner)}) on throw {throw})"
            case OnDieOrThrow(place, inner) if place.unit != "dice" or self.each.dice == 1:
                return self.placed(event)
            case Every():
                return self.every(event)
            case BesideTheLast(compared):
                return f"(any throw followed by {compared})"
            case Lasts(Total(throws)) if not self.throws:
                return f"({throws} throws)"
        return self.of_all_throws(event) or self.step(event)

    def of_all_throws(self, event: AskedEvent) -> str | None:
        """The text for an event of all the throws together, such as their sum, or else None.

        With one die, words for several dice are said of its throws.
        """
        one_die = self.each.dice == 1
        match event:
            case BareNumber(number) if one_die and not self.each.as_faces:
                return self.of_all_throws(Measured(self.each.measure, number))
            case Measured(name, number) if name == RUNNING_SUM or (one_die and name == SUM):
                return self.running_total(number)
            case Measured("highest die" | "lowest die" as name, number) if one_die and self.throws:
                return self.extreme(number, highest=name == "highest die")
            case Matching(many, unit, totals) if totals or (one_die and unit != "dice"):
                least, most = self.each.bounds(
                    many if self.throws or many != ALL else HowMany(2), self.throws
                )
                if most is None or not self.throws:
                    return f"(the same total {least} times)"
            case Different(many) if one_die and many == ALL and self.throws:
                return "(no (the same total twice))"
            case Different(many) if one_die and many.least:
                return self.so_many(many, "different totals")
            case InSequence() if one_die and self.throws == self.each.sides:
                return "(every face)"
        if one_die and not (number_of(event) or isinstance(event, InCraps)):
            raise Unsayable("The language can say this of at most five dice or throws.")
        return None

    def extreme(self, number: ThrowMark, *, highest: bool) -> str:
        """The text for the highest or lowest throw: a face comes, and none beyond it does."""
        *others, last = faces = [*self.each.faces][:: 1 if highest else -1]
        beyond = "over" if highest else "under"
        ways = [f"(({face}) and (no ({beyond} {face})))" for face in others if fits(number, face)]
        ways += [f"({last})"] if fits(among(number, faces), last) else []
        return f"({' or '.join(ways)})"

    def running_total(self, number: ThrowMark) -> str:
        if self.throws is None:
            return f"(running total is {number_text(number)})"
        dice = self.throws * self.each.dice
        sums = among(number, range(dice, dice * self.each.sides + 1))
        return f"(running total is {number_text(sums)} on throw {self.throws})"

    def so_many(self, many: HowMany, what: str) -> str:
        least, most = self.each.bounds(many, self.throws)
        if most is None or (many.bare and not self.throws):
            if not least:
                raise Senseless("Every run of throws has at most so many.")
            return what if least == 1 and what.startswith("(") else f"(at least {least} {what})"
        if not self.throws:
            raise Unsayable("Say in how many throws it is counted.")
        return (
            f"(no {what})" if not most else f"({'exactly' if least else 'at most'} {most} {what})"
        )

    def counted(self, event: Counted) -> str:
        each, number = self.each, number_of(event.event)
        if each.dice == 1 or event.unit == "throws" or (number is None and event.unit is None):
            if event.many == ALL and isinstance(event.event, Denied):
                raise Unsayable('Say "never" or "not every time".')
            return self.so_many(event.many, self.step(event.event))
        # In a wait, "at least one" would add nothing to a total.
        is_face = (
            number and is_a_face(number, each.sides) and event.many == SOME and not self.throws
        )
        if event.unit is None and not (each.as_faces or is_face):
            return self.so_many(event.many, self.step(event.event))
        if event.many == NONE:
            return self.pattern(Denied(Counted(SOME, event.event, "dice")))
        if (
            event.unit is None
            and event.many != SOME
            and (self.throws or event.many.least not in (None, each.dice))
        ):
            raise Unsayable("Say whether the faces are counted in one throw, or over all of them.")
        return self.step(event)

    def both(self, event: Both) -> str:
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
        if each.dice > 1 and of_one_throw and len(event.events) > 1:
            raise Unsayable("Say whether one throw must bring both.")
        terms = [f"({count} {self.step(BareNumber(number))})" for number, count in numbers.items()]
        return f"({' and '.join([*terms, *map(self.pattern, others)])})"

    def in_order(self, event: InOrder) -> str:
        if self.throws and len(event.events) > self.throws:
            raise Senseless("It names more throws than are made.")
        # Whether other throws may come between is left open, like a bare count.
        adjacent = event.adjacent or self.each.exact
        return f"({(' followed by ' if adjacent else ' then ').join(map(self.step, event.events))})"

    def placed(self, event: OnDieOrThrow) -> str:
        throw = self.throws if event.place.which == LAST else event.place.which
        if not isinstance(throw, int) or not self.throws:
            raise Unsayable("Say which throw is meant, and how many there are.")
        if throw > self.throws:
            raise Senseless("It names a throw beyond the last.")
        may_be_a_die = event.place.unit is None or (self.each.as_faces and number_of(event.event))
        if self.each.dice > 1 and may_be_a_die:
            raise Unsayable(DICE_OR_THROWS)
        return f"({self.step(event.event)} on throw {throw})"

    def every(self, event: Every) -> str:
        each = self.each
        if event.totals is None and each.dice > 1:
            if event.many != SOME:
                raise Unsayable("The language counts throws, and not the dice within them.")
            return "(every face)"
        totals = [total for total in each.totals if fits(event.totals or ANY_THROW, total)]
        if event.many == ALL:
            raise Senseless("One throw cannot bring every number.")
        if event.many == SOME and totals == [*each.totals]:
            return "(every total)"
        return f"({' and '.join(self.so_many(event.many, f'({total})') for total in totals)})"
