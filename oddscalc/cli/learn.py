"""oddscalc learn"""

import contextlib
import io
import sys
from collections.abc import Sequence
from typing import Any

import click

from oddscalc.api.learn import learn
from oddscalc.cli import options
from oddscalc.cli.output import say, width
from oddscalc.document.model import Block, Heading, TextTable, Verbatim
from oddscalc.document.terminal import as_text, wrapped
from oddscalc.teaching import limits
from oddscalc.teaching.tutor.prompts import Left
from oddscalc.words import printable


class Terminal:
    """The tutor's `Console`, on standard input and output."""

    def _write(self, block: Block) -> None:
        say(as_text([block], width()) + "\n")

    def title(self, text: str) -> None:
        self._write(Heading(text))

    def say(self, text: str) -> None:
        self._write(text)

    def show(self, grid: TextTable) -> None:
        self._write(grid)

    def dice(self, faces: Sequence[int]) -> None:
        drawn = [_die(face) for face in faces]
        self._write(Verbatim([" ".join(["", *parts]) for parts in zip(*drawn, strict=True)]))

    def offer(self, choices: Sequence[tuple[str, str]]) -> None:
        self._write(TextTable(None, [[f"({key})", label] for key, label in choices], "><"))

    def ask(self, prompt: str) -> str:
        try:
            typed = input("\n".join(wrapped(prompt, width() - 4)) + " ")
        except EOFError:
            say("\n")
            raise Left from None
        # A terminal has shown what was typed; a pipe has not.
        say("" if sys.stdin.isatty() else f"{printable(typed[: limits.TYPED])}\n")
        return typed


def _die(face: int) -> list[str]:
    two, four, six, odd = ("o" if pip else " " for pip in (face > 1, face > 3, face > 5, face % 2))
    rows = f"{four}   {two}", f"{six} {odd} {six}", f"{two}   {four}"
    return ["+-------+", *(f"| {row} |" for row in rows), f"+-- {face} --+"]


@click.command(
    "learn",
    epilog=options.examples("learn", "learn --house craps", "learn --lesson 3", "learn --play"),
)
@options.house_or_usual
@options.number("--lesson", "first", about="Start at this lesson.")
@click.option("--play", "only_play", is_flag=True, help="Skip the lessons, and play for chips.")
@options.number("--seed", about="Make the computer's throws the same each time.")
def command(**asked: Any) -> None:
    """Learn the game in short lessons, then play for chips."""
    if isinstance(sys.stdin, io.TextIOWrapper):  # stray bytes are nonsense, to be asked again
        with contextlib.suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="replace")
    learn(Terminal(), **asked)
