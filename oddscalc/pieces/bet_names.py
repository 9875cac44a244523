"""Short names for bets that share a row of the crib or of a card."""

import string
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from oddscalc.houses.offers import members_name
from oddscalc.messages import gettext
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.families import by_family

MOST_LETTERS = 20
"""A whole family whose numbers would take more room than this goes without them."""


def names(bets: Iterable[HouseBet], facts: Facts) -> str:
    """`Pass Line; Place 6, 8; Every Easy hop`."""
    return "; ".join(in_short(_family_name(family, facts) for family in by_family(bets)))


def _family_name(bets: Sequence[HouseBet], facts: Facts) -> str:
    family, numbers = bets[0].offer.family, [str(bet.offer.n) for bet in bets]
    if not family:
        return bets[0].offer.name
    if len(numbers) > 3 and numbers == [str(n) for n in _run_from(bets[0], len(bets))]:
        return members_name(family, [f"{numbers[0]}–{numbers[-1]}"])
    is_whole = len(bets) == sum(bet.offer.family == family for bet in facts.bets)
    if is_whole and len(", ".join(numbers)) > MOST_LETTERS:
        return gettext("Every {bet}", bet=members_name(family, ()))
    return members_name(family, numbers)


def _run_from(first: HouseBet, count: int) -> range:
    start = first.offer.numbers[0] if first.offer.numbers else 0
    return range(start, start + count)


def in_short(names: Iterable[str]) -> Iterator[str]:
    """Neighbours that differ only in their last number run together: `Horn High 2, 3, 11, 12`."""

    def stem(name: str) -> str:
        words = name.rstrip(string.digits)
        return words if words.endswith(" ") else name

    for _, (first, *others) in groupby(names, key=stem):
        yield ", ".join([first, *(name.split()[-1] for name in others)])
