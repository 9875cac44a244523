"""What a pattern or a watcher keeps between throws, and how a throw changes it."""

from collections.abc import Callable
from typing import Any, TypeAlias

Memory: TypeAlias = Any
Move: TypeAlias = Callable[[Memory], Memory]

DONE = -1
"""The memory of a pattern that is complete."""
FAILED = -2
"""The memory of a pattern that can no longer be completed."""


def unmoved(memory: Memory) -> Memory:
    return memory
