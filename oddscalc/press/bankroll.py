"""A bankroll's answer and chart, on one sheet."""

from pathlib import Path

from oddscalc.files import write_whole
from oddscalc.houses.house import House
from oddscalc.press.engine import render_template
from oddscalc.press.job import Job, form_of, named
from oddscalc.study.outlook import Chart, Outlook


def write_outlook(outlook: Outlook, chart: Chart, house: House, path: Path) -> None:
    tallest = max(share for _, share in chart.bars) or 1
    context = {
        "result": outlook.result,
        "question": outlook.question,
        "facts": outlook.facts(),
        "chart": chart,
        "bars": [(label, share, float(100 * share / tallest)) for label, share in chart.bars],
    }
    job = Job(house, "bankroll chart", form_of(path))
    write_whole(named(path, render_template(job, "bankroll/bankroll.html", context)))
