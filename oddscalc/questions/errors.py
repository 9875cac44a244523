"""The two ways in which one reading of a question can fail."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from oddscalc.errors import Refusal

Way = TypeVar("Way")
Meant = TypeVar("Meant")


class Senseless(Refusal):
    """Nobody could mean this reading, so it is dropped and the others stand."""


class Unsayable(Refusal):
    """Somebody could mean this reading, but no phrase can say it. The question is refused."""


def sensible(ways: Iterable[Way], read: Callable[[Way], list[Meant]]) -> list[Meant]:
    """The readings of each way that makes sense. If none does, the first reason is raised."""
    readings, reasons = [], []
    for way in ways:
        try:
            readings += read(way)
        except Senseless as reason:
            reasons.append(reason)
    if not readings:
        raise reasons[0]
    return readings
