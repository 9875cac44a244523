"""The paper states the bet that was solved, and says when a bet can be beaten or a key is idle."""

from fractions import Fraction

import pytest

import oddscalc
from tests.paper.generated import printed_terms, sheet, words
from tests.pieces.formulas import caster_wins
from tests.printing.reading import all_text, printed

MARKS = {
    "hazard": "80F-B5F",
    "hazard-traditional": "4CD-19C",
    "craps": "1BA-50C",
    "craps-bar-2": "C04-5CF",
    "crapless": "5C0-FD6",
}
LONELY = 'bets.Lonely = { counts = "6", ends = "7", pays = { 1 = "5 to 2", 2 = "lose" } }'
SWIFT = 'bets.Swift = { taken = "point", wins = "point made within 2 throws", pays = "2 to 1" }'
QUICK = SWIFT.replace('"point",', '["come-out", "point"],').replace("2 to", "10 to")
CHARGED = """[bets."Caster wins"]
wins = "nick before out"
pays = "1 to 1"
commission = "5% of the win, on wins only"
"""


@pytest.fixture
def house(house_file):
    return lambda game, text="": house_file(f'extends = "{game}"\n{text}')


@pytest.fixture
def page(house, tmp_path):
    return lambda game, text="": sheet(house(game, text), tmp_path)[0]


@pytest.mark.pdf
@pytest.mark.parametrize("piece", ["rules", "cards", "layout"])
def test_a_losing_line_is_printed(piece, house):
    assert "2 or more loses" in all_text(printed(house("hazard", LONELY), piece))


@pytest.mark.parametrize(("flag", "said"), [("true", "counts too"), ("false", "does not count")])
def test_whether_the_last_throw_counts_is_printed(flag, said, page):
    bet = f'counts = "7"\nends = "seven-out"\nlast_throw_counts = {flag}\npays = {{ 3 = "4 to 1" }}'
    assert f"The last throw {said}." in printed_terms(
        page("craps", f"[bets.Sevens]\n{bet}"), "Sevens"
    )


@pytest.mark.pdf
def test_a_bet_on_the_point_is_printed_with_its_odds_for_each(house):
    path = house("craps", SWIFT)
    text = all_text(printed(path, "rules"))
    for points, ways in (("4 or 10", 3), ("5 or 9", 4), ("6 or 8", 5)):
        win = Fraction(ways, 36) * (1 + Fraction(30 - ways, 36))
        odds = (1 - win) / win
        assert f"Point {points}: 2 to 1 {odds.numerator} to {odds.denominator} " in text
    assert "Swift" in all_text(printed(path, "cards"))
    assert "SWIFT" in all_text(printed(path, "layout"))


def test_a_ride_keeps_the_barred_12(house):
    path = house("craps", 'bets."Dark ride".rides = "Don\'t Pass"')
    answer = oddscalc.odds("dark ride", house=path)
    assert answer.edge.per_bet == 1 - 8 * Fraction(949, 949 + 976) ** 3 > 0
    assert "12 is barred" in answer.reading


def test_the_casters_commission_reaches_the_table_and_the_ride(house):
    path = house("hazard", CHARGED)
    table, each = oddscalc.table(house=path), Fraction(39, 20)
    assert table.rides[0].edge == oddscalc.odds("caster wins", house=path).edge.per_bet
    assert f"{float(table.rides[0].edge):.2%}" == "4.29%"
    assert table.mains[7].rides[2].edge == 1 - (each * caster_wins(7)) ** 3
    assert table.mains[7].choice_worth == each * (caster_wins(7) - Fraction(1979, 4032))


def test_dont_odds_rest_when_the_house_says_so(house, page):
    rule, bet = 'rules.off_on_come_out = ["don\'t odds"]', "don't come with odds given point 4"
    path = house("craps", rule)
    # The bet's own point is 5, the table's 4 is made, and the come-out is a 7.
    nets = [oddscalc.ruling("5 4 7", bets=bet, house=h).bets[0].net for h in ("craps", path)]
    assert nets == [5, 1]
    assert oddscalc.odds(bet, house=path).variance < oddscalc.odds(bet).variance
    said = (
        "You may lay 3-4-5x odds: to win up to 3, 4 or 5 times the stake, depending on the point. "
        "They are off on the table's come-out."
    )
    assert said in words(page("craps", rule))


def test_odds_behind_the_line_follow_the_houses_list(house):
    short = house("craps", 'pays."odds on 4" = "9 to 5"')
    assert oddscalc.ruling("4 4", bets="pass line with 5x odds", house=short).bets[0].net == 10
    with pytest.raises(oddscalc.Refusal, match="takes no odds"):
        oddscalc.odds("don't pass with odds", house=house("craps", 'withdraw = ["don\'t odds"]'))


