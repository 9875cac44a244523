"""An answer: a result for a program, and the same as a document for a person."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from oddscalc.document.formulas import TEXT
from oddscalc.document.latex import LATEX, as_latex
from oddscalc.document.markdown import as_markdown
from oddscalc.document.model import Block
from oddscalc.document.records import Records, as_csv, as_json_data
from oddscalc.document.terminal import as_text

FORMATS = ("text", "json", "csv", "markdown")
Result = TypeVar("Result", covariant=True)


@dataclass(frozen=True)
class Answer(Generic[Result]):
    """A command's result, with the functions that write it in each form.

    A form is made only when it is wanted, as a chart may take as long as the result.
    """

    result: Result
    blocks: Callable[[bool], Iterable[Block]]
    """Makes the document. Its argument says whether fractions are to be written in full."""
    records: Callable[[], Records]
    """Makes the rows of the CSV file."""
    data: Callable[[], object] | None = None
    """Makes the JSON, where that is more than the result."""
    latex: Callable[[], str] | None = None
    """Makes the LaTeX, where that is formulas alone and no document."""
    paper: str = "a4"
    files: tuple[Path, ...] = ()
    """The files that were printed on the way."""

    def written(self, form: str, width: int, *, whole: bool = False) -> str:
        if form == "json":
            return json.dumps(as_json_data(self.data() if self.data else self.result), indent=2)
        if form == "csv":
            return as_csv(list(self.records()))
        notation = TEXT if form == "text" else LATEX
        notation = notation.whole() if whole else notation
        if form == "latex":
            if self.latex:
                return self.latex()
            return as_latex(self.blocks(whole), self.paper, notation)
        if form == "markdown":
            return as_markdown(self.blocks(whole), notation)
        return as_text(self.blocks(whole), width, notation)
