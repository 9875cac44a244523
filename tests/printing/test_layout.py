"""The layouts are read back from their PDFs, and held against formulas written here."""

import io
import re
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import dist

import pikepdf
import pytest

from oddscalc.houses.load import load
from oddscalc.printing.options import order
from oddscalc.printing.pieces.layout import piece as layout
from tests.printing.formulas import NICKS, PLACE, POINTS, USUAL_CHANCES, caster_wins, odds, ways
from tests.printing.houses import WRITTEN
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

PRICE = re.compile(r"\d+ to \d+")
# Each house once, with the themes and the sizes spread among them.
SAMPLE = {
    "hazard": ("tavern", "900x600mm", (900, 600)),
    "hazard-traditional": ("casino", "a3", (420, 297)),
    "craps": ("casino", "900x600mm", (900, 600)),
    "craps-bar-2": ("tavern", "72x36in", (1828.8, 914.4)),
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


def mains_of(lines):
    """Each Main is the figure that stands over a percentage."""
    shares = [line for line in lines if re.fullmatch(r"\d\d\.\d\d%", line.text)]
    figures = ([each for each in column(lines, s) if each.y < s.y][-1] for s in shares)
    return {int(figure.text): (figure, s) for figure, s in zip(figures, shares, strict=True)}


def row_of(lines, main):
    figure, share = mains_of(lines)[main]
    top, foot = figure.y - figure.height, share.y + share.height
    return [line for line in lines if top < line.y < foot and line.x > figure.x + figure.height]


def grid_of(lines):
    """Each price, by the Main of its row and the ringed figure nearest to it."""
    found = {}
    for main in mains_of(lines):
        row = row_of(lines, main)
        figures = [line for line in row if line.text.isdecimal()]
        for price in (line for line in row if PRICE.fullmatch(line.text)):
            before = [figure for figure in figures if figure.x < price.x + 3]
            chance = int(max(before, key=lambda figure: figure.x).text)
            assert (main, chance) not in found
            found[main, chance] = (price.text, *under(row, price))
    return found


def grid(chances):
    prices = {(m, c): odds(c, m) for m, each in chances.items() for c in each}
    return {
        cell: (price, "{2} with, {0} against".format(*price.split()))
        for cell, price in prices.items()
    }


def first_throw_of(lines, main):
    row = row_of(lines, main)
    beside = (
        min((e for e in row if e.x > call.x), key=lambda e: e.x - call.x + 20 * abs(e.y - call.y))
        for call in (the(row, "NICK"), the(row, "OUT"))
    )
    return tuple(line.text for line in beside)


def boxes_of(lines):
    """From left to right: each point's number, the odds over it, and the place pay under it."""
    found = []
    for caption in sorted((e for e in lines if e.text == "TRUE ODDS"), key=lambda e: e.x):
        price, number, *then = under(lines, caption, 4)
        point = {"SIX": 6, "NINE": 9}.get(number) or int(number)
        found.append((point, price, then[1] if then[:1] == ["PLACE PAYS"] else None))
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


@pytest.mark.parametrize("name", ["hazard", "hazard-traditional", "chosen", "boar", "bare-hazard"])
def test_the_thirty_hazard_prices_stand_in_their_cells(name, lines):
    assert len(grid(USUAL_CHANCES)) == 30
    assert grid_of(lines(name)) == grid(USUAL_CHANCES)


def test_each_row_shows_its_nicks_its_outs_and_how_often_the_caster_wins(lines):
    nicks = dict(NICKS)
    for main, (_, share) in mains_of(lines("hazard")).items():
        outs = [total for total in (2, 3, 11, 12) if total not in nicks[main]]
        calls = tuple(", ".join(map(str, totals)) for totals in (nicks[main], outs))
        assert first_throw_of(lines("hazard"), main) == calls
        assert share.text == f"{float(caster_wins(main)):.2%}"
        del nicks[main]
    assert not nicks


def test_the_bet_on_each_main_pays_its_true_odds(lines):
    for main in USUAL_CHANCES:
        against = Fraction(24 - ways(main), ways(main))
        price = f"{against.numerator} to {against.denominator}"
        assert under(lines("hazard"), the(lines("hazard"), f"Main is {main}"), 2) == ["pays", price]


def test_the_grid_follows_a_houses_own_first_throw(lines):
    changed = {5: [3, 4, 6, 7, 8, 9, 10, 11, 12], 7: [5, 6, 8, 9]}
    assert grid_of(lines("own-nicks")) == grid(USUAL_CHANCES | changed)
    assert first_throw_of(lines("own-nicks"), 7) == ("7, 11, 12", "2, 3, 4, 10")


def test_a_fixed_main_has_one_row_and_no_fee(lines, pdf):
    assert grid_of(lines("fixed")) == grid({7: POINTS})
    assert "Fee" not in text_of(pdf("fixed"))


def test_the_felt_says_which_main_its_side_bets_assume(pdf):
    assert "for Mains that are thrown" in text_of(pdf("hazard"))
    assert "a caster who chooses 7" in text_of(pdf("chosen"))
    assert "Figures are for" not in text_of(pdf("bare-hazard"))


def test_the_turn_the_fee_and_the_stakes_follow_the_house(pdf):
    assert "OUTS RUNNING" in text_of(pdf("hazard-traditional"))
    for words in ("Fee: 2% of the stake", "at most 50 chips", "1 2 3 4 5 6 7 8 9 10 11 12"):
        assert words in text_of(pdf("chosen"))


def test_the_six_craps_prices_stand_in_their_boxes(lines):
    assert boxes_of(lines("craps")) == boxes(POINTS)


def test_a_long_table_has_two_ends_and_one_centre(lines):
    found = lines("craps-bar-2")
    assert boxes_of(found) == boxes(POINTS) * 2
    left, right = sorted((line for line in found if line.text == "FIELD"), key=lambda e: e.x)
    assert (left.x + right.x, left.y) == pytest.approx((1828.8, right.y), abs=3)
    assert the(found, "HARDWAYS").x == pytest.approx(1828.8 / 2, abs=1)


def test_a_crapless_house_has_ten_boxes_and_no_dont(lines, pdf):
    assert boxes_of(lines("crapless")) == boxes((2, 3, *POINTS, 11, 12)) * 2
    assert "DON’T" not in text_of(pdf("crapless"))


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
        "rewritten": {"two 6s": "pushes", "three 6s": "4 to 1"},
    }
    for name, table in tables.items():
        assert {t: under(lines(name), the(lines(name), t))[0] for t in table} == table


