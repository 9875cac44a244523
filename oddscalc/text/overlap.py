"""Whether one throw can do two things to a bet. Only then need its terms say which counts."""

from functools import lru_cache

from oddscalc.betting.automata.layers import Pushing
from oddscalc.betting.automata.patterns import Count, Pattern, any_of, is_one_throw
from oddscalc.betting.automata.timed import completes
from oddscalc.betting.automata.watchers import Race, Side
from oddscalc.betting.steps import stepper_for
from oddscalc.games.game import Game
from oddscalc.games.marks import Mark, Marks
from oddscalc.games.throw_marks import ANY_THROW


@lru_cache(maxsize=256)  # each piece words each bet
def _every_throw(game: Game, watched: Marks) -> frozenset[Marks]:
    """Each set of these marks that a throw can have, anywhere in the game."""
    stepper = stepper_for(game, game.dice, watched)
    positions = {
        stepper.entering(phase, turn) for phase in game.table for turn in range(game.turn.after)
    }
    return frozenset(seen for at in positions for seen, _ in stepper.one_throw(at).ways)


def _may_complete(pattern: Pattern, seen: Marks) -> bool:
    return completes(pattern, seen) if is_one_throw(pattern) else bool(seen & pattern.marks)


def push_may_overrule(layer: Pushing, game: Game) -> bool:
    """Whether a throw that returns the stake may be one that the terms say wins or loses."""
    throws = [s for s in _every_throw(game, layer.marks) if _may_complete(layer.pushes, s)]
    match layer.inner:
        # Such terms say only what wins within so many throws, and name no throw that loses.
        case Race(wins, Count(mark), Side.WIN) if mark == ANY_THROW:
            return any(_may_complete(wins, seen) for seen in throws)
    return any(seen & layer.inner.marks for seen in throws)


def shared_by_every_win(race: Race, game: Game) -> Mark | None:
    """The losing mark that every winning throw has, where such a throw wins and has no other."""
    if race.tie is not Side.WIN or not (race.loses and is_one_throw(race.wins)):
        return None
    losing, throws = frozenset(any_of(race.loses)), _every_throw(game, race.marks)
    match [*{seen & losing for seen in throws if completes(race.wins, seen)}]:
        case [shared] if len(shared) == 1:
            return next(iter(shared))
    return None
