"""A house's own logo, colours and templates, and the fence round what they may reach."""

import io
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pikepdf
import pytest
from PIL import Image

from oddscalc.pdf import limits
from oddscalc.pdf.fonts import FAMILIES, GARAMOND
from tests.printing.reading import picture, text_of

pytestmark = pytest.mark.pdf

MAGENTA = (255, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">{}</svg>'
EXTRA = '{{% extends "oddscalc/layout/layout.html" %}}\n{{% block extra %}}\n{}\n{{% endblock %}}'
LAYOUT = "own/layout/layout.html"


def saved(form, size=(40, 20)):
    file = io.BytesIO()
    Image.new("RGB", size, MAGENTA).save(file, form)
    return file.getvalue()


@pytest.fixture
def house(tmp_path):
    """Write a house and its files in a folder of their own, beside an earlier layout."""

    def house(settings, files=None):
        own = 'templates = "own"\n' * any(name.startswith("own/") for name in files or ())
        text = f'extends = "craps"\nwithdraw = ["shooter"]\nsize = "a3"\n{own}{settings}'
        for name, data in {"house.toml": text, **(files or {})}.items():
            path = tmp_path / "club" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        (tmp_path / "felt.pdf").write_bytes(b"earlier")
        return (
            "print",
            "layout",
            "--house",
            tmp_path / "club/house.toml",
            "-o",
            tmp_path / "felt.pdf",
        )

    return house


@pytest.fixture
def felt(house, run, tmp_path):
    def felt(*written):
        ran = run(*house(*written))
        assert (ran.status, ran.err) == (0, "")
        return (tmp_path / "felt.pdf").read_bytes()

    return felt


@pytest.fixture
def fault(house, refused, tmp_path):
    def fault(*written):
        message = refused(*house(*written))
        assert (tmp_path / "felt.pdf").read_bytes() == b"earlier"
        return message

    return fault


def magenta_box(pdf):
    page = picture(pdf, per_mm=2)
    near = [min(r, b) > 240 and g < 15 for r, g, b in zip(*[iter(page.tobytes())] * 3, strict=True)]
    return Image.frombytes("L", page.size, bytes(near)).getbbox()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("logo.png", saved("PNG")),
        ("logo.jpg", saved("JPEG")),
        ("logo.svg", SVG.format('<rect width="2" height="1" fill="#f0f"/>')),
    ],
    ids=["png", "jpeg", "svg"],
)
def test_a_logo_stands_beside_the_name_and_keeps_its_shape(name, data, felt):
    left, top, right, foot = magenta_box(felt(f'logo = "{name}"', {name: data}))
    assert (right - left) / (foot - top) == pytest.approx(2, abs=0.15)
    assert left > 580
    assert foot < 90


def test_text_in_a_logo_takes_no_typeface_from_the_machine(felt):
    text = '<text y="1" font-size="1" style="font-family: serif">Inn<tspan>{}</tspan></text>'
    pdf = felt('logo = "logo.svg"', {"logo.svg": SVG.format(text.format("é"))})
    with pikepdf.open(io.BytesIO(pdf)) as file:
        names = [
            str(o.FontName)
            for o in file.objects
            if isinstance(o, pikepdf.Dictionary) and "/FontName" in o
        ]
    assert names
    assert all("oddscalc" in name for name in names), names


@pytest.mark.parametrize("text", ["<text>骰</text>", '<text style="font: 1px serif">Inn</text>'])
def test_text_in_a_logo_that_our_typefaces_cannot_set_is_refused(text, fault):
    assert "into outlines" in fault('logo = "a.svg"', {"a.svg": SVG.format(text)})


