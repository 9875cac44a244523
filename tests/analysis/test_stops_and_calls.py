"""Systems as people play them: bets called off, progressions, and stopping early."""

from collections import Counter
from fractions import Fraction as F
from typing import NamedTuple

import pytest

import oddscalc
from oddscalc import Refusal
from oddscalc.markov import horizon
from tests.analysis import ledgers
from tests.analysis.ledgers import Craps
from tests.analysis.test_system import SYSTEMS


def stopped_night(ledger, throws, loss, win):
    """The probability of each net, and of stopping down and up."""
    going, ends, stops = {(ledger.start, 0): F(1)}, Counter(), Counter()
    for number in range(1, throws + 1):
        after = Counter()
        for (state, held), p in going.items():
            for a, b, q in ledgers.THROWS:
                to, net, *_ = ledger.throw(state, a, b)
                stop = "down" if held + net <= -loss else "up" if held + net >= win else None
                stops[stop] += p * q
                if stop or number == throws:
                    ends[ledger.left(to, a + b), held + net] += p * q
                else:
                    after[to, held + net] += p * q
        going = after
    nets = Counter()
    for (left, held), p in ends.items():
        for run, q in ledgers.played_out(ledger, left).items():
            nets[held + sum(net for net, _ in run)] += p * q
    return nets, stops["down"], stops["up"]


@pytest.mark.parametrize(("text", "house", "ledger"), SYSTEMS)
@pytest.mark.parametrize(("loss", "win"), [(7, 5), (None, 6), (3, None)])
def test_a_night_with_stops_agrees_with_the_ledger(text, house, ledger, loss, win):
    house = oddscalc.read_house(house)
    found = oddscalc.system(text, house=house, throws=5, stop_loss=loss, stop_win=win)
    nets, down, up = stopped_night(ledger, 5, loss or 999, win or 999)
    assert dict(found.distribution) == nets
    assert (found.stops_down, found.stops_up) == (down if loss else None, up if win else None)
    assert found.mean == sum(net * p for net, p in nets.items())
    is_banked = isinstance(ledger, Craps) or ledger.banked
    assert found.take == (-found.mean if is_banked else None if ledger.fee else 0)
    assert found.player_needs is found.house_needs is None


def test_proved_digits_hold_with_stops(monkeypatch):
    asked = {"throws": 40, "stop_loss": 30, "stop_win": 20}
    exact = oddscalc.system("10 on pass line with 1x odds, 6 on place 6", **asked)
    monkeypatch.setattr(horizon, "EXACT_SHARE", 10**12)
    digits = oddscalc.system("10 on pass line with 1x odds, 6 on place 6", **asked)
    for name in ("ahead", "mean", "variance", "take", "stops_down", "stops_up"):
        figure = getattr(digits, name)
        error = abs(F(figure) - getattr(exact, name))
        assert error <= F(10) ** figure.as_tuple().exponent / 2 < F(1, 10**12)


@pytest.mark.parametrize("rule", [None, "martingale", "paroli", "d'alembert up to 9"])
def test_bankroll_and_system_stop_and_progress_alike(rule):
    house = oddscalc.read_house('extends = "craps"\n[chips]\nmaximum = 16')
    asked = {"stop_loss": 11, "stop_win": 7, "house": house}
    alone = oddscalc.bankroll("field", stake=2, rounds=9, progression=rule, **asked)
    system = oddscalc.system(f"2 on field ({rule})" if rule else "2 on field", throws=9, **asked)
    assert dict(alone.distribution) == dict(system.distribution)
    assert (alone.stops_down, alone.stops_up) == (system.stops_down, system.stops_up)


def test_a_stop_loss_bounds_a_martingale_and_may_come_with_running_short():
    asked = {"stake": 1, "rounds": 200, "progression": "martingale", "stop_win": 1}
    found = oddscalc.bankroll("pass line", stop_loss=7, **asked)
    assert dict(found.distribution) == {-7: F(251, 495) ** 3, 1: 1 - F(251, 495) ** 3}
    short = oddscalc.bankroll("pass line", **asked | {"rounds": 5}, start=5, stop_loss=7)
    assert (short.ruined, short.stops_down, short.chips_left) == (F(251, 495) ** 2, 0, (2, 2))
    both = oddscalc.bankroll("pass line", **asked | {"rounds": 5}, start=7, stop_loss=7)
    assert both.ruined == both.stops_down == F(251, 495) ** 3


