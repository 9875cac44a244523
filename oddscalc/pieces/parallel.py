"""Making several pieces at once, on as many cores as there are.

This process works through the jobs from the first, and helpers from the last, until they meet.
So nobody waits, each stays with one house for as long as it can, and a refusal is always the
first job's that has one, raised here.
"""

import gc
import multiprocessing
import pickle
import signal
import tempfile
from collections.abc import Generator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from loky import cpu_count
from loky.backend import get_context

from oddscalc import pango
from oddscalc.files import Identity, inputs, sparing_inputs
from oddscalc.markov.chain import uncollected
from oddscalc.pdf import limits
from oddscalc.pieces import catalogue
from oddscalc.pieces.facts import facts
from oddscalc.pieces.job import Job


def _helpers(count: int) -> Any:
    """None where there can be no other process."""
    if not count or multiprocessing.current_process().daemon:
        return None
    try:
        # Unlike Python's own, loky's processes do not run the caller's script again.
        return get_context("loky").Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    except OSError:  # some sandboxes have no semaphores
        return None


def make_each(jobs: Sequence[Job]) -> Generator[bytes, None, None]:
    """The file of each job, in order."""
    count = min(cpu_count(), limits.PROCESSES) - 1
    if not (pool := _helpers(count)):
        yield from map(_make, jobs)
        return
    # The helpers are stopped without notice, so their temporary files are cleared from here.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, pool:
        for _ in range(count):
            pool.apply_async(_get_ready, (scratch, gc.get_threshold()))
        tasks = []
        for house, group in groupby(reversed(jobs), key=lambda job: job.house):
            facts(house)  # while they get ready, and once for all
            sent = pickle.dumps(its := [*group])
            tasks += [pool.apply_async(_help, (sent, n, scratch)) for n in range(len(its))]
        for job, task in zip(jobs, reversed(tasks), strict=True):
            if task.ready() and task.successful():
                file, read = task.get()
                inputs().update(read)
                yield file.read_bytes()
            else:
                yield _make(job)


@uncollected()  # a page's boxes all live until it is written
def _make(job: Job) -> bytes:
    return catalogue.make(job)[0]


def _get_ready(scratch: str, thresholds: tuple[int, int, int]) -> None:
    tempfile.tempdir = scratch
    gc.set_threshold(*thresholds)
    pango.is_missing()  # which loads WeasyPrint


@cache
def _received(sent: bytes) -> Sequence[Job]:
    jobs: Sequence[Job] = pickle.loads(sent)
    return jobs


@sparing_inputs()
def _help(sent: bytes, number: int, scratch: str) -> tuple[Path, set[Identity]]:
    """The piece goes by a file, since a pool can hang if it is stopped while its pipe is full."""
    tempfile.tempdir = scratch
    file = Path(tempfile.mkdtemp(), "piece")
    file.write_bytes(_make(_received(sent)[number]))
    return file, inputs()
