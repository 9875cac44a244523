"""The table against formulas that share nothing with the solver."""

from fractions import Fraction as F
from types import SimpleNamespace

import pytest

import oddscalc
from oddscalc.analysis import phase_odds

WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
NICKS = {5: [5], 6: [6, 12], 7: [7, 11], 8: [8, 12], 9: [9]}


def chances(main):
    return [total for total in range(4, 11) if total != main]


def race(ours, theirs):
    return F(WAYS[ours], WAYS[ours] + WAYS[theirs])


def main_wins(main):
    at_once = sum(F(WAYS[total], 36) for total in NICKS[main])
    return at_once + sum(F(WAYS[c], 36) * race(c, main) for c in chances(main))


THROWN = sum(F(WAYS[main], 24) * main_wins(main) for main in NICKS)


def test_the_formulas_give_the_published_figures():
    # Arbuthnot, Of the Laws of Chance (1692).
    assert [main_wins(main) for main in (5, 6, 7)] == [F(1396, 2835), F(6961, 14256), F(244, 495)]
    assert F(1979, 4032) == THROWN


@pytest.mark.parametrize("main", NICKS)
def test_each_main_and_chance(main):
    row = oddscalc.table().mains[main]
    assert (row.probability, row.win) == (F(WAYS[main], 24), main_wins(main))
    assert row.choice_worth == 2 * (main_wins(main) - THROWN)
    assert list(row.chances) == chances(main)
    for chance, cell in row.chances.items():
        odds = F(WAYS[main], WAYS[chance])
        assert (cell.probability, cell.win) == (F(WAYS[chance], 36), race(chance, main))
        assert cell.true_odds == f"{odds.numerator} to {odds.denominator}"
    assert [(ride.pays, ride.win, ride.edge) for ride in row.rides] == [
        (f"{2**n - 1} to 1", row.win**n, 1 - (2 * row.win) ** n) for n in (1, 2, 3)
    ]


def test_the_thrown_main_the_fee_and_the_ride():
    table = oddscalc.table()
    assert table.win == THROWN
    assert table.mains[7].fair_stake == F(110880, 467)
    assert table.mains[6].fair_stake is None
    assert table.rides[2].win == sum(F(WAYS[m], 24) * main_wins(m) ** 3 for m in NICKS)


def test_craps():
    table = oddscalc.table(house="craps")
    assert table.win == F(244, 495)
    assert {point: (each.probability, each.win) for point, each in table.points.items()} == {
        point: (F(WAYS[point], 36), race(point, 7)) for point in (4, 5, 6, 8, 9, 10)
    }


@pytest.mark.parametrize(
    ("rule", "win", "mains"),
    [
        ("main = 6", main_wins(6), [6]),
        ('main = "chosen"', main_wins(7), [5, 6, 7, 8, 9]),
        ('stray_throw = "out"', THROWN * F(24, 36), [5, 6, 7, 8, 9]),
        (
            "first_throw.5 = { nick = [5, 11], out = [2, 3, 12] }",
            THROWN + F(4, 24) * F(2, 36),
            [5, 6, 7, 8, 9],
        ),
    ],
)
def test_the_table_follows_the_rules(house_file, rule, win, mains):
    table = oddscalc.table(house=house_file(f'extends = "hazard"\n[rules]\n{rule}'))
    assert (table.win, list(table.mains)) == (win, mains)


@pytest.mark.parametrize(
    ("fee", "advice"),
    [
        ("blank", "a fee of 1 chip is fair on a stake of about 237"),
        ("2 chips", "a fee of 2 chips is fair on a stake of about 475"),
        ("1% of the stake", "the fee of 1.00% is more than that"),
        ("0.25%", "the fee of 0.25% is less than that"),
    ],
)
def test_the_advice_on_the_fee(run, house_file, fee, advice):
    house = house_file(f'extends = "hazard"\nrules.fee = "{fee}"')
    assert advice in " ".join(run("table", "--house", house).out.split())


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_a_disagreement_with_sympy_stops_the_run(monkeypatch, refused, house):
    real = phase_odds.solve

    def faulty(chain, meters):
        found = real(chain, meters=meters).probabilities
        wrong = chain.states[0].name.endswith(" 10")
        return SimpleNamespace(
            probabilities={end: p * 2 if wrong else p for end, p in found.items()}
        )

    monkeypatch.setattr(phase_odds, "solve", faulty)
    assert "sympy disagree" in refused("table", "--house", house)


def test_loaded_dice():
    table = oddscalc.table(house="craps", dice=["0,0,0,0,1,0", "1,1,1,1,1,1"])
    assert (table.win, table.points[4].probability) == (F(2, 3), 0)


def test_dice_that_cannot_end_a_round_are_refused(refused):
    assert "never ends" in refused("table", "--dice", "0,0,0,0,0,1")
    assert "six-sided" in refused("table", "--dice", "1,1,1,1")


def test_the_true_odds_against_a_whole_round():
    assert oddscalc.table(house="craps").true_odds == "251 to 244"
    assert oddscalc.table(house="hazard").true_odds == "2053 to 1979"
