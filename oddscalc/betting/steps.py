"""How the game moves from throw to throw, as far as one bet can tell."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from oddscalc.games import marks
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Game, Phase
from oddscalc.games.marks import GameMark, Mark, Marks
from oddscalc.games.throw_marks import named_dice
from oddscalc.markov.chain import Chain, End, Number, explore
from oddscalc.markov.solve import ONE, solve


class GameState(NamedTuple):
    """A position in the game: the phase of the round, and the count of the turn."""

    phase: Phase
    turn: int = 0
    """How far the turn has run toward passing the dice."""


class Transitions(NamedTuple):
    """Where one position leads, in one throw or in several that are taken as one step."""

    ways: dict[tuple[Marks, GameState], Number]
    """The probability of each (marks seen, next position)."""
    throws: Number
    """How many throws the step takes, on average."""


def as_watched(dice: Dice, watched: Iterable[Mark]) -> Dice:
    """The dice as a bet sees them: told apart only if it names one, as in "the first die"."""
    return dice.told_apart if any(map(named_dice, watched)) else dice


class _ThrowClass(NamedTuple):
    """Throws that neither the bet nor the game tells apart: the first, and their probability."""

    throw: Throw
    shown: Marks
    p: Number


class Stepper:
    """Finds the transitions of a game, for a bet that watches these marks."""

    def __init__(self, game: Game, dice: Dice, watched: Marks) -> None:
        self._of_game = [mark for mark in watched if isinstance(mark, GameMark)]
        self._of_dice = [mark for mark in watched if not isinstance(mark, GameMark)]
        self._game, self._dice = game, as_watched(dice, self._of_dice)
        self._counts_turn = marks.DICE_PASS in watched
        self.one_throw, self.to_next_mark = cache(self._one_throw), cache(self._to_next_mark)

    def _shown(self, throw: Throw) -> Marks:
        return frozenset(mark for mark in self._of_dice if mark.shows(throw))

    @cached_property
    def _classes(self) -> list[_ThrowClass]:
        classes: dict[object, _ThrowClass] = {}
        for throw, p in self._dice.throws.items():
            shown = self._shown(throw)
            key: object = shown
            if self._of_game:
                key = shown, throw.total if self._game.by_totals else throw
            like = classes.get(key)
            classes[key] = like._replace(p=like.p + p) if like else _ThrowClass(throw, shown, p)
        return [*classes.values()]

    def entering(self, phase: Phase, turn: int = 0) -> GameState:
        """The position at this phase and turn, without whatever the bet cannot tell."""
        seen_phase = phase if self._of_game else self._game.home
        return GameState(seen_phase, turn if self._counts_turn else 0)

    def see(self, position: GameState, throw: Throw) -> tuple[Marks, GameState]:
        """The watched marks on this throw, and where it leaves the table."""
        return self._in_game(position, throw, self._shown(throw))

    def _in_game(self, position: GameState, throw: Throw, shown: Marks) -> tuple[Marks, GameState]:
        if not self._of_game:
            return shown, position
        game, (phase, turn) = self._game, position
        throw = Throw.of(*throw) if self._dice.apart else throw
        event, to = game.table[phase][throw]
        seen = shown | marks.game_marks_of(self._of_game, game, phase, throw)
        if self._counts_turn and event.ends_round:
            turn, passes = game.turn.step(turn, event)
            if passes:
                seen |= {marks.DICE_PASS}
        return seen, GameState(to, turn)

    def _one_throw(self, position: GameState) -> Transitions:
        ways: dict[tuple[Marks, GameState], Number] = {}
        for throw, shown, p in self._classes:
            way = self._in_game(position, throw, shown)
            ways[way] = ways[way] + p if way in ways else p
        return Transitions(ways, ONE)

    def _to_next_mark(self, position: GameState) -> Transitions:
        """All the throws up to the next that the bet notices, as one step.

        A bet on the game's events then needs no states for the phases between them. A bet that
        watches the dice as well sees too many marks for that to save time.
        """
        if self._of_game and self._of_dice:
            return self.one_throw(position)
        solution = solve(self.chain_to_next_mark(position))
        return Transitions(solution.probabilities, solution.means[0])

    def chain_to_next_mark(self, position: GameState) -> Chain:
        """The chain of the throws that have no mark. Each outcome is (marks seen, position)."""

        def step(here: GameState) -> Iterator[tuple[GameState | End, Number]]:
            for (seen, there), p in self.one_throw(here).ways.items():
                yield End((seen, there)) if seen else there, p

        return explore(position, step)


@lru_cache(maxsize=64)
def stepper_for(game: Game, dice: Dice, watched: Marks) -> Stepper:
    """One for all the bets that watch the same marks, from whichever phase they start."""
    return Stepper(game, dice, watched)
