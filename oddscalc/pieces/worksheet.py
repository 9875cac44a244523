"""The worksheet and its key, together or each by itself."""

from itertools import count

from oddscalc.document.html import template_parts
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching.exercises.exercise import Exercise
from oddscalc.teaching.exercises.levels import worksheet
from oddscalc.teaching.pictures import Grid, Tree

USUAL_SEED = 1


def make(job: Job) -> Files:
    return render_template(job, "worksheet/worksheet.html", context(job))


def context(job: Job) -> dict[str, object]:
    seed, numbers = USUAL_SEED if job.seed is None else job.seed, count(1)
    levels = [
        {
            "number": level.number,
            "title": level.title,
            "methods": [
                (method, example and _set_out(job, example, 0)) for method, example in level.methods
            ],
            "exercises": [_set_out(job, each, next(numbers)) for each in level.exercises],
        }
        for level in worksheet(job.house, seed, job.level, job.topic)
    ]
    is_key = job.piece == "key"
    return {
        "levels": levels,
        "seed": seed,
        "has_exercises": not is_key,
        "has_key": is_key or not job.key_is_apart,
    }


def _set_out(job: Job, exercise: Exercise, number: int) -> dict[str, object]:
    picture = exercise.picture
    return {
        "number": number,
        "asks": exercise.asks,
        "answer": exercise.written(exercise.value),
        "working": template_parts(exercise.working, job.sheet.width),
        "wrong": exercise.written(exercise.wrong),
        "why_wrong": exercise.why_wrong,
        "grid": picture if isinstance(picture, Grid) else None,
        "tree": picture if isinstance(picture, Tree) else None,
        "method": exercise.method,
    }
