"""The pictures, the experiment and the lesson plan."""

import re
import shlex
from fractions import Fraction
from math import comb
from random import Random

import pypdfium2
import pytest

import oddscalc
from oddscalc.houses.load import load
from oddscalc.reading.find import find
from oddscalc.teaching.derivation.states import small_chain
from oddscalc.teaching.experiment import THROWS, expected, experiment
from oddscalc.teaching.lesson_plan import plan
from oddscalc.teaching.pictures import grid, tree
from tests.teaching.odd_houses import ODD


def squares(bet, side):
    rows = enumerate(grid(find(bet)).sides, 1)
    return {(a, b) for a, row in rows for b, each in enumerate(row, 1) if each == side}


def test_the_grid_shades_the_event():
    assert squares("4 next throw", "win") == {(1, 3), (2, 2), (3, 1)}
    assert squares("hard 4", "lose") == {(1, 3), (3, 1)} | {(n, 7 - n) for n in range(1, 7)}
    assert squares("first die is 2 next throw", "win") == {(2, n) for n in range(1, 7)}
    assert squares("don't pass", "push") == {(6, 6)}
    assert grid(find("10 next throw with three dice")) is None


def test_the_tree_of_a_round():
    drawn = tree(small_chain(find("pass line")))
    first = [(each.throws, each.ways) for each in drawn.branches]
    assert first == [
        ("7 or 11", 8),
        ("2, 3 or 12", 4),
        ("4 or 10", 6),
        ("5 or 9", 8),
        ("6 or 8", 10),
    ]
    won = [leaf.reached for leaf in drawn.leaves if leaf.side == "win"]
    assert won == [Fraction(2, 9), Fraction(1, 18), Fraction(4, 45), Fraction(25, 198)]


def test_a_bet_that_circles_has_no_tree():
    assert tree(small_chain(find("two 4s in a row before 7"))) is None


@pytest.mark.parametrize("bet", ["pass line", "two 4s before 7", "field", "hazard"])
@pytest.mark.pdf
def test_a_derivation_prints_its_pictures(bet, tmp_path):
    oddscalc.explain(bet, output=tmp_path / "a.pdf")
    pages = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert "on a grid" in text
    assert ("as a tree" in text) == (bet != "field")


@pytest.mark.parametrize(
    ("share", "tries"), [(Fraction(1, 6), 72), (Fraction(1, 36), 72), (Fraction(244, 495), 20)]
)
def test_a_usual_range_is_the_narrowest_that_leaves_a_fortieth_on_each_side(share, tries):
    usual = expected(share, tries)
    each = [comb(tries, k) * share**k * (1 - share) ** (tries - k) for k in range(tries + 1)]
    assert sum(each[: usual.least]) <= Fraction(1, 40) < sum(each[: usual.least + 1])
    assert sum(each[usual.most + 1 :]) <= Fraction(1, 40) < sum(each[usual.most :])


def test_how_often_a_sheet_strays_agrees_with_thrown_dice():
    found, luck, strayed = experiment(load("craps")), Random(1), 0
    for _ in range(3000):
        totals = [luck.randint(1, 6) + luck.randint(1, 6) for _ in range(THROWS)]
        usual = (own.least <= totals.count(t) <= own.most for t, (own, _) in found.totals.items())
        strayed += not all(usual)
    assert abs(strayed / 3000 - found.any_outside) < 0.025


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.pdf
def test_a_plan_lasts_50_minutes_and_its_commands_make_its_sheets(
    run, level, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    planned = plan(load("craps"), level)
    assert sum(step.minutes for step in planned.steps) == 50
    (page,) = oddscalc.render_bytes("lesson-plan", "html", house="craps", level=level, seed=3)
    table = page.decode().partition("Print beforehand")[2].partition("</table>")[0]
    commands = re.findall(r"oddscalc (print .*craps)", re.sub("<.*?>", "", table))
    assert [each.split()[1] for each in commands] == [each.piece for each in planned.handouts]
    for command in commands:
        assert run(*shlex.split(command)).status == 0


@pytest.mark.parametrize(
    ("piece", "options"),
    [("experiment", {}), *(("lesson-plan", {"level": level}) for level in (1, 2, 3))],
)
@pytest.mark.pdf
def test_it_is_one_page_with_a_long_name(house_file, piece, options):
    name = "The Ancient and Honourable Society of Dicers at the Sign of the Boar's Head"
    house = house_file(f'name = "{name}"\nsubtitle = "Est. 1660"\n{ODD["fixed"]}')
    (pdf,) = oddscalc.render_bytes(piece, house=house, paper="letter", **options)
    assert len(pypdfium2.PdfDocument(pdf)) == 1


@pytest.mark.parametrize(("game", "win"), [("hazard", "1979/4032"), ("craps", "244/495")])
def test_a_game_is_explained(run, game, win):
    out = " ".join(run("explain", game).out.split())
    assert re.search("How a round goes.* changes sides.*The chips.*The odds.* 2 to 1", out)
    assert win in out
    assert oddscalc.explain(game).win == Fraction(win)


@pytest.mark.parametrize("name", ODD)
def test_a_game_is_explained_by_its_houses_rules(run, house_file, name):
    game = "craps" if "craps" in ODD[name] else "hazard"
    ran = run("explain", game, "--house", house_file(ODD[name]))
    assert ran.status == 0
    assert "1979/4032" not in ran.out
    assert "None" not in ran.out


def test_a_game_that_the_house_does_not_play(refused):
    assert "does not play Craps" in refused("explain", "craps", "--house", "hazard")


def test_a_houses_name_for_a_bet_does_not_change_what_is_taught(house_file):
    text = 'extends = "craps"\n[bets."4 before 7"]\nwins = "5 before 7"\npays = "7 to 5"'
    steps = plan(load(house_file(text)), 3).steps
    assert steps[1].answer == "1/3 from the second state, and 1/9 from the first."
