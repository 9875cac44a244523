"""The crib and the markers of Craps."""

from collections.abc import Iterator
from dataclasses import replace

from oddscalc.editions.craps import bets, rules
from oddscalc.editions.craps.dealing import deal_tables
from oddscalc.editions.generic import crib as any_game
from oddscalc.pieces.bet_rows import OWN, sorted_under
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.markers import Marker

_AFTER_A_THROW = (
    "Call the throw, and take the bets that it loses.",
    "Pay the line and its odds; then Come and Don't Come; the numbers; the Field; the rest.",
    "Move new Come and Don't Come bets, only when those already on the number are settled.",
    "Move the puck, and mark any side bet's spots with a coin. Then take new bets.",
)
_PAY_TABLES = {
    "The line, the odds and the numbers": (bets.LINE, bets.ODDS, bets.NUMBERS),
    "One throw": (bets.ONE_THROW, bets.SPLIT),
    bets.SIDE_BETS: (bets.SIDE_BETS,),
    OWN: (OWN,),
}
"""Prices of a like size stand together on the crib, so that each table has room for its stakes."""


def of_any_craps(facts: Facts) -> CribParts:
    parts, hops = any_game.parts(facts), facts.group(*bets.HOPS)
    # A hop needs a second look at the dice.
    return replace(parts, one_throw=[bet for bet in parts.one_throw if bet not in hops])


def with_the_felt(facts: Facts) -> CribParts:
    under = sorted_under(facts.bets, bets.HEADINGS)
    return CribParts(
        _AFTER_A_THROW,
        bets={
            name: [bet for bet in facts.bets if any(bet in under[each] for each in headings)]
            for name, headings in _PAY_TABLES.items()
        },
        one_throw=of_any_craps(facts).one_throw,
        reminder=rules.most_odds(facts),
    )


def with_deals(facts: Facts) -> CribParts:
    return replace(with_the_felt(facts), deals=deal_tables(facts))


def markers(facts: Facts) -> Iterator[Marker]:
    yield Marker(
        "On", "the puck", "goes in the ring over the point. Glue it to the back of Off.", "white"
    )
    yield Marker("Off", "the puck", "has a ring of its own, for a come-out.", "black")
    # These lie in the boxes of other bets.
    for group, word, beneath in (
        ("put", "Put", "on the number"),
        ("place to lose", "To lose", "in the Lay box"),
    ):
        if facts.group(group):
            yield Marker(word, beneath, "goes on top of such a bet.")
