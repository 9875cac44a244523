"""Hazard's edition."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.editions.hazard import cards, cloth, crib, round_cloth, rules, table_answer
from oddscalc.editions.hazard.course import course
from oddscalc.editions.hazard.rule_sheet import rule_sheet
from oddscalc.editions.hazard.table import HazardTable, chances, figures_of
from oddscalc.games.dice import Dice
from oddscalc.games.hazard import MAIN, NICK, OUT
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.hazard import CASTER
from oddscalc.houses.house import House
from oddscalc.messages import gettext
from oddscalc.pdf.sizes import Size
from oddscalc.pieces import game_rules
from oddscalc.pieces.bet_rows import price
from oddscalc.pieces.bet_summary import BetSummary, prices_of
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.odds_grid import NONE, OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.text.small_words import capitalised


class AnyHazard(AnyGame):
    """The caster's stake, the fee and the ride, which hold whatever becomes of the phases."""

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        return rules.chip_rules(facts, has_places=False)

    def bet_notes(self, facts: Facts) -> list[str]:
        return [*filter(None, [rules.priced_from(facts.house.game)]), *super().bet_notes(facts)]

    def fee_notice(self, house: House) -> str:
        return rules.fee_notice(house)

    def crib(self, facts: Facts) -> CribParts:
        parts = super().crib(facts)
        return replace(parts, order=[*parts.order, *crib.before_a_round(facts)])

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
        return rules.chip_rules(facts, has_places=True)

    def steps(self, facts: Facts) -> list[str]:
        return game_rules.steps(facts, _first_step(facts), has_table=True)

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        return _odds_grid(figures_of(facts.house))

    def mat_places(self, facts: Facts) -> list[BetSummary]:
        stake = facts.usual(CASTER)
        if not stake:
            return super().mat_places(facts)
        casters = gettext("The caster's chips go here. A Nick wins the cover.")
        others = gettext("The other player's chips go here. An Out wins the stake.")
        return [
            BetSummary(gettext("The stake"), casters, prices_of([stake])),
            BetSummary(gettext("The cover"), others),
        ]

    def crib(self, facts: Facts) -> CribParts:
        return replace(super().crib(facts), order=crib.order(facts), by_faces=False)

    def markers(self, facts: Facts) -> Iterable[Marker]:
        return crib.markers(facts)


def _first_step(facts: Facts) -> str:
    stake = facts.usual(CASTER)
    if not stake:
        return ""
    if own_words := facts.house.chip_rules.get("stake"):
        return own_words
    if facts.house.banks(stake.offer):
        return gettext(
            "The caster takes two dice and puts up a stake. The house covers it at {price}.",
            price=price(stake),
        )
    return gettext(
        "The caster takes two dice and puts up a stake. The others cover it at {price}.",
        price=price(stake),
    )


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
    return OddsGrid(
        (*map(capitalised, (MAIN, NICK.name, OUT.name)), *map(str, totals)),
        rows,
        rules.who_puts_up(table) if totals else "",
        first_odds=3,
        titles=(gettext("First throw"), gettext("The Chance")),
    )
