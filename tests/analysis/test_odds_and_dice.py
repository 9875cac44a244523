"""Odds behind a Put, limits that have lost their dashes, and dice that are not alike."""

from fractions import Fraction as F
from itertools import product

import pytest

import oddscalc


@pytest.mark.parametrize(
    ("bet", "per_staked", "nets"),
    [
        ("put 6 with 10x odds", F(1, 121), [13, -11]),
        ("put 4 with odds", F(1, 12), [7, -4]),
        ("put 9 with 2x odds given point 4", F(1, 15), [4, -3]),
    ],
)
def test_a_put_takes_odds_as_the_pass_line_does_on_that_point(bet, per_staked, nets):
    answer = oddscalc.odds(bet)
    assert answer.edge.per_staked == per_staked
    assert [outcome.net for outcome in answer.outcomes] == nets


def test_the_odds_behind_a_put_are_paid_in_a_ruling_and_are_no_term_of_the_bet(run):
    ruled = run("ruling", "4", "6", "--bet", "5 on put 6 with 2x odds", "--format", "json").json
    assert ruled["bets"][0]["chips"] == 17
    assert "Odds" not in oddscalc.odds("put 6").reading


def test_a_put_takes_no_odds_where_the_house_has_withdrawn_them(house_file):
    house = house_file('extends = "craps"\nwithdraw = ["odds on 6"]')
    with pytest.raises(oddscalc.Refusal, match="Put 6 takes no odds"):
        oddscalc.odds("put 6 with odds", house=house)


def test_odds_without_their_dashes_are_asked_about(house_file, refused, tmp_path):
    assert "mean 3-4-5x?" in refused("odds", "pass line with 345x odds")
    house = house_file('extends = "craps"\n[rules]\nodds = "345x"')
    assert oddscalc.odds("place 6", house=house).win == F(5, 11)
    for piece in ("rules", "layout"):
        paper = str(tmp_path / "paper.pdf")
        assert "mean 3-4-5x?" in refused("print", piece, "--house", str(house), "-o", paper)


@pytest.mark.parametrize(("odds", "most"), [("345-345x", 345), ("100x", 100)])
def test_a_great_multiple_can_still_be_said(odds, most):
    assert oddscalc.odds(f"put 4 with {odds} odds").outcomes[-1].net == -1 - most


@pytest.mark.parametrize("dice", [["d4", "d6"], ["d6", "d6"], ["2d4", "d8"]])
def test_dice_may_be_given_one_by_one(dice):
    sides = [int(die[-1]) for die in dice for _ in range(2 if die[0] == "2" else 1)]
    throws = [*product(*(range(1, faces + 1) for faces in sides))]
    sevens = F(sum(sum(throw) == 7 for throw in throws), len(throws))
    assert oddscalc.odds("7 next throw", dice=dice).win == sevens


def test_unlike_dice_are_named_and_take_no_question():
    assert "with a d4 and a d6." in oddscalc.odds("7 next throw", dice=["d4", "d6"]).reading
    with pytest.raises(oddscalc.Refusal, match="dice that are alike"):
        oddscalc.odds("What is the chance of a sum of 9?", dice=["d4", "d6"])


def test_a_bet_ends_though_the_next_round_never_would():
    found = oddscalc.odds("caster wins given main 7", dice="1,0,0,0,0,0")
    assert (found.lose, found.throws) == (1, 1)
