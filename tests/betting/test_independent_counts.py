"""Counts solved on their own clocks, held against the chain that lists every state."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oddscalc
from oddscalc.betting import chain
from oddscalc.betting.independent_counts import independent_counts
from oddscalc.games.dice_choice import read_dice
from oddscalc.markov.solve import solve
from oddscalc.reading.find import find, find_event


def counts_of(solved):
    watched = solved.bet.watched_game
    steps = watched.stepper(solved.dice)
    return independent_counts(watched.watcher, steps.to_next_mark(watched.position(steps)))


def check(solved):
    listed = solve(chain.throw_by_throw(solved.bet.watched_game, solved.dice))
    assert counts_of(solved).solve()[0] == listed.probabilities
    assert (solved.solution.results, solved.solution.throws) == (
        listed.probabilities,
        listed.means[0],
    )


@st.composite
def two_sides(draw):
    totals = draw(st.lists(st.integers(2, 12), min_size=2, max_size=6, unique=True))
    terms = [f"{draw(st.sampled_from(['one', 'two', 'three']))} {total}s" for total in totals]
    cut = draw(st.integers(1, len(terms) - 1))
    joiners = st.sampled_from([" and ", " or "])
    return [f"({draw(joiners).join(side)})" for side in (terms[:cut], terms[cut:])]


@given(two_sides(), st.sampled_from([None, "1,1,1,1,1,2"]))
def test_a_race_agrees_with_its_chain(sides, weights):
    solved = find(" before ".join(sides), None, read_dice(weights))
    check(solved)
    merged = chain.throw_by_throw(solved.bet.watched_game, solved.dice, merged=True)
    assert counts_of(solved).states == len(merged.states)


@pytest.mark.parametrize(
    "bet", ["fire bet", "all small", "exactly 3 different points made in the turn"]
)
def test_a_count_with_an_end_agrees_with_its_chain(bet):
    check(find(bet, "craps"))


def test_a_wait_agrees_with_its_chain():
    check(find_event("two 4s, three 5s and 6"))


def test_the_coupon_collector_waits_as_published():
    assert oddscalc.wait("1, 2, 3, 4, 5 and 6 with one die").mean == Fraction(147, 10)


@pytest.mark.parametrize(
    "bet",
    [
        "three 6s and three hard 6s before 7",
        "three 6s and three 8s within 9 throws",
        "(4 then 5) and three 6s before 7",
    ],
)
def test_counts_that_share_a_throw_or_are_not_counts_are_listed(bet):
    assert counts_of(find(bet, None)) is None


def test_too_many_states_are_refused_before_any_is_listed(monkeypatch):
    monkeypatch.delattr(chain, "_chain")
    totals = ", ".join(map(str, range(5, 27)))
    with pytest.raises(oddscalc.Refusal, match="states"):
        oddscalc.odds(f"{totals} and 27 before 28 with five dice")
