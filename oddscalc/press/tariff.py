"""A house's bets sorted for print: those on the points side by side, and the rest in lists."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.press.facts import Facts, Posted
from oddscalc.press.terms import Terms, terms, wins
from oddscalc.study.table import CrapsTable, Standing
from oddscalc.words import listed

ON_POINTS = {
    "Odds on {n}": "Odds taken",
    "Odds against {n}": "Odds laid",
    "Place {n}": "Place",
    "Place {n} to lose": "Place to lose",
    "Buy {n}": "Buy",
    "Lay {n}": "Lay",
    "Put {n}": "Put",
    "Big {n}": "Big",
    "Hard {n}": "Hard",
}
"""The standard families of bets on one number, and their names in print."""

LINE, ONE_THROW, SPLIT = "The line", "One throw", "Split bets"
OWN = "The house’s own bets"
_HEADINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "craps": {
        LINE: ("line", "don't"),
        "On the numbers": (),
        ONE_THROW: ("field", "one-throw", "hard hop", "easy hop"),
        SPLIT: ("split",),
        "Side bets": ("shooter", "before a 7", "repeater"),
    },
    "hazard": {"On the round": ("line", "ride"), "Side bets": ()},
}
"""A heading with no groups takes every standard bet that stands under no other."""


class Section(NamedTuple):
    heading: str
    rows: list[Terms]


@dataclass(frozen=True)
class Alike:
    """Points whose every figure is the same, such as 4 and 10."""

    points: tuple[int, ...]
    standing: Standing
    bets: Mapping[str, Terms]
    """By family."""


def _is_on_a_point(bet: Posted, facts: Facts) -> bool:
    offer = bet.offer
    return bet.usual and offer.family in ON_POINTS and int(offer.n or 0) in facts.house.game.points


def alike_points(facts: Facts, *families: str) -> list[Alike]:
    """Points are told apart by these families of bets, or by all of them."""
    if not isinstance(facts.table, CrapsTable):
        return []
    found: dict[object, Alike] = {}
    for point, standing in facts.table.points.items():
        bets = {
            family: terms([bet])[0]
            for family in families or ON_POINTS
            if (bet := facts.usual(family.format(n=point)))
        }
        same = standing, *((family, row.pays, row.edge) for family, row in bets.items())
        earlier = found[same].points if same in found else ()
        found[same] = Alike((*earlier, point), standing, bets)
    return list(found.values())


def what_wins(columns: list[Alike]) -> list[str]:
    """A sentence for each way in which these bets are won, from the bets' own terms."""
    names: dict[str, dict[str, None]] = {}
    for family, name in ON_POINTS.items():
        for alike in columns:
            if row := alike.bets.get(family):
                names.setdefault(wins(row.bet), {})[name] = None
    return [
        f"{listed(each, 'and')} win{'s' * (len(each) == 1)} on {_of_the_number(words)}."
        for words, each in names.items()
    ]


def _of_the_number(words: str) -> str:
    words = words.replace("hard N", "N as a double").replace("or easy N", "or any other way of it")
    return re.sub(r"\b(?=\d)", "a ", words).replace("N", "the number")


def sections(facts: Facts) -> list[Section]:
    """Every bet that `alike_points` leaves out."""
    headings = _HEADINGS[facts.house.game.name]
    rest = next(heading for heading, groups in headings.items() if not groups)
    places = {group: heading for heading, groups in headings.items() for group in groups}
    bets: dict[str, list[Posted]] = {heading: [] for heading in (*headings, OWN)}
    for bet in facts.bets:
        if not _is_on_a_point(bet, facts):
            bets[places.get(bet.offer.group, rest) if bet.usual else OWN].append(bet)
    return [Section(heading, terms(each)) for heading, each in bets.items() if each]
