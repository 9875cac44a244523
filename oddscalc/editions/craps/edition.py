"""The edition of Craps."""

from collections.abc import Iterable
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.craps import cards, crib, felt, rule_sheet, rules, table
from oddscalc.editions.craps.course import course
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.games.dice import Dice
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.house import House
from oddscalc.messages import gettext
from oddscalc.pdf.sizes import Size
from oddscalc.pieces import game_rules
from oddscalc.pieces.bet_rows import price
from oddscalc.pieces.bet_summary import BetSummary
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule, reading_a_price
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.odds_grid import NONE, OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.text.rounds import Sentence
from oddscalc.words import sentences


class AnyCraps(AnyGame):
    """The rules for odds and standing bets, which hold whatever becomes of the phases."""

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        return [*rules.odds_rule(facts, on_the_felt=False), *rules.standing_rule(facts)]

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        return rules.chip_rules(facts)

    def bet_notes(self, facts: Facts) -> list[str]:
        hard = gettext("A hard total is thrown as a double, and an easy one is not.")
        return [*super().bet_notes(facts), *([hard] if facts.group("hardways") else [])]

    def crib(self, facts: Facts) -> CribParts:
        return crib.of_any_craps(facts)

    def course(self, house: House) -> Course | None:
        return course(house) if house.game.dice.sides == TWO_DICE.sides else None


class CrapsWithPoints(AnyCraps):
    """The felt and its puck, for a game that `has_points`, whatever makes or loses them."""

    def layouts(self, size: Size, shape: str | None, largest: float) -> Iterable[LayoutPlan]:
        return felt.plans(size, largest)

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        odds = rules.odds_rule(facts, on_the_felt=True)
        return [rules.puck(), *rules.to_the_numbers(facts), *odds, *rules.standing_rule(facts)]

    def mat_places(self, facts: Facts) -> list[BetSummary]:
        return [*rule_sheet.on_the_mat(facts)] or super().mat_places(facts)

    def crib(self, facts: Facts) -> CribParts:
        return crib.with_the_felt(facts)

    def markers(self, facts: Facts) -> Iterable[Marker]:
        return crib.markers(facts)


class Craps(CrapsWithPoints):
    """The whole edition, for a game in which each point races the 7."""

    name = "craps"

    def table(self, house: House, dice: Dice) -> Answer[Any]:
        # The JSON of a Craps with a [game] has its phases, whatever that table says.
        return super().table(house, dice) if house.stated else table.answer(house, dice)

    def figures(self, house: House) -> object:
        return table.figures_of(house)

    def cards(self, facts: Facts, gauge: Gauge) -> Iterable[CardFace]:
        return cards.faces(facts, gauge)

    def rule_sheet(self, facts: Facts) -> RuleSheet:
        return rule_sheet.rule_sheet(facts)

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        if not rules.takes_odds(facts, "odds", "Pass Line"):
            return super().betting_rules(facts)
        odds = rules.more_on_odds(facts)  # page 1 has the rest
        return [rules.puck(), *rules.to_the_numbers(facts), *odds, *rules.standing_rule(facts)]

    def steps(self, facts: Facts) -> list[str]:
        first = odds = ""
        if line := facts.usual("Pass Line"):
            first = gettext(
                "Put your chips on the Pass Line. The shooter throws two dice, and if the shooter "
                "wins, you are paid {price}.",
                price=price(line),
            )
        if rules.takes_odds(facts, "odds", "Pass Line"):
            odds = gettext("Once there is a point, you may add odds behind your bet.")
        return game_rules.steps(facts, first, odds, has_table=True)

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        points = table.figures_of(facts.house).points
        rows: list[tuple[str, ...]] = []
        if rules.takes_odds(facts, "odds", "Pass Line"):
            rows.append((gettext("Odds pay"), *(each.true_odds for each in points.values())))
        placed = [facts.usual(f"Place {point}") for point in points]
        if any(placed) and not small:
            rows.append((gettext("Place pays"), *(price(bet) if bet else NONE for bet in placed)))
        if not rows:
            return super().odds_grid(facts, small=small)
        note = sentences(reading_a_price(banked=True), rules.most_odds(facts))
        return OddsGrid((gettext("Point"), *map(str, points)), rows, note)

    def crib(self, facts: Facts) -> CribParts:
        return crib.with_deals(facts)
