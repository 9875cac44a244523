"""A derivation on paper."""

from oddscalc.document.html import template_parts
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.reading.find import find
from oddscalc.teaching.derivation.derive import Derivation, derive
from oddscalc.teaching.lesson_plan import WORKED_EXAMPLE


def make(job: Job) -> Files:
    """The worked example that the lesson on Markov chains hands out."""
    return printed(job, derive(find(WORKED_EXAMPLE)))


def printed(job: Job, derivation: Derivation) -> Files:
    return render_template(job, "derivation/derivation.html", context(job, derivation))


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
