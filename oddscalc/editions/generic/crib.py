"""The crib and the markers of any game."""

from collections.abc import Iterator

from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.markers import Marker
from oddscalc.words import capitalised

LONGEST_ON_A_MARKER = 8
"""The most letters that fit on a marker."""


def parts(facts: Facts) -> CribParts:
    return CribParts(
        ("Call the throw.", "Settle the bets that it loses, and then those that it wins."),
        bets={"The pays": facts.all_bets},
        one_throw=[bet for bet in facts.bets if bet.next_throw],
        by_faces=True,
    )


def markers(facts: Facts) -> Iterator[Marker]:
    game = facts.house.game
    if len(game.table) > 1:
        yield Marker("Now", "the round stands here", look="filled")
    if len(game.player) <= LONGEST_ON_A_MARKER:
        yield Marker(capitalised(game.player), "holds the dice")
    else:
        yield Marker("Dice", "")
