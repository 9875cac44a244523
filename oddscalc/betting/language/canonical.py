"""Writing a bet as its canonical phrase, which reads back as the same bet."""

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
    is_one_throw,
    last_named_throw,
    lone_mark,
    subpatterns,
)
from oddscalc.betting.automata.timed import (
    Bounded,
    Compared,
    OnThrow,
    RunningTotal,
    Successive,
    Timed,
)
from oddscalc.betting.automata.watchers import Seat, Side
from oddscalc.betting.language.mark_text import (
    has_plural,
    listed_terms,
    mark_text,
    number_text,
    several_text,
)
from oddscalc.betting.language.phrase import SPANS, Phrase, quantity_of, throws
from oddscalc.betting.language.run_on import bracketings
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.games.marks import Happens, Mark
from oddscalc.games.throw_marks import Alike, AnyThrow, Not, OneEach, Showing
from oddscalc.words import ORDINALS, so_often, spelt


def _single(mark: Mark) -> str:
    """A mark's text, in brackets if its first word could be taken for one of the whole phrase."""
    loose = isinstance(mark, Not) or (isinstance(mark, Showing) and mark.most == 0)
    return f"({mark_text(mark)})" if loose else mark_text(mark)


def _any_of(marks: tuple[Mark, ...]) -> str:
    return several_text(marks[0]) if len(marks) == 1 else f"({_list([*map(Count, marks)])})"


def _list(terms: Sequence[Pattern], joiner: str = "or") -> str:
    return listed_terms([(lone_mark(term), _term(term)) for term in terms], joiner)


def canonical(pattern: Pattern, *, with_count: bool = False) -> str:
    """The text that parses back to this pattern and to no other."""
    match pattern:
        case Count(_, 1) if with_count:
            return f"one {_subject(pattern)}"
        case Count(mark, 1):
            return mark_text(mark)
        case Count(mark, number):
            return f"{spelt(number)} {several_text(mark)}"
        case DiceCount(face, _, number):
            dice = "die" if number == 1 else "dice"
            return f"{spelt(number)} {dice} in all showing {number_text(face)}"
        case Run(marks, number):
            return f"{spelt(number)} {_any_of(marks)} in a row"
        case Repeat(inner, number):
            return f"{spelt(number)} ({canonical(inner)})"
        case Several(_, need, kind) if kind:
            return (
                f"{spelt(need)} different {'totals' if kind == AnyThrow() else several_text(kind)}"
            )
        case Several(terms, need) if with_count or len(terms) < 2 or 1 < need < len(terms):
            return f"{spelt(need)} different ({_list(terms)})"
        case Several(terms, need):
            return _list(terms, "or" if need == 1 else "and")
        case Then(terms):
            return " then ".join(map(_term, terms))
    return _timed(pattern)


def _timed(pattern: Timed) -> str:
    match pattern:
        case Successive():
            return _successive(pattern)
        case OnThrow(Count(mark, number), throw, True) if number <= len(ORDINALS):
            return f"{ORDINALS[number - 1]} {_subject(Count(mark))} on throw {throw}"
        case OnThrow(inner, throw, first):
            return f"{'first ' if first else ''}{_subject(inner)} on throw {throw}"
        case RunningTotal(number, _, throw):
            when = f" on throw {throw}" if throw else ""
            return f"running total is {number_text(number)}{when}"
        case Bounded():
            quantity, counted = quantity_of(pattern)
            text = _subject(counted) if quantity == "no" else canonical(counted, with_count=True)
            return f"{quantity} {text}"


def same_total_run(pattern: Successive) -> bool:
    """Whether the pattern is "the same total" so many times in a row."""
    return pattern.steps[0] == throws(1) and set(pattern.steps[1:]) == {Compared.SAME}


def the_hard_way(step: Pattern | Compared) -> Happens | None:
    """The event, in a step that asks for one event and a double."""
    match step:
        case Several((Count(Happens() as event, 1), Count(Alike(2, False), 1)), 2):
            return event
    return None


