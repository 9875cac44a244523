"""Saying a bet back: as its canonical phrase."""

import re

from oddscalc.betting.automata.patterns import Count, Counter, Pattern, Repeat, Run, Several, Then
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.phrase import THE_TURN, Phrase
from oddscalc.words import listed, spelt

_PLURALS = {
    "doubles": "doubles",
    "totals": "totals",
    "craps": "craps",
    "barred craps": "barred craps",
    "dice pass": "dice passes",
    "point made": "points made",
    "point set": "points set",
    "main set": "mains set",
    "chance set": "chances set",
}


def plural(mark: str) -> str:
    if " is " in mark:
        return f"({mark})"
    return _PLURALS.get(mark) or re.sub(r"(?= made$)|(?<! made)$", "s", mark, count=1)


def _any_of(names: tuple[str, ...]) -> str:
    return plural(names[0]) if len(names) == 1 else f"({listed(names)})"


def canonical(pattern: Pattern, *, with_count: bool = False) -> str:
    """The text that parses back to this pattern and to no other."""
    match pattern:
        case Count(mark, 1):
            return "one " * with_count + mark
        case Count(mark, number):
            return f"{spelt(number)} {plural(mark)}"
        case Run(names, number):
            return f"{spelt(number)} {_any_of(names)} in a row"
        case Repeat(inner, number):
            return f"{spelt(number)} ({canonical(inner)})"
        case Several(_, need, str(kind)):
            return f"{spelt(need)} different {plural(kind)}"
        case Several(terms, need) if with_count or len(terms) < 2 or 1 < need < len(terms):
            return f"{spelt(need)} different ({listed(map(_term, terms))})"
        case Several(terms, need):
            return listed(map(_term, terms), "or" if need == 1 else "and")
        case Then(terms):
            return " then ".join(map(_term, terms))


def is_list(pattern: Pattern) -> bool:
    if isinstance(pattern, Several):
        return (
            not pattern.kind and len(pattern.terms) > 1 and pattern.need in (1, len(pattern.terms))
        )
    return isinstance(pattern, Then)


def _term(pattern: Pattern) -> str:
    return f"({canonical(pattern)})" if is_list(pattern) else canonical(pattern)


def canonical_phrase(phrase: Phrase) -> str:
    event, end = phrase.event, phrase.end
    text = canonical(event, with_count=phrase.quantity in ("exactly", "at most"))
    if end is None:
        return text
    if not phrase.window:
        return f"{text} before {canonical(end)}" + ties_clause(phrase.ties)
    if phrase.quantity != "at least":
        text = f"{phrase.quantity} {text}"
    if end == THE_TURN:
        return f"{_at_least(phrase)}{text} in the turn"
    assert isinstance(end, Count)
    if end.times == 1:
        return f"{text} next throw"
    return f"{text} {'within' if phrase.quantity == 'at least' else 'in'} {end.times} throws"


def _at_least(phrase: Phrase) -> str:
    """The words that keep a count in a span from being taken for an exact one."""
    event = phrase.event
    single = isinstance(event, Count) and event.times == 1
    counts = isinstance(event, Counter) and not is_list(event) and not single
    return "at least " if counts and phrase.window and phrase.quantity == "at least" else ""


def ties_clause(ties: Side) -> str:
    return "" if ties is Side.TIE else f", ties {ties}"
