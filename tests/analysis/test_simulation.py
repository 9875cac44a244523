from collections import Counter
from fractions import Fraction as F

import pytest

import oddscalc
from oddscalc.analysis.simulation import thrower
from oddscalc.games.dice_choice import read_dice
from oddscalc.games.two_dice import TWO_DICE


def test_a_seed_fixes_the_run():
    first, again, other = (oddscalc.simulate("hard 8", seed=n, rounds=500) for n in (4, 4, 5))
    assert first == again
    assert first.checkpoints != other.checkpoints


@pytest.mark.parametrize("bet", ["pass line", "don't come", "field", "caster wins", "let it ride"])
def test_a_run_closes_on_the_exact_answer(bet):
    found = oddscalc.simulate(bet, rounds=10_000)
    last = found.checkpoints[-1]
    assert [point.rounds for point in found.checkpoints] == [100, 300, 1000, 3000, 10_000]
    assert abs(last.win - found.win) < 2 * last.margin
    assert abs(last.edge - found.edge) < 2 * last.edge_margin


def test_the_band_is_that_of_the_normal_approximation():
    (point,) = oddscalc.simulate("even total next throw", rounds=100).checkpoints
    assert point.margin == pytest.approx(0.098)
    assert point.within == (abs(point.win - F(1, 2)) <= F(98, 1000))


def test_loaded_dice_are_thrown_as_weighted():
    throw = thrower(read_dice("1,0,0,0,0,3").instead_of(TWO_DICE), 1)
    totals = Counter(throw().total for _ in range(4000))
    assert totals == pytest.approx({2: 250, 7: 1500, 12: 2250}, abs=100)


def test_it_is_labelled_as_a_check(run):
    assert (
        "check by simulation, with seed 7" in run("simulate", "yo", "--seed", 7, "--rounds", 99).out
    )


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [("--rounds", 0, "1 or more"), ("--seed", -1, "0 or more"), ("--rounds", 10**9, "the limit")],
)
def test_refusals(refused, option, value, cause):
    assert cause in refused("simulate", "yo", option, value)
