"""Finding the terms of a bet that could swap places, such as 4 and 10, so that states merge."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from oddscalc.games.marks import Marks
from oddscalc.wagers.patterns import Count, Pattern, Repeat, Run, Several, Then
from oddscalc.wagers.view import Position, Stride
from oddscalc.wagers.watchers import Race, Tally, Watcher


def with_alike_terms(watcher: Watcher, strides: Mapping[Position, Stride]) -> Watcher:
    """The same bet, with the alike terms of each list grouped.

    Two counts are alike when they run to the same number, nothing else in the bet reads their
    marks, and from every position the two marks come singly, equally often, to the same place.
    """
    if isinstance(watcher, Race):
        sides = {"wins": watcher.wins} | ({"loses": watcher.loses} if watcher.loses else {})
    elif isinstance(watcher, Tally):
        sides = {"counter": watcher.counter, "ends": watcher.ends}
    else:
        return watcher
    uses = Counter(mark for side in sides.values() for mark in _every_use(side))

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
            habits = _habits(term.mark, listed, strides.values())
            if habits is not None:
                key = term.times, habits
                group = next((members for other, members in groups if other == key), [])
                if not group:
                    groups.append((key, group))
                group.append(i)
        return replace(pattern, alike=tuple(tuple(g) for _, g in groups if len(g) > 1))

    return replace(watcher, **{name: grouped(side) for name, side in sides.items()})  # type: ignore[arg-type]


def _habits(mark: str, listed: Marks, strides: Iterable[Stride]) -> list[object] | None:
    """When the mark comes, with what and to where; None if it shares a throw with another term."""
    found: list[object] = []
    for stride in strides:
        ways = {(seen - {mark}, to): p for (seen, to), p in stride.ways.items() if mark in seen}
        if any(others & listed for others, _ in ways):
            return None
        found.append(ways)
    return found


def _every_use(pattern: Pattern) -> Iterator[str]:
    match pattern:
        case Count() | Run():
            yield from pattern.marks
        case Repeat():
            yield from _every_use(pattern.pattern)
        case Several() | Then():
            for term in pattern.terms:
                yield from _every_use(term)
