"""Figures that are published, or that follow from a line of arithmetic."""

from fractions import Fraction as F

import pytest

import oddscalc
from oddscalc.houses.load import BUILT_IN

EDGES = {
    "caster wins": F(37, 2016),
    "against the caster": -F(37, 2016),
    "let it ride given main 7": 1 - 8 * F(244, 495) ** 3,
    "pass line": F(7, 495),
    "come": F(7, 495),
    "don't pass": F(3, 220),
    "don't come": F(3, 220),
    "odds on 5": 0,
    "odds against 6": 0,
    "pass odds given point 9": 0,
    **{f"place {n}": edge for n, edge in [(4, F(1, 15)), (5, F(1, 25)), (6, F(1, 66))]},
    **{f"place {n}": edge for n, edge in [(10, F(1, 15)), (9, F(1, 25)), (8, F(1, 66))]},
    **{f"place {n} to lose": e for n, e in [(4, F(1, 33)), (5, F(1, 40)), (6, F(1, 55))]},
    **{f"place {n} to lose": e for n, e in [(10, F(1, 33)), (9, F(1, 40)), (8, F(1, 55))]},
    "buy 4": F(1, 21),
    "buy 8": F(1, 21),
    "lay 4": F(1, 41),
    "lay 5": F(1, 31),
    "lay 6": F(1, 25),
    "put 4": F(1, 3),
    "big 8": F(1, 11),
    **{f"hard {n}": F(1, 9 if n in (4, 10) else 11) for n in (4, 6, 8, 10)},
    "field": F(1, 18),
    "any 7": F(1, 6),
    "any craps": F(1, 9),
    **dict.fromkeys(["2", "12", "hop 3-3", "hi-lo"], F(5, 36)),
    **dict.fromkeys(["3", "11", "yo", "hop 4-5", "c and e"], F(1, 9)),
    "horn": F(1, 8),
    **dict.fromkeys(["horn high 2", "horn high 12"], F(23, 180)),
    **dict.fromkeys(["horn high 3", "horn high yo"], F(11, 90)),
    "world": F(2, 15),
    # Ethier's probabilities, as given in Catlin, "The Fire Bet".
    "fire bet": F(
        3155010189076512755518373649266277142847, 15195531003242259962803834074351444164892
    ),
    # wizardofodds.com
    "all small": F(139241, 760760),
    "all tall": F(139241, 760760),
    "make 'em all": F(4959941501491, 24067258815600),
    "different doubles": F(43, 154),
    "sharp shooter": F(130868623150256757509, 598273041118925390625),
    "ride the line": F(105899000152564103017, 1141246682444000000000),
    **{
        f"repeater {total}": 1 - pays * F(n - 1, n + 5) ** n
        for n, pays in {2: 40, 3: 50, 4: 65, 5: 80, 6: 90}.items()
        for total in (n, 14 - n)
    },
}

WINS = {
    "caster wins given main 6": F(6961, 14256),
    "caster wins given main 7 chance 4": F(1, 3),
    "caster loses given main 5 chance 7": F(2, 5),
    "main is 7": F(1, 4),
    "first-throw nick given main 8": F(1, 6),
    "first-throw out given main 5": F(1, 6),
    "at least 2 nicks in the turn": F(15935998429, 32774160384),
    "brace of nicks": F(15935998429, 32774160384),
    "3 nicks in the turn": F(1979, 4032) ** 3,
    "hat trick": F(1979, 4032) ** 3,
    "dry turn": F(2053, 4032) ** 3,
    "exactly 0 nicks in the turn": F(2053, 4032) ** 3,
    "exactly 2 nicks in the turn": 3 * F(1979, 4032) ** 2 * F(2053, 4032),
    "two nicks before out given main 7 chance 4": F(1, 3) * F(1979, 4032),
    "let it ride given main 7 chance 4": F(1, 3) * F(244, 495) ** 2,
    "nick next throw": 0,
    "nick within 2 throws": sum(
        F(w * n, 36 * 36) for w, n in [(4, 4), (5, 6), (6, 8), (5, 6), (4, 4)]
    ),
    "pass line given point 6": F(5, 11),
    "craps next throw given point 6": 0,
    "two naturals in a row within 2 throws": F(4, 81),
    "6 and 8 before 7": F(25, 88),
    "6 or 8 before 7": F(5, 8),
    "6 then 8 before 7": F(25, 121),
    "6 and 8 before two 7s": F(4225, 7744),
    "12 before two 7s in a row": F(7, 13),
    "12 within 24 throws": 1 - F(35, 36) ** 24,
    "no 7 in 4 throws": F(625, 1296),
    "5-4 next throw": F(1, 18),
    "hard 8 before 7 or easy 8": F(1, 11),
    "8 before hard 8, ties lose": F(4, 5),
    "three (6 or 8) before 7": F(5, 8) ** 3,
    "two different (4, 5 or 6) before 7": sum(F(w, 18) * F(12 - w, 18 - w) for w in (3, 4, 5)),
}


