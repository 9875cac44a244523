"""Hazard's crib and markers."""

from collections.abc import Iterator
from dataclasses import replace

from oddscalc.editions.generic import crib as any_game
from oddscalc.editions.hazard import rules
from oddscalc.houses.house import House
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.markers import Marker

_AFTER_A_THROW = (
    "Call the throw, and move the marker: to the Main, and then along to the Chance.",
    "On a Nick or an Out, settle the stake, and count the round.",
    "Settle each side bet that is now won, or that can no longer be won.",
)
_NEW_ROUND = (
    "Before a new round, see the stake covered, and ask whether the Main is to be thrown. "
    "If it is not, hand back the bets on the Main and on the first throw."
)


def of_any_hazard(facts: Facts) -> CribParts:
    parts = any_game.parts(facts)
    return replace(parts, order=[*parts.order, *_before_a_round(facts.house)])


def with_the_cloth(facts: Facts) -> CribParts:
    order = [*_AFTER_A_THROW, *_before_a_round(facts.house)]
    return replace(any_game.parts(facts), order=order, by_faces=False)


def _before_a_round(house: House) -> list[str]:
    return [_NEW_ROUND] if rules.caster_has_a_say(house) else []


def markers(facts: Facts) -> Iterator[Marker]:
    where = "goes on the Main, slides to the Chance, and comes off when the round ends."
    yield Marker("Main", "then the Chance", where, "filled")
    yield Marker("Caster", "holds the dice", "goes in the caster's numbered place.")
    if counted := facts.house.game.turn.event:
        yield Marker(counted.many, "of this turn", "goes on the ring that shows the count so far.")
    else:
        yield Marker("Round", "of this turn", "goes on the ring of the round in play, from 1.")
    if facts.usual("Let it ride"):
        yield Marker("Riding", "the Main stays", "goes on a stake that rides.", "filled")
