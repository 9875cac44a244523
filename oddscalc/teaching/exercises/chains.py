"""Level 3: one-step equations and the fundamental matrix."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from oddscalc.document.formulas import (
    ONE,
    Constant,
    Matrix,
    Over,
    Unknown,
    equal,
    less,
    plus,
    times,
)
from oddscalc.document.model import Block
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.reading.find import find
from oddscalc.teaching.derivation import methods
from oddscalc.teaching.derivation.derive import moves_grid
from oddscalc.teaching.derivation.states import SmallChain, small_chain
from oddscalc.teaching.exercises.exercise import Exercise, Method
from oddscalc.teaching.rounds import ALL_WAYS, COMMONEST, count

MIDDLING = [total for total in TOTALS if 2 < count(total) < count(COMMONEST)]


def _before(total: int) -> Fraction:
    return Fraction(count(total), count(total, COMMONEST))


def _by_equations(chain: SmallChain) -> tuple[tuple[Block, ...], Fraction]:
    written = [methods.one_step(chain, state, ["win"]) for state in chain.states]
    workings, value = methods.substitute(chain, ["win"])
    solved = (working for working in workings if working not in written)
    return (moves_grid(chain.states), *written, "Solve from the last state back.", *solved), value


def chains(_: House, rng: Random) -> Iterator[Exercise]:
    waited, first, second, twice = rng.sample(MIDDLING, 4)
    yield _wait(waited)
    first, second = sorted((first, second))
    bet = find(f"{first} and {second} before {COMMONEST}")
    yield Exercise(
        f"A bet wins if both {first} and {second} are thrown, in either order, before any "
        f"{COMMONEST}. Write an equation for each state, and find the probability of a win.",
        *_by_equations(small_chain(bet)),
        _before(first) * _before(second),
        f"That multiplies two races as if they were independent, but one {COMMONEST} ends both.",
        bet,
        method=EQUATIONS,
    )
    yield _run(twice)
    yield _by_matrices(*rng.sample(MIDDLING, 2))


def _wait(waited: int) -> Exercise:
    ends, mean = count(waited, COMMONEST), Unknown("m")
    stay = Constant(ALL_WAYS - ends, ALL_WAYS)
    throws = Constant(ALL_WAYS, ends)
    return Exercise(
        f"The dice are thrown until {waited} or {COMMONEST} comes. Write an equation for m, the "
        "mean number of throws, and solve it.",
        (
            f"One throw is made, and in {stay.top} ways the wait begins again.",
            equal(mean, plus([ONE, times(stay, mean)])),
            equal(mean, Over(ONE, less(ONE, stay)), throws, Constant.of(throws.value)),
        ),
        throws.value,
        throws.value - 1,
        "That leaves out the last throw, which ends the wait.",
        find(f"{waited} before {COMMONEST}"),
        "throws",
        method=WAITING,
    )


def _run(total: int) -> Exercise:
    bet = find(f"two {total}s in a row before {COMMONEST}")
    return Exercise(
        f"A bet wins if {total} is thrown twice in a row before any {COMMONEST}. List its states, "
        "and find the probability of a win.",
        *_by_equations(small_chain(bet)),
        _before(total) ** 2,
        f"That lets other throws fall between the two {total}s, but they break the run.",
        bet,
        method=EQUATIONS,
    )


def _by_matrices(first: int, second: int) -> Exercise:
    bet = find(f"{first} then {second} before {COMMONEST}")
    chain = small_chain(bet)
    matrices, letters = methods.matrices(chain), [state.letter for state in chain.states]
    less_q = [[(i == j) - p for j, p in enumerate(row)] for i, row in enumerate(matrices.q)]
    visits = matrices.fundamental[0]
    throws = sum(visits, Fraction(0))
    return Exercise(
        f"A bet wins if {first} is thrown, and some time later {second}, before any {COMMONEST}. "
        "Write the matrix Q of moves between its states, and find the fundamental matrix N, the "
        "inverse of I − Q. How many throws does the bet last, on average?",
        (
            moves_grid(chain.states),
            Matrix("Q", letters, letters, matrices.q, chain.whole),
            Matrix("I − Q", letters, letters, less_q, chain.whole),
            Matrix("N", letters, letters, matrices.fundamental),
            equal(
                Unknown("throws"),
                plus(map(Constant.of, visits)),
                Constant.of(throws),
                about="Add up the row of N for the start, A.",
            ),
        ),
        throws,
        visits[0],
        "That is the first entry of N alone: the throws made before leaving A.",
        bet,
        "throws",
        method=MATRICES,
    )


# The examples use totals that no exercise has.
_RARE, _RARER = TOTALS[1], TOTALS[0]
WAITING = Method(
    "repeats",
    "A wait",
    "One throw is always made. If it does not end the wait, as long a wait is still to come.",
    lambda: _wait(_RARER),
)
EQUATIONS = Method(
    "chains",
    "States and equations",
    "A state is all that must be remembered between throws, and win(A) is the probability of a "
    "win from state A. Look one throw ahead: multiply the probability of each move by that of a "
    "win from where it leads, and add.",
    lambda: _run(_RARE),
)
MATRICES = Method(
    "chains",
    "The fundamental matrix",
    "Q has a row and a column for each state. An entry is the probability of moving from the "
    "row's state to the column's in one throw. I has 1 on its diagonal and 0 elsewhere. The "
    "inverse of a matrix with rows (a, b) and (c, d) has rows (d, −b) and (−c, a), all divided by "
    "ad − bc. Row A of N, the inverse of I − Q, gives the mean throws made in each state, and so "
    "adds up to the mean throws in all.",
    lambda: _by_matrices(_RARER, _RARE),
)
