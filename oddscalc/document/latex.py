"""A document in LaTeX."""

import re
from collections.abc import Iterable, Iterator

from oddscalc.document.formulas import TEXT, Matrix, Notation, Working, in_lines
from oddscalc.document.model import Block, Chart, Heading, TextTable, Verbatim
from oddscalc.figures import percent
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
\usepackage{amsmath, array, longtable}%s
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\setlength{\jot}{8pt}
\renewcommand{\arraystretch}{1.25}
\begin{document}"""
_CYRILLIC = re.compile("[\u0400-\u04ff]+")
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
    """The text with TeX's special characters made harmless."""
    spelt = "".join(_SPELT.get(letter, letter) for letter in printable(text))
    return re.sub(r'"([^"]*)"', r"``\1''", spelt)


def formula(working: Working, notation: Notation) -> str:
    left = notation.write(working.sides[0])
    lines = in_lines(working, notation, LINE - len(TEXT.write(working.sides[0])))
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


def _table(table: TextTable) -> str:
    paragraph = r">{\raggedright\arraybackslash}p{0.4\linewidth}"
    wrapped = [place and side == "<" for place, side in enumerate(table.align)]
    columns = "".join(paragraph if wraps else "l" for wraps in wrapped)
    rows = [
        " & ".join(map(escaped, row)) + r" \\ \hline" for row in (table.header or [""], *table.rows)
    ]
    rows[0] += r" \endhead"
    return "\n".join([rf"\begin{{longtable}}{{{columns}}}", *rows, r"\end{longtable}"])


def _block(block: Block, notation: Notation) -> str:
    match block:
        case Working():
            return f"{escaped(block.about)}\n\\[{formula(block, notation)}\\]".lstrip()
        case Matrix():
            parts = (f"\\[{part}\\]" for part in arrays(block, notation))
            return "\n".join([rf"\textbf{{{block.title}}}", *parts])
        case TextTable():
            return _table(block)
        case Heading(text, is_title):
            return rf"\{'section' if is_title else 'subsection'}*{{{escaped(text)}}}"
        case Chart(_, axis, bars):
            return _table(TextTable([axis, ""], [[label, percent(p)] for label, p in bars], ">>"))
        case Verbatim(lines):
            return escaped("\n".join(lines))
    return escaped(block)


def as_latex(blocks: Iterable[Block], paper: str, notation: Notation = LATEX) -> str:
    parts: list[str] = []
    before: Block = ""
    for block in blocks:
        text = _block(block, notation)
        # A blank line before a display would leave an empty paragraph on the page.
        is_bare_formula = isinstance(block, Working) and not block.about
        if is_bare_formula and parts and not isinstance(before, Heading):
            parts[-1] += f"\n{text}"
        else:
            parts.append(text)
        before = block
    body = "\n\n".join(parts)
    preamble = _PREAMBLE % (paper, _for_its_letters(body))
    return "\n\n".join([preamble, _CYRILLIC.sub(r"\\cyrillic{\g<0>}", body), r"\end{document}"])


def _for_its_letters(text: str) -> str:
    """Lines of the preamble with which pdfLaTeX, XeLaTeX and LuaLaTeX all get through the text."""
    letters = sorted({letter for letter in text if not letter.isascii()})
    if not letters:
        return ""
    encodings = "T2A, T1" if _CYRILLIC.search(text) else "T1"
    lines = [
        r"\usepackage{iftex}",
        r"\ifPDFTeX",
        rf"\usepackage[{encodings}]{{fontenc}}",
        r"\DeclareRobustCommand{\cyrillic}[1]{{\fontencoding{T2A}\selectfont #1}}",
        # A letter that pdfLaTeX has never heard of would stop it.
        *(
            rf"\ifcsname u8:\detokenize{{{letter}}}\endcsname\else"
            rf"\DeclareUnicodeCharacter{{{ord(letter):04X}}}{{[U+{ord(letter):04X}]}}\fi"
            for letter in letters
        ),
        r"\else",
        r"\usepackage{fontspec}",
        r"\IfFontExistsTF{CMU Serif}{\setmainfont{CMU Serif}}{}",
        r"\newcommand{\cyrillic}[1]{#1}",
        r"\fi",
    ]
    return "".join(f"\n{line}" for line in lines)
