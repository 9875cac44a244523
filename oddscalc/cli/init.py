"""oddscalc init"""

import re

import click

from oddscalc.api.houses import init
from oddscalc.cli import options
from oddscalc.cli.output import say
from oddscalc.houses.load import built_in_name
from oddscalc.words import printable


@click.command(
    "init",
    epilog=options.examples(
        "init", """init boars-head.toml --name "The Boar's Head\"""", "init club.toml --house craps"
    ),
)
@click.argument("file", required=False, type=click.Path(readable=False))
@options.output("The same as FILE.")
@options.house_or_usual
@click.option("--name", help="The name to print on every piece.")
def command(file: str | None, output: str | None, house: str, name: str | None) -> None:
    """A commented house file to start from.

    It extends --house. It is written to FILE, or to house.toml, and never
    over a file that is already there.
    """
    if file and output:
        raise click.UsageError("Name the file once: as FILE, or with -o.")
    if file and built_in_name(file):
        raise click.UsageError(
            f"FILE names the new file. To start from that house, use --house {file}."
        )
    path = str(init(file or output or "house.toml", house=house, name=name))
    typed = path if re.fullmatch(r"[\w./-]+", path) else f'"{path}"'  # as every shell takes it
    say(printable(f"Wrote {path}. Edit it, then run: oddscalc kit --house {typed}"))
