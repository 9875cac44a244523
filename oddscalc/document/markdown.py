"""A document as Markdown, with its formulas in LaTeX."""

import re
from collections.abc import Iterable, Iterator

from oddscalc.document import latex
from oddscalc.document.formulas import Matrix, Notation, Working
from oddscalc.document.model import Block, Chart, Heading, TextTable, Verbatim, on_one_line
from oddscalc.document.terminal import bar_lines
from oddscalc.words import printable

CHART_WIDTH = 80


def as_markdown(blocks: Iterable[Block], notation: Notation = latex.LATEX) -> str:
    return "\n\n".join(part for block in blocks for part in _parts(block, notation))


def _parts(block: Block, notation: Notation) -> Iterator[str]:
    match block:
        case "":
            pass
        case Heading(text, is_title):
            yield f"{'#' if is_title else '##'} {_escaped(text)}"
        case TextTable(header, rows, align):
            cells = [map(on_one_line, row) for row in (header or [""] * len(align), *rows)]
            lines = [f"| {' | '.join(map(_escaped, row))} |" for row in cells]
            lines.insert(1, "|" + "".join("---|" if side == "<" else "--:|" for side in align))
            yield "\n".join(lines)
        case Chart(title):
            yield from _parts(title and f"{title}:", notation)
            yield from _parts(Verbatim(bar_lines(block, CHART_WIDTH)), notation)
        case Verbatim(kept):
            yield "\n".join(f"    {printable(line)}".rstrip() for line in kept)
        case Working():
            yield from _parts(block.about, notation)
            yield f"$$\n{latex.formula(block, notation)}\n$$"
        case Matrix():
            yield f"**{block.title}**"
            yield from (f"$$\n{part}\n$$" for part in latex.arrays(block, notation))
        case str():
            yield re.sub(r"^(\d*)([-+.)])(?= )", r"\1\\\2", _escaped(block))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|#&~$]", r"\\\g<0>", printable(text)).replace("\n", " ")
