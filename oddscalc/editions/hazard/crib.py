"""Hazard's crib and markers."""

from collections.abc import Iterator

from oddscalc.editions.hazard import rules
from oddscalc.houses.hazard import CASTER
from oddscalc.messages import gettext, pgettext
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.markers import Marker
from oddscalc.text.rounds import dice_pass
from oddscalc.words import sentences


def order(facts: Facts) -> list[str]:
    """What to do after each throw, at the cloth."""
    return [
        gettext("Call the throw. Put the marker on the Main, or slide it along to the Chance."),
        sentences(
            gettext("On a Nick or an Out, settle the stake.") if facts.bet(CASTER) else "",
            dice_pass(facts.house.game),
        ),
        gettext("Settle each side bet that is now won, or that can no longer be won."),
        *before_a_round(facts),
    ]


def before_a_round(facts: Facts) -> Iterator[str]:
    if rules.caster_has_a_say(facts.house) and rules.rules_of(facts.house).main_is_thrown:
        yield gettext(
            "Before the next round, see that the stake is covered. If the Main is not to be "
            "thrown for, hand back any bets already made on the Main or the first throw."
        )


def markers(facts: Facts) -> Iterator[Marker]:
    yield Marker(
        pgettext("marker", "Main"),
        pgettext("marker", "then the Chance"),
        gettext("“Main” goes on the Main, and slides to the Chance."),
        "filled",
    )
    yield Marker(
        pgettext("marker", "Caster"),
        pgettext("marker", "holds the dice"),
        gettext("“Caster” goes on the caster’s number."),
    )
    word = event.many if (event := facts.house.game.turn.event) else pgettext("marker", "Round")
    yield Marker(
        word,
        pgettext("marker", "of this turn"),
        gettext("“{marker}” keeps the count on the small rings.", marker=word),
    )
    if facts.usual("Let it ride"):
        yield Marker(
            pgettext("marker", "Riding"),
            pgettext("marker", "the Main stays"),
            gettext("“Riding” goes on a stake that rides."),
            "filled",
        )
