"""Where the game stands between two throws, and which bets are open there."""

from enum import Enum, auto
from typing import NamedTuple

from oddscalc.betting.bet import Bet
from oddscalc.games.game import Phase
from oddscalc.games.marks import DICE_PASS, Happens


class Closed(Enum):
    """Why the house does not take a bet at a position."""

    OTHER_ROUNDS = auto()
    TURN_BEGUN = auto()
    OTHER_PHASE = auto()


def counts_the_turn(bet: Bet) -> bool:
    """Whether the bet depends on how near the dice are to passing."""
    return DICE_PASS in bet.watched_game.watcher.marks and bet.game.turn.after > 1


class Position(NamedTuple):
    """A phase, with how far the round and the turn have gone."""

    phase: Phase
    turn: int = 0
    """How far the turn has run toward passing the dice."""
    round_begun: bool = False
    """Whether a throw has counted in this round."""
    turn_begun: bool = False
    has_chosen: bool = False
    """Whether the caster has just named the Main or kept it."""
    rounds: tuple[Happens, ...] = ()
    """How each round of this turn has ended, for as many as a bet can ask about and one more."""

    @property
    def is_between_rounds(self) -> bool:
        """Whether nothing has yet been thrown, named or kept for the coming round."""
        return not (self.round_begun or self.has_chosen)

    def why_closed(self, bet: Bet) -> Closed | None:
        """Why the bet is not taken here, if it is not. It closes once a throw bears on it."""
        taken = bet.taken
        if taken is None:
            return None
        if taken.rounds and not self._has_gone(taken.rounds):
            return Closed.OTHER_ROUNDS
        if self.turn_begun and counts_the_turn(bet) and not taken.rounds:
            return Closed.TURN_BEGUN
        open_at = self.phase in taken.phases or self.phase.stage in taken.stages
        if open_at or (not taken.strict and taken.stages and not self.round_begun):
            return None
        return Closed.OTHER_PHASE

    def _has_gone(self, rounds: tuple[Happens, ...]) -> bool:
        return len(rounds) == len(self.rounds) and all(
            asked in (played, Happens(played.event))
            for asked, played in zip(rounds, self.rounds, strict=True)
        )