def test_a_houses_own_bets_and_pays_appear(lines, pdf):
    for name in ("boar", "triple"):
        box = under(lines(name), the(lines(name), "SISTERS"), 5)
        assert next(filter(PRICE.fullmatch, box)) == "4 to 5"
    assert "Pays 19 to 20" in text_of(pdf("boar"))
    assert boxes_of(lines("triple"))[2] == (6, "6 to 5", "8 to 7")
    assert "Place and hardway bets are off on a come-out" in text_of(pdf("triple"))


def test_a_rewritten_bet_says_what_wins_and_a_withdrawn_one_is_gone(lines, pdf):
    found, text = lines("rewritten"), text_of(pdf("rewritten"))
    assert "a 7 comes in the next 2 throws" in " ".join(under(found, the(found, "ANY SEVEN"), 3))
    assert "5% of the stake" in text
    assert boxes_of(found)[1] == (5, "3 to 2", None)
    for gone in ("HARD 4", "HORN", "BIG", "ANY CRAPS"):
        assert gone in text_of(pdf("craps"))
        assert gone not in text
    assert "AGAINST THE CASTER" not in text_of(pdf("bare-hazard"))
    assert "HAT TRICK" not in text_of(pdf("boar"))


def test_a_field_that_cannot_be_drawn_as_totals_keeps_a_box(house_file):
    house = house_file(
        'extends = "craps"\n[pays]\n'
        'field = { "3, 4, 9, 10 or 11" = "push", 2 = "9 to 1", 12 = "8 to 1" }'
    )
    found = lines_of(printed(house))
    assert {"pushes", "9 to 1", "8 to 1"} <= {line.text for line in found if line.y < 85}
    assert the(found, "FIELD").y < 85


