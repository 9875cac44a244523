"""A derivation as a LaTeX document, and its formulas for Markdown."""

import re
from collections.abc import Iterator

from oddscalc.teaching.derivation.derive import Derivation
from oddscalc.teaching.derivation.working import (
    TEXT,
    Block,
    Grid,
    Matrix,
    Notation,
    Working,
    broken,
)
from oddscalc.words import printable

LATEX = Notation(
    fraction=r"\frac{{{}}}{{{}}}",
    over=r"\frac{{{}}}{{{}}}",
    divide=r" \div ",
    brackets=r"\left({}\right)",
    name=r"\mathrm{{{}}}",
    times=r" \times ",
    rounded=r"{{\sim}}\text{{{}}}",
)
LINE = 88
"""Characters of plain text that make a full line of formulas."""

_PREAMBLE = r"""\documentclass[11pt, fleqn]{article}
\usepackage[%spaper, margin=22mm]{geometry}
\usepackage{amsmath, array, longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\setlength{\jot}{8pt}
\renewcommand{\arraystretch}{1.25}
\begin{document}"""
_SPELT = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    "`": r"\textasciigrave{}",
    "\n": r"\newline ",
} | {letter: f"\\{letter}" for letter in "#$%&_{}"}


def escaped(text: str) -> str:
    """Text that TeX can only print."""
    spelt = "".join(_SPELT.get(letter, letter) for letter in printable(text))
    return re.sub(r'"([^"]*)"', r"``\1''", spelt)


def formula(working: Working, notation: Notation) -> str:
    left = notation.write(working.sides[0])
    lines = broken(working, notation, LINE - len(TEXT.write(working.sides[0])))
    rows = (("&" if line[0][0] == "=" else r"&\quad ") + " ".join(line) for line in lines)
    return f"\\begin{{aligned}}\n{left} " + " \\\\\n".join(rows) + "\n\\end{aligned}"


def arrays(matrix: Matrix, notation: Notation) -> Iterator[str]:
    """The matrix with its rows and columns named, in as many parts as a page needs."""
    for columns in matrix.slices(78, notation.stacked_width, 2.4):
        head = " & ".join(["", *(notation.name.format(matrix.columns[c]) for c in columns)])
        lines = [rf"\begin{{array}}{{c|{'c' * len(columns)}}}", rf"{head} \\ \hline"]
        for row, name in enumerate(matrix.rows):
            figures = (matrix.shown(row, column) for column in columns)
            cells = (notation.write(figure) if figure.top else r"\cdot" for figure in figures)
            lines.append(" & ".join([notation.name.format(name), *cells]) + r" \\[3pt]")
        yield "\n".join([*lines, r"\end{array}"])


def _grid(grid: Grid) -> str:
    paragraph = r">{\raggedright\arraybackslash}p{0.4\linewidth}"
    wrapped = [place and side == "<" for place, side in enumerate(grid.align)]
    columns = "".join(paragraph if wraps else "l" for wraps in wrapped)
    rows = [" & ".join(map(escaped, row)) + r" \\ \hline" for row in (grid.header, *grid.rows)]
    rows[0] += r" \endhead"
    return "\n".join([rf"\begin{{longtable}}{{{columns}}}", *rows, r"\end{longtable}"])


def _block(block: Block, notation: Notation) -> str:
    match block:
        case Working():
            return f"{escaped(block.about)}\n\\[{formula(block, notation)}\\]".lstrip()
        case Matrix():
            parts = (f"\\[{part}\\]" for part in arrays(block, notation))
            return "\n".join([rf"\textbf{{{block.title}}}", *parts])
        case Grid():
            return _grid(block)
    return escaped(block).replace("I - Q", "$I - Q$")


def document(derivation: Derivation, notation: Notation = LATEX) -> str:
    parts = [_PREAMBLE % derivation.house.look.paper, rf"\section*{{{escaped(derivation.title)}}}"]
    parts.append(escaped(derivation.odds.reading))
    for section in derivation.sections:
        parts.append(rf"\subsection*{{{section.title}}}")
        for place, block in enumerate(section.blocks):
            text = _block(block, notation)
            # A blank line before a display would leave an empty paragraph on the page.
            if place and text.startswith(r"\["):
                parts[-1] += f"\n{text}"
            else:
                parts.append(text)
    return "\n\n".join([*parts, r"\end{document}"])
