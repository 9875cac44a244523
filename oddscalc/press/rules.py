"""The rule sheet."""

from oddscalc.press.engine import render_template
from oddscalc.press.job import Files, Job


def make(job: Job) -> Files:
    return render_template(job, "rules/rules.html", {})
