"""Every solver on every question, each in a process of its own."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from benchmarks.measure import duration, heading, measured, row
from benchmarks.peers.questions import QUESTIONS
from benchmarks.peers.solvers import ENOUGH, SOLVERS

PATIENCE = 60
"""Seconds of CPU time, after which a solver is stopped."""
START_UP = 4
TURNS = 5
"""The machine's speed drifts, so quick work is timed so many times more, by turns."""


@dataclass(frozen=True)
class Result:
    seconds: float
    megabytes: float
    answer: str
    setting: str

    def __str__(self) -> str:
        setting = f" ({self.setting})" * bool(self.setting)
        return f"{duration(self.seconds)}, {self.megabytes:.0f} MB{setting}"


def at_its_best(name: str, solver: str, best: Result | None = None) -> Result | None:
    """None if no setting finishes. A setting is stopped once it is slower than the best so far.

    Given an earlier `best`, only its setting is tried.
    """
    for setting in [best.setting] if best else SOLVERS[solver]:
        allowed = int(best.seconds + ENOUGH if best else PATIENCE) + START_UP
        command = [sys.executable, "-m", "benchmarks.peers.solvers", name, solver, setting]
        usage = measured(command, seconds=allowed)
        if usage.timed_out:
            continue
        if usage.status:
            sys.exit(f"{solver} ({setting}) failed on {name}:\n{usage.output}")
        found = json.loads(usage.output.splitlines()[-1])
        if not best or found["seconds"] < best.seconds:
            best = Result(found["seconds"], usage.megabytes, found["answer"], setting)
    return best


def compare(names: Sequence[str] = tuple(QUESTIONS)) -> bool:
    """Whether oddscalc is the fastest on every row. Answers that differ stop the run."""
    if not (find_spec("stormpy") and find_spec("icepool")):
        sys.exit('The peers are not installed. Run: pip install -e ".[benchmark]"')
    heading("Work", *SOLVERS, "Ratio")
    is_ahead = True
    for name in names:
        question = QUESTIONS[name]
        able = [solver for solver in SOLVERS if not (question.bias and solver == "icepool")]
        results = {solver: at_its_best(name, solver) for solver in able}
        quick = [solver for solver, found in results.items() if found and found.seconds < 1]
        for solver in quick * TURNS:
            results[solver] = at_its_best(name, solver, results[solver])
        ours, *peers = results.values()
        if not ours or any(peer and peer.answer != ours.answer for peer in peers):
            sys.exit(f"The answers to {question.title} differ: {results}")
        ratio = min(peer.seconds if peer else PATIENCE for peer in peers) / ours.seconds
        is_ahead &= ratio > 1
        cells = {solver: str(result or f"over {PATIENCE} s") for solver, result in results.items()}
        row(
            question.title,
            *(cells.get(solver, "no symbols") for solver in SOLVERS),
            f"{'over ' * (not any(peers))}{ratio:,.{1 if ratio < 20 else 0}f}x",
        )
    return is_ahead
