"""oddscalc simulate"""

from typing import Any

import click

from oddscalc.analysis.simulation import USUAL_ROUNDS
from oddscalc.api.simulate import simulate_answer
from oddscalc.cli import options
from oddscalc.cli.destination import Destination, destination


@click.command(
    "simulate",
    epilog=options.examples(
        'simulate "pass line" --seed 7', 'simulate "fire bet" --seed 1 --rounds 500000'
    ),
)
@options.bet
@options.number("--seed", default=1, about="The same seed gives the same run.  [default: 1]")
@options.number(
    "--rounds",
    about=f"How often to make the bet.  [default: {USUAL_ROUNDS:,}, or fewer for a long bet]",
)
@options.house
@options.pays
@options.dice
@destination()
def command(bet: str, to: Destination, **asked: Any) -> None:
    """A seeded run with random dice, beside the exact answer."""
    to.write(simulate_answer(bet, **asked))
