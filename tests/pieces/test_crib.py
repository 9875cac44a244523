"""The crib is read back, and held against the prices and against `ruling`."""

import re
from fractions import Fraction
from functools import cache

import pytest

import oddscalc
from oddscalc.houses.load import load
from tests.pieces.formulas import USUAL_CHANCES, odds
from tests.pieces.houses import BUILT_IN
from tests.printing.reading import all_text, page_sizes, printed, words_of

STAKES = r" Pays ((?:[\d,]+ )+)"
PAYS = r"(\d+) to (\d+) ((?:[\d,]+\*? |– )+)"
STARTER = """
extends = "craps"
withdraw = [
    "place to lose", "buy", "lay", "put", "big", "hardways", "one-throw", "hard hop", "easy hop",
    "split", "shooter", "before a 7", "repeater",
]
"""


@pytest.fixture(scope="module")
def crib(houses):
    return cache(lambda name: words_of(houses(name)))


def row(text, start):
    """The figures that follow these words, by the stakes that head their table."""
    before, _, after = text.partition(f" {start} ")
    stakes = re.findall(STAKES, f"{before} ")[-1].replace(",", "").split()
    return dict(zip(map(int, stakes), after.split(), strict=False))


def test_every_row_pays_its_price_and_marks_what_is_rounded(crib):
    tables = re.split(STAKES, crib("craps"))[1:]
    rows = 0
    for stakes, table in zip(tables[::2], tables[1::2], strict=True):
        stakes = [*map(int, stakes.split())]
        assert 8 < len(stakes) <= 20
        for wins, backing, cells in re.findall(PAYS, table.partition("Side bets")[0]):
            gain = Fraction(int(wins), int(backing))
            wanted = [f"{int(n * gain):,}" + "*" * bool(n * gain % 1) for n in stakes]
            assert cells.split()[: len(stakes)] == wanted
            rows += 1
    assert rows == 46


@pytest.mark.parametrize(
    ("start", "bet", "throws"),
    [
        ("Big 6, 8 1 to 1", "come given point 4", "11"),
        ("Odds on 5, 9 3 to 2", "pass odds given point 5", "5"),
        ("Odds against 6, 8 5 to 6", "don't pass odds given point 8", "7"),
        ("Place 6, 8 7 to 6", "place 6", "6"),
        ("Hard 6, 8 9 to 1", "hard 8", "4-4"),
        ("Horn Three or Eleven 3 to 1", "horn", "11"),
        ("Two or Twelve 27 to 4", "horn", "12"),
        ("Hi-Lo Two or Twelve 29 to 2", "hi-lo", "2"),
    ],
)
def test_a_bet_by_name_is_paid_what_a_ruling_pays(start, bet, throws, crib):
    for stake, cell in row(crib("craps"), start).items():
        (settled,) = oddscalc.ruling(throws, bets=bet, stake=stake, house="craps").bets
        assert cell.removesuffix("*") == str(settled.chips)


def test_the_stakes_and_the_commission_follow_the_house(house_file):
    house = house_file(
        'extends = "craps"\nwithdraw = ["shooter", "before a 7"]\n'
        "chips = { minimum = 10, maximum = 200 }\nrules.commission_minimum = 2"
    )
    text = words_of(house)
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
    assert [*row(words_of(house), "Place 6, 8 7 to 6").values()] == paid


@pytest.mark.parametrize(
    ("start", "bet", "throws"),
    [
        ("Main is 6, 8 19 to 5", "main is 6", "6"),
        ("Dry turn 13 to 2", "dry turn", "7 2 7 2 7 2"),
    ],
)
def test_a_bet_between_players_is_paid_what_a_ruling_pays(start, bet, throws, crib):
    cells = row(crib("hazard"), start)
    assert {1, 2, 3, 4, 5, 10} <= cells.keys()
    for stake, cell in cells.items():
        (settled,) = oddscalc.ruling(throws, bets=bet, stake=stake, house="hazard").bets
        assert cell.removesuffix("*") == str(settled.chips)


def test_hazard_has_every_price_of_the_chance_in_one_notation(crib):
    chances = crib("hazard").partition(" The Chance ")[2]
    prices = {odds(chance, main) for main, each in USUAL_CHANCES.items() for chance in each}
    assert {f"{wins} to {stake}" for wins, stake, _ in re.findall(PAYS, chances)} == prices
    assert not re.search(r"\d : \d|\d v \d|\d for\b", crib("hazard"))


