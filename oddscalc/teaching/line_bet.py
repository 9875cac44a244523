"""A learner's chips, and the plain bet on whoever holds the dice."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from oddscalc.analysis.bankroll import Walk, with_steady_stakes
from oddscalc.analysis.staking import Round
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.position import given_clause
from oddscalc.betting.language.prices import EVENS
from oddscalc.games.game import Game, Phase
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import least_stake
from oddscalc.play.engine import MakeWager, push
from oddscalc.play.table import Table
from oddscalc.play.wager import TableBet, Wager
from oddscalc.reading.find import find
from oddscalc.teaching.rounds import RacePhase

STAKES_IN_HAND = 20
EXAMPLE_STAKE = 5


def _round_phrase(game: Game) -> str:
    """That the player wins the round, in the bet language: `nick before out`."""
    wins = " or ".join(event.key for event in game.events if event.wins)
    losses = " or ".join(event.key for event in game.events if event.loses)
    return f"{wins} before {losses}"


def round_bet(house: House, start: Phase | None = None) -> Solved:
    """That the player wins the round, at evens, whatever bets the house takes."""
    given = given_clause(start if start and start.numbers else None, house.game)
    return find(_round_phrase(house.game) + given, house, pays=EVENS)


def with_side_bet(table: Table, race: RacePhase) -> Table:
    """The table once the learner has backed the race at true odds, against a friend."""
    ours, theirs = race.chips
    bet = TableBet(round_bet(table.house, race.phase).paying(Fraction(theirs, ours)))
    return push(table, MakeWager(Wager.of(bet, ours)))[0]


def _offered(name: str, house: House) -> Solved | None:
    """The house's bet of this name, if it is still the plain bet on the player."""
    offer = house.bet(name)
    if not offer or offer.wins != _round_phrase(house.game) or offer.pushes or offer.commission:
        return None
    solved = find(name, house)
    return solved if solved.bet.priced and not solved.bet.parts[0].rests else None


class BoldAndTimid(NamedTuple):
    """The probability of turning the start into the goal, at one stake or by the least stakes."""

    start: int
    goal: int
    bold: Fraction
    timid: Fraction


@dataclass(frozen=True)
class LineBet:
    """The game's first standard bet that the player wins the round."""

    name: str
    is_offered: bool
    """Whether the house takes this bet. If not, it is taught at evens."""
    bet: TableBet

    @staticmethod
    def of(house: House) -> "LineBet":
        phrase = _round_phrase(house.game)
        name = next(offer.name for offer in house.root.offers if offer.wins == phrase)
        offered = _offered(name, house)
        return LineBet(name, offered is not None, TableBet(offered or round_bet(house)))

    @property
    def price(self) -> Fraction:
        return self.bet.in_chips.bet.parts[0].lines[Side.WIN].gain or Fraction(0)

    @property
    def win(self) -> Fraction:
        return self.bet.solved.win

    @property
    def least(self) -> int:
        """The least stake of which any is played."""
        unit = self.price.denominator if self.bet.rounding == "hand back" else 1
        return least_stake(unit, self.bet.solved.house.chips)

    @property
    def most(self) -> int | None:
        maximum = self.bet.solved.house.chips.maximum
        return maximum and max(self.least, maximum)

    @property
    def edge(self) -> Fraction:
        return 1 - self.win * (1 + self.price)

    @property
    def chips(self) -> int:
        """What the learner starts with."""
        return STAKES_IN_HAND * self.least

    @property
    def example_stake(self) -> int:
        """A small stake that is paid exactly, or failing that, one that wins something."""
        most = min(self.most or self.chips, self.chips - 1, self.least + STAKES_IN_HAND)

        def worth(stake: int) -> tuple[bool, ...]:
            is_exact = not stake % self.price.denominator
            return is_exact, self.winnings(stake) > 0, stake >= EXAMPLE_STAKE

        return max(range(self.least, most + 1), key=worth)

    @property
    def bold_and_timid(self) -> BoldAndTimid | None:
        """One great stake beside many small ones, where the great one does better."""
        start = min(self.most or self.chips, self.chips)
        goal = start + self.winnings(start)
        if self.edge <= 0 or not self.winnings(self.least) or goal > STAKES_IN_HAND * start:
            return None
        walk = Walk(Round(Wager.of(self.bet, self.least)), start, goal)
        timid = Fraction(with_steady_stakes(walk).reaches_goal)
        return BoldAndTimid(start, goal, self.win, timid) if timid < self.win else None

    def winnings(self, stake: int) -> int:
        return Wager.of(self.bet, stake).settled(Side.WIN).net
