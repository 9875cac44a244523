"""The layouts are read back from their PDFs, and held against formulas written here."""

import io
import re
from functools import cache
from itertools import combinations
from math import dist

import pikepdf
import pytest

from oddscalc.houses.load import load
from tests.pieces.drawn import drawing_of
from tests.pieces.formulas import PLACE, POINTS, odds
from tests.pieces.houses import WRITTEN
from tests.printing.reading import (
    column,
    lines_of,
    page_sizes,
    picture,
    printed,
    text_of,
    the,
    under,
)

pytestmark = pytest.mark.pdf

# Each house once, with the themes and the sizes spread among them.
SAMPLE = {
    "hazard": ("tavern", "900x600mm", (900, 600)),
    "hazard-traditional": ("casino", "a3", (420, 297)),
    "craps": ("casino", "900x600mm", (900, 600)),
    "craps-bar-2": ("tavern", "72x36in", (1828.8, 914.4)),
    "craps-starter": ("casino", "900x600mm", (900, 600)),
    "crapless": ("plain", "14x4ft", (4267.2, 1219.2)),
    "fixed": ("plain", "a2", (594, 420)),
    "chosen": ("tavern", "120x80cm", (1200, 800)),
    "own-nicks": ("casino", "900x600mm", (900, 600)),
    "boar": ("tavern", "14x4ft", (4267.2, 1219.2)),
    "bare-hazard": ("plain", "60x60in", (1524, 1524)),
    "triple": ("casino", "a1", (841, 594)),
    "rewritten": ("tavern", "a0", (1189, 841)),
    "bare-craps": ("casino", "tabloid", (431.8, 279.4)),
    "few-points": ("plain", "a3", (420, 297)),
}


@pytest.fixture(scope="module")
def pdf(houses):
    return cache(lambda name: printed(houses(name), theme=SAMPLE[name][0], size=SAMPLE[name][1]))


@pytest.fixture(scope="module")
def lines(pdf):
    return cache(lambda name: lines_of(pdf(name)))


@pytest.fixture(scope="module")
def areas(houses, lines):
    """For each place where chips go, the lines that the PDF has inside it."""

    @cache
    def areas(name):
        theme, size, _ = SAMPLE[name]
        return [
            (area, [e for e in lines(name) if box.x < e.x < box.right and box.y < e.y < box.bottom])
            for area, box in drawing_of(houses(name), size, theme=theme).areas
        ]

    return areas


def words_in(areas):
    return {area: [line.text for line in inside] for area, inside in areas}


def boxes_of(areas):
    """From left to right: each point's number, the odds over it, and the place pay under it."""
    found = []
    for area, inside in sorted((a for a in areas if a[1]), key=lambda each: each[1][0].x):
        if area.startswith("Point "):
            (number,) = inside
            point = {"SIX": 6, "NINE": 9}.get(number.text) or int(number.text)
            near = {a: e[-1].text for a, e in areas if e and abs(e[0].x - number.x) < 300}
            found.append((point, near[f"Puck on {point}"], near.get(f"Place {point}")))
    return found


def boxes(points):
    return [(point, odds(point, 7), PLACE[point]) for point in points]


@pytest.mark.parametrize("name", SAMPLE)
def test_each_house_prints_at_its_size_in_its_own_embedded_typeface(name, pdf, houses):
    theme, _, size = SAMPLE[name]
    assert page_sizes(pdf(name)) == [size]
    assert houses(name).mark in text_of(pdf(name))
    with pikepdf.open(io.BytesIO(pdf(name))) as opened:
        fonts = list(opened.pages[0].Resources.Font.values())
        assert fonts
        for font in fonts:
            assert ("+EB-Garamond" if theme == "tavern" else "+Fira-Sans") in str(font.BaseFont)
            assert font.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()


def test_the_six_craps_prices_stand_in_their_boxes(areas):
    assert boxes_of(areas("craps")) == boxes(POINTS)


@pytest.mark.parametrize("point", POINTS)
def test_a_number_has_place_and_buy_in_front_and_lay_and_dont_come_behind(point, areas):
    inside = dict(areas("craps"))
    number = inside[f"Point {point}"][0]
    for strip in ("Place", "Buy", "Lay", "Don't Come on"):
        assert (inside[f"{strip} {point}"][0].y > number.y) == (strip in ("Place", "Buy"))
    assert inside[f"Buy {point}"][1].text == odds(point, 7)
    assert inside[f"Lay {point}"][1].text == odds(7, point)


