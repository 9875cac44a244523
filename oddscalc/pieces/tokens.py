"""One sheet to cut up: the table's markers, the players' tokens, and slips for side bets."""

from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.markers import PLAYERS
from oddscalc.pieces.render.engine import render_template


def make(job: Job) -> Files:
    context = {"markers": [*job.facts.edition.markers(job.facts)], "players": PLAYERS}
    return render_template(job, "tokens/tokens.html", context, pages=1)
