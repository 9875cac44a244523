"""The rule sheet is read back from its PDF."""

import re
import shutil
import subprocess
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

import oddscalc
from tests.pieces.formulas import NICKS, PLACE, USUAL_CHANCES, caster_wins, odds, race
from tests.pieces.houses import BUILT_IN, WRITTEN
from tests.printing.reading import all_text, beside, column, lines_of, page_sizes, printed

pytestmark = pytest.mark.pdf

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
# Letter is the shortest paper and tavern the widest theme, so most houses get one of them.
LOOKS = [("tavern", "letter"), ("casino", "letter"), ("plain", "a4"), ("tavern", "a4")]
SAMPLE = {name: LOOKS[n % 4] for n, name in enumerate((*BUILT_IN, *WRITTEN))}
SAMPLE |= {"craps-bar-2": ("tavern", "letter"), "few-points": ("plain", "a3")}


@pytest.fixture(scope="module")
def sheet(houses):
    @cache
    def sheet(name, piece="rules"):
        theme, paper = SAMPLE[name]
        return printed(houses(name), piece, theme=theme, paper=paper)

    return sheet


@pytest.mark.parametrize("name", SAMPLE)
def test_the_rules_take_three_pages_at_most_and_each_is_marked(name, sheet, houses):
    sizes = page_sizes(sheet(name))
    assert sizes in ([PAPERS[SAMPLE[name][1]]] * pages for pages in (1, 2, 3))
    assert all_text(sheet(name)).count(houses(name).mark) == len(sizes)


def test_the_thirty_hazard_prices_stand_in_their_cells(sheet):
    lines, found = lines_of(sheet("hazard"), 1), {}
    corner = max((line for line in lines if line.text == "Chance"), key=lambda line: line.y)
    for head in (line for line in lines if abs(line.y - corner.y) < 1 and line is not corner):
        for main in USUAL_CHANCES:
            row = min((e for e in lines if e.text == f"Main {main}"), key=lambda e: e.y)
            cell = tuple(each.text for each in column(lines, head) if abs(each.y - row.y) < 4)
            found[main, int(head.text)] = cell
    assert found == {
        (main, chance): ("–",) if main == chance else (odds(chance, main), str(race(chance, main)))
        for main in USUAL_CHANCES
        for chance in range(4, 11)
    }


def test_each_main_has_its_first_throw_and_its_probability(sheet):
    text = all_text(sheet("hazard"))
    for main, nicks in NICKS.items():
        outs = [total for total in (2, 3, 11, 12) if total not in nicks]
        assert f"{main} {str(nicks)[1:-1]} {str(outs)[1:-1]} " in text
        assert re.search(rf" {main} \d/\d+ {caster_wins(main)} ", text)


def test_each_ride_has_its_cost_under_each_main(sheet):
    for rounds in (1, 2, 3):
        costs = (f"{float(1 - (2 * caster_wins(main)) ** rounds):.2%}" for main in NICKS)
        row = rf" {rounds} {2**rounds - 1} to 1 \S+ \S+ {' '.join(costs)} "
        assert re.search(row, all_text(sheet("hazard")))


def test_the_six_craps_prices_stand_in_their_columns(sheet):
    lines = lines_of(sheet("craps"), 1)
    first = {line.text: line for line in sorted(lines, key=lambda line: -line.y)}
    assert beside(lines, first["Your number, N"]) == ["4, 10", "5, 9", "6, 8"]
    for points in ((4, 5, 6), (10, 9, 8)):
        assert beside(lines, first["True odds"]) == [odds(point, 7) for point in points]
        assert beside(lines, first["Comes before 7"])[::2] == [str(race(p, 7)) for p in points]
        assert beside(lines, first["Place N"])[::2] == [PLACE[point] for point in points]


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        (
            "hazard",
            ["dice pass after three rounds", "fee of ____", "draws a blade"],
            "Outs running",
        ),
        ("hazard", ["keeps the same Main", "recommends true odds", "stake of about 237"], "barred"),
        ("hazard-traditional", ["three Outs running"], "won or lost"),
        ("fixed", ["The Main. It is always 7.", "7 or 11 is a Nick"], "fee"),
        ("chosen", ["fee of 2% of the stake", "at most 50 chips"], "Is thrown"),
        ("own-nicks", ["Any other total is an Out", "<b>Tom & Jerry’s</b> {{ 7 * 7 }}"], "___"),
        ("boar", ["Sisters", "3519 to 4225", "6 pays 100 to 1", "19 to 20"], "Hat trick"),
        ("craps", ["4, 5, 6, 8, 9 or 10 becomes the point", "12 is barred", "20.76%"], "Nick"),
        ("craps-bar-2", ["come-out 2 is barred"], "12 is barred"),
        ("crapless", ["2, 12 3, 11", "11 to 2 7.14% 11 to 4 6.25%"], "Don’t"),
        ("triple", ["12 pays 3 to 1", "10 times the stake", "are off on a come"], "3×"),
    ],
)
def test_the_sentences_follow_the_house(name, said, unsaid, sheet):
    text = all_text(sheet(name))
    assert [words for words in said if words not in text] == []
    assert unsaid not in text


def test_one_changed_rule_reaches_the_table_and_the_printed_pieces(house_file):
    """11 goes from an Out to a Chance under Main 5."""
    house = house_file('extends = "hazard"\nrules.first_throw.5 = { nick = [5], out = [2, 3, 12] }')
    with pytest.raises(oddscalc.Refusal, match="11"):
        oddscalc.table(house=house)
    chances = "chance = [4, 6, 7, 8, 9, 10, 11] }"
    house.write_text(house.read_text().replace(" }", f", {chances}"))
    win = caster_wins(5) + Fraction(2, 36) * race(11, 5)
    assert oddscalc.table(house=house).mains[5].win == win
    for piece in ("rules", "layout", "cards"):
        assert f"{float(win):.2%}" in all_text(printed(house, piece))
    assert "5 5 2, 3, 12 6 6, 12" in all_text(printed(house, "rules"))
    assert oddscalc.load_house(house).mark != oddscalc.load_house("hazard").mark


def test_a_wildly_generous_price_still_prints(house_file):
    house = house_file('extends = "hazard"\npays."main is 7" = "999 to 1"')
    assert "999 to 1 3 to 1 −24900.00%" in all_text(printed(house, "rules")).replace(",", "")


@pytest.mark.parametrize("name", ["sic-bo", "chuck-a-luck"])
def test_a_long_row_of_totals_fits_a3(name):
    assert "Ways 1 3 6 10 15 21 25 27 27" in all_text(printed(name, "rules", paper="a3"))


def test_a_game_of_one_die_has_a_sheet():
    house = Path(__file__).parents[1] / "public/format-1/fair.toml"
    assert "Ways 1 1 1 1 1 1" in all_text(printed(house, "rules"))


def test_sheets_are_pdf_ua(sheet, lacking, tmp_path, monkeypatch):
    verapdf = shutil.which("verapdf") or lacking("needs verapdf on PATH, from conda-forge")
    pieces = [(name,) for name in SAMPLE]
    pieces += [(n, p) for n in ("hazard", "crapless") for p in ("crib", "guide", "worksheet")]
    for piece in pieces:
        (tmp_path / f"{'-'.join(piece)}.pdf").write_bytes(sheet(*piece))
    # In so short a run, Java's second compiler costs more than it saves.
    monkeypatch.setenv("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
    command = [verapdf, "--flavour", "ua1", "--format", "text", *tmp_path.iterdir()]
    verdicts = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert re.findall("(?m)^(?:PASS|FAIL)", verdicts) == ["PASS"] * len(pieces), verdicts
