"""Scripted throws, among them one for each mistake that other craps software has shipped."""

from fractions import Fraction as F

import pytest

import oddscalc


def settle(bet, throws, **options):
    (settled,) = oddscalc.ruling(throws, bets=bet, **options).bets
    return settled


def test_in_craps_only_a_seven_out_passes_the_dice():
    ruling = oddscalc.ruling("7 2 4 11 4 6 7 7", house="craps")
    assert [each.number for each in ruling.throws if each.dice_pass] == [7]


def test_a_turn_of_hazard():
    ruling = oddscalc.ruling("3 8 12  7 4 11 7  5 9 9")
    assert [each.event for each in ruling.throws] == [
        *("nothing", "main set", "nick"),
        *("main set", "chance set", "nothing", "out"),
        *("main set", "chance set", "nick"),
    ]
    assert [each.number for each in ruling.throws if each.dice_pass] == [10]


def test_the_barred_twelve_pushes():
    assert settle("don't pass", "12").result == "push"
    assert settle("don't pass", "2").result == "win"
    assert settle("don't come", "12", given="point 6").result == "push"


def test_come_odds_are_off_on_a_come_out():
    # The Come bet travels to 4, the table's 6 is made, and a come-out 7 takes only the flat bet.
    assert settle("come with 2x odds given point 6", "4 6 7").net == -1
    assert settle("come with 2x odds given point 6", "4 6 4").net == 1
    assert settle("come with 2x odds given point 6", "4 7").net == -3
    assert settle("come with 2x odds given point 6", "4 6 5 4").net == 5
    assert settle("come odds on 4 given point 6", "6 7").result == "push"


def test_dont_come_odds_work_on_a_come_out():
    assert settle("don't come with 2x odds given point 6", "4 6 7").net == 3
    assert settle("don't come with 2x odds given point 6", "4 6 4").net == -5


def test_lay_commission_is_taken_on_the_win():
    assert settle("lay 4", "7", stake=40).chips == 19
    assert settle("lay 4", "4", stake=40).chips == -41


def test_the_fire_bet_pays_only_its_highest_line():
    fire = settle("fire bet", "4 4 5 5 6 6 8 8 9 9 4 4 10 7")
    assert (fire.throw, fire.net) == (14, 249)


def test_replay_pays_the_best_line_and_not_the_last():
    assert settle("replay", "4 4 4 4 4 4 6 6 6 6 6 6 6 6 5 7").net == 120


def test_no_memory_leaks_into_the_next_run():
    assert settle("all small", "2 3 4 5").result == "standing"
    assert settle("all small", "6").result == "standing"
    assert settle("all small", "2 3 4 5 6").net == 30


def test_for_is_not_read_as_to():
    assert settle("repeater 2", "2 2").net == 39


def test_a_win_rounded_down_to_nothing_is_still_settled():
    won = settle("place 4 to lose", "7 4", stake=1)
    assert (won.result, won.throw, won.net, won.chips) == ("win", 1, F(5, 11), 0)


def test_a_ride_keeps_the_main():
    ruling = oddscalc.ruling("7 11 7 4 4 6", bets="let it ride")
    assert [each.event for each in ruling.throws][1:] == [
        *("nick", "nick", "chance set", "nick", "main set")
    ]
    assert (ruling.bets[0].throw, ruling.bets[0].net) == (5, 7)


def test_bets_that_rest_on_the_come_out(house_file):
    house = house_file('extends = "craps"\nrules.off_on_come_out = ["Place"]')
    assert settle("place 6", "7 6 6", house=house).throw == 3
    assert settle("big 6", "7 6 6", house=house).throw == 1
    place = oddscalc.odds("place 6", house=house)
    assert (place.edge.per_bet, place.edge.per_throw) == (F(1, 66), F(1, 216))
    assert place.throws > F(36, 11)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["8", "--bet", "hard 8"], "depends on its faces. Write it as 4-4, 5-3 or 6-2"),
        (["7", "13"], 'Throw 2, "13"'),
        (["7-1"], "not a throw of two dice"),
        (["7", "--given", "main 4"], "4 cannot be the Main"),
        (["7", "--given", "point 4", "--bet", "come given point 5"], "different positions"),
        (
            ["7", "7", "7", "--bet", "let it ride", "--bet", "dry turn", "--bet", "hat trick"],
            "ride",
        ),
    ],
)
def test_refusals(refused, arguments, cause):
    assert cause in refused("ruling", *arguments)
