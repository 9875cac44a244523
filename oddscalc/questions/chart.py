"""A grammar that keeps every reading of a text, and the meaning of each.

Lark does not serve here: its LALR parser keeps one reading, and its Earley parser cannot be stored,
and takes longer to build than a whole answer may.

A template is words, with `(a | b)` for a choice, `[a]` for an option, `a*` for any number,
`!a` for "a does not come next", `{rule}` for a rule whose meaning is wanted, and `<rule>` for one
whose meaning is not. No rule may begin with itself. A rule's meaning is what its function makes of
the meanings in its template: one value, or a list of them, which is empty if the words make no
sense. A `Fact`, such as the number of dice, is passed up beside the values to the whole question.

Few templates fit at any one place, so each knows its openings: the words and the `RuleFunction`s
that it can begin with. It is tried only where one of them stands.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Protocol, TypeAlias

from oddscalc import limits
from oddscalc.betting.language.numbers import NUMBER
from oddscalc.errors import Refusal
from oddscalc.questions.small_talk import SMALL_TALK
from oddscalc.questions.tokens import SOFT, Word, is_known


@dataclass(frozen=True)
class Fact:
    """Something that holds of the whole question, wherever it is said."""


class WithFacts:
    """A meaning, together with the facts that its words state in passing."""

    def __init__(self, value: object, *facts: Fact) -> None:
        self.value, self.facts = value, facts


class Parse(NamedTuple):
    """One way to match a rule: the place where it ends, its meanings and its facts."""

    end: int
    values: tuple[Any, ...] = ()
    facts: tuple[Fact, ...] = ()


Meaning: TypeAlias = Callable[..., object] | None
RuleFunction: TypeAlias = Callable[["ParseChart", int], Iterable[tuple[int, object]]]
"""A rule that no template can state. It gives each place where it can end, with a meaning."""
Openings: TypeAlias = frozenset[str | RuleFunction | None]
"""What a match can begin with. None stands for a match of no words, which may be anywhere."""
_ANY_WORD = "*"
"""The opening of a slow function, which is not asked beforehand."""

ARTICLE = "the"
_SYMBOL = re.compile(r"[()\[\]|!*]|[^\s()\[\]|!*]+")
_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}
_NUMBER = re.compile(NUMBER)
_LONGEST_NUMBER = 5
_RULE = re.compile(r"[{<](\w+)[}>]")


class KnownNames(Protocol):
    """The names of the bets and systems at the houses that a question may be about."""

    @property
    def only_bet(self) -> str | None:
        """The name of the one bet, or the one family, at a house that has no other."""

    def bet_called(self, text: str) -> str | None:
        """The name of the bet or the system that has this name or nickname."""

    def house_called(self, text: str) -> str | None:
        """The built-in house of this name, unless it is the usual one of Hazard or Craps."""

    def has_the_word(self, word: str) -> bool:
        """Whether a keeper's own bet has this word in its name."""

    def names_a_family(self, text: str) -> bool:
        """Whether a number after it would name a bet, as after "place"."""


class Grammar:
    """Rules by name. Each has some templates, or a function, or both."""

    def __init__(self) -> None:
        self.templates: dict[str, list[tuple[str, Meaning]]] = {}
        self.functions: dict[str, RuleFunction] = {}
        self.slow_functions: set[RuleFunction] = set()
        self._compiled: dict[str, list[tuple[_Matcher, Meaning]]] = {}

    def rule(self, name: str, template: str, meaning: Meaning = None) -> None:
        """Add a template. Without a function, it means what the one rule in it means."""
        self.templates.setdefault(name, []).append((template, meaning))

    def words(self, name: str, words: str) -> None:
        """Add a rule that matches any one of these words."""
        self.rule(name, "|".join(words.split()))

    def function_rule(self, name: str, function: RuleFunction, *, slow: bool = False) -> None:
        """Add a rule that a function matches. A slow one runs only when a template reaches it."""
        self.functions[name] = function
        if slow:
            self.slow_functions.add(function)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        text = " ".join(template for each in self.templates.values() for template, _ in each)
        return frozenset(_SYMBOL.findall(_RULE.sub("", text))) - {*"()[]|!*"}

    def compiled(self, name: str) -> list[tuple["_Matcher", Meaning]]:
        """The templates of a rule, ready to match."""
        if name not in self._compiled:
            self._compiled[name] = [
                (_choice(_SYMBOL.findall(template), self), meaning)
                for template, meaning in self.templates.get(name, ())
            ]
        return self._compiled[name]


