"""The crib and the markers of any game."""

from collections.abc import Iterator

from oddscalc.editions.generic.bands import marker_bands
from oddscalc.messages import gettext
from oddscalc.pieces.crib.parts import BetsToPay, CribParts
from oddscalc.pieces.crib.stakes import likely_stakes
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.families import by_family
from oddscalc.pieces.markers import Marker
from oddscalc.text.rounds import dice_pass


def parts(facts: Facts) -> CribParts:
    game = facts.house.game
    order = [
        gettext("Call the throw."),
        gettext("Settle the bets that it loses, and then those that it wins."),
        *([dice_pass(game)] if game.has_rounds else []),
    ]
    one_throw = [bet for bet in facts.bets if bet.next_throw]
    stakes = likely_stakes(facts.house.chips)
    if not facts.house.banks_all:  # two players mostly bet a few chips
        stakes = stakes._replace(commonest=(*stakes.likely[:6], *stakes.commonest))
    return CribParts(
        order,
        pays=[BetsToPay("", facts.all_bets, stakes)],
        # One family's winners can be read off the dice, with no table.
        one_throw=one_throw if len(by_family(one_throw)) > 1 else [],
        by_faces=True,
    )


def markers(facts: Facts) -> Iterator[Marker]:
    """One for each of the board's bands that shows where the round stands."""
    for band in marker_bands(facts.house.game):
        use = gettext("“{marker}” moves along its band on the board.", marker=band.title)
        yield Marker(band.title, "", use, "filled")
