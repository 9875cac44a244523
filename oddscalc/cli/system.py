"""oddscalc system"""

from typing import Any

import click

from oddscalc.api.system import system_answer
from oddscalc.cli import options
from oddscalc.cli.destination import Destination, destination
from oddscalc.pieces.job import FORMS


@click.command(
    "system",
    epilog=options.examples(
        'system "iron cross"',
        'system "5 on pass line with 2x odds, 5 on come with 2x odds up to 2 bets"',
        'system "10 on pass line, 44 inside" --throws 200 --confidence 99% -o night.pdf',
    ),
)
@options.bets
@options.number("--throws", about="Play a night of so many throws.")
@options.confidence
@options.house
@options.dice
@destination(pages=FORMS, exact=True)
@options.theme
@options.paper
def command(bets: str, to: Destination, **asked: Any) -> None:
    """What several bets cost together, and the bank that a house needs.

    BETS are stakes on bets, or a name: iron cross, three-point molly, three-point dolly, inside,
    outside or across.
    """
    to.write(system_answer(bets, output=to.page, **asked))
