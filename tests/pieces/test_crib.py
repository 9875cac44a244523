"""The crib is read back from its PDF, and held against the prices and against `ruling`."""

import re
from fractions import Fraction
from functools import cache

import pytest

import oddscalc
from tests.printing.reading import all_text, lines_of, page_sizes, picture, printed, the

pytestmark = pytest.mark.pdf

STAKES = r"Bet Pays ((?:[\d,]+ )+)"
PAYS = r"(\d+) to (\d+) ((?:[\d,]+\*? |– )+)"


@pytest.fixture(scope="module")
def crib(houses):
    return cache(lambda name: printed(houses(name), "crib"))


def row(text, start):
    """The figures that follow these words, by the stakes that head their table."""
    before, _, after = text.partition(f" {start} ")
    stakes = re.findall(STAKES, before)[-1].replace(",", "").split()
    return dict(zip(map(int, stakes), after.split(), strict=False))


def test_every_row_pays_its_price_and_marks_what_is_rounded(crib):
    tables = re.split(STAKES, all_text(crib("craps")))[1:]
    rows = 0
    for stakes, table in zip(tables[::2], tables[1::2], strict=True):
        stakes = [*map(int, stakes.split())]
        assert 8 < len(stakes) <= 20
        for wins, backing, cells in re.findall(PAYS, table):
            gain = Fraction(int(wins), int(backing))
            wanted = [f"{int(n * gain):,}" + "*" * bool(n * gain % 1) for n in stakes]
            assert cells.split()[: len(stakes)] == wanted
            rows += 1
    assert rows > 70


@pytest.mark.parametrize(
    ("start", "bet", "throws"),
    [
        ("Big 6, 8 1 to 1", "come given point 4", "11"),
        ("Come odds on 5, 9 3 to 2", "pass odds given point 5", "5"),
        ("Place 6, 8 7 to 6", "place 6", "6"),
        ("Hard 6, 8 9 to 1", "hard 8", "4-4"),
        ("Horn Three or Eleven 3 to 1", "horn", "11"),
        ("Two or Twelve 27 to 4", "horn", "12"),
        ("Hi-Lo Two or Twelve 29 to 2", "hi-lo", "2"),
    ],
)
def test_a_bet_by_name_is_paid_what_a_ruling_pays(start, bet, throws, crib):
    for stake, cell in row(all_text(crib("craps")), start).items():
        (settled,) = oddscalc.ruling(throws, bets=bet, stake=stake, house="craps").bets
        assert cell.removesuffix("*") == str(settled.chips)


def test_the_stakes_and_the_commission_follow_the_house(house_file):
    house = house_file(
        'extends = "craps"\nwithdraw = ["shooter", "before a 7"]\n'
        "chips = { minimum = 10, maximum = 200 }\nrules.commission_minimum = 2"
    )
    text = all_text(printed(house, "crib"))
    wins, charges = row(text, "Buy 4, 10 2 to 1"), row(text, "commission, up front")
    assert (min(wins), max(wins)) == (10, 200)
    for stake, win in wins.items():
        assert int(charges[stake]) == max(2, -(-stake // 20))
        (settled,) = oddscalc.ruling("4", bets="buy 4", stake=stake, house=house).bets
        assert int(win) - int(charges[stake]) == settled.chips


@pytest.mark.parametrize(
    ("rounding", "paid"),
    [
        ("nearest", ["1*", "2*", "3*", "5*", "6*", "7", "8*"]),
        ("hand back", ["–"] * 5 + ["7", "7*"]),
    ],
)
def test_the_crib_follows_the_houses_rounding(rounding, paid, house_file):
    house = house_file(
        f'extends = "craps"\nchips = {{ rounding = "{rounding}", maximum = 7 }}\n'
        'withdraw = ["shooter", "before a 7"]'
    )
    assert [*row(all_text(printed(house, "crib")), "Place 6, 8 7 to 6").values()] == paid


@pytest.mark.parametrize(("name", "pages"), [("hazard", 3), ("craps", 5)])
def test_every_bet_is_named_on_a_few_pages(name, pages, crib, houses):
    text = all_text(crib(name)).replace("’", "'")
    names = {(bet.family or bet.name).partition(" {n}")[0] for bet in houses(name).bets}
    assert [each for each in names if each not in text] == []
    assert len(page_sizes(crib(name))) == pages


def test_the_crib_has_calls_what_each_side_puts_up_and_things_to_cut_out(crib):
    hazard, craps = (all_text(crib(name)) for name in ("hazard", "craps"))
    assert "11 – Out Out Nick Out Out 12 – Out Nick Out Nick Out" in hazard
    assert "Main is 6, 8 19 to 5 5 : 19 10 : 38 15 : 57" in hazard
    assert "(favours “against” by 1.0%) about 6.575 to 1 2 : 13 4 : 26" in hazard
    assert "12 Craps, barred – Field at 2 to 1; Any Craps at 7 to 1; Twelve at 30 to 1" in craps
    assert "Craps: 12 – Pass Line Hand back Don’t Pass." in craps
    assert "Hard 8 if 4-4 Don’t Come on 8 and its odds; Hard 8 unless 4-4" in craps
    assert "Every Come on a number and its odds†" in craps
    assert "† Only while a point is on." in craps
    assert "While a Chance stands, this table does not hold. Throwing the Chance is" in hazard
    for text, marker in ((hazard, "holds the dice"), (craps, "the puck")):
        assert text.count("It wins if") >= 6
        assert marker in text


def test_the_puck_is_white_when_on_and_black_when_off(crib):
    lines, page = lines_of(crib("craps"), 4), picture(crib("craps"), 4).convert("L")
    on, off = (
        page.getpixel((each.x, each.y - 7)) for each in (the(lines, "ON"), the(lines, "OFF"))
    )
    assert (on > 240, off < 40) == (True, True)


def test_a_price_of_many_chips_fits(house_file):
    house = house_file('extends = "hazard"\npays."dry turn" = "65749 to 10000"')
    assert "10,000 : 65,749" in all_text(printed(house, "crib"))


@pytest.mark.parametrize("name", ["fixed", "own-nicks", "crapless", "rewritten", "bare-craps"])
def test_an_unusual_house_has_a_crib(name, crib, houses):
    assert all_text(crib(name)).count(houses(name).mark) > 3


def test_the_row_of_a_throw_names_the_split_bets_that_it_pays(crib):
    text, splits = all_text(crib("craps")), "Horn; Horn High 2, 3, 11, 12; World; C and E"
    for first in ("Two at 30 to 1", "Twelve at 30 to 1"):
        assert f"{first}; {splits}; Hi-Lo" in text
    for first in ("Three at 15 to 1", "Eleven at 15 to 1"):
        assert f"{first}; {splits} " in text
    assert "Any Seven at 4 to 1; hand back World" in text


def test_a_call_says_nothing_against_the_bets_that_its_throw_pays(run):
    said = run("ruling", "6", "4-4", "--house", "craps", "--bet", "hard 8").out
    assert "The round goes on until 6 or 7." in said
    assert "won on throw 2" in said
