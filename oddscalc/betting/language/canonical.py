"""Saying a bet back: as its canonical phrase."""

from oddscalc.betting.automata.patterns import Count, Counter, Pattern, Repeat, Run, Several, Then
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.phrase import THE_TURN, Phrase, throws
from oddscalc.games.marks import Barred, DicePass, Happens, Mark
from oddscalc.games.throw_marks import (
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
from oddscalc.words import listed, spelt


def mark_text(mark: Mark) -> str:
    match mark:
        case Happens(event, None, stage):
            return f"{stage.replace(' ', '-')} {event.key}" if stage else event.key
        case Happens(event, total) if event.sets:
            return f"{event.sets.lower()} is {total}"
        case Happens(event, total):
            return event.key.replace(" ", f" {total} ", 1)
        case Barred(event):
            return f"barred {event.key}"
        case DicePass():
            return "dice pass"
    assert isinstance(mark, ThrowMark)
    return _throw_text(mark)


def _throw_text(mark: ThrowMark) -> str:
    match mark:
        case Total(total):
            return str(total)
        case Way(total, hard):
            return f"{'hard' if hard else 'easy'} {total}"
        case Parity(odd):
            return "odd total" if odd else "even total"
        case Between(least, most) if least is None or most is None:
            return f"{most} or less" if least is None else f"{least} or more"
        case Between(least, most):
            return f"from {least} to {most}"
        case Faces(faces):
            return str(faces)
        case Alike(dice):
            return "doubles" if dice == 2 else "triples"
        case AllDifferent():
            return "all different"
        case Extreme(face, highest):
            return f"{'highest' if highest else 'lowest'} die is {face}"
        case Showing(face):
            return f"{so_many_dice(mark)} showing {face}".replace("at least one die", "a die")
        case Not(other):
            return f"not {_throw_text(other)}"
        case AnyThrow():
            return "throw"


def so_many_dice(mark: Showing) -> str:
    """`no die`, or `exactly two dice`."""
    if mark.most == 0:
        return "no die"
    count = mark.least if mark.most is None else mark.most
    bound = "at least" if mark.most is None else "exactly" if mark.least else "at most"
    return f"{bound} {spelt(count)} {'die' if count == 1 else 'dice'}"


def _several(mark: Mark) -> str:
    """As it follows a count."""
    match mark:
        case Total() | Way() | Faces() | Parity() | AnyThrow():
            return f"{mark_text(mark)}s"
        case Alike() | Barred():
            return mark_text(mark)
        case DicePass():
            return "dice passes"
        case Happens(event, None, None) if event.sets:
            return (
                f"{event.sets.lower()}s set" if event.key.endswith(" set") else event.many.lower()
            )
        case Happens(event, None):
            return mark_text(mark).removesuffix(event.key) + event.many.lower()
        case Happens(event, total) if not event.sets:
            return event.key.replace(" ", f" {total}s ", 1)
    return f"({mark_text(mark)})"


def _single(mark: Mark) -> str:
    """In brackets, if its first word could be taken for a word of the whole phrase."""
    loose = isinstance(mark, Not) or (isinstance(mark, Showing) and mark.most == 0)
    return f"({mark_text(mark)})" if loose else mark_text(mark)


def _any_of(marks: tuple[Mark, ...]) -> str:
    return _several(marks[0]) if len(marks) == 1 else f"({listed(map(mark_text, marks))})"


def canonical(pattern: Pattern, *, with_count: bool = False) -> str:
    """The text that parses back to this pattern and to no other."""
    match pattern:
        case Count(mark, 1) if with_count:
            several = _several(mark)
            return f"one {several if several.startswith('(') else mark_text(mark)}"
        case Count(mark, 1):
            return mark_text(mark)
        case Count(mark, number):
            return f"{spelt(number)} {_several(mark)}"
        case Run(marks, number):
            return f"{spelt(number)} {_any_of(marks)} in a row"
        case Repeat(inner, number):
            return f"{spelt(number)} ({canonical(inner)})"
        case Several(_, need, kind) if kind:
            return f"{spelt(need)} different {'totals' if kind == AnyThrow() else _several(kind)}"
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
    pattern, end = phrase.pattern, phrase.end
    text = canonical(pattern, with_count=phrase.quantity in ("exactly", "at most"))
    if end is None:
        return text
    if not phrase.window:
        return f"{text} before {canonical(end)}" + ties_clause(phrase.ties)
    if isinstance(pattern, Count) and pattern.times == 1 and end != throws(1):
        text = _single(pattern.mark) if phrase.quantity in ("at least", "no") else text
    if phrase.quantity == "no" and isinstance(pattern, Count) and pattern.times == 1:
        text = f"({mark_text(pattern.mark)})" if isinstance(pattern.mark, Showing) else text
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
    pattern = phrase.pattern
    single = isinstance(pattern, Count) and pattern.times == 1
    counts = isinstance(pattern, Counter) and not is_list(pattern) and not single
    return "at least " if counts and phrase.window and phrase.quantity == "at least" else ""


def ties_clause(ties: Side) -> str:
    return "" if ties is Side.TIE else f", ties {ties}"