def test_a_split_is_taken_only_when_all_its_parts_are(house, refused):
    path = house("craps", 'bets.Both.parts = ["Come", "Field"]')
    assert "Bet while a point is on." in oddscalc.odds("both", house=path).reading
    assert "would not take it" in oddscalc.ruling("7", bets="both", house=path).bets[0].reading
    path = house("hazard", 'bets.Both.parts = ["Main is 7", "Caster wins"]')
    assert "taken only before the Main" in refused("odds", "both given main 7", "--house", path)
    path = house("craps", 'bets.Both.parts = ["Come", "Pass Line"]')
    assert "never taken" in refused("odds", "both", "--house", path)


def test_a_withdrawn_part_of_the_houses_own_bet_is_spelt_out(page):
    text = 'withdraw = ["any craps"]\nbets.Mine.parts = ["Any Craps", "Eleven"]'
    terms = printed_terms(page("craps", text), "Mine")
    assert "Any Craps: Wins if the next throw is 2, 3 or 12. It pays 7 to 1." in terms


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("game", "withdrawn", "gone", "kept", "mark"),
    [
        ("craps", "two", ["Horn", "World", "Hi-Lo"], "C and E", "422-4FD"),
        (
            "craps",
            "pass line",
            ["Pass odds", "Odds on your number", "Odds on 4", "Pass Line"],
            "Come odds on",
            "D55-A57",
        ),
        ("craps", "don't", ["Don't Pass odds", "Odds against"], "Pass odds", "EDF-DAF"),
        ("hazard", "caster wins", ["Let it ride"], "Caster loses", "883-590"),
    ],
)
def test_a_bet_that_has_lost_what_it_stands_on_only_leaves_the_paper(
    game, withdrawn, gone, kept, mark, house, tmp_path
):
    path = house(game, f'withdraw = ["{withdrawn}"]')
    for piece in ("rules", "crib", "cards", "layout", "poster"):
        (made,) = oddscalc.render(piece, tmp_path / f"{piece}.html", house=path).files
        said = words(made.read_text("utf-8").partition("<body")[2])
        said = said if withdrawn == "don't" else said.replace("Don't Pass", "")
        assert not [name for name in gone if name in said], piece
        assert piece != "rules" or (kept in said and mark in said)


def test_the_come_is_told_in_throws_and_not_by_the_tables_seven_out():
    assert oddscalc.odds("come").reading.startswith(
        "Come. Wins if its first throw is 7 or 11, and loses if it is 2, 3 or 12. A throw of "
        "4, 5, 6, 8, 9 or 10 becomes its number. It then wins if that number comes again before a "
        "7."
    )
    said = oddscalc.odds("don't come", house="craps-bar-2").reading
    assert "Wins if its first throw is 3 or 12," in said
    assert "It then wins if a 7 comes before that number." in said
    assert "A first throw of 2 is barred" in said


def test_a_stray_out_loses_a_bet_on_the_main(house, page):
    rule = 'rules.stray_throw = "out"'
    path = house("hazard", rule)
    assert oddscalc.odds("main is 7", house=path).win == Fraction(1, 6)
    assert oddscalc.table(house=path).mains[7].probability == Fraction(1, 6)
    terms = printed_terms(page("hazard", rule), "Main is 5, 6, 7, 8, 9")
    assert "loses on any other Main or an Out" in terms
    assert "Main is 7 pays 5 to 1" in terms


def test_a_bet_is_judged_wherever_it_is_taken(house, run, tmp_path):
    path = house("craps", QUICK)
    for subject in ((path,), ("swift", "--house", path, "--expect", "house-edge")):
        ran = run("verify", *subject, "--format", "json")
        (row,) = (row for row in ran.json["rows"] if row["status"] == "wrong")
        assert row["message"].startswith(
            "Swift given point 6: 10 to 1 favours the player by 158.87%"
        )
    (warning,) = sheet(path, tmp_path)[1]
    assert "Swift when it is made at point 6, by 158.87%" in warning


def test_the_first_throw_has_each_mains_own_odds(house, page, tmp_path):
    terms = printed_terms(whole := page("hazard"), "First-throw Nick")
    assert "181 to 35" in words(whole)
    assert terms.endswith(
        "No Main yet: 26 to 5 Main 5 or 9: 8 to 1 Main 6 or 8: 5 to 1 Main 7: 7 to 2"
    )
    (warning,) = sheet(house("hazard", 'pays."first-throw nick" = "181 to 35"'), tmp_path)[1]
    assert "37.14% of the stake when it is made at Main 7" in warning


