"""Runs of throws and events in plain words, for a reader who does not know the language."""

from collections.abc import Sequence

from oddscalc.betting.automata.patterns import (
    Count,
    CountingPattern,
    Pattern,
    Repeat,
    Run,
    Several,
    Then,
    any_of,
    can_fail,
    lone_mark,
    lone_marks,
    target_of,
    without_count_of_one,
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
from oddscalc.betting.language.mark_text import mark_text, several_text, totals_first
from oddscalc.betting.language.phrase import quantity_of
from oddscalc.games.marks import Happens, Mark
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Alike,
    AnyThrow,
    Faces,
    Joined,
    Multiple,
    Parity,
    Showing,
    ThrowMark,
    Total,
    Way,
)
from oddscalc.text.mark_words import MarkWords
from oddscalc.words import ORDINALS, counted, listed, so_often, spelt, with_article


class PlainWords(MarkWords):
    """The words for each pattern, when so many dice are thrown."""

    def thing(self, pattern: Pattern) -> str:
        """A pattern as a noun phrase: `two 7s in a row`."""
        match pattern:
            case Count(mark, 1):
                return self.noun(mark).one
            case Count(mark, number):
                return f"{spelt(number)} {self.noun(mark).many}"
            case Run((mark, *_), number, _) if self._is_short_run(pattern):
                return f"{spelt(number)} {self.noun(mark).many} in a row"
            case Run(marks, number, unit):
                span = "throws" if unit == ANY_THROW else "rounds"
                either = listed(self.noun(mark).one for mark in totals_first(marks))
                return f"{either} in each of {spelt(number)} {span} running"
            case Repeat(inner, number):
                return f"{self._inner(inner)} {so_often(number)} over"
            case Several(_, need, kind) if kind:
                return f"{spelt(need)} different {self._kind(kind)}"
            case Several(terms, 1):
                in_order = [*map(Count, totals_first(any_of(pattern)))]
                return listed(map(self._inner, in_order or terms))
            case Several(terms, need) if need == len(terms):
                return f"{'both' if need == 2 else 'all of'} {self._all(terms)}"
            case Several(terms, need):
                return f"any {spelt(need)} of {self._all(terms)}"
            case Then(terms):
                return " and later ".join(map(self._inner, terms))
        return self._timed(pattern)

    def _timed(self, pattern: Timed) -> str:
        match pattern:
            case Successive(steps) if same_total_run(pattern):
                return f"the same total {so_often(len(steps))} in a row"
            case Successive((first, Count(AnyThrow(), 1))):
                return f"the throw after {self._step(first)}"
            case Successive(steps):
                first, *others = steps
                later = "".join(f", then at once {self._step(step)}" for step in others[1:])
                second = f" followed at once by {self._step(others[0])}" if others else ""
                return self._step(first) + second + later
            case OnThrow(Count(mark, number), throw, True) if number <= len(ORDINALS):
                return f"{self._nth(mark, number)} on throw {throw}"
            case OnThrow(inner, throw, True):
                return f"{self._inner(inner)}, first complete on throw {throw}"
            case OnThrow(inner, throw):
                return f"{self._step(inner)} on throw {throw}"
            case RunningTotal(number, _, throw):
                thrown = f"the first {counted(throw, 'throw')}" if throw else "the throws so far"
                value = number.number if isinstance(number, Total) else self.value(number)
                return f"{value} as the sum of {thrown}"
            case Bounded(counter):
                quantity, bounded = quantity_of(pattern)
                if quantity == "no":
                    return f"no {self.counted(counter)}"
                if isinstance(bounded, Count | Repeat) and bounded.times == 1:
                    return f"{self._inner(without_count_of_one(bounded))} {quantity} once"
                return f"{quantity} {spelt(target_of(counter) - 1)} {self.counted(counter)}"

    def _nth(self, mark: Mark, number: int) -> str:
        if isinstance(mark, Total):
            return f"the {ORDINALS[number - 1]} {mark.number}"
        return f"the {ORDINALS[number - 1]} of the {self.noun(mark).many}"

    def _step(self, step: Pattern | Compared) -> str:
        """What a single throw must bring."""
        if isinstance(step, Compared):
            return str(step)
        if event := the_hard_way(step):
            return f"{with_article(mark_text(event))} the hard way"
        if isinstance(step, Several) and step.need > 1:
            return f"[{self.thing(step)} in one throw]"
        return "any throw" if step == Count(ANY_THROW) else self._inner(step)

    def _kind(self, kind: Mark) -> str:
        if isinstance(kind, Alike):
            return "doubles" if kind.dice == 2 else "triples"
        return "totals" if kind == ANY_THROW else self.noun(kind).many

    def _is_short(self, mark: Mark) -> bool:
        """Whether a mark's noun has no clause that could swallow the words after it."""
        if isinstance(mark, Faces | Alike):
            return self.dice == (min(mark.dice, 3) if isinstance(mark, Alike) else len(mark.faces))
        return isinstance(mark, Total | Way | Parity | Multiple) or not isinstance(mark, ThrowMark)

    def _is_short_run(self, run: Run) -> bool:
        """Whether it can be said as `two 7s in a row`."""
        return run.times > 1 and len(run.any_of) == 1 and self._is_short(run.any_of[0])

    def _inner(self, pattern: Pattern) -> str:
        """A pattern as a part of another, in square brackets where it has parts of its own."""
        simple = isinstance(pattern, Count) or (isinstance(pattern, Several) and pattern.kind)
        simple = simple or (isinstance(pattern, Run) and len(pattern.any_of) == 1)
        simple = simple or isinstance(pattern, OnThrow | Bounded)
        simple = simple or (isinstance(pattern, Successive) and not is_list(pattern))
        return self.thing(pattern) if simple else f"[{self.thing(pattern)}]"

    def _all(self, terms: Sequence[Pattern]) -> str:
        if len(marks := lone_marks(terms)) > 2 and all(map(self._is_short, marks)):
            return listed(map(self.bare, marks), "and")
        faces = [m.face for m in marks if isinstance(m, Showing) and m == Showing(m.face)]
        if len(faces) == len(marks) > 2 and all(isinstance(face, Total) for face in faces):
            return f"the faces {listed(map(self.bare, faces), 'and')}"
        return listed(map(self._inner, terms), "and")

    def comes(self, pattern: Pattern, when: str = "") -> str:
        """A pattern as a clause: `two 7s come before a 6`."""
        if can_fail(pattern):
            return f"the dice give {self.thing(pattern)} {when}".rstrip()
        last = pattern
        while isinstance(last, Several) and last.need == 1 and not last.kind:
            last = last.terms[-1]
        single = isinstance(last, Successive) or lone_mark(last) is not None
        single = single or (isinstance(last, Run) and not self._is_short_run(last))
        clause = f"{self.thing(pattern)} {'comes' if single else 'come'}"
        if isinstance(pattern, Several) and is_list(pattern) and pattern.need > 1:
            if len(lone_marks(pattern.terms)) > 2:
                return f"{self._all(pattern.terms)} all come {when}".rstrip()
            clause += ", in any order," if when else ", in any order"
        return f"{clause} {when}".rstrip()

    def next_throw(self, pattern: Pattern) -> str | None:
        """What one throw must be or bring, if one throw is plainly meant."""
        if isinstance(pattern, Successive) and len(pattern.steps) == 1:
            return f"brings {self.thing(pattern)}"
        every = isinstance(pattern, Several) and is_list(pattern) and pattern.need > 1
        marks = (
            lone_marks(pattern.terms) if isinstance(pattern, Several) and every else any_of(pattern)
        )
        of_dice = [mark for mark in marks if isinstance(mark, ThrowMark)]
        if marks and len(of_dice) == len(marks):
            return self.said_of_a_throw(of_dice, "and" if every else "or")
        if not marks and (mark := _as_mark(pattern)):
            return self.said_of_a_throw([mark])
        return f"brings {self.thing(pattern)}" if marks and not every else None

    def counted(self, counter: CountingPattern) -> str:
        """What a tiered bet counts, in the plural."""
        if isinstance(counter, Count):
            return self.noun(counter.mark).many
        if isinstance(counter, Repeat):
            inner = counter.pattern
            at_once = inner.steps if isinstance(inner, Successive) else ()
            if len(at_once) == 1 and (event := the_hard_way(at_once[0])):
                return f"{several_text(event)} the hard way"
            if any_of(counter.pattern):
                return f"throws that bring {self.thing(counter.pattern)}"
            return f"times that {self.comes(counter.pattern)}"
        if counter.kind:
            return f"different {self._kind(counter.kind)}"
        return f"different ones of {self._all(counter.terms)}"

    def line(self, pattern: Pattern) -> str:
        """A pattern in as few words as can be, for a line of a pay table."""
        if either := any_of(pattern):
            return listed(map(self.bare, totals_first(either)))
        terms = pattern.terms if isinstance(pattern, Several) and pattern.need == 1 else ()
        again = [
            (term.times, term.mark.total, term.mark.event)
            for term in terms
            if isinstance(term, Count) and term.times > 1 and isinstance(term.mark, Happens)
            if term.mark.total and not term.mark.event.sets
        ]
        if terms and len(again) == len(terms) and len({event for *_, event in again}) == 1:
            totals = listed(f"{spelt(count)} {total}s" for count, total, _ in again)
            return f"{totals} {again[0][2].name.split()[-1]}"
        return self.thing(pattern)


def _as_mark(pattern: Pattern) -> ThrowMark | None:
    """What a throw must show to complete, by itself, a list with lists in it."""
    if isinstance(pattern, Several) and is_list(pattern):
        marks = tuple(mark for term in pattern.terms if (mark := _as_mark(term)))
        return Joined(marks, pattern.need > 1) if len(marks) == len(pattern.terms) else None
    shown = lone_mark(pattern)
    return shown if isinstance(shown, ThrowMark) else None
