"""The table as one bet sees it: only the marks that the bet looks at, and what they need."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from oddscalc.games import marks
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Game, Phase
from oddscalc.games.marks import Marks
from oddscalc.markov.chain import End, Number, explore
from oddscalc.markov.solve import ONE, solve


class Position(NamedTuple):
    phase: Phase
    turn: int = 0
    """How far the turn has run toward passing the dice."""


class Stride(NamedTuple):
    """The ways on from one position: (marks seen, next position) with their probabilities."""

    ways: dict[tuple[Marks, Position], Number]
    throws: Number
    """How many throws the stride takes, on average."""


@dataclass(frozen=True)
class Steps:
    game: Game
    dice: Dice
    watched: Marks

    @cached_property
    def follows_game(self) -> bool:
        return any(map(marks.needs_game, self.watched))

    @cached_property
    def _follows_dice(self) -> bool:
        return not all(map(marks.needs_game, self.watched))

    @cached_property
    def _unlike_throws(self) -> list[tuple[Throw, Number]]:
        """One throw for each class of throws that neither the bet nor the game tells apart."""
        classes: dict[object, tuple[Throw, Number]] = {}
        for throw, p in self.dice.throws.items():
            key = marks.of_dice(throw) & self.watched, self.follows_game and throw.total
            first, earlier = classes.get(key, (throw, 0))
            classes[key] = first, earlier + p
        return list(classes.values())

    def entering(self, phase: Phase) -> Position:
        return Position(phase if self.follows_game else Phase())

    def see(self, position: Position, throw: Throw) -> tuple[Marks, Position]:
        """The watched marks on this throw, and where it leaves the table."""
        seen = marks.of_dice(throw)
        if self.follows_game:
            phase, turn = position
            event, to = self.game.table[phase][throw.total]
            seen |= marks.of_game(self.game, phase, throw.total)
            if marks.DICE_PASS in self.watched:
                turn, passes = self.game.turn.step(turn, event)
                seen |= {marks.DICE_PASS} if passes else set()
            position = Position(to, turn)
        return seen & self.watched, position

    def one_throw(self, position: Position) -> Stride:
        ways: dict[tuple[Marks, Position], Number] = {}
        for throw, p in self._unlike_throws:
            way = self.see(position, throw)
            ways[way] = ways[way] + p if way in ways else p
        return Stride(ways, ONE)

    def to_next_mark(self, position: Position) -> Stride:
        """All the throws up to the next that the bet notices, as one step.

        A bet on the game's events then needs no states for the phases between them. A bet that
        watches the dice as well notices too much for that to pay.
        """
        if self.follows_game and self._follows_dice:
            return self.one_throw(position)

        def step(here: Position) -> Iterator[tuple[Position | End, Number]]:
            for (seen, there), p in self.one_throw(here).ways.items():
                yield End((seen, there)) if seen else there, p

        solution = solve(explore(position, step))
        return Stride(solution.probabilities, solution.means[0])
