import csv
import io
from fractions import Fraction as F

import pypdfium2
import pytest

import oddscalc
from oddscalc import limits
from oddscalc.markov import horizon
from oddscalc.reading.named_systems import named_systems
from tests.analysis import ledgers
from tests.analysis.ledgers import Craps, Hazard

MOLLY = "5 on pass line with 2x odds, 5 on come with 2x odds up to 2 bets"
FEE = 'extends = "hazard"\n[rules]\nfee = "2 chips"\n'
SYSTEMS = [
    (MOLLY, 'extends = "craps"', Craps(passes=5, comes=5, most_comes=2, odds=2)),
    ("3 on come with 1x odds", 'extends = "craps"', Craps(comes=3, odds=1)),
    (
        "10 on don't pass and 5 on the field; 1 on hard 8 + 10 chips on buy 4, 4 on place 6",
        'extends = "craps"',
        Craps(donts=10, field=5, hard_8=1, buy_4=10, place_6=4),
    ),
    (
        "$5 on Pass Line, $6 on place 6.",
        'extends = "craps"\n[rules]\noff_on_come_out = ["place"]',
        Craps(passes=5, place_6=6, place_works=False),
    ),
    ("5 on caster wins", FEE, Hazard(5)),
    ("5 on caster wins given main 6", FEE, Hazard(5, named=6, fee=2)),
    (
        "5 on caster wins",
        FEE + 'main = "chosen"\nbanker = "house"',
        Hazard(5, named=7, fee=2, banked=True),
    ),
    ("3 on let it ride", FEE + 'banker = "house"', Hazard(3, rides=True, banked=True)),
    ("3 on let it ride given main 7", FEE, Hazard(3, rides=True, named=7, fee=2)),
]


@pytest.mark.parametrize(("text", "house", "ledger"), SYSTEMS)
def test_a_turn_agrees_with_the_ledger(text, house, ledger):
    found = oddscalc.system(text, house=oddscalc.read_house(house))
    mean, variance, throws, most = ledgers.turn(ledger)
    assert (found.per_turn.mean, found.per_turn.variance) == (mean, variance)
    assert found.throws_per_turn == throws
    assert found.most_at_risk == most - getattr(ledger, "fee", 0)
    assert sum(each.mean_per_turn for each in found.bets) == mean
    assert sum(each.per_throw.mean for each in found.bets) == found.per_throw.mean
    if not getattr(ledger, "rides", False):
        assert found.per_throw.mean == mean / throws


def least_bound(ends, confidence):
    return min(n for n in ends if sum(p for end, p in ends.items() if end <= n) >= confidence)


@pytest.mark.parametrize(("text", "house", "ledger"), SYSTEMS)
def test_a_night_agrees_with_the_ledger(text, house, ledger):
    throws = 5 if isinstance(ledger, Craps) else 7
    found = oddscalc.system(text, house=oddscalc.read_house(house), throws=throws, confidence="97%")

    def night(follow):
        return ledgers.night(ledger, throws, follow)

    nets = night(lambda so_far, net, take, needed: (0, so_far[1] + net))
    takes = night(lambda so_far, net, take, needed: (0, so_far[1] + take))
    assert dict(found.distribution) == nets
    assert found.ahead == sum(p for net, p in nets.items() if net > 0)
    assert (found.level, found.behind) == (nets[0], 1 - found.ahead - nets[0])
    assert found.mean == sum(net * p for net, p in nets.items())
    assert found.variance == sum((net - found.mean) ** 2 * p for net, p in nets.items())
    assert found.take == sum(take * p for take, p in takes.items())
    player = night(lambda s, net, _, up: s if up is None else (s[0] + net, max(s[1], up - s[0])))
    bank = night(lambda s, net, take, needed: (s[0] + take, max(s[1], -s[0] - take)))
    assert found.player_needs == least_bound(player, F(97, 100))
    assert found.house_needs == least_bound(bank, F(97, 100))


@pytest.mark.parametrize(
    ("name", "mean", "variance", "per_throw"),
    [
        ("Iron Cross", "-557/168", "20419781/28224", "-7/18"),
        (
            "the three point molly",
            "-7061/16380",
            "2138601772573964752697310919/1362767759477910498913200",
            "-49427/977535",
        ),
    ],
)
@pytest.mark.parametrize("command", ["system", "odds"])
def test_known_figures(run, command, name, mean, variance, per_throw):
    found = run(command, name, "--format", "json").json
    assert found["per_turn"] == {"mean": mean, "variance": variance}
    assert found["per_throw"]["mean"] == per_throw


def test_a_night_plays_out_the_line_bet():
    assert oddscalc.system("100 on pass line", throws=1).mean == F(-7, 495) * 100
    found = oddscalc.system("100 on pass line", throws=20)
    assert f"{float(found.mean):.9f} {float(found.ahead):.9f}" == "-9.435704087 0.399257971"


