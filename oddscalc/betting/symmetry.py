"""Finding the terms of a bet that could swap places, such as 4 and 10, so that states merge."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import comb

from oddscalc.betting.automata.patterns import Count, Pattern, Several
from oddscalc.betting.automata.watchers import Watcher, patterns_of
from oddscalc.betting.steps import GameState, Transitions
from oddscalc.games.marks import Mark, Marks
from oddscalc.games.throw_marks import ANY_THROW


def with_alike_terms(watcher: Watcher, table: Mapping[GameState, Transitions]) -> Watcher:
    """The same bet, with the alike terms of each list grouped.

    Two counts are alike when they run to the same number, nothing else in the bet reads their
    marks, and from every position the two marks come singly, equally often, to the same place.
    """
    sides = patterns_of(watcher)
    uses = _uses(sides.values())

    def grouped(pattern: Pattern) -> Pattern:
        if not isinstance(pattern, Several):
            return pattern
        counts = {
            i: term
            for i, term in enumerate(pattern.terms)
            if isinstance(term, Count) and uses[term.mark] == 1
        }
        listed = frozenset(term.mark for term in counts.values())
        groups: list[tuple[object, list[int]]] = []
        for i, term in counts.items():
            occurrences = _occurrences(term.mark, listed, table.values())
            if occurrences is not None:
                key = term.times, occurrences
                group = next((members for other, members in groups if other == key), [])
                if not group:
                    groups.append((key, group))
                group.append(i)
        return replace(pattern, alike=tuple(tuple(g) for _, g in groups if len(g) > 1))

    return replace(watcher, **{name: grouped(side) for name, side in sides.items()})  # type: ignore[type-var]


def fewest_states(watcher: Watcher, table: Mapping[GameState, Transitions]) -> int:
    """A floor on the chain's size, so that a hopeless bet is refused without listing its states.

    Counts whose marks can come alone run up freely, so every mix of their values is a state.
    """
    sides = patterns_of(watcher).values()
    uses = _uses(sides)
    if len(table) > 1 or any(isinstance(s, Count) and s.mark == ANY_THROW for s in sides):
        return 1
    alone = {seen - {ANY_THROW} for row in table.values() for seen, _ in row.ways}
    floor = 1
    for side in sides:
        terms, alike = (side.terms, side.alike) if isinstance(side, Several) else ((side,), ())
        grouped = {i for group in alike for i in group}
        for group in (*alike, *((i,) for i in range(len(terms)) if i not in grouped)):
            term = terms[group[0]]
            if isinstance(term, Count) and uses[term.mark] == 1 and term.marks in alone:
                floor *= comb(term.times - 1 + len(group), len(group))
    return floor


def _uses(sides: Iterable[Pattern]) -> Counter[Mark]:
    """How many of the terms of these sides read each mark."""
    lists = (side.terms if isinstance(side, Several) else [side] for side in sides)
    return Counter(mark for terms in lists for term in terms for mark in term.marks)


def _occurrences(mark: Mark, listed: Marks, table: Iterable[Transitions]) -> list[object] | None:
    """From each position, how likely the mark is, with which others, and where it leads.

    None if it shares a throw with another of the `listed` marks.
    """
    found: list[object] = []
    for row in table:
        ways = {(seen - {mark}, to): p for (seen, to), p in row.ways.items() if mark in seen}
        if any(others & listed for others, _ in ways):
            return None
        found.append(ways)
    return found
