"""Writing to standard output and standard error."""

import shutil
from collections.abc import Iterable
from pathlib import Path

import click

from oddscalc.cli import status
from oddscalc.document.terminal import wrapped
from oddscalc.words import printable

WIDEST = 100


def width() -> int:
    """The columns to write in: 80 when piped, so that the output is the same everywhere."""
    return max(20, min(WIDEST, shutil.get_terminal_size((80, 24)).columns))


def say(text: str, *, error: bool = False) -> None:
    status.clear()
    click.echo(text, err=error)


def wrote(paths: Iterable[Path], *, aside: bool = False) -> None:
    """Name the files written. `aside` keeps that off standard output, where an answer stands."""
    for path in paths:
        say(printable(f"Wrote {path}"), error=aside)


def complain(message: str) -> None:
    """Write to standard error. Indented lines keep their spacing, as they may point at a place."""
    lines = printable(message).split("\n")
    kept = ([line] if line.startswith(" ") else wrapped(line, width()) for line in lines)
    say("\n".join(line for part in kept for line in part), error=True)
