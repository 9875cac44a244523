"""Merging alike states changes no answer, so it is held to its state counts."""

from math import comb

import pytest

import oddscalc
from oddscalc import limits
from oddscalc.betting.chain import solver_for
from oddscalc.reading.find import find

# Two alike counts that run to n have as many states as there are unordered pairs below n.
STATES = {
    "three 4s and three 10s before 7": comb(5, 2) - 1,
    "three 4s and three 5s before 7": 4 * 4 - 1,
    "two 4s, two 10s, two 5s and two 9s before 7": comb(4, 2) ** 2 - 1,
    "nine 6s before 7": 9,
    "nine 6s within 2 throws": 3,
}


@pytest.mark.parametrize("bet", STATES)
def test_alike_terms_share_their_states(bet):
    assert find(bet, None).solution.states == STATES[bet]


@pytest.mark.parametrize("bet", STATES)
def test_a_bet_is_refused_only_past_the_limit(bet, monkeypatch):
    monkeypatch.setattr(limits, "STATES", STATES[bet])
    solver_for.cache_clear()  # a bet that has been solved is not held to the limit again
    assert oddscalc.odds(bet).lose > 0
    monkeypatch.setattr(limits, "STATES", STATES[bet] - 1)
    solver_for.cache_clear()
    with pytest.raises(oddscalc.Refusal, match="states"):
        oddscalc.odds(bet)
