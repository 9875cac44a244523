"""Parsing a phrase into every reading that it has."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, permutations, product
from typing import Any

from lark import Token

from oddscalc import limits
from oddscalc.betting.automata.patterns import (
    Count,
    Counter,
    Pattern,
    Run,
    Several,
    Then,
    any_of,
    repeated,
)
from oddscalc.betting.language import syntax
from oddscalc.betting.language.canonical import mark_text
from oddscalc.betting.language.phrase import THE_TURN, Phrase, Quantity, throws, times
from oddscalc.betting.language.vocabulary import Vocabulary, figure
from oddscalc.errors import Refusal
from oddscalc.games import marks
from oddscalc.games.throw_marks import ANY_THROW, Not, Showing
from oddscalc.grammars import Node
from oddscalc.words import spelt


def read_phrase(text: str, vocabulary: Vocabulary) -> list[Phrase]:
    """Every reading of a cleaned text that has no clauses left on it."""
    return _Reader(text, vocabulary).phrase(syntax.tree(text, "phrase", vocabulary.names))


def read_counts(text: str, vocabulary: Vocabulary) -> list[Counter]:
    """Every reading of what a tiered bet counts, each counting to one."""
    reader, tree = _Reader(text, vocabulary), syntax.tree(text, "counts", vocabulary.names)
    if tree.data == "counts_different":
        return [reader.different(1, tree.children[1])]
    return [repeated(pattern, 1) for pattern in reader.pattern(tree.children[0], counted=True)]


def _distinct(readings: Iterable[Any]) -> list[Any]:
    found = list(dict.fromkeys(islice(readings, 100 * limits.READINGS)))
    if len(found) > limits.READINGS:
        raise Refusal(f"This has more than {limits.READINGS} readings. Add brackets to say which.")
    return found


@dataclass(frozen=True)
class _Reader:
    """Each method gives all the readings of its rule in the grammar."""

    text: str
    vocabulary: Vocabulary

    def refusal(self, where: Node, cause: str) -> Refusal:
        words = [where] if isinstance(where, Token) else [*where.scan_values(bool)]
        return syntax.at(self.text, words[0].start_pos or 0, words[-1].end_pos or 0, cause)

    def number(self, token: Token, least: int = 1) -> int:
        if not least <= figure(token) <= limits.COUNT:
            raise self.refusal(token, f"A count runs from {least} to {limits.COUNT:,}.")
        return figure(token)

    def phrase(self, tree: Node) -> list[Phrase]:
        *head, end = tree.children
        if tree.data != "plain" and end.data == "before":
            raise Refusal(
                '"no", "exactly" and "at most" go with "in 4 throws" or "in the turn". '
                'For a race, put the side that wins first: "7 before 4".'
            )
        readings: list[tuple[Quantity, Pattern]]
        if tree.data == "bounded":
            readings = [(head[0].value, pattern) for pattern in self.counted(head[1], least=0)]
        elif tree.data == "none":
            readings = [("no", pattern) for pattern in self.pattern(head[0], counted=True)]
        else:
            readings = [("at least", pattern) for pattern in self.pattern(head[0])]
            if end is not None and self.is_bare_count_in_span(head[0], end):
                count = head[0].children[0].children[0]
                readings += [("exactly", pattern) for pattern in self.counted(count)]
        window = end is not None and end.data != "before"
        if window and tree.data == "plain" and self.end(end) != [throws(1)]:
            readings += [("no", pattern) for pattern in self.denied(head[0])]
        return _distinct(
            Phrase(pattern, close, window, quantity)
            for (quantity, pattern), close in product(readings, self.end(end) if end else [None])
        )

    def is_bare_count_in_span(self, pattern: Node, end: Node) -> bool:
        """`2 nicks in the turn` is said both for at least two and for exactly two."""
        in_span = end.data == "in_the_turn" or (
            end.data == "within" and end.children[0].startswith("in")
        )
        return in_span and [term.data for term in pattern.children[::2]] == ["term"]

    def denied(self, pattern: Node) -> list[Pattern]:
        """`no die showing 1 in 4 throws` may be said of one of the throws, or of them all."""
        term, *others = pattern.children
        if others or term.data != "single" or term.children[0].data == "bracket":
            return []
        match self.vocabulary.marks(term.children[0]):
            case [Not(mark)]:
                return [Count(mark)]
            case [Showing(face, 0, 0)]:
                return [Count(Showing(face))]
        return []

    def end(self, tree: Node) -> Sequence[Pattern]:
        if tree.data == "before":
            return self.pattern(tree.children[0])
        if tree.data == "in_the_turn":
            return [THE_TURN]
        return [throws(self.number(tree.children[1]) if tree.data == "within" else 1)]

    def pattern(self, tree: Node, *, counted: bool = False) -> list[Pattern]:
        terms = [self.term(term, counted) for term in tree.children[::2]]
        written = [_joiner(token) for token in tree.children[1::2]]
        if not written:
            return terms[0]
        return _distinct(
            reading
            for joiners in _without_commas(written)
            for order in permutations(sorted(set(joiners)))
            for chosen in product(*terms)
            for reading in _joined(chosen, joiners, order)
        )

    def term(self, tree: Node, counted: bool) -> list[Pattern]:
        if tree.data == "single":
            subject = tree.children[0]
            last = subject.children[-1]
            plural = subject.data in ("total", "way", "faces") and last.endswith("s")
            if plural and not counted:
                one = mark_text(self.vocabulary.marks(subject)[0])
                raise self.refusal(
                    subject,
                    f'How many? Write "{one}" for one or "two {one}s" for more. '
                    'A count for several throws takes brackets: "two (6 or 8)".',
                )
            return self.subject(subject, counted)
        if tree.data == "run":
            number, subject = tree.children
            length = self.number(number)
            readings = self.counted_subject(number, subject)
            return [self.run(reading, length, tree) for reading in readings]
        return [_plain(counter) for counter in self.counted(tree.children[-1])]

    def counted(self, tree: Node, least: int = 1) -> list[Any]:
        number, subject = tree.children[0], tree.children[-1]
        count = self.number(number, least)
        if tree.data == "different":
            return [self.different(count, subject)]
        return [repeated(reading, count) for reading in self.counted_subject(number, subject)]

    def counted_subject(self, number: Token, subject: Node) -> list[Pattern]:
        count, total = figure(number), subject.children[0]
        bare = subject.data == "total" and total.type == "NUMBER"
        if bare and count != 1 and count in self.vocabulary.dice.by_total:
            raise self.refusal(
                total,
                f'Two numbers stand together. Write "{spelt(count)} {figure(total)}s" for a '
                f'count, "{count} and {figure(total)}" for two totals, or two faces as "5-4".',
            )
        return self.subject(subject, counted=True)

    def subject(self, tree: Node, counted: bool) -> list[Pattern]:
        if tree.data == "bracket":
            return self.pattern(tree.children[0], counted=counted)
        try:
            return [Count(mark) for mark in self.vocabulary.marks(tree)]
        except Refusal as refusal:
            raise self.refusal(tree, str(refusal)) from None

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
            several = Several(tuple(dict.fromkeys(listing.terms)), count)
        if count > len(several.terms):
            raise Refusal(f"There are only {len(several.terms)} different ones, not {count}.")
        return several

    def run(self, pattern: Pattern, length: int, tree: Node) -> Pattern:
        if either := tuple(any_of(pattern)):
            if not any(map(marks.needs_game, either)):
                return Run(either, length, ANY_THROW)
            if all(map(marks.ends_a_round, either)):
                return Run(either, length, marks.ROUND_ENDS)
        raise self.refusal(
            tree,
            '"in a row" counts throws, as in "two (7 or 11) in a row", or the ends of rounds, '
            'as in "two nicks in a row". Use one kind, joined only by "or".',
        )


def _joiner(token: Token) -> str:
    return token.replace("&", "and").replace(",", ", ").split()[-1]


def _plain(counter: Counter) -> Pattern:
    """`one (6 then 8)` is `6 then 8`."""
    return getattr(counter, "pattern", counter) if times(counter) == 1 else counter


def _without_commas(joiners: list[str]) -> list[list[str]]:
    """Each comma takes the joiner that ends its list. A list with none could be either."""
    readings = []
    for last in ("and", "or") if joiners[-1] == "," else ("",):
        settled: list[str] = []
        for joiner in reversed(joiners):
            last = last if joiner == "," else joiner
            settled.insert(0, last)
        readings.append(settled)
    return readings


def _joined(
    terms: Sequence[Pattern], joiners: Sequence[str], order: Sequence[str]
) -> list[Pattern]:
    """The readings in which the first joiner in `order` binds loosest."""
    if not joiners:
        return [terms[0]]
    loosest, *tighter = [joiner for joiner in order if joiner in joiners]
    cuts = [-1, *(i for i, joiner in enumerate(joiners) if joiner == loosest), len(joiners)]
    pieces = [
        _joined(terms[after + 1 : upto + 1], joiners[after + 1 : upto], tighter)
        for after, upto in pairwise(cuts)
    ]
    return _distinct(reading for chosen in product(*pieces) for reading in _join(loosest, chosen))


def _join(joiner: str, terms: tuple[Pattern, ...]) -> list[Pattern]:
    if joiner == "then":
        return [Then(terms)]
    if joiner == "or":
        return [Several(terms, 1)]
    # "6 and 6" may let one throw serve both, or ask for two.
    readings: list[Pattern] = []
    for combine in (max, sum):
        asked: dict[object, list[Pattern]] = {}
        for term in terms:
            asked.setdefault(term.mark if isinstance(term, Count) else term, []).append(term)
        merged = tuple(_merged(same, combine) for same in asked.values())
        readings.append(Several(merged, len(merged)) if len(merged) > 1 else merged[0])
    return readings


def _merged(same: list[Pattern], combine: Any) -> Pattern:
    number = combine(term.times if isinstance(term, Count) else 1 for term in same)
    if isinstance(same[0], Count):
        return Count(same[0].mark, number)
    return same[0] if number == 1 else repeated(same[0], number)
