"""oddscalc ruling"""

from typing import Any

import click

from oddscalc.api.ruling import ruling_answer
from oddscalc.cli import options
from oddscalc.cli.output import write


@click.command(
    "ruling",
    epilog=options.examples(
        'ruling 7 4 9 4 --bet "caster wins"',
        'ruling 4-4 5-1 6-2 --bet "pass line" --bet "hard 8" --stake 5',
        'ruling 12 --given "main 8"',
    ),
)
@click.argument("throws", nargs=-1, required=True, metavar="THROW...")
@click.option(
    "--bet", "bets", metavar="BET", multiple=True, help="A bet made before the first throw."
)
@click.option(
    "--given", metavar="POSITION", help='Where the round stands at first: "main 7", "point 6".'
)
@options.house
@options.stake
@options.dice
@options.form
def command(throws: tuple[str, ...], form: str, **asked: Any) -> None:
    """What each throw meant, and who is paid.

    Give the throws in order, as totals (7) or as faces (4-3).
    """
    write(ruling_answer(throws, **asked), form)
