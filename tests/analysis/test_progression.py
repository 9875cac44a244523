"""Progressions, and ruin within so many rounds, against a ledger that follows every path."""

from collections import Counter
from fractions import Fraction as F

import pytest
import sympy

import oddscalc
from oddscalc import limits

# (pays for each chip staked, probability)
BETS = {
    "pass line": [(1, F(244, 495)), (-1, F(251, 495))],
    "don't pass": [(1, F(949, 1980)), (0, F(1, 36)), (-1, F(244, 495))],
    "field": [(2, F(2, 36)), (1, F(14, 36)), (-1, F(20, 36))],
}
# From a first stake of 2: (the stake after a loss, the stake after a win)
RULES = {
    None: (lambda s: 2, lambda s: 2),
    "double after a loss": (lambda s: 2 * s, lambda s: 2),
    "Martingale, up to 6 chips": (lambda s: min(2 * s, 6), lambda s: 2),
    "double after a win": (lambda s: 2, lambda s: 2 * s),
    "triple on every win capped at 3 units": (lambda s: 2, lambda s: min(3 * s, 6)),
    "one more after a loss": (lambda s: s + 2, lambda s: 2),
    "one chip more after a loss up to 5": (lambda s: min(s + 1, 5), lambda s: 2),
    "d’Alembert": (lambda s: s + 2, lambda s: max(2, s - 2)),
    "paroli": (lambda s: 2, lambda s: 2 if s == 8 else 2 * s),
}


def onward(bet, rule, held, stake):
    lost, won = RULES[rule]
    for pays, p in BETS[bet]:
        yield held + pays * stake, won(stake) if pays > 0 else lost(stake) if pays else stake, p


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("bet", BETS)
def test_a_night_with_a_start(bet, rule):
    going, ends, ruined, left = {(13, 2): F(1)}, Counter(), 0, set()
    for _ in range(9):
        after = Counter()
        for state, p in going.items():
            for held, stake, q in onward(bet, rule, *state):
                if held < stake:
                    ends[held - 13] += p * q
                    ruined += p * q
                    left.add(held)
                else:
                    after[held, stake] += p * q
        going = after
    for (held, _), p in going.items():
        ends[held - 13] += p
    found = oddscalc.bankroll(bet, stake=2, start=13, rounds=9, progression=rule)
    mean = sum(net * p for net, p in ends.items())
    assert (dict(found.distribution), found.ruined, found.mean) == (ends, ruined, mean)
    assert found.chips_left == (min(left), max(left))
    assert found.variance == sum((net - mean) ** 2 * p for net, p in ends.items())


@pytest.mark.parametrize("rule", ["double after a loss", "double after a win", "d’Alembert"])
@pytest.mark.parametrize("bet", BETS)
def test_a_few_rounds_need_no_cap(bet, rule):
    paths = [(0, 2, 0, F(1))]
    for _ in range(5):
        paths = [
            (*after, max(needed, stake - held), p * q)
            for held, stake, needed, p in paths
            for *after, q in onward(bet, rule, held, stake)
        ]
    ends = Counter()
    for held, _, _, p in paths:
        ends[held] += p
    found = oddscalc.bankroll(bet, stake=2, rounds=5, progression=rule)
    assert dict(found.distribution) == ends
    enough = [sum(p for *_, n, p in paths if n <= found.player_needs - less) for less in (0, 1)]
    assert enough[0] >= F(95, 100) > enough[1]


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule])
@pytest.mark.parametrize("bet", ["don't pass", "field"])
def test_a_goal(bet, rule):
    states, rows = [(9, 2)], []
    for state in states:
        rows.append(row := Counter({state: 1, "rounds": 1}))
        for held, stake, p in onward(bet, rule, *state):
            if stake <= held < 18:
                states += [(held, stake)] * ((held, stake) not in states)
                row[held, stake] -= p
            else:
                row["goal"] += p * (held >= 18)
                row["net"] += p * (held - 9)
                row["lost"] += p * (9 - held) * (held < 18)
    columns = [*states, "goal", "rounds", "net", "lost"]
    matrix = sympy.Matrix([[row[column] for column in columns] for row in rows])
    goal, rounds, net, lost = matrix.to_DM().to_field().rref()[0].to_Matrix()[0, -4:]
    found = oddscalc.bankroll(bet, stake=2, start=9, goal=18, progression=rule)
    assert [found.reaches_goal, found.rounds, found.mean] == [goal, rounds, net]
    assert found.ruin_costs == lost / (1 - goal)


def test_the_needs_of_a_capped_progression():
    rule, paths = "Martingale, up to 6 chips", [(0, 2, 0, 0, F(1))]
    for _ in range(6):
        paths = [
            (net, after, max(need, stake - held), max(peak, net), p * q)
            for held, stake, need, peak, p in paths
            for net, after, q in onward("field", rule, held, stake)
        ]
    found = oddscalc.bankroll("field", stake=2, rounds=6, progression=rule, confidence="90%")
    for place, needs in ((2, found.player_needs), (3, found.house_needs)):
        below, within = (sum(p[-1] for p in paths if p[place] <= n) for n in (needs - 1, needs))
        assert below < F(9, 10) <= within
    assert found.mean == sum(path[0] * path[-1] for path in paths)


