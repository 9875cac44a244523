"""A Markov decision problem: raise a level to a goal, by actions that change it at random.

A state is a mode and a level. An action does the same at every level that can afford it, so each is
stated once, where a general solver would list it for every state.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from flint import fmpq

from oddscalc.figures import common_denominator
from oddscalc.markov.chain import Chain, End, Number, explore

GOAL, SHORT = End("goal"), End("short")

Place: TypeAlias = tuple[int, int]
"""A mode and a level."""


def from_the_top(place: Place) -> int:
    """An order for tearing, which then needs few parameters: a loss is short beside a long win."""
    return -place[1]


class ActionOutcome(NamedTuple):
    probability: fmpq
    change: int
    mode: int = 0
    offer: "Action | None" = None
    """An action that may be taken straight after this outcome, and at no other time."""


@dataclass(frozen=True, eq=False)
class Action:
    needs: int
    """The least level at which it may be taken. No outcome takes more than this away."""
    outcomes: tuple[ActionOutcome, ...]
    label: Any

    @cached_property
    def probabilities(self) -> list[fmpq]:
        return [outcome.probability for outcome in self.outcomes]

    @cached_property
    def floats(self) -> list[float]:
        return [*map(float, self.probabilities)]

    @cached_property
    def bits(self) -> int:
        """About how much longer it makes an exact value."""
        return common_denominator(self.probabilities).bit_length()


class Choice(NamedTuple):
    """An action, and for each of its outcomes the offer that is taken, if any is."""

    action: Action
    then: "tuple[Choice | None, ...]"

    @staticmethod
    def alone(action: Action) -> "Choice":
        return Choice(action, (None,) * len(action.outcomes))

    def leads_to(self, level: int) -> Iterator[tuple[Place, fmpq]]:
        for (p, change, mode, _), then in zip(self.action.outcomes, self.then, strict=True):
            if then:
                yield from ((to, p * later) for to, later in then.leads_to(level + change))
            else:
                yield (mode, level + change), p


Plan: TypeAlias = dict[Place, Choice]
"""What to do at each place. Where it has no choice, play stops short."""


@dataclass(frozen=True)
class DecisionProblem:
    """A goal, and the actions that may reach it. Whatever is chosen, play must come to an end."""

    goal: int
    actions: Sequence[Sequence[Action]]
    """Those of each mode. Of two that do equally well, the earlier is preferred."""

    def steps(self, plan: Plan, place: Place) -> Iterator[tuple[Place | End, fmpq]]:
        for to, p in plan[place].leads_to(place[1]):
            yield GOAL if to[1] >= self.goal else to if to in plan else SHORT, p

    def chain(self, plan: Plan, start: Place) -> Chain:
        return explore(start, lambda place: self.steps(plan, place))

    def weigh(
        self,
        action: Action,
        level: int,
        values: Sequence[Sequence[Number]],
        probabilities: Callable[[Action], Sequence[Number]],
    ) -> tuple[Number, Choice]:
        """What an action is worth, with each offer taken if that does better than refusing it.

        `values` are by mode and level, up to the goal.
        """
        worth, then = 0, []
        for p, (_, change, mode, offer) in zip(probabilities(action), action.outcomes, strict=True):
            after = min(level + change, self.goal)
            value, taken = values[mode][after], None
            if offer and offer.needs <= after < self.goal:
                offered, choice = self.weigh(offer, after, values, probabilities)
                if offered > value:
                    value, taken = offered, choice
            worth += p * value
            then.append(taken)
        return worth, Choice(action, (*then,))
