"""The bets of Craps, sorted for print: those on the points side by side, and the rest in lists."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.phase_odds import Standing
from oddscalc.editions.craps.table import figures_of
from oddscalc.games.craps import at_point, points
from oddscalc.games.dice import Throw
from oddscalc.houses.offers import ODDS_GROUPS, members_name
from oddscalc.messages import gettext
from oddscalc.pieces.bet_rows import BetRow, of_family
from oddscalc.pieces.bet_sections import BetSection, under_headings
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.families import odds_key, terms_key
from oddscalc.text.rounds import Sentence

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

LINE_BETS = "Pass Line", "Don't Pass"
COME_BETS = "Come", "Don't Come"

# Groups of standard bets, as the house file of Craps names them.
LINE_GROUPS = "line", "don't"
NUMBER_GROUPS = "place", "buy", "put", "big", "hardways", "lay", "place to lose"
ONE_THROW_GROUPS = "field", "one-throw"
HOP_GROUPS = "hard hop", "easy hop"
SIDE_BET_GROUPS = "shooter", "before a 7", "repeater"


@dataclass(frozen=True)
class TwinPoints:
    """Points whose every figure is the same, such as 4 and 10."""

    points: tuple[int, ...]
    standing: Standing
    bets: Mapping[str, BetRow]
    """The row of each family's bet on these points."""
    listed_apart: tuple[str, ...]
    """The families whose bet on these points is taken, but on other terms."""


def _is_on_a_point(bet: HouseBet, facts: Facts) -> bool:
    offer = bet.offer
    on_a_point = offer.family in ON_POINTS and facts.house.is_on_a_point(offer)
    return bet.usual and on_a_point and not bet.varies


def alike_points(facts: Facts, *families: str) -> list[TwinPoints]:
    """Points are told apart by these families of bets, or by all of them."""
    found: dict[object, TwinPoints] = {}
    for point, standing in figures_of(facts.house).points.items():
        bets = {
            family: of_family(bet)
            for family in families or ON_POINTS
            if (bet := facts.usual(family.format(n=point))) and _is_on_a_point(bet, facts)
        }
        rest = (family for family in families or ON_POINTS if family not in bets)
        apart = tuple(family for family in rest if facts.bet(family.format(n=point)))
        keys = ((name, terms_key(row.bet), odds_key(row.bet)) for name, row in bets.items())
        same = standing, apart, *keys
        earlier = found[same].points if same in found else ()
        found[same] = TwinPoints((*earlier, point), standing, bets, apart)
    return list(found.values())


def what_wins(columns: list[TwinPoints]) -> list[Sentence]:
    """The terms of these bets, each under the names of the families that have them."""
    alike: dict[object, list[BetRow]] = {}
    for row in (each.bets[f] for f in ON_POINTS for each in columns if f in each.bets):
        alike.setdefault(terms_key(row.bet), []).append(row)
    return [
        Sentence(", ".join(dict.fromkeys(map(family_alone, rows))), rows[0].words)
        for rows in alike.values()
    ]


def family_alone(row: BetRow) -> str:
    """`Place`, or `Odds on your number`."""
    return members_name(row.bet.offer.family or row.name, ())


def sections(facts: Facts) -> list[BetSection]:
    """Every bet that `alike_points` leaves out, under its heading."""
    headings = {
        gettext("The line"): LINE_GROUPS,
        gettext("Odds"): ODDS_GROUPS,
        gettext("On the numbers"): (),
        gettext("One throw"): (*ONE_THROW_GROUPS, *HOP_GROUPS),
        gettext("Split bets"): ("split",),
        gettext("Side bets"): SIDE_BET_GROUPS,
    }
    return under_headings((bet for bet in facts.bets if not _is_on_a_point(bet, facts)), headings)


def winning_throws(bet: HouseBet) -> tuple[Throw, ...]:
    """The throws that win a hardway or a one-throw bet. No other is won by a throw alone."""
    if bet.offer.group == "hardways":
        half = int(bet.offer.n or 0) // 2
        return (Throw.of(half, half),)
    return tuple(throw for throw, net in one_throw_nets(bet).items() if net > 0)


def one_throw_nets(bet: HouseBet) -> dict[Throw, Fraction]:
    """The net of each throw for a one-throw bet, though its group may be off on a come-out."""
    game = bet.solved.bet.game
    if bet.usual and bet.solved.bet.watched_game.rests:
        return bet.next_throw_at(at_point(game, points(game)[0])) or {}
    return bet.next_throw or {}
