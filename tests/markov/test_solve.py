from fractions import Fraction

import pytest
import sympy
from flint import fmpq
from hypothesis import given, settings
from hypothesis import strategies as st

from oddscalc import limits
from oddscalc.markov import solve as solver
from oddscalc.markov.chain import End, TooLarge, explore
from oddscalc.markov.components import components
from oddscalc.markov.duration import Survival, mean_and_variance
from oddscalc.markov.rational_function import SYMBOL
from oddscalc.markov.solve import Endless, solve

HALF = fmpq(1, 2)


def walk(start, goal, up=HALF):
    def step(chips):
        for to, p in ((chips + 1, up), (chips - 1, 1 - up)):
            yield End(to) if to in (0, goal) else to, p

    return explore(start, step)


@st.composite
def chains(draw):
    """Any shape of chain that must end: each state has a way on to the next, or out."""
    size = draw(st.integers(1, 9))
    targets = [*range(size), End("a"), End("b")]
    moves = []
    for state in range(size):
        ways = draw(st.lists(st.tuples(st.sampled_from(targets), st.integers(1, 5)), max_size=4))
        ways.append((targets[state + 1], 1))
        moves.append([(to, fmpq(w, sum(w for _, w in ways))) for to, w in ways])
    return explore(0, moves.__getitem__)


def fundamental(chain):
    """sympy's own N = (I - Q)^-1, and R."""

    def entry(i, key):
        return sympy.Rational(str(chain.rows[i].get(key, 0)))

    size = len(chain.states)
    q = sympy.Matrix(size, size, lambda i, j: entry(i, int(j)))
    r = sympy.Matrix(size, len(chain.outcomes), lambda i, j: entry(i, ~int(j)))
    return (sympy.eye(size) - q).inv(), r


@pytest.mark.parametrize("tear_from", [2, 1000], ids=["tearing", "elimination"])
@given(chain=chains())
def test_each_method_agrees_with_sympy(tear_from, chain):
    n, r = fundamental(chain)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "TEAR_FROM", tear_from)
        solution = solve(chain)
    assert [str(solution.probabilities[o]) for o in chain.outcomes] == list(map(str, (n * r)[0, :]))
    assert str(solution.means[0]) == str(sum(n[0, :]))


@settings(max_examples=25)
@given(chains())
def test_the_variance_agrees_with_the_textbook_formula(chain):
    n, _ = fundamental(chain)
    steps = n * sympy.ones(n.rows, 1)
    expected = ((2 * n - sympy.eye(n.rows)) * steps)[0] - steps[0] ** 2
    assert str(mean_and_variance(chain)[1]) == str(expected)


@given(chains())
def test_components_come_before_all_that_they_lead_to(chain):
    groups = components(chain.rows)
    place = {state: i for i, group in enumerate(groups) for state in group}
    assert sorted(place) == list(range(len(chain.states)))
    assert all(place[s] <= place[t] for s in place for t in chain.rows[s] if t >= 0)


@pytest.mark.parametrize("order", [None, int])
def test_gamblers_ruin_in_one_large_component(order):
    solution = solve(walk(30, 100), order=order)
    assert solution.probabilities == {100: fmpq(3, 10), 0: fmpq(7, 10)}
    assert solution.means == (30 * 70,)


def test_a_chain_in_a_symbol_is_solved_in_rational_functions():
    p = SYMBOL
    assert solve(walk(1, 3, p)).probabilities[3] == p * p / (1 - p + p * p)


def test_a_chain_deeper_than_the_interpreter_stack():
    chain = explore(0, lambda n: [(End("far") if n == 5000 else n + 1, fmpq(1))])
    assert solve(chain).means == (5001,)


def test_a_chain_that_may_never_end_is_reported_with_its_probability():
    moves = {
        "start": [(End("out"), fmpq(1, 3)), ("ping", fmpq(1, 3)), ("start", fmpq(1, 3))],
        "ping": [("pong", fmpq(1))],
        "pong": [("ping", fmpq(1))],
    }
    with pytest.raises(Endless) as caught:
        solve(explore("start", moves.__getitem__))
    assert (caught.value.probability, caught.value.traps) == (HALF, {"ping", "pong"})


def test_exploring_stops_at_the_stated_number_of_states():
    def line(length):
        return lambda n: [(End("end") if n == length else n + 1, fmpq(1))]

    assert len(explore(1, line(50), most=50).states) == 50
    with pytest.raises(TooLarge, match="more than 50 states"):
        explore(1, line(51), most=50)
    assert limits.STATES >= 500_000


@pytest.mark.parametrize("limit", ["TRANSITIONS", "ARITHMETIC"])
def test_other_limits_on_work(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(TooLarge, match="100"):
        solve(walk(30, 100))


@pytest.mark.parametrize("one_in", [2, 6, 36, 1000, 10**9])
def test_the_median_of_a_geometric_wait(one_in):
    p = fmpq(1, one_in)
    chain = explore(0, lambda _: [(End("hit"), p), (0, 1 - p)])
    expected = sympy.ceiling(sympy.log(2) / sympy.log(Fraction(one_in, one_in - 1)))
    assert Survival(chain, 1 / p).median() == expected


@pytest.mark.parametrize("tear_from", [2, 1000], ids=["tearing", "elimination"])
@settings(max_examples=25)
@given(chain=chains())
def test_answers_for_every_state_agree_with_sympy(tear_from, chain):
    n, r = fundamental(chain)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "TEAR_FROM", tear_from)
        reached = solver.probability_from_each(chain, chain.outcomes[0], chain.states, int)
        visits = solver.visits(chain)
    assert list(map(str, reached)) == list(map(str, (n * r)[:, 0]))
    assert list(map(str, visits)) == list(map(str, n[0, :]))


@settings(max_examples=25)
@given(chains())
def test_rational_functions_agree_with_sympy_at_a_value(chain):
    """Each state gains a way out, with the probability of the symbol."""

    def leaking(leak):
        def step(number):
            yield End("leak"), leak
            for to, p in chain.rows[number].items():
                yield End(to) if to < 0 else to, p * (1 - leak)

        return explore(0, step)

    numeric = leaking(fmpq(2, 7))
    n, r = fundamental(numeric)
    found = solve(leaking(SYMBOL)).probabilities
    assert [str(found[o].at(fmpq(2, 7))) for o in numeric.outcomes] == [*map(str, (n * r)[0, :])]
