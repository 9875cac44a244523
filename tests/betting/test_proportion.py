"""True odds in a handful of chips, against a search of every small proportion."""

from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddscalc.betting.proportion import HANDFUL, nearest_proportion

SMALL = {F(a, b) for a in range(1, HANDFUL) for b in range(1, HANDFUL - a + 1)}
SMALL |= {each for n in range(1, 1001) for each in (F(n), F(1, n))}
WINS = st.fractions(F(1, 1000), F(999, 1000), max_denominator=5000)


@pytest.mark.parametrize(
    ("win", "chips", "favour"),
    [(F(35, 216), (5, 26), F(1, 216)), (F(61, 432), (1, 6), F(-5, 432)), (F(5, 24), (5, 19), 0)],
)
def test_known_prices(win, chips, favour):
    found = nearest_proportion(win, 1 - win)
    assert ((found.backing, found.against), found.favour) == (chips, favour)


@given(WINS)
def test_no_small_proportion_is_nearer(win):
    found, true = nearest_proportion(win, 1 - win), (1 - win) / win
    assert found.gain in SMALL
    assert abs(found.gain - true) == min(abs(each - true) for each in SMALL)
    assert found.favour == win * found.gain - (1 - win)


@given(WINS)
def test_a_bank_never_loses_by_rounding(win):
    found = nearest_proportion(win, 1 - win, banked=True)
    assert found.gain == max(each for each in SMALL if each <= (1 - win) / win)


def test_the_backers_side_keeps_within_the_greatest_stake():
    assert nearest_proportion(F(1000, 2057), F(1057, 2057)).backing == 17
    assert nearest_proportion(F(1000, 2057), F(1057, 2057), most=10).backing <= 10
