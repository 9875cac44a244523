"""Printing, from start-up to the last file."""

import io
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from benchmarks.measure import ODDSCALC, best_of, duration, heading, row

LONG_TABLE = "house='craps', size='72x36in'"
RELEASE = "8f2cc53"
PAIRS = 7
SHARE, MEGABYTES = 0.8, 700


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
    return kit() and met


def kit() -> bool:
    """Beside the last release's kit, by turns, as the machine's speed drifts."""
    heading("`kit`, for both games", "Files", "Wall time", "CPU time", "Memory")
    with tempfile.TemporaryDirectory() as name:
        old, new = Path(name, "old"), Path(name)
        packed = subprocess.check_output(["git", "archive", "--format=zip", RELEASE])
        zipfile.ZipFile(io.BytesIO(packed)).extractall(old)
        # Python takes the package from the folder that it runs in. The first pair compiles it.
        _, *pairs = (
            [best_of(1, [*ODDSCALC, "kit"], folder) for folder in (old, new)]
            for _ in range(PAIRS + 1)
        )
    for title, runs in zip((RELEASE, "Now"), zip(*pairs, strict=True), strict=True):
        usage = sorted(runs, key=lambda usage: usage.wall)[PAIRS // 2]
        row(title, str(usage.output.count("Wrote ")), duration(usage.wall), *usage.cells)
    shares = sorted(now.wall / then.wall for then, now in pairs)
    print(
        f"\nShare of the wall time: {median(shares):.2f}, from {shares[0]:.2f} to "
        f"{shares[-1]:.2f} in {PAIRS} pairs. The target is {SHARE}, in {MEGABYTES} MB a process."
    )
    return median(shares) <= SHARE and all(now.megabytes < MEGABYTES for _, now in pairs)
