"""The bets of two dice that a row's words and numbers name."""

import re

from oddscalc.houses.offers import ODDS_GROUPS, Offer
from oddscalc.verifying.conventions import BARRED, CRAPLESS_HOUSE
from oddscalc.verifying.naming.named import BetInRow, NamedBets, one_bet
from oddscalc.verifying.naming.standard import (
    each_or_together,
    family,
    is_on_faces,
    number_of,
    numbers_in,
    standard_bets,
)

_ONE_THROW = r"(craps ?)*|exactly|(prop|proposition|single|straight)( roll)?"
"""Words beside a number that say only that it is thrown at once."""


def two_dice_bet(words: list[str], numbers: list[int]) -> NamedBets | None:
    if len(words) > 1 and words[0] == CRAPLESS_HOUSE:
        named = two_dice_bet(words[1:], numbers)
        return named and named._replace(house=CRAPLESS_HOUSE)
    if numbers and re.fullmatch(_ONE_THROW, " ".join(words)):
        return _on_one_throw(numbers)
    if words in (["over"], ["under"]) and numbers == [7]:
        return one_bet(f"{words[0]} 7 next throw")
    if part := _one_part(words):
        return part
    offers = _odds(words) if "odds" in words else standard_bets().called(words)
    if not offers:
        return None
    if is_on_faces(offers):
        return _on_faces(offers, numbers)
    if number_of(offers[0]):
        named = family(offers, numbers)
        is_no_point = offers[0].only_points and {*numbers} & {2, 3, 11, 12}
        return named._replace(house=CRAPLESS_HOUSE) if is_no_point else named
    offer = offers[0]
    if offer.counts or offer.parts or pays_by_total(offer):
        return one_bet(offer.name.lower(), numbers)
    is_barred = offer.pushes and "bar" in words and len(numbers) == 1 and numbers[0] in BARRED
    return one_bet(offer.name.lower()) if is_barred or not numbers else None


def pays_by_total(offer: Offer) -> bool:
    """Whether it has a pay table for the totals of one throw, as the Field has."""
    return offer.ends == "next throw"


def with_faces(words: list[str], faces: list[int]) -> NamedBets | None:
    """The member of the family that these words name, which is won by just these faces."""
    wanted = tuple(sorted(faces, reverse=True))
    found = (offer for offer in standard_bets().called(words) if offer.numbers == wanted)
    return next((one_bet(offer.name.lower()) for offer in found), None)


def _on_one_throw(totals: list[int]) -> NamedBets | None:
    bets = standard_bets()
    if len(totals) > 1 and (offer := bets.on_totals(totals)):
        return one_bet(offer.name.lower())
    if not {*totals} <= bets.on_a_total.keys():
        return None
    return each_or_together(
        [BetInRow(bets.on_a_total[total].name.lower(), total) for total in totals]
    )


def _odds(words: list[str]) -> list[Offer]:
    """Odds are named by the bets that they stand behind, in any mixture of their words.

    The first family of each group is meant, since Come odds are published as if they worked.
    """
    bets = standard_bets()
    taken, laid = map(bets.words_of, ODDS_GROUPS)
    if words.count("odds") > 1 or not {*words} <= taken | laid:
        return []
    group = ODDS_GROUPS[0] if {*words} <= taken else ODDS_GROUPS[1]
    members = [offer for offer in bets.house.bets if offer.group == group and offer.family]
    return [offer for offer in members if offer.family == members[0].family]


def _on_faces(offers: list[Offer], totals: list[int]) -> NamedBets | None:
    """A total may pick one member: a hard 4 on the hop is 2-2."""
    if len({offer.family for offer in offers}) > 1:
        return None
    meant = [offer for offer in offers if [sum(offer.numbers)] == totals] if totals else offers[:1]
    return one_bet(meant[0].name.lower()) if len(meant) == 1 else None


def _one_part(words: list[str]) -> NamedBets | None:
    """`C and E (craps)` prices only the totals of that part of the bet."""
    bets = standard_bets()
    for whole in bets.called(words[:-1]):
        for part in bets.called(words[-1:]):
            if part.name in whole.made_of:
                return one_bet(whole.name.lower(), numbers_in(part.wins or ""))
    return None
