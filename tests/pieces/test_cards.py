"""Cards are read back one to a page, and measured where they stand on a sheet."""

import io
import re
from fractions import Fraction
from functools import cache

import pikepdf
import pytest
from PIL import Image

import oddscalc
from tests.pieces.formulas import NICKS, PLACE, USUAL_CHANCES, odds
from tests.pieces.houses import BUILT_IN, WRITTEN
from tests.printing.reading import (
    MM,
    all_text,
    beside,
    lines_of,
    page_sizes,
    picture,
    printed,
    text_of,
    the,
)

pytestmark = pytest.mark.pdf

TRIMS = {"poker": (63.5, 88.9), "bridge": (57.15, 88.9), "tarot": (69.85, 120.65)}
THEMES = ("tavern", "casino", "plain")
SAMPLE = {
    name: (THEMES[n % 3], [*TRIMS][n // 3 % 3]) for n, name in enumerate((*BUILT_IN, *WRITTEN))
}


@pytest.fixture(scope="module")
def faces(houses):
    @cache
    def faces(name):
        theme, size = SAMPLE[name]
        return printed(houses(name), "cards", theme=theme, size=size, arrange="single")

    return faces


@pytest.mark.parametrize("name", SAMPLE)
def test_every_face_is_marked_and_keeps_its_text_clear_of_the_trim(name, faces, houses):
    sizes, (width, height) = page_sizes(faces(name)), TRIMS[SAMPLE[name][1]]
    assert len(sizes) % 2 == 0
    for page, size in enumerate(sizes):
        assert size == pytest.approx((width, height), abs=0.06)
        lines = [line for line in lines_of(faces(name), page) if line.text]
        assert houses(name).mark in [line.text for line in lines]
        for line in lines:
            across = min(line.x, width - line.x) - line.width / 2
            down = min(line.y, height - line.y) - line.height / 2
            assert min(across, down) >= 25.4 / 8


def test_each_main_has_a_card_with_its_first_throw_and_its_six_chances(faces):
    for n, (main, chances) in enumerate(USUAL_CHANCES.items()):
        front, back = (lines_of(faces("hazard"), 2 * n + side) for side in (0, 1))
        rows = [line for line in back if line.y > 25 and line.x < 15 and line.text.isdecimal()]
        assert {int(row.text): beside(back, row) for row in rows} == {
            chance: [odds(chance, main)] for chance in chances
        }
        assert beside(front, the(front, "Nick")) == [str(NICKS[main])[1:-1]]
        ways = sum(6 - abs(total - 7) for total in NICKS[main])
        nick = Fraction(36 - ways, ways)
        assert f"pays {nick.numerator} to {nick.denominator} Out" in text_of(faces("hazard"), 2 * n)


def test_each_point_has_a_card_with_its_odds_and_the_bets_on_its_number(faces):
    for n, (point, times) in enumerate({4: 3, 5: 4, 6: 5}.items()):
        front, back = (text_of(faces("craps"), 2 * n + side) for side in (0, 1))
        assert f"Take odds {odds(point, 7)} up to {times}× your bet" in front
        assert f"Lay odds {odds(7, point)} to win up to {times}× your bet" in front
        assert f"Place {point} {PLACE[point]} Buy {point} {odds(point, 7)}" in back
        assert f"Buy {point} costs 5% of the stake" in back
    for words in ("Natural 7, 11 Craps 2, 3, 12", "handed back on 12", "Eleven 15 to 1"):
        assert words in all_text(faces("craps"))


@pytest.mark.parametrize(("name", "cards"), [("hazard", 6), ("craps", 7)])
def test_a_deck_has_only_the_odds(name, cards, faces):
    assert len(page_sizes(faces(name))) == 2 * cards
    assert not re.search(r"\d v \d|\d\.\d+%|\bN\b|\d/\d", all_text(faces(name)))


def test_a_game_without_rounds_has_a_sheet_of_cards_with_its_pays():
    pdf = printed("chuck-a-luck", "cards")
    assert [*map(len, placed(pdf))] == [9, 9]
    assert re.search(r"Single \D+1 to 1 \D+2 to 1 \D+3 to 1", all_text(pdf))


def test_a_houses_own_bets_are_on_its_cards(faces):
    for name in ("boar", "triple"):
        assert "Sisters 4 to 5" in all_text(faces(name))


def placed(pdf):
    """For each sheet: the left, foot, width and height of each face on it, in the deck's order."""
    sheets = []
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        for page in opened.pages:
            clips = [each.operands for each in pikepdf.parse_content_stream(page, "re")]
            sheets.append([tuple(map(float, clip)) for clip in reversed(clips)])
    return sheets


@pytest.mark.parametrize(
    ("size", "paper", "decks"), [("poker", "a4", 1), ("bridge", "letter", 1), ("tarot", "a3", 2)]
)
def test_backs_lie_behind_their_fronts_when_the_sheet_is_flipped(size, paper, decks):
    pdf = printed("hazard", "cards", size=size, paper=paper)
    sheets, (width, _) = placed(pdf), page_sizes(pdf)[0]
    assert sum(map(len, sheets)) == 12 * decks
    for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True):
        for (x, *rest), back in zip(fronts, backs, strict=True):
            assert back == pytest.approx((width - x - rest[1], *rest), abs=0.01)
            assert rest[1:] == pytest.approx(TRIMS[size])


def test_on_a_part_filled_sheet_the_ink_of_both_sides_coincides():
    pdf = printed("craps", "cards", theme="plain")
    front, back = picture(pdf, 0, 2), picture(pdf, 1, 2).transpose(Image.Transpose.FLIP_LEFT_RIGHT)

    def inked(side):
        """Each of the nine places, well inside its cut lines."""
        places = [(30 + 127 * c, 40 + 178 * r) for r in range(3) for c in range(3)]
        crops = (side.crop((x, y, x + 100, y + 150)).convert("L") for x, y in places)
        return [crop.getextrema()[0] < 128 for crop in crops]

    assert inked(front) == inked(back) == [True] * 7 + [False] * 2
    cuts = [x for x in range(front.width) if front.getpixel((x, 1)) != (255, 255, 255)]
    assert cuts
    assert cuts == [x for x in range(front.width) if front.getpixel((x, 592)) != (255, 255, 255)]


def test_fold_over_cards_have_each_back_beside_its_front():
    sheets = placed(printed("craps", "cards", arrange="fold", paper="letter"))
    assert len(sheets) > 1
    for sheet in sheets:
        for (x, *rest), back in zip(sheet[::2], sheet[1::2], strict=True):
            assert back == pytest.approx((x + 63.5, *rest))


@pytest.mark.parametrize(
    ("upload", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
    ],
)
def test_uploads_have_the_printers_sizes(upload, size, pixels, houses, tmp_path):
    done = oddscalc.render(
        "cards", tmp_path / "card.png", house=houses("fixed"), upload=upload, size=size
    )
    assert done.files[0].name in ("card-1.png", "card-01.png")
    for path in done.files:
        with Image.open(path) as png:
            assert png.size == pixels


def test_a_single_card_has_an_exact_trim_inside_its_bleed(houses):
    with pikepdf.open(io.BytesIO(printed(houses("fixed"), "cards", bleed="0.125in"))) as opened:
        for page in opened.pages:
            trim = [float(side) * MM for side in page.trimbox]
            assert trim == pytest.approx([3.175, 3.175, 66.675, 92.075], abs=0.001)
