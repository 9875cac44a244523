"""The edition of any game, made from its table of phases and its list of bets alone."""

from collections.abc import Iterable, Iterator
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.generic import board, cards, crib, table
from oddscalc.editions.generic.phases import phase_rows, ways_of_a_face
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.pdf.sizes import Size
from oddscalc.pieces.bet_rows import BetSection, grouped, terms
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule, usual_chip_rules
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.draw.dice import ways_of_totals
from oddscalc.pieces.edition import Edition, RuleSheet
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.game_rules import five_steps
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.mat import MatPlace, place_for
from oddscalc.pieces.odds_grid import OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.text.rounds import Sentence
from oddscalc.words import capitalised

FEW_BETS = 12
"""A list of so many bets needs only one heading."""
MAT_PLACES = 4


class AnyGame(Edition):
    """The other editions extend this one, and keep whatever they do not do better."""

    name = "own"
    shapes: tuple[str, ...] = ("oblong",)

    def table(self, house: House, dice: Dice) -> Answer[Any]:
        return table.answer(house, dice)

    def figures(self, house: House) -> object:
        return table.figures_of(house)

    def layouts(self, size: Size, shape: str | None, largest: float) -> Iterable[LayoutPlan]:
        return [LayoutPlan(board.draw, largest)]

    def cards(self, facts: Facts, gauge: Gauge) -> Iterable[CardFace]:
        return cards.faces(facts, gauge)

    def rule_sheet(self, facts: Facts) -> RuleSheet:
        dice = facts.house.game.dice
        context = {
            "phases": phase_rows(facts.house),
            "totals": ways_of_totals(dice),
            "faces": ways_of_a_face(dice),
            "all_ways": dice.all_ways,
        }
        return RuleSheet("rules/own.html", context, _bets_by_group(facts))

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        return []

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        return usual_chip_rules(facts)

    def bet_notes(self, facts: Facts) -> list[str]:
        return ["A bet may be made before any throw, unless its terms say when."]

    def fee_notice(self, house: House) -> str:
        return ""

    def steps(self, facts: Facts) -> list[str]:
        return five_steps(facts, has_table=False)

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        game = facts.house.game
        if len(game.table) == 1:
            return OddsGrid("The bets", ("Bet", "True odds", "Pays"), [*_pays(facts)], "")
        title = f"True odds against the {game.player}"
        rows = ((row.position, row.true_odds) for row in phase_rows(facts.house))
        return OddsGrid(title, ("Position", "True odds"), [*rows], "")

    def mat_places(self, facts: Facts) -> list[MatPlace]:
        return [place_for(bet) for bet in facts.bets[:MAT_PLACES]]

    def crib(self, facts: Facts) -> CribParts:
        return crib.parts(facts)

    def markers(self, facts: Facts) -> Iterable[Marker]:
        return crib.markers(facts)

    def course(self, house: House) -> Course | None:
        return None


def _bets_by_group(facts: Facts) -> list[BetSection]:
    if len(rows := terms(facts.bets)) <= FEW_BETS:
        return [BetSection("The bets", rows)] if rows else []
    groups: dict[str, list[HouseBet]] = {}
    for bet in facts.bets:
        groups.setdefault(bet.offer.group, []).append(bet)
    return [BetSection(capitalised(group), terms(bets)) for group, bets in groups.items()]


def _pays(facts: Facts) -> Iterator[tuple[str, ...]]:
    for row in grouped(facts.bets):
        figures = row.figures[0]
        if row.one_price:
            yield row.names, figures.true_odds, row.one_price
        else:
            yield from ((f"{row.names}: {line.name}", "", line.price) for line in row.prices)
