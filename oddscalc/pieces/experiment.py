"""The experiment sheet: a tally of real throws, laid over what chance alone would give."""

from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching import experiment, rounds

_SPARE_BOXES = 3


def make(job: Job) -> Files:
    found = experiment.experiment(job.house)
    context = {
        "found": found,
        "throws": experiment.THROWS,
        "rounds": experiment.ROUNDS,
        "sheets": experiment.SHEETS,
        "inside": 1 - 2 * experiment.TAIL,
        "boxes": max(own.most for own, _ in found.totals.values()) + _SPARE_BOXES,
        "all_ways": rounds.ALL_WAYS,
    }
    return render_template(job, "experiment/experiment.html", context, pages=1)
