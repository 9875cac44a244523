import csv
import io
import pickle
import re
from decimal import Decimal
from fractions import Fraction as F

import pypdfium2
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import oddscalc
from oddscalc import Refusal, limits
from oddscalc.api.best import best_answer
from tests.analysis import best_ledger as ledger
from tests.analysis.best_ledger import Caster

PLACE_BETS = ["pass line", *(f"place {n}" for n in (4, 5, 6, 8, 9, 10))]
ODD_STAKE = '[bets."Caster wins"]\nwins = "7 next throw"\npays = "4 to 1"'


def house(game, text=""):
    return oddscalc.read_house(f'extends = "{game}"\n{text}')


def penny_fee():
    return house("hazard", '[rules]\nfee = "1 chip"')


@pytest.mark.parametrize(
    ("start", "goal", "bets", "at", "storms"),
    [
        (100, 270, "pass line", None, 0.36128404161215977),
        (100, 270, PLACE_BETS, None, 0.36135126538443996),
        (30, 100, None, penny_fee(), 0.2889053971530598),
    ],
)
def test_it_agrees_with_storm(start, goal, bets, at, storms):
    assert float(oddscalc.best(start=start, goal=goal, bets=bets, house=at).reaches_goal) == storms


def test_bold_play_is_best_at_evens_and_is_given_though_other_plans_tie():
    found = oddscalc.best(start=5, goal=16, bets="pass line")
    p, q = F(244, 495), F(251, 495)
    assert found.reaches_goal == found.simple.reaches_goal == p * (p + q * p * p)
    assert [(step.chips, step.stake) for step in found.plan] == [(4, 4), (5, 5), (8, 8), (10, 6)]
    assert found.next == found.plan[1]
    assert found.steady.reaches_goal == ((q / p) ** 5 - 1) / ((q / p) ** 16 - 1)
    assert found.fair_game == F(5, 16)
    assert pickle.loads(pickle.dumps(found)) == found