def test_a_bet_without_taken_says_when_it_is_made():
    assert "Back the shooter, before a come-out." in oddscalc.odds("pass line").reading
    assert "Bet before the turn begins." in oddscalc.odds("hat trick").reading
    assert oddscalc.odds("pass line given point 6").win == Fraction(5, 11)


@pytest.mark.pdf
def test_sentences_that_would_mislead(page):
    text = words(page("hazard"))
    assert "237. If you ride for two rounds it is fair on 121, and for three, on 82." in text
    assert "Main is 5 or 9" not in text
    assert "settles nothing else" not in text
    assert "True odds in the boxes" not in all_text(printed("hazard", "layout"))
    assert "makes a losing bet win on average" in all_text(printed("hazard", "guide"))


def test_no_stake_is_advised_that_nobody_could_put_up(house, run):
    odd = "hat trick pays 763001 to 100003"
    assert "No likely stake" in " ".join(run("odds", odd, "--stake", 5).out.split())
    assert "exactly" not in oddscalc.bankroll(odd, stake=5, rounds=1).notes[0]
    limited = house("craps", "chips = { minimum = 8, maximum = 15 }")
    assert oddscalc.odds("place 6", house=limited, stake=10).chips.exact_stakes == (12,)
    with pytest.raises(oddscalc.Refusal, match="No likely stake"):
        oddscalc.odds(odd, house=house("hazard", 'chips.rounding = "hand back"'), stake=5)


RACE = '[bets.X]\nwins = "4 before 7"\npays = "1 to 1"\n'


@pytest.mark.parametrize(
    ("game", "text", "place"),
    [
        ("hazard", '[rules]\nmain = 7\nstray_throw = "out"', "line 4, rules.stray_throw"),
        ("hazard", '[rules]\nmain = "thrown"\nfee = "1 chip"', "rules.fee"),
        ("hazard", "[rules]\nmain = 7\nfirst_throw.5.nick = [5]", "rules.first_throw"),
        ("hazard", 'rules.fee = "None"', "rules.fee"),
        ("hazard", '[bets."X {n}"]\neach = []\nwins = "{n} before 7"', "bets.X {n}"),
        ("hazard", RACE + 'taken = "point"', "bets.X"),
        ("hazard", RACE + 'taken = ["chance", "point"]', "bets.X.taken"),
        ("hazard", RACE + 'pushes = "5"\n[pays]\nx = "3 to 2"', "bets.X.pays"),
        ("craps", RACE + "only_points = true", "bets.X"),
        ("craps", RACE + "banked = false", "bets.X.banked"),
        ("craps", 'withdraw = ["x"]\n' + RACE, "bets.X"),
        ("craps", 'withdraw = ["don\'t"]\nrules.bar = 2', "rules.bar"),
        ("craps", 'withdraw = ["buy", "lay"]\nrules.commission = "4%"', "rules.commission"),
        ("craps", 'withdraw = ["field"]\nrules.field_triples = [2]', "rules.field_triples"),
        ("craps", 'withdraw = ["place 2"]', "withdraw"),
        ("craps", 'pays."place 2" = "5 to 1"', "pays.place 2"),
        ("craps", '[pays]\n"big 6" = "1 to 2"\nbig = "1 to 3"', "pays.big 6"),
        ("crapless", 'rules.off_on_come_out = ["don\'t odds"]', "rules.off_on_come_out"),
        (
            "craps",
            '[bets.X]\nends = "7"\npays = { 6 = "1 to 1", "two 6s" = "lose" }',
            "bets.X.pays",
        ),
    ],
)
def test_a_key_without_effect_brings_a_warning(game, text, place, house, run):
    path = house(game, text)
    warnings = run("bets", "--house", path, "--format", "json").json["warnings"]
    (warning,) = (each for each in warnings if "no effect" in each)
    assert f"{place} has no effect" in warning
    assert warning in oddscalc.verify(path).notes


def test_the_built_in_marks_never_change():
    assert {name: oddscalc.load_house(name).mark for name in MARKS} == MARKS


def test_the_mark_follows_meaning_and_not_spelling(house):
    def mark(text):
        return oddscalc.load_house(house("craps", text)).mark

    assert mark('name = "Inn"\nrules.natural = [11, 7]\npays.yo = "16 for 1"') == MARKS["craps"]
    assert mark(RACE) == mark(RACE.replace("4 before 7", "a Four before any seven"))
    assert len({mark(RACE), mark(RACE + 'pushes = "5"'), mark(RACE + 'taken = "point"')}) == 3
