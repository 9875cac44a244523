"""Best play beside Storm's exact mode, and with all of Craps' bets beside the printing of a kit.

Run as a module, it times one solver on one problem.
"""

import hashlib
import json
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import oddscalc
from benchmarks.measure import ODDSCALC, best_of, duration, heading, measured, row
from benchmarks.peers import decisions

TARGET = 10
PATIENCE, MEGABYTES = 300, 16_000
"""Storm is stopped at so many seconds of CPU time, or so much memory."""
# Storm's method for the decisions, and its solver for the equations.
SETTINGS = [
    (method, solver)
    for method in ("TOPOLOGICAL", "POLICY_ITERATION")
    for solver in ("TOPOLOGICAL", "EIGEN", "ELIMINATION")
]
PLACE_BETS = [f"place {number}" for number in (4, 5, 6, 8, 9, 10)]
FEE = 'extends = "hazard"\n[rules]\nfee = "1 chip"'


class Problem(NamedTuple):
    asked: dict[str, Any]
    model: Callable[[], str]


def _craps(start: int, goal: int, *, places: bool) -> Problem:
    bets = [decisions.PASS_LINE, *decisions.PLACE_BETS * places]
    asked = {"start": start, "goal": goal, "bets": ["pass line", *PLACE_BETS * places]}
    return Problem(asked, partial(decisions.among_bets, bets, start, goal))


PROBLEMS = {
    "Pass Line, 100 to 270": _craps(100, 270, places=False),
    "With the Place bets, 100 to 270": _craps(100, 270, places=True),
    "Hazard with a fee, 30 to 100": Problem(
        {"start": 30, "goal": 100}, partial(decisions.as_caster, 30, 100, 1)
    ),
    "Pass Line, 1,000 to 2,700": _craps(1000, 2700, places=False),
    "With the Place bets, 1,000 to 2,700": _craps(1000, 2700, places=True),
}


def _ours(problem: Problem) -> Callable[[], Fraction]:
    oddscalc.best(start=1, goal=2, bets="field")  # for the imports, the grammar and the houses
    house = None if "bets" in problem.asked else oddscalc.read_house(FEE)
    return lambda: Fraction(oddscalc.best(**problem.asked, house=house).reaches_goal)


def _storm(problem: Problem, method: str, solver: str) -> Callable[[], Fraction]:
    import stormpy
    from stormpy import environments

    def solve() -> Fraction:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "model.nm")).write_text(problem.model())
            program = stormpy.parse_prism_program(str(path))
        (wanted,) = properties = stormpy.parse_properties('Pmax=? [F "win"]', program)
        model = stormpy.build_model[stormpy.Rational](program, properties)
        exact = environments.exact()
        exact.solver().set_linear_equation_solver_type(environments.EquationSolverType[solver])
        exact.solver().min_max().method = environments.MinMaxMethod[method]
        found = stormpy.model_checking(model, wanted, only_initial_states=True, environment=exact)
        return Fraction(str(found.get_value(model.initial_states[0])))

    return solve


class Timed(NamedTuple):
    seconds: float
    megabytes: float
    answer: str
    setting: tuple[str, ...]

    def __str__(self) -> str:
        setting = ", ".join(self.setting).lower().replace("_", " ")
        return f"{duration(self.seconds)}, {self.megabytes:,.0f} MB" + f" ({setting})" * bool(
            setting
        )


def _quickest(name: str, settings: list[Any]) -> Timed | None:
    """A setting is stopped once it is slower than the best so far."""
    best = None
    for setting in settings:
        command = [sys.executable, "-m", "benchmarks.best", name, *setting]
        allowed = int(best.seconds) + 3 if best else PATIENCE
        usage = measured(command, seconds=allowed, megabytes=MEGABYTES)
        if usage.status and not (usage.timed_out or "bad_alloc" in usage.output):
            sys.exit(f"{setting} failed on {name}:\n{usage.output}")
        if not usage.status:
            seconds, answer = json.loads(usage.output.splitlines()[-1])
            timed = Timed(seconds, usage.megabytes, answer, setting)
            best = min(best or timed, timed)
    return best


def _beside_storm() -> bool:
    heading("Work", "oddscalc", "Storm", "Ratio")
    met, quickest = True, []
    for name, problem in PROBLEMS.items():
        # The long problems get only the setting that was best on the short one of their kind.
        is_long = problem.asked["goal"] > 1000
        ours, storm = (
            _quickest(name, [()] * 3),
            _quickest(name, [quickest.pop(0)] if is_long else SETTINGS),
        )
        if not ours or (storm and storm.answer != ours.answer):
            sys.exit(f"The answers to {name} differ.")
        quickest += [storm.setting] if storm else []
        ratio = (storm.seconds if storm else PATIENCE) / ours.seconds
        met &= ratio >= TARGET
        row(
            name,
            str(ours),
            str(storm or f"over {PATIENCE} s"),
            f"{'over ' * (not storm)}{ratio:,.1f}x",
        )
    return met


def _beside_a_kit() -> bool:
    heading("Whole process", "CPU time", "Memory")
    with tempfile.TemporaryDirectory() as folder:
        kit = best_of(1, [*ODDSCALC, "kit", "--house", "hazard"], Path(folder))
    row("`kit --house hazard`, for comparison", *kit.cells)
    usage = best_of(2, [*ODDSCALC, "best", "--from", "100", "--to", "270", "--house", "craps"])
    row("All of Craps' bets, 100 to 270", *usage.cells)
    return usage.seconds <= kit.seconds and usage.megabytes < 1024


def best() -> bool:
    return all([_beside_storm(), _beside_a_kit()])


def main(name: str, *setting: str) -> None:
    solve = _storm(PROBLEMS[name], *setting) if setting else _ours(PROBLEMS[name])
    began = time.process_time()
    answer = solve()
    seconds = time.process_time() - began
    print(json.dumps([seconds, hashlib.sha256(str(answer).encode()).hexdigest()]))


if __name__ == "__main__":
    main(*sys.argv[1:])
