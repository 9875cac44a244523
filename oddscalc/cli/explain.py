"""oddscalc explain"""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from oddscalc.analysis.find import find, read_given_pays
from oddscalc.api.teaching import explanation
from oddscalc.cli import options
from oddscalc.cli.output import FORMATS, as_csv, flat, plain, say, width, wrote
from oddscalc.document.model import Block, Heading, Table, Verbatim, as_markdown, as_text, wrapped
from oddscalc.errors import Refusal
from oddscalc.files import write_whole
from oddscalc.games.dice import read_dice
from oddscalc.printing.answer_sheet import answer_sheet
from oddscalc.teaching.derivation import latex
from oddscalc.teaching.derivation.derive import Derivation, derive
from oddscalc.teaching.derivation.working import (
    TEXT,
    Grid,
    Matrix,
    Notation,
    Working,
    broken,
    run_on,
)
from oddscalc.words import listed, quoted

WRITTEN = {".txt": "text", ".md": "markdown", ".tex": "latex", ".json": "json", ".csv": "csv"}
PRINTED = (".pdf", ".png", ".html")
FILE_WIDTH = 80
INDENT = "  "


@click.command(
    "explain",
    epilog=options.examples(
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
@click.option(
    "--format",
    "form",
    type=click.Choice([*FORMATS, "latex"], case_sensitive=False),
    help="How to write the answer.  [default: text]",
)
@options.output(f"Write a file. Its ending picks the form: {listed([*PRINTED, *WRITTEN])}.")
@options.theme
@options.paper
@options.whole
def command(
    bet: str,
    house: str | None,
    pays: tuple[str, ...],
    dice: tuple[str, ...],
    form: str | None,
    output: str | None,
    paper: str | None,
    theme: str | None,
    whole: bool,
) -> None:
    """Work out a bet's odds step by step."""
    path = None if output is None else Path(output)
    ending = _ending(path, form, whole) if path else ""
    sheet = answer_sheet(path if ending in PRINTED else None, theme, paper)
    derivation = derive(find(bet, house, read_dice(dice), read_given_pays(pays)))
    if sheet:
        from oddscalc.printing.pieces.derivation import write_derivation

        wrote(write_derivation(derivation, sheet))
    elif path:
        text = _written(derivation, WRITTEN[ending], whole, FILE_WIDTH)
        write_whole({path: f"{text}\n".encode()})
        wrote([path])
    else:
        say(_written(derivation, form or "text", whole, width()))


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


def _written(derivation: Derivation, form: str, whole: bool, room: int) -> str:
    if form == "json":
        return json.dumps(plain(explanation(derivation)), indent=2)
    if form == "csv":
        return as_csv([flat(step) for step in explanation(derivation).steps])
    notation = TEXT if form == "text" else latex.LATEX
    notation = notation.whole() if whole else notation
    if form == "latex":
        return latex.document(derivation, notation)
    if form == "markdown":
        return "\n\n".join(_markdown(derivation, notation))
    return as_text(_text(derivation, notation, room), room)


def _markdown(derivation: Derivation, notation: Notation) -> Iterator[str]:
    yield f"# {as_markdown([derivation.title])}"
    yield as_markdown([derivation.odds.reading])
    for section in derivation.sections:
        yield as_markdown([Heading(section.title)])
        for block in section.blocks:
            match block:
                case Working():
                    yield from [as_markdown([block.about])] if block.about else ()
                    yield f"$$\n{latex.formula(block, notation)}\n$$"
                case Matrix():
                    yield f"**{block.title}**"
                    yield from (f"$$\n{part}\n$$" for part in latex.arrays(block, notation))
                case Grid(header, rows, align):
                    cells = [list(map(run_on, row)) for row in rows]
                    yield as_markdown([Table(header, cells, align)])
                case _:
                    yield as_markdown([block])


def _text(derivation: Derivation, notation: Notation, room: int) -> Iterator[Block]:
    if not derivation.odds.reading.lower().startswith(f"{derivation.odds.bet}."):
        yield Heading(derivation.title)
    yield derivation.odds.reading
    for section in derivation.sections:
        yield Heading(section.title)
        lines: list[str] = []
        for block in (*section.blocks, None):
            # Formulas with no words between them stand together.
            if lines and (not isinstance(block, Working) or block.about):
                yield Verbatim(lines)
                lines = []
            match block:
                case Working():
                    lines += _formula(block, notation, room)
                case Matrix():
                    yield from _matrix(block, notation, room)
                case Grid():
                    yield Table(*block)
                case str():
                    yield block


def _formula(working: Working, notation: Notation, room: int) -> Iterator[str]:
    yield from wrapped(working.about, room) if working.about else ()
    left = notation.write(working.sides[0])
    if len(left) > room // 3:
        yield INDENT + left
        left = " "
    for place, line in enumerate(broken(working, notation, room - len(INDENT + left) - 1)):
        lead = " " * len(left) if place else left
        yield f"{INDENT}{lead} {'' if line[0][0] == '=' else INDENT}{' '.join(line)}"


def _matrix(matrix: Matrix, notation: Notation, room: int) -> Iterator[Verbatim]:
    gap = len(INDENT)
    runs = matrix.slices(room - gap - 1, lambda figure: len(notation.write(figure)), gap)
    for place, columns in enumerate(runs):
        rows = [["", *(matrix.columns[column] for column in columns)]]
        for row, name in enumerate(matrix.rows):
            figures = (matrix.shown(row, column) for column in columns)
            rows.append([name, *(notation.write(f) if f.top else "." for f in figures)])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [INDENT + INDENT.join(map(str.rjust, row, widths)) for row in rows]
        yield Verbatim([f"{matrix.name}, continued:" if place else f"{matrix.title}:", *lines])
