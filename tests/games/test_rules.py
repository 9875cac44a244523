from itertools import combinations_with_replacement

import pytest
from flint import fmpq

from oddscalc import Refusal, load_house
from oddscalc.games.dice_choice import read_dice
from oddscalc.games.game import NOTHING, Turn
from oddscalc.games.hazard import NICK, OUT, at_main
from oddscalc.games.two_dice import TOTALS, TWO_DICE
from oddscalc.houses.load import BUILT_IN


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_throw_stands_in_every_phase_and_leads_to_a_phase(name):
    game = load_house(name).game
    table, throws = game.table, combinations_with_replacement(range(6, 0, -1), game.dice.count)
    every = sorted(throws)
    assert all(sorted(rules) == every for rules in table.values())
    assert {rule.to for rules in table.values() for rule in rules.values()} == set(table)


def test_the_number_of_phases():
    assert [len(load_house(name).game.table) for name in ("hazard", "craps")] == [36, 7]


@pytest.mark.parametrize(
    ("main", "nick", "out"),
    [
        (5, (5,), (2, 3, 11, 12)),
        (6, (6, 12), (2, 3, 11)),
        (7, (7, 11), (2, 3, 12)),
        (8, (8, 12), (2, 3, 11)),
        (9, (9,), (2, 3, 11, 12)),
    ],
)
def test_the_first_throw_of_hazard(main, nick, out):
    game = load_house("hazard").game
    assert game.totals(at_main(game, main), NICK) == nick
    assert game.totals(at_main(game, main), OUT) == out


def test_a_nick_breaks_a_run_of_outs():
    turn, count, passes = Turn(3, OUT, running=True), 0, []
    for event in (OUT, OUT, NICK, OUT, NOTHING, OUT, OUT):
        count, passed = turn.step(count, event)
        passes.append(passed)
    assert passes == [False] * 6 + [True]


def test_fair_dice():
    assert TWO_DICE.totals == {total: fmpq(6 - abs(total - 7), 36) for total in TOTALS}


@pytest.mark.parametrize(
    "weights", ["1,1,2", " 1 , 1 , 2 ", "0.25,.25,1/2", "1/4,1/4,1-1/2", "2^2,2**2,2(3+1)", "½,½,1"]
)
def test_weights_are_read_exactly(weights):
    assert read_dice(weights).weighted[0] == (fmpq(1, 4), fmpq(1, 4), fmpq(1, 2))


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        ("1,-1,1", "Face 2"),
        ("0,0,0", "add up to zero"),
        ("1", "2 to 100 faces"),
        (",".join("1" * 101), "2 to 100 faces"),
        ("1,,1", "a number is missing"),
        ("1,1/0", "divides by zero"),
        ("1 1 1 1 1 1", "out of place"),
        ("9**9**9**9,1", "a power is one whole number"),
        ("((9^12)^12)^12,1", "more than 30 digits"),
        ("1e999999999,1", "power of ten"),
        ("(" * 30 + "1" + ")" * 30 + ",1", "nested"),
        ("__import__('os'),1", "out of place"),
        ("1+e,1", "needs numbers"),
        ("1+e,1+f", "one symbol"),
        ("1/6e,1", "unclear"),
        (["1,1"] * 6, "one to five dice"),
    ],
)
def test_bad_weights_are_refused(weights, cause):
    with pytest.raises(Refusal, match=cause):
        read_dice(weights).instead_of(TWO_DICE)
