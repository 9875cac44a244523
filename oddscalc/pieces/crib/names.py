"""The names of bets that share a row of the crib."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from oddscalc.houses.offers import members_name
from oddscalc.houses.solved import Solved
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.positions import phases_words

MOST_NUMBERS = 4


class BetAtPosition(NamedTuple):
    """A bet at one position, or at all those where it is paid alike."""

    bet: HouseBet
    solved: Solved
    where: str = ""


def members(bets: Iterable[HouseBet]) -> Iterator[BetAtPosition]:
    for bet in bets:
        groups = bet.offered.alike()
        for phases, solved in groups:
            yield BetAtPosition(
                bet, solved, phases_words(solved.bet.game, phases) if len(groups) > 1 else ""
            )


def names(alike: Sequence[BetAtPosition], facts: Facts) -> str:
    """`Place 6, 8; Pass odds (point 4 or 10)`. A large family that is all there has one name."""
    families: dict[tuple[str, str], list[HouseBet]] = {}
    for bet, _, where in alike:
        families.setdefault((bet.offer.family or bet.offer.name, where), []).append(bet)
    said = []
    for (family, where), bets in families.items():
        whole = len(bets) == sum(bet.offer.family == family for bet in facts.bets)
        if whole and len(bets) > MOST_NUMBERS:
            name = f"any {members_name(family, ())}"
        else:
            name = members_name(family, (bet.offer.n for bet in bets))
        said.append(f"{name} ({where})" if where else name)
    return "; ".join(said)
