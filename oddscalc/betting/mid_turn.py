"""Where a bet stands once it has been through some rounds of a turn."""

from collections.abc import Sequence
from functools import cache

from oddscalc import limits
from oddscalc.betting.automata.memory import Memory, Move
from oddscalc.betting.automata.watchers import Watcher
from oddscalc.betting.steps import GameState, stepper_for
from oddscalc.errors import Refusal
from oddscalc.games.game import Game, Phase
from oddscalc.games.marks import DICE_PASS, ROUND_ENDS, Happens, Marks
from oddscalc.markov.chain import End
from oddscalc.words import counted

_State = tuple[GameState, Memory]

_DEPENDS = (
    "Where this bet stands depends on throws that the rounds do not tell. Name the totals, as in "
    '"given point 4 made".'
)


def turn_after(game: Game, rounds: Sequence[Happens]) -> int:
    """How far these rounds have run the turn toward passing the dice."""
    turn = 0
    for number, mark in enumerate(rounds, 1):
        turn, passes = game.turn.step(turn, mark.event)
        if passes:
            raise Refusal(
                f"The dice pass after {counted(number, 'round')} like these, so the turn is over. "
                "Give only the rounds of the turn under way."
            )
    return turn


def memory_after(watcher: Watcher, game: Game, rounds: Sequence[Happens], phase: Phase) -> Memory:
    """What a watcher remembers at this phase, if it has stood through these rounds.

    Every run of throws that fits the rounds is tried, and all must leave the bet alike.
    """
    stepper = stepper_for(game, game.dice, watcher.marks | {*rounds, ROUND_ENDS, DICE_PASS})

    @cache
    def move(seen: Marks) -> Move:
        return watcher.on(seen & watcher.marks)

    def one_round(starts: set[_State], ending: Happens | None) -> tuple[set[_State], set[_State]]:
        """Where the bet can be in the course of a round, and after one that ends so."""
        met, waiting, ended = set(starts), list(starts), set()
        while waiting:
            position, memory = waiting.pop()
            for seen, to in stepper.one_throw(position).ways:
                state = to, memory if type(memory) is End else move(seen)(memory)
                if ending in seen:
                    ended.add(state)
                elif ROUND_ENDS not in seen and state not in met:
                    met.add(state)
                    waiting.append(state)
            if len(met) > limits.STATES_GIVEN:
                raise Refusal(_DEPENDS, option="Or follow the throws with `oddscalc ruling`.")
        return met, ended

    states: set[_State] = {(stepper.entering(game.home), watcher.start)}
    for mark in rounds:
        states = one_round(states, mark)[1]
    if not states:
        raise Refusal("No round of this house ends like that. Correct the total.")
    if phase != game.home:
        states = one_round(states, None)[0]
    memories = {memory for position, memory in states if position.phase == phase}
    if not memories:
        raise Refusal(f"The next round keeps its {game.kept}. Give that too, after the rounds.")
    if all(type(memory) is End for memory in memories):
        raise Refusal(
            "A bet that has stood since the turn began is settled by then. "
            "For a new bet, leave the rounds out."
        )
    if len(memories) > 1:
        raise Refusal(_DEPENDS, option="Or follow the throws with `oddscalc ruling`.")
    return memories.pop()
