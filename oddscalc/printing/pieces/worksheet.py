"""The worksheet, and its key on pages of its own."""

from itertools import count

from oddscalc.document.html import set_out
from oddscalc.printing.job import Files, Job
from oddscalc.printing.render.engine import render_template
from oddscalc.teaching.exercises.levels import worksheet

USUAL_SEED = 1


def make(job: Job) -> Files:
    return render_template(job, "worksheet/worksheet.html", context(job))


def context(job: Job) -> dict[str, object]:
    seed, numbers = USUAL_SEED if job.seed is None else job.seed, count(1)
    levels = [
        {
            "title": level.title,
            "hint": level.hint,
            "exercises": [
                {
                    "number": next(numbers),
                    "asks": exercise.asks,
                    "answer": exercise.written(exercise.value),
                    "working": set_out(exercise.working, job.sheet.width),
                    "wrong": exercise.written(exercise.wrong),
                    "why_wrong": exercise.why_wrong,
                }
                for exercise in level.exercises
            ],
        }
        for level in worksheet(job.house, seed)
    ]
    return {"levels": levels, "seed": seed}