@pytest.mark.parametrize(
    ("bet", "untouched"),
    [
        ("fire bet", 12),
        ("all small", 15),
        ("hat trick", 12),
        ("let it ride", 12),
        ("don't pass", 0),
    ],
)
def test_a_bet_that_one_throw_begins_costs_its_whole_edge(bet, untouched):
    """But for the ways that leave it as it was made, after which it comes down."""
    edge = oddscalc.odds(bet, stake=36).chips.edge
    assert oddscalc.system(f"36 on {bet}", throws=1).mean == -edge * (36 - untouched)


def test_no_odds_go_down_after_the_last_throw():
    assert set(oddscalc.system("5 on pass line with 2x odds", throws=1).distribution) == {-5, 5}
    assert min(oddscalc.system("5 on pass line with 2x odds", throws=2).distribution) == -15


def test_a_stake_outside_the_limits_is_refused():
    house = oddscalc.read_house('extends = "craps"\n[chips]\nminimum = 5\nmaximum = 10')
    assert oddscalc.system("5 on field, 10 on come", house=house)
    for stake in (4, 11):
        with pytest.raises(oddscalc.Refusal, match="at least 5 chips and at most 10"):
            oddscalc.system(f"5 on field, {stake} on come", house=house)


def test_one_throw_of_the_iron_cross():
    found = oddscalc.system("iron cross")
    nets = {2: 10, 12: 10, 5: 2, 6: 2, 8: 2, 7: -22}
    square = sum(F(ways, 36) * nets.get(total, 5) ** 2 for total, ways in ledgers.WAYS.items())
    assert found.per_throw.variance == square - F(7, 18) ** 2
    assert (found.most_at_risk, found.worst_throw, found.best_throw) == (22, -22, 10)
    assert (found.take_per_throw, found.take_per_turn) == (F(7, 18), F(557, 168))


@pytest.mark.parametrize("bet", ["let it ride", "6 and 8 before two 7s pays 1 to 1"])
def test_a_bet_that_outlasts_the_turn_costs_what_odds_says(bet):
    name, _, price = bet.partition(" pays ")
    alone, found = oddscalc.odds(name, pays=price or None), oddscalc.system(f"1 on {bet}")
    assert found.per_throw.mean == -alone.edge.per_bet / alone.throws
    assert any("can still stand" in note for note in found.notes)


def test_bets_are_made_only_when_the_house_takes_them():
    dry = oddscalc.system("1 on no nick in the turn pays 100 to 1")
    assert dry.per_turn.mean == 101 * F(2053, 4032) ** 3 - 1
    fair = oddscalc.system("30 on pass odds, 30 on odds on 4 given point 6", house="craps")
    # The 4 that sets a point of 4 settles the second bet, so the two never win together.
    assert (fair.per_turn.mean, fair.best_throw) == (0, 60)
    assert oddscalc.system("60 on the chance").per_turn.mean == 0


def test_a_bet_made_in_mid_turn():
    house = oddscalc.read_house(
        'extends = "hazard"\n[bets.Third]\npays = "3 to 1"\n'
        'wins = "at least three nicks in the turn given 2 nicks"'
    )
    wins = F(1979, 4032)
    assert oddscalc.system("1 on third", house=house).per_turn.mean == wins**2 * (4 * wins - 1)


def test_other_games_and_dice():
    found = oddscalc.system("5 on small, 1 on any triple", house="sic-bo")
    assert (found.per_throw.mean, found.throws_per_turn) == (F(-5, 18), 1)
    dice = "1,1,1,1,1,2"
    loaded, alone = oddscalc.system("1 on field", dice=dice), oddscalc.odds("field", dice=dice)
    assert loaded.per_throw.mean == -alone.edge.per_bet


@pytest.mark.parametrize("named", named_systems(), ids=lambda named: named.name)
def test_each_name_pays_exactly_and_reads_back(named):
    found = oddscalc.system(named.name)
    assert found.system == named.bets
    assert [note[:13] for note in found.notes] == ["On a come-out"] * ("place" in named.bets)
    assert all(oddscalc.system(other) == found for other in named.also[:1])


def test_a_name_scales_and_stands_among_other_bets():
    found = oddscalc.system("10 on pass line and $44 inside")
    assert found.system == (
        "10 on pass line, 10 on place 5, 12 on place 6, 12 on place 8, 10 on place 9"
    )


def test_a_houses_own_bet_comes_before_a_system():
    own = 'extends = "craps"\n[bets.Inside]\nwins = "5 next throw"\npays = "7 to 1"'
    assert oddscalc.system("22 on inside", house=oddscalc.read_house(own)).best_throw == 154