@pytest.mark.parametrize(
    ("limit", "multiples"), [("3-4-5x", {4: 3, 5: 4, 6: 5}), ("10x", {4: 10, 5: 10, 6: 10})]
)
def test_the_odds_have_the_stakes_of_full_odds_on_the_usual_bets(limit, multiples, house_file):
    text = words_of(house_file(f'{STARTER}rules.odds = "{limit}"'))
    for point, times in multiples.items():
        ways = point - 1
        taken = row(text, f"Odds on {point}, {14 - point} {odds(point, 7)}")
        laid = row(text, f"Odds against {point}, {14 - point} {odds(7, point)}")
        for stake in (bet * times for bet in (5, 10, 15, 25)):
            assert taken[stake] == str(stake * 6 // ways)
            assert laid[stake * 6 // ways] == str(stake)


def test_odds_at_a_price_of_the_houses_own_keep_their_rows(house_file):
    text = words_of(house_file(f'{STARTER}pays."come odds on 4" = "9 to 5"'))
    assert row(text, "Come odds on 4 9 to 5")[25] == "45"


@pytest.mark.pdf
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("theme", ["tavern", "casino", "plain"])
@pytest.mark.parametrize(("name", "pages"), [("hazard", 2), ("craps", 3)])
def test_the_crib_keeps_to_its_pages(name, pages, theme, paper, houses):
    assert len(page_sizes(printed(houses(name), "crib", theme=theme, paper=paper))) == pages


@pytest.mark.parametrize("name", ["hazard", "craps"])
def test_every_bet_is_named(name, crib, houses):
    names = {
        (bet.family or bet.name).partition(" {n}")[0].rstrip(" 0123456789")
        for bet in houses(name).bets
    }
    by_point = {"Pass odds", "Come odds on", "Don't Pass odds"} & names
    assert {each for each in names if each not in crib(name).replace("’", "'")} == by_point


def test_the_crib_says_what_to_call_pay_and_take(crib):
    hazard, craps = crib("hazard"), crib("craps")
    assert "11 – Out Out Nick Out Out 12 – Out Nick Out Nick Out But while a Chance" in hazard
    assert "7, 11 Natural Pass Line Don’t Pass – 2, 3 Craps Don’t Pass Pass Line –" in craps
    assert "12 Craps – Pass Line Hand back: Don’t Pass." in craps
    assert "7 Seven-out Don’t Pass and its odds Pass Line and its odds Puck off. The dice" in craps
    assert "Hard 8 if 4-4 Don’t Come on 8 and its odds; Hard 8 unless 4-4" in craps
    assert "Every Come on a number and its odds†" in craps
    assert "† On a come-out, hand these odds back." in craps


def test_bets_that_are_off_on_a_come_out_are_marked(crib):
    assert "Place 4‡; Buy 4; Put 4; Hard 4‡ if 2-2" in crib("triple")
    assert "‡ Off on a come-out" in crib("triple")
    assert "‡" not in crib("craps")


def test_the_row_of_a_throw_names_the_one_throw_bets_that_it_pays(crib):
    splits = "Horn; Horn High 2, 3, 11, 12; World; C and E"
    assert f"2 New Don’t Come; Field; Any Craps; Two; {splits}; Hi-Lo New Come 3" in crib("craps")
    assert f"11 New Come; Field; Eleven; {splits} New Don’t Come 12" in crib("craps")
    assert "Any Seven Hand back: World." in crib("craps")


@pytest.mark.parametrize("name", [*BUILT_IN, "sic-bo", "chuck-a-luck"])
def test_the_crib_has_no_algebra_and_nothing_to_cut_out(name):
    assert not re.search(r"\bN\b|[Ss]lip|[Tt]oken|cocked", words_of(load(name)))


@pytest.mark.pdf
@pytest.mark.parametrize("piece", ["crib", "tokens", "cards"])
def test_a_first_table_hears_of_no_bet_that_it_lacks(piece, house_file):
    pdf = printed(house_file(STARTER), piece)
    lacked = r"Buy|Lay \d|Put|Big|Hard|[Hh]op|Horn|Any [SC]|to lose|commission|side bet|[Ss]plit"
    assert re.findall(lacked, all_text(pdf)) == []
    assert len(page_sizes(pdf)) <= 2


@pytest.mark.pdf
def test_a_price_of_many_chips_fits(house_file):
    house = house_file('extends = "hazard"\npays."dry turn" = "65749 to 10000"')
    assert "Dry turn 65749 to 10000 6* 13*" in all_text(printed(house, "crib"))


@pytest.mark.pdf
@pytest.mark.parametrize("name", ["fixed", "own-nicks", "crapless", "rewritten", "bare-craps"])
def test_an_unusual_house_has_a_crib(name, houses):
    pdf = printed(houses(name), "crib")
    assert all_text(pdf).count(houses(name).mark) == len(page_sizes(pdf))


def test_any_game_names_the_bets_that_each_throw_wins():
    sic_bo = words_of(load("sic-bo"))
    assert " 3 Double 1; Triple 1; Any Triple; Single 1 4 Small; Double 1; Total 4;" in sic_bo
    assert "Small; Total 6; Combination 1-2, 1-3, 2-3; Single 1, 2, 3 " in sic_bo
    assert "Pay these" not in words_of(load("chuck-a-luck"))


def test_a_call_says_nothing_against_the_bets_that_its_throw_pays(run):
    said = run("ruling", "6", "4-4", "--house", "craps", "--bet", "hard 8").out
    assert "The round goes on until 6 or 7." in said
    assert "won on throw 2" in said
