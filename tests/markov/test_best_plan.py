from fractions import Fraction as F

from flint import fmpq
from hypothesis import given, settings
from hypothesis import strategies as st

from oddscalc.figures import exact
from oddscalc.markov.best_plan import best_plan
from oddscalc.markov.decisions import Action, ActionOutcome, Choice, DecisionProblem
from tests.analysis import best_ledger as ledger

GOAL = 9


@st.composite
def actions(draw, depth=2):
    """Each can lose, so that every plan ends."""
    loss, win, p = draw(st.integers(1, 4)), draw(st.integers(0, 12)), draw(st.integers(1, 6))
    offer = draw(st.none() | actions(depth - 1)) if depth else None
    won = ActionOutcome(fmpq(p, 7), win, draw(st.integers(0, 1)), offer)
    return Action(loss, (won, ActionOutcome(fmpq(7 - p, 7), -loss, draw(st.integers(0, 1)))), None)


@settings(max_examples=40)
@given(st.lists(st.lists(actions(), min_size=1, max_size=3), min_size=2, max_size=2))
def test_it_agrees_with_a_solver_that_lists_every_state(by_mode):
    def choices(state):
        level, mode, offer = state
        return [
            [(F(exact(p)), (level + change, to, then)) for p, change, to, then in action.outcomes]
            for action in [*by_mode[mode], *filter(None, [offer])]
            if action.needs <= level
        ]

    found = best_plan(DecisionProblem(GOAL, by_mode), {})
    assert found.is_proved
    assert exact(found.values[0][4]) == ledger.best((4, 0, None), choices, GOAL)


def toss(p):
    return Action(1, (ActionOutcome(p, 1), ActionOutcome(1 - p, -1)), None)


def test_a_gain_that_floats_cannot_see_is_found():
    usual, better = toss(fmpq(1, 2)), toss(fmpq(1, 2) + fmpq(1, 10**40))
    preferred = {(0, level): Choice.alone(usual) for level in range(1, GOAL)}
    found = best_plan(DecisionProblem(GOAL, [[usual, better]]), preferred)
    assert {choice.action for choice in found.plan.values()} == {better}
    assert found.values[0][3] > fmpq(3, GOAL)


def test_a_tie_goes_to_the_preferred_plan_and_then_to_the_earlier_action():
    first, second = toss(fmpq(2, 5)), toss(fmpq(2, 5))
    plan = best_plan(DecisionProblem(3, [[first, second]]), {(0, 2): Choice.alone(second)}).plan
    assert (plan[0, 1].action, plan[0, 2].action) == (first, second)
