"""Writing an answer to standard output in the format that was asked for."""

import csv
import io
import json
import re
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from oddscalc.cli import status
from oddscalc.document.model import Block, as_markdown, as_text, wrapped
from oddscalc.figures import exact, fraction
from oddscalc.words import printable

FORMATS = ("text", "json", "csv", "markdown")
WIDEST = 100

Records = Iterable[Mapping[str, object]]


def width() -> int:
    """80 columns when piped, so that the output is the same everywhere."""
    return max(20, min(WIDEST, shutil.get_terminal_size((80, 24)).columns))


def answer(
    form: str,
    result: object,
    blocks: Callable[[], Iterable[Block]],
    records: Callable[[], Records],
) -> None:
    """JSON is the result itself, CSV its `records`, and text and Markdown its `blocks`."""
    if form == "json":
        text = json.dumps(plain(result), indent=2)
    elif form == "csv":
        text = as_csv(list(records()))
    else:
        text = as_markdown(blocks()) if form == "markdown" else as_text(blocks(), width())
    say(text)


def say(text: str, *, error: bool = False) -> None:
    status.clear()
    click.echo(text, err=error)


def wrote(paths: Iterable[Path], *, aside: bool = False) -> None:
    """`aside` keeps the news off standard output, where an answer stands."""
    for path in paths:
        say(printable(f"Wrote {path}"), error=aside)


def complain(message: str) -> None:
    """To standard error. Indented lines keep their spacing, as they may point at a place."""
    lines = printable(message).split("\n")
    kept = ([line] if line.startswith(" ") else wrapped(line, width()) for line in lines)
    say("\n".join(line for part in kept for line in part), error=True)


def plain(value: object) -> Any:
    """A result in JSON's own types, with exact numbers as strings."""
    if isinstance(value, Fraction):
        return str(exact(value))
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value


def flat(value: object, prefix: str = "") -> dict[str, object]:
    """A result's single values as one CSV record: `edge.per_bet` becomes `edge_per_bet`."""
    record: dict[str, object] = {}
    for name, item in vars(value).items():
        if is_dataclass(item):
            record |= flat(item, f"{prefix}{name}_")
        elif not isinstance(item, tuple | Mapping):
            record[prefix + name] = item
    return record


def as_csv(records: Sequence[Mapping[str, object]]) -> str:
    """Each fraction comes with a decimal, since a spreadsheet may take 1/6 for a date."""
    rows = []
    for record in records:
        row = {}
        for name, value in record.items():
            row[name] = _cell(value)
            if isinstance(value, Fraction):
                row[f"{name}_decimal"] = _decimal(value)
        rows.append(row)
    names: list[str] = []
    for name in dict.fromkeys(name for row in rows for name in row):
        beside = name.removesuffix("_decimal")
        names.insert(names.index(beside) + 1 if beside in names else len(names), name)
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, names, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue().removesuffix("\n")


def _decimal(value: Fraction) -> str:
    from decimal import Context

    return str(Context(prec=12).divide(value.numerator, value.denominator))


def _cell(value: object) -> str:
    if not isinstance(value, str):
        return (
            "" if value is None else json.dumps(value) if type(value) is bool else str(plain(value))
        )
    # A leading apostrophe keeps a spreadsheet from running text as a formula.
    return "'" * bool(re.match(r"\s*[=+\-@＝＋－＠]", value)) + printable(value)


def shown(whole: bool) -> Callable[[Fraction], str]:
    """How to write fractions: whole if --exact was given, else only while they are readable."""
    return (lambda number: str(exact(number))) if whole else fraction
