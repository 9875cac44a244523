"""oddscalc explain"""

from pathlib import Path
from typing import Any

import click

from oddscalc.api.explain import explain_answer
from oddscalc.cli import options
from oddscalc.cli.output import write, wrote
from oddscalc.errors import Refusal
from oddscalc.files import write_whole
from oddscalc.words import listed, quoted

WRITTEN = {".txt": "text", ".md": "markdown", ".tex": "latex", ".json": "json", ".csv": "csv"}
PRINTED = (".pdf", ".png", ".html")
FILE_WIDTH = 80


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
@options.output(f"Write a file. Its ending picks the form: {listed([*PRINTED, *WRITTEN])}.")
@options.theme
@options.paper
@options.forms("latex", default=None)
@options.whole
def command(bet: str, form: str | None, output: str | None, whole: bool, **asked: Any) -> None:
    """Work out a bet's odds step by step, or explain a game."""
    path = None if output is None else Path(output)
    ending = _ending(path, form, whole) if path else ""
    answer = explain_answer(bet, output=path if ending in PRINTED else None, **asked)
    if path is None:
        write(answer, form or "text", whole)
    elif ending in PRINTED:
        wrote(answer.files)
    else:
        write_whole(
            {path: f"{answer.written(WRITTEN[ending], FILE_WIDTH, whole=whole)}\n".encode()}
        )
        wrote([path])


def _ending(path: Path, form: str | None, whole: bool) -> str:
    ending = path.suffix.lower()
    if ending not in (*PRINTED, *WRITTEN):
        raise Refusal(
            f"Cannot tell what to write to {quoted(path.name or path)}. "
            f"End the name with {listed([*PRINTED, *WRITTEN])}."
        )
    if form and WRITTEN.get(ending) != form:
        raise Refusal(f"--format {form} and the ending {ending} disagree. Leave out --format.")
    if whole and ending in PRINTED:
        raise Refusal("A page has no room for whole fractions. Leave out --exact, or write text.")
    return ending
