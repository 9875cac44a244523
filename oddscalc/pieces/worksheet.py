"""The worksheet and its key, together or each by itself."""

from functools import partial
from itertools import count

from oddscalc.document.html import template_parts
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching.exercises.levels import worksheet

USUAL_SEED = 1


def make(job: Job) -> Files:
    return render_template(job, "worksheet/worksheet.html", context(job))


def context(job: Job) -> dict[str, object]:
    seed, numbers = USUAL_SEED if job.seed is None else job.seed, count(1)
    levels = worksheet(job.house, seed, job.level, job.topic)
    is_key = job.piece == "key"
    return {
        "levels": [(each, [(next(numbers), one) for one in each.exercises]) for each in levels],
        "set_out": partial(template_parts, page_width=job.sheet.width),
        "seed": seed,
        "has_exercises": not is_key,
        "has_key": is_key or not job.key_is_apart,
    }
