"""The refusal of a question: what was understood, what was not, and some questions that work."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oddscalc.errors import NotUnderstood, Refusal
from oddscalc.questions.chart import Fact, ParseChart
from oddscalc.questions.facts import HAZARD, Asks, MeanOf, Playing, facts_of
from oddscalc.questions.figure import cues_in
from oddscalc.questions.tokens import SOFT, STOP
from oddscalc.words import listed, quoted, sentences

# The rules that are looked for, and what each is called. Of two as long, the first counts.
_PARTS = {
    "position": "the position",
    "a_game": "the game",
    "a_bet": "the bet",
    "money": "the sum",
    "at_price": "the price",
    "dice": "the dice",
    "cue": "the figure",
    "asks_odds": "the figure",
    "asks_wait": "the figure",
    "played": "the count",
    "term": "the terms",
    "pay_line": "the pay",
    "setting": "the set-up",
    "remark": "the set-up",
    "condition": "the condition",
    "whole": "the event",
    "filler": "",
    "lead": "",
}
EXAMPLES = {
    "edge": (
        "What is the house edge on the pass line?",
        "If hard 10 paid 8 for 1, what would the edge be?",
    ),
    "fair": ("Is 7 to 6 fair on a 6 before a 7?", "What are the true odds on Hard 8?"),
    "average": (
        "What do I lose on average on 20 field bets of $5?",
        "I pay $2 to roll a die, and win $9 on a 6. What is the expected value?",
    ),
    "pays": (
        "What does a $12 place bet on the 8 pay?",
        "The point is 4. What does $10 behind the line pay?",
    ),
    "mean": (
        "How many throws of a die until a 6, on average?",
        "What is the average of the higher of two dice?",
    ),
    "hazard": (
        "With a main of 7 and a chance of 4, how likely is the caster to win?",
        "How often does the caster nick on the first throw?",
    ),
    "craps": (
        "The point is 5. What is the chance that the shooter makes it?",
        "What is the chance of winning three pass line bets running?",
    ),
    "dice": (
        "What is the chance of at least one 6 in 4 throws of a die?",
        "Two dice are thrown. How likely is a total of 9 or more?",
    ),
}
_LIKE = {"vig": "edge", "keeps": "average", "wins": "pays", "gets": "pays", "lasts": "mean"}


class _Piece(NamedTuple):
    rule: str | None
    """None for a word that is part of nothing."""
    start: int
    end: int
    facts: tuple[Fact, ...] = ()


def not_understood(chart: ParseChart, reason: Refusal | None) -> Refusal:
    """`reason` is why the question makes no sense, if all its words could be read."""
    pieces = [*_pieces(chart)]
    parts = [
        f"{_PARTS[each.rule]} {quoted(chart.written(each.start, each.end))}"
        for each in pieces
        if each.rule and _PARTS[each.rule]
    ]
    understood = f"Understood: {listed(parts[:8], 'and')}." if parts else ""
    if reason:
        cause = sentences("This question cannot be answered as it stands.", reason.cause)
        if reason.option:
            return Refusal(cause, reason.fix, option=reason.option)
    elif unread := [*_runs(chart, [each.start for each in pieces if not each.rule])]:
        cause = f"Not understood: {listed(map(quoted, unread[:4]), 'and')}."
    else:
        cause = "Each word is known, but they do not fit together."
    return NotUnderstood(cause, _examples(pieces), understood)


def _pieces(chart: ParseChart) -> Iterator[_Piece]:
    """The text, cut into the longest parts that can be read."""
    place = chart.next_word(0)
    while place < len(chart.words):
        found = (
            _Piece(rule, place, parse.end, parse.facts)
            for rule in _PARTS
            for parse in chart.parses(rule, place)
            if parse.end > place
        )
        piece = max(found, key=lambda each: each.end, default=_Piece(None, place, place + 1))
        yield piece
        place = chart.next_word(piece.end)


def _runs(chart: ParseChart, places: Sequence[int]) -> Iterator[str]:
    """Unread words, with those that stand together or nearly so as one text."""
    groups: list[list[int]] = []
    for place in (place for place in places if chart.texts[place] not in (*SOFT, STOP)):
        if groups and place - groups[-1][-1] <= 2:
            groups[-1].append(place)
        else:
            groups.append([place])
    return (chart.written(group[0], group[-1] + 1) for group in groups)


def _examples(pieces: Sequence[_Piece]) -> tuple[str, ...]:
    """Questions of the nearest kind: by the figure, or for a probability, by the game."""
    facts = tuple(fact for piece in pieces for fact in piece.facts)
    cues = cues_in(facts)
    if Asks("wait") in facts or facts_of(facts, MeanOf):
        return EXAMPLES["mean"]
    kinds = {_LIKE.get(cue, cue) for cue in cues}
    is_a_chance = Asks("odds") in facts or cues & {"chance", "odds"}
    if not is_a_chance and (kind := next((each for each in EXAMPLES if each in kinds), None)):
        return EXAMPLES[kind]
    if HAZARD in facts:
        return EXAMPLES["hazard"]
    at_a_table = Playing("craps") in facts or any(each.rule == "a_bet" for each in pieces)
    return EXAMPLES["craps" if at_a_table else "dice"]