def test_the_side_bets_have_a_spot_for_each_total_that_they_collect(areas):
    said = words_in(areas("craps"))
    for bet, totals in {
        "All Small": range(2, 7),
        "All Tall": range(8, 13),
        "Fire Bet": POINTS,
    }.items():
        assert [int(text) for text in said[bet] if text.isdecimal()] == [*totals]


def test_a_long_table_has_two_ends_one_centre_and_the_hops(areas, lines):
    found = lines("craps-bar-2")
    assert boxes_of(areas("craps-bar-2")) == boxes(POINTS) * 2
    left, right = sorted((line for line in found if line.text == "FIELD"), key=lambda e: e.x)
    assert (left.x + right.x, left.y) == pytest.approx((1828.8, right.y), abs=3)
    assert the(found, "HARDWAYS").x == pytest.approx(1828.8 / 2, abs=1)
    hops = [said for area, said in words_in(areas("craps-bar-2")).items() if " hop " in area]
    assert sorted(hops) == [["15 to 1"]] * 15 + [["30 to 1"]] * 6


def test_a_crapless_house_has_ten_boxes_big_6_and_8_and_no_dont(areas, pdf):
    assert boxes_of(areas("crapless")) == boxes((2, 3, *POINTS, 11, 12)) * 2
    assert "DON’T" not in text_of(pdf("crapless"))
    assert {"Big 6", "Big 8"} <= {name for name, _ in drawing_of(load("crapless")).areas}


def test_the_centre_bets_show_their_pays(lines):
    pays = {"HARD 4": 7, "HARD 6": 9, "HARD 8": 9, "HARD 10": 7}
    pays |= {"TWO": 30, "TWELVE": 30, "THREE": 15, "ELEVEN": 15}
    for name, price in pays.items():
        assert under(lines("craps"), the(lines("craps"), name)) == [f"{price} to 1"]


def ringed_in_the_field(lines):
    name = the(lines, "FIELD")
    captions = [e for e in lines if e.text.startswith("pays") and abs(e.y - name.y) < 30]
    return {[e for e in column(lines, c) if e.y < c.y][-1].text: c.text for c in captions}


def test_the_field_rings_the_totals_that_pay_more(lines):
    assert ringed_in_the_field(lines("craps")) == {"2": "pays 2 to 1", "12": "pays 2 to 1"}
    assert ringed_in_the_field(lines("triple")) == {"2": "pays 2 to 1", "12": "pays 3 to 1"}
    assert the(lines("rewritten"), "one throw: 3, 4, 10 or 11 pays 1 to 1")
    assert under(lines("craps"), the(lines("craps"), "FIELD")) == [
        "one throw: 3, 4, 9, 10 or 11 pays 1 to 1"
    ]


def test_a_pay_table_sets_each_price_under_its_line(lines):
    tables = {
        "craps": {"4 points": "24 to 1", "5 points": "249 to 1", "6 points": "999 to 1"},
        "boar": {"3 doubles": "4 to 1", "5 doubles": "15 to 1", "6 doubles": "100 to 1"},
        "rewritten": {"two 6s": "breaks even", "three 6s": "4 to 1"},
    }
    for name, table in tables.items():
        assert {t: under(lines(name), the(lines(name), t))[0] for t in table} == table


def test_a_houses_own_bets_and_pays_appear(areas, pdf):
    assert words_in(areas("triple"))["Sisters"][-1] == "4 to 5"
    assert boxes_of(areas("triple"))[2] == (6, "6 to 5", "8 to 7")
    assert "Place and Hardway bets are off on a come-out" in text_of(pdf("triple"))


def test_a_rewritten_bet_says_what_wins_and_a_withdrawn_one_is_gone(areas, lines, pdf):
    found, text = lines("rewritten"), text_of(pdf("rewritten"))
    assert "a 7 comes in the next two throws" in " ".join(under(found, the(found, "ANY SEVEN"), 3))
    assert "5% of the stake" in text
    assert boxes_of(areas("rewritten"))[1] == (5, "3 to 2", None)
    for gone in ("HARD 4", "equal parts on 2, 3, 11 and 12", "BIG", "ANY CRAPS"):
        assert gone in text_of(pdf("craps"))
        assert gone not in text