@pytest.mark.parametrize("name", ["fixed", "chosen", "own-nicks", "boar", "rewritten"])
def test_a_name_is_printed_as_it_is_written(name, pdf, houses):
    assert houses(name).name.replace("'", "’") in text_of(pdf(name))


def test_the_felt_takes_the_theme_or_the_houses_colour(pdf):
    grounds = {"craps": "0b5d3b", "few-points": "ffffff", "triple": "000080"}
    for name, colour in grounds.items():
        assert picture(pdf(name), per_mm=0.5).getpixel((1, 1)) == tuple(bytes.fromhex(colour))


def drawing_of(house, size=None):
    job = order(house, "layout", None, size=size)
    return layout.drawn(job, layout.size_of(job), job.style.felt)


@pytest.mark.parametrize("name", SAMPLE)
def test_every_betting_area_takes_a_chip(name, houses):
    for size in ("900x600mm", "1500x600mm", "72x36in", "1x1m"):
        drawing = drawing_of(houses(name), size)
        assert len(drawing.areas) > 5
        assert [area for area, box in drawing.areas if min(box.width, box.height) < 45] == []
        middles = [box.middle for _, box in drawing.areas]
        assert min(dist(*pair) for pair in combinations(middles, 2)) >= 45


def test_the_default_layouts_have_a_place_for_each_usual_bet():
    hazard = {name for name, _ in drawing_of(load("hazard")).areas}
    assert {bet.name for bet in load("hazard").bets} <= hazard
    craps = {name for name, _ in drawing_of(load("craps")).areas}
    assert {"Pass Line", "Don't Pass", "Come", "Don't Come", "Field", "Big 6", "Fire Bet"} <= craps


@pytest.mark.parametrize(
    ("name", "pips"), [("craps", [6, 6]), ("craps-bar-2", [1, 1]), ("few-points", [1, 2, 2, 3])]
)
def test_the_barred_throw_is_drawn_as_dice(name, pips, houses, monkeypatch):
    from oddscalc.printing.draw import drawing

    drawn = []
    monkeypatch.setattr(drawing, "pips_path", lambda face, *_: drawn.append(face) or "")
    drawing_of(houses(name))
    assert sorted(drawn[-len(pips) :]) == pips  # Don't Come is the last to be drawn with dice


def test_a_wider_layout_is_laid_out_anew_and_not_stretched(lines):
    for name in ("hazard", "boar"):
        figure, _ = mains_of(lines(name))[8]
        assert figure.width / figure.height == pytest.approx(0.66, abs=0.05)


def test_too_many_bets_are_refused_with_a_size_that_holds_them(house_file, refused):
    bets = "".join(
        f'[bets."Race {a} and {b}"]\nwins = "{a} and {b} before 7"\npays = "2 to 1"\n'
        for a, b in combinations((2, 3, 4, 5, 6, 8, 9, 10), 2)
    )
    house = house_file(f'extends = "hazard"\n{bets}')
    message = refused("print", "layout", "--house", house, "-o", house.with_suffix(".pdf"))
    assert "900 × 600 mm is too small for the bets" in message
    areas = drawing_of(load(house), re.search(r"--size (\w+)", message)[1]).areas
    assert sum(name.startswith("Race") for name, _ in areas) == 28


def test_the_same_input_gives_the_same_bytes(pdf):
    assert printed("craps") == pdf("craps")


def test_the_html_layout_stands_alone_and_escapes_the_name(houses, run, tmp_path, house_file):
    run("print", "layout", "--house", house_file(WRITTEN["own-nicks"]), "-o", tmp_path / "a.html")
    html = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Tom" in html
    assert "<b>" not in html
    assert set(re.findall(r'url\("(\w+):', html)) == {"data"}
