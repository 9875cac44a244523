"""Hazard's edition."""

from collections.abc import Iterable
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.editions.hazard import cards, cloth, crib, round_cloth, rules, table_answer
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
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.game_rules import five_steps
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.mat import MatPlace
from oddscalc.pieces.odds_grid import NONE, OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.words import sentences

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
        return crib.of_any_hazard(facts)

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
        return crib.with_the_cloth(facts)

    def markers(self, facts: Facts) -> Iterable[Marker]:
        return crib.markers(facts)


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
