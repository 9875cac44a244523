"""The bets of three dice that a row names."""

import re

from oddscalc.verifying.conventions import ON_MATCHING_DICE, THREE_DICE_HOUSE
from oddscalc.verifying.naming.named import BetInRow, Gloss, NamedBets, one_bet
from oddscalc.verifying.naming.standard import (
    each_or_together,
    family,
    is_on_faces,
    joined_counts,
    standard_bets,
    words_in,
)
from oddscalc.verifying.readers.spans import in_figures

_SPECIFIC = ("specific", "specified", "particular", "chosen", "exact")
_MATCHES = r"(match(es|ing|ed)?|appears?|times?|die|dice| )+"


def three_dice_bet(text: str, heading: str) -> NamedBets | None:
    """A row that has only numbers takes the words of `heading`."""
    text = re.sub(r"[x×] ?([123])$|\b([123]) ?[x×]$", r" x \1\2", joined_counts(in_figures(text)))
    text = re.sub(r"\b2 specific\b|\be\.?g\b.*", "", text)
    named = _from_plain_text(text, heading)
    # Most of these bets are found by their words alone, so their numbers remain to be checked.
    name = " ".join(words_in(text)) or heading
    numbers = re.sub(r"\b(?!to\b)\d?[a-z]+", "", text).strip(" :-")
    return named and named._replace(glosses=(Gloss(name, numbers),) if numbers else ())


def _from_plain_text(text: str, heading: str) -> NamedBets | None:
    numbers = [int(number) for number in re.findall(r"\b\d{1,9}\b", text)]
    words = words_in(text)
    if re.search(r"\d ?(-|to) ?\d", text) and re.search("total|sum|^$", " ".join(words)):
        first = standard_bets(THREE_DICE_HOUSE).called(words[:1])
        if words[1:] == ["total"] and len(first) == 1:  # "Small total (4-10)"
            return one_bet(first[0].name.lower())
        return _named(words, []) if numbers == [4, 17] and words else None
    if heading == "match" and re.fullmatch(r"[123](die|dice)( match(es)?)?", " ".join(words)):
        words, numbers = [], [int(words[0][0])]
    words = words or heading.split()
    return _one_line(words, numbers) or _named(words, numbers)


def _named(words: list[str], numbers: list[int]) -> NamedBets | None:
    bets = standard_bets(THREE_DICE_HOUSE)
    if words in (["odd"], ["even"]):  # no built-in house takes these
        return one_bet(f"{words[0]} total and not triples next throw")
    offers = bets.called(words) or bets.called([word for word in words if word not in _SPECIFIC])
    if offers and (is_on_faces(offers) or not offers[0].family):
        return one_bet(offers[0].name.lower())
    if offers and not numbers:
        return family(offers, [])
    if not offers and (words or not numbers):
        return None
    names = {total: offer.name.lower() for total in numbers if (offer := bets.on_totals([total]))}
    return each_or_together(
        [BetInRow(names.get(total, f"{total} next throw"), total) for total in numbers]
    )


def _one_line(words: list[str], numbers: list[int]) -> NamedBets | None:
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
    is_a_line = len(numbers) == 1 and numbers[0] <= 3 and _named(name, []) == one_bet(bet)
    return one_bet(bet, numbers) if is_a_line else None
