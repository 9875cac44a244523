"""A simulation, set out beside the exact figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.simulation import Checkpoint, simulate
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import as_record
from oddscalc.figures import fraction, percent, significant
from oddscalc.houses.solved import Solved
from oddscalc.text.bet_reading import reading_of

HALF_WIDTH = 10


@dataclass(frozen=True)
class Simulation:
    bet: str
    reading: str
    seed: int
    rounds: int
    win: Fraction
    """The exact probability, from the solver."""
    edge: Fraction | None
    checkpoints: tuple[Checkpoint, ...]


def answer(solved: Solved, seed: int, rounds: int | None) -> Answer[Simulation]:
    checkpoints = simulate(solved, seed, rounds)
    played, exactly = checkpoints[-1].rounds, (solved.win, solved.edge_per_bet)
    result = Simulation(solved.bet.phrase, reading_of(solved), seed, played, *exactly, checkpoints)
    return Answer(result, lambda _: _blocks(result), lambda: map(as_record, result.checkpoints))


def _blocks(result: Simulation) -> Iterator[Block]:
    yield Heading(f"A check by simulation, with seed {result.seed}: {result.bet}")
    yield result.reading
    yield f"The exact probability of a win is {fraction(result.win)} ({percent(result.win)})."
    widest = max(
        max(point.margin, abs(float(point.win - result.win))) for point in result.checkpoints
    )
    rows = [
        [
            f"{point.rounds:,}",
            percent(point.win),
            f"{percent(max(result.win - Fraction(point.margin), Fraction(0)))} to "
            f"{percent(min(result.win + Fraction(point.margin), Fraction(1)))}",
            "inside" if point.within else "OUTSIDE",
            _gauge(point, result.win, widest or 1),
        ]
        for point in result.checkpoints
    ]
    yield TextTable(["Rounds", "Won", "95% band", "", "Band (=) and run (o)"], rows, ">>><<")
    last = result.checkpoints[-1]
    if result.edge is not None and last.edge is not None:
        margin = significant(100 * Fraction(last.edge_margin or 0), 2, 2)
        yield (
            f"In this run the edge per bet came to {percent(last.edge)}. The true edge is "
            f"{percent(result.edge)}, and 95% of such runs come within {margin} percentage points "
            "of it."
        )
    yield (
        "This is a check on the arithmetic, not an answer. A sound run is outside its band about "
        "one time in twenty, and more often while a rare win has come only a few times."
    )


def _gauge(point: Checkpoint, exact: Fraction, widest: float) -> str:
    band = round(HALF_WIDTH * point.margin / widest)
    marks = ["=" if abs(place) <= band else "." for place in range(-HALF_WIDTH, HALF_WIDTH + 1)]
    marks[HALF_WIDTH + round(HALF_WIDTH * float(point.win - exact) / widest)] = "o"
    return "".join(marks)
