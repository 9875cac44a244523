"""The tiles are cut and joined as a person would, by their printed lines and names."""

import io
import re
from functools import cache

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageFilter

from oddscalc.pdf.sizes import PAPER_SIZES, Size
from oddscalc.pdf.tiles import tiling
from tests.printing.reading import MM, lines_of, page_sizes, picture, printed, text_of

pytestmark = pytest.mark.pdf

PER_MM = 2
SIZE = {"size": "600x400mm", "theme": "plain"}


@cache
def tiles(paper):
    return printed("craps", tile=True, paper=paper, **SIZE)


def names(pdf):
    return [lines_of(pdf, n)[0].text for n in range(1, len(page_sizes(pdf)))]


def strokes(pdf, page, dashed):
    """The hairlines ruled on a sheet, in millimetres from its top left."""
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        contents = b"".join(each.read_bytes() for each in opened.pages[page].Contents).decode()
    ruled = re.search(rf"0.12 w \[{'2 1.5' * dashed}\] 0 d(.*?)S", contents, re.DOTALL)[1]
    return [tuple(map(float, re.findall(r"[-\d.]+", line))) for line in ruled.strip().split("\n")]


def cut_corner(pdf, page):
    cuts = strokes(pdf, page, dashed=True)
    return min(x for x, _, to, _ in cuts if x == to), min(y for _, y, _, to in cuts if y == to)


def crosses(pdf, page):
    """Their middles, from the cut corner."""
    left, top = cut_corner(pdf, page)
    lines = strokes(pdf, page, dashed=False)
    return {(round((a + c) / 2 - left, 2), round((b + d) / 2 - top, 2)) for a, b, c, d in lines}


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_tiles_joined_by_their_crosses_match_the_layout_in_one_piece(paper):
    pdf, master = tiles(paper), picture(printed_whole(), per_mm=PER_MM)
    assert {tuple(sorted(size)) for size in page_sizes(pdf)} == {
        {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}[paper]
    }
    # The first tile lies under its neighbours, whose cut edges must pass through its crosses.
    across, down = (max(each) - 0.1 for each in zip(*crosses(pdf, 1), strict=True))
    joined = Image.new("RGB", master.size, "red")
    for page, name in enumerate(names(pdf), 1):
        row, column = ord(name[0]) - ord("A"), int(name[1:]) - 1
        sheet = picture(pdf, page, PER_MM)
        left, top = (round(side * PER_MM) + 1 for side in cut_corner(pdf, page))
        at = round(column * across * PER_MM) + 1, round(row * down * PER_MM) + 1
        joined.paste(sheet.crop((left, top, *sheet.size)), at)
    inside = (4, 4, master.width - 4, master.height - 4)
    assert differing(joined.crop(inside), master.crop(inside)) == 0
    assert differing(ImageChops.offset(joined, 6, 0).crop(inside), master.crop(inside)) > 5000


@cache
def printed_whole():
    return printed("craps", **SIZE)


def differing(first, second):
    """Pixels that are far apart, once the blur has forgiven half a millimetre of rounding."""
    first, second = (p.convert("L").filter(ImageFilter.BoxBlur(3)) for p in (first, second))
    return sum(ImageChops.difference(first, second).histogram()[110:])


def test_a_cut_edge_halves_the_crosses_that_the_tile_beneath_completes():
    pdf = tiles("a4")
    first, second = crosses(pdf, 1), crosses(pdf, 2)
    seam = max(x for x, _ in first)
    beneath, on_top = {y for x, y in first if x == seam}, {y for x, y in second if x < 0.2}
    assert len(beneath) == 2
    assert beneath == on_top


def test_the_first_sheet_maps_and_names_every_tile():
    pdf = tiles("letter")
    on_map = [line for line in lines_of(pdf) if re.fullmatch(r"[A-Z]\d+", line.text)]
    in_reading_order = sorted(on_map, key=lambda line: (round(line.y / 5), line.x))
    assert [line.text for line in in_reading_order] == names(pdf)
    for words in (f"in {len(names(pdf))} sheets", "Letter paper", "600 × 400 mm", "100 mm long"):
        assert words in text_of(pdf)


def test_the_test_bar_is_100_mm_long():
    pdf = tiles("a4")
    caption = next(line for line in lines_of(pdf) if line.text.startswith("This bar"))
    sheet = picture(pdf, per_mm=5).convert("L").point(lambda grey: 255 * (grey < 128))
    left, _, right, _ = sheet.crop(
        (0, round((caption.y - 6) * 5), sheet.width, round((caption.y - 2.2) * 5))
    ).getbbox()
    assert (right - left) / 5 == pytest.approx(100, abs=0.4)


def test_a_home_printer_gets_white_paper_and_the_artwork_once(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("print", "layout", "--house", "craps", "--size", "72x36in", "--tile").status == 0
    pdf = (tmp_path / "craps-layout-tiles.pdf").read_bytes()
    assert len(page_sizes(pdf)) > 30
    assert max(picture(pdf, 13).getcolors(100_000))[1] == (255, 255, 255)
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        forms = {form.objgen for p in opened.pages for form in p.Resources.XObject.values()}
        assert len(forms) == 1
        assert float(opened.get_object(forms.pop()).BBox[2]) * MM == pytest.approx(1828.8)


def test_the_same_input_gives_the_same_tiles():
    assert printed("craps", tile=True, paper="a3", **SIZE) == tiles("a3")


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("size", [(420, 297), (900, 600), (1828.8, 914.4), (4267.2, 1219.2)])
def test_tiles_cover_the_layout_and_keep_clear_of_the_papers_edge(size, paper):
    plan = tiling(Size(*size), PAPER_SIZES[paper])
    parts, window = [tile.part for tile in plan.tiles], plan.window
    assert (parts[0][:2], (parts[-1].right, parts[-1].bottom)) == ((0, 0), pytest.approx(size))
    assert parts[0].right - parts[1].x == pytest.approx(10)
    for above, below in zip(parts, parts[plan.columns :], strict=False):
        assert above.bottom - below.y == pytest.approx(10)
    assert window[2:] == pytest.approx(parts[0][2:])
    edges = window.x, window.y, plan.sheet.width - window.right, plan.sheet.height - window.bottom
    assert min(edges) >= 10


def test_tiles_ask_the_viewer_not_to_scale_them():
    with pikepdf.open(io.BytesIO(tiles("a4"))) as opened:
        assert opened.Root.ViewerPreferences.PrintScaling == "/None"