def test_proved_digits_are_those_of_the_fraction(monkeypatch):
    truth = oddscalc.system(MOLLY, throws=25)
    monkeypatch.setattr(horizon, "EXACT_SHARE", 10**20)
    found = oddscalc.system(MOLLY, throws=25)
    assert 0 < abs(F(found.ahead) - truth.ahead) <= F(1, 2 * 10**20)
    assert found.mean == truth.mean


def test_the_words(run):
    said = " ".join(run("system", "5 on pass line, 1 on any craps up to 2 bets").out.split())
    assert "A hedge changes the spread and not the cost" in said
    assert "partly offset" in said
    assert "Any Craps: at most 1 bet can stand at once." in said
    said = " ".join(run("system", "5 on caster wins", "--throws", 9).out.split())
    assert 'Other players cover "5 on caster wins"' in said
    assert "The house needs 0 chips" in said


@pytest.mark.pdf
def test_csv_and_paper(run, tmp_path):
    rows = [*csv.DictReader(io.StringIO(run("system", "inside", "--format", "csv").out))]
    assert [row["per_throw_mean"] for row in rows] == ["-1/18", "-1/36", "-1/36", "-1/18", "-1/6"]
    found = oddscalc.system("inside", throws=100, output=tmp_path / "night.pdf")
    first, second = (
        p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(tmp_path / "night.pdf")
    )
    assert "6 on place 8" in first
    assert f"{found.house_needs} chips to pay every win" in second


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["pass line, place 6"], "neither a stake in whole chips on a bet nor the name"),
        (["iron cros"], 'Did you mean "iron cross"'),
        (["27 across"], "takes 32, 64 or another multiple"),
        (["$22 iron cross"], "has a stake for each bet"),
        (["0 on field"], "whole number of chips"),
        (["5 on field, place 6"], "field"),
        (["5 on field, 5 on caster wins"], "bet in Hazard"),
        (["5 on 4 before 7"], "has no price"),
        (["5 on come up to 0 bets"], "lets no bet stand"),
        (["5 on pass line given point 6"], "no moment"),
        (["5 on caster wins given main 6, 5 on caster wins given main 7"], "cannot name"),
        (["5 on hat trick given 1 nick"], "under way"),
        (["inside", "--house", "hazard"], "bet in Craps"),
        (["inside", "--throws", 0], "from 1 to"),
        (["inside", "--confidence", "99%"], "goes with --throws"),
        (["inside", "--dice", "3d6"], "dice"),
        (["5 on place 6", "--dice", "0,0,1,0,0,0"], "for ever"),
        ([", ".join(["1 on field"] * 51)], "the limit is 50"),
    ],
)
def test_refusals(refused, arguments, cause):
    assert cause in " ".join(refused("system", *arguments).split())


def test_money_is_not_taken_for_chips_that_have_a_value():
    house = oddscalc.read_house('extends = "craps"\n[chips]\nvalue = "$5"')
    with pytest.raises(oddscalc.Refusal, match="in chips"):
        oddscalc.system("$10 on field", house=house)


def test_too_many_states_names_the_bet_to_leave_out(monkeypatch):
    monkeypatch.setattr(limits, "SYSTEM_STATES", 500)
    with pytest.raises(oddscalc.Refusal, match='"all small" has most to remember'):
        oddscalc.system("5 on come, 1 on all small")


@pytest.mark.parametrize(
    "arguments", [["explain"], ["wait"], ["odds", "--stake", 5], ["bankroll", "--stake", 5]]
)
def test_other_commands_lead_to_system(refused, arguments):
    assert 'oddscalc system "across"' in " ".join(refused(*arguments, "across").split())


def test_a_bet_made_after_a_round_that_ended_on_one_total():
    house = oddscalc.read_house(
        'extends = "craps"\n[bets.Again]\npays = "20 to 1"\n'
        'wins = "at least two points made in the turn given point 4 made"'
    )
    comes = F(3, 36) * F(1, 3)
    sets_a_point_and_makes_it = (F(244, 495) - F(8, 36)) / F(24, 36)
    mean = oddscalc.system("1 on again", house=house).per_turn.mean
    assert mean == comes * (21 * sets_a_point_and_makes_it - 1)


def test_true_odds_that_are_written_out_are_those_of_the_dice_in_play():
    assert oddscalc.system("8 on hard 8 pays true odds", dice="1,1,1,2,1,1").per_throw.mean == 0


def test_a_rounded_price_is_stated():
    notes = oddscalc.system("17 on brace of nicks").notes
    assert any("At the table it pays 18 to 17" in " ".join(note.split()) for note in notes)


def test_a_comma_needs_no_space_unless_it_could_mark_thousands():
    found = oddscalc.system("6 on place 6,6 on place 8,6 on big 6, 1,000 on field").system
    assert found == "6 on place 6, 6 on place 8, 6 on big 6, 1000 on field"
