"""The edition of Craps."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.craps import cards, crib, felt, odds, rule_sheet, rules, table
from oddscalc.editions.craps.course import course
from oddscalc.editions.craps.dealing import deal_tables
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.games.craps import POINT
from oddscalc.games.dice import Dice
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.house import House
from oddscalc.messages import gettext
from oddscalc.pdf.sizes import Size
from oddscalc.pieces import game_rules
from oddscalc.pieces.bet_rows import price, row
from oddscalc.pieces.bet_summary import BetSummary
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule, reading_a_price
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.odds_grid import NONE, OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.text.rounds import Sentence
from oddscalc.text.small_words import capitalised
from oddscalc.words import sentences

OWN_TERMS = "*"
"""The mark of a bet that the house has rewritten."""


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
        return replace(super().crib(facts), one_throw=crib.one_throw_bets(facts))

    def course(self, house: House) -> Course | None:
        return course(house) if house.game.dice.sides == TWO_DICE.sides else None


class CrapsWithPoints(AnyCraps):
    """The felt and its puck, for a game that `has_points`, whatever makes or loses them."""

    def layouts(self, size: Size, shape: str | None, largest: float) -> Iterable[LayoutPlan]:
        return felt.plans(size, largest)

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        behind = rules.odds_rule(facts, on_the_felt=True)
        return [rules.puck(), *rules.to_the_numbers(facts), *behind, *rules.standing_rule(facts)]

    def mat_places(self, facts: Facts) -> list[BetSummary]:
        return [*rule_sheet.on_the_mat(facts)] or super().mat_places(facts)

    def crib(self, facts: Facts) -> CribParts:
        return crib.parts(facts)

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
        if not odds.on_the_pass_line(facts):
            return super().betting_rules(facts)
        behind = rules.more_on_odds(facts)  # page 1 has the rest
        return [rules.puck(), *rules.to_the_numbers(facts), *behind, *rules.standing_rule(facts)]

    def steps(self, facts: Facts) -> list[str]:
        first = behind = ""
        if line := facts.usual("Pass Line"):
            first = gettext(
                "Put your chips on the Pass Line. The shooter throws two dice, and if the shooter "
                "wins, you are paid {price}.",
                price=price(line),
            )
            first = sentences(first, rules.commission_on([line]))
        if odds.on_the_pass_line(facts):
            behind = gettext("Once there is a point, you may add odds behind your bet.")
        return game_rules.steps(facts, first, behind, has_table=True)

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        points = table.figures_of(facts.house).points
        rows: list[tuple[str, ...]] = []
        if paid := odds.on_the_pass_line(facts):
            taken = (line for line in odds.lines(facts) if line.offer.odds != "laid")
            are_alike = all(odds.prices(line) == paid for line in taken)
            name = gettext("Odds pay") if are_alike else gettext("Pass odds pay")
            rows.append((name, *(paid.get(point, NONE) for point in points)))
        placed = [] if small else [facts.bet(f"Place {point}") for point in points]
        if any(placed):
            rows.append((gettext("Place pays"), *map(_place_pays, placed)))
        if not rows:
            return super().odds_grid(facts, small=small)
        note = sentences(reading_a_price(banked=True), rules.most_odds(facts))
        if any(bet and not bet.usual for bet in placed):
            note = sentences(note, gettext("{mark} See the rule sheet.", mark=OWN_TERMS))
        return OddsGrid((capitalised(POINT), *map(str, points)), rows, note)

    def crib(self, facts: Facts) -> CribParts:
        parts = super().crib(facts)
        return replace(parts, deals=deal_tables(facts, parts.one_throw))


def _place_pays(bet: HouseBet | None) -> str:
    if not bet:
        return NONE
    return price(bet) if bet.usual else row(bet).one_price + OWN_TERMS
