"""A line on the terminal that shows how long work is going."""

import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from oddscalc import progress
from oddscalc.words import printable

DELAY = 1.0
"""Seconds before anything is shown."""

_lock = threading.Lock()
_status = ""
_drawn = 0


def _set_status(status: str) -> None:
    global _status
    _status = status


def _draw(line: str) -> None:
    global _drawn
    if line or _drawn:
        sys.stderr.write(f"\r{line:<{_drawn}}" + ("" if line else "\r"))
        sys.stderr.flush()
    _drawn = len(line)


def clear() -> None:
    """Wipe the line, and keep it away until more work is reported."""
    with _lock:
        _set_status("")
        _draw("")


@contextmanager
def showing_progress() -> Iterator[None]:
    """Show the progress of the work in this block, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield
        return
    done, started = threading.Event(), time.monotonic()

    def tick() -> None:
        done.wait(DELAY)
        while not done.wait(0.1):
            with _lock:
                if _status:
                    line = f"{printable(_status)} ({time.monotonic() - started:.0f} s)"
                    _draw(line[: shutil.get_terminal_size().columns - 1])

    threading.Thread(target=tick, daemon=True).start()
    try:
        with progress.reporting_to(_set_status):
            yield
    finally:
        done.set()
        clear()
