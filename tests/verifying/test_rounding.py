"""A house whose rounding lets players beat a bet is wrong."""

from fractions import Fraction as F

import pytest

import oddscalc
from oddscalc.analysis.rounding import beating_stake, payment
from oddscalc.reading.find import find


def house(chips, more="", game="craps"):
    return oddscalc.read_house(f'extends = "{game}"\n{more}\n[chips]\n{chips}')


NEAREST = 'rounding = "nearest"\n'


def test_the_least_stake_that_beats_a_bet():
    # 1 chip wins 9/5 and 2 chips win 18/5. They are paid 2 and 4, which is only true odds.
    assert beating_stake(find("place 4", house(NEAREST))) is None
    # 3 chips win 18/5, and are paid 4.
    beaten = beating_stake(find("odds on 6", house(NEAREST)))
    assert (beaten.stake, beaten.edge) == (3, -(F(5, 11) * 4 - F(6, 11) * 3) / 3)


@pytest.mark.parametrize(
    "limits", ["", "minimum = 5", "minimum = 12", "maximum = 2", "minimum = 5\nmaximum = 7"]
)
@pytest.mark.parametrize("rules", ["", 'rules.commission = "2%"'])
def test_no_stake_is_missed(limits, rules):
    mine = house(NEAREST + limits, rules)
    stakes = range(mine.chips.minimum or 1, (mine.chips.maximum or 130) + 1)
    for bet in ("odds on 6", "odds against 5", "place 6 to lose", "buy 5", "lay 6", "horn high 3"):
        solved = find(bet, mine)
        expected = next((s for s in stakes if payment(solved, s).edge < 0), None)
        beaten = beating_stake(solved)
        assert (bet, beaten and beaten.stake) == (bet, expected)


def test_a_long_odds_on_price_with_no_maximum():
    bet = 'bets.Sure = { wins = "not 12 next throw", pays = "1 to 35" }'
    assert beating_stake(find("sure", house(NEAREST, bet))).stake == 18


def test_a_house_is_wrong_only_where_it_banks_and_rounds_up():
    def wrong(mine):
        return {row.bet: row.message for row in oddscalc.verify(mine).rows if row.status == "wrong"}

    assert "a stake of 3 chips gains 6.06%" in wrong(house(NEAREST))["Odds on 6"]
    assert wrong(house('rounding = "down"')) == wrong(house('rounding = "hand back"')) == {}
    assert wrong(house(NEAREST, game="hazard")) == {}
