"""One page for whoever teaches a class."""

from itertools import accumulate

from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.pieces.worksheet import USUAL_SEED
from oddscalc.teaching.exercises.levels import check_seed
from oddscalc.teaching.lesson_plan import plan
from oddscalc.teaching.rounds import why_round_is_untaught
from oddscalc.teaching.syllabus import LEVELS, WITH_A_VERSION, sheet_file


def make(job: Job) -> Files:
    level, seed = job.level or min(LEVELS), USUAL_SEED if job.seed is None else job.seed
    check_seed(seed)
    planned = plan(job.house, level)

    def source(piece: str) -> str:
        """The command that prints a sheet, or else its file in the lesson's download."""
        if not job.has_flags:
            return sheet_file(piece, level, seed)
        chosen = f" --level {level} --seed {seed}" if piece in WITH_A_VERSION else ""
        return f"print {piece}{chosen} --house {job.house_option}"

    context = {
        "plan": planned,
        "source": source,
        "level": level,
        "levels": LEVELS,
        "teaches_round": not why_round_is_untaught(job.house),
        "times": [0, *accumulate(step.minutes for step in planned.steps)],
        "house_option": job.house_option,
    }
    return render_template(job, "lesson_plan/lesson_plan.html", context)
