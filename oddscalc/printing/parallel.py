"""Worker processes, for the kit and for the studio.

A worker is one process at the end of one pipe. It shares no queue or lock with any other, so it
can be stopped at any moment, and it ends by itself if the process that started it is killed.
"""

import gc
import multiprocessing
import shutil
import signal
import tempfile
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from operator import call
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from loky import cpu_count
from loky.backend import get_context

from oddscalc import progress
from oddscalc.errors import Refusal
from oddscalc.files import Identity, inputs, protecting_inputs

T = TypeVar("T")
_POLL_SECONDS = 0.05
_to_parent: Connection | None = None
"""In a worker, its end of the pipe."""


class _Reply(NamedTuple):
    result: Any
    error: Exception | None
    files_read: set[Identity]


class Worker:
    """Another process, which runs one task at a time."""

    def __init__(self) -> None:
        self.status: dict[str, object] = {}
        """What the latest task has reported of its progress."""
        self._files_read = inputs()
        # It is stopped without notice, so its temporary files are cleared from here.
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Unlike Python's own, loky's processes do not run the caller's script again.
        context = get_context("loky")
        self._pipe, far_end = context.Pipe()
        with far_end:
            self._process = context.Process(
                target=_serve, args=(far_end, self._scratch.name, gc.get_threshold())
            )
            self._process.start()

    @property
    def is_alive(self) -> bool:
        return bool(self._process.is_alive())

    def run(self, task: Callable[[], T], while_waiting: Callable[[], None] = lambda: None) -> T:
        """Give the task's result, or raise its error. The task must be one that can be pickled."""
        self.status = {}
        try:
            self._pipe.send(task)
            while True:
                while_waiting()
                message = self._pipe.recv() if self._pipe.poll(_POLL_SECONDS) else {}
                if isinstance(message, _Reply):
                    break
                self.status = self.status | message
        except (EOFError, OSError):
            self.close()
            raise Refusal("The work stopped, perhaps for lack of memory. Try again.") from None
        self._files_read.update(message.files_read)
        if message.error is not None:
            raise message.error
        result: T = message.result
        return result

    def close(self) -> None:
        self._process.terminate()
        self._process.join()
        self._scratch.cleanup()


@contextmanager
def pool(most: int) -> Iterator[Callable[[Iterable[Callable[[], T]]], Iterator[T]]]:
    """Give a function that runs tasks on up to `most` cores, and yields their results in order.

    So the error that it raises is that of the first task to have one, on any number of cores.
    """
    count = min(cpu_count(), most)
    idle: SimpleQueue[Worker] = SimpleQueue()

    def run(task: Callable[[], T]) -> T:
        worker = idle.get()
        try:
            return worker.run(task)
        finally:
            idle.put(worker)

    with ThreadPoolExecutor(count) as threads, ExitStack() as workers:
        # A daemon may start no process, and some sandboxes allow none.
        if count > 1 and not multiprocessing.current_process().daemon:
            with suppress(OSError):
                for _ in range(count):
                    idle.put(workers.enter_context(closing(Worker())))
        yield partial(map, call) if idle.empty() else partial(threads.map, run)


def report(**status: object) -> None:
    """From within a task, update the `status` of its worker."""
    if _to_parent is not None:
        _to_parent.send(status)


def _serve(pipe: Connection, scratch: str, thresholds: tuple[int, int, int]) -> None:
    global _to_parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent gets Ctrl-C too, and stops us
    _to_parent, tempfile.tempdir = pipe, scratch
    gc.set_threshold(*thresholds)
    with suppress(EOFError, OSError), progress.reporting_to(lambda doing: report(doing=doing)):
        while True:
            pipe.send(_reply_to(pipe.recv()))
    shutil.rmtree(scratch, ignore_errors=True)  # the parent is gone


@protecting_inputs()
def _reply_to(task: Callable[[], object]) -> _Reply:
    try:
        return _Reply(task(), None, inputs())
    except Refusal as refusal:
        return _Reply(None, refusal, inputs())
    except Exception as error:
        error.add_note(traceback.format_exc())
        return _Reply(None, error, inputs())
