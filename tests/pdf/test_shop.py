"""Files for a print shop: boxes, bleed, marks, pictures and PDF/X-4."""

import io
from functools import cache
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageCms

from oddscalc.pdf import raster
from tests.printing.reading import MM, lines_of, picture, printed, the

pytestmark = pytest.mark.pdf

GREEN, WHITE = (0x0B, 0x5D, 0x3B), (255, 255, 255)
PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")


@pytest.fixture
def profile(lacking):
    if not PROFILE.is_file():
        lacking(f"needs the CMYK profile {PROFILE}, from Debian's libgs-common")
    return PROFILE


@cache
def a3(**options):
    return printed("craps", size="a3", **options)


def boxes(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        page = opened.pages[0].obj
        return [
            [round(float(side) * MM, 3) for side in page[box]]
            for box in ("/MediaBox", "/BleedBox", "/TrimBox")
        ]


def test_without_bleed_the_page_is_the_trim():
    assert boxes(a3()) == [[0, 0, 420, 297]] * 3


def test_the_bleed_is_exact_and_full_of_felt():
    pdf = a3(bleed="0.5in")
    assert boxes(pdf) == [[0, 0, 445.4, 322.4]] * 2 + [[12.7, 12.7, 432.7, 309.7]]
    page = picture(pdf)
    for strip in ((0, 0, 445, 12), (0, 310, 445, 322), (0, 0, 12, 322), (433, 0, 445, 322)):
        assert [colour for _, colour in page.crop(strip).getcolors()] == [GREEN]


def test_crop_marks_stand_outside_the_bleed_in_line_with_the_trim():
    pdf = a3(bleed="3mm", crop_marks=True)
    assert boxes(pdf) == [[0, 0, 446, 323], [10, 10, 436, 313], [13, 13, 433, 310]]
    page = picture(pdf, per_mm=4)
    inked = page.convert("L").point(lambda grey: 255 * (grey < 230))
    for middle in (13, 433):
        for top in (0, 313.5):
            place = [round(4 * side) for side in (middle - 5, top, middle + 5, top + 9.5)]
            left, _, right, _ = inked.crop(place).getbbox()
            assert 19 <= left < right <= 22
    assert [colour for _, colour in page.crop((41, 41, 1740, 60)).getcolors()] == [GREEN]
    assert page.getpixel((800, 20)) == WHITE


def test_the_artwork_keeps_its_place_against_the_trim():
    plain = the(lines_of(a3()), "FIELD")
    for pdf, shift in ((a3(bleed="0.5in"), 12.7), (a3(bleed="3mm", crop_marks=True), 13)):
        moved = the(lines_of(pdf), "FIELD")
        assert (moved.x - plain.x, moved.y - plain.y) == pytest.approx((shift, shift), abs=0.05)


def test_a_png_has_the_pixels_and_the_dpi_that_were_asked_for(run, tmp_path):
    path = tmp_path / "felt.png"
    options = "--house", "craps", "--size", "24x16in", "--bleed", "0.25in", "--dpi", 40
    assert run("print", "layout", *options, "-o", path).status == 0
    with Image.open(path) as png:
        assert png.size == (980, 660)
        assert png.info["dpi"] == pytest.approx((40, 40), abs=0.02)
        assert png.getpixel((0, 0)) == png.getpixel((979, 659)) == GREEN


def test_a_png_drawn_in_bands_has_no_seams(monkeypatch):
    whole = Image.open(io.BytesIO(raster.pngs(a3(), 50)[0]))
    monkeypatch.setattr(raster, "BAND", 30_000)
    banded = Image.open(io.BytesIO(raster.pngs(a3(), 50)[0]))
    assert len(whole.getcolors(100_000)) > 100
    assert ImageChops.difference(whole, banded).convert("L").getextrema()[1] < 40


def colour_operators(opened):
    forms = [o for o in opened.objects if isinstance(o, pikepdf.Stream) and "/BBox" in o]
    return {
        (str(step.operator), tuple(map(float, step.operands)))
        for content in (*opened.pages, *forms)
        for step in pikepdf.parse_content_stream(content, "rg RG k K")
    }


def test_with_a_profile_the_file_is_pdf_x4_in_its_inks(profile):
    pdf = a3(bleed="3mm", profile=profile)
    assert pdf.startswith(b"%PDF-1.6")
    assert boxes(pdf)[2] == [3, 3, 423, 300]
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        (intent,) = opened.Root.OutputIntents
        assert (intent.S, intent.DestOutputProfile.N) == ("/GTS_PDFX", 4)
        assert intent.DestOutputProfile.read_bytes() == profile.read_bytes()
        metadata = opened.open_metadata()
        assert metadata["{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"] == "PDF/X-4"
        assert (metadata["dc:title"], metadata["pdf:Trapped"]) == ("Craps: table layout", "False")
        used = colour_operators(opened)
    assert {operator for operator, _ in used} == {"k", "K"}
    assert ("k", (0, 0, 0, 0)) in used  # white lettering is bare cloth
    to_screen = ImageCms.buildTransform(
        str(profile), ImageCms.createProfile("sRGB"), "CMYK", "RGB", 1, 0x2000
    )
    inks = (Image.new("CMYK", (1, 1), tuple(round(255 * i) for i in ink)) for _, ink in used)
    shown = [to_screen.apply(ink).getpixel((0, 0)) for ink in inks]
    assert any(colour == pytest.approx(GREEN, abs=14) for colour in shown)
    assert printed("craps", size="a3", bleed="3mm", profile=profile) == pdf


@pytest.mark.parametrize("theme", ["tavern", "plain"])
def test_black_text_is_on_the_black_plate_alone(theme, profile):
    pdf = printed("hazard", "poster", theme=theme, profile=profile)
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        inks = {ink for _, ink in colour_operators(opened)}
    assert (0, 0, 0, 1) in inks
    assert [ink for ink in inks if ink[3] > 0.6 and any(ink[:3])] == []


GRADIENT = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<rect width="9" height="9" fill="url(#g)"/><circle r="5" fill="gold" opacity=".5"/></svg>"""


@pytest.mark.parametrize("logo", ["logo.png", "logo.jpg", "logo.svg"])
def test_no_logo_leaves_uncalibrated_rgb_in_a_pdf_x(logo, profile, house_file, tmp_path):
    if logo.endswith("svg"):
        (tmp_path / logo).write_text(GRADIENT)
    else:
        mode = "RGBA" if logo.endswith("png") else "RGB"
        Image.new(mode, (20, 20), "#d02010e0"[: 1 + 2 * len(mode)]).save(tmp_path / logo)
    house = house_file(f'extends = "craps"\nlogo = "{logo}"')
    with pikepdf.open(io.BytesIO(printed(house, size="a3", profile=profile))) as opened:
        assert {operator for operator, _ in colour_operators(opened)} == {"k", "K"}
        plain = io.BytesIO()
        opened.save(plain, object_stream_mode=pikepdf.ObjectStreamMode.disable)
    assert b"/DeviceRGB" not in plain.getvalue()
    assert (b"/ICCBased" if logo.endswith("svg") else b"/DeviceCMYK") in plain.getvalue()


def test_a_profile_that_is_missing_damaged_or_for_a_screen_is_refused(refused, tmp_path):
    screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    path, felt = tmp_path / "press.icc", tmp_path / "felt.pdf"
    for data, cause in (
        (None, "Cannot read"),
        (b"", "is damaged"),
        (b"not a profile" * 40, "is damaged"),
        (screen, "not the profile of a CMYK printer"),
    ):
        if data is not None:
            path.write_bytes(data)
        message = refused("print", "layout", "--profile", path, "-o", felt)
        assert cause in message
        assert "press.icc" in message
    assert not felt.exists()


def test_a_profile_cut_short_is_refused(profile, refused, tmp_path):
    (tmp_path / "half.icc").write_bytes(profile.read_bytes()[:90_000])
    options = "--profile", tmp_path / "half.icc", "-o", tmp_path / "felt.pdf"
    assert "is damaged" in refused("print", "layout", *options)
