"""Throws, events and positions in plain words, for a reader who does not know the language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from oddscalc.betting.automata.patterns import Count, Counter, Pattern, Repeat, Run, Several, Then
from oddscalc.betting.language.canonical import is_list, plural
from oddscalc.games import marks
from oddscalc.games.game import STAGE_WORDS, Game, Phase, Stage
from oddscalc.words import listed, spelt


def any_of(pattern: Pattern) -> list[str]:
    """The marks, if any one throw with any of them completes the pattern."""
    either = isinstance(pattern, Several) and pattern.need == 1
    terms = pattern.terms if isinstance(pattern, Several) and either else (pattern,)
    found = [term.mark for term in terms if isinstance(term, Count) and term.times == 1]
    return found if len(found) == len(terms) else []


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{spelt(number)} times")


@dataclass(frozen=True)
class Plain:
    unnamed: str | None = None
    """The number of one of a family of bets, which is then called N."""

    def noun(self, mark: str, *, many: bool = False) -> str:
        """A mark as a thing, without its article."""
        s = "s" if many else ""
        if self.unnamed and mark in (self.unnamed, f"hard {self.unnamed}", f"easy {self.unnamed}"):
            return mark.replace(self.unnamed, "N") + s
        if found := re.fullmatch(r"(main|chance|point) is (\d+)", mark):
            text = f"{found[1]}{s} of {'N' if found[2] == self.unnamed else found[2]}"
        elif found := re.fullmatch(r"(main|chance|point) set", mark):
            text = f"setting{s} of a {found[1]}"
        elif found := re.fullmatch(r"point (\d+) made", mark):
            text = f"made point{s} of {found[1]}"
        elif mark == "point made":
            text = "points made" if many else "made point"
        elif mark == "doubles":
            text = f"double{s}"
        elif mark == marks.DICE_PASS:
            text = f"passing{s} of the dice"
        elif mark == "craps":
            text = "come-out craps"
        else:
            text = plural(mark) if many else mark
        return re.sub(r"(?<![\w-])(nick|out|main|chance)", lambda word: word[0].title(), text)

    def one(self, mark: str) -> str:
        noun = self.noun(mark)
        if noun == "N":
            return noun
        if noun.startswith(("setting", "passing")):
            return f"the {noun}"
        return ("an " if re.match(r"[aeiouO8]|1[18]\b", noun) else "a ") + noun

    def bare(self, mark: str) -> str:
        """As it follows "the throw is"."""
        return self.noun(mark) if mark[0].isdigit() else self.one(mark)

    def thing(self, pattern: Pattern) -> str:
        match pattern:
            case Count(mark, 1):
                return self.one(mark)
            case Count(mark, number):
                return f"{spelt(number)} {self.noun(mark, many=True)}"
            case Run((mark,), number, _) if number > 1:
                return f"{spelt(number)} {self.noun(mark, many=True)} in a row"
            case Run(names, number, unit):
                span = "throws" if unit == marks.THROW else "rounds"
                return f"{listed(map(self.one, names))} in each of {spelt(number)} {span} running"
            case Repeat(inner, number):
                return f"{self._inner(inner)} {times(number)} over"
            case Several(_, need, str(kind)):
                return f"{spelt(need)} different {self.noun(kind, many=need > 1)}"
            case Several(terms, 1):
                return listed(map(self._inner, terms))
            case Several(terms, need) if need == len(terms):
                return f"{'both' if need == 2 else 'all of'} {self._all(terms)}"
            case Several(terms, need):
                return f"any {spelt(need)} of {self._all(terms)}"
            case Then(terms):
                return " and later ".join(map(self._inner, terms))

    def _inner(self, pattern: Pattern) -> str:
        simple = isinstance(pattern, Count) or (isinstance(pattern, Several) and pattern.kind)
        simple = simple or (isinstance(pattern, Run) and len(pattern.any_of) == 1)
        return self.thing(pattern) if simple else f"[{self.thing(pattern)}]"

    def _all(self, terms: Sequence[Pattern]) -> str:
        totals = [t.mark for t in terms if isinstance(t, Count) and t.times == 1]
        if len(terms) > 2 and len(totals) == len(terms):
            return listed(map(self.bare, totals), "and")
        return listed(map(self._inner, terms), "and")

    def comes(self, pattern: Pattern, when: str = "") -> str:
        """A clause: `two 7s come before a 6`."""
        last = pattern
        while isinstance(last, Several) and last.need == 1 and not last.kind:
            last = last.terms[-1]
        single = isinstance(last, Count) and last.times == 1
        clause = f"{self.thing(pattern)} {'comes' if single else 'come'}"
        if isinstance(pattern, Several) and is_list(pattern) and pattern.need > 1:
            totals = [t.mark for t in pattern.terms if isinstance(t, Count) and t.times == 1]
            if len(totals) == pattern.need > 2:
                return f"{self._all(pattern.terms)} all come {when}".rstrip()
            clause += ", in any order," if when else ", in any order"
        return f"{clause} {when}".rstrip()

    def counted(self, counter: Counter) -> str:
        """What a tiered bet counts, in the plural."""
        if isinstance(counter, Count):
            return self.noun(counter.mark, many=True)
        if isinstance(counter, Repeat):
            if either := any_of(counter.pattern):
                return f"throws that bring {listed(map(self.one, either))}"
            return f"times that {self.comes(counter.pattern)}"
        if counter.kind:
            return f"different {self.noun(counter.kind, many=True)}"
        return f"different ones of {self._all(counter.terms)}"

    def line(self, pattern: Pattern) -> str:
        """As short as can be, for a line of a pay table."""
        if either := any_of(pattern):
            return listed(map(self.bare, either))
        terms = pattern.terms if isinstance(pattern, Several) and pattern.need == 1 else ()
        made = [
            (found[1], term.times)
            for term in terms
            if isinstance(term, Count) and (found := re.fullmatch(r"point (\d+) made", term.mark))
        ]
        if terms and len(made) == len(terms) and min(number for _, number in made) > 1:
            return listed(f"{spelt(number)} {n}s" for n, number in made) + " made"
        return self.thing(pattern)


PLAIN = Plain()


def phases_words(game: Game, phases: Sequence[Phase]) -> str:
    """`Main 5 or 9, Chance 4 or 10`."""
    phases = list(dict.fromkeys(phases))
    if phases[0] == Phase():
        first = "the come-out" if game.stage(Phase()) is Stage.COME_OUT else "no Main yet"
        return "; or ".join([first, *map(str, phases[1:])])
    parts = [list(dict.fromkeys(part)) for part in zip(*phases, strict=True)]
    if set(product(*parts)) != set(phases) or any(None in p and len(p) > 1 for p in parts):
        return "; or ".join(map(str, phases))
    named = zip(("Main", "Chance", "point"), parts, strict=True)
    return ", ".join(f"{name} {listed(totals)}" for name, totals in named if totals != [None])


def at_phase(game: Game, phase: Phase) -> str:
    """`at Main 7`, or `before a come-out`."""
    return f"at {phase}" if any(phase) else STAGE_WORDS[game.stage(phase)]
