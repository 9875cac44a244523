"""How the table stands between two throws, as a value, and which bets it then takes."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from oddscalc.analysis.rulings.table import TableInPlay
from oddscalc.games.game import Game, Phase
from oddscalc.games.hazard import at_main
from oddscalc.games.marks import Happens
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved


class Position(NamedTuple):
    phase: Phase
    turn: int = 0
    round_begun: bool = False
    turn_begun: bool = False
    has_chosen: bool = False
    rounds: tuple[Happens, ...] = ()

    @staticmethod
    def of(table: TableInPlay, remembered: int = 0, asked: Container[Happens] = ()) -> "Position":
        """It keeps so many of the turn's first rounds, and the total of any that is `asked` for.

        Each round that is kept multiplies the positions.
        """
        rounds = (r if r in asked else Happens(r.event) for r in table.rounds[:remembered])
        begun = table.round_begun, table.turn_begun
        return Position(table.phase, table.turn, *begun, rounds=tuple(rounds))

    def table(self, house: House) -> TableInPlay:
        begun = self.round_begun, self.turn_begun
        return TableInPlay(house, house.game, self.phase, self.turn, *begun, [*self.rounds])

    def keeping(self, game: Game, main: int) -> "Position":
        return self._replace(phase=at_main(game, main), has_chosen=True)

    def takes(self, everywhere: Sequence[Solved]) -> Solved | None:
        """A bet as it is made here, of all that `wherever_taken` gave. None if it is closed."""
        first = everywhere[0]
        if self.table(first.house).why_closed(first.bet):
            return None
        taken = first.bet.taken
        if not first.bet.watched_game.follows_game or not taken or not taken.strict:
            return first
        return next((each for each in everywhere if each.bet.start == self.phase), None)
