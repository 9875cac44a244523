"""The poster, the tent and the mat."""

from functools import cache

import pytest
import zxingcpp

import oddscalc
from oddscalc.editions.choose import facts_of
from oddscalc.houses.load import load
from tests.pieces.formulas import POINTS, USUAL_CHANCES, odds
from tests.pieces.houses import LONG_NAME, crowded
from tests.printing.reading import all_text, column, lines_of, page_sizes, picture, printed

pytestmark = pytest.mark.pdf

SIGNS = ("poster", "tent", "mat")
THEMES = ("tavern", "casino", "plain")


@cache
def crowded_house(extends):
    return oddscalc.read_house(crowded(extends))


def squeezed(text):
    return "".join(text.replace("’", "'").split())


@pytest.mark.parametrize("piece", [*SIGNS, "layout", "rules", "crib", "cards"])
@pytest.mark.parametrize(
    ("extends", "theme"), [("hazard", "tavern"), ("craps", "casino"), ("crapless", "plain")]
)
def test_a_long_name_and_twenty_bets_fit_and_the_name_is_whole(piece, extends, theme):
    house = crowded_house(extends)
    pdf = printed(house, piece, theme=theme, **{"arrange": "single"} if piece == "cards" else {})
    pages = range(len(page_sizes(pdf)))
    text = "".join(line.text for page in pages for line in lines_of(pdf, page))
    assert squeezed(LONG_NAME) in squeezed(text)
    assert house.mark in text


@pytest.mark.parametrize("piece", SIGNS)
def test_each_has_hazards_odds_row_by_row(piece):
    prices = {odds(chance, main) for main, each in USUAL_CHANCES.items() for chance in each}
    text = " ".join(line.text for line in lines_of(printed("hazard", piece)))
    found = [word for word in text.replace(" to ", "_to_").split() if "_to_" in word]
    rows = " ".join(odds(chance, main) for main, each in USUAL_CHANCES.items() for chance in each)
    assert rows in " ".join(w for w in (f.replace("_", " ") for f in found) if w in prices)


@pytest.mark.parametrize("piece", SIGNS)
def test_each_has_the_true_odds_of_every_point(piece):
    text = all_text(printed("craps", piece))
    assert [point for point in POINTS if odds(point, 7) not in text] == []


@pytest.mark.parametrize("piece", SIGNS)
@pytest.mark.parametrize(("extends", "game"), [("hazard", "HAZARD"), ("craps", "CRAPS")])
def test_each_names_the_game_and_offers_no_side_bet(piece, extends, game):
    house = oddscalc.read_house(f'extends = "{extends}"\nname = "The Boar"')
    text = squeezed(" ".join(line.text for line in lines_of(printed(house, piece))))
    assert game in text
    assert [
        said for said in ("hardpays", "hardway", "sidebet", "forthechance") if said in text.lower()
    ] == []


def test_a_sign_gives_only_the_price_that_is_paid():
    text = all_text(printed("sic-bo", "poster"))
    assert "180 to 1" in text
    assert "215 to 1" not in text


def test_the_mat_of_chuck_a_luck_has_all_six_faces():
    facts = facts_of(load("chuck-a-luck"))
    assert [place.dice for place in facts.edition.mat_places(facts)] == [(n,) for n in range(1, 7)]


def test_a_poster_has_five_steps_at_any_size():
    for size, millimetres in {None: (297, 420), "a1": (594, 841)}.items():
        pdf = printed("hazard", "poster", size=size)
        assert page_sizes(pdf) == [millimetres]
        first = next(line for line in lines_of(pdf) if line.text == "1")
        steps = [line.text for line in column(lines_of(pdf), first, 3) if line.text.isdecimal()]
        assert steps[:5] == [*"12345"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("piece", ["poster", "tent"])
def test_the_qr_code_leads_to_the_houses_page(piece, theme):
    url = "https://example.org/würfel?table=7&night=2"
    house = oddscalc.read_house(f'extends = "craps"\nurl = "{url}"')
    codes = zxingcpp.read_barcodes(picture(printed(house, piece, theme=theme), per_mm=5))
    assert [code.text for code in codes] == [url]


def test_without_a_url_there_is_no_code():
    assert zxingcpp.read_barcodes(picture(printed("craps", "tent"), per_mm=5)) == []


def test_the_tent_gives_the_limits_and_the_fee_in_chips_and_in_money():
    house = oddscalc.read_house(
        'extends = "hazard"\nrules.fee = "2 chips"\n'
        'chips = { value = "$5", minimum = 2, maximum = 20 }'
    )
    text = " ".join(line.text for line in lines_of(printed(house, "tent")))
    assert [said for said in ("$5", "20 chips ($100)", "2 chips ($10)") if said not in text] == []
