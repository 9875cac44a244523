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
        (["7", "named", "8"], "The Main cannot be named"),
        (["named", "4"], "4 cannot be the Main"),
        (["7", "2", "rode"], "a ride comes straight after a Nick"),
        (["7", "7", "rode", "21", "chips", "--bet", "10 on caster wins"], "the caster has 20 up"),
        (["named", "7", "--house", "craps"], "Only Hazard's caster"),
        (["7", "broke", "off", "4"], "comes after the game broke off"),
        (["7", "--bet", "caster wins after throw 3"], "the ruling has 1 throw"),
    ],
)
def test_refusals(refused, arguments, cause):
    assert cause in refused("ruling", *arguments)


def chips(ruling):
    return [(bet.outcome if bet.chips == 0 else bet.chips) for bet in ruling.bets]


def test_a_whole_turn_with_a_named_main_a_ride_and_side_bets():
    """These are the pays that a reader worked out from the printed pages alone."""
    bets = ["10 on caster wins", "2 on dry turn", "17 on brace of nicks", "2 on main is 7"]
    bets += ["2 on first-throw nick before throw 1", "3 on the chance after throw 2"]
    ruling = oddscalc.ruling(
        "named 7 5-6 rode 17 chips 3-1 6-5 2-2 1-2 4-4 5-6",
        bets=[*bets, "6 on caster wins after throw 4"],
        house=oddscalc.read_house('extends = "hazard"\nrules.fee = "1 chip"'),
    )
    assert chips(ruling) == [10, 17, -2, 18, "handed back", 7, 6, -6]
    assert [bet.cover for bet in ruling.bets] == [10, 17, 13, 18, 6, 7, 6, 6]
    assert [(each.choice, each.main, each.fee) for each in ruling.choices] == [
        ("named", 7, 1),
        ("rode", 7, None),
    ]
    assert [each.number for each in ruling.throws if each.dice_pass] == [7]


def test_a_hand_of_craps_with_bets_made_in_mid_round():
    made = ["20 on pass odds", "12 on place 6", "2 on hard 8", "5 on come"]
    bets = ["10 on pass", *(f"{bet} after throw 1" for bet in made), "4 on horn after throw 2"]
    ruling = oddscalc.ruling(
        "3-2 5-4 5-6 4-2 4-4 4-1 4-3",
        bets=[*bets, "10 on come odds on 9 after throw 5"],
        house="craps",
    )
    assert chips(ruling) == [10, 30, 14, 18, -5, 12, "push"]


def test_a_bet_made_too_late_is_handed_back():
    assert settle("5 on dry turn after throw 1", "7 7").outcome == "handed back"


def test_a_broken_off_bet_is_handed_back_or_shared_by_its_chances():
    bet = settle("12 on caster wins", "7 4 broke off")
    assert (bet.outcome, bet.chips, bet.worth, bet.shared) == ("handed back", 0, F(-1, 3), -4)


def test_a_ride_and_a_bet_on_the_turn_follow_the_same_throws():
    ruling = oddscalc.ruling("7 7 7 11", bets=["let it ride", "2 on hat trick"])
    assert [(bet.throw, bet.result) for bet in ruling.bets] == [(4, "win")] * 2
    assert ruling.bets[1].chips == 15


def test_a_bet_under_way_is_paid_at_the_price_at_which_it_was_made():
    whole = settle("17 on brace of nicks", "7 7 7 7")
    under_way = settle("17 on brace of nicks", "7 7", given="1 nick")
    assert (under_way.chips, under_way.cover, under_way.notes) == (18, 18, whole.notes)


def test_a_houses_own_name_comes_before_a_price():
    house = oddscalc.read_house(
        'extends = "craps"\nbets."Seven pays double" = { wins = "7 next throw", pays = "2 to 1" }'
    )
    assert oddscalc.odds("seven pays double", house=house).pays == "2 to 1"
    assert oddscalc.system("5 on seven pays double", house=house).best_throw == 10
    assert settle("5 on seven pays double", "7", house=house).chips == 10
    assert settle("7 on the next throw pays 4 to 1", "7", house=house).net == 4


def test_a_come_bet_with_odds_may_be_made_in_mid_round():
    assert settle("5 on come with 2x odds after throw 1", "6 4 4").chips == 25
    assert settle("5 on come with 2x odds after throw 1", "6 4 6 7").chips == -5


def test_the_chance_is_found_as_any_other_bet_is(refused):
    assert settle("3 on the chance", "4", given="main 7 chance 4").chips == 6
    assert oddscalc.wait("the chance given main 7 chance 4").mean == 4
    assert "Leave the rounds out" in refused("odds", "the chance given 1 nick main 7 chance 4")


def test_nobody_takes_all_when_half_the_stake_is_lost(run, house_file):
    bet = 'counts = "6s"\nends = "7"\npays = { 1 = "lose half", 2 = "3 to 1" }'
    asked = "--bet", "10 on x", "--house", house_file(f'extends = "hazard"\n[bets.x]\n{bet}')
    half, whole = (" ".join(run("ruling", *throws, *asked).out.split()) for throws in ("67", "7"))
    assert "It lost 5 chips on throw 2" in half
    assert "takes all" not in half
    assert "the other side takes all 40" in whole


def ruled(run, *asked):
    return " ".join(run("ruling", *asked).out.split())


def test_a_ruling_says_how_each_bet_was_read_and_then_who_takes_what(run):
    said = ruled(run, "named", 6, "5-4", "6-3", "--bet", "8 on the chance after throw 1")
    assert said.endswith(
        "A new round comes next. The Chance, made after throw 1. Back the caster, while a Chance "
        "stands. It starts at Main 6, Chance 9. It won 10 chips on throw 2. The backer put up 8 "
        "and the other side 10, so the backer takes all 18."
    )


@pytest.mark.parametrize(
    ("throws", "bet", "outcome"),
    [
        ("6", "6 on place 6", "It won 7 chips on throw 1, on top of its stake of 6."),
        ("7", "6 on place 6", "It lost its stake of 6 chips on throw 1."),
        ("7", "20 on buy 4", "It lost 21 chips on throw 1. The stake was 20 chips."),
        ("7", "1 on lay 4", "It won on throw 1. The stake was 1 chip. In chips, that comes to -1."),
        ("12", "5 on don't pass", "a push on throw 1. The stake was 5 chips. Nothing is won or"),
        ("4", "place 4", "It won on throw 1. Each chip staked wins 1.8."),
        ("5", "place 4", "It still stands."),
    ],
)
def test_a_ruling_words_each_way_in_which_the_house_pays(run, throws, bet, outcome):
    assert outcome in ruled(run, throws, "--bet", bet, "--house", "craps")


def test_a_bet_that_is_made_again_has_its_terms_once(run):
    said = ruled(run, 3, 5, "--bet", "5 on field", "--bet", "5 on field after throw 1")
    assert said.count("The next throw settles it.") == 1
    assert "Field, made after throw 1. It lost its stake of 5 chips on throw 2." in said