class ParseChart:
    """All the parses of each rule from each place in one text, found as they are asked for."""

    def __init__(
        self, grammar: Grammar, text: str, words: Sequence[Word], names: KnownNames
    ) -> None:
        self.grammar, self.text, self.words, self.names = grammar, text, words, names
        self.texts = [*(word.text for word in words), ""]
        self._found: dict[tuple[str, int], list[Parse]] = {}
        self._openings: dict[int, Openings] = {}
        self._work = 0
        small_talk = (text for text in self.texts if text in SMALL_TALK)
        self.passed_over = SOFT | {text for text in small_talk if not names.has_the_word(text)}
        self.strict = self

    def loosely(self) -> "ParseChart":
        """A chart of the same text, in which any "the" may be missing, or be there for nothing."""
        loose = ParseChart(self.grammar, self.text, self.words, self.names)
        loose.strict, loose.passed_over = self, self.passed_over | {ARTICLE}
        return loose

    @property
    def is_loose(self) -> bool:
        return self.strict is not self

    def is_known(self, text: str) -> bool:
        return is_known(text, self.grammar.vocabulary)

    def written(self, start: int, end: int) -> str:
        last = self.words[end - 1]
        return self.text[self.words[start].start : last.start + len(last.written)]

    def next_word(self, place: int) -> int:
        """The first place from here on whose word is not passed over."""
        while self.texts[place] in self.passed_over:
            place += 1
        return place

    def spend(self, parses: int) -> None:
        """Count work, so that a question with too many parses is refused and does not hang."""
        self._work += parses
        if self._work > limits.QUESTION_PARSES:
            raise Refusal("This question can be read in too many ways. Shorten its lists.")

    def openings(self, place: int) -> Openings:
        """All that a match at this place could begin with."""
        if place not in self._openings:
            first = self.next_word(place)
            quick = {*self.grammar.functions.values()} - self.grammar.slow_functions
            functions = (function for function in quick if [*function(self, first)])
            words = self.texts[place : first + 1] + ([ARTICLE] if self.is_loose else [])
            self._openings[place] = frozenset([None, _ANY_WORD, *words, *functions])
        return self._openings[place]

    def whole(self, name: str) -> list[Parse]:
        """The parses that take in all the text."""
        return [p for p in self.parses(name, 0) if self.next_word(p.end) == len(self.words)]

    def parses(self, name: str, place: int) -> list[Parse]:
        if (name, place) not in self._found:
            found: list[Parse] = []
            if function := self.grammar.functions.get(name):
                for end, meant in function(self, self.next_word(place)):
                    found += _meanings(Parse(end), meant)
            here = self.openings(place)
            for matcher, meaning in self.grammar.compiled(name):
                if here.isdisjoint(matcher.openings):
                    continue
                for parse in matcher.match(self, place):
                    found += _meanings(parse, meaning(*parse.values)) if meaning else [parse]
            self._found[name, place] = list(dict.fromkeys(found))
        return self._found[name, place]


def numbers_at(chart: ParseChart, place: int) -> Iterator[tuple[int, str]]:
    """Each whole number that begins here, in figures or in words, and where it ends."""
    for end in range(place + 1, min(place + _LONGEST_NUMBER + 1, len(chart.texts))):
        if _NUMBER.fullmatch(text := " ".join(chart.texts[place:end])):
            yield end, text


def _meanings(parse: Parse, meant: object) -> list[Parse]:
    if isinstance(meant, list):
        return [each for one in meant for each in _meanings(parse, one)]
    if isinstance(meant, WithFacts):
        return _meanings(parse._replace(facts=parse.facts + meant.facts), meant.value)
    if isinstance(meant, Fact):
        return [Parse(parse.end, (), (*parse.facts, meant))]
    return [Parse(parse.end, (meant,), parse.facts)]


class _Matcher(ABC):
    """A template, or a part of one."""

    @abstractmethod
    def match(self, chart: ParseChart, place: int) -> list[Parse]: ...

    @abstractmethod
    def _find_openings(self) -> Openings: ...

    # One for all the kinds: in Python 3.11 each has a lock, and threads could deadlock on several.
    @cached_property
    def openings(self) -> Openings:
        return self._find_openings()


@dataclass
class _AnyWord(_Matcher):
    words: frozenset[str]

    def match(self, chart: ParseChart, place: int) -> list[Parse]:
        texts, at = chart.texts, place
        while texts[at] not in self.words:
            if texts[at] not in chart.passed_over:
                return [Parse(place)] if ARTICLE in self.words and chart.is_loose else []
            at += 1
        return [Parse(at + 1)]

    def _find_openings(self) -> Openings:
        return self.words


@dataclass
class _Reference(_Matcher):
    grammar: Grammar
    name: str
    keeps_meaning: bool

    def match(self, chart: ParseChart, place: int) -> list[Parse]:
        parses = chart.parses(self.name, place)
        return parses if self.keeps_meaning else [Parse(p.end, (), p.facts) for p in parses]

    def _find_openings(self) -> Openings:
        function = self.grammar.functions.get(self.name)
        templates = (matcher.openings for matcher, _ in self.grammar.compiled(self.name))
        is_slow = function in self.grammar.slow_functions
        own = [_ANY_WORD if is_slow else function] if function else []
        return frozenset(own).union(*templates)


