"""Discovering a chain from its first state and its step function."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from oddscalc import limits, progress
from oddscalc.errors import Refusal

Number: TypeAlias = Any
"""An element of an exact field: flint's `fmpq`, or a `RationalFunction` of one symbol.

Or flint's `arb`, a ball that is sure to hold the exact number.
"""

State: TypeAlias = Any
"""Anything hashable."""

Exits: TypeAlias = dict[int, Number]
"""Where one state leads. Key `i` is `Chain.states[i]`, and key `~i` is `Chain.outcomes[i]`."""

StepFunction: TypeAlias = Callable[[State], Iterable[tuple[State, Number]]]


@dataclass(frozen=True, slots=True)
class End:
    """What a step function gives in place of a state when the chain is absorbed."""

    outcome: Hashable


@dataclass(frozen=True)
class Chain:
    """An absorbing chain. States stand in the order of their discovery, the start first."""

    states: list[State]
    outcomes: list[Any]
    rows: list[Exits]


class TooLarge(Refusal):
    """The work is past a stated limit."""


def explore(start: State, step: StepFunction, most: int = limits.STATES) -> Chain:
    """Every state that can be reached from `start`, breadth first.

    `step(state)` gives (next state or `End`, probability) pairs, and leaves out impossible ones.
    """
    states = [start]
    numbers = {start: 0}
    ends: dict[Hashable, int] = {}
    rows = []
    transitions = 0
    for state in states:
        row: Exits = {}
        for target, probability in step(state):
            if type(target) is End:
                number = ends.setdefault(target.outcome, ~len(ends))
            else:
                number = numbers.setdefault(target, len(states))
                if number == len(states):
                    states.append(target)
            row[number] = row[number] + probability if number in row else probability
        rows.append(row)
        transitions += len(row)
        if len(states) > most:
            raise past_limit(most, "states")
        if transitions > limits.TRANSITIONS:
            raise past_limit(limits.TRANSITIONS, "transitions between states")
        if not len(rows) % 4096:
            progress.report(f"Listing states: {len(states):,}")
    return Chain(states, list(ends), rows)


def past_limit(limit: int, what: str) -> TooLarge:
    return TooLarge(
        f"This needs more than {limit:,} {what}, which is the limit. "
        "Use smaller counts or fewer terms."
    )
