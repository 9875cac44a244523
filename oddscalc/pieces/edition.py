"""What a game's edition supplies to the pieces. The editions themselves are in `editions/`."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from oddscalc.document.answer import Answer
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.pdf.sizes import Size
from oddscalc.pieces.bet_sections import BetSection
from oddscalc.pieces.bet_summary import BetSummary
from oddscalc.pieces.cards.face import CardFace, Gauge
from oddscalc.pieces.chip_rules import ChipRule
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.layout.parts import LayoutPlan
from oddscalc.pieces.markers import Marker
from oddscalc.pieces.odds_grid import OddsGrid
from oddscalc.teaching.course import Course
from oddscalc.text.rounds import Sentence


class RuleSheet(NamedTuple):
    template: str
    """One that extends `rules/rules.html`."""
    context: Mapping[str, object]
    first_bets: list[BetSummary]
    """Those that page 1 teaches."""
    bets: list[BetSection]
    """For the later pages: the bets that the template does not show in a table of its own."""


class Edition(Protocol):
    """All that is particular to one game. It holds nothing: the house comes with each call."""

    name: str
    """The CSS class of its sheets."""
    shapes: tuple[str, ...]
    """The shapes in which its layout can be printed."""

    def table(self, house: House, dice: Dice) -> Answer[Any]:
        """The answer of the command `table`."""

    def figures(self, house: House) -> object:
        """The odds of a round, held against sympy. Nothing is printed until they agree."""

    def layouts(self, size: Size, shape: str | None, largest: float) -> Iterable[LayoutPlan]:
        """The ways to draw its layout, the best first. `largest` is the scale that fills `size`."""

    def cards(self, facts: Facts, gauge: Gauge) -> Iterable[CardFace]:
        """The sides of its cards, in order."""

    def rule_sheet(self, facts: Facts) -> RuleSheet:
        """What the rule sheet has beyond the rules of a round and of the chips."""

    def betting_rules(self, facts: Facts) -> list[Sentence]:
        """The rules for its own kinds of bet, for the rule sheet's fine print."""

    def chip_rules(self, facts: Facts) -> dict[str, ChipRule]:
        """The rules for the chips, by their keys in a house's [chip_rules]."""

    def bet_notes(self, facts: Facts) -> list[str]:
        """What must be said under a list of its bets."""

    def fee_notice(self, house: House) -> str:
        """A sentence for the poster and the tent, if players pay the house a fee."""

    def steps(self, facts: Facts) -> list[str]:
        """The game in a few steps, for the poster and the mat."""

    def odds_grid(self, facts: Facts, *, small: bool = False) -> OddsGrid:
        """The chief odds as one table, for the poster, the tent and the mat."""

    def mat_places(self, facts: Facts) -> list[BetSummary]:
        """The places for chips on the mat."""

    def crib(self, facts: Facts) -> CribParts:
        """What the crib has beyond the calls and the pays."""

    def markers(self, facts: Facts) -> Iterable[Marker]:
        """The discs to cut out, beside the players' tokens."""

    def course(self, house: House) -> Course | None:
        """Its lessons, and its part of the guide and the web page. None if it is not taught."""
