"""Throws, events and runs of them in plain words, for a reader who does not know the language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.betting.automata.patterns import (
    Count,
    Counter,
    Pattern,
    Repeat,
    Run,
    Several,
    Then,
    any_of,
    once_each,
)
from oddscalc.betting.language.canonical import is_list, so_many_dice
from oddscalc.games.game import Event
from oddscalc.games.marks import Barred, DicePass, Happens, Mark
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Alike,
    AllDifferent,
    AnyThrow,
    Between,
    Extreme,
    Faces,
    Not,
    Parity,
    Showing,
    ThrowMark,
    Total,
    Way,
)
from oddscalc.words import listed, spelt, with_article

# For each verb: of several throws, and in denial.
_VERBS = {"is": ("are", "is not"), "shows": ("show", "does not show"), "has": ("have", "lacks")}
_VERBS |= {"is not": ("are not", "is"), "does not show": ("do not show", "shows")}
_VERBS |= {"lacks": ("lack", "has")}


class Noun(NamedTuple):
    one: str
    """With its article."""
    many: str


class Predicate(NamedTuple):
    """What is said of a throw."""

    verb: str
    rest: str


def _regular(noun: str) -> Noun:
    return Noun(with_article(noun), f"{noun}s")


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{spelt(number)} times")


@dataclass(frozen=True)
class Plain:
    dice: int
    unnamed: tuple[int, ...] = ()
    """The number, or the faces, of one of a family of bets. It is then called N."""

    def _number(self, number: int) -> str:
        return "N" if (number,) == self.unnamed else str(number)

    def _figure(self, number: int) -> Noun:
        return Noun("N", "Ns") if (number,) == self.unnamed else _regular(str(number))

    def predicate(self, mark: ThrowMark) -> Predicate:
        match mark:
            case Total(number):
                return Predicate("is", self._number(number))
            case Between(least, most) if least is None or most is None:
                return Predicate("is", f"{most} or less" if least is None else f"{least} or more")
            case Between(least, most):
                return Predicate("is", f"from {least} to {most}")
            case Faces():
                return self._faces(mark)
            case Alike(dice) if dice < self.dice:
                return Predicate("has", f"at least {spelt(dice)} dice alike")
            case AllDifferent():
                return Predicate("has", "all its dice different")
            case Showing(face, _, 0):
                return Predicate("shows", f"no {self._number(face)}")
            case Showing(face):
                return Predicate("shows", f"{self._figure(face).one} on {so_many_dice(mark)}")
            case Extreme(face, highest):
                place = "highest" if highest else "lowest"
                return Predicate("has", f"{self._figure(face).one} as its {place} die")
            case Not(other):
                verb, rest = self.predicate(other)
                return Predicate(_VERBS[verb][1], rest)
            case AnyThrow() | Way() | Parity() | Alike():
                return Predicate("is", self.noun(mark).one)

    def _faces(self, mark: Faces) -> Predicate:
        faces = mark.faces
        if faces == self.unnamed:
            return (
                Predicate("is", "N")
                if len(faces) == self.dice
                else Predicate("shows", "the faces N")
            )
        if len(faces) == self.dice:
            return Predicate("is", "-".join(map(self._number, faces)))
        if len(set(faces)) == 1:
            return self.predicate(Showing(faces[0], len(faces)))
        return Predicate("shows", listed((self._figure(f).one for f in reversed(faces)), "and"))

    def said_of_a_throw(self, marks: Sequence[ThrowMark], joiner: str = "or") -> str:
        """`is 2, 3 or 12`, or `is 9 or more, and is not a triple`."""
        each = [self.predicate(mark) for mark in marks]
        if all(verb == "is" and " or " not in rest for verb, rest in each):
            return f"is {listed((rest for _, rest in each), joiner)}"
        return f", {joiner} ".join(" ".join(predicate) for predicate in each)

    def noun(self, mark: Mark) -> Noun:
        match mark:
            case Happens(event, total, stage):
                return self._happening(event, total, stage)
            case Barred(event):
                return Noun(f"the barred {event.name}", f"barred {event.many}")
            case DicePass():
                return Noun("the passing of the dice", "passings of the dice")
            case Total(number):
                return self._figure(number)
            case Way(number, hard):
                return _regular(f"{'hard' if hard else 'easy'} {self._number(number)}")
            case Parity(odd):
                return _regular("odd total" if odd else "even total")
            case Alike(dice) if dice >= self.dice:
                return _regular("double" if dice == 2 else "triple")
            case Faces(faces) if len(faces) == self.dice:
                rest = self._faces(mark).rest
                return Noun("N", "Ns") if faces == self.unnamed else _regular(rest)
            case Between():
                rest = self.predicate(mark).rest
                rest = rest if mark.least and mark.most else f"of {rest}"
                return Noun(f"a total {rest}", f"totals {rest}")
        if mark == ANY_THROW:
            return _regular("throw")
        assert isinstance(mark, ThrowMark)
        verb, rest = self.predicate(mark)
        several = rest.replace("its ", "their ")
        return Noun(f"a throw that {verb} {rest}", f"throws that {_VERBS[verb][0]} {several}")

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
        """For a list, in which a total needs no article."""
        if isinstance(mark, Total | Between) or (
            isinstance(mark, Faces) and len(mark.faces) == self.dice
        ):
            return self.predicate(mark).rest
        if isinstance(mark, Showing | Faces) and (said := self.predicate(mark)).verb == "shows":
            return said.rest
        return self.noun(mark).one

    def thing(self, pattern: Pattern) -> str:
        match pattern:
            case Count(mark, 1):
                return self.noun(mark).one
            case Count(mark, number):
                return f"{spelt(number)} {self.noun(mark).many}"
            case Run((mark,), number, _) if number > 1 and self._is_short(mark):
                return f"{spelt(number)} {self.noun(mark).many} in a row"
            case Run(marks, number, unit):
                span = "throws" if unit == ANY_THROW else "rounds"
                either = listed(self.noun(mark).one for mark in marks)
                return f"{either} in each of {spelt(number)} {span} running"
            case Repeat(inner, number):
                return f"{self._inner(inner)} {times(number)} over"
            case Several(_, need, kind) if kind:
                return f"{spelt(need)} different {self._kind(kind)}"
            case Several(terms, 1):
                return listed(map(self._inner, terms))
            case Several(terms, need) if need == len(terms):
                return f"{'both' if need == 2 else 'all of'} {self._all(terms)}"
            case Several(terms, need):
                return f"any {spelt(need)} of {self._all(terms)}"
            case Then(terms):
                return " and later ".join(map(self._inner, terms))

    def _kind(self, kind: Mark) -> str:
        if isinstance(kind, Alike):
            return "doubles" if kind.dice == 2 else "triples"
        return "totals" if kind == ANY_THROW else self.noun(kind).many

    def _is_short(self, mark: Mark) -> bool:
        """Whether its noun has no clause that could swallow the words after it."""
        if isinstance(mark, Faces | Alike):
            return (mark.dice if isinstance(mark, Alike) else len(mark.faces)) >= self.dice
        return isinstance(mark, Total | Way | Parity) or not isinstance(mark, ThrowMark)

    def _inner(self, pattern: Pattern) -> str:
        simple = isinstance(pattern, Count) or (isinstance(pattern, Several) and pattern.kind)
        simple = simple or (isinstance(pattern, Run) and len(pattern.any_of) == 1)
        return self.thing(pattern) if simple else f"[{self.thing(pattern)}]"

    def _all(self, terms: Sequence[Pattern]) -> str:
        if len(marks := once_each(terms)) > 2 and all(map(self._is_short, marks)):
            return listed(map(self.bare, marks), "and")
        return listed(map(self._inner, terms), "and")

    def comes(self, pattern: Pattern, when: str = "") -> str:
        """A clause: `two 7s come before a 6`."""
        last = pattern
        while isinstance(last, Several) and last.need == 1 and not last.kind:
            last = last.terms[-1]
        single = isinstance(last, Count) and last.times == 1
        clause = f"{self.thing(pattern)} {'comes' if single else 'come'}"
        if isinstance(pattern, Several) and is_list(pattern) and pattern.need > 1:
            if len(once_each(pattern.terms)) > 2:
                return f"{self._all(pattern.terms)} all come {when}".rstrip()
            clause += ", in any order," if when else ", in any order"
        return f"{clause} {when}".rstrip()

    def next_throw(self, pattern: Pattern) -> str | None:
        """What one throw must be or bring, if one throw is plainly meant."""
        every = isinstance(pattern, Several) and is_list(pattern) and pattern.need > 1
        marks = (
            once_each(pattern.terms) if isinstance(pattern, Several) and every else any_of(pattern)
        )
        of_dice = [mark for mark in marks if isinstance(mark, ThrowMark)]
        if marks and len(of_dice) == len(marks):
            return self.said_of_a_throw(of_dice, "and" if every else "or")
        return f"brings {self.thing(pattern)}" if marks and not every else None

    def counted(self, counter: Counter) -> str:
        """What a tiered bet counts, in the plural."""
        if isinstance(counter, Count):
            return self.noun(counter.mark).many
        if isinstance(counter, Repeat):
            if any_of(counter.pattern):
                return f"throws that bring {self.thing(counter.pattern)}"
            return f"times that {self.comes(counter.pattern)}"
        if counter.kind:
            return f"different {self._kind(counter.kind)}"
        return f"different ones of {self._all(counter.terms)}"

    def line(self, pattern: Pattern) -> str:
        """As short as can be, for a line of a pay table."""
        if either := any_of(pattern):
            return listed(map(self.bare, either))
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