def test_doubling_from_127(run):
    asked = ("pass line", "--stake", 1, "--from", 127, "--to", 128)
    asked = ("bankroll", *asked, "--progression", "double after a loss")
    ruin = F(251, 495) ** 7
    assert run(*asked, "--format", "json").json["endings"] == {
        "-127": str(ruin),
        "1": str(1 - ruin),
    }
    said = " ".join(run(*asked).out.split())
    assert (
        "99.14% who reach the goal win 99.1 chips between them, and the other 0.86% lose 109."
        in said
    )


def test_proved_digits_are_those_of_the_fraction(monkeypatch):
    asked = {"stake": 1, "start": 30, "goal": 60, "progression": "one more after a loss"}
    truth = oddscalc.bankroll("field", **asked)
    monkeypatch.setattr(limits, "EXACT_PROGRESSION_BITS", 0)
    found = oddscalc.bankroll("field", **asked)
    for name in ("reaches_goal", "rounds", "mean", "ruin_costs"):
        digits = getattr(found, name)
        assert 0 < abs(F(digits) - getattr(truth, name)) <= F(10) ** digits.as_tuple().exponent / 2


LIMITED = oddscalc.read_house('extends = "craps"\n[chips]\nminimum = 2\nmaximum = 6')


def test_the_tables_limit_is_a_cap():
    asked = {"stake": 2, "start": 30, "goal": 40}
    found = oddscalc.bankroll("pass line", progression="martingale", house=LIMITED, **asked)
    capped = oddscalc.bankroll("pass line", progression="martingale up to 6", **asked)
    assert found.endings == capped.endings
    assert "6, the table's limit" in found.progression


@pytest.mark.parametrize(
    ("rule", "asked", "cause"),
    [
        ("double after two losses", {}, "no part of a progression"),
        ("martingale up to 3 times", {}, '"times" is no part'),
        ("", {}, "no part of a progression"),
        (7, {}, "no part of a progression"),
        ("martingale, triple after a loss", {}, "says again"),
        ("one less after a win", {}, "never raises"),
        ("up to 8", {}, "never raises"),
        ("martingale up to 3", {}, "below the stake of 4"),
        ("martingale, then start again", {}, "needs a cap"),
        ("martingale", {"start": None, "rounds": 60}, "a cap.*--from"),
        ("martingale", {"start": 3}, "only 3"),
        ("martingale", {"house": LIMITED, "stake": 1}, "at least 2"),
        ("martingale", {"house": LIMITED, "stake": 7}, "at most 6"),
        ("double after a win", {"rounds": 2000}, "different stakes"),
    ],
)
def test_refusals(rule, asked, cause):
    with pytest.raises(oddscalc.Refusal, match=cause):
        asked = {"stake": 4, "start": 40, "rounds": 5} | asked
        oddscalc.bankroll("pass line", progression=rule, **asked)


@pytest.mark.parametrize(
    ("bet", "rules", "fee"),
    [
        ("caster wins given main 7", 'fee = "2 chips"', 2),
        ("caster wins", 'fee = "15%"\nmain = "chosen"', 2),
        ("caster wins given main 7", 'fee = "blank"', 0),
        ("caster wins given main 7", 'fee = "2 chips"\nmain = "thrown"', 0),
    ],
)
def test_a_caster_who_names_the_main_pays_the_fee(bet, rules, fee):
    house = oddscalc.read_house(f'extends = "hazard"\n[rules]\n{rules}')
    found = oddscalc.bankroll(bet, stake=10, rounds=1, house=house)
    assert dict(found.distribution) == {-10 - fee: F(251, 495), 10 - fee: F(244, 495)}
    assert (found.cover, found.house_needs) == (10 + fee, 10)  # another player pays the win
    bank = oddscalc.read_house(f'extends = "hazard"\n[rules]\nbanker = "house"\n{rules}')
    assert oddscalc.bankroll(bet, stake=10, rounds=1, house=bank).house_needs == 10 - fee


@pytest.mark.parametrize("written", ["Caster wins", "caster wins", "with the caster"])
def test_a_ride_of_the_casters_stake_pays_the_fee_under_any_name(written):
    house = oddscalc.read_house(
        f'extends = "hazard"\nrules.fee = "10% of the stake"\nbets.parlay.rides = "{written}"'
    )
    night = oddscalc.bankroll("parlay given main 7", stake=10, rounds=1, house=house)
    assert [*night.distribution] == [-11, 69]
    assert oddscalc.ruling("named 7 7", bets="10 on parlay", house=house).choices[0].fee == 1


def test_a_long_text_is_not_read_by_its_first_clause():
    rule = "double after a loss, " + "x" * limits.PHRASE_LENGTH
    with pytest.raises(oddscalc.Refusal, match="longer than"):
        oddscalc.bankroll("pass line", stake=1, start=3, goal=4, progression=rule)
