"""A bankroll's answer and chart, on one sheet."""

from pathlib import Path

from oddscalc.analysis.repeated_play import RepeatedPlay
from oddscalc.houses.house import House
from oddscalc.printing.answer_sheet import AnswerSheet
from oddscalc.printing.render.engine import render_template


def write_bankroll(play: RepeatedPlay, house: House, sheet: AnswerSheet) -> tuple[Path, ...]:
    chart = play.chart()
    tallest = max(share for _, share in chart.bars) or 1
    context = {
        "result": play.result,
        "question": play.question,
        "facts": play.facts(),
        "chart": chart,
        "bars": [(label, share, float(100 * share / tallest)) for label, share in chart.bars],
    }
    job = sheet.job(house, "bankroll chart")
    return sheet.write(render_template(job, "bankroll/bankroll.html", context))
