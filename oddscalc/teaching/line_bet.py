"""A learner's chips, and the plain bet on whoever holds the dice."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.position import given_clause
from oddscalc.betting.language.prices import EVENS
from oddscalc.figures import exact
from oddscalc.games.game import Phase
from oddscalc.houses.house import House, Rounding
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import win_in_chips
from oddscalc.reading.find import find
from oddscalc.teaching.round_words import TERMS

STAKES_IN_HAND = 20
EXAMPLE_STAKE = 5


def round_bet(house: House, start: Phase | None = None) -> Solved:
    """That the player wins the round, at evens, whatever bets the house takes."""
    given = given_clause(start if start and start.numbers else None, house.game)
    return find(TERMS[house.game.name].wins + given, house, pays=EVENS)


def _line_bet(house: House) -> Solved | None:
    """The house's own bet on the player, if it is the plain one."""
    terms = TERMS[house.game.name]
    offer = house.bet(terms.line)
    if not offer or offer.wins != terms.wins or offer.pushes or offer.commission:
        return None
    solved = find(terms.line, house)
    return solved if solved.bet.priced and not solved.bet.parts[0].rests else None


@dataclass(frozen=True)
class LineBet:
    posted: bool
    """Whether the house takes this bet. If not, it is taught at evens."""
    price: Fraction
    win: Fraction
    rounding: Rounding
    least: int
    most: int | None

    @staticmethod
    def of(house: House) -> "LineBet":
        posted, chips = _line_bet(house), house.chips
        line = posted or round_bet(house)
        gain, least = line.bet.parts[0].lines[Side.WIN].gain or Fraction(0), chips.minimum or 1
        if chips.rounding == "hand back":
            least += -least % gain.denominator
        most = max(least, chips.maximum) if chips.maximum else None
        win = exact(line.probability(Side.WIN))
        return LineBet(posted is not None, gain, win, chips.rounding, least, most)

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

    def in_play(self, stake: int) -> int:
        return stake - stake % self.price.denominator if self.rounding == "hand back" else stake

    def winnings(self, stake: int) -> int:
        return win_in_chips(stake * self.price, self.rounding)
