"""Which bets a keeper is warned of, and in what order."""

import pytest

FOUR = '[bets.Four]\nwins = "4 before 7"\npays = "3 to 1"\n'
FIVE = '[bets.Five]\nwins = "5 before 7"\npays = "3 to 1"\n'


@pytest.fixture
def warned(run, house_file):
    def warned(text, game="hazard"):
        path = house_file(f'extends = "{game}"\n{text}')
        return run("bets", "--house", path, "--format", "json").json["warnings"]

    return warned


def test_an_own_bet_is_warned_of_whoever_covers_it(warned):
    (between_players,) = warned(FOUR)
    assert between_players.startswith("Four favours its backer by 33.33% of the stake")
    (banked,) = warned(FOUR, "craps")
    assert banked.startswith("Players beat the house on Four, by 33.33% of the stake")


def test_the_worst_comes_first_and_idle_keys_last(warned):
    five, four, idle = warned(f'rules.fee = "none"\n{FOUR}{FIVE}')
    assert five.startswith("Five favours its backer by 60.00%")
    assert four.startswith("Four favours its backer by 33.33%")
    assert "has no effect" in idle


def test_a_repriced_bet_is_warned_of_with_the_ride_that_stands_on_it(warned):
    ride, caster = warned('pays."caster wins" = "2 to 1"')
    assert caster.startswith("Caster wins favours its backer by 47.25%")  # 3 * 1979/4032 - 1
    assert ride.startswith("Let it ride favours its backer by 219.27%")  # and that cubed


def test_a_bet_between_players_is_judged_for_a_chosen_main_too(warned):
    bet = '[bets.Nicky]\nwins = "nick before out"\npays = "2053 to 1979"'
    (warning,) = warned(bet)
    assert "0.43% of the stake when the caster chooses Main 7" in warning
    assert warned(f'rules.main = "thrown"\n{bet}') == []


@pytest.mark.parametrize(
    "text", ["", 'pays."caster loses" = "evens"', 'rules.stray_throw = "out"', "rules.main = 7"]
)
def test_betting_against_the_caster_between_players_is_just_the_game(warned, text):
    assert warned(text) == []
    banked = warned(f'{text}\nrules.banker = "house"')
    assert any(each.startswith("Players beat the house on Caster loses") for each in banked)


def test_rounding_that_players_can_beat_is_warned_of_once(run, house_file):
    house = house_file('extends = "craps"\nchips.rounding = "nearest"')
    (warning,) = " ".join(run("bets", "--house", house).out.split()).split("Warning: ")[1:]
    # One chip laid at 2 to 3 is paid 1, and wins 3 times in 5.
    assert "beat the house on Don't Pass odds, by 20.00% of a stake of 1." in warning
