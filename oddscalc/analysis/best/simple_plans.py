"""Plans of one rule, which a player can keep in mind."""

from collections.abc import Iterator
from typing import NamedTuple

from oddscalc.analysis.best.stakes import Option
from oddscalc.markov.decisions import Action, Choice, Plan


class SimplePlan(NamedTuple):
    option: Option
    steady: int | None
    """The stake that is always made. With none, the plan is bold."""
    plan: Plan


def simple_plans(option: Option, start: int, goal: int) -> Iterator[SimplePlan]:
    """Those that can make a first bet."""
    affordable = [each.label.chips for each in option.actions[0] if each.needs <= start]
    if affordable:
        yield SimplePlan(option, None, _bold(option, goal))
        exact = (each for each in option.bet.exact_stakes(affordable[0]) if each in affordable)
        least = next(exact, affordable[0])
        yield SimplePlan(option, least, _steady(option, least, goal))


def _steady(option: Option, stake: int, goal: int) -> Plan:
    plan: Plan = {}
    for count, actions in enumerate(option.actions):
        choice = Choice.alone(next(each for each in actions if each.label.chips == stake))
        plan |= {(count, held): choice for held in range(choice.action.needs, goal)}
    return plan


def _bold(option: Option, goal: int) -> Plan:
    """The least stake at which any win would reach the goal, or else the greatest."""
    plan: Plan = {}
    for count, actions in enumerate(option.actions):
        by_holding: list[Action | None] = [None] * goal
        for action in actions:
            by_holding[action.needs :] = [action] * (goal - action.needs)
        for action in reversed(actions):
            least = min(goal, max(action.needs, goal - action.label.least_win))
            by_holding[least:] = [action] * (goal - least)
        plan |= {(count, held): Choice.alone(a) for held, a in enumerate(by_holding) if a}
    return plan
