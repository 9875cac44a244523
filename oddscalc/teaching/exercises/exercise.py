"""What an exercise is made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from oddscalc.document.formulas import Constant
from oddscalc.document.model import Block
from oddscalc.figures import fraction, percent, ratio, significant
from oddscalc.games.game import Phase
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.teaching.pictures import Grid, Tree
from oddscalc.teaching.rounds import ALL_WAYS, count, openings, why_round_is_untaught

AnswerKind = Literal["win", "odds", "throws", "edge", "chips"]
OPEN = [total for total in TOTALS if count(total) > 1]


@dataclass(frozen=True)
class Exercise:
    """A question with its working, its answer (`value`) and the usual `wrong` answer."""

    asks: str
    working: tuple[Block, ...]
    value: Fraction
    wrong: Fraction
    why_wrong: str
    bet: Solved
    """The same question, for the solver. One on the dice alone is found without the house, whose
    names for its bets would come first."""
    measure: AnswerKind = "win"
    against: int = 1
    """For chips: what the other side puts in."""
    method: "Method" = field(kw_only=True)
    grid: Grid | None = field(default=None, kw_only=True)
    tree: Tree | None = field(default=None, kw_only=True)
    """A picture is blank on the sheet, and filled in on the key."""

    def written(self, value: Fraction) -> str:
        match self.measure:
            case "odds":
                return ratio(value)
            case "chips":
                return f"{fraction(value)} chips" if value != 1 else "1 chip"
            case "throws":
                about = f" ({significant(value)})" if value % 1 else ""
                return f"{fraction(value)} throws{about}"
        return f"{fraction(value)} ({percent(value, 1)})" if value else "0"

    def solvers_value(self) -> Fraction:
        solved = self.bet
        return {
            "win": solved.win,
            "odds": solved.lose / solved.win,
            "throws": solved.throws,
            "edge": solved.edge_per_bet or Fraction(0),
            "chips": self.against * solved.win / solved.lose,
        }[self.measure]


@dataclass(frozen=True)
class Method:
    """How to do one kind of exercise. A sheet prints those that its exercises need."""

    topic: str
    title: str
    rule: str
    example: Callable[[], Exercise] | None = None
    """Worked in full, where the rule alone is too little."""


def share(*totals: int) -> Constant:
    return Constant(count(*totals), ALL_WAYS)


def taught_openings(house: House) -> list[Phase]:
    """The first throws that exercises may be set on. With none, they are on the dice alone."""
    return [] if why_round_is_untaught(house) else openings(house.game)
