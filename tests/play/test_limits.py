"""Every command holds a stake to the house's limits by one rule, which leaves out the odds."""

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
