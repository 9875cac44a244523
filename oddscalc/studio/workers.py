"""Running the studio's tasks in other processes, so that they can be timed out and superseded."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar

from oddscalc.errors import Disagreement, Refusal
from oddscalc.printing.parallel import Worker

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class OutputFile:
    """A file that a task has made, on its way to the browser."""

    name: str
    data: bytes
    is_download: bool = True
    """A file that is no download is shown in the page."""


class Superseded(Exception):
    """A newer task has taken this one's place."""


class TaskRunner:
    """Runs one task at a time in a worker, which is replaced if it is stopped or dies.

    With a `grace`, each task supersedes the one before. That one is stopped only when it has run
    for so many seconds, since a new worker must load everything again.
    """

    def __init__(self, seconds: float, grace: float | None = None) -> None:
        self._seconds, self._grace = seconds, grace
        self._worker = Worker()
        self._lock = threading.Lock()
        self._newest = object()
        self._is_closed = False

    def run(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        ticket = self._newest = object()
        with self._lock:
            if self._is_closed or (self._grace is not None and ticket is not self._newest):
                raise Superseded
            if not self._worker.is_alive:
                self._worker.close()
                self._worker = Worker()
            stop_if_due = partial(self._stop_if_due, ticket, time.monotonic())
            try:
                return self._worker.run(partial(task, *args, **kwargs), stop_if_due)
            except Disagreement as error:
                raise Refusal(str(error)) from None

    def _stop_if_due(self, ticket: object, began: float) -> None:
        elapsed = time.monotonic() - began
        is_past_grace = self._grace is not None and elapsed > self._grace
        if self._is_closed or (is_past_grace and ticket is not self._newest):
            self._worker.close()
            raise Superseded
        if elapsed > self._seconds:
            self._worker.close()
            raise Refusal(
                f"This takes more than {self._seconds:g} seconds, so it was stopped. "
                "Try smaller counts, or fewer bets."
            )

    def cancel(self) -> None:
        """Supersede the task that is running, since nobody waits for it any longer."""
        self._newest = object()

    @property
    def status(self) -> dict[str, object]:
        return self._worker.status

    def close(self) -> None:
        self._is_closed = True
        with self._lock:
            self._worker.close()