# For each stake, the chips that it takes, and each net with its probability.
CRAPS = {
    "don't pass": lambda s: (s, {s: F(949, 1980), 0: F(1, 36), -s: F(244, 495)}),
    "place 6": lambda s: (s, {s * 7 // 6: F(5, 11), -s: F(6, 11)}),
    "field": lambda s: (s, {s: F(14, 36), 2 * s: F(2, 36), -s: F(20, 36)}),
    "buy 4": lambda s: (s + 1, {2 * s - 1: F(1, 3), -s - 1: F(2, 3)}),
    "odds on 5": lambda s: (s, {s * 3 // 2: F(2, 5), -s: F(3, 5)}),
    "7 next throw pays 6 to 1": lambda s: (s, {6 * s: F(1, 6), -s: F(5, 6)}),
}


@settings(max_examples=25)
@given(
    st.sets(st.sampled_from([*CRAPS]), min_size=1, max_size=3),
    st.integers(4, 12),
    st.integers(1, 9),
    st.integers(1, 3),
    st.integers(3, 20),
)
def test_a_choice_among_bets_agrees_with_the_ledger(bets, start, more, least, most):
    def choices(state):
        (held,) = state
        for bet in bets:
            for stake in range(1, held + 1):
                needs, nets = CRAPS[bet](stake)
                if needs <= held and (least <= stake <= most or bet == "odds on 5"):
                    yield [(p, (held + net,)) for net, p in nets.items()]

    at, goal = house("craps", f"[chips]\nminimum = {least}\nmaximum = {most}"), start + more
    found = oddscalc.best(start=start, goal=goal, bets=sorted(bets), house=at)
    assert found.reaches_goal == ledger.best((start,), lambda state: [*choices(state)], goal)
    assert found.reaches_goal >= found.simple.reaches_goal >= found.steady.reaches_goal
    assert found.reaches_goal <= found.fair_game or "7 next throw pays 6 to 1" in bets


@pytest.mark.parametrize(
    ("rules", "caster"),
    [
        ("", Caster()),
        ('fee = "1 chip"', Caster(lambda stake: 1)),
        ('fee = "0 chips"', Caster(lambda stake: 0)),
        ('fee = "1 chip"\nstray_throw = "out"', Caster(lambda stake: 1, stray_is_out=True)),
        ('fee = "25%"\nmain = "chosen"', Caster(lambda stake: -(-stake // 4), thrown=False)),
        ('main = "chosen"', Caster(lambda stake: 0, thrown=False)),
        ('main = "thrown"\ndice_pass = "2 rounds"', Caster(rounds=2)),
        ('dice_pass = "3 outs running"', Caster(rounds=0)),
        ("[chips]\nminimum = 2\nmaximum = 4", Caster(least=2, most=4)),
    ],
)
def test_the_casters_play_agrees_with_the_ledger_and_can_be_followed(rules, caster):
    found = oddscalc.best(start=3, goal=13, house=house("hazard", f"[rules]\n{rules}"))
    assert found.reaches_goal == ledger.best((3, 0, None), caster.choices, 13)
    assert found.reaches_goal == ledger.values(caster.following(found.plan, 13), 13)[3, 0, None]


def test_with_no_ride_the_caster_only_stakes():
    at = oddscalc.read_house('extends = "hazard"\nwithdraw = ["Let it ride"]')
    found = oddscalc.best(start=3, goal=24, house=at)
    assert found.reaches_goal == F(1979, 4032) ** 3
    assert not any(step.rides or step.round for step in found.plan)


@settings(max_examples=40)
@given(
    st.sampled_from(["pass line with 2x odds", "place 5", "lay 6", "field", "horn", "fire bet"]),
    st.sampled_from([None, "martingale", "paroli", "d'alembert"]),
    st.sampled_from(["down", "nearest", "hand back"]),
    st.integers(2, 8),
    st.integers(8, 30),
    st.integers(1, 20),
)
def test_no_plan_that_bankroll_can_state_does_better(bet, rule, rounding, stake, start, more):
    at = house("craps", f'[chips]\nrounding = "{rounding}"\nminimum = 2\nmaximum = 20')
    asked = {"start": start, "goal": start + more, "house": at}
    try:
        fixed = oddscalc.bankroll(bet, stake=stake, progression=rule, **asked).reaches_goal
    except Refusal:
        assume(False)
    rounded = F(1, 10**18) if isinstance(fixed, Decimal) else 0
    assert oddscalc.best(bets=bet, **asked).reaches_goal >= F(fixed) - rounded


def test_all_of_craps_leaves_out_odds_and_come_bets(run):
    found = oddscalc.best(start=20, goal=54, house="craps")
    assert {step.bet for step in found.plan} <= {"Don't Pass", "Place 6"}
    among_few = oddscalc.best(start=20, goal=54, bets=PLACE_BETS).reaches_goal
    assert among_few < found.reaches_goal < F(20, 54)


def test_a_bet_that_the_player_beats_is_played_at_the_least_stake(run):
    found = oddscalc.best(start=10, goal=900, bets="caster loses")
    odds = F(1979, 2053)
    assert found.reaches_goal == (1 - odds**10) / (1 - odds**900) > found.fair_game
    said = words(run("best", "--from", 10, "--to", 30, "--bet", "caster loses"))
    assert "A stake of 1 chip on Caster loses gains on average" in said
    assert "Always stake 1 on Caster loses." in said


def test_too_many_close_calls_give_digits_between_the_plan_and_a_fair_game(monkeypatch):
    asked = {"start": 40, "goal": 120, "bets": "odds on 4"}
    exact = oddscalc.best(**asked).reaches_goal
    monkeypatch.setattr(limits, "BEST_CLOSE_CALLS", 10)
    digits = oddscalc.best(start=41, goal=120, bets="odds on 4").reaches_goal
    assert exact == F(1, 3)
    assert isinstance(digits, Decimal)
    monkeypatch.undo()
    exact = oddscalc.best(start=41, goal=120, bets="odds on 4").reaches_goal
    assert abs(F(digits) - exact) <= F(10) ** digits.as_tuple().exponent / 2 < F(1, 10**9)
    monkeypatch.setattr(limits, "BEST_CLOSE_CALLS", 10)
    with pytest.raises(Refusal, match="almost equally well"):
        oddscalc.best(start=7, goal=20, bets="pass line")


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"start": 20, "goal": 20}, "must be more than the start"),
        ({"start": 0, "goal": 20}, "whole number of chips"),
        ({"house": house("craps", "[chips]\nminimum = 25")}, "needs 25 chips"),
        ({"house": house("hazard", "[chips]\nminimum = 11")}, "needs 11 chips"),
        ({"bets": "4 before 7"}, "has no price"),
        ({"bets": ["pass line", "dry turn"]}, "one table"),
        ({"bets": "7 before 2 pays 1 to 40"}, "can win"),
        ({"bets": "5 on field"}, 'Give the bet alone: "field"'),
        ({"house": penny_fee(), "dice": "0,0,1,1,0,0"}, "cannot lose with Main"),
        ({"bets": "iron cross"}, "is a system"),
        ({"house": house("hazard", ODD_STAKE)}, "unusual"),
    ],
)
def test_what_cannot_be_played_is_refused(asked, cause):
    with pytest.raises(Refusal, match=cause):
        oddscalc.best(**{"start": 10, "goal": 20} | asked)


@pytest.mark.parametrize(
    ("limit", "low"), [("BEST_HOLDINGS", 90), ("BEST_STAKES", 200), ("BEST_BITS", 3_000)]
)
def test_a_goal_past_a_limit_is_refused_with_one_that_fits(monkeypatch, limit, low):
    monkeypatch.setattr(limits, limit, low)
    with pytest.raises(Refusal, match="past the limit") as refused:
        oddscalc.best(start=5, goal=500)
    fits = int(re.search(r"up to (\d+)", str(refused.value))[1])
    assert 20 < fits < 500
    assert oddscalc.best(start=5, goal=fits).reaches_goal > 0


def words(ran):
    assert ran.status == 0, ran
    return " ".join(ran.out.split())


def test_the_answer_says_where_the_fee_and_a_ride_are_worth_it(run, tmp_path):
    (path := tmp_path / "fee.toml").write_text('extends = "hazard"\n[rules]\nfee = "1 chip"')
    said = words(run("best", "--from", 30, "--to", 100, "--house", path))
    assert "First, stake 5 and throw for the Main. After a Nick, ride on Main 5, 7 or 9." in said
    assert "The fee is never worth paying" in said
    assert "There is a simpler plan. Stake what would bring you to 100" in said
    assert "costs you one success in 2,329 tries" in said
    path.write_text('extends = "hazard"\n[rules]\nfee = "1 chip"\nstray_throw = "out"')
    said = words(run("best", "--from", 11, "--to", 20, "--house", path))
    assert "First, stake 10 and name Main 7, for the fee of 1 chip." in said
    assert "never" not in said.partition("A fair game")[0]  # steady stakes pay no fee
    assert "The fee is worth paying to name Main 7, on a stake of 10" in said


def test_a_line_of_the_plan_holds_for_every_holding_that_it_spans(run):
    said = run("best", "--from", 7, "--to", 20, "--bet", "pass line").out
    assert re.search(r"\n +8 +8\n +12 +8\n", said)
    asked = "best", "--from", 3, "--to", 24, "--format", "csv"
    first = next(csv.DictReader(io.StringIO(run(*asked).out)))
    assert (first["chips"], first["stake"], first["rides_on_7"]) == ("3", "3", "2")


@pytest.mark.pdf
def test_the_card_has_the_whole_plan_on_one_page(tmp_path):
    found = oddscalc.best(start=100, goal=270, bets=PLACE_BETS, output=tmp_path / "plan.pdf")
    (page,) = pypdfium2.PdfDocument(tmp_path / "plan.pdf")
    text = " ".join(page.get_textpage().get_text_range().split())
    assert "36.14%" in text
    assert all(f"{step.stake} on {step.bet}" in text for step in found.plan)


def test_the_key_to_a_plan_gives_the_mains_for_every_ride_that_names_none():
    house = oddscalc.read_house('extends = "hazard"\nrules.fee = "1 chip"')
    plan = " ".join(best_answer(start=30, goal=100, house=house).written("text", 80).split())
    assert "7, ride twice" in plan
    assert "Where no Main is given below, ride only after a Nick on Main 5, 7 or 9." in plan