def test_a_field_that_cannot_be_drawn_as_totals_keeps_a_box(house_file):
    house = house_file(
        'extends = "craps"\n[pays]\n'
        'field = { "3, 4, 9, 10 or 11" = "push", 2 = "9 to 1", 12 = "8 to 1" }'
    )
    found = lines_of(printed(house))
    top = " ".join(line.text for line in found if line.y < 120)
    assert re.search("10 or 11 breaks even +12 8 to 1 +2 9 to 1", top)
    assert the(found, "FIELD").y < 110


@pytest.mark.parametrize("name", ["fixed", "chosen", "own-nicks", "boar", "rewritten"])
def test_a_name_is_printed_as_it_is_written(name, pdf, houses):
    assert houses(name).name.replace("'", "’") in text_of(pdf(name))


def test_the_felt_takes_the_theme_or_the_houses_colour(pdf):
    grounds = {"craps": "0b5d3b", "few-points": "ffffff", "triple": "000080"}
    for name, colour in grounds.items():
        assert picture(pdf(name), per_mm=0.5).getpixel((1, 1)) == tuple(bytes.fromhex(colour))


@pytest.mark.parametrize("name", SAMPLE)
def test_every_betting_area_takes_a_chip(name, houses):
    for size in ("900x600mm", "1500x600mm", "72x36in", "1x1m"):
        drawing = drawing_of(houses(name), size)
        assert len(drawing.areas) > 5
        assert [area for area, box in drawing.areas if min(box.width, box.height) < 45] == []
        middles = [box.middle for _, box in drawing.areas]
        assert min(dist(*pair) for pair in combinations(middles, 2)) >= 45


def test_the_felt_has_a_place_for_each_usual_bet():
    craps = {name for name, _ in drawing_of(load("craps")).areas}
    assert {"Pass Line", "Don't Pass", "Come", "Don't Come", "Field", "Big 6", "Fire Bet"} <= craps
    assert {"Pass odds", "Puck off", "Horn", "C and E, C", "C and E, E"} <= craps


@pytest.mark.parametrize(
    ("name", "pips"), [("craps", [6, 6]), ("craps-bar-2", [1, 1]), ("few-points", [1, 2, 2, 3])]
)
def test_the_barred_throw_is_drawn_as_dice(name, pips, houses, monkeypatch):
    from oddscalc.pieces.draw import dice

    drawn = []
    monkeypatch.setattr(dice, "pips_path", lambda face, *_: drawn.append(face) or "")
    drawing_of(houses(name))
    assert sorted(drawn[-len(pips) :]) == pips  # Don't Come is the last to be drawn with dice


def test_a_wider_layout_is_laid_out_anew_and_not_stretched(areas):
    for name in ("hazard", "boar"):
        figure = dict(areas(name))["Main 8"][0]
        assert figure.width / figure.height == pytest.approx(0.66, abs=0.05)


def test_too_many_bets_bring_a_warning_with_a_size_that_holds_them(house_file, run):
    bets = "".join(
        f'[bets."Race {a} and {b}"]\nwins = "{a} and {b} before 7"\npays = "2 to 1"\n'
        for a, b in combinations((2, 3, 4, 5, 6, 8, 9, 10), 2)
    )
    house = house_file(f'extends = "hazard"\n{bets}')
    ran = run("print", "layout", "--house", house, "-o", house.with_suffix(".pdf"))
    message = " ".join(ran.err.split())
    assert "900 × 600 mm has no room for" in message
    assert "FIRST-THROW NICK" in text_of(house.with_suffix(".pdf").read_bytes())
    areas = drawing_of(load(house), re.search(r"--size (\w+)", message)[1]).areas
    assert sum(name.startswith("Race") for name, _ in areas) == 2 * 28


@pytest.mark.parametrize(
    ("name", "options"),
    [("boar", {"shape": "round"}), ("sic-bo", {"theme": "tavern"}), ("chuck-a-luck", {})],
)
def test_the_pdf_has_every_letter_that_was_drawn(name, options, houses):
    house = houses(name) if name in WRITTEN else load(name)
    drawn = "".join(label.text for label in drawing_of(house, **options).labels)
    assert "".join(text_of(printed(house, **options)).split()) == "".join(drawn.split())


def test_the_same_input_gives_the_same_bytes(pdf):
    assert printed("craps") == pdf("craps")


def test_the_html_layout_stands_alone_and_escapes_the_name(houses, run, tmp_path, house_file):
    run("print", "layout", "--house", house_file(WRITTEN["own-nicks"]), "-o", tmp_path / "a.html")
    html = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Tom" in html
    assert "<b>" not in html
    assert set(re.findall(r'url\("(\w+):', html)) == {"data"}
