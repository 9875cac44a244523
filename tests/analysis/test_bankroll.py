from collections import Counter
from decimal import Decimal
from fractions import Fraction as F
from itertools import accumulate, pairwise, product
from math import comb, prod

import pypdfium2
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import oddscalc
from oddscalc import limits
from oddscalc.analysis.bankroll import Walk
from oddscalc.analysis.staking import Round
from oddscalc.answers import night
from oddscalc.markov import horizon
from oddscalc.play.wager import TableBet, Wager
from oddscalc.reading.find import find

PASS = F(244, 495)
# One settlement in chips, worked out by hand: (bet, stake, chips needed, {net: probability}).
ROUNDS = [
    ("field", 1, 1, {-1: F(20, 36), 1: F(14, 36), 2: F(2, 36)}),
    ("place 6", 6, 6, {-6: F(6, 11), 7: F(5, 11)}),
    ("place 6", 4, 4, {-4: F(6, 11), 4: F(5, 11)}),
    ("don't pass", 2, 2, {-2: F(244, 495), 0: F(1, 36), 2: F(949, 1980)}),
    ("buy 4", 5, 6, {-6: F(2, 3), 9: F(1, 3)}),
    ("lay 4", 4, 5, {-5: F(1, 3), 1: F(2, 3)}),
    (
        "pass line with 1x odds",
        5,
        10,
        {5: F(2, 9), -5: F(1, 9), 15: F(1, 18), 12: F(4, 45), 11: F(25, 198), -10: F(196, 495)},
    ),
]


def ruin_formula(start, goal):
    ratio = (1 - PASS) / PASS
    reaches = (1 - ratio**start) / (1 - ratio**goal)
    return reaches, (start - goal * reaches) / (1 - 2 * PASS)


@pytest.mark.parametrize(("start", "goal"), [(1, 2), (20, 40), (3, 150)])
def test_even_money_is_the_gamblers_ruin(start, goal):
    found = oddscalc.bankroll("pass line", stake=1, start=start, goal=goal)
    assert (found.reaches_goal, found.rounds) == ruin_formula(start, goal)


def test_the_chart_has_the_answer_from_each_start():
    points = Walk(Round(Wager.of(TableBet(find("pass line")), 1)), 33, 60).by_start()
    assert len(points) == 10
    assert all(p == ruin_formula(start, 60)[0] for start, p in points)


@settings(max_examples=25)
@given(st.sampled_from(ROUNDS), st.integers(0, 25), st.integers(1, 30))
def test_a_goal_agrees_with_sympy(each, spare, gain):
    bet, stake, cover, nets = each
    start, goal = cover + spare, cover + spare + gain
    size = goal - cover
    system = sympy.eye(size).row_join(sympy.zeros(size, 1)).row_join(sympy.ones(size, 1))
    for row, (net, p) in product(range(size), nets.items()):
        if row + net >= size:
            system[row, size] += p
        elif row + net >= 0:
            system[row, row + net] -= p
    expected = system.to_DM().to_field().rref()[0].to_Matrix()[spare, size:]
    found = oddscalc.bankroll(bet, stake=stake, start=start, goal=goal)
    assert [found.cover, found.reaches_goal, found.rounds] == [cover, *expected]


def test_pass_with_odds_agrees_with_a_model_checker():
    """The figure is Storm's, in its exact mode."""
    found = oddscalc.bankroll("pass line with 2x odds", stake=5, start=100, goal=200)
    assert abs(found.reaches_goal - F("0.44431625799783000548")) < F(1, 10**20)


def test_an_answer_of_thousands_of_digits_prints(run):
    arguments = ("pass line", "--stake", 1, "--from", 1000, "--to", 2001)
    written = run("bankroll", *arguments, "--format", "json").json["reaches_goal"]
    assert len(written.split("/")[1]) > 4300
    assert written.split("/")[1] in repr(
        oddscalc.bankroll("pass line", stake=1, start=1000, goal=2001)
    )


def least_bound(peaks, confidence):
    bounds = sorted({peak for peak, _ in peaks})
    return next(b for b in bounds if sum(p for peak, p in peaks if peak <= b) >= confidence)


