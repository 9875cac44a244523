"""Following a watcher through the game: its chain of (position, memory) states, solved."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

from flint import fmpq

from oddscalc import limits
from oddscalc.betting.automata.craps import OffOnComeOut
from oddscalc.betting.automata.memory import Memory, Move
from oddscalc.betting.automata.watchers import BestLine, Tally, Watcher
from oddscalc.betting.independent_counts import independent_counts
from oddscalc.betting.mid_turn import memory_after, turn_after
from oddscalc.betting.steps import GameState, Stepper, Transitions, stepper_for
from oddscalc.betting.symmetry import fewest_states, with_alike_terms
from oddscalc.errors import Refusal
from oddscalc.figures import exact, fraction
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Game, Phase
from oddscalc.games.marks import Happens, Marks, needs_game
from oddscalc.markov.chain import Chain, End, Number, State, explore, past_limit
from oddscalc.markov.solve import ONE, Endless, Meter, solve


@dataclass(frozen=True)
class WatchedGame:
    """What a bet watches, in which game and from which phase."""

    watcher: Watcher
    game: Game
    start: Phase
    rests: bool = False
    """Whether come-out throws are left out of those on which the bet works."""
    rounds: tuple[Happens, ...] = ()
    """The earlier rounds of the turn, through which the bet has already stood."""

    @cached_property
    def memory(self) -> Memory:
        """What the watcher holds at the start."""
        if not self.rounds:
            return self.watcher.start
        return memory_after(self.watcher, self.game, self.rounds, self.start)

    def position(self, stepper: Stepper) -> GameState:
        return stepper.entering(self.start, turn_after(self.game, self.rounds))

    @cached_property
    def follows_game(self) -> bool:
        """Whether the bet depends on the game, and not on the dice alone."""
        return any(map(needs_game, self.watcher.marks))

    def stepper(self, dice: Dice) -> Stepper:
        return stepper_for(self.game, dice, self.watcher.marks)


@dataclass(frozen=True)
class BetSolution:
    """How a watcher can end and how long it takes. It knows nothing of prices."""

    results: dict[Any, Number]
    """The probability of each result of the watcher."""
    throws: Number
    """The mean number of throws until the bet is settled."""
    working_throws: Number
    """The mean number of those throws on which the bet is not off."""
    states: int


class Follower:
    """A bet on the table, taken one real throw at a time."""

    def __init__(self, watched_game: WatchedGame, dice: Dice) -> None:
        self._watcher = watched_game.watcher
        self._stepper = watched_game.stepper(dice)
        self._steps: dict[tuple[GameState, Throw], tuple[GameState, Move]] = {}
        self._moves: dict[Marks, Move] = {}
        self.start: State = watched_game.position(self._stepper), watched_game.memory

    def after(self, state: State, throw: Throw) -> State | End:
        position, memory = state
        if (position, throw) not in self._steps:
            seen, to = self._stepper.see(position, throw)
            if seen not in self._moves:
                self._moves[seen] = self._watcher.on(seen)
            self._steps[position, throw] = to, self._moves[seen]
        to, move = self._steps[position, throw]
        moved = move(memory)
        return moved if type(moved) is End else (to, moved)

    def moved_to(self, state: State, phase: Phase, turn: int) -> State:
        """The state when the game moves with no throw, as when the caster names the Main."""
        return self._stepper.entering(phase, turn), state[1]

    def results_from(self, state: State, dice: Dice) -> dict[Any, Number]:
        """The probability of each result, for a bet that has come this far."""
        chain = explore(state, lambda at: ((self.after(at, t), p) for t, p in dice.throws.items()))
        return solve(chain, meters=()).probabilities


def throw_by_throw(watched_game: WatchedGame, dice: Dice, *, merged: bool = False) -> Chain:
    """The chain with one step for each throw. Its states are (`GameState`, memory).

    With `merged`, states that differ only by a swap of alike terms are one.
    """
    stepper = watched_game.stepper(dice)
    table = _reachable(watched_game.position(stepper), stepper.one_throw)
    watcher = with_alike_terms(watched_game.watcher, table) if merged else watched_game.watcher
    return _chain(watcher, watched_game.memory, table, dice)


def solve_watched(watched_game: WatchedGame, dice: Dice) -> BetSolution:
    """The probability of each result, and the mean throws."""
    return solver_for(watched_game.game, dice)(watched_game)


@lru_cache(maxsize=64)
def solver_for(game: Game, dice: Dice) -> Callable[[WatchedGame], BetSolution]:
    """One for all the houses that play this game, since most of their bets are the same.

    Each game and dice have their own store, so that few of those, which may be large, are kept.
    """
    return lru_cache(maxsize=1024)(partial(_solve_by_quickest_method, dice=dice))


def _solve_by_quickest_method(watched_game: WatchedGame, dice: Dice) -> BetSolution:
    stepper = watched_game.stepper(dice)
    start = watched_game.position(stepper)
    try:
        skipping = None if watched_game.rests else _skipping_idle_throws(start, stepper)
        table = skipping or _reachable(start, stepper.one_throw)
        is_plain = skipping and len(table) == 1 and not watched_game.rounds
        if is_plain and (counts := independent_counts(watched_game.watcher, table[start])):
            if counts.states > (most := _most_states(watched_game.watcher, dice)):
                raise past_limit(most, "states")
            if counts.is_quicker:
                results, mean = counts.solve()
                throws = mean * table[start].throws
                return BetSolution(results, throws, throws, counts.states)
        meters: list[Meter] = [lambda state: table[state[0]].throws]
        if watched_game.rests:
            meters.append(lambda state: ONE * int(state[0].phase.stage != OffOnComeOut.stage))
        watcher = with_alike_terms(watched_game.watcher, table)
        chain = _chain(watcher, watched_game.memory, table, dice)
        solution = solve(chain, meters)
    except Endless:
        raise never_ends(watched_game, dice) from None
    return BetSolution(
        solution.probabilities, solution.means[0], solution.means[-1], len(chain.rows)
    )


def _skipping_idle_throws(
    start: GameState, stepper: Stepper
) -> dict[GameState, Transitions] | None:
    """None if some position has only idle throws. The bet may still end before it gets there."""
    try:
        return _reachable(start, stepper.to_next_mark)
    except Endless:
        return None


def _reachable(
    start: GameState, leaving: Callable[[GameState], Transitions]
) -> dict[GameState, Transitions]:
    """The transitions from every position that can be reached, with `start` first."""
    found: dict[GameState, Transitions] = {}
    waiting = deque([start])
    while waiting:
        if (position := waiting.popleft()) not in found:
            found[position] = leaving(position)
            waiting.extend(to for _, to in found[position].ways)
    return found


def _chain(
    watcher: Watcher, start: Memory, table: dict[GameState, Transitions], dice: Dice
) -> Chain:
    """The chain of (position, memory) states, from the first position in `table`."""
    most = _most_states(watcher, dice)
    if fewest_states(watcher, table) > most:
        raise past_limit(most, "states")
    moves = {seen: watcher.on(seen) for seen in {s for at in table.values() for s, _ in at.ways}}

    def step(state: State) -> Iterator[tuple[State, Number]]:
        position, memory = state
        for (seen, to), p in table[position].ways.items():
            moved = moves[seen](memory)
            yield moved if type(moved) is End else (to, moved), p

    return explore((next(iter(table)), start), step, most)


def _most_states(watcher: Watcher, dice: Dice) -> int:
    terms = max(_size(watcher.start), limits.TERMS_AT_FULL_SIZE)
    most = limits.STATES * limits.TERMS_AT_FULL_SIZE // terms
    return min(most, limits.SYMBOLIC_STATES) if dice.symbol else most


def _size(memory: Memory) -> int:
    """How many things a memory holds."""
    return sum(map(_size, memory)) if isinstance(memory, tuple) else 1


def never_ends(watched_game: WatchedGame, dice: Dice) -> Refusal:
    """The refusal of a bet that may go on for ever, with how likely that is and an example."""
    try:
        solve(throw_by_throw(watched_game, dice), meters=())
    except Endless as endless:
        probability, traps = endless.probability, endless.traps
    shown = fraction(exact(probability)) if isinstance(probability, fmpq) else "above 0"
    throws = next(path for state, path in shortest_paths(watched_game, dice) if state in traps)
    example = ", ".join(map(str, throws[:12])) + (", ..." if len(throws) > 12 else "")
    when = f"after the throws {example}" if throws else "from the very first throw"
    return Refusal(
        f"This can go on for ever, with probability {shown}. For example, {when}, nothing that "
        f"{dice} can show will settle it. Give it an end that can come, such as "
        '"within 20 throws".'
    )


def shortest_paths(
    watched_game: WatchedGame, dice: Dice
) -> Iterator[tuple[State | End, list[Throw]]]:
    """Every state and end, nearest first, with the fewest throws that lead to it."""
    follower = Follower(watched_game, dice)
    waiting: deque[tuple[State, list[Throw]]] = deque([(follower.start, [])])
    met = {follower.start}
    while waiting:
        state, path = waiting.popleft()
        yield state, path
        if type(state) is not End:
            for throw in dice.throws:
                if (target := follower.after(state, throw)) not in met:
                    met.add(target)
                    waiting.append((target, [*path, throw]))


def first_marks_seen(game: Game, watched: Marks, starts: tuple[Phase, ...]) -> set[Marks]:
    """Each set of these marks that the first throw to have any can have, from these phases."""
    stepper = stepper_for(game, game.dice, watched)
    chains = (stepper.chain_to_next_mark(stepper.entering(phase)) for phase in starts)
    return {seen for chain in chains for seen, _ in chain.outcomes}


def last_throw_can_count(watcher: Tally | BestLine, game: Game) -> bool:
    """Whether a throw that bears on a bet's end can bear on its pay table too."""
    counted = [watcher.counter] if isinstance(watcher, Tally) else watcher.lines
    stepper = stepper_for(game, game.dice, watcher.marks)
    positions = (GameState(phase, n) for phase in game.table for n in range(game.turn.after))
    return any(
        seen & watcher.ends.marks and any(seen & pattern.marks for pattern in counted)
        for position in positions
        for seen, _ in stepper.one_throw(position).ways
    )