def _successive(pattern: Successive) -> str:
    if same_total_run(pattern):
        return f"the same total {so_often(len(pattern.steps))} in a row"
    return " followed by ".join(map(_step, pattern.steps))


def _step(step: Pattern | Compared) -> str:
    if isinstance(step, Compared):
        return str(step)
    if event := the_hard_way(step):
        return f"{mark_text(event)} the hard way"
    if not is_one_throw(step):
        return f"({canonical(step)}) at once"
    return "any throw" if step == throws(1) else _term(step)


def is_list(pattern: Pattern) -> bool:
    """Whether the pattern is written as terms with "and", "or", "then" or "followed by" between."""
    if isinstance(pattern, Several):
        return (
            not pattern.kind and len(pattern.terms) > 1 and pattern.need in (1, len(pattern.terms))
        )
    if isinstance(pattern, Successive):
        return len(pattern.steps) > 1 and not same_total_run(pattern)
    return isinstance(pattern, Then)


def _term(pattern: Pattern) -> str:
    """A pattern's text as one term of a list, in brackets where it needs them."""
    # A bare "no" at the head of a list would deny all of it.
    denies = isinstance(pattern, Bounded) and quantity_of(pattern)[0] == "no"
    two_dice = isinstance(pattern, Count) and isinstance(pattern.mark, OneEach)
    runs_on = isinstance(pattern, RunningTotal) and not pattern.throw
    closed = is_list(pattern) or isinstance(pattern, DiceCount) or denies or two_dice or runs_on
    return f"({canonical(pattern)})" if closed else canonical(pattern)


def _subject(pattern: Pattern) -> str:
    """A pattern's text beside a word that takes one throw or event."""
    mark = lone_mark(pattern)
    return mark_text(mark) if mark and has_plural(mark) else f"({canonical(pattern)})"


def canonical_phrase(phrase: Phrase, vocabulary: Vocabulary | None = None) -> str:
    """A phrase's text. With a `vocabulary`, it has the brackets needed to type it there."""
    parts = [_with_end(phrase), *([mark_text(phrase.condition)] if phrase.condition else [])]
    if vocabulary:
        parts = [bracketings(part, vocabulary)[0] for part in parts]
    ties = "" if phrase.ties is Side.TIE else f", ties {phrase.ties}"
    return " given ".join(parts) + ties + _seat_clause(phrase.seat)


def _with_end(phrase: Phrase) -> str:
    pattern, end, quantity = phrase.pattern, phrase.end, phrase.quantity
    text = canonical(pattern, with_count=quantity in ("exactly", "at most"))
    if end is None:
        return text
    if not phrase.window:
        return f"{text} before {canonical(end)}"
    bounded = any(isinstance(each, Bounded) for each in subpatterns(pattern))
    mark = lone_mark(pattern)
    if mark and end != throws(1) and quantity in ("at least", "no"):
        text = _single(mark)
    if quantity == "no" and isinstance(mark, Showing):
        text = _subject(pattern)
    elif quantity == "no" and bounded:
        text = f"({text})"
    if quantity != "at least":
        text = f"{quantity} {text}"
    if end in SPANS:
        # Without these words, a count in the turn could be taken for an exact one.
        counts = isinstance(pattern, CountingPattern) and not is_list(pattern) and not mark
        return f"{'at least ' if counts and quantity == 'at least' else ''}{text} {SPANS[end]}"
    assert isinstance(end, Count)
    if quantity == "at least" and end.times == last_named_throw(pattern):
        return text
    if end.times == 1:
        return f"{text} next throw"
    return (
        f"{text} {'within' if quantity == 'at least' and not bounded else 'in'} {end.times} throws"
    )


def _seat_clause(seat: Seat | None) -> str:
    if seat is None:
        return ""
    if seat == Seat():
        return ", throwing in turn"
    return f", throwing in turn, {ORDINALS[seat.place - 1]} of {spelt(seat.players)}"
