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
    """Bold play; steady stakes that pay exactly; and the very least stakes that can win."""
    affordable = [each.label for each in option.actions[0] if each.needs <= start]
    if not affordable:
        return
    yield SimplePlan(option, None, _bold(option, goal))
    stakes = [each.chips for each in affordable if each.least_win > 0] or [affordable[0].chips]
    exact = (each for each in option.bet.exact_stakes(stakes[0]) if each in stakes)
    for stake in dict.fromkeys((next(exact, stakes[0]), stakes[0])):
        yield SimplePlan(option, stake, _steady(option, stake, goal))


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
