"""oddscalc explain"""

from typing import Any

import click

from oddscalc.api.explain import explain_answer
from oddscalc.cli import options
from oddscalc.cli.destination import Destination, destination
from oddscalc.cli.output import wrote
from oddscalc.errors import Refusal
from oddscalc.pieces.job import FORMS


@click.command(
    "explain",
    epilog=options.examples(
        "explain hazard",
        'explain "4 before 7"',
        'explain "caster wins given main 7"',
        'explain "pass line" -o pass-line.pdf',
        'explain "6 and 8 before two 7s" --pays "4 to 5" --format latex',
    ),
)
@options.bet
@options.house
@options.pays
@options.dice
@destination(pages=FORMS, latex=True, exact=True)
@options.theme
@options.paper
def command(bet: str, to: Destination, **asked: Any) -> None:
    """Work out a bet's odds step by step, or explain a game."""
    if to.page is None:
        to.write(explain_answer(bet, **asked))
        return
    # The working is long, so it does not go to the terminal as well.
    if to.asked_form:
        raise Refusal(
            f"--format {to.form} and the ending {to.page.suffix} disagree. Leave out --format."
        )
    if to.whole:
        raise Refusal("A page has no room for whole fractions. Leave out --exact, or write text.")
    wrote(explain_answer(bet, output=to.page, **asked).files)