@settings(max_examples=40)
@given(
    st.sampled_from(ROUNDS),
    st.integers(1, 4),
    st.sampled_from([F(1, 3), F(1, 2), F(5, 11), F(2, 3), F(95, 100)]),
    st.sampled_from([56, 2]),
)
def test_a_night_matches_enumeration(each, rounds, confidence, bits):
    """Few bits force the finer passes that follow bounds which are too far apart."""
    bet, stake, cover, nets = each
    nights = [
        ([0, *accumulate(path)], prod(nets[net] for net in path))
        for path in product(nets, repeat=rounds)
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(horizon, "RESERVE_PRECISION", bits)
        found = oddscalc.bankroll(bet, stake=stake, rounds=rounds, confidence=confidence)
    assert dict(found.distribution) == {
        end: sum(p for held, p in nights if held[-1] == end) for end in {h[-1] for h, _ in nights}
    }
    assert found.ahead == sum(p for held, p in nights if held[-1] > 0)
    assert found.behind == sum(p for held, p in nights if held[-1] < 0)
    assert found.ahead + found.level + found.behind == 1
    assert found.variance == sum(p * (held[-1] - found.mean) ** 2 for held, p in nights)
    assert found.house_needs == least_bound([(max(h), p) for h, p in nights], confidence)
    assert found.player_needs == least_bound(
        [(cover - min(h[:-1]), p) for h, p in nights], confidence
    )


def test_a_long_night_is_binomial():
    p = F(1979, 4032)
    found = oddscalc.bankroll("caster wins", stake=5, rounds=200)
    assert found.ahead == sum(comb(200, k) * p**k * (1 - p) ** (200 - k) for k in range(101, 201))
    assert (
        sum(share for _, _, share in night.bars(found.distribution, found.mean, found.variance))
        == 1
    )


def test_rounding_is_stated(run):
    said = " ".join(run("bankroll", "place 6", "--stake", 5, "--from", 20, "--to", 40).out.split())
    assert "wins are rounded down" in said
    assert "A stake of 6 pays exactly" in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", 20, "--to", 20], "must be more than the start"),
        (["--from", 4, "--to", 20], "takes 5 chips"),
        (["--from", 20], "--from and --to"),
        (["--from", 20, "--to", 40, "--rounds", 5], "either"),
        (["--from", 10**8, "--to", 2 * 10**8], "the limit is"),
        (["--rounds", 0], "from 1 to"),
        (["--rounds", 5, "--confidence", "100%"], "below 100%"),
        (["--rounds", 5, "--dice", "0,0,0,0,0,0"], "add up to zero"),
        (["--rounds", 5, "--dice", "1,1,1,1,1,-1"], "zero or more"),
        (["--rounds", 5, "--dice", "1,1,1,1,1,x"], "closed form, which takes --from"),
    ],
)
def test_refusals(refused, arguments, cause):
    assert cause in refused("bankroll", "pass line", "--stake", 5, *arguments)


def test_a_bet_without_a_price_is_refused(refused):
    assert "price" in refused("bankroll", "4 before 7", "--stake", 1, "--rounds", 5)


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("question", "figure"), [({"start": 20, "goal": 40}, "36.22%"), ({"rounds": 1}, "49.29%")]
)
def test_the_chart_as_a_pdf(tmp_path, question, figure):
    oddscalc.bankroll("pass line", stake=1, output=tmp_path / "chart.pdf", **question)
    (page,) = pypdfium2.PdfDocument(tmp_path / "chart.pdf")
    assert page.get_textpage().get_text_range().count(figure) == 2  # in the answer, and at its bar


@pytest.mark.parametrize("bet", ["pass line with 2x odds", "hard 8", "fire bet"])
def test_each_bar_of_a_chart_holds_just_what_its_label_says(bet):
    result = oddscalc.bankroll(bet, stake=5, rounds=12)
    bars, nets = night.bars(result.distribution, result.mean, result.variance), result.distribution
    assert sum(share for *_, share in bars) == 1
    for first, last, share in bars:
        assert share == sum(p for net, p in nets.items() if first <= net <= last)
        assert not share or {first, last} <= nets.keys()
    assert all(before[1] < after[0] for before, after in pairwise(bars))


