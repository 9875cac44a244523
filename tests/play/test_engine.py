"""Moves made one at a time, as only a program can make them."""

import pytest

import oddscalc
from oddscalc.houses.load import load
from oddscalc.play.bets import TakeDown
from oddscalc.play.engine import BreakOff, MakeWager, ThrowDice, push
from oddscalc.play.hazard import LetItRide, NameMain
from oddscalc.play.position import Closed
from oddscalc.play.table import FeePaid, HandedBack, Table, Unplayed
from oddscalc.play.wager import TableBet, Wager
from oddscalc.reading.find import find

SEATS = "Ann", "Bob", "Cy"


def hazard(text=""):
    return oddscalc.read_house(f'extends = "hazard"\n{text}')


def wager(house, bet, stake, player=None):
    return Wager.of(TableBet(find(bet, house)), stake, player)


def play(table, *moves):
    """A number is a throw of that total. The payments are those of the last move."""
    for move in moves:
        if isinstance(move, int):
            move = ThrowDice((*table.game.dice.by_total[move],))
        table, payments = push(table, move)
    return table, payments


def test_a_move_leaves_the_table_that_it_was_given_as_it_was():
    house = load("craps")
    before = Table.at(house, None, wager(house, "pass line", 5))
    assert [paid.net for paid in play(before, 7)[1]] == [5]
    assert [paid.net for paid in play(before, 2)[1]] == [-5]
    assert play(before, 4, 9) == play(before, 4, 9)


def test_the_dice_pass_to_the_left():
    table, casters = Table.at(hazard())._replace(seats=SEATS), []
    for _ in range(9):
        table, _ = play(table, 7, 7)
        casters.append(table.caster)
    assert casters == ["Ann", "Ann", "Bob", "Bob", "Bob", "Cy", "Cy", "Cy", "Ann"]


@pytest.mark.parametrize("moves", [[NameMain(7, "Bob")], [7, 7, LetItRide(player="Bob")]])
def test_only_the_caster_names_or_rides(moves):
    with pytest.raises(oddscalc.Refusal, match="Bob does not hold the dice"):
        play(Table.at(hazard())._replace(seats=SEATS), *moves)


def test_the_fee_and_the_ride_are_on_the_casters_own_stake():
    house = hazard('rules.fee = "10% of the stake"')
    stakes = wager(house, "caster wins", 50, "Bob"), wager(house, "caster wins", 20, "Ann")
    table, payments = play(Table.at(house, None, *stakes)._replace(seats=SEATS), NameMain(8, "Ann"))
    assert payments == (FeePaid(2),)
    table, payments = play(table, 12, LetItRide(player="Ann"))
    assert (table.uncovered.player, table.uncovered.stake, table.wagers) == ("Ann", 40, ())
    assert (str(table.position.phase), payments) == ("Main 8", ())


def test_a_bet_that_rides_keeps_the_main_unasked():
    house = hazard()
    _, (paid,) = play(Table.at(house, None, wager(house, "let it ride", 1)), 7, 7, 11, 11)
    assert paid.net == 7


def test_a_wager_on_a_closed_bet_is_handed_back():
    house = hazard()
    late = wager(house, "dry turn", 2)
    table, _ = play(Table.at(house), 7, 7)
    assert push(table, MakeWager(late)) == (table, (HandedBack(late, Closed.TURN_BEGUN),))


def test_the_limits_bind_a_wager_that_is_a_players():
    house = hazard("chips.maximum = 10")
    table, large = Table.at(house), wager(house, "caster wins", 11)
    assert push(table, MakeWager(large))[0].wagers == (large,)
    with pytest.raises(oddscalc.Refusal, match="greatest stake is 10"):
        push(table, MakeWager(large._replace(player="Ann", against="Bob")))


def test_only_a_bet_that_would_be_the_same_anew_comes_down():
    house = load("craps")
    place, line = wager(house, "place 6", 6), wager(house, "pass line", 5)
    table, payments = play(Table.at(house, None, place, line), 4, TakeDown(place))
    assert (table.wagers, payments) == ((line,), (HandedBack(place, Unplayed.TAKEN_DOWN),))
    for gone_or_held in (place, line):
        with pytest.raises(oddscalc.Refusal, match="cannot be taken down"):
            push(table, TakeDown(gone_or_held))
    assert push(table, BreakOff())[1] == (HandedBack(line, Unplayed.BROKE_OFF),)


def test_between_players_the_house_has_only_its_commission():
    bet = 'bets.x = { wins = "7 next throw", pays = "5 to 1", commission = "5% of the stake" }'
    for banker, house_net in (("players", 1), ("house", -99)):
        house = hazard(f'rules.banker = "{banker}"\n{bet}')
        _, (paid,) = play(Table.at(house, None, wager(house, "x", 20)), 7)
        assert (paid.net, paid.house_net) == (99, house_net)
