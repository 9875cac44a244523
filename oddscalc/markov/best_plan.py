"""The best plan for a decision problem, by policy iteration: first in floats, and then exactly.

A plan is the best if no one change to it does better. So the proof takes the plan's exact value at
every place, and weighs each action against that.
"""

from collections import defaultdict
from itertools import islice
from operator import attrgetter, itemgetter
from typing import NamedTuple

from flint import fmpq

from oddscalc import limits, progress
from oddscalc.figures import common_denominator
from oddscalc.markov.chain import Chain, TooLarge, explore
from oddscalc.markov.decisions import GOAL, Action, DecisionProblem, Place, Plan, from_the_top
from oddscalc.markov.estimates import Estimates
from oddscalc.markov.solve import ONE, probability_from_each

MOST_ESTIMATES = 100
"""The most passes in floats, which could swap tied actions for ever. The proof finds the rest."""
SHORT_BITS = 10_000
"""An action takes about twice as long to weigh against values of this length."""


class GoalTooFar(TooLarge):
    def __init__(self, goal: int, fits: int) -> None:
        super().__init__(
            f"A goal of {goal:,} is past the limit on work. A goal of up to {fits:,} would fit, so "
            "count in chips of a higher value."
        )


class BestPlan(NamedTuple):
    plan: Plan
    values: list[list[fmpq]]
    """The plan's probability of the goal, by mode and level."""
    is_proved: bool
    """False if more actions were too close to tell apart than the limit on work allows."""


def best_plan(problem: DecisionProblem, preferred: Plan) -> BestPlan:
    """The plan likeliest to reach the goal. It follows `preferred` wherever that loses nothing."""
    plan, work = dict(preferred), limits.BEST_CLOSE_CALLS
    for done in range(MOST_ESTIMATES):
        progress.report(f"Improving the plan: pass {done + 1}")
        _check_length(problem, plan)
        if not (better := Estimates.of_plan(problem, plan).improvements()):
            break
        plan |= better
    while True:
        values = _exact_values(problem, plan)
        whole = common_denominator(value for mode in values for value in mode)
        each = 1 + whole.bit_length() // SHORT_BITS
        rivals = [*islice(Estimates.of_values(problem, values).rivals(), work // each + 1)]
        if (work := work - each * len(rivals)) < 0:
            return BestPlan(plan, values, False)
        # Over one denominator, no long fraction has to be reduced.
        parts = [[fmpq(value.p * (whole // value.q)) for value in mode] for mode in values]
        plan, is_better = _best_of(problem, rivals, parts, preferred)
        if not is_better:
            return BestPlan(plan, values, True)


def _check_length(problem: DecisionProblem, plan: Plan) -> None:
    if (bits := sum(choice.action.bits for choice in plan.values())) > limits.BEST_BITS:
        # The plan is not yet the best, so some room is left for it to change.
        raise GoalTooFar(problem.goal, problem.goal * limits.BEST_BITS // bits * 9 // 10)


def _exact_values(problem: DecisionProblem, plan: Plan) -> list[list[fmpq]]:
    everywhere = [(place, ONE) for place in plan]
    chain = explore(None, lambda place: problem.steps(plan, place) if place else everywhere)
    # The start only served to list them. Left with its steps, it would be solved for too.
    chain = Chain(chain.states, chain.outcomes, [{}, *chain.rows[1:]])
    values = [[0 * ONE] * problem.goal + [ONE] for _ in problem.actions]
    if GOAL.outcome in chain.outcomes:
        found = probability_from_each(chain, GOAL.outcome, [*plan], from_the_top)
        for (mode, level), value in zip(plan, found, strict=True):
            values[mode][level] = value
    return values


def _best_of(
    problem: DecisionProblem,
    rivals: list[tuple[Place, Action]],
    values: list[list[fmpq]],
    preferred: Plan,
) -> tuple[Plan, bool]:
    """The first of the best choices at each place, and whether any does better than its value."""
    by_place: dict[Place, list[Action]] = defaultdict(list)
    for place, action in rivals:
        is_preferred = place in preferred and preferred[place].action is action
        by_place[place].insert(0 if is_preferred else len(by_place[place]), action)
    plan, is_better = {}, False
    for done, ((mode, level), actions) in enumerate(by_place.items()):
        progress.report(f"Proving that no plan does better: {100 * done // len(by_place)}%")
        weighed = (problem.weigh(a, level, values, attrgetter("probabilities")) for a in actions)
        worth, choice = max(weighed, key=itemgetter(0))
        if worth:
            plan[mode, level] = choice
        is_better |= worth > values[mode][level]
    return plan, is_better
