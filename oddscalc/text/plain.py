"""Runs of throws and events in plain words, for a reader who does not know the language."""

from collections.abc import Sequence

from oddscalc.betting.automata.patterns import (
    Count,
    CountingPattern,
    DiceCount,
    Pattern,
    Repeat,
    Run,
    Several,
    Then,
    any_of,
    lone_mark,
    lone_marks,
    target_of,
)
from oddscalc.betting.automata.timed import (
    Bounded,
    Compared,
    OnThrow,
    RunningTotal,
    Successive,
    Timed,
)
from oddscalc.betting.language.canonical import is_list, same_total_run, the_hard_way
from oddscalc.betting.language.phrase import quantity_of
from oddscalc.games.marks import Happens, Mark
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Alike,
    AnyThrow,
    Between,
    Joined,
    Showing,
    ThrowMark,
    Total,
)
from oddscalc.messages import gettext, ngettext, pgettext
from oddscalc.text.joined_marks import totals_first
from oddscalc.text.mark_words import MarkWords
from oddscalc.text.noun_phrases import (
    NounPhrase,
    Parts,
    all_of,
    closed,
    in_order,
    in_succession,
    one_of,
    together,
)
from oddscalc.text.small_words import bounded, listed, ordinal, so_many, so_often, spelt

_STEADY = {Compared.HIGHER, Compared.LOWER}


