import pytest
import sympy
from flint import fmpz_poly
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import Rational

import oddscalc
from oddscalc import limits
from oddscalc.markov.real_roots import root_bound, roots_between

SHAVED = "1/6+2*e,1/6-e,1/6-e,1/6-e,1/6-e,1/6+2*e"
HEAVY_SIX = "1,1,1,1,1,x"
x = sympy.Symbol("x")


@pytest.mark.parametrize(
    "bet",
    [
        "pass line",
        "don't pass with 2x odds",
        "hard 8",
        "field",
        "all small",
        "caster wins",
        "let it ride",
        "6 and 8 before two 7s",
        "two 7s in a row within 5 throws",
    ],
)
@pytest.mark.parametrize("weight", ["1", "3/2"])
def test_a_closed_form_at_a_value_is_the_numeric_answer(bet, weight):
    form = oddscalc.closed_form(bet, dice=HEAVY_SIX)
    numeric = oddscalc.odds(bet, dice=None if weight == "1" else HEAVY_SIX.replace("x", weight))
    pairs = [
        (getattr(form, key), getattr(numeric, key)) for key in ("win", "push", "lose", "throws")
    ]
    pairs += [
        (a.probability, b.probability) for a, b in zip(form.outcomes, numeric.outcomes, strict=True)
    ]
    pairs += [(form.edge, numeric.edge.per_bet)] if numeric.edge else []
    assert [formula.subs(x, Rational(weight)) for formula, _ in pairs] == [n for _, n in pairs]


def test_the_fire_bet_at_fair_dice():
    six = oddscalc.closed_form("fire bet", dice=SHAVED).outcomes[0]
    assert (six.name, six.net) == ("6", 999)
    fair = six.probability.subs(sympy.Symbol("e"), 0)
    assert fair == oddscalc.odds("fire bet").outcomes[0].probability


def test_a_form_worked_by_hand():
    """12 has x*x ways, and 7 has 4 + 2x."""
    form = oddscalc.closed_form("12 before 7", dice=HEAVY_SIX, pays="2 to 1")
    assert sympy.cancel(form.win - x**2 / (x**2 + 2 * x + 4)) == 0
    assert form.fair_at == (2,)


@pytest.mark.parametrize("bet", ["pass line", "any seven", "twelve", "all small"])
def test_the_edge_changes_sign_where_the_bet_turns_fair(bet):
    form = oddscalc.closed_form(
        bet, dice=SHAVED if bet in ("pass line", "any seven") else HEAVY_SIX
    )
    assert form.fair_at
    for root in form.fair_at:
        near, step = Rational(str(root.evalf(25))), Rational(1, 10**20)
        below, above = (form.edge.subs(form.symbol, near + by) for by in (-step, step))
        assert below * above < 0


@settings(max_examples=40)
@given(st.lists(st.integers(-50, 50), min_size=3, max_size=9))
def test_real_roots_agree_with_sympy(coefficients):
    for factor, _ in fmpz_poly(coefficients).factor()[1]:
        if factor.degree() > 1:
            ours = roots_between(factor, -root_bound(factor), root_bound(factor))
            theirs = sympy.Poly([*map(int, factor.coeffs())][::-1], x).real_roots()
            assert [*map(float, ours)] == pytest.approx([*map(float, theirs)], rel=1e-12)


def formula(text):
    """Only what the product wrote is parsed here."""
    return sympy.parse_expr(text)


def test_each_command_takes_a_symbol(run):
    def at_fair_dice(*arguments):
        return run(*arguments, "--dice", HEAVY_SIX, "--format", "json").json

    def value(text):
        return formula(text).subs(x, 1)

    assert value(at_fair_dice("odds", "pass line")["edge"]["per_bet"]) == Rational(7, 495)
    assert value(at_fair_dice("wait", "two 7s in a row")["mean"]) == 42
    chance = at_fair_dice("table")["mains"]["7"]["chances"]["4"]
    assert (value(chance["win"]), value(chance["probability"])) == (Rational(1, 3), Rational(1, 12))
    short = at_fair_dice("bankroll", "pass line", "--stake", 1, "--from", 1, "--to", 2)
    assert value(short["reaches_goal"]) == Rational(244, 495)


def test_latex(run):
    said = run("odds", "12 before 7", "--dice", HEAVY_SIX, "--format", "latex").out
    assert r"\text{Win} &= \frac{x^{2}}{x^{2} + 2 x + 4}" in said


def test_a_long_formula_is_given_near_fair_dice(run):
    said = " ".join(run("odds", "all small", "--dice", HEAVY_SIX).out.split())
    assert "near fair dice it is about 0.973646 + 0.0202608*(x - 1) - 0.00961857*(x - 1)^2" in said
    lose = oddscalc.closed_form("all small", dice=HEAVY_SIX).lose
    series = [float(lose.diff(x, n).subs(x, 1) / sympy.factorial(n)) for n in range(3)]
    assert series == pytest.approx([0.973646, 0.0202608, -0.00961857], rel=1e-5)


@pytest.mark.parametrize("limit", ["DEGREE", "SYMBOLIC_BITS", "SYMBOLIC_STATES"])
def test_limits(refused, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 11)
    assert "11" in refused("odds", "all small", "--dice", HEAVY_SIX)


def test_weights_are_never_evaluated(refused, tmp_path):
    proof = tmp_path / "ran"
    refused("odds", "yo", "--dice", f"open('{proof}','w'),1,1,1,1,1")
    assert not proof.exists()
