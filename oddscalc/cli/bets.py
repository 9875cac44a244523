"""oddscalc bets"""

from typing import Any

import click

from oddscalc.api.bets import bets_answer
from oddscalc.cli import options
from oddscalc.cli.output import write


@click.command("bets", epilog=options.examples("bets --house craps", "bets --house my-house.toml"))
@options.house_or_usual
@options.dice
@options.form
def command(form: str, **asked: Any) -> None:
    """The house's bets, with pays and edges."""
    write(bets_answer(**asked), form)
