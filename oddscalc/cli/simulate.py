"""oddscalc simulate"""

from collections.abc import Iterator
from fractions import Fraction

import click

from oddscalc.analysis.simulation import USUAL_ROUNDS, Checkpoint, Simulation
from oddscalc.api.studies import simulate
from oddscalc.cli import options
from oddscalc.cli.output import answer, flat
from oddscalc.document.model import Block, Heading, Table
from oddscalc.figures import fraction, percent

HALF_WIDTH = 10


@click.command(
    "simulate",
    epilog=options.examples(
        'simulate "pass line" --seed 7', 'simulate "fire bet" --seed 1 --rounds 500000'
    ),
)
@options.bet
@click.option("--seed", metavar="N", type=int, default=1, help="The same seed gives the same run.")
@click.option(
    "--rounds",
    metavar="N",
    type=int,
    help=f"How often to make the bet.  [default: {USUAL_ROUNDS:,}, or fewer for a long bet]",
)
@options.house
@options.pays
@options.dice
@options.form
def command(
    bet: str,
    seed: int,
    rounds: int | None,
    house: str | None,
    pays: tuple[str, ...],
    dice: tuple[str, ...],
    form: str,
) -> None:
    """A seeded run with random dice, beside the exact answer."""
    result = simulate(bet, seed=seed, rounds=rounds, house=house, pays=pays, dice=dice)
    answer(form, result, lambda: _blocks(result), lambda: map(flat, result.checkpoints))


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
    yield Table(["Rounds", "Won", "95% band", "", "Band (=) and run (o)"], rows, ">>><<")
    last = result.checkpoints[-1]
    if result.edge is not None and last.edge is not None:
        margin = percent(Fraction(last.edge_margin or 0)).removesuffix("%")
        yield (
            f"The edge per bet came to {percent(last.edge)}. It is exactly {percent(result.edge)}, "
            f"and 95% of such runs come within {margin} percentage points of that."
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
