"""A grammar that keeps every reading of a text, and the meaning of each.

Lark does not serve here: its LALR parser keeps one reading, and its Earley parser cannot be stored,
and takes longer to build than a whole answer may.

A template is words, with `(a | b)` for a choice, `[a]` for an option, `a*` for any number,
`!a` for "a does not come next", `{rule}` for a rule whose meaning is wanted, and `<rule>` for one
whose meaning is not. No rule may begin with itself. A rule's meaning is what its function makes of
the meanings in its template: one value, or a list of them, which is empty if the words make no
sense. A `Fact`, such as the number of dice, is passed up beside the values to the whole question.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.questions.tokens import SOFT, Word, is_known


@dataclass(frozen=True)
class Fact:
    """Something that holds of the whole question, wherever it is said."""


class WithFact(NamedTuple):
    """A meaning, together with a fact that its words state in passing."""

    value: object
    fact: Fact


class Parse(NamedTuple):
    """One way to match a rule: the place where it ends, its meanings and its facts."""

    end: int
    values: tuple[Any, ...] = ()
    facts: tuple[Fact, ...] = ()


Matcher: TypeAlias = Callable[["ParseChart", int], list[Parse]]
RuleFunction: TypeAlias = Callable[["ParseChart", int], Iterable[tuple[int, object]]]
"""A rule that no template can state. It gives each place where it can end, with a meaning."""

ARTICLE = "the"
_SYMBOL = re.compile(r"[()\[\]|!*]|[^\s()\[\]|!*]+")
_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}
_RULE = re.compile(r"[{<](\w+)[}>]")


class Grammar:
    def __init__(self) -> None:
        self.templates: dict[str, list[tuple[str, Callable[..., object] | None]]] = {}
        self.readers: dict[str, RuleFunction] = {}

    def rule(self, name: str, template: str, meaning: Callable[..., object] | None = None) -> None:
        """Add a template. Without a function, it means what the one rule in it means."""
        self.templates.setdefault(name, []).append((template, meaning))

    def words(self, name: str, words: str) -> None:
        """Add a rule that matches any one of these words."""
        self.rule(name, "|".join(words.split()))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        text = " ".join(template for each in self.templates.values() for template, _ in each)
        return frozenset(_SYMBOL.findall(_RULE.sub("", text))) - {*"()[]|!*"}


class ParseChart:
    """All the parses of each rule from each place in one text, found as they are asked for."""

    def __init__(
        self, grammar: Grammar, text: str, words: Sequence[Word], is_bet: Callable[[str], bool]
    ) -> None:
        self.grammar, self.text, self.words, self.is_bet = grammar, text, words, is_bet
        self.texts = [*(word.text for word in words), ""]
        self._found: dict[tuple[str, int], list[Parse]] = {}
        self._work = 0
        self.strict, self.passed_over = self, SOFT

    def loosely(self) -> "ParseChart":
        """A chart of the same text, in which any "the" may be missing, or be there for nothing."""
        loose = ParseChart(self.grammar, self.text, self.words, self.is_bet)
        loose.strict, loose.passed_over = self, SOFT | {ARTICLE}
        return loose

    def is_known(self, text: str) -> bool:
        return is_known(text, self.grammar.vocabulary)

    def written(self, start: int, end: int) -> str:
        last = self.words[end - 1]
        return self.text[self.words[start].start : last.start + len(last.written)]

    def next_word(self, place: int) -> int:
        while self.texts[place] in self.passed_over:
            place += 1
        return place

    def spend(self, parses: int) -> None:
        self._work += parses
        if self._work > limits.QUESTION_PARSES:
            raise Refusal("This question can be read in too many ways. Shorten its lists.")

    def parses(self, name: str, place: int) -> list[Parse]:
        if (name, place) not in self._found:
            found: list[Parse] = []
            if reader := self.grammar.readers.get(name):
                for end, meant in reader(self, self.next_word(place)):
                    found += _meanings(Parse(end), meant)
            for template, meaning in self.grammar.templates.get(name, ()):
                for parse in _compiled(template)(self, place):
                    found += _meanings(parse, meaning(*parse.values)) if meaning else [parse]
            self._found[name, place] = list(dict.fromkeys(found))
        return self._found[name, place]


def _meanings(parse: Parse, meant: object) -> list[Parse]:
    if isinstance(meant, list):
        return [each for one in meant for each in _meanings(parse, one)]
    if isinstance(meant, WithFact):
        return _meanings(parse._replace(facts=(*parse.facts, meant.fact)), meant.value)
    if isinstance(meant, Fact):
        return [Parse(parse.end, (), (*parse.facts, meant))]
    return [Parse(parse.end, (meant,), parse.facts)]


@cache
def _compiled(template: str) -> Matcher:
    return _choice(_SYMBOL.findall(template))


def _outermost(symbols: Sequence[str]) -> Iterator[int]:
    """The place of each symbol after which no bracket is open."""
    depth = 0
    for place, symbol in enumerate(symbols):
        depth += _BRACKETS.get(symbol, 0)
        if not depth:
            yield place


def _choice(symbols: Sequence[str]) -> Matcher:
    bars = [-1, *(place for place in _outermost(symbols) if symbols[place] == "|"), len(symbols)]
    branches = [symbols[bar + 1 : end] for bar, end in pairwise(bars)]
    lone = [branch[0] for branch in branches if len(branch) == 1 and not _RULE.match(branch[0])]
    matchers = [
        _sequence(branch) for branch in branches if len(branch) > 1 or _RULE.match(branch[0])
    ]
    matchers += [_any_word(lone)] if lone else []
    if len(matchers) == 1:
        return matchers[0]
    return lambda chart, place: [parse for match in matchers for parse in match(chart, place)]


def _sequence(symbols: Sequence[str]) -> Matcher:
    end = next(place for place in _outermost(symbols) if symbols[place] != "!") + 1
    first = _item(symbols[:end])
    if symbols[end : end + 1] == ["*"]:
        first, end = _repeated(first), end + 1
    if end == len(symbols):
        return first
    rest = _sequence(symbols[end:])
    return lambda chart, place: _onward(chart, first(chart, place), rest)


def _item(symbols: Sequence[str]) -> Matcher:
    if symbols[0] == "!":
        barred = _item(symbols[1:])
        return lambda chart, place: [] if barred(chart.strict, place) else [Parse(place)]
    if symbols[0] == "(":
        return _choice(symbols[1:-1])
    if symbols[0] == "[":
        inner = _choice(symbols[1:-1])
        return lambda chart, place: [Parse(place), *inner(chart, place)]
    named = _RULE.match(symbols[0])
    return _reference(named[1], keep=symbols[0][0] == "{") if named else _any_word(symbols)


def _any_word(choices: Iterable[str]) -> Matcher:
    words = frozenset(choices)

    def match(chart: ParseChart, place: int) -> list[Parse]:
        texts = chart.texts
        while texts[place] not in words:
            if texts[place] not in chart.passed_over:
                return []
            place += 1
        return [Parse(place + 1)]

    def match_or_do_without(chart: ParseChart, place: int) -> list[Parse]:
        return match(chart, place) or ([Parse(place)] if chart.strict is not chart else [])

    return match_or_do_without if ARTICLE in words else match


def _reference(name: str, *, keep: bool) -> Matcher:
    if keep:
        return lambda chart, place: chart.parses(name, place)
    return lambda chart, place: [Parse(p.end, (), p.facts) for p in chart.parses(name, place)]


def _onward(chart: ParseChart, so_far: list[Parse], match: Matcher) -> list[Parse]:
    """Each of the parses so far, carried on by one more matcher."""
    longer = [
        Parse(more.end, parse.values + more.values, parse.facts + more.facts)
        for parse in so_far
        for more in match(chart, parse.end)
    ]
    if len(longer) < 2:
        return longer
    chart.spend(len(longer))
    return list(dict.fromkeys(longer))


def _repeated(item: Matcher) -> Matcher:
    def match(chart: ParseChart, place: int) -> list[Parse]:
        found = {Parse(place): None}
        latest = [*found]
        while latest := [parse for parse in _onward(chart, latest, item) if parse not in found]:
            found |= dict.fromkeys(latest)
        return [*found]

    return match
