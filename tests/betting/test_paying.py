"""Commission, limits and true odds, where a bet is paid in whole chips."""

from fractions import Fraction as F

import pytest

import oddscalc


def craps(text):
    return oddscalc.read_house(f'extends = "craps"\n{text}')


def paid(bet, stake, house="craps"):
    return oddscalc.odds(bet, stake=stake, house=house).chips


def test_a_stake_at_either_limit_is_within_the_limits():
    house = craps("chips = { minimum = 5, maximum = 50 }")
    within = [paid("pass line", stake, house).within_limits for stake in (4, 5, 50, 51)]
    assert within == [False, True, True, False]


@pytest.mark.parametrize(("maximum", "advised"), [(11, (6,)), (12, (6, 12))])
def test_a_stake_is_advised_up_to_the_greatest_and_no_further(maximum, advised):
    assert paid("place 6", 10, craps(f"chips.maximum = {maximum}")).exact_stakes == advised


@pytest.mark.parametrize(("stake", "advised"), [(749, ()), (750, (1500,))])
def test_past_a_thousand_chips_no_more_than_twice_the_stake_is_advised(stake, advised):
    answer = oddscalc.odds("4 before 7", pays="2999 to 1500", stake=stake)
    assert answer.chips.exact_stakes == advised


def test_the_edge_in_chips_is_of_the_stake_with_its_commission():
    # 5% of 25 goes up to 2, so 27 chips go down. One time in three they win 50, less the 2.
    assert paid("buy 4", 25).edge == (F(2, 3) * 27 - F(1, 3) * 48) / 27


def test_a_commission_taken_from_a_win_is_a_share_of_that_win():
    house = craps(
        '[bets.Sixes]\ncounts = "6"\nends = "7"\npays = { 1 = "1 to 1", 5 = "100 to 1" }\n'
        'commission = "5% of the win, on wins only"'
    )
    answer = oddscalc.odds("sixes", stake=10, house=house)
    assert {each.net for each in answer.outcomes} == {95, F(19, 20), -1}
    assert answer.chips.exact_stakes == (20,)


def test_a_commission_up_front_says_that_it_is_of_the_greatest_win():
    house = craps(
        '[bets.Sixes]\ncounts = "6"\nends = "7"\npays = { 1 = "1 to 1", 5 = "10 to 1" }\n'
        'commission = "5% of the win"'
    )
    answer = oddscalc.odds("sixes", house=house)
    assert {each.net for each in answer.outcomes} == {F(19, 2), F(1, 2), F(-3, 2)}
    assert "5% of the greatest win, up front" in answer.reading
    assert "5% of the win, up front" in oddscalc.odds("lay 4", house=house).reading


def test_a_push_returns_the_commission():
    house = craps(
        '[bets.Mercy]\nwins = "4 before 7"\npushes = "12"\npays = "2 to 1"\n'
        'commission = "5% of the stake"'
    )
    answer = oddscalc.odds("mercy", stake=20, house=house)
    assert [payout.paid for payout in answer.chips.payouts] == [39, 0, -21]
    assert (answer.win, answer.push, answer.lose) == (F(3, 10), F(1, 10), F(6, 10))


def test_each_part_of_a_split_bet_pays_commission_on_its_own_share():
    house = craps('bets.Corners.parts = ["Buy 4", "Place 10"]')
    assert paid("corners", 200, house).commission == 5  # on the 100 that buy the 4


def test_each_outcome_of_a_bet_with_tiers_names_its_count():
    wins = {each.tier: each.net for each in oddscalc.odds("fire bet").outcomes if each.net > 0}
    assert wins == {4: 24, 5: 249, 6: 999}


def test_two_winning_lines_have_no_single_true_odds():
    with pytest.raises(oddscalc.Refusal, match="several winning lines"):
        oddscalc.odds("fire bet", pays=["5=true odds", "6=999 to 1"])


def test_at_most_so_many_is_one_winning_line_and_has_true_odds():
    phrase, miss = "at most one 7 in 4 throws", F(5, 6)
    win = miss**4 + 4 * F(1, 6) * miss**3
    house = craps(f'bets.Few = {{ wins = "{phrase}", pays = "true odds" }}')
    for answer in (oddscalc.odds(phrase, pays="true odds"), oddscalc.odds("few", house=house)):
        assert {each.net for each in answer.outcomes} == {(1 - win) / win, -1}


@pytest.mark.parametrize("odds", ["2,5x", "1½x", "1/2x", "2 1/2 times", "1-1/2x"])
def test_a_fraction_is_not_taken_for_odds_that_differ_by_the_point(odds):
    with pytest.raises(oddscalc.Ambiguous, match="looks like a fraction"):
        oddscalc.odds(f"pass line with {odds} odds")


@pytest.mark.parametrize("odds", ["3/4/5x", "3,4,5x", "3x, 4x, 5x"])
def test_multiples_may_have_slashes_or_commas_between_them(odds):
    assert "Odds of 3-4-5x" in oddscalc.odds(f"pass line with {odds} odds").reading


def test_a_house_whose_odds_look_like_a_fraction_opens_with_a_warning(house_file):
    path = house_file('extends = "craps"\nrules.odds = "2,5x"')
    assert oddscalc.load_house(path).mark == craps('rules.odds = "2-5x"').mark
    assert 'takes "2,5x" to mean 2-5x' in " ".join(oddscalc.verify(path).notes)
