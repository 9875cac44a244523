"""Questions about a set number of throws, whether it is given or follows from the event."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from oddscalc import limits
from oddscalc.betting.automata.patterns import Count, Pattern, Several
from oddscalc.betting.automata.timed import Successive
from oddscalc.betting.language import forms
from oddscalc.betting.language.phrase import Phrase
from oddscalc.games.throw_marks import ANY_THROW, Not, ThrowMark, Total, simple_marks
from oddscalc.questions import facts as said
from oddscalc.questions.errors import Unsayable
from oddscalc.questions.events import (
    ALL,
    FIRST_THROW,
    LAST,
    RUNNING_SUM,
    SUM,
    AskedEvent,
    BareNumber,
    Both,
    Counted,
    Denied,
    DieOrThrow,
    Different,
    Either,
    Higher,
    InARow,
    InOrder,
    Matching,
    Measured,
    NamedThrow,
    Nth,
    OnDieOrThrow,
    both,
)
from oddscalc.questions.many_throws import OF_THROWS, ManyThrows
from oddscalc.questions.one_throw import OneThrow, PhraseWithDice, number_of
from oddscalc.questions.setting import Setting
from oddscalc.words import spelt


def in_set_throws(event: AskedEvent, setting: Setting, throw: OneThrow) -> list[PhraseWithDice]:
    """Each phrase for an event in the throws that are given, or else in as many as it needs."""
    conditions = [condition.event for condition in setting.each(said.Known)]
    if event in conditions:
        raise Unsayable(
            "It asks for what it says is known. For a new throw, leave the old one out."
        )
    throws = setting.throws or _throws_implied(both(event, *conditions), setting, throw)
    if throws == 1 and throw.dice > 1:
        events = _on_the_only_throw(event, setting, throw)
    else:
        events = [*orders(event, setting, throws), *_every_time(event, setting, throws)]
    return [_in_throws(each, conditions, throws, throw) for each in events]


def _on_the_only_throw(event: AskedEvent, setting: Setting, throw: OneThrow) -> list[AskedEvent]:
    """The readings of "the first roll" of several dice: all of them, or in textbooks, one die."""
    placed = [part for part in event.parts() if isinstance(part, OnDieOrThrow)]
    if len(placed) != 1 or (first := placed[0]).place != FIRST_THROW:
        return [event]
    of_all = event.with_for(first.event, first)
    may_be_a_die = throw.as_faces and not setting.game and number_of(first.event)
    return [of_all, event] if may_be_a_die else [of_all]


def orders(event: AskedEvent, setting: Setting, throws: int | None) -> list[AskedEvent]:
    """The event, and also its parts in order, as one die's "a 2 and a 5" in two throws may mean."""
    if setting.dice > 1 or not isinstance(event, Both) or event.apart:
        return [event]
    in_order = event.listed or len(event.events) == throws != 1
    bare = all(map(number_of, event.events))
    return [event, InOrder(event.events)] if in_order and bare else [event]


def _every_time(event: AskedEvent, setting: Setting, throws: int) -> list[AskedEvent]:
    """The event on every throw, as "an even number" may mean where several are made.

    In a span, only a denial may be meant so: "the sum is not 7 in 3 rolls".
    """
    denies = isinstance(event, BareNumber | Measured) and isinstance(event.number, Not)
    if throws == 1 or (setting.has(said.Within) and not denies):
        return []
    if setting.dice > 1:
        plain = event.has_only(BareNumber | Measured | NamedThrow | Matching | Different | Either)
        plain = plain and not any(map(_spans_throws, event.parts()))
    else:
        number = number_of(event)
        plain = number is not None and (denies or not _only_lists_numbers(number))
    return [Counted(ALL, event, "throws")] if plain else []


def _only_lists_numbers(number: ThrowMark) -> bool:
    """True of "5 or 6", and false of "even" or "over 4"."""
    return all(isinstance(each, Total) for each in simple_marks(number))


def _spans_throws(event: AskedEvent) -> bool:
    if isinstance(event, Measured):
        return event.name == RUNNING_SUM
    return isinstance(event, Matching) and event.unit == "throws"


