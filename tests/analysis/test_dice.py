"""One to five dice, against plain enumeration."""

from fractions import Fraction as F
from itertools import product
from math import prod

import pytest
import sympy

import oddscalc

FAIR, LOADED = (1, 1, 1, 1, 1, 1), (1, 2, 1, 1, 3, 5)
THROWS = {
    "a die showing 6": (1, lambda d: 6 in d),
    "no die showing 1": (1, lambda d: 1 not in d),
    "highest die is 4": (1, lambda d: max(d) == 4),
    "lowest die is 3": (1, lambda d: min(d) == 3),
    "under 6": (1, lambda d: sum(d) < 6),
    "over 5": (1, lambda d: sum(d) > 5),
    "from 5 to 9": (2, lambda d: 5 <= sum(d) <= 9),
    "not 6": (1, lambda d: sum(d) != 6),
    "exactly two dice showing 5": (2, lambda d: d.count(5) == 2),
    "all different": (2, lambda d: len(set(d)) == len(d)),
    "doubles": (2, lambda d: len(set(d)) < len(d)),
    "5-4": (2, lambda d: 5 in d and 4 in d),
    "triples": (3, lambda d: any(d.count(face) >= 3 for face in d)),
    "triple 4": (3, lambda d: d.count(4) >= 3),
    "1-2-3": (3, lambda d: {1, 2, 3} <= set(d)),
}


def share(holds, count, weights=FAIR):
    throws = (dice for dice in product(range(1, 7), repeat=count) if holds(dice))
    return F(
        sum(prod(weights[face - 1] for face in dice) for dice in throws), sum(weights) ** count
    )


@pytest.mark.parametrize("weights", [FAIR, LOADED])
@pytest.mark.parametrize("words", THROWS)
def test_each_kind_of_throw_with_any_number_of_dice(words, weights):
    least, holds = THROWS[words]
    for count in range(least, 6):
        dice = [f"{count}d6", ",".join(map(str, weights))]
        answer = oddscalc.odds(f"{words} next throw", dice=dice)
        assert answer.win == share(holds, count, weights), count
        assert oddscalc.odds(answer.bet, dice=dice).win == answer.win


@pytest.mark.parametrize(
    ("dice", "named"), [(None, "two dice"), ("d6", "one die"), ("3d6", "three dice"), ("2d8", "8")]
)
def test_a_reading_names_its_dice(dice, named):
    assert named in oddscalc.odds("6 within 4 throws", dice=dice).reading


def test_the_oldest_question_says_how_to_ask_it_of_one_die():
    answer = oddscalc.odds("at least one 6 in 4 rolls")
    assert answer.win == 1 - F(31, 36) ** 4
    assert 'write "6 within 4 throws with one die"' in answer.reading
    assert oddscalc.odds("at least one 6 in 4 rolls with one die").win == F(671, 1296)


def test_every_command_takes_five_dice():
    bet, five = "17 before 10", {"dice": "5d6"}
    ours, theirs = (share(lambda d, total=total: sum(d) == total, 5) for total in (17, 10))
    win = ours / (ours + theirs)
    assert oddscalc.odds(bet, **five).win == oddscalc.explain(bet, **five).win == win
    assert oddscalc.wait("17", **five).mean == 1 / ours
    walk = oddscalc.bankroll(bet, pays="1 to 1", stake=1, start=1, goal=2, **five)
    assert walk.reaches_goal == win
    run = oddscalc.simulate(bet, rounds=4000, seed=1, **five)
    assert abs(run.checkpoints[-1].win - win) < 0.02
    ruled = oddscalc.ruling(["6-6-6-1-1", "2-2-2-2-2"], bets=bet, **five)
    assert (ruled.bets[0].result, ruled.bets[0].throw) == ("lose", 2)


def test_a_closed_form_with_three_dice():
    form = oddscalc.closed_form("a die showing 6 next throw", dice=["3d6", "1,1,1,1,1,x"])
    assert sympy.cancel(form.win - (1 - (5 / (form.symbol + 5)) ** 3)) == 0


def test_unlike_dice_each_have_their_weights():
    assert oddscalc.odds("3 next throw", dice=["1,1", "1,2,3", "1,0,0,3"]).win == F(1, 48)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("7 next throw", "--dice", "6d6"), "one to five dice"),
        (("triples next throw", "--dice", "2d6"), "three dice"),
        (("pass line", "--dice", "3d6"), "is played with two dice"),
        (("a die showing 7 next throw",), "7"),
        (("7 next throw", "--dice", "5d100"), "50,000"),
    ],
)
def test_dice_that_cannot_be_meant_are_refused(arguments, cause, refused):
    assert cause in refused("odds", *arguments)
