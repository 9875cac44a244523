"""oddscalc bankroll"""

from typing import Any

import click

from oddscalc.cli import options
from oddscalc.cli.destination import Destination, destination
from oddscalc.pieces.job import FORMS


@click.command(
    "bankroll",
    epilog=options.examples(
        'bankroll "pass line with 2x odds" --stake 5 --from 100 --to 200',
        'bankroll "caster wins" --stake 5 --rounds 200 --confidence 99%',
        'bankroll "pass line" --stake 5 --from 100 --rounds 50',
        'bankroll "pass line" --stake 1 --from 127 --to 128 --progression "double after a loss"',
        'bankroll "place 6" --stake 6 --rounds 50 -o night.pdf',
    ),
)
@options.bet
@options.chips("--stake", about="The stake, in whole chips.", required=True)
@options.chips("--from", "start", about="The chips held at first.")
@options.chips("--to", "goal", about="The goal.")
@options.number("--rounds", about="Play so many rounds, in place of a goal.")
@click.option(
    "--progression",
    metavar="RULE",
    help='How the stake changes: "double after a loss", "double after a win" or "one more after '
    'a loss". For a cap, add "up to 64 chips".',
)
@options.confidence
@options.house
@options.pays
@options.dice
@destination(pages=FORMS, latex=True, exact=True)
@options.theme
@options.paper
def command(bet: str, to: Destination, **asked: Any) -> None:
    """Whether the chips will last, with one bet made over and over."""
    answer = options.answering("bankroll", asked["dice"], to.form)
    to.write(answer(bet, output=to.page, **asked))
