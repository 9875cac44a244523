"""The answer of `bankroll` or `system`, with its chart, as a sheet."""

from collections.abc import Iterable
from pathlib import Path

from oddscalc.document.html import template_parts
from oddscalc.document.model import Block
from oddscalc.houses.house import House
from oddscalc.pieces.render.engine import render_template
from oddscalc.printing.answer_sheet import AnswerSheet


def write_night(blocks: Iterable[Block], house: House, sheet: AnswerSheet) -> tuple[Path, ...]:
    job = sheet.job(house, "chart")
    context = {"blocks": template_parts(blocks, job.sheet.width)}
    return sheet.write(render_template(job, "night/night.html", context))
