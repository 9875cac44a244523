"""Where an answer is printed, for the commands that print only when asked to."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from oddscalc.document.answer import Answer, Result
from oddscalc.document.model import Block
from oddscalc.errors import Refusal
from oddscalc.files import FORMS, Form, write_atomically
from oddscalc.houses.house import House
from oddscalc.houses.look import PAPERS, THEMES
from oddscalc.pieces.job import Files, Job, form_of, named
from oddscalc.printing.options import choice

Output = str | os.PathLike[str] | None
_TEMPLATES = {"chart": "night/night.html", "ruling": "ruling/ruling.html", "plan": "plan/plan.html"}


@dataclass(frozen=True)
class AnswerSheet:
    path: Path
    form: Form
    theme: str | None
    paper: str | None

    def job(self, house: House, piece: str) -> Job:
        from oddscalc.editions.choose import facts_of  # late, since most answers print nothing

        return Job(facts_of(house), piece, self.form, theme=self.theme, paper=self.paper)

    def write(self, answer: Answer[Result], files: Files) -> Answer[Result]:
        """The answer, once these files have been written for it."""
        paths = named(self.path, files)
        write_atomically(paths)
        return replace(answer, files=tuple(paths))

    def printed(
        self,
        answer: Answer[Result],
        house: House,
        piece: str,
        blocks: Iterable[Block] | None = None,
    ) -> Answer[Result]:
        """The answer, once it or other `blocks` have been printed as one of the `_TEMPLATES`."""
        files = rendered(self.job(house, piece), blocks or answer.blocks(False))
        return self.write(answer, files)


def rendered(job: Job, blocks: Iterable[Block]) -> Files:
    from oddscalc.document.html import template_parts
    from oddscalc.pieces.render.engine import render_template

    context = {"blocks": template_parts(blocks, job.sheet.width)}
    return render_template(job, _TEMPLATES[job.piece], context)


def answer_sheet(
    output: Output, theme: str | None, paper: str | None, forms: Sequence[Form] = FORMS
) -> AnswerSheet | None:
    """Where the answer is printed, if it is. A bad option is refused here, before any work."""
    if output is None:
        if theme or paper:
            raise Refusal("--paper and --theme are for a printed page. Add -o answer.pdf.")
        return None
    path = Path(output)
    return AnswerSheet(
        path, form_of(path, forms), choice(theme, "theme", THEMES), choice(paper, "paper", PAPERS)
    )
