"""Every command pays one bet the same chips."""

from random import Random

import pytest

import oddscalc
from oddscalc.teaching.line_bet import LineBet

BETS = {
    "craps": ["pass line with 2x odds", "don't pass with odds", "place 6", "buy 4", "lay 5"],
    "crapless": ["place 2", "horn", "field"],
    "hazard": ["caster wins", "first-throw nick", "main is 7", "hat trick", "let it ride"],
}
BANKERS = "players", "house"
CASES = [(house, bet) for house, bets in BETS.items() for bet in bets]


@pytest.mark.parametrize(("game", "bet"), CASES)
@pytest.mark.parametrize("rounding", ["down", "nearest", "hand back"])
def test_a_ruling_a_system_a_round_and_odds_pay_alike(game, bet, rounding):
    luck = Random(f"{game} {bet} {rounding}")
    rules = "commission_minimum = 2" if game != "hazard" else f'banker = "{luck.choice(BANKERS)}"'
    house = oddscalc.read_house(f'extends = "{game}"\nchips.rounding = "{rounding}"\nrules.{rules}')
    stake = luck.randint(40, 200)
    odds = oddscalc.odds(bet, house=house, stake=stake)
    due = {}
    for outcome, payout in zip(odds.outcomes, odds.chips.payouts, strict=True):
        due[payout.paid] = due.get(payout.paid, 0) + outcome.probability

    assert dict(oddscalc.bankroll(bet, house=house, stake=stake, rounds=1).distribution) == due

    system = oddscalc.system(f"{stake} on {bet}", house=house)
    assert (system.worst_throw, system.best_throw) == (min(due), max(due))

    paid = {payout.name: payout.paid for payout in odds.chips.payouts}
    for _ in range(4):
        throws = [f"{luck.randint(1, 6)}-{luck.randint(1, 6)}" for _ in range(80)]
        (settled,) = oddscalc.ruling(throws, bets=f"{stake} on {bet}", house=house).bets
        assert settled.chips == paid[settled.outcome]


def test_the_tutor_pays_true_odds_as_the_table_rounds_them():
    house = oddscalc.read_house('extends = "hazard"\npays."caster wins" = "true odds"')
    (settled,) = oddscalc.ruling("7 7", bets="170 on caster wins", house=house).bets
    assert LineBet.of(house).winnings(170) == settled.chips == 180


def test_a_ride_hands_back_a_bet_on_the_main_in_a_system_as_in_a_ruling():
    house = oddscalc.read_house('extends = "hazard"\nrules.main = "chosen"')
    # No Main is ever thrown for here, so the bet is lost unless it is handed back.
    bets = ["1 on let it ride", "1 on main is 7 before two outs pays 1 to 1"]
    assert oddscalc.ruling("7", bets=bets, house=house).bets[1].outcome == "handed back"
    ride, both = (oddscalc.system(s, throws=1, house=house) for s in (bets[0], ", ".join(bets)))
    assert both.mean - ride.mean == oddscalc.odds("caster wins", house=house).win - 1
