from fractions import Fraction as F

import pytest

import oddscalc


def paid(house_file, bet, stake, rounding):
    house = house_file(f'extends = "craps"\nchips.rounding = "{rounding}"')
    return oddscalc.odds(bet, stake=stake, house=house).chips


@pytest.mark.parametrize(
    ("rounding", "stake", "win", "lose"),
    [
        ("down", 10, 11, -10),
        ("nearest", 10, 12, -10),
        ("nearest", 9, 10, -9),
        ("hand back", 10, 7, -6),
        ("hand back", 6, 7, -6),
        ("down", 12, 14, -12),
    ],
)
def test_each_policy_on_place_6(house_file, rounding, stake, win, lose):
    chips = paid(house_file, "place 6", stake, rounding)
    assert [payout.paid for payout in chips.payouts] == [win, lose]


def test_what_rounding_costs_and_the_stakes_that_avoid_it(house_file):
    chips = paid(house_file, "place 6", 10, "down")
    assert chips.exact_stakes == (6, 12)
    assert chips.rounding_cost == F(5, 11) * F(2, 3)
    assert chips.edge == (F(6, 11) * 10 - F(5, 11) * 11) / 10
    assert paid(house_file, "place 6", 5, "down").exact_stakes == (6,)
    assert paid(house_file, "horn", 4, "down").exact_stakes == (4,)


def test_commission_is_rounded_up(house_file):
    chips = paid(house_file, "buy 4", 25, "down")
    assert (chips.commission, chips.exact_stakes) == (2, (20, 40))
    assert [payout.paid for payout in chips.payouts] == [48, -27]
    assert paid(house_file, "buy 4", 30, "nearest").commission == 1


def test_an_exact_stake_pays_whole_commission_too(house_file):
    assert paid(house_file, "lay 4", 50, "down").exact_stakes == (40, 80)
    assert paid(house_file, "lay 6", 25, "down").exact_stakes == (24, 48)
    assert paid(house_file, "buy 5", 25, "hand back").handed_back == 1


def test_commission_on_wins_only(house_file):
    house = house_file('extends = "craps"\nrules.commission_on_wins_only = true')
    assert oddscalc.odds("buy 4", house=house).edge.per_bet == F(1, 60)


def test_stakes_that_cannot_be_paid(house_file, refused):
    with pytest.raises(oddscalc.Refusal, match="Stake 6"):
        paid(house_file, "place 6", 5, "hand back")
    assert "whole number of chips" in refused("odds", "place 6", "--stake", "0")
    assert "no price" in refused("odds", "4 before 7", "--stake", "5")
