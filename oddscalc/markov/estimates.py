"""A decision problem in floats, which find a good plan, and rule out actions that are far worse.

Each value is kept in two forms: the probability of the goal, and that less 1. Either is a sum of
terms of one sign, so whichever is nearer to 0 keeps its digits.
"""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import TypeAlias

import numpy as np
from flint import fmpq
from numpy.typing import NDArray
from scipy.sparse import csc_array, identity
from scipy.sparse.linalg import splu

from oddscalc.markov.chain import End
from oddscalc.markov.decisions import GOAL, Action, DecisionProblem, Place, Plan

Floats: TypeAlias = NDArray[np.float64]

DOUBT = 1e-11
"""A bound on the relative error of an action's worth, which is a rounding or two for each term."""
LEAST_GAIN = 1e-13
"""A smaller relative gain may be only rounding."""
UNDERFLOW = 1e-290
_KEPT_BYTES = 200_000_000
_FLOATS = attrgetter("floats")


class Estimates:
    """A plan's probability of the goal from each place, in floats."""

    def __init__(self, problem: DecisionProblem, values: Floats) -> None:
        """`values` are by mode, by level below the goal, and by the two forms."""
        self.problem, self.values = problem, values
        # No step is followed further past the goal than the goal is from 0.
        self._padded = np.concatenate([values, np.broadcast_to([1.0, 0.0], values.shape)], axis=1)
        # Each place is judged by one form, so the other is put beyond any action's reach.
        unused = np.where((values[:, :, :1] > 0.5) == [False, True], 0, np.inf)
        self._most = values + (LEAST_GAIN * np.abs(values) + UNDERFLOW) + unused
        self._least = values - (DOUBT * np.abs(values) + UNDERFLOW) + unused
        self._offers: dict[Action, Floats] = {}

    @staticmethod
    def of_plan(problem: DecisionProblem, plan: Plan) -> "Estimates":
        goal, size = problem.goal, len(problem.actions) * problem.goal
        ends = np.tile([0.0, -1.0], (size, 1))
        rows, columns, shares = [], [], []
        for place in plan:
            row = place[0] * goal + place[1]
            ends[row, 1] = 0
            for to, p in problem.steps(plan, place):
                if not isinstance(to, End):
                    rows.append(row)
                    columns.append(to[0] * goal + to[1])
                    shares.append(float(p))
                elif to is GOAL:
                    ends[row, 0] += float(p)
                else:
                    ends[row, 1] -= float(p)
        steps = csc_array((shares, (rows, columns)), shape=(size, size))
        # Pivots on the diagonal keep every term's sign.
        factors = splu(csc_array(identity(size) - steps), diag_pivot_thresh=0)
        return Estimates(problem, factors.solve(ends).reshape(-1, goal, 2))

    @staticmethod
    def of_values(problem: DecisionProblem, values: Sequence[Sequence[fmpq]]) -> "Estimates":
        forms = [[(float(value), float(value - 1)) for value in mode[:-1]] for mode in values]
        return Estimates(problem, np.array(forms))

    def at(self, place: Place) -> tuple[float, float]:
        """A key by which plans can be compared."""
        reaches, less_one = self.values[place].tolist()
        return (1, less_one) if reaches > 0.5 else (0, reaches)

    def _worth(self, action: Action) -> Floats:
        """At each level that can afford the action."""
        goal, terms = self.problem.goal, []
        for p, (_, change, mode, offer) in zip(action.floats, action.outcomes, strict=True):
            values = self._with_offer(offer, mode) if offer else self._padded[mode]
            change = min(change, goal)
            terms.append(p * values[action.needs + change : goal + change])
        return sum(terms[1:], terms[0])

    def _with_offer(self, offer: Action, mode: int) -> Floats:
        if offer in self._offers:
            return self._offers[offer]
        values: Floats = self._padded[mode].copy()
        affording = values[offer.needs : self.problem.goal]
        np.maximum(affording, self._worth(offer), out=affording)
        if len(self._offers) * values.nbytes < _KEPT_BYTES:
            self._offers[offer] = values
        return values

    def improvements(self) -> Plan:
        """The best choice at each place where one clearly does better than these values."""
        found, by_form = {}, self._padded.transpose(2, 0, 1).tolist()
        for mode, actions in enumerate(self.problem.actions):
            best, chosen = self._most[mode].copy(), np.full((self.problem.goal, 2), -1)
            for number, action in enumerate(actions):
                worth, to_beat = self._worth(action), best[action.needs :]
                chosen[action.needs :][worth > to_beat] = number
                np.maximum(to_beat, worth, out=to_beat)
            for level, form in np.argwhere(chosen >= 0).tolist():
                action = actions[chosen[level, form]]
                _, found[mode, level] = self.problem.weigh(action, level, by_form[form], _FLOATS)
        return found

    def rivals(self) -> Iterator[tuple[Place, Action]]:
        """Each action at each place where rounding may have kept it from being the best."""
        for mode, actions in enumerate(self.problem.actions):
            for action in actions:
                levels, _ = (self._worth(action) >= self._least[mode, action.needs :]).nonzero()
                yield from (((mode, action.needs + level), action) for level in levels.tolist())
