"""The edition of Craps."""

from collections.abc import Iterable, Iterator
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.craps import bets, cards, crib, felt, rules, table
from oddscalc.editions.craps.course import course
from oddscalc.editions.generic.edition import AnyGame
from oddscalc.games.craps import SEVEN
from oddscalc.games.dice import Dice
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.house import House
from oddscalc.houses.offers import members_name
from oddscalc.pdf.sizes import Size
from oddscalc.pieces.bet_rows import BetSection, price
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule, usual_chip_rules
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.game_rules import five_steps
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.mat import MatPlace, place_for
from oddscalc.pieces.odds_grid import NONE, OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.text.rounds import Sentence
from oddscalc.words import sentences

POINTS_ACROSS = 5
"""On the rule sheet, more columns of points than this go on in a second table."""


class AnyCraps(AnyGame):
    """The rules for odds and standing bets, which hold whatever becomes of the phases."""

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        return [*rules.odds_rule(facts, on_the_felt=False), *rules.standing_rule(facts)]

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        return usual_chip_rules(facts) | {"closing": rules.closing_rule(facts)}

    def bet_notes(self, facts: Facts) -> list[str]:
        return [*super().bet_notes(facts), *([rules.HARD] if facts.group("hardways") else [])]

    def crib(self, facts: Facts) -> CribParts:
        return crib.of_any_craps(facts)

    def course(self, house: House) -> Course | None:
        return course(house) if house.game.dice.sides == TWO_DICE.sides else None


class CrapsWithPoints(AnyCraps):
    """The felt and its puck, for a game that `has_points`, whatever makes or loses them."""

    def layouts(self, size: Size, shape: str | None, largest: float) -> Iterable[LayoutPlan]:
        return felt.plans(size, largest)

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        return [rules.PUCK, *_on_the_felt(facts)]

    def mat_places(self, facts: Facts) -> list[MatPlace]:
        found = [place_for(bet) for bet in facts.named(("Pass Line", "Don't Pass", "Field"))]
        if rules.takes_odds(facts, "odds", "Pass Line"):
            words = "Add these to a Pass Line bet once it has a point. They win and lose with it."
            found.insert(1, MatPlace("Odds", words, ("pay true odds",)))
        return found or super().mat_places(facts)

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
        figures, alike = table.figures_of(facts.house), bets.alike_points(facts)
        taken = (family for family in bets.ON_POINTS if any(family in each.bets for each in alike))
        context = {
            "point_tables": [
                alike[n : n + POINTS_ACROSS] for n in range(0, len(alike), POINTS_ACROSS)
            ],
            "families": {family: members_name(family) for family in taken},
            "number_terms": bets.what_wins(alike),
            "shooter_wins": rules.shooter_wins(figures),
            "who_puts_up": rules.who_puts_up(figures),
            "seven": SEVEN,
        }
        sections = bets.listed_bets(facts)
        sections.pop(bets.LINE, None)  # they stand among the numbered rules
        return RuleSheet("rules/craps.html", context, [*map(BetSection._make, sections.items())])

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        return [rules.PUCK, *rules.line_rules(facts), *_on_the_felt(facts)]

    def steps(self, facts: Facts) -> list[str]:
        first = odds = ""
        if line := facts.usual("Pass Line"):
            first = (
                f"Bet on the Pass Line. It wins when the shooter does, and pays {price(line)}. "
                "The shooter throws two dice."
            )
        if rules.takes_odds(facts, "odds", "Pass Line"):
            odds = "Once there is a point, you may add odds behind your bet. They pay true odds."
        return five_steps(facts, first, odds, has_table=True)

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        figures = table.figures_of(facts.house)
        rows = [("True odds", *(each.true_odds for each in figures.points.values()))]
        for kind in () if small else ("Place", "Hard"):
            on_points = [facts.usual(f"{kind} {point}") for point in figures.points]
            if any(on_points):
                rows.append((f"{kind} pays", *(price(bet) if bet else NONE for bet in on_points)))
        note = sentences(rules.who_puts_up(figures), rules.most_odds(facts))
        return OddsGrid("Each point against a 7", ("Point", *map(str, figures.points)), rows, note)

    def crib(self, facts: Facts) -> CribParts:
        return crib.with_deals(facts)


def _on_the_felt(facts: Facts) -> Iterator[Sentence]:
    yield from rules.to_the_numbers(facts)
    yield from rules.odds_rule(facts, on_the_felt=True)
    yield from rules.standing_rule(facts)
