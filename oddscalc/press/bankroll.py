"""A bankroll's answer and chart, on one sheet."""

from pathlib import Path

from oddscalc.houses.house import House
from oddscalc.press.answer_sheet import AnswerSheet
from oddscalc.press.engine import render_template
from oddscalc.study.outlook import Chart, Outlook


def write_outlook(
    outlook: Outlook, chart: Chart, house: House, sheet: AnswerSheet
) -> tuple[Path, ...]:
    tallest = max(share for _, share in chart.bars) or 1
    context = {
        "result": outlook.result,
        "question": outlook.question,
        "facts": outlook.facts(),
        "chart": chart,
        "bars": [(label, share, float(100 * share / tallest)) for label, share in chart.bars],
    }
    job = sheet.job(house, "bankroll chart")
    return sheet.write(render_template(job, "bankroll/bankroll.html", context))
