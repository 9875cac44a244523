"""Running a process, and reading off what it used."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ODDSCALC = (sys.executable, "-m", "oddscalc")


@dataclass(frozen=True)
class Usage:
    status: int
    output: str
    """Standard output and standard error together."""
    seconds: float
    """Of CPU time, which other work on the machine disturbs less than the clock."""
    megabytes: float
    """Of its largest process."""
    wall: float

    @property
    def cells(self) -> tuple[str, str]:
        return duration(self.seconds), f"{self.megabytes:.0f} MB"

    @property
    def timed_out(self) -> bool:
        return self.status in (-signal.SIGXCPU, -signal.SIGKILL)


def measured(
    command: Sequence[str],
    folder: Path | None = None,
    seconds: int | None = None,
    megabytes: int | None = None,
) -> Usage:
    """One run, which is stopped at so much CPU time, and is allowed so much address space."""

    def restrict() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if seconds:
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
        if megabytes:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)

    # An installed program keeps its bytecode, so the measured one must too.
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as log:
        began = time.perf_counter()
        child = subprocess.Popen(
            command, cwd=folder, env=settings, stdout=log, stderr=log, preexec_fn=restrict
        )
        _, status, used = os.wait4(child.pid, 0)
        wall = time.perf_counter() - began
        child.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read().decode(errors="replace")
    peak = used.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Usage(child.returncode, output, used.ru_utime + used.ru_stime, peak, wall)


def best_of(
    runs: int, command: Sequence[str], folder: Path | None = None, statuses: Sequence[int] = (0,)
) -> Usage:
    """The quickest of several runs, which must succeed."""
    usages = [measured(command, folder) for _ in range(runs)]
    for usage in usages:
        if usage.status not in statuses or "Traceback" in usage.output:
            sys.exit(f"{' '.join(command)} failed:\n{usage.output[-500:]}")
    return min(usages, key=lambda usage: usage.seconds)


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def heading(*names: str) -> None:
    """Of a Markdown table, so that the figures can go into the docs as they are."""
    print()
    row(*names)
    print("|---|" + "--:|" * (len(names) - 1))


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
