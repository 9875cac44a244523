"""The experiment sheet: a tally of real throws, laid over what chance alone would give."""

from oddscalc.games.hazard import MAIN
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching import experiment, rounds
from oddscalc.teaching.round_words import TERMS, outlook_words

_SPARE_BOXES = 3


def make(job: Job) -> Files:
    found, game = experiment.experiment(job.house), job.house.game
    races = rounds.races(game, found.opening)
    context = {
        "found": found,
        "throws": experiment.THROWS,
        "rounds": experiment.ROUNDS,
        "sheets": experiment.SHEETS,
        "inside": 1 - 2 * experiment.TAIL,
        "boxes": max(own.most for own, _ in found.totals.values()) + _SPARE_BOXES,
        "all_ways": rounds.ALL_WAYS,
        "terms": TERMS[game.name],
        "main": found.opening.get(MAIN),
        "outlook": outlook_words(game, found.opening),
        "rival": races[0].loses if races else None,
    }
    return render_template(job, "experiment/experiment.html", context, pages=1)
