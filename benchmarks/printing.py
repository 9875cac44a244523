"""Printing, from start-up to the last file."""

import sys
import tempfile
from pathlib import Path

from benchmarks.measure import ODDSCALC, best_of, heading, row

LONG_TABLE = "house='craps', size='72x36in'"


def _rendering(*calls: str) -> list[str]:
    return [sys.executable, "-c", "\n".join(["from oddscalc import render", *calls])]


# The command, and the most seconds and megabytes that it may take.
JOBS = {
    "Layout, cards and rules for both games": (
        _rendering(
            *(
                f"render({piece!r}, house={house!r})"
                for house in ("hazard", "craps")
                for piece in ("layout", "cards", "rules")
            )
        ),
        10,
        500,
    ),
    "`kit`: every piece for both games": ([*ODDSCALC, "kit"], 20, 700),
    "A 72 x 36 in Craps layout, and its tiles": (
        _rendering(f"render('layout', {LONG_TABLE})", f"render('layout', {LONG_TABLE}, tile=True)"),
        5,
        500,
    ),
    "The same layout as a PNG at 150 dpi": (
        _rendering(f"render('layout', {LONG_TABLE}, dpi=150)"),
        10,
        700,
    ),
}


def printing() -> bool:
    """Whether each job kept within its time and memory."""
    heading("Printing", "CPU time", "Memory", "Target")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for title, (command, seconds, megabytes) in JOBS.items():
            usage = best_of(3, command, Path(folder))
            met &= usage.seconds < seconds and usage.megabytes < megabytes
            row(title, *usage.cells, f"{seconds} s, {megabytes} MB")
    return met
