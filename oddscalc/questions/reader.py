"""Reading a whole question: every phrase that it may mean, or why it cannot be read."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from oddscalc import limits
from oddscalc.betting.language.clauses import Clauses
from oddscalc.errors import Refusal
from oddscalc.questions.chart import Fact, Parse, ParseChart
from oddscalc.questions.events import AskedEvent, Senseless, Unsayable
from oddscalc.questions.facts import Example, Person, facts_of
from oddscalc.questions.grammar import GRAMMAR
from oddscalc.questions.phrasing import phrases
from oddscalc.questions.setting import CommandOptions, dice_named, setting_of
from oddscalc.questions.tokens import SOFT, STOP, Word, words_of
from oddscalc.words import listed, quoted, sentences, spelt

_LIKELY_DICE = range(1, limits.DICE + 1)
"""The numbers of dice to try where none is named: more than two only if fewer make no sense."""


class ParsedQuestion(NamedTuple):
    """A question as it was read."""

    asks: Literal["odds", "wait"]
    phrases: tuple[Clauses, ...]
    """The phrase for each reading."""
    names_dice: bool
    corrections: str
    """Sentences that say which words were corrected or passed over."""


class NotUnderstood(Refusal):
    """`nearest` are the phrases of as much of the question as can be read."""

    def __init__(self, message: str, nearest: ParsedQuestion | None) -> None:
        super().__init__(message)
        self.nearest = nearest


def read_question(
    text: str, options: CommandOptions, is_bet: Callable[[str], bool]
) -> ParsedQuestion:
    words = words_of(text, GRAMMAR.vocabulary)
    if len(words) > limits.QUESTION_WORDS:
        raise Refusal(
            f"A question has at most {limits.QUESTION_WORDS} words and marks. Keep the set-up and "
            "the one thing that is asked."
        )
    chart = ParseChart(GRAMMAR, text, words, is_bet)
    parses = (
        _whole(chart, "question") or _whole(chart, "title") or _whole(chart.loosely(), "question")
    )
    if not parses:
        raise _not_understood(chart, options)
    try:
        return _question(parses, words, options)
    except (Unsayable, Senseless) as reason:
        raise reason.after("This question cannot be answered as it stands. ") from None


def _whole(chart: ParseChart, rule: str) -> list[Parse]:
    return [p for p in chart.parses(rule, 0) if chart.next_word(p.end) == len(chart.words)]


def _question(
    parses: Sequence[Parse], words: Sequence[Word], options: CommandOptions
) -> ParsedQuestion:
    """The question that these parses mean.

    Readings that make no sense drop out. So do those that name no dice, if any names them.
    """
    reasons: list[Exception] = []
    with_dice = []
    for parse in parses:
        try:
            with_dice.append((parse, dice_named(parse.facts, options)))
        except Senseless as reason:
            reasons.append(reason)
    named = [(parse, dice) for parse, dice in with_dice if dice is not None]
    texts: list[Clauses] = []
    asks, facts, thrown = set(), parses[0].facts, 0
    for parse, dice in named or [(parse, dice) for dice in _LIKELY_DICE for parse, _ in with_dice]:
        if not named and dice > 2 and texts:
            break
        event = next((value for value in parse.values if isinstance(value, AskedEvent)), None)
        try:
            setting = setting_of(parse.facts, options, dice)
            texts += phrases(event, setting)
        except (Senseless, Unsayable) as reason:
            if named and isinstance(reason, Unsayable):
                raise
            reasons.append(reason)
        else:
            asks.add(setting.asks)
            facts, thrown = parse.facts, dice
    if not texts:
        raise reasons[-1]
    if len(asks) > 1:
        raise Unsayable("Ask either for a probability or for a number of throws.")
    corrections = sentences(_corrections(words, facts), _regrouped(thrown, texts[0].dice.count))
    return ParsedQuestion(asks.pop(), tuple(dict.fromkeys(texts)), bool(named), corrections)


def _regrouped(asked: int, phrased: int | None) -> str:
    if phrased in (None, asked):
        return ""
    number = spelt(max(asked, phrased or 0))
    return f"One throw of {number} dice has the same odds as {number} throws of one die."


def _corrections(words: Sequence[Word], facts: Sequence[Fact]) -> str:
    names, fixes = {person.name for person in facts_of(facts, Person)}, dict[str, list[str]]()
    for word in words:
        if word.corrected and word.written not in names:
            fixes.setdefault(word.written, []).append(word.text)
    taken = (
        f"{quoted(written)} as {quoted(' '.join(dict.fromkeys(to)))}"
        for written, to in fixes.items()
    )
    return sentences(
        f"Took {listed(taken, 'and')}." if fixes else "",
        *(f"Passed over the example {quoted(aside.text)}." for aside in facts_of(facts, Example)),
    )


def _not_understood(chart: ParseChart, options: CommandOptions) -> NotUnderstood:
    """The refusal of a question. It names the unknown words, if only they are in the way."""
    unknown = [word for word in chart.words if not chart.is_known(word.text)]
    rest = [word for word in chart.words if word not in unknown]
    if unknown and (
        parses := _whole(ParseChart(GRAMMAR, chart.text, rest, chart.is_bet), "question")
    ):
        named = listed(dict.fromkeys(quoted(word.written) for word in unknown[:8]), "and")
        return NotUnderstood(f"Not understood: {named}.", _if_any(parses, rest, options))
    return _in_pieces(chart, options)


def _if_any(
    parses: Sequence[Parse], words: Sequence[Word], options: CommandOptions
) -> ParsedQuestion | None:
    with suppress(Unsayable, Senseless):
        return _question(parses, words, options) if parses else None
    return None


def _in_pieces(chart: ParseChart, options: CommandOptions) -> NotUnderstood:
    """A refusal that puts together the longest pieces that can be read, and names the rest."""
    last = len(chart.words)
    spans = [(start, parse) for start in range(last) for parse in chart.parses("asked", start)]
    if not spans:
        spans = [(start, parse) for start in range(last) for parse in chart.parses("whole", start)]
    longest = max((parse.end - start for start, parse in spans), default=0)
    first = next((start for start, parse in spans if parse.end - start == longest), 0)
    cores = [parse for start, parse in spans if (start, parse.end) == (first, first + longest)]
    unread: list[int] = []
    facts: tuple[Fact, ...] = ()
    place = 0
    while place < last:
        if cores and place == first:
            place += longest
            continue
        most = first if cores and place < first else last
        pieces = (p for rule in ("aside", "asks_odds", "dice") for p in chart.parses(rule, place))
        piece = max((p for p in pieces if p.end <= most), key=lambda p: p.end, default=None)
        if piece is None:
            unread.append(place)
        facts += piece.facts if piece else ()
        place = piece.end if piece else place + 1
    wholes = [core._replace(facts=tuple(dict.fromkeys(facts + core.facts))) for core in cores]
    nearest = _if_any(wholes, chart.words, options)
    runs = [*_runs(chart, unread)]
    if not runs:
        return NotUnderstood("The parts of this question do not fit together.", nearest)
    return NotUnderstood(f"Not understood: {listed(map(quoted, runs[:4]), 'and')}.", nearest)


def _runs(chart: ParseChart, places: Sequence[int]) -> Iterable[str]:
    """Unread words, with those that stand together or nearly so as one text."""
    groups: list[list[int]] = []
    for place in (place for place in places if chart.texts[place] not in (*SOFT, STOP)):
        if groups and place - groups[-1][-1] <= 3:
            groups[-1].append(place)
        else:
            groups.append([place])
    return (chart.written(group[0], group[-1] + 1) for group in groups)