@pytest.mark.parametrize(("bet", "edge"), EDGES.items())
def test_edges(bet, edge):
    assert oddscalc.odds(bet).edge.per_bet == edge


@pytest.mark.parametrize(("bet", "win"), WINS.items())
def test_wins(bet, win):
    assert oddscalc.odds(bet).win == win


def test_replay_and_the_longest_hand():
    assert round(oddscalc.odds("replay").edge.per_bet, 14) == F("0.24806441599095")
    # Ethier and Hoppe, "A world record in Atlantic City": 1 in 5.59 billion.
    assert round(1 / oddscalc.odds("no seven-out in 153 throws").win / 10**7) == 559


def test_the_four_bases_of_an_edge():
    dont = oddscalc.odds("don't pass").edge
    assert (dont.per_resolved, dont.per_staked) == (F(27, 1925), F(3, 220))
    assert oddscalc.odds("pass line").edge.per_throw == F(7, 1671)
    assert oddscalc.odds("pass line with 3-4-5x odds").edge.per_staked == F(7, 1870)
    # Six times the stake is laid on the two thirds of come-outs that set a point.
    assert oddscalc.odds("don't pass with odds").edge.per_staked == F(3, 220) / 5
    assert oddscalc.odds("pass line with 2x odds").edge.per_staked == F(7, 495) / F(7, 3)


def test_the_return_table_and_the_spread():
    field = oddscalc.odds("field")
    assert [(o.probability, o.net) for o in field.outcomes] == [
        (F(1, 36), 2),
        (F(1, 36), 2),
        (F(14, 36), 1),
        (F(20, 36), -1),
    ]
    assert field.variance == F(42, 36) - F(1, 18) ** 2


def test_win_push_and_lose_follow_the_net():
    world = oddscalc.odds("world")
    assert (world.win, world.push, world.true_odds) == (F(1, 6), F(1, 6), "4 to 1")


def test_without_a_price_there_is_no_edge():
    answer = oddscalc.odds("4 before 7")
    assert (answer.true_odds, answer.throws) == ("2 to 1", 4)
    assert {answer.edge, answer.variance, *(o.net for o in answer.outcomes)} == {None}


def test_a_price_keeps_the_commission_and_tiers_replace_the_table():
    assert oddscalc.odds("buy 4", pays="3 to 1").outcomes[0].net == F(59, 20)
    doubles = oddscalc.odds("different doubles", pays=["6=900 to 1"])
    assert (doubles.win, doubles.edge.per_bet) == (F(1, 924), F(23, 924))
    field = oddscalc.odds("field", pays=["3, 4, 9, 10 or 11=evens", "2=2 to 1", "12=3 to 1"])
    assert field.edge.per_bet == F(1, 36)


def test_loaded_dice_keep_the_posted_price():
    loaded = "1,1,1,1,1,2"
    assert oddscalc.odds("odds on 4", dice=loaded).pays == "2 to 1"
    assert oddscalc.odds("odds on 4", dice=loaded, pays="true odds").pays == "8 to 3"


def test_a_bet_that_names_no_game_takes_other_dice():
    assert oddscalc.odds("16 before 9", dice="1,1,1,1,1,1,1,1").win == F(1, 9)


def test_other_houses():
    assert oddscalc.odds("pass line", house="crapless").edge.per_bet == F(373, 6930)
    assert oddscalc.odds("place 12", house="crapless").edge.per_bet == F(1, 14)
    assert oddscalc.odds("place 3", house="crapless").edge.per_bet == F(1, 16)
    ruled = oddscalc.ruling("2", bets="don't pass", house="craps-bar-2")
    assert ruled.bets[0].result == "push"


