"""Where a command's answer goes, and in what form: --format, --exact and -o."""

import io
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from oddscalc.cli import options
from oddscalc.cli.output import say, width, wrote
from oddscalc.document.answer import FORMATS, Answer
from oddscalc.errors import Refusal
from oddscalc.files import ending_of, write_atomically
from oddscalc.words import listed, quoted

Command = Callable[..., None]
ENDINGS = {"text": ".txt", "json": ".json", "csv": ".csv", "markdown": ".md", "latex": ".tex"}
FILE_WIDTH = 80
_add_exact = click.option(
    "--exact", "whole", is_flag=True, help="Write fractions whole, however long they are."
)


@dataclass(frozen=True)
class Destination:
    asked_form: str | None
    whole: bool
    """Whether fractions are written in full: --exact."""
    file: Path | None = None
    """A file that takes the answer in place of standard output."""
    page: Path | None = None
    """A PDF, PNG or HTML file for the API to print to."""

    @property
    def form(self) -> str:
        return self.asked_form or "text"

    def write(self, answer: Answer[object]) -> None:
        if self.file:
            text = answer.written(self.form, FILE_WIDTH, whole=self.whole)
            write_atomically({self.file: f"{text}\n".encode()})
            wrote([self.file])
            return
        stdout = sys.stdout
        if self.form != "text" and isinstance(stdout, io.TextIOWrapper) and not stdout.isatty():
            stdout.reconfigure(encoding="utf-8")  # a file must keep every letter, in any locale
        say(answer.written(self.form, width(), whole=self.whole))
        wrote(answer.files, aside=True)


def destination(
    *, pages: Sequence[str] = (), latex: bool = False, exact: bool = False
) -> Callable[[Command], Command]:
    """Adds the options to a command, which gets them as one argument, `to`."""
    forms = [*FORMATS, "latex"] if latex else [*FORMATS]
    form_by_ending = {ENDINGS[form]: form for form in forms}
    page_endings = [f".{form}" for form in pages]
    endings = listed([*page_endings, *form_by_ending])
    add_output = options.output(f"Write to a file. Its ending picks the form: {endings}.")
    about = "How to write the answer.  [default: text]"
    one_form = click.Choice(forms, case_sensitive=False)
    add_format = click.option("--format", "form", type=one_form, help=about)

    def chosen(output: str | None, form: str | None, whole: bool) -> Destination:
        if output is None:
            return Destination(form, whole)
        path = Path(output)
        ending = ending_of(path)
        if ending in page_endings:
            return Destination(form, whole, page=path)
        if ending not in form_by_ending:
            raise Refusal(
                f"This answer cannot be written to {quoted(path.name or path)}. "
                f"End the name with {endings}."
            )
        if form not in (None, form_by_ending[ending]):
            raise Refusal(f"--format {form} and the ending {ending} disagree. Leave out --format.")
        return Destination(form_by_ending[ending], whole, file=path)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(output: str | None, form: str | None, whole: bool = False, **asked: Any) -> None:
            command(to=chosen(output, form, whole), **asked)

        with_options: Command = add_output(add_format(_add_exact(run) if exact else run))
        return with_options

    return decorate
