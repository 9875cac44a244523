"""Saying a bet back: as its canonical phrase, and in plain words."""

import re

from oddscalc.games import marks
from oddscalc.wagers.patterns import Count, Counter, Pattern, Repeat, Run, Several, Then
from oddscalc.wagers.phrase import THE_TURN, Phrase, times
from oddscalc.wagers.watchers import Side
from oddscalc.words import counted, listed, spelt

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


def _plural(mark: str) -> str:
    if " is " in mark:
        return f"({mark})"
    return _PLURALS.get(mark) or re.sub(r"(?= made$)|(?<! made)$", "s", mark, count=1)


def _any_of(names: tuple[str, ...]) -> str:
    return _plural(names[0]) if len(names) == 1 else f"({listed(names)})"


def canonical(pattern: Pattern, *, with_count: bool = False) -> str:
    """The text that parses back to this pattern and to no other."""
    match pattern:
        case Count(mark, 1):
            return "one " * with_count + mark
        case Count(mark, number):
            return f"{spelt(number)} {_plural(mark)}"
        case Run(names, number):
            return f"{spelt(number)} {_any_of(names)} in a row"
        case Repeat(inner, number):
            return f"{spelt(number)} ({canonical(inner)})"
        case Several(_, need, str(kind)):
            return f"{spelt(need)} different {_plural(kind)}"
        case Several(terms, need) if with_count or len(terms) < 2 or 1 < need < len(terms):
            return f"{spelt(need)} different ({listed(map(_term, terms))})"
        case Several(terms, need):
            return listed(map(_term, terms), "or" if need == 1 else "and")
        case Then(terms):
            return " then ".join(map(_term, terms))


def _is_list(pattern: Pattern) -> bool:
    if isinstance(pattern, Several):
        return (
            not pattern.kind and len(pattern.terms) > 1 and pattern.need in (1, len(pattern.terms))
        )
    return isinstance(pattern, Then)


def _term(pattern: Pattern) -> str:
    return f"({canonical(pattern)})" if _is_list(pattern) else canonical(pattern)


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
    counts = isinstance(event, Counter) and not _is_list(event) and not single
    return "at least " if counts and phrase.window and phrase.quantity == "at least" else ""


def ties_clause(ties: Side) -> str:
    return "" if ties is Side.TIE else f", ties {ties}"


def _noun(mark: str, *, plural: bool = False) -> str:
    """A mark as a thing, without its article."""
    if found := re.fullmatch(r"(main|chance|point) is (\d+)", mark):
        text = f"{found[1]}{'s' * plural} of {found[2]}"
    elif found := re.fullmatch(r"point (\d+) made", mark):
        text = f"point{'s' * plural} of {found[1]} made"
    elif mark == "doubles":
        text = "double" + "s" * plural
    elif mark == marks.DICE_PASS:
        text = f"passing{'s' * plural} of the dice"
    elif mark.endswith("craps"):
        text = f"{mark} on {'come-outs' if plural else 'a come-out'}"
    else:
        text = _plural(mark) if plural else mark
    return re.sub(r"(?<![\w-])(nick|out|main|chance)", lambda word: word[0].title(), text)


def _one(mark: str) -> str:
    noun = _noun(mark)
    if mark.endswith("craps"):
        return noun
    return ("an " if re.match(r"[aeiouO8]|1[18]\b", noun) else "a ") + noun


def plain(pattern: Pattern) -> str:
    """The pattern as a thing that can come, for a reader who does not know the language."""
    match pattern:
        case Count(mark, 1):
            return _one(mark)
        case Count(mark, number):
            return f"{spelt(number)} {_noun(mark, plural=True)}"
        case Run(names, number, unit):
            span = "throws" if unit == marks.THROW else "rounds"
            return f"{listed(map(_one, names))} on each of {spelt(number)} {span} running"
        case Repeat(inner, number):
            return f"{_inner(inner)} {'once' if number == 1 else f'{spelt(number)} times over'}"
        case Several(_, need, str(kind)):
            return f"{spelt(need)} different {_noun(kind, plural=True)}"
        case Several(terms, 1):
            return listed(map(_inner, terms))
        case Several(terms, need) if need == len(terms):
            each = "both" if need == 2 else "all of"
            return f"{each} {listed(map(_inner, terms), 'and')} (in any order)"
        case Several(terms, need):
            return f"any {spelt(need)} of {listed(map(_inner, terms), 'and')}"
        case Then(terms):
            return " and later ".join(map(_inner, terms))


def _inner(pattern: Pattern) -> str:
    return f"[{plain(pattern)}]" if _is_list(pattern) else plain(pattern)


def plain_counts(counter: Counter) -> str:
    """What a tiered bet counts, in the plural."""
    if isinstance(counter, Count):
        return _noun(counter.mark, plural=True)
    if isinstance(counter, Repeat):
        return f"times that {plain(counter.pattern)} comes"
    if counter.kind:
        return f"different {_noun(counter.kind, plural=True)}"
    return f"different ones of {listed(map(_inner, counter.terms), 'and')}"


def plain_end(end: Pattern, window: bool) -> str:
    if not window:
        return f"before {plain(end)}"
    if end == THE_TURN:
        return "by the time the dice pass"
    assert isinstance(end, Count)
    return "on the next throw" if end.times == 1 else f"in the next {counted(end.times, 'throw')}"


def plain_phrase(phrase: Phrase) -> str:
    """A sentence or two that say when the bet wins."""
    event, end = phrase.event, phrase.end
    if end is None:
        return f"Counts the throws until the dice bring {plain(event)}."
    when = plain_end(end, phrase.window)
    if phrase.quantity == "no":
        return f"Wins unless the dice bring {plain(event)} {when}."
    if phrase.quantity != "at least":
        assert isinstance(event, Counter)
        return (
            f"Wins if the number of {plain_counts(event)} {when} is "
            f"{phrase.quantity} {spelt(times(event))}."
        )
    text = f"Wins if the dice bring {_at_least(phrase)}{plain(event)} {when}."
    if phrase.ties is not Side.TIE:
        verb = "returns the stake" if phrase.ties is Side.PUSH else f"{phrase.ties}s"
        text += f" A throw that completes both {verb}."
    return text