def is_proved(digits, truth):
    """Right to half a unit in the last place."""
    assert isinstance(digits, Decimal)
    return abs(F(digits) - truth) <= F(10) ** digits.as_tuple().exponent / 2


@pytest.mark.parametrize(("bet", "stake"), [each[:2] for each in ROUNDS] + [("fire bet", 1)])
def test_proved_digits_of_a_goal_are_those_of_the_fraction(bet, stake, monkeypatch):
    truth = oddscalc.bankroll(bet, stake=stake, start=150, goal=400)
    monkeypatch.setattr(limits, "BANKROLL_WORK", 0)
    found = oddscalc.bankroll(bet, stake=stake, start=150, goal=400)
    assert is_proved(found.reaches_goal, truth.reaches_goal)
    assert is_proved(found.rounds, truth.rounds)
    assert len(found.reaches_goal.as_tuple().digits) >= 19


@pytest.mark.parametrize("start", [None, 20])
@pytest.mark.parametrize(("bet", "stake"), [each[:2] for each in ROUNDS] + [("fire bet", 1)])
def test_proved_digits_of_a_night_are_those_of_the_fraction(bet, stake, start, monkeypatch):
    truth = oddscalc.bankroll(bet, stake=stake, start=start, rounds=25 if "fire" in bet else 130)
    monkeypatch.setattr(limits, "DISTRIBUTION_BITS", 0)
    monkeypatch.setattr(horizon, "EXACT_SHARE", 10**20)
    found = oddscalc.bankroll(bet, stake=stake, start=start, rounds=truth.rounds)
    for name in ("ahead", "level", "behind", *(("ruined", "mean", "variance") if start else ())):
        assert is_proved(getattr(found, name), getattr(truth, name)), name
    assert found.ahead.as_tuple().exponent <= -19
    for net in [*found.distribution][::7]:
        assert is_proved(found.distribution[net], truth.distribution[net])
    assert (found.player_needs, found.house_needs) == (truth.player_needs, truth.house_needs)


def test_ten_thousand_rounds_are_binomial_and_marked_as_proved(run):
    asked = ("bankroll", "pass line", "--stake", 1, "--rounds", 10_000)
    found = run(*asked, "--format", "json").json
    level = comb(10_000, 5_000) * (PASS * (1 - PASS)) ** 5_000
    assert is_proved(Decimal(found["level"]), level)
    assert found["mean"] == "-14000/99"


def test_a_far_goal_with_long_pays_is_answered_and_marked(run):
    asked = ("bankroll", "fire bet", "--stake", 1, "--from", 500, "--to", 2000)
    assert "proved correct" in " ".join(run(*asked).out.split())
    assert run(*asked, "--format", "json").json["reaches_goal"].startswith("0.063")


def test_what_is_said_to_fit_does(monkeypatch):
    monkeypatch.setattr(limits, "NIGHT_WORK", 10**7)
    with pytest.raises(oddscalc.Refusal, match="Up to") as refusal:
        oddscalc.bankroll("field", stake=1, start=100, rounds=5000)
    fits = refusal.value.__context__.fits
    assert oddscalc.bankroll("field", stake=1, start=100, rounds=fits).rounds == fits > 100
    with pytest.raises(oddscalc.Refusal, match=f"Up to {fits} rounds"):
        oddscalc.bankroll("field", stake=1, start=100, rounds=fits + 5)


