"""The edition of any game, made from its table of phases and its list of bets alone."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from oddscalc.document.answer import Answer
from oddscalc.editions.generic import board, cards, crib, rule_sheet, table
from oddscalc.editions.generic.phases import phase_rows
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.messages import gettext
from oddscalc.pdf.sizes import Size
from oddscalc.pieces import bet_rows, game_rules
from oddscalc.pieces.bet_rows import BetRow
from oddscalc.pieces.bet_summary import BetSummary, summary
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule, reading_a_price, usual_chip_rules
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.edition import Edition, RuleSheet
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.odds_grid import OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.text.rounds import Sentence

MAT_PLACES = 4
MAT_FACES = 6
"""A game of so few bets has them all on its mat, if each can be drawn as a die."""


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
        return rule_sheet.rule_sheet(facts)

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        return []

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        return usual_chip_rules(facts)

    def bet_notes(self, facts: Facts) -> list[str]:
        return [gettext("You may bet before any throw, unless the terms say when.")]

    def fee_notice(self, house: House) -> str:
        return ""

    def steps(self, facts: Facts) -> list[str]:
        return game_rules.steps(facts, has_table=False)

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        game = facts.house.game
        if len(game.table) == 1:
            bets = _on_the_mat(facts) if small else facts.bets
            note = reading_a_price(banked=facts.house.banks_all)
            lines = [
                (row.bet, line) for row in bet_rows.rows_of_like_bets(bets) for line in _pays(row)
            ]
            heads, pays = (gettext("Bet"), gettext("Pays")), [line for _, line in lines]
            return OddsGrid(heads, pays, note, bets=[bet for bet, _ in lines])
        rows = ((row.position, row.true_odds) for row in phase_rows(facts.house))
        against = gettext("Odds against the {player}", player=game.player)
        note = gettext(
            "At 3 to 2, the {player} can expect to lose three rounds for every two won.",
            player=game.player,
        )
        return OddsGrid((gettext("Where the round stands"), against), [*rows], note)

    def mat_places(self, facts: Facts) -> list[BetSummary]:
        bets = _on_the_mat(facts)
        if len(facts.house.game.table) > 1:
            return [summary(bet_rows.row(bet)) for bet in bets]
        # The mat's odds grid has their prices.
        return [
            BetSummary(bet.offer.name, "", dice=bet.offer.numbers)
            if _is_on_a_face(bet)
            else BetSummary(bet.offer.name, bet_rows.row(bet).words)
            for bet in bets
        ]

    def crib(self, facts: Facts) -> CribParts:
        return crib.parts(facts)

    def markers(self, facts: Facts) -> Iterable[Marker]:
        return crib.markers(facts)

    def course(self, house: House) -> Course | None:
        return None


def _is_on_a_face(bet: HouseBet) -> bool:
    """Whether it is one of a family, and wins just when a die shows its number."""
    numbers, nets = bet.offer.numbers, bet.next_throw
    if not (len(numbers) == 1 and nets and bet.solved.dice.has_pips):
        return False
    return all((net > 0) == (numbers[0] in throw) for throw, net in nets.items())


def _on_the_mat(facts: Facts) -> Sequence[HouseBet]:
    """A mat has no room for a whole family, unless that is all the game."""
    bets = facts.bets
    if len(bets) <= MAT_FACES and all(map(_is_on_a_face, bets)):
        return bets
    return ([bet for bet in bets if not bet.offer.family] or bets)[:MAT_PLACES]


def _pays(row: BetRow) -> Iterator[tuple[str, ...]]:
    bet = gettext("{bet}, with commission", bet=row.name) if row.bet.commission else row.name
    if row.one_price:
        yield bet, row.one_price
        return
    for name, price, _ in row.prices:
        # Translators: a line of a bet's pay table, as "Field: 2 or 12".
        yield gettext("{bet}: {line}", bet=bet, line=name), price