def test_a_16_bit_grey_logo_keeps_its_grey(felt):
    file = io.BytesIO()
    Image.new("I;16", (40, 20), 0x8080).save(file, "PNG")
    left, top, right, foot = magenta_box(felt('logo = "logo.png"', {"logo.png": saved("PNG")}))
    page = picture(felt('logo = "logo.png"', {"logo.png": file.getvalue()}), per_mm=2)
    assert page.getpixel(((left + right) // 2, (top + foot) // 2)) == (128, 128, 128)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("logo.png", None, "There is no logo at"),
        ("logo.png", b"", "is damaged"),
        ("logo.png", saved("PNG")[:-20], "is damaged"),
        ("logo.jpg", saved("JPEG")[:-20], "is damaged"),
        ("logo.gif", saved("GIF"), "Save it as PNG, JPEG or SVG"),
        ("logo.svg", "<svg><rect", "is damaged"),
        ("logo.svg", "<html><p/></html>", "is damaged"),
        ("../logo.png", saved("PNG"), "lies outside the house file's folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_logo_is_refused(name, data, cause, fault):
    message = fault(f'logo = "{name}"', {} if data is None else {name: data})
    assert cause in message
    assert "logo." in message


def test_a_logo_of_too_many_pixels_is_refused(fault, monkeypatch):
    monkeypatch.setattr(limits, "LOGO_PIXELS", 799)
    assert "has over 799 pixels" in fault('logo = "a.png"', {"a.png": saved("PNG")})


@pytest.mark.parametrize(
    "colour", ["greeen", "#12345", "red; } body { display: none", "rgb(1,2,3)"]
)
def test_a_colour_that_is_no_colour_is_refused(colour, fault):
    message = fault(f'[colours]\nfelt = "{colour}"')
    assert "is not a colour" in message
    assert "line 5" in message


def test_lettering_that_would_vanish_on_the_felt_is_refused(fault):
    assert "would vanish on the felt" in fault('[colours]\nfelt = "navy"\nink = "black"')


def test_lettering_turns_dark_on_a_pale_felt(felt):
    colours = sorted(picture(felt('[colours]\nfelt = "ivory"'), per_mm=2).getcolors(10**6))
    assert colours[-1][1] == (255, 255, 240)
    assert (0, 0, 0) in [colour for _, colour in colours[-3:]]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("W" * 400, "does not fit"), ("骰子の家", "typeface Fira Sans Condensed lacks")],
)
def test_a_name_that_cannot_be_printed_stops_the_run(name, cause, fault):
    message = fault(f'name = "{name}"')
    assert message.startswith("Error: On the layout")
    assert name[:4] in message
    assert cause in message


def test_a_house_adds_to_a_template_with_its_own_picture_and_typeface(felt):
    extra = (
        '<img src="crest.png" style="left: 1mm; top: 1mm; width: 6mm">'
        '<div style="left: 9mm; top: 288mm; font: 12pt Club">Founded {{ 1900 + 26 }}</div>'
    )
    files = {
        LAYOUT: EXTRA.format(extra),
        "own/crest.png": saved("PNG"),
        "own/club.ttf": FAMILIES[GARAMOND]["italic"].data,
        "own/house.css": '@font-face { font-family: Club; src: url("club.ttf") }',
    }
    pdf = felt("", files)
    assert "Founded 1926" in text_of(pdf)
    assert "PLACE 7 to 6" in text_of(pdf)
    assert magenta_box(pdf) == pytest.approx((2, 2, 14, 8), abs=1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ housse.name }}", "'housse' is undefined"),
        ("{{ 1 / 0 }}", "division by zero"),
        ('{% include "crest.html" %}', 'there is no template "crest.html"'),
        ("{{ house.__class__.__mro__ }}", "unsafe"),
        ("{{ house.look.templates.folder.iterdir() }}", "unsafe"),
    ],
)
def test_a_broken_template_is_named_with_its_line(line, cause, fault):
    message = fault("", {LAYOUT: EXTRA.format(line)})
    assert "layout.html, line 3: the template is broken" in message
    assert cause in message


def test_other_faults_in_a_templates_folder_are_refused(fault):
    assert "There is no folder" in fault('templates = "nowhere"')
    assert "lies outside" in fault('templates = ".."')
    assert "includes itself" in fault("", {LAYOUT: '{% extends "layout/layout.html" %}'})
    assert "is not UTF-8" in fault("", {LAYOUT: b"\xff\xfe\xe9"})


@pytest.mark.parametrize(
    ("css", "cause"),
    [
        (".drawing > .bold { font-size: 30mm !important }", "would run out of its place"),
        (".drawing > .text { display: none }", "would vanish"),
        ("@page { size: 500mm 400mm }", "must come to 1 page of 420 × 297 mm"),
    ],
)
def test_a_style_that_spoils_the_felt_stops_the_run(css, cause, fault):
    assert cause in fault("", {"own/house.css": css})


@pytest.fixture
def server():
    """A web server of the test's own, which notes every request."""
    asked = []

    class Noting(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Noting) as serving:
        thread = threading.Thread(target=serving.serve_forever, args=(0.01,))
        thread.start()
        yield f"http://127.0.0.1:{serving.server_port}", asked
        serving.shutdown()
        thread.join()


def test_rendering_reaches_no_network(fault, server):
    address, asked = server
    remote = SVG.format(f'<image href="{address}/a.png" width="2" height="1"/>')
    assert "lies outside" in fault('logo = "a.svg"', {"a.svg": remote})
    page = f'<link rel="stylesheet" href="{address}/a.css"><img src="{address}/a.png">'
    assert "lies outside" in fault("", {LAYOUT: page})
    assert asked == []


def test_rendering_reaches_no_file_outside_the_houses_folder(fault, tmp_path):
    private = tmp_path / "private.png"
    private.write_bytes(saved("PNG"))
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "club/own").mkdir(parents=True)
    for name in ("private.png", "private.txt"):
        (tmp_path / "club/own" / name).symlink_to(tmp_path / name)
    for page in (
        f'<img src="{private.as_uri()}">',
        '<img src="../../private.png">',
        '<img src="%2e%2e/%2e%2e/private.png">',
        '<img src="private.png">',
        '{% include "private.txt" %}',
        '{% include "../../private.txt" %}',
    ):
        assert "lies outside" in fault("", {LAYOUT: page})
    attached = (
        '<link rel="attachment" href="../../private.txt"><style>@page {size: A3 landscape}</style>'
    )
    assert "lies outside" in fault("", {LAYOUT: attached})
    drawing = SVG.format(f'<image href="{private.as_uri()}" width="2" height="1"/>')
    assert "lies outside" in fault('logo = "a.svg"', {"a.svg": drawing})


def test_a_template_that_replaces_nothing_brings_a_warning(house, run):
    files = {"own/felt/old.html": "<p>Old</p>", "own/house.css": "p { color: red }"}
    ran = run(*house("", files))
    assert ran.status == 0
    assert ran.err.count("Warning:") == 1
    assert "felt/old.html has no effect" in " ".join(ran.err.split())
