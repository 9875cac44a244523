"""Games that are data: the built-in ones, a house's own, and changes to Hazard."""

import re
from fractions import Fraction as F
from itertools import product
from pathlib import Path

import pytest

import oddscalc
from tests.houses.own_games import OUTS_STAY, PASSAGE, TWO_STEP

ROOT = Path(__file__).parents[2]
WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


def test_passage_against_a_count_of_the_throws():
    totals = [sum(dice) for dice in product(range(1, 7), repeat=3) if len(set(dice)) < 3]
    passes, misses = sum(t > 10 for t in totals), sum(t < 10 for t in totals)
    house = oddscalc.read_house(PASSAGE)
    assert (
        oddscalc.odds("caster passes", house=house).win == F(passes, passes + misses) == F(16, 29)
    )
    assert oddscalc.table(house=house).phases[0].true_odds == "13 to 16"
    assert oddscalc.explain("caster passes", house=house).steps
    assert oddscalc.verify(house).counts.unread == 0


def test_a_ruling_in_passage_goes_by_the_faces(run, house_file):
    house = house_file(PASSAGE)
    said = run("ruling", "6-5-4", "4-4-2", "5-5-1", "--house", house, "--bet", "caster passes").out
    assert said.count("Throw again.") == 2
    assert "Pass: 5-5-1. The caster wins." in said
    assert "won on throw 3" in said
    assert run("ruling", 11, "--house", house).status == 2


@pytest.mark.parametrize(("main", "chance"), [(7, 4), (5, 10), (8, 6)])
def test_2_and_3_may_stay_outs(main, chance):
    table = oddscalc.table(house=oddscalc.read_house(OUTS_STAY))
    assert table.mains[main].chances[chance].win == F(WAYS[chance], WAYS[chance] + WAYS[main] + 3)


def test_one_phase_of_hazard_may_be_changed_alone():
    text = 'extends = "hazard"\n[game.phases."main 7 chance 4"]\n12 = "nick"'
    chances = oddscalc.table(house=oddscalc.read_house(text)).mains[7].chances
    assert (chances[4].win, chances[10].win) == (F(4, 10), F(3, 9))


def test_a_game_with_three_phases_and_a_draw():
    last_gasp = F(15, 64)
    # A mark of 9 has 8 ways, 2 or 16 have 2, and 3 has 2.
    assert oddscalc.odds("line given chase mark 9", house=oddscalc.read_house(TWO_STEP)).win == (
        F(8, 12) + F(2, 12) * last_gasp
    )


@pytest.mark.parametrize(
    ("house", "bet", "edge"),
    [
        ("chuck-a-luck", "single 4", F(17, 216)),
        ("sic-bo", "small", F(1, 36)),
        ("sic-bo", "triple 2", F(35, 216)),
        ("sic-bo", "any triple", F(5, 36)),
        ("sic-bo", "double 6", F(5, 27)),
        ("sic-bo", "total 9", F(41, 216)),
        ("sic-bo", "combination 2-5", F(1, 6)),
    ],
)
def test_published_edges(house, bet, edge):
    assert oddscalc.odds(bet, house=house).edge.per_bet == edge


def test_only_their_own_files_name_the_three_dice_games():
    files = [*ROOT.glob("oddscalc/**/*.py"), *ROOT.glob("templates/**/*.*")]
    name = re.compile(r"(?i)chuck.a.luck|sic.?bo\b")
    assert len(files) > 100
    # To read published tables, `verify` must know what other people call their bets.
    published_names = ROOT / "oddscalc/verifying/conventions.py"
    assert [path for path in files if name.search(path.read_text("utf-8"))] == [published_names]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"any other" = "throw again"', "", 12, "Nothing is said of 3-2-1"),
        ("under 10", "under 12", 12, "More than one line speaks of 4-4-3"),
        ('= "miss"\n"any', '= "mis"\n"any', 14, 'Did you mean "miss"'),
        ("[bets", '[game.phases.spare]\n"any throw" = "pass"\n[bets', 17, "No round can reach"),
        (
            '"any other" = "throw again"',
            '"any other" = { to = "limbo" }\n[game.phases.limbo]\n"any throw" = "throw again"',
            16,
            "never end",
        ),
        (
            "[bets",
            '[game.phases."1 pass throw"]\n"any throw" = "miss"\n[bets',
            17,
            "the rounds out",
        ),
        ("dice = 3", "dice = 6", 5, "one to five dice"),
        ('pass = "wins"', 'pass = "wins"\nseven = "wins"', 10, "already means something"),
    ],
)
def test_a_faulty_table_is_refused_with_its_place(old, new, line, cause, refused, house_file):
    assert old in PASSAGE
    message = refused("table", "--house", house_file(PASSAGE.replace(old, new)))
    assert f"line {line}" in message
    assert cause in message


