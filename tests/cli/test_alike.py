"""What is learnt of one command holds for the others, or the refusal says what to write."""

from fractions import Fraction

import pytest

import oddscalc

QUESTION = "What is the chance of a total of 7 with two dice?"


@pytest.mark.parametrize(
    "command",
    [
        ("odds",),
        ("verify",),
        ("explain",),
        ("simulate", "--rounds", "1,000"),
        ("bankroll", "--stake", 1, "--rounds", 3),
    ],
)
def test_every_command_takes_a_question_and_a_price_in_words(command, run, refused):
    name, *options = command
    plain = run(name, "4 before 7", "--pays", "2 to 1", *options)
    assert (plain.status, plain.out) == (0, run(name, "4 before 7 pays 2 to 1", *options).out)
    assert plain == run(name, "--pays", 2, "to", 1, 4, "before", 7, *options)
    assert "Leave out --pays" in refused(name, "4 before 7 pays 2:1", "--pays", "3:1", *options)
    assert "next throw is 7" in " ".join(run(name, QUESTION, "--pays", "5:1", *options).out.split())


@pytest.mark.parametrize(
    "command",
    [
        ("odds", "yo"),
        ("table",),
        ("bets",),
        ("wait", "two 7s"),
        ("ruling", 7, 4),
        ("simulate", "yo", "--rounds", 10),
        ("verify", "yo"),
        ("explain", "yo"),
        ("system", "iron cross"),
        ("bankroll", "yo", "--stake", 1, "--rounds", 3),
    ],
)
def test_every_answer_can_be_kept_in_a_file(command, run, tmp_path):
    for name, form in (
        ("a.txt", "text"),
        ("a.json", "json"),
        ("a.CSV", "csv"),
        ("a.md", "markdown"),
    ):
        shown, kept = run(*command, "--format", form), run(*command, "-o", tmp_path / name)
        assert (kept.status, kept.out) == (shown.status, f"Wrote {tmp_path / name}\n")
        assert (tmp_path / name).read_text("utf-8") == shown.out


def test_findings_are_not_written_over_the_sheet(refused, tmp_path):
    sheet = tmp_path / "prices.csv"
    sheet.write_text("Bet,Pays\nYo,15 to 1")
    assert "one of the inputs" in refused("verify", sheet, "-o", sheet)
    assert sheet.read_text() == "Bet,Pays\nYo,15 to 1"


def test_a_ruling_pays_a_bet_at_its_own_price(refused):
    (bet,) = oddscalc.ruling("6 5 4", bets=["5 on 4 before 7 pays 2 to 1 after throw 1"]).bets
    assert (bet.chips, bet.made, bet.throw) == (10, 1, 3)
    assert '"5 on 4 before 7 pays 2 to 1"' in refused("ruling", 4, "--bet", "5 on 4 before 7")


@pytest.mark.parametrize(("stake", "outside"), [(1, True), (2, False), (20, False), (21, True)])
def test_a_ruling_remarks_on_a_stake_outside_the_limits(stake, outside):
    house = oddscalc.read_house('extends = "hazard"\n[chips]\nminimum = 2\nmaximum = 20')
    (bet,) = oddscalc.ruling("7 4 4", bets=[f"{stake} on caster wins"], house=house).bets
    assert any("limits" in note for note in bet.notes) == outside


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        (("table", "craps"), "Write --house craps."),
        (("kit", "inn.toml"), "Write --house inn.toml."),
        (("rules",), "`oddscalc print rules`"),
        (("odds",), "See `oddscalc odds --help`."),
        (("odds", "hazard"), "table --house hazard"),
        (("odds", "10 on place 6"), '"place 6" --stake 10'),
        (("odds", "the chance"), "given main 7 chance 4"),
        (("odds", "yo", "--given", "main 7"), "Put the position after the bet"),
        (("odds", "yo", "-o", "a.pdf"), "End the name with .txt, .json, .csv, .md or .tex."),
        (("bets", "-o", "a.tex"), "End the name with .txt, .json, .csv or .md."),
        (("table", "-o", "a.csv", "--format", "json"), "Leave out --format"),
        (("odds", "yo", "--seed", 1), "It goes with print, learn and simulate."),
        (("odds", "yo", "--stake", "2.5"), '"2.5" is not a whole number'),
        (("odds", "yo", "--stake", "1,00"), '"1,00" is not a whole number'),
        (("odds", "4 before 7", "--dice", 3), '"3d6" or "2d3"'),
        (("ruling", 4, "--pays", "2:1"), "Put the price after its bet"),
        (("learn", "--seed", -1), "from 0 to 999,999,999"),
        (("print", "worksheet", "--seed", -1), "from 0 to 999,999,999"),
        (("init", "craps"), "--house craps"),
    ],
)
def test_a_slip_gets_its_mend_in_the_usual_shape(line, mend, refused):
    said = refused(*line)
    assert said.startswith("Error: ") and mend in said


def test_the_chance_can_be_looked_up():
    assert oddscalc.odds("the chance given main 7 chance 4").win == Fraction(3, 3 + 6)


def test_a_small_total_on_several_dice_says_how_to_ask_for_a_face():
    assert "a die showing 6" in oddscalc.odds("at least one 6 in one roll with three dice").reading
    assert "a die showing" not in oddscalc.odds("7 next throw with three dice").reading


def test_whoever_covers_a_bet_needs_the_bank(run):
    night = ("--stake", 5, "--rounds", 3)
    assert "The other side needs" in run("bankroll", "caster wins", *night).out
    assert "The house needs" in run("bankroll", "pass line", *night).out


def test_verify_says_what_it_held_a_price_to(run):
    assert "--expect house-edge" in run("verify", "yo", "--pays", 15, "--bare", "to 1").out
    assert "6.5752" in run("verify", "dry turn", "--pays", "6.575 to 1").out
    assert "OK" not in run("verify", "fire bet", "--band", "10% to 15%").out


def test_versions_of_a_worksheet_keep_their_own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("oddscalc.printing.catalogue.make", lambda job: (b"",))
    sheet, key = oddscalc.render("worksheet", level=1, seed=2).files
    assert sheet.name == "hazard-worksheet-level-1-version-2.pdf"
    assert oddscalc.render("key", level=1, seed=2).files == (key,)


def test_the_list_of_bets_gives_the_edge_at_the_price_in_chips(run):
    rows = run("bets", "--format", "markdown").out.splitlines()
    row = next(row for row in rows if row.startswith("| First-throw Out, no Main yet"))
    # It wins 61 times in 432, and is paid 6 to 1: the edge is 5/432.
    assert "| 371 to 61; 6 to 1 in chips |" in row
    assert row.endswith("| 0.00%; 1.16% |")
