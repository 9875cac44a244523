"""The bets of three dice that a row names."""

import re

from oddscalc.verifying.conventions import ON_MATCHING_DICE, THREE_DICE_HOUSE
from oddscalc.verifying.naming.named import BetInRow, Named, one
from oddscalc.verifying.naming.standard import (
    any_of,
    family,
    is_on_faces,
    joined_counts,
    standard_bets,
    words_in,
)
from oddscalc.verifying.readers.spans import in_figures

_SPECIFIC = ("specific", "specified", "particular", "chosen", "exact")
_MATCHES = r"(match(es|ing|ed)?|appears?|times?|die|dice| )+"


def three_dice_bet(text: str, lent: str) -> Named | None:
    """`lent` are the words of a heading, for a row that has none of its own."""
    text = re.sub(r"[x×] ?([123])$|\b([123]) ?[x×]$", r" x \1\2", joined_counts(in_figures(text)))
    text = re.sub(r"\b2 specific\b|\be\.?g\b.*", "", text)
    numbers = [int(number) for number in re.findall(r"\b\d{1,9}\b", text)]
    words = words_in(text)
    if re.search(r"\d ?(-|to) ?\d", text) and re.search("total|sum|^$", " ".join(words)):
        first = standard_bets(THREE_DICE_HOUSE).called(words[:1])
        if words[1:] == ["total"] and len(first) == 1:  # "Small total (4-10)"
            return one(first[0].name.lower())
        return _named(words, []) if numbers == [4, 17] and words else None
    if lent == "match" and re.fullmatch(r"[123](die|dice)( match(es)?)?", " ".join(words)):
        words, numbers = [], [int(words[0][0])]
    words = words or lent.split()
    return _one_line(words, numbers) or _named(words, numbers)


def _named(words: list[str], numbers: list[int]) -> Named | None:
    bets = standard_bets(THREE_DICE_HOUSE)
    if words in (["odd"], ["even"]):  # no built-in house takes these
        return one(f"{words[0]} total and not triples next throw")
    offers = bets.called(words) or bets.called([word for word in words if word not in _SPECIFIC])
    if offers and (is_on_faces(offers) or not offers[0].family):
        return one(offers[0].name.lower())
    if offers and not numbers:
        return family(offers, [])
    if not offers and (words or not numbers):
        return None
    names = {total: offer.name.lower() for total in numbers if (offer := bets.on_totals([total]))}
    return any_of([BetInRow(names.get(total, f"{total} next throw"), total) for total in numbers])


def _one_line(words: list[str], numbers: list[int]) -> Named | None:
    """`Single x2` and `2 matches` price one line of the bet that pays by the dice that match."""
    bets, bet = standard_bets(THREE_DICE_HOUSE), ON_MATCHING_DICE
    if words and (dice := re.fullmatch(r"([123])(?:die|dice)", words[-1])):
        name, numbers = words[:-1], [int(dice[1])]
    elif words[-1:] == ["x"]:
        name = words[:-1]
    elif re.fullmatch(_MATCHES, " ".join(words)):
        name = words_in(bet)
    elif re.fullmatch(_MATCHES, " ".join(words[1:])) and not bets.called(words):
        name = words[:1]
    else:
        return None
    is_a_line = len(numbers) == 1 and numbers[0] <= 3 and _named(name, []) == one(bet)
    return one(bet, numbers) if is_a_line else None
