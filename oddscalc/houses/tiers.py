"""Bets with a pay table: a count with tiers, or several lines of which the best is paid."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from oddscalc import limits
from oddscalc.betting.automata.patterns import Pattern, Several, counting_to
from oddscalc.betting.automata.watchers import BestLine, Side, Tally
from oddscalc.betting.bet import LOSE, PUSH, Line, Part, Tier
from oddscalc.betting.language.numbers import NUMBER, number, without_doubled_numbers
from oddscalc.betting.language.parser import read_counts, read_event
from oddscalc.betting.language.phrase import THE_ROUND, THE_TURN, throws
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pay, line_paying, worth
from oddscalc.words import cleaned, quoted

T = TypeVar("T")

_OPENING = r"(?:(?:after|in|within|during|on) )?(?:(?:the|this|a) )?"
_THROWS = rf"{_OPENING}(?:next )?(?:({NUMBER}) ?(?:throw|roll)s?|throw|roll)"
_TURN = rf"{_OPENING}(?:one )?turn"
_ROUND = r"(?:in|within|during) (?:the|this) round"


def only_reading(readings: list[T], text: str) -> T:
    """A house's own bet must have one reading, whatever the dice."""
    if len(readings) > 1:
        raise Refusal(
            f"{quoted(text)} can be read in {len(readings)} ways. Add brackets, or "
            '"at least" or "exactly".',
            option="`oddscalc odds` with the phrase lists the readings.",
        )
    return readings[0]


def event(text: str, vocabulary: Vocabulary) -> Pattern:
    """The throws or events that a key such as `ends` or `pushes` names."""
    readings = read_event(without_doubled_numbers(cleaned(text)), vocabulary)
    if readings is None:
        raise Refusal(f"{quoted(text)} has an end of its own. Name only the throws or events.")
    return only_reading(readings, text)


def with_pay_table(offer: Offer, vocabulary: Vocabulary) -> Part:
    if not isinstance(offer.pays, Mapping):
        example = "4=24 to 1" if offer.counts else "12=3 to 1"
        raise Refusal(
            "A bet with several lines takes a price for each:",
            f'write them as "{example}", with ";" between.',
            option=f'--pays "{example}" once a line; in a sheet, those lines in one cell, with ";" '
            "between; in a house file, a table of pays.",
        )
    ends, window = _ends(offer.ends or "", vocabulary)
    last_throw = True if window and offer.last_throw_counts is None else offer.last_throw_counts
    if offer.counts:
        return _tally(offer, offer.pays, vocabulary, ends, last_throw)
    lines = [(event(text, vocabulary), pay) for text, pay in offer.pays.items()]
    return best_line(offer.name, lines, ends, last_throw)


def best_line(
    name: str, pays: Sequence[tuple[Pattern, Pay]], ends: Pattern, last_throw: bool | None
) -> Part:
    """A bet that is paid on the best of its lines to come."""
    ranked = sorted(pays, key=lambda line: worth(line[1]))
    patterns = tuple(pattern for pattern, _ in ranked)
    if len(set(patterns)) < len(patterns):
        raise Refusal("Two lines of the pay table say the same thing. Keep one.")
    lines = [LOSE, *(line_paying(pay, pattern) for pattern, pay in ranked)]
    watcher = BestLine(patterns, ends, last_throw)
    return Part(name, watcher, {Side.PUSH: PUSH, **dict(enumerate(lines))})


def _ends(text: str, vocabulary: Vocabulary) -> tuple[Pattern, bool]:
    """The end, and whether it closes a span whose last throw counts."""
    if span := re.fullmatch(_THROWS, cleaned(text)):
        count = number(span[1]) if span[1] else 1
        if not 1 <= count <= limits.COUNT:
            raise Refusal(f"A bet ends after 1 to {limits.COUNT:,} throws, not {count:,}.")
        return throws(count), True
    if re.fullmatch(_ROUND, cleaned(text)):
        return THE_ROUND, True
    pattern = THE_TURN if re.fullmatch(_TURN, cleaned(text)) else event(text, vocabulary)
    return pattern, pattern == THE_TURN


def _tally(
    offer: Offer,
    pays: Mapping[str, Pay],
    vocabulary: Vocabulary,
    ends: Pattern,
    last_throw: bool | None,
) -> Part:
    counter = only_reading(read_counts(cleaned(offer.counts or ""), vocabulary), offer.counts or "")
    most = len(counter.terms) if isinstance(counter, Several) else limits.COUNT
    tiers: dict[int, Pay] = {}
    for key, pay in pays.items():
        found = re.fullmatch(r"([0-9]{1,9}) ?(\+|or more)?", key)
        if not found or int(found[1]) > most or int(found[1]) in tiers:
            raise Refusal(
                f"{quoted(key)} is not a tier of {offer.name}. Use counts from 0 to {most:,}, "
                "each at most once."
            )
        tiers[int(found[1])] = pay
    top = max(*tiers, 1)
    lines: dict[object, Line] = {Side.PUSH: PUSH}
    pay = Side.LOSE
    for count in range(top + 1):
        pay = tiers.get(count, pay)
        lines[count] = line_paying(pay, Tier(count, or_more=count == top < most))
    watcher = Tally(counting_to(counter, top), top, ends, last_throw)
    return Part(offer.name, watcher, lines)
