"""Solving and printing, in processes that can be stopped.

A worker imports this module before it is told to speak for the studio, so it imports little.
"""

import json
import multiprocessing
import threading
import time
from concurrent.futures import BrokenExecutor, wait
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

from pebble import ProcessExpired, ProcessPool

from oddscalc import progress
from oddscalc.errors import Ambiguous, Disagreement, Refusal

_STATUS_BYTES = 400
_status: Any = None


class Stale(Exception):
    """A newer task has taken this one's place."""


class Refused(NamedTuple):
    """A refusal as it crosses from a worker."""

    cause: str
    readings: tuple[str, ...]


def _start(status: Any) -> None:
    global _status
    _status = status


def report(**status: object) -> None:
    """From a worker. What is not given stays as it was."""
    text = json.dumps(json.loads(_status.value or "{}") | status).encode()
    if len(text) < _STATUS_BYTES:
        _status.value = text


def _run(task: str, arguments: dict[str, Any]) -> Any:
    module, _, name = task.partition(".")
    _status.value = b""
    try:
        with progress.heard_by(lambda doing: report(doing=doing)):
            return getattr(import_module(f"oddscalc.studio.tasks.{module}"), name)(**arguments)
    except (Refusal, Disagreement) as error:
        return Refused(
            getattr(error, "without_options", str(error)), getattr(error, "readings", ())
        )


class Lane:
    """One worker, which runs one task at a time.

    With a `grace`, each task takes the place of the one before. That one may run so many seconds
    more, since to stop it costs a new worker, which starts cold.
    """

    def __init__(self, seconds: float, grace: float | None = None) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._seconds, self._grace = seconds, grace
        self._status: Any = self._context.Array("c", _STATUS_BYTES, lock=False)
        self._pool = self._new_pool()
        self._turn = threading.Lock()
        self._newest = object()
        self._is_closed = False

    def _new_pool(self) -> Any:
        return ProcessPool(1, initializer=_start, initargs=[self._status], context=self._context)

    def run(self, task: str, **arguments: Any) -> Any:
        """`task` is `module.function`, under `tasks`."""
        ticket = self._newest = object()
        try:
            with self._turn:
                if self._grace is not None and ticket is not self._newest:
                    raise Stale
                try:
                    result = self._result(task, arguments, ticket)
                except BrokenExecutor:  # the worker had died while idle, so the task never began
                    result = self._result(task, arguments, ticket)
        except TimeoutError:
            raise Refusal(
                f"This takes more than {self._seconds:g} seconds, so it was stopped. "
                "Try smaller counts, or fewer bets."
            ) from None
        except (ProcessExpired, BrokenExecutor):
            raise Refusal("The work stopped, perhaps for lack of memory. Try again.") from None
        if isinstance(result, Refused):
            raise Ambiguous(*result) if result.readings else Refusal(result.cause)
        return result

    def _result(self, task: str, arguments: dict[str, Any], ticket: object) -> Any:
        try:
            try:
                future = self._pool.schedule(_run, [task, arguments], timeout=self._seconds)
            except RuntimeError:  # pebble gives up a pool whose only worker dies while idle
                raise BrokenExecutor from None
            began = time.monotonic()
            while not wait([future], timeout=0.05).done:
                if not self._pool.active:
                    raise BrokenExecutor
                waited = time.monotonic() - began
                if self._grace is not None and ticket is not self._newest and waited > self._grace:
                    future.cancel()
                    raise Stale
            return future.result()
        except (BrokenExecutor, ProcessExpired):
            # Even a pool that lives on is replaced, as the worker may have died holding its lock.
            if not self._is_closed:
                self._stop()
                self._pool = self._new_pool()
            raise

    def warm(self, task: str) -> None:
        """In the background, so that the first answer is as quick as the rest."""
        self._pool.schedule(_run, [task, {}], timeout=self._seconds)

    def drop(self) -> None:
        """Nobody waits for the task any longer."""
        self._newest = object()

    @property
    def status(self) -> dict[str, Any]:
        with suppress(ValueError):  # it may be half written
            return dict(json.loads(self._status.value))
        return {}

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _stop(self) -> None:
        self._pool.stop()
        self._pool.join()