def _throws_implied(event: AskedEvent, setting: Setting, throw: OneThrow) -> int:
    """The number of throws that an event names, for a question that gives none."""
    match event:
        case Either(events) | Both(events, False):
            each = [_throws_implied(part, setting, throw) for part in events]
            placed = all(isinstance(part, OnDieOrThrow | Nth | Higher) for part in events)
            if max(each) > 1 and not placed:
                raise Unsayable("Say how many throws are made.")
            return max(each)
        case Nth(_, _, number):
            return number
        case OnDieOrThrow(DieOrThrow(int(number), unit)) if unit == "throws" or throw.dice == 1:
            if number == LAST:
                raise Unsayable("Say how many throws are made.")
            return number
    if setting.has(said.Repeatedly):
        raise Unsayable("Say how many throws are made, or what ends them.")
    return _throws_counted(event, setting, throw)


def _throws_counted(event: AskedEvent, setting: Setting, throw: OneThrow) -> int:
    spoken_of = setting.the(said.NumbersSpokenOf)
    match event:
        case Denied(inner):
            return _throws_implied(inner, setting, throw)
        case InARow(length):
            return length
        case InOrder(events) if throw.dice == 1 or not throw.as_faces:
            return len(events)
        case Both(events) if throw.dice == 1:
            return len(events)
        case Higher(DieOrThrow(int(one)), DieOrThrow(int(other))) if throw.dice == 1 or (
            setting.at_a_table and "throws" in (event.higher.unit, event.lower.unit)
        ):
            return max(one, other)
        case Counted(many, inner, unit) if many.bare and many.least and unit != "dice":
            on_the_dice = throw.dice > 1 and (unit is None or (number_of(inner) and throw.as_faces))
            return 1 if on_the_dice else many.least
        case Counted(_, inner, "throws") if spoken_of and not (throw.as_faces and number_of(inner)):
            return spoken_of.count
        case Measured(name) if throw.dice == 1 and (
            name != SUM or not setting.has(said.CalledAScore)
        ):
            raise Unsayable("Say how many throws are made.")
    return 1


def _in_throws(
    event: AskedEvent, conditions: Sequence[AskedEvent], throws: int, throw: OneThrow
) -> PhraseWithDice:
    """The phrase for an event in so many throws.

    Several dice thrown once are one die thrown several times, so whichever can say it does.
    """
    if throw.dice > 1 and throws > 1:
        return _over_throws(throws, throw, event, conditions)
    may_be_a_sum = isinstance(event, BareNumber) and _only_lists_numbers(event.number)
    is_clear = throw.as_faces or may_be_a_sum or throw.measure != SUM
    if throws > 1 and event.has(BareNumber) and not is_clear:
        raise Unsayable('It names a number that one die lacks. For the sum, say "a sum of".')
    count = throw.dice * throws
    first = partial(_on_one_throw, replace(throw, dice=count, of_throws=throws > 1))
    second = partial(_over_throws, count, replace(throw, dice=1))
    by_throws = BareNumber | Counted | OnDieOrThrow | Denied | Either | Both | OF_THROWS
    if throws > 1 and throw.as_faces and event.has_only(by_throws):
        first, second = second, first
    try:
        return first(event, conditions)
    except Unsayable:
        return second(event, conditions)


def _on_one_throw(
    throw: OneThrow, event: AskedEvent, conditions: Sequence[AskedEvent]
) -> PhraseWithDice:
    condition = throw.mark(both(*conditions)) if conditions else None
    pattern = _without_at_once(forms.one_throw(throw.mark(event)))
    return throw.thrown(Phrase(pattern, Count(ANY_THROW), window=True, condition=condition))


def _without_at_once(pattern: Pattern) -> Pattern:
    """Where there is only one throw, a phrase need not say "at once"."""
    match pattern:
        case Successive((Several() as terms,)):
            return _without_at_once(terms)
        case Several(terms, need):
            return Several(tuple(map(_without_at_once, terms)), need)
    return pattern


def _over_throws(
    throws: int, throw: OneThrow, event: AskedEvent, conditions: Sequence[AskedEvent]
) -> PhraseWithDice:
    if conditions:
        raise Unsayable(
            f"A condition can speak of one throw, of at most {spelt(limits.DICE)} dice."
        )
    return ManyThrows(throw, throws).phrase(event)
