"""Playing a bet with random dice, as a check on the solver's arithmetic."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import lcm
from random import Random

from oddscalc import limits, progress
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import Follower
from oddscalc.errors import Refusal
from oddscalc.figures import exact, square_root
from oddscalc.games.dice import Dice, Throw
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End, TooLarge

USUAL_ROUNDS = 100_000
USUAL_THROWS = 1_000_000
Z_95 = Fraction("1.96")


@dataclass(frozen=True)
class Checkpoint:
    rounds: int
    win: Fraction
    """The share of rounds won so far."""
    margin: float
    """Half the width of the 95% band about the exact figure, by the normal approximation."""
    within: bool
    edge: Fraction | None
    """Per bet, so far."""
    edge_margin: float | None


def thrower(dice: Dice, seed: int) -> Callable[[], Throw]:
    """Throws with exactly the dice's probabilities."""
    whole = lcm(*(int(p.q) for p in dice.throws.values()))
    bounds = list(accumulate(int(p * whole) for p in dice.throws.values()))
    throws, draw = list(dice.throws), Random(seed).randrange
    return lambda: throws[bisect(bounds, draw(whole))]


def simulate(solved: Solved, seed: int, rounds: int | None) -> tuple[Checkpoint, ...]:
    bet = solved.bet
    if type(seed) is not int or seed < 0:
        raise Refusal("The seed is a whole number, 0 or more.")
    if rounds is None:
        rounds = max(1, min(USUAL_ROUNDS, 10 ** (len(str(USUAL_THROWS // solved.throws)) - 1)))
    if type(rounds) is not int or rounds < 1:
        raise Refusal("The number of rounds is a whole number, 1 or more.")
    if rounds * solved.throws > limits.SIMULATED_THROWS:
        raise TooLarge(
            f"That would take more than {limits.SIMULATED_THROWS:,} throws, which is the limit. "
            f"This bet allows {limits.SIMULATED_THROWS // solved.throws:,} rounds."
        )

    checkpoints = []
    for played, results in _play(solved, seed, rounds):
        ends = [(bet.settle(result), times) for result, times in results.items()]
        win = Fraction(sum(times for end, times in ends if end.side is Side.WIN), played)
        margin = Z_95 * square_root(solved.win * (1 - solved.win) / played)
        edge = edge_margin = None
        if solved.variance is not None:
            edge = exact(
                -sum((end.net or 0) * times for end, times in ends) / (played * bet.outlay)
            )
            edge_margin = float(Z_95 * square_root(solved.variance / played) / bet.outlay)
        within = abs(win - solved.win) <= margin
        checkpoints.append(Checkpoint(played, exact(win), float(margin), within, edge, edge_margin))
    return tuple(checkpoints)


def _play(solved: Solved, seed: int, rounds: int) -> Iterator[tuple[int, Counter[object]]]:
    """The results so far, at 100, 300, 1,000 and so on, and at the end."""
    follower, throw = Follower(solved.bet.watched_game, solved.dice), thrower(solved.dice, seed)
    stops = {digit * 10**power for power in range(2, 9) for digit in (1, 3)} | {rounds}
    results: Counter[object] = Counter()
    for played in range(1, rounds + 1):
        state = follower.start
        while type(state) is not End:
            state = follower.after(state, throw())
        results[state.outcome] += 1
        if not played % 1024:
            progress.report(f"Playing round {played:,} of {rounds:,}")
        if played in stops:
            yield played, results
