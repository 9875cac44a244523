"""Rulings on fees, rides, late bets and prices in chips."""

from fractions import Fraction as F

import pytest

import oddscalc


def hazard(text):
    return oddscalc.read_house(f'extends = "hazard"\n{text}')


def settle(bet, throws, **options):
    (settled,) = oddscalc.ruling(throws, bets=bet, **options).bets
    return settled


@pytest.mark.parametrize(("stake", "fee"), [(100, 2), (120, 3)])
def test_a_fee_that_is_a_share_of_the_stake_goes_up_to_a_whole_chip(stake, fee):
    house = hazard('rules.fee = "2% of the stake"')
    (named,) = oddscalc.ruling("named 7 11", bets=f"{stake} on caster wins", house=house).choices
    assert named.fee == fee


def test_all_that_the_caster_has_up_may_ride():
    _, ride = oddscalc.ruling("7 7 rode 20 chips 11", bets="10 on caster wins").bets
    assert (ride.stake, ride.chips) == (20, 20)


def test_a_win_rounded_down_to_nothing_adds_nothing_to_the_ride():
    house = hazard('pays."caster wins" = "4 to 5"')
    first, ride = oddscalc.ruling("7 7 rode 2", bets="1 on caster wins", house=house).bets
    assert (first.chips, ride.stake, ride.chips) == (0, 1, -1)


def test_a_bet_made_at_the_wrong_time_costs_nothing_and_is_told_the_right_one():
    come = settle("5 on come after throw 1", "7 7", house="craps")
    assert (come.outcome, come.net, come.chips) == ("handed back", 0, 0)
    assert "only while a point is on" in come.notes[0]


def test_a_bet_on_a_turn_of_two_rounds_is_not_taken_between_them():
    house = hazard('rules.dice_pass = "2 rounds"')
    assert settle("dry turn", "7 2 7 2", house=house).result == "win"
    assert settle("dry turn after throw 2", "7 2 7 2", house=house).outcome == "handed back"


@pytest.mark.parametrize(("banker", "cover"), [("players", 10), ("house", None)])
def test_no_player_covers_a_bet_that_the_house_banks(banker, cover):
    house = hazard(f'rules.banker = "{banker}"')
    assert settle("10 on caster wins", "7 7", house=house).cover == cover


def test_loaded_dice_leave_the_price_in_chips_as_it_is_for_fair_dice():
    assert settle("5 on first-throw nick", "7 7", dice="1,1,1,1,1,3").chips == 26


@pytest.mark.parametrize(("banker", "backing"), [("players", 38), ("house", 39)])
def test_a_near_certainty_is_played_against_a_single_chip(banker, backing):
    # It loses (2/5)^4 of the time, so true odds are 16 to 609, or 1 to 38.06.
    house = hazard(
        f'rules.banker = "{banker}"\n'
        'bets.Sure = { wins = "7 before four 5s", pays = "true odds" }'
    )
    assert settle(f"{100 * backing} on sure", "7", house=house).chips == 100


def test_a_win_that_is_smaller_than_its_commission_is_still_settled():
    house = hazard(
        '[bets.Safe]\nwins = "under 12 next throw"\npays = "true odds"\n'
        'commission = "5% of the stake"'
    )
    assert settle("700 on safe", "7", house=house).chips == 700 // 35 - 35


def test_a_push_counts_for_nothing_in_the_worth_of_a_broken_off_bet():
    # No throw has touched it, so it is worth what it was when made: an edge of 3/220.
    bet = settle("220 on don't pass after throw 1", "7 broke off", house="craps")
    assert (bet.worth, bet.shared) == (F(-3, 220), -3)
