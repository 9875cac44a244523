"""The work behind the Check screen's best play."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from oddscalc import pango
from oddscalc.editions.choose import facts_of
from oddscalc.errors import Refusal
from oddscalc.files import Form
from oddscalc.houses.chips import read_amount
from oddscalc.houses.load import USUAL_HOUSE, load
from oddscalc.pieces.job import Job
from oddscalc.printing.answer_sheet import rendered
from oddscalc.studio.tasks.check import as_html
from oddscalc.studio.tasks.house import house_for
from oddscalc.studio.workers import OutputFile

if TYPE_CHECKING:
    from oddscalc.answers.best import BestAnswer


def _best(text: str, folder: Path, rules: str, start: str, goal: str, bets: str) -> "BestAnswer":
    from oddscalc.api.best import best_of  # late, since only this worker needs SciPy

    if not (start.strip() and goal.strip()):
        raise Refusal("Say how many chips you hold, and how many you want.")
    house = house_for(text, folder, rules) or load(USUAL_HOUSE)
    held, wanted = (read_amount(each, house.chips) for each in (start, goal))
    return best_of(held, wanted, [line for line in bets.splitlines() if line.strip()], house)


def plan(text: str, folder: Path, **asked: str) -> dict[str, Any]:
    return {"html": as_html(_best(text, folder, **asked).blocks(False, "Download its card."))}


def card(text: str, folder: Path, **asked: str) -> dict[str, Any]:
    found = _best(text, folder, **asked)
    form: Form = "html" if pango.is_missing() else "pdf"
    (data, *_) = rendered(Job(facts_of(found.play.house), "plan", form), found.card())
    return {"file": OutputFile(f"plan.{form}", data), "warnings": []}
