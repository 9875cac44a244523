"""Hazard's edition."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.editions.hazard import cards, cloth, round_cloth, rules, table_answer
from oddscalc.editions.hazard.course import course
from oddscalc.editions.hazard.rule_sheet import rule_sheet
from oddscalc.editions.hazard.table import HazardTable, chances, figures_of
from oddscalc.games.dice import Dice
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.hazard import CASTER
from oddscalc.houses.house import House
from oddscalc.pdf.sizes import Size
from oddscalc.pieces.bet_rows import price
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule, chip_rule, usual_chip_rules
from oddscalc.pieces.crib.parts import CribParts, Marker
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.game_rules import five_steps
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.mat import MatPlace
from oddscalc.pieces.odds_grid import NONE, OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.words import sentences

_AFTER_A_THROW = (
    "Call the throw, and move the marker: to the Main, and then along to the Chance.",
    "On a Nick or an Out, settle the stake, and count the round.",
    "Settle each side bet that is now won, or that can no longer be won.",
)
_NEW_ROUND = (
    "Before a new round, see the stake covered, and ask whether the Main is to be thrown. "
    "If it is not, hand back the bets on the Main and on the first throw."
)
_FOR_THE_CHANCE = MatPlace(
    "For the Chance",
    "Once it is set, put up the second figure of its odds. A Nick takes both piles.",
)
_AGAINST_THE_CHANCE = MatPlace(
    "Against it", "Put up the first figure of the odds. An Out takes both piles."
)


class AnyHazard(AnyGame):
    """The caster's stake, the fee and the ride, which hold whatever becomes of the phases."""

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        return usual_chip_rules(facts) | rules.chip_rules(facts, has_places=False)

    def bet_notes(self, facts: Facts) -> list[str]:
        return [*filter(None, [rules.priced_from(facts.house.game)]), *super().bet_notes(facts)]

    def fee_notice(self, house: House) -> str:
        fee = rules.fee(house)
        return fee and f"The fee to name the Main is {fee}."

    def crib(self, facts: Facts) -> CribParts:
        parts = super().crib(facts)
        return replace(parts, order=[*parts.order, *_before_a_round(facts.house)])

    def course(self, house: House) -> Course | None:
        return course(house) if house.game.dice.sides == TWO_DICE.sides else None


class Hazard(AnyHazard):
    """The whole edition, for a game that `has_mains_and_chances`."""

    name = "hazard"
    shapes = ("oblong", "round")

    def table(self, house: House, dice: Dice) -> Answer[Any]:
        # Its JSON gives Nicks and Outs as totals.
        if not house.game.by_totals:
            return super().table(house, dice)
        return table_answer.answer(house, dice)

    def figures(self, house: House) -> object:
        return figures_of(house)

    def layouts(self, size: Size, shape: str | None, largest: float) -> Iterable[LayoutPlan]:
        return [LayoutPlan(round_cloth.draw if shape == "round" else cloth.draw, largest)]

    def cards(self, facts: Facts, gauge: Gauge) -> Iterable[CardFace]:
        return cards.faces(facts, gauge)

    def rule_sheet(self, facts: Facts) -> RuleSheet:
        return rule_sheet(facts)

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        return usual_chip_rules(facts) | rules.chip_rules(facts, has_places=True)

    def steps(self, facts: Facts) -> list[str]:
        covered = chip_rule(facts, "stake", brief=True).text
        first = sentences("The caster puts up a stake.", covered) if facts.usual(CASTER) else ""
        return five_steps(facts, first, has_table=True)

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        return _odds_grid(figures_of(facts.house))

    def mat_places(self, facts: Facts) -> list[MatPlace]:
        stake = facts.usual(CASTER)
        if not stake:
            return super().mat_places(facts)
        pays = (f"pays {price(stake)}",)
        return [
            MatPlace("The stake", "The caster's chips. On a Nick they win the cover.", pays),
            MatPlace("The cover", "The other player's chips. On an Out they win the stake."),
            *([_FOR_THE_CHANCE, _AGAINST_THE_CHANCE] if facts.unlisted else []),
        ]

    def crib(self, facts: Facts) -> CribParts:
        order = [*_AFTER_A_THROW, *_before_a_round(facts.house)]
        return replace(super().crib(facts), order=order, markers=[*_markers(facts)], by_faces=False)


def _before_a_round(house: House) -> list[str]:
    return [_NEW_ROUND] if rules.caster_has_a_say(house) else []


def _odds_grid(table: HazardTable) -> OddsGrid:
    totals = chances(table)
    rows = [
        (
            str(total),
            *(", ".join(map(str, each)) or NONE for each in (main.nick, main.out)),
            *(main.chances[c].true_odds if c in main.chances else NONE for c in totals),
        )
        for total, main in table.mains.items()
    ]
    title = "The first throw, and the true odds against the caster"
    return OddsGrid(
        title,
        ("Main", "Nick", "Out", *map(str, totals)),
        rows,
        rules.who_puts_up(table),
        3,
        "The Chance",
    )


def _markers(facts: Facts) -> Iterator[Marker]:
    where = "goes on the Main, slides to the Chance, and comes off when the round ends."
    yield Marker("Main", "then the Chance", where, "filled")
    yield Marker("Caster", "holds the dice", "goes in the caster's numbered place.")
    if counted := facts.house.game.turn.event:
        yield Marker(counted.many, "of this turn", "goes on the ring that shows the count so far.")
    else:
        yield Marker("Round", "of this turn", "goes on the ring of the round in play, from 1.")
    if facts.usual("Let it ride"):
        yield Marker("Riding", "the Main stays", "goes on a stake that rides.", "filled")