@dataclass
class _Choice(_Matcher):
    branches: list[_Matcher]

    def match(self, chart: ParseChart, place: int) -> list[Parse]:
        here, found = chart.openings(place), []
        for branch in self.branches:
            if not here.isdisjoint(branch.openings):
                found += branch.match(chart, place)
        return found

    def _find_openings(self) -> Openings:
        return frozenset().union(*(branch.openings for branch in self.branches))


@dataclass
class _Sequence(_Matcher):
    first: _Matcher
    later_symbols: Sequence[str]
    grammar: Grammar

    @cached_property
    def rest(self) -> _Matcher:
        """Compiled only when it is reached, which for most templates is never."""
        return _sequence(self.later_symbols, self.grammar)

    def match(self, chart: ParseChart, place: int) -> list[Parse]:
        so_far = self.first.match(chart, place)
        return _onward(chart, so_far, self.rest) if so_far else []

    def _find_openings(self) -> Openings:
        first = self.first.openings
        return (first - {None}) | self.rest.openings if None in first else first


@dataclass
class _Optional(_Matcher):
    item: _Matcher

    def match(self, chart: ParseChart, place: int) -> list[Parse]:
        if chart.openings(place).isdisjoint(self.item.openings):
            return [Parse(place)]
        return [Parse(place), *self.item.match(chart, place)]

    def _find_openings(self) -> Openings:
        return self.item.openings | {None}


@dataclass
class _Repeated(_Matcher):
    item: _Matcher

    def match(self, chart: ParseChart, place: int) -> list[Parse]:
        found = {Parse(place): None}
        latest = [*found]
        while latest := [p for p in _onward(chart, latest, self.item) if p not in found]:
            found |= dict.fromkeys(latest)
        return [*found]

    def _find_openings(self) -> Openings:
        return self.item.openings | {None}


@dataclass
class _NotNext(_Matcher):
    barred: _Matcher

    def match(self, chart: ParseChart, place: int) -> list[Parse]:
        return [] if self.barred.match(chart.strict, place) else [Parse(place)]

    def _find_openings(self) -> Openings:
        return frozenset([None])


def _onward(chart: ParseChart, so_far: list[Parse], matcher: _Matcher) -> list[Parse]:
    """Each of the parses so far, carried on by one more matcher."""
    longer = []
    for parse in so_far:
        if not chart.openings(parse.end).isdisjoint(matcher.openings):
            for more in matcher.match(chart, parse.end):
                longer.append(Parse(more.end, parse.values + more.values, parse.facts + more.facts))
    if len(longer) < 2:
        return longer
    chart.spend(len(longer))
    return list(dict.fromkeys(longer))


def _outermost(symbols: Sequence[str]) -> Iterator[int]:
    """The place of each symbol after which no bracket is open."""
    depth = 0
    for place, symbol in enumerate(symbols):
        depth += _BRACKETS.get(symbol, 0)
        if not depth:
            yield place


def _choice(symbols: Sequence[str], grammar: Grammar) -> _Matcher:
    bars = [-1, *(place for place in _outermost(symbols) if symbols[place] == "|"), len(symbols)]
    branches = [symbols[bar + 1 : end] for bar, end in pairwise(bars)]
    lone = [branch[0] for branch in branches if len(branch) == 1 and not _RULE.match(branch[0])]
    matchers = [
        _sequence(branch, grammar)
        for branch in branches
        if len(branch) > 1 or _RULE.match(branch[0])
    ]
    matchers += [_AnyWord(frozenset(lone))] if lone else []
    return matchers[0] if len(matchers) == 1 else _Choice(matchers)


def _sequence(symbols: Sequence[str], grammar: Grammar) -> _Matcher:
    end = next(place for place in _outermost(symbols) if symbols[place] != "!") + 1
    first = _item(symbols[:end], grammar)
    if symbols[end : end + 1] == ["*"]:
        first, end = _Repeated(first), end + 1
    return first if end == len(symbols) else _Sequence(first, symbols[end:], grammar)


def _item(symbols: Sequence[str], grammar: Grammar) -> _Matcher:
    if symbols[0] == "!":
        return _NotNext(_item(symbols[1:], grammar))
    if symbols[0] == "(":
        return _choice(symbols[1:-1], grammar)
    if symbols[0] == "[":
        return _Optional(_choice(symbols[1:-1], grammar))
    if named := _RULE.match(symbols[0]):
        return _Reference(grammar, named[1], keeps_meaning=symbols[0][0] == "{")
    return _AnyWord(frozenset(symbols))