@pytest.mark.parametrize("house", ["sic-bo", "chuck-a-luck"])
def test_a_starter_works_with_every_setting_in_use(house, tmp_path):
    text = oddscalc.init(tmp_path / "mine.toml", house=house).read_text("utf-8")
    text = re.sub(r"(?m)^#(?! |logo)", "", text)
    assert oddscalc.odds("ace", house=oddscalc.read_house(text)).win == 1 - F(5, 6) ** 3


EVERY_CHANCE = """extends = "hazard"
[game.phases."main 5, any chance"]
"11 or 12" = "out"
[game.phases."Any Main chance 4"]
2 = "nick"
"""


@pytest.mark.parametrize(
    ("position", "win"),
    [
        ("main 5 chance 6", F(5, 12)),
        ("main 5 chance 4", F(4, 11)),
        ("main 7 chance 4", F(2, 5)),
        ("main 7 chance 6", F(5, 11)),
    ],
)
def test_headings_that_say_any_apply_together(position, win, house_file):
    house = house_file(EVERY_CHANCE)
    assert oddscalc.odds(f"caster wins given {position}", house=house).win == win


def test_two_such_headings_may_not_speak_of_one_throw_but_one_position_overrules_both(house_file):
    with pytest.raises(oddscalc.Refusal, match=r"More than one line speaks of 12 .* Chance 4"):
        oddscalc.load_house(house_file(f'{EVERY_CHANCE}12 = "nick"'))
    one = '[game.phases."main 5 chance 4"]\n"2, 11 or 12" = "throw again"\n'
    house = house_file(EVERY_CHANCE.replace("[game", f"{one}[game", 1))
    assert oddscalc.odds("caster wins given main 5 chance 4", house=house).win == F(3, 7)


@pytest.mark.parametrize(
    ("lines", "warned"),
    [
        ('[game.phases."main 5"]\n"11 or 12" = "out"', ['"main 5, any chance" starts there']),
        ('[game.phases.chance]\n"the main" = "out"\n2 = "out"', ["do that already"]),
        ('[game.phases."main 5"]\n"5 or 11" = "nick"\n"any other" = "chance set"', []),
    ],
)
def test_a_line_that_changes_nothing_is_warned_of(lines, warned, house_file, run):
    house = house_file(f'extends = "hazard"\n{lines}')
    said = " ".join(run("bets", "--house", house).out.split())
    idle = [each for each in said.split("Warning:") if "no effect" in each]
    assert len(idle) == len(warned)
    assert all(words in warning for words, warning in zip(warned, idle, strict=True))


def test_a_phase_with_a_digit_in_its_name_is_refused_for_that(house_file):
    text = TWO_STEP.replace("last gasp", "against 2")
    with pytest.raises(oddscalc.Refusal, match=r"name of a phase .* no digits"):
        oddscalc.load_house(house_file(text))
    assert oddscalc.odds("line", house=house_file(text.replace("against 2", "against two"))).win


@pytest.mark.parametrize(
    ("any_of", "stage"), [("any main, any chance", "chance"), ("any main", "first throw")]
)
def test_any_of_every_number_is_the_whole_stage(any_of, stage, house_file):
    marks = {
        oddscalc.load_house(
            house_file(f'extends = "hazard"\n[game.phases."{each}"]\n2 = "nick"')
        ).mark
        for each in (any_of, stage)
    }
    assert len(marks) == 1
    assert marks != {oddscalc.load_house("hazard").mark}


@pytest.mark.parametrize(
    ("heading", "mend"),
    [("chance 4", "Name every number"), ("main 6 or 8", "one total for each N")],
)
def test_a_heading_that_names_no_position_is_told_how_to(heading, mend, house_file):
    with pytest.raises(oddscalc.Refusal, match=mend):
        oddscalc.load_house(
            house_file(f'extends = "hazard"\n[game.phases."{heading}"]\n2 = "nick"')
        )