class PlainWords(MarkWords):
    """The words for each pattern, when so many dice are thrown."""

    def thing(self, pattern: Pattern) -> str:
        return self.phrase(pattern).text

    def phrase(self, pattern: Pattern) -> NounPhrase:
        """A pattern as a noun phrase: `two 7s in a row`."""
        match pattern:
            case Count(mark, 1):
                return self.noun(mark).one
            case Count():
                return self._so_many(pattern)
            case DiceCount():
                return self._dice_in_all(pattern, spelt(pattern.times))
            case Several(_, _, kind) if kind:
                return self._so_many(pattern)
            case Run():
                return self._run(pattern)
            case Repeat():
                return self._repeat(pattern)
            case Several(terms, 1):
                return one_of(map(self.phrase, _totals_first(terms)))
            case Several(terms, need) if need == len(terms):
                return self._every(terms)
            case Several(terms, need):
                among = self.all_listed(terms)
                text = gettext("any {count} of {things}", count=spelt(need), things=among)
                return among._replace(text=text)
            case Then(terms):
                return in_order(map(self.phrase, terms))
        return self._timed(pattern)

    def _so_many(self, counter: CountingPattern) -> NounPhrase:
        things = self.counted(counter)
        return things._replace(text=so_many(target_of(counter), things.text))

    def _dice_in_all(self, counter: DiceCount, count: str) -> NounPhrase:
        text = ngettext(
            "{count} die in all that shows {face}",
            "{count} dice in all that show {face}",
            counter.times,
            count=count,
            face=closed(self.value(counter.face)),
        )
        return NounPhrase(text, Parts.WORDS, plural=counter.times != 1)

    def _run(self, run: Run) -> NounPhrase:
        either, count = one_of(self.noun(m).one for m in totals_first(run.any_of)), spelt(run.times)
        if run.times == 1:
            return either
        of_dice = tuple(mark for mark in run.any_of if isinstance(mark, ThrowMark))
        if not either.parts:
            things = self.noun(run.any_of[0]).many
            text = gettext("{count} {things} in a row", count=count, things=things)
        elif of_dice == run.any_of and not self.is_named(Joined(of_dice)):
            faces = self.shown(Joined(of_dice))
            text = gettext("{count} throws in a row that show {faces}", count=count, faces=faces)
        elif run.unit == ANY_THROW:
            text = gettext("{count} throws in a row that bring {thing}", count=count, thing=either)
        else:
            text = gettext("{count} rounds in a row that bring {thing}", count=count, thing=either)
        return NounPhrase(text, either.parts, plural=True)

    def _repeat(self, repeat: Repeat) -> NounPhrase:
        if repeat.times == 1:
            return self.phrase(repeat.pattern)
        if any_of(repeat.pattern):
            return self._so_many(repeat)
        once, times = closed(self.phrase(repeat.pattern)), so_often(repeat.times)
        # Translators: As in "a 6 and later an 8, twice over".
        return NounPhrase(gettext("{thing}, {twice} over", thing=once, twice=times), Parts.COMMAS)

    def _every(self, terms: Sequence[Pattern]) -> NounPhrase:
        every = self.all_listed(terms)
        if len(terms) > 2 and every.parts is Parts.WORDS:
            return every._replace(text=gettext("all of {things}", things=every))
        return all_of([*map(self.phrase, _totals_first(terms))])

    def all_listed(self, terms: Sequence[Pattern]) -> NounPhrase:
        """The terms with "and" between them, and in a long list of totals, no articles."""
        marks = totals_first(lone_marks(terms))
        if len(marks) > 2 and all(isinstance(mark, Total) for mark in marks):
            return together(map(self.bare, marks))
        faces = [m.face for m in marks if isinstance(m, Showing) and m == Showing(m.face)]
        if len(faces) == len(marks) > 2 and all(isinstance(face, Total) for face in faces):
            every = together(map(self.bare, faces))
            return every._replace(text=gettext("the faces {numbers}", numbers=every))
        return together(map(self.phrase, _totals_first(terms)))

    def _timed(self, pattern: Timed) -> NounPhrase:
        match pattern:
            case Successive(steps) if same_total_run(pattern):
                times = so_often(len(steps))
                return NounPhrase(gettext("the same total {twice} in a row", twice=times))
            case Successive((Count(AnyThrow(), 1), way, *rest)) if {*rest} == {way} <= _STEADY:
                count = spelt(len(rest) + 2)
                rising = gettext("{count} rising totals in a row", count=count)
                falling = gettext("{count} falling totals in a row", count=count)
                return NounPhrase(rising if way is Compared.HIGHER else falling, plural=True)
            case Successive((first, Count(AnyThrow(), 1))):
                text = gettext("the throw after {thing}", thing=closed(self._step(first)))
                return NounPhrase(text, Parts.WORDS)
            case Successive(steps):
                return in_succession(map(self._step, steps))
            case OnThrow():
                return NounPhrase(self._on_throw(pattern), Parts.WORDS)
            case RunningTotal():
                return NounPhrase(self._running_total(pattern), Parts.WORDS)
            case Bounded():
                return self._bounded(pattern)

    def _on_throw(self, pattern: OnThrow) -> str:
        inner, throw = pattern.pattern, pattern.throw
        if not pattern.first:
            return gettext("{thing} on throw {n}", thing=closed(self._step(inner)), n=throw)
        if isinstance(inner, Count) and (nth := ordinal(inner.times)):
            if isinstance(inner.mark, Total) and not self.is_yours(inner.mark.number):
                total = inner.mark.number
                return gettext("the {nth} {total} on throw {n}", nth=nth, total=total, n=throw)
            thing = closed(self.noun(inner.mark).one)
            return gettext("{thing} for the {nth} time on throw {n}", thing=thing, nth=nth, n=throw)
        thing = closed(self.phrase(inner))
        return gettext("{thing} by throw {n} and no sooner", thing=thing, n=throw)

    def _running_total(self, pattern: RunningTotal) -> str:
        mark = pattern.number
        is_open = isinstance(mark, Between) and None in (mark.least, mark.most)
        if isinstance(mark, Total) and not self.is_yours(mark.number):
            total = gettext(
                "a running total of {number}", number=bounded("exactly", str(mark.number))
            )
        elif is_open:
            total = gettext("a running total of {number}", number=self.value(mark))
        else:
            total = gettext("a running total that is {number}", number=closed(self.value(mark)))
        if not pattern.throw:
            return total
        return gettext("{thing} on throw {n}", thing=total, n=pattern.throw)

    def _bounded(self, pattern: Bounded) -> NounPhrase:
        quantity, counter = quantity_of(pattern)
        if quantity == "no" and isinstance(pattern.counter, Repeat) and not any_of(counter):
            once = closed(self.phrase(counter))
            return NounPhrase(gettext("never {thing}", thing=once), Parts.WORDS)
        if quantity == "no":
            things = self.counted(pattern.counter)
            return things._replace(text=gettext("no {things}", things=things))
        assert isinstance(counter, CountingPattern)
        number = target_of(counter)
        if isinstance(counter, DiceCount):
            return self._dice_in_all(counter, bounded(quantity, spelt(number)))
        if isinstance(counter, Several) or (isinstance(counter, Count) and number > 1):
            things = self._so_many(counter)
            return things._replace(text=bounded(quantity, things.text))
        once = closed(self.phrase(once_of(counter)))
        # Translators: As in "a 6 at most once".
        text = gettext(
            "{thing} {so_often}", thing=once, so_often=bounded(quantity, so_often(number))
        )
        return NounPhrase(text, Parts.WORDS)

    def _step(self, step: Pattern | Compared) -> NounPhrase:
        """What a single throw must bring."""
        if isinstance(step, Compared):
            return NounPhrase(_compared(step))
        if event := the_hard_way(step):
            text = gettext("{event} on a double", event=self.noun(event).one)
            return NounPhrase(text, Parts.WORDS)
        if isinstance(step, Several) and step.need > 1:
            match totals_first(lone_marks(step.terms)):
                case [Total(number), Happens(on, None, stage)]:
                    return self.noun(Happens(on, number, stage)).one
            if mark := as_one_throw(step):
                return self.noun(mark).one
            text = gettext("{things} in one throw", things=closed(self.phrase(step)))
            return NounPhrase(text, Parts.WORDS)
        return NounPhrase(gettext("any throw")) if step == Count(ANY_THROW) else self.phrase(step)

    def counted(self, counter: CountingPattern) -> NounPhrase:
        """What a count is of, in the plural."""
        match counter:
            case Count(mark):
                noun = self.noun(mark)
                return NounPhrase(noun.many, noun.one.parts, plural=True)
            case DiceCount(face):
                text = gettext("dice that show {face}", face=closed(self.value(face)))
                return NounPhrase(text, plural=True)
            case Repeat(Successive((step,))) if event := the_hard_way(step):
                text = gettext("{event} on a double", event=self.noun(event).many)
                return NounPhrase(text, Parts.WORDS, plural=True)
            case Repeat(inner) if any_of(inner) and (one_throw := as_one_throw(inner)):
                return self.counted(Count(one_throw))
            case Repeat(inner):
                once = self.phrase(inner)
                if any_of(inner):
                    text = gettext("throws that bring {thing}", thing=once)
                else:
                    text = gettext("times that the dice give {thing}", thing=once)
                return NounPhrase(text, max(once.parts, Parts.WORDS), plural=True)
        if counter.kind:
            return NounPhrase(self._different(counter.kind), plural=True)
        among = self.all_listed(counter.terms)
        text = gettext("different ones of {things}", things=among)
        return NounPhrase(text, max(among.parts, Parts.WORDS), plural=True)

    def _different(self, kind: Mark) -> str:
        if isinstance(kind, Alike):
            return gettext("different doubles") if kind.dice == 2 else gettext("different triples")
        if kind == ANY_THROW:
            return gettext("different totals")
        return gettext("different {things}", things=self.noun(kind).many)

    def line(self, pattern: Pattern) -> str:
        """A pattern in as few words as can be, for a line of a pay table."""
        if either := any_of(pattern):
            return one_of(map(self.bare, totals_first(either))).text
        terms = pattern.terms if isinstance(pattern, Several) and pattern.need == 1 else ()
        again = [
            (term.times, term.mark.total, term.mark.event)
            for term in terms
            if isinstance(term, Count) and term.times > 1 and isinstance(term.mark, Happens)
            if term.mark.total and term.mark.event.makes
        ]
        if terms and len(again) == len(terms) and len({event for *_, event in again}) == 1:
            totals = listed(so_many(count, self._points(total)) for count, total, _ in again)
            # Translators: Points that are made, as in "three 6s or three 8s made".
            return gettext("{totals} made", totals=totals)
        return self.thing(pattern)

    def _points(self, total: int) -> str:
        if self.is_yours(total):
            return self.figure(total).many
        return pgettext("points that are made", "{number}s", number=total)


def _totals_first(terms: Sequence[Pattern]) -> list[Pattern]:
    return sorted(terms, key=lambda term: not isinstance(lone_mark(term), Total))


def _compared(step: Compared) -> str:
    match step:
        case Compared.SAME:
            return gettext("the same total")
        case Compared.HIGHER:
            return gettext("a higher total")
        case Compared.LOWER:
            return gettext("a lower total")
        case Compared.DIFFERENT:
            return gettext("a different total")


def once_of(counter: Count | Repeat) -> Pattern:
    """That which is counted."""
    return Count(counter.mark) if isinstance(counter, Count) else counter.pattern


def as_one_throw(pattern: Pattern) -> ThrowMark | None:
    """What a throw must show to complete the pattern by itself, if the dice alone say that."""
    if isinstance(pattern, Successive) and len(pattern.steps) == 1:
        (step,) = pattern.steps
        return None if isinstance(step, Compared) else as_one_throw(step)
    if isinstance(pattern, Several) and is_list(pattern):
        marks = tuple(mark for term in pattern.terms if (mark := as_one_throw(term)))
        return Joined(marks, pattern.need > 1) if len(marks) == len(pattern.terms) else None
    shown = lone_mark(pattern)
    return shown if isinstance(shown, ThrowMark) else None