def test_the_median_of_a_long_wait():
    """The weights are those of the seven-outs so far and the point, stepped in floats."""
    ways = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    steps = {point: Counter() for point in (0, 4, 5, 6, 8, 9, 10)}
    for point, (total, q) in product(steps, ways.items()):
        if not point:
            steps[point][0, 0 if total in (2, 3, 7, 11, 12) else total] += q
        else:
            steps[point][total == 7, 0 if total in (7, point) else point] += q
    going, throws = {(0, 0): 1.0}, 0
    while sum(going.values()) > 0.5:
        after, throws = {}, throws + 1
        for (outs, point), p in going.items():
            for (more, next_point), q in steps[point].items():
                to = outs + more, next_point
                if to[0] < 100 and p > 1e-12:
                    after[to] = after.get(to, 0) + p * q
        going = after
    assert oddscalc.wait("100 seven-outs").median == throws


def test_a_long_walk_is_exact_and_is_the_gamblers_ruin():
    against = F(251, 244)
    found = oddscalc.bankroll("pass line", stake=1, start=5000, goal=10000).reaches_goal
    assert found == 1 / (1 + against**5000)


@pytest.mark.parametrize(
    "asked", ["--rounds 5", "--from 99 --to 200", "--from 99 --to 200 --format latex"]
)
def test_the_stake_keeps_within_the_limits(refused, house_file, asked):
    house = house_file('extends = "craps"\n[chips]\nminimum = 2\nmaximum = 10')
    for stake in (1, 50):
        said = refused("bankroll", "field", "--stake", stake, *asked.split(), "--house", house)
        assert "at least 2 chips and at most 10" in said


@pytest.mark.parametrize("asked", ["--to 200", "--rounds 1"])
def test_a_player_who_still_holds_chips_is_not_called_ruined(run, asked):
    ran = run("bankroll", "don't pass with odds", "--stake", 14, "--from", 100, *asked.split())
    said = " ".join(ran.out.split())
    assert "Cannot cover the next bet" in said and "Is then left with from 2 to 86 chips" in said
    assert "ruin" not in said.lower()


@pytest.mark.parametrize("bet", ["first-throw nick", "dry turn", "brace of nicks", "main is 5"])
@pytest.mark.parametrize("banker", ["players", "house"])
def test_a_bet_has_one_price_in_chips(bet, banker):
    house = oddscalc.read_house(f'extends = "hazard"\n[rules]\nbanker = "{banker}"')
    throws = [5, 2] * 3 if bet == "dry turn" else [5, 5] * 3
    paid = oddscalc.ruling(throws, bets=f"100 on {bet}", house=house).bets[0].chips
    assert paid > 0 and (paid == 520 or (bet, banker) != ("first-throw nick", "players"))
    assert oddscalc.odds(bet, stake=100, house=house).chips.payouts[0].paid == paid
    assert max(oddscalc.bankroll(bet, stake=100, rounds=1, house=house).distribution) == paid
    assert oddscalc.system(f"100 on {bet}", house=house).best_throw == paid


def test_a_phrase_at_true_odds_is_paid_as_the_same_bet_of_a_house(house_file):
    phrase = "6 and 8 before two 7s"
    house = house_file(f'extends = "hazard"\n[bets.Mine]\nwins = "{phrase}"\npays = "true odds"')
    for bet in ("mine", f"{phrase} pays true odds"):
        assert oddscalc.odds(bet, house=house, stake=600).chips.payouts[0].paid == 500


def test_odds_behind_the_line_may_be_more_than_the_greatest_stake(house_file):
    house = house_file('extends = "craps"\nchips.maximum = 50')
    apart = oddscalc.system("50 on pass line, 150 on pass odds", house=house)
    assert apart.per_throw == oddscalc.system("50 on pass line with 3x odds", house=house).per_throw


@pytest.mark.parametrize(
    "charge",
    [
        'rules.fee = "1 chip"',
        'bets."Caster wins" = { wins = "nick before out", pays = "1 to 1", '
        'commission = "20% of the stake" }',
    ],
)
def test_a_player_who_covers_gets_neither_the_fee_nor_the_commission(charge):
    def needs(*lines):
        house = oddscalc.read_house("\n".join(['extends = "hazard"', *lines]))
        night = oddscalc.bankroll("caster wins given main 7", stake=5, rounds=100, house=house)
        return night.house_needs

    assert needs(charge) == needs() == 90
    assert needs(charge, 'rules.banker = "house"') == 32
