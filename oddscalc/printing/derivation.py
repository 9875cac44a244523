"""A derivation on paper."""

from pathlib import Path

from oddscalc.document.html import template_parts
from oddscalc.pieces.job import Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.printing.answer_sheet import AnswerSheet
from oddscalc.teaching.derivation.derive import Derivation


def write_derivation(derivation: Derivation, sheet: AnswerSheet) -> tuple[Path, ...]:
    job = sheet.job(derivation.house, "derivation")
    return sheet.write(render_template(job, "derivation/derivation.html", context(job, derivation)))


def context(job: Job, derivation: Derivation) -> dict[str, object]:
    sections = [
        (each.title, template_parts(each.blocks, job.sheet.width)) for each in derivation.sections
    ]
    parts = [each.part for each in derivation.sections]
    return {
        "bet": derivation.title,
        "reading": derivation.reading,
        "sections": sections,
        "pictures_after": parts.index("states") if "states" in parts else 0,
        "grid": derivation.grid,
        "tree": derivation.tree,
    }
