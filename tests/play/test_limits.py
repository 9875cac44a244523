"""Every command holds a stake to the house's limits by one rule, which leaves out the odds."""

import io

import pytest

import oddscalc


def limited(game):
    return oddscalc.read_house(f'extends = "{game}"\nchips.minimum = 10\nchips.maximum = 20')


def is_refused(ask):
    try:
        ask()
    except oddscalc.Refusal as refusal:
        assert "outside the limits" in str(refusal)
        return True
    return False


@pytest.mark.parametrize(
    ("game", "bet", "stake", "outside"),
    [
        ("craps", "pass line", 20, False),
        ("craps", "pass line", 21, True),
        ("craps", "pass line", 9, True),
        ("craps", "pass line with 2x odds", 21, True),
        ("craps", "odds on 6", 50, False),
        ("craps", "odds on 6", 5, False),
        ("craps", "odds against 4", 50, False),
        ("hazard", "let it ride", 20, False),
        ("hazard", "let it ride", 21, True),
        ("hazard", "caster loses", 20, False),
        ("hazard", "brace of nicks", 19, False),
        ("hazard", "brace of nicks", 20, True),
        ("hazard", "hat trick", 10, True),
    ],
)
def test_every_command_agrees_on_the_limits(game, bet, stake, outside):
    house, staked = limited(game), f"{stake} on {bet}"
    (ruled,) = oddscalc.ruling([6], bets=staked, house=house).bets
    found = {
        "odds": not oddscalc.odds(bet, stake=stake, house=house).chips.within_limits,
        "ruling": any("limits" in note for note in ruled.notes),
        "system": is_refused(lambda: oddscalc.system(staked, house=house)),
        "bankroll": is_refused(lambda: oddscalc.bankroll(bet, stake=stake, rounds=1, house=house)),
    }
    assert found == dict.fromkeys(found, outside)


def test_the_stakes_advised_for_odds_may_pass_the_maximum():
    assert oddscalc.odds("odds on 6", stake=52, house=limited("craps")).chips.exact_stakes == (
        50,
        55,
    )


def test_the_maximum_caps_no_progression_on_odds():
    asked = {"stake": 50, "rounds": 2, "progression": "martingale", "house": limited("craps")}
    assert min(oddscalc.bankroll("odds on 6", **asked).distribution) == -50 - 100


@pytest.mark.parametrize("rounding", ["down", "nearest", "hand back"])
@pytest.mark.parametrize("bet", ["hat trick", "main is 7", "7 before 4 pays 1 to 2"])
def test_odds_allows_a_stake_between_players_just_where_a_log_does(bet, rounding):
    chips = f'chips = {{ minimum = 3, maximum = 40, rounding = "{rounding}" }}'
    house = oddscalc.read_house(f'extends = "hazard"\n{chips}')

    def is_played(stake):
        log = f"players Ann, Bob\nBob bets {stake} on {bet} against Ann"
        try:
            return bool(oddscalc.ruling(log=io.BytesIO(log.encode()), house=house))
        except oddscalc.Refusal:
            return False

    played = [stake for stake in range(2, 43) if is_played(stake)]
    paid = (oddscalc.odds(bet, stake=stake, house=house).chips for stake in range(2, 43))
    assert played
    assert [each.stake for each in paid if each.within_limits] == played


def test_a_bankroll_says_that_the_other_side_is_past_the_limits():
    house = oddscalc.read_house('extends = "hazard"\nchips.maximum = 20')
    with pytest.raises(oddscalc.Refusal, match="the other side, which is 150 chips"):
        oddscalc.bankroll("hat trick", stake=20, rounds=3, house=house)


def test_a_plan_and_a_progression_keep_the_other_side_within_the_limits():
    house = oddscalc.read_house('extends = "hazard"\nchips.maximum = 20')
    plan = oddscalc.best(start=20, goal=150, bets="hat trick", house=house).plan
    assert max(step.stake for step in plan) == 2  # against 15, where 3 would be against 22
    night = oddscalc.bankroll("hat trick", stake=1, rounds=3, progression="martingale", house=house)
    assert min(night.distribution) == -1 - 2 - 2