class Pressed(NamedTuple):
    """Pass doubled after a loss up to 20, and Place 6 off on the come-out, pressed once."""

    start = (0, 5, 6)

    def throw(self, state, a, b):
        (point, line, place), total = state, a + b
        result, after = ledgers.line(point, total)
        placed = {6: 1, 7: -1}.get(total, 0) * bool(point)
        net = result * line + (place * 7 // 6 if placed > 0 else placed * place)
        stakes = {1: 5, 0: line, -1: min(20, 2 * line)}[result], {1: 12, 0: place, -1: 6}[placed]
        return (after, *stakes), net, -net, line + place, point > 0 and total == 7

    def left(self, state, total):
        return state[:2] if state[0] else None

    def late(self, state, a, b):
        result, _ = ledgers.line(state[0], a + b)
        return None if result else state, result * state[1], -result * state[1]


def test_progressions_in_a_system_agree_with_the_ledger():
    text = (
        "5 on pass line (double after a loss, up to 20 chips), "
        "6 on place 6 off on the come-out (double after a win up to 2 units)"
    )
    found = oddscalc.system(text, throws=6)
    assert (found.per_turn.mean, found.per_turn.variance) == ledgers.turn(Pressed())[:2]
    assert dict(found.distribution) == stopped_night(Pressed(), 6, 999, 999)[0]
    assert oddscalc.system(found.system).per_throw == found.per_throw


def test_a_progression_runs_on_from_turn_to_turn():
    # In the long run the stake is 6 after a win, 5 times in 11, and 12 otherwise.
    found = oddscalc.system("6 on place 6 (double after a loss up to 12)")
    assert found.per_throw.mean == -(6 * F(5, 11) + 12 * F(6, 11)) / 216
    found = oddscalc.system("6 on place 6 (double after a win up to 24 chips)")
    assert found.per_throw.mean == F(-113, 2178)


def test_the_answer_sets_a_first_turn_apart_from_later_ones(run):
    said = " ".join(run("system", "5 on field (martingale up to $40)").out.split())
    assert "and 5.05 a first turn" in said
    assert "In the long run, the mean of a turn is -6.77 chips." in said


def test_a_fee_that_is_a_share_follows_the_progression():
    house = oddscalc.read_house('extends = "hazard"\n[rules]\nfee = "10%"')
    text = "10 on caster wins given main 7 (double after a loss up to 20)"
    found, p = oddscalc.system(text, house=house), F(244, 495)
    assert found.take_per_turn == 1 + 2 * (p + 2 * (1 - p))


@pytest.mark.parametrize(
    ("text", "rule", "works"),
    [
        ("6 on place 6 off on the come-out", "", False),
        ("6 on place 6, not working on the come out roll", "", False),
        ("6 on place 6 (off during the comeout)", 'off_on_come_out = ["place"]', False),
        ("6 on place 6 working on the come-out", 'off_on_come_out = ["place"]', True),
        ("6 on place 6", "", True),
    ],
)
def test_a_bet_is_called_off_or_on_and_the_answer_says_which(text, rule, works):
    found = oddscalc.system(text, house=oddscalc.read_house(f'extends = "craps"\n[rules]\n{rule}'))
    expected = ledgers.turn(Craps(place_6=6, place_works=works))
    assert (found.per_turn.mean, found.per_turn.variance) == expected[:2]
    assert f"On a come-out, Place 6 is {'working' if works else 'off'}." in found.notes


def test_a_name_takes_those_words_for_each_of_its_bets():
    assert oddscalc.system("inside off on the come-out").per_turn.mean == -1
    found = oddscalc.system("10 on pass line, 44 inside off on the come-out, 1 on hard 8")
    assert "On a come-out, Hard 8 is working; Place 5, Place 6, Place 8 and Place 9 are off." in (
        found.notes
    )


def test_words_after_a_comma_could_be_for_the_last_bet_or_for_all():
    with pytest.raises(oddscalc.Ambiguous) as refused:
        oddscalc.system("5 on pass line, 6 on place 6, 6 on place 8, off on the come-out")
    last, every = (oddscalc.system(text).notes for text in refused.value.readings)
    assert "On a come-out, Place 6 is working; Place 8 is off." in last
    assert "On a come-out, Place 6 and Place 8 are off." in every


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        ("5 on pass line off on the come-out", {}, "cannot be called off"),
        ("5 on come with 2x odds off on the come-out", {}, "cannot be called off"),
        ("5 on caster wins off on the come-out", {}, "has no come-out"),
        ("5 on field, double after a win up to 20", {}, "round brackets"),
        ("5 on field (martingale)", {}, "needs a cap"),
        ("5 on field (double after a win and a beer)", {}, "no part of a progression"),
        ("5 on field", {"stop_loss": 5}, "--stop-loss goes with --throws"),
        ("5 on field", {"stop_win": 0, "throws": 5}, "stop-win must be a whole number"),
    ],
)
def test_what_cannot_be_played_is_refused(text, more, cause):
    with pytest.raises(Refusal, match=cause):
        oddscalc.system(text, **more)