@pytest.mark.parametrize("house", BUILT_IN)
def test_every_listed_bet_is_found_again_by_its_name(house):
    for bet in oddscalc.bets(house=house):
        assert bet.win + bet.push + bet.lose == 1
        assert bet.edge.per_bet >= 0 or bet.name == "Caster loses"
        assert oddscalc.odds(bet.bet, house=house).reading.startswith(f"{bet.name}. ")


@pytest.mark.parametrize(
    ("event", "house", "mean", "variance", "median"),
    [
        ("7", None, 6, 30, 4),
        ("12", None, 36, 1260, 25),
        ("hard 8", None, 36, 1260, 25),
        ("even total", None, 2, 2, 1),
        ("two 7s in a row", None, 42, 1650, 30),
        ("place 6", None, F(36, 11), F(900, 121), 2),
        ("seven-out", None, F(1671, 196), F(1768701, 38416), 6),
    ],
)
def test_waits(event, house, mean, variance, median):
    wait = oddscalc.wait(event, house=house)
    assert (wait.mean, wait.variance, wait.median) == (mean, variance, median)
    assert sum(bar.share for bar in wait.chart) == pytest.approx(1)


def test_the_length_of_a_turn():
    assert oddscalc.wait("dice pass").mean == 3 * oddscalc.odds("caster wins").throws
    assert oddscalc.wait("dice pass").mean == F(870713, 55440)
    traditional = oddscalc.wait("dice pass", house="hazard-traditional")
    assert traditional.mean == F(100130354576708, 1427745474705)


def test_an_answer_past_the_interpreters_digit_limit_still_prints(run):
    bet = "12 within 3000 throws"
    answer = oddscalc.odds(bet, pays="true odds")
    assert len(str(answer.win)) > 9000
    assert str(answer.win).partition("/")[0] in repr(answer)
    assert run("odds", bet, "--format", "json").json["win"] == str(answer.win)
    assert "over 99.99%" in run("odds", bet, "--pays", "true odds").out


def test_long_weights_are_refused_before_the_work_is_done():
    weights = ",".join(str(10**28 + 7**face) for face in range(6))
    assert oddscalc.odds("three 12s within 30 throws", dice=weights).win > 0
    assert oddscalc.odds("make 'em all", dice=weights).win > 0
    with pytest.raises(oddscalc.Refusal, match="weights with fewer digits"):
        oddscalc.odds("three 12s within 1000 throws", dice=weights)


def test_true_odds_that_are_asked_for_loaded_dice_are_rounded_from_those(run):
    out = run("odds", "first-throw nick", "--pays", "true odds", "--dice", "1,1,1,1,1,3").out
    assert "229 to 59" in out
    assert "At the table 27 to 7 in whole chips" in " ".join(out.split())


@pytest.mark.parametrize(
    ("bet", "pays", "gone"),
    [
        ("fire bet", ["6=999 to 1"], "so 4 and 5 would lose."),
        ("fire bet", ["4=30 to 1"], None),
        ("ride the line", ["3=2 to 1"], "so 2 would lose."),
        ("field", ["3, 4, 9, 10 or 11=evens", "12=3 to 1"], "so 2 would lose."),
        ("field", ["doubles=3 to 1"], '"2" and "12" would lose, unless'),
        ("field", ["3, 4, 9, 10 or 11=evens", "2 or 12=3 to 1"], None),
        ("place 6", "6 to 5", None),
    ],
)
def test_a_note_names_the_lines_that_a_given_table_drops(bet, pays, gone):
    notes = oddscalc.odds(bet, pays=pays).notes
    assert gone in notes[0] if gone else notes == ()


@pytest.mark.parametrize("fee", ["2 chips", "2.5% of the stake"])
def test_a_note_says_that_the_casters_fee_is_left_out(fee):
    house = oddscalc.read_house(f'extends = "hazard"\nrules.fee = "{fee}"')
    for bet in ("caster wins", "caster wins given main 7", "let it ride"):
        assert f"leave out the fee of {fee}," in oddscalc.odds(bet, house=house).notes[0]
    assert oddscalc.odds("caster loses", house=house).notes == ()
    assert oddscalc.odds("caster wins given main 7").notes == ()


def test_a_bet_between_players_does_not_favour_the_house(run):
    said = " ".join(run("odds", "caster wins").out.split())
    assert "Pays 1 to 1, which favours the other side Edge 1.84% per bet" in said


def test_the_list_of_bets_gives_the_price_in_chips_where_it_differs(run):
    assert "13 to 2 in chips" in run("bets").out
    assert "in chips" not in run("bets", "--house", "craps-starter").out
