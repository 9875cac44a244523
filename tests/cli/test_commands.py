import csv
import io
import os
import subprocess
import sys

import pytest

from oddscalc import __version__
from oddscalc.cli.main import COMMANDS

ANSWERS = [
    ["table"],
    ["table", "--house", "crapless"],
    ["bets"],
    ["bets", "--house", "craps"],
    ["odds", "fire bet"],
    ["odds", "don't pass with odds", "--stake", "3"],
    ["wait", "seven-out"],
    ["ruling", "4", "6-1", "--bet", "pass line"],
]


def process(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=True)


@pytest.mark.parametrize("arguments", ANSWERS, ids=" ".join)
def test_every_format(run, arguments):
    text = run(*arguments)
    assert (text.status, text.err) == (0, "")
    assert text.out.isascii()
    assert max(map(len, text.out.splitlines())) <= 80
    assert isinstance(run(*arguments, "--format", "JSON").json, dict)
    assert "\n|--" in run(*arguments, "--format", "markdown").out
    header, *rows = csv.reader(io.StringIO(run(*arguments, "--format", "csv").out))
    assert {len(row) for row in rows} == {len(header)}


@pytest.mark.parametrize("arguments", ANSWERS, ids=" ".join)
def test_a_narrow_terminal_loses_no_figure(run, monkeypatch, arguments):
    def figures(text):
        return {word.strip(":") for word in text.split() if "/" in word or "%" in word}

    wide = run(*arguments).out
    monkeypatch.setenv("COLUMNS", "40")
    narrow = run(*arguments).out
    assert max(map(len, narrow.splitlines())) <= 40
    assert figures(narrow) == figures(wide)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_examples(run, command):
    assert f"Examples:\n    oddscalc {command}" in run(command, "--help").out


def test_the_json_of_the_table(run):
    table = run("table", "--format", "json").json
    assert (table["win"], table["mains"]["7"]["choice_worth"]) == ("1979/4032", "467/110880")
    assert table["mains"]["7"]["chances"]["4"] == {
        "probability": "1/12",
        "win": "1/3",
        "true_odds": "2 to 1",
    }


def test_the_text_of_the_table_has_each_figure_in_its_row(run):
    main_6 = run("table").out.split("Main 6.")[1].splitlines()
    assert main_6[0] == " First throw: Nick on 6 or 12; Out on 2, 3 or 11"
    assert main_6[5].split() == ["4", "1/12", "8.33%", "3/8", "37.50%", "5", "to", "3"]


def test_an_answer_says_how_the_bet_was_read_and_fits_a_screen(run):
    lines = run("odds", "6 and 8 before two 7s", "--pays", "4:5").out.splitlines()
    said = [" ".join(line.split()) for line in lines]
    assert len(lines) <= 24
    reading = "Wins if both a 6 and an 8 come, in any order, before two 7s. Thrown with two dice."
    assert reading in " ".join(said)
    assert "Win 4225/7744 54.56% about 1 in 1.83" in said
    assert "True odds 3519 to 4225" in said
    assert "Pays 4 to 5, which favours the house" in said
    assert any(line.startswith("House edge 1.79% per bet") for line in said)


def test_long_fractions_are_whole_on_request(run):
    whole = "230470444882074000130253/21741374240278642986445695"
    assert whole not in run("odds", "fire", "bet").out
    assert whole in run("odds", "fire bet", "--exact").out


def test_a_users_text_stays_text(run, refused, house_file):
    house = house_file('extends="hazard"\n[bets."=SUM(A1)|<b>"]\nwins="4 before 7"\npays="evens"')
    assert "\n'=SUM(A1)|<b>," in run("bets", "--house", house, "--format", "csv").out
    assert r"=SUM(A1)\|\<b\>" in run("bets", "--house", house, "--format", "markdown").out
    assert "\x1b" not in refused("odds", "4 \x1b[2J before 7")


def test_unknown_houses_options_and_commands(refused):
    assert 'Did you mean "craps"?' in refused("table", "--house", "crasp")
    assert "no such file" in refused("table", "--house", "absent.toml")
    assert "--house" in refused("table", "--huose", "craps")
    assert 'Did you mean "table"?' in refused("tabel")


def test_version_and_running_as_a_module():
    assert process("-m", "oddscalc", "--version").stdout.split() == [
        b"oddscalc",
        __version__.encode(),
    ]


def test_a_console_that_is_not_utf8(house_file):
    house = house_file('extends = "craps"\nname = "Ζάρια"')
    done = process("-m", "oddscalc", "table", "--house", house, PYTHONIOENCODING="cp437")
    assert b"244/495" in done.stdout


def test_a_quick_question_loads_no_heavy_library():
    loaded = process("-X", "importtime", "-m", "oddscalc", "odds", "4 before 7").stderr.decode()
    modules = {line.rpartition("|")[2].strip() for line in loaded.splitlines()}
    assert "flint" in modules
    assert not modules & {"sympy", "weasyprint", "jinja2", "pikepdf", "python_calamine"}


def test_shell_completion():
    words = {"COMP_WORDS": "oddscalc table --house crap", "COMP_CWORD": "3"}
    offered = process("-m", "oddscalc", _ODDSCALC_COMPLETE="bash_complete", **words).stdout
    houses = b"crapless", b"craps", b"craps-bar-2", b"craps-starter"
    assert offered.split() == [b"plain," + house for house in houses]


def test_the_help_groups_every_command_by_its_job(run):
    sections = run("--help").out.split("\n\n")
    jobs = {lines[0]: lines[1:] for lines in map(str.splitlines, sections)}
    assert "init" in jobs["Keep a table:"][0]
    assert "odds" in jobs["Check a bet:"][0]
    assert "learn" in jobs["Teach the game:"][0]
    for command in COMMANDS:
        (line,) = (line for lines in jobs.values() for line in lines if f"  {command} " in line)
        assert line.endswith(".") and not line.endswith("...")


@pytest.mark.parametrize(
    ("words", "option"),
    [
        (["odds", "pass line", "--house", "hazard", "--house=craps"], "--house"),
        (["odds", "--stake", "5", "pass line", "--stake", "10"], "--stake"),
        (["print", "rules", "-o", "a.pdf", "--output", "b.pdf"], "--output"),
    ],
)
def test_an_option_that_takes_one_value_is_refused_when_given_twice(refused, words, option):
    assert f"{option} takes one value" in refused(*words)
