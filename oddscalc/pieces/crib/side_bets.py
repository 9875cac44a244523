"""What two players put up against each other, for each bet that has one price."""

from collections.abc import Iterable
from typing import NamedTuple

from oddscalc.betting.proportion import Proportion
from oddscalc.figures import Ratio, short_odds
from oddscalc.houses.house import Chips
from oddscalc.pieces.crib.names import BetAtPosition, members, names
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.play.prices import proportion
from oddscalc.text.chips import favour_words

MULTIPLES = 5
MOST_CHIPS = 999
"""A multiple with more on a side is of no use, and too wide for its column."""


class SideBetRow(NamedTuple):
    names: str
    true_odds: str
    note: str
    chips: list[tuple[int, int]]
    """The chips for and against, from the least up."""


def is_between_players(bet: HouseBet) -> bool:
    solved = bet.solved
    plain = all(map(proportion, bet.offered.everywhere)) and not solved.bet.has_commission
    return plain and not solved.house.banks(bet.offer)


def side_bets(bets: Iterable[HouseBet], facts: Facts) -> list[SideBetRow]:
    alike: dict[tuple[Proportion, Ratio], list[BetAtPosition]] = {}
    for member in members(bets):
        if chips := proportion(member.solved):
            alike.setdefault((chips, member.solved.true_odds), []).append(member)
    return [
        SideBetRow(
            names(each, facts),
            short_odds(each[0].solved.win, each[0].solved.lose),
            _note(each[0].bet, chips),
            _multiples(chips, facts.house.chips),
        )
        for (chips, _), each in alike.items()
    ]


def _note(bet: HouseBet, chips: Proportion) -> str:
    is_the_casters = bet.usual and bet.offer.rides
    return "all the cover, put up a round at a time" if is_the_casters else favour_words(chips)


def _multiples(chips: Proportion, limits: Chips) -> list[tuple[int, int]]:
    """The limits bear on the backer's side. The least is given even if it is past them."""
    first = max(1, -(-(limits.minimum or 0) // chips.backing))
    most = min(limits.maximum or MOST_CHIPS, MOST_CHIPS) // chips.backing
    last = min(first + MULTIPLES - 1, most, MOST_CHIPS // max(1, chips.against))
    within = range(first, max(first, last) + 1)
    return [(n * chips.backing, n * chips.against) for n in within]
