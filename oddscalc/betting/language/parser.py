"""Parsing a phrase into every reading that it has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from lark import Token, Tree

from oddscalc import limits
from oddscalc.betting.automata.patterns import (
    Count,
    CountingPattern,
    DiceCount,
    Pattern,
    Several,
    any_of,
    is_one_throw,
    last_named_throw,
    subpatterns,
    without_count_of_one,
)
from oddscalc.betting.automata.timed import Compared, OnThrow, RunningTotal, Successive
from oddscalc.betting.language import forms, syntax
from oddscalc.betting.language.joining import (
    Term,
    distinct,
    joined,
    joiner_of,
    restartable,
)
from oddscalc.betting.language.mark_text import mark_text
from oddscalc.betting.language.numbers import ordinal
from oddscalc.betting.language.phrase import THE_ROUND, THE_TURN, Phrase, Quantity, throws
from oddscalc.betting.language.run_on import bracketings
from oddscalc.betting.language.throws import number_in, number_mark
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.games import marks
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Alike,
    Not,
    NumberMark,
    Showing,
    ThrowMark,
)
from oddscalc.grammars import Node
from oddscalc.words import spelt


def read_phrase(text: str, vocabulary: Vocabulary) -> list[Phrase]:
    """Every reading of a cleaned text that has no clauses left on it."""
    return [phrase for reader, tree in _parsed(text, vocabulary) for phrase in reader.phrase(tree)]


def read_event(text: str, vocabulary: Vocabulary) -> list[Pattern] | None:
    """Every reading of a text that names throws and events. None if it has an end as well."""
    parsed = _parsed(text, vocabulary)
    if any(tree.children[1] for _, tree in parsed):
        return None
    return [pattern for reader, tree in parsed for pattern in reader.pattern(tree.children[0])]


def read_throw(text: str, vocabulary: Vocabulary) -> list[ThrowMark]:
    """Every reading of what is said of one throw."""
    trees = [tree for _, tree in _parsed(text, vocabulary)]
    if any(tree.children[1] for tree in trees):
        raise Refusal('A condition speaks of one throw, as in "given a die showing 3".')
    found = (mark for tree in trees for mark in vocabulary.marks(tree.children[0]))
    return [mark for mark in found if isinstance(mark, ThrowMark)]


def read_counts(text: str, vocabulary: Vocabulary) -> list[CountingPattern]:
    """Every reading of what a tiered bet counts, each counting to one."""
    reader, tree = _Reader(text, vocabulary), syntax.tree(text, "counts", vocabulary.names)
    if tree.data == "counts_different":
        return [reader.different(1, tree.children[1])]
    if tree.data == "counts_dice":
        return [reader.dice_in_all(1, tree.children[0])]
    return [forms.so_many(each, 1) for each in reader.pattern(tree.children[0], counted=True)]


def _parsed(text: str, vocabulary: Vocabulary) -> list[tuple["_Reader", Node]]:
    return [
        (_Reader(wording, vocabulary), syntax.tree(wording, "phrase", vocabulary.names))
        for wording in bracketings(text, vocabulary)
    ]


@dataclass(frozen=True)
class _Reader:
    """Turns a parse tree into patterns. Each method gives all the readings of its rule."""

    text: str
    vocabulary: Vocabulary
    span: Pattern | None = None
    """What closes the phrase, where that is a length of time."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.vocabulary.dice.by_total)

    def refusal(self, where: Node, cause: str, fix: str = "", option: str = "") -> Refusal:
        words = [where] if isinstance(where, Token) else [*where.scan_values(bool)]
        start, end = words[0].start_pos or 0, words[-1].end_pos or 0
        return syntax.refusal_at(self.text, start, end, cause, fix, option)

    def number(self, token: Token, least: int = 1) -> int:
        value = ordinal(token) if token.type in ("ORDINAL", "ON_NTH_THROW") else number_in(token)
        if not least <= value <= limits.COUNT:
            raise self.refusal(token, f"A count runs from {least} to {limits.COUNT:,}.")
        return value

    def phrase(self, tree: Node) -> list[Phrase]:
        head, end = tree.children
        if end is None:
            return [self.without_end(pattern) for pattern in self.pattern(head)]
        if end.data == "before":
            sides = product(self.pattern(head), self.pattern(end.children[0]))
            return distinct(Phrase(pattern, rival) for pattern, rival in sides)
        span: Pattern = THE_TURN if end.data == "in_the_turn" else THE_ROUND
        if end.data in ("within", "next_throw"):
            span = throws(self.number(end.children[1]) if end.data == "within" else 1)
        return distinct(replace(self, span=span).in_span(head, end, span))

    def without_end(self, pattern: Pattern) -> Phrase:
        if last := last_named_throw(pattern):
            return Phrase(pattern, throws(last), window=True)
        if any(isinstance(each, OnThrow) for each in subpatterns(pattern)):
            raise Refusal(
                'Only a part of this names its throw. Add brackets, as in "(6 or 8) on throw 3", '
                'or an end, such as "within 5 throws".'
            )
        return Phrase(pattern)

    def in_span(self, head: Node, end: Node, span: Pattern) -> list[Phrase]:
        def each(quantity: Quantity, patterns: list[Pattern]) -> list[Phrase]:
            return [Phrase(pattern, span, True, quantity) for pattern in patterns]

        first, *rest = head.children
        if first.data == "bounded" and not rest:
            bound, count = first.children
            return each(bound.value, self.counted(count, least=0))
        if first.data == "none" and not any(t.data in ("none", "bounded") for t in rest[1::2]):
            denied = Tree("pattern", [first.children[1], *rest])
            return each("no", self.pattern(denied, counted=True))
        readings = [forms.within(pattern, span) for pattern in self.pattern(head)]
        if self.is_bare_count_in_span(head, end):
            readings += each("exactly", self.counted(first.children[0]))
        if span != throws(1):
            readings += each("no", self.denied(head))
        return readings

    def is_bare_count_in_span(self, pattern: Node, end: Node) -> bool:
        """Whether it is like `2 nicks in the turn`, which may mean at least two or exactly two."""
        in_span = end.data in ("in_the_turn", "in_the_round") or (
            end.data == "within" and end.children[0].startswith("in")
        )
        return in_span and [term.data for term in pattern.children[::2]] == ["term"]

    def denied(self, pattern: Node) -> list[Pattern]:
        """What never comes, if words such as `no die showing 1` are meant of a whole span."""
        term, *others = pattern.children
        if others or term.data != "single" or term.children[0].data == "bracket":
            return []
        match self.vocabulary.marks(term.children[0]):
            case [Not(mark)]:
                return [forms.one_throw(mark)]
            case [Showing(face, 0, 0)]:
                return [Count(Showing(face))]
        return []

    def pattern(self, tree: Node, *, counted: bool = False) -> list[Pattern]:
        terms = [self.term(term, counted) for term in tree.children[::2]]
        return joined(terms, [joiner_of(token) for token in tree.children[1::2]], self.totals)

    def term(self, tree: Node, counted: bool) -> Sequence[Term]:
        first, last = tree.children[0], tree.children[-1]
        match tree.data:
            case "single":
                return self.single(first, counted)
            case "run":
                length = self.number(first)
                readings = self.counted_subject(first, tree.children[1])
                return [self.run(reading, length, tree) for reading in readings]
            case "bounded" | "none":
                return self.bounded(first, last)
            case "at_once":
                return [self.at_once(each, last) for each in self.subject(first, counted)]
            case "on_throw":
                return self.on_throw(*tree.children)
            case "running_total":
                return [self.running_total(*tree.children[1:])]
            case "every":
                return [self.every(last)]
            case "same_total":
                return [self.same_total(*tree.children[1:])]
            case "rising":
                way = Compared.HIGHER if last.type == "RISING" else Compared.LOWER
                return [forms.each_compared(way, self.number(first, least=2), self.totals)]
            case "compared":
                return [each for each in Compared if each.name.lower() in first]
        return [without_count_of_one(counter) for counter in self.counted(last)]

    def single(self, subject: Node, counted: bool) -> list[Pattern]:
        plural = subject.data in ("total", "way", "faces") and subject.children[-1].endswith("s")
        if plural and not counted:
            one = mark_text(self.vocabulary.marks(subject)[0])
            raise self.refusal(
                subject,
                f'How many? Write "{one}" for one or "two {one}s" for more. '
                'A count for several throws takes brackets: "two (6 or 8)".',
            )
        return self.subject(subject, counted)

    def bounded(self, bound: Token, what: Node) -> list[Pattern]:
        if self.span is None:
            raise Refusal(
                '"no", "exactly" and "at most" go with "in 4 throws" or "in the turn". '
                'For a race, put the side that wins first: "7 before 4".'
            )
        if bound.type == "NO":
            denied = self.pattern(Tree("pattern", [what]), counted=True)
            return [forms.never(each, self.span) for each in denied]
        counters, exactly = self.counted(what, least=0), bound.type == "EXACTLY"
        return [forms.no_more_than(each, self.span, exactly=exactly) for each in counters]

    def at_once(self, pattern: Pattern, word: Token) -> Pattern:
        if word.type == "HARD_WAY":
            self.vocabulary.check(Alike(2))
            pattern = Several((pattern, Count(Alike(2))), 2)
        if not all(
            isinstance(each, Several) or is_one_throw(each) for each in subpatterns(pattern)
        ):
            raise self.refusal(word, 'This speaks of one throw: "(doubles and over 7) at once".')
        return pattern if is_one_throw(pattern) else Successive((pattern,))

    def on_throw(self, nth: Token | None, subject: Node, when: Node) -> list[Pattern]:
        throw, readings = self.number(when.children[-1]), self.subject(subject, counted=False)
        if nth:
            return [forms.completed_on(each, self.number(nth), throw) for each in readings]
        if not all(
            isinstance(p, Several) or is_one_throw(p) for r in readings for p in subpatterns(r)
        ):
            fix = 'For the throw that completes it, put "first" before it.'
            raise self.refusal(subject, f"This takes more than one throw. {fix}")
        return [OnThrow(each, throw) for each in readings]

    def running_total(self, subject: Node, when: Node | None) -> Pattern:
        number = number_mark(subject, self.vocabulary.dice)
        if not (when or isinstance(number, NumberMark)):
            raise self.refusal(subject, 'Give one number or one range, or add "on throw 3".')
        return RunningTotal(number, self.totals, self.number(when.children[-1]) if when else None)

    def every(self, subject: Node) -> Pattern:
        kind: marks.Mark | None = None
        if not isinstance(subject, Token):
            any_total = subject.data == "any_total"
            kind = ANY_THROW if any_total else self.vocabulary.marks(subject)[0]
        members = tuple(map(Count, self.vocabulary.every(kind)))
        if len(members) < 2:
            raise self.refusal(
                subject, 'Write "every total", "every even total", "every face" or "every double".'
            )
        named = kind is not None and self.vocabulary.different(kind)
        return Several(members, len(members), kind if named else None)

    def same_total(self, often: Node, in_a_row: Token | None) -> Pattern:
        count = self.number(often.children[0], least=2) if len(often.children) > 1 else 2
        return forms.same_total(count, self.totals, running=bool(in_a_row))

    def counted(self, tree: Node, least: int = 1) -> list[Any]:
        number, subject = tree.children[0], tree.children[-1]
        count = self.number(number, least)
        if tree.data == "different":
            return [self.different(count, subject)]
        if tree.data == "dice_in_all":
            return [self.dice_in_all(count, subject)]
        readings = self.counted_subject(number, subject)
        return [forms.so_many(reading, count) for reading in readings]

    def dice_in_all(self, count: int, subject: Node) -> DiceCount:
        face = number_mark(subject, self.vocabulary.dice)
        self.vocabulary.check(Showing(face))
        return DiceCount(face, self.vocabulary.dice.count, count)

    def counted_subject(self, number: Token, subject: Node) -> list[Pattern]:
        count, total = number_in(number), subject.children[0]
        bare = subject.data == "total" and total.type == "NUMBER"
        if bare and count != 1 and count in self.vocabulary.dice.by_total:
            raise self.refusal(
                total,
                f'Two numbers stand together. Write "{spelt(count)} {number_in(total)}s" for a '
                f'count, "{count} and {number_in(total)}" for two totals, or two faces as "5-4".',
            )
        return self.subject(subject, counted=True)

    def subject(self, tree: Node, counted: bool) -> list[Pattern]:
        if tree.data == "bracket":
            return self.pattern(tree.children[0], counted=counted)
        try:
            return [Count(mark) for mark in self.vocabulary.marks(tree)]
        except Refusal as refusal:
            raise self.refusal(tree, refusal.cause, refusal.fix, refusal.option) from None

    def different(self, count: int, subject: Node) -> Several:
        kind: marks.Mark | None = ANY_THROW if subject.data == "any_total" else None
        if subject.data in ("alike", "any_event"):
            (kind,) = any_of(self.subject(subject, counted=True)[0])
        if members := self.vocabulary.different(kind) if kind else []:
            several = Several(tuple(map(Count, members)), count, kind)
        else:
            listing, *others = self.subject(subject, counted=True)
            if others or not isinstance(listing, Several) or listing.need != 1:
                raise Refusal(
                    '"different" goes with "doubles", "totals", "points made", '
                    'or a list in brackets: "two different (4, 5 or 6)".'
                )
            several = Several(tuple(dict.fromkeys(map(restartable, listing.terms))), count)
        if count > len(several.terms):
            raise Refusal(f"There are only {len(several.terms)} different ones, not {count}.")
        return several

    def run(self, pattern: Pattern, length: int, tree: Node) -> Pattern:
        if run := forms.in_a_row(pattern, length, self.totals):
            return run
        raise self.refusal(
            tree,
            '"in a row" counts throws, as in "two (7 or 11) in a row", or the ends of rounds, '
            'as in "two nicks in a row". Use one kind, joined only by "or".',
        )
