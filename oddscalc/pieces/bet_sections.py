"""A house's bets sorted for print: those on the points side by side, and the rest in lists."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.analysis.phase_odds import Standing
from oddscalc.editions.craps.table import CrapsTable
from oddscalc.houses.line_odds import ODDS_GROUPS
from oddscalc.pieces.bet_rows import BetRow, of_family, terms
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.rounds import Sentence
from oddscalc.words import capitalised

ON_POINTS = (
    "Odds on {n}",
    "Come odds on {n}",
    "Odds against {n}",
    "Place {n}",
    "Place {n} to lose",
    "Buy {n}",
    "Lay {n}",
    "Put {n}",
    "Big {n}",
    "Hard {n}",
)
"""The standard families of bets on one number."""

LINE, ODDS, ONE_THROW, SPLIT = "The line", "Odds", "One throw", "Split bets"
NUMBERS, SIDE_BETS = "On the numbers", "Side bets"
FEW_BETS = 12
OWN = "The house’s own bets"
_HEADINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "craps": {
        LINE: ("line", "don't"),
        ODDS: ODDS_GROUPS,
        NUMBERS: (),
        ONE_THROW: ("field", "one-throw", "hard hop", "easy hop"),
        SPLIT: ("split",),
        SIDE_BETS: ("shooter", "before a 7", "repeater"),
    },
    "hazard": {"On the round": ("line", "ride"), SIDE_BETS: ()},
}
"""A heading with no groups takes every standard bet that stands under no other."""


class BetSection(NamedTuple):
    heading: str
    rows: list[BetRow]


@dataclass(frozen=True)
class TwinPoints:
    """Points whose every figure is the same, such as 4 and 10."""

    points: tuple[int, ...]
    standing: Standing
    bets: Mapping[str, BetRow]
    """By family."""


def _is_on_a_point(bet: HouseBet, facts: Facts) -> bool:
    offer = bet.offer
    on_a_point = offer.family in ON_POINTS and facts.house.is_on_a_point(offer)
    return bet.usual and on_a_point and not bet.varies


def alike_points(facts: Facts, *families: str) -> list[TwinPoints]:
    """Points are told apart by these families of bets, or by all of them."""
    if not isinstance(facts.table, CrapsTable):
        return []
    found: dict[object, TwinPoints] = {}
    for point, standing in facts.table.points.items():
        bets = {
            family: of_family(bet)
            for family in families or ON_POINTS
            if (bet := facts.usual(family.format(n=point))) and _is_on_a_point(bet, facts)
        }
        same = standing, *((family, row.words, row.figures) for family, row in bets.items())
        earlier = found[same].points if same in found else ()
        found[same] = TwinPoints((*earlier, point), standing, bets)
    return list(found.values())


def what_wins(columns: list[TwinPoints]) -> list[Sentence]:
    """The terms of these bets, each under the names of the families that have them."""
    names: dict[str, dict[str, None]] = {}
    for family in ON_POINTS:
        for alike in columns:
            if row := alike.bets.get(family):
                names.setdefault(row.words, {})[row.bet.offer.any_member] = None
    return [Sentence(", ".join(each), words) for words, each in names.items()]


def heading(bet: HouseBet, facts: Facts) -> str:
    """That which a bet of Hazard or Craps stands under."""
    headings = _HEADINGS[facts.house.edition]
    rest = next(heading for heading, groups in headings.items() if not groups)
    within = (heading for heading, groups in headings.items() if bet.offer.group in groups)
    return next(within, rest) if bet.usual else OWN


def sections(facts: Facts) -> list[BetSection]:
    """Every bet that `alike_points` leaves out."""
    if facts.house.edition == "own":
        return _by_group(facts)
    bets: dict[str, list[HouseBet]] = {each: [] for each in (*_HEADINGS[facts.house.edition], OWN)}
    for bet in facts.bets:
        if not _is_on_a_point(bet, facts):
            bets[heading(bet, facts)].append(bet)
    return [BetSection(heading, terms(each)) for heading, each in bets.items() if each]


def _by_group(facts: Facts) -> list[BetSection]:
    """A small list needs no more than one heading."""
    groups: dict[str, list[HouseBet]] = {}
    for bet in facts.bets:
        groups.setdefault(bet.offer.group, []).append(bet)
    if len(rows := terms(facts.bets)) <= FEW_BETS:
        return [BetSection("The bets", rows)] if rows else []
    return [BetSection(capitalised(group), terms(bets)) for group, bets in groups.items()]
