"""oddscalc table"""

from typing import Any

import click

from oddscalc.cli import options
from oddscalc.cli.output import write


@click.command(
    "table",
    epilog=options.examples("table", "table --house craps", "table --format csv > hazard.csv"),
)
@options.house_or_usual
@options.dice
@options.form_or_latex
@options.whole
def command(form: str, whole: bool, **asked: Any) -> None:
    """Every Main, Chance and point, with true odds."""
    answer = options.answering("table", asked["dice"], form)
    write(answer(**asked), form, whole)
