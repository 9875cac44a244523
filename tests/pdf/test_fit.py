"""The fit check is shown pages that are wrong, and their nearest neighbours that are right."""

import pytest

from oddscalc.errors import Refusal
from oddscalc.pdf.fonts import FAMILIES, FIRA, GARAMOND
from oddscalc.pdf.lettering import Misfit, evened, fit_text, typeset_text
from oddscalc.pdf.proof import Proof
from oddscalc.pdf.sizes import Size
from oddscalc.pdf.templates import FOLDER
from tests.printing.reading import lines_of

pytestmark = pytest.mark.pdf

PAGE = """<style>
@page {{ size: 100mm 60mm; margin: 5mm }}
body {{ margin: 0; font: 12pt "{family}"; font-variant-numeric: lining-nums tabular-nums }}
div {{ position: absolute; white-space: pre }}
</style>{body}"""


def proof(body, family=FIRA):
    return Proof(PAGE.format(body=body, family=family), "card", family, [FOLDER], least_points=7)


def odds(style, attributes=""):
    return f'<div style="{style}" {attributes}>6 to 5</div>'


def beside(style):
    return f'{odds("top: 9mm")}<div style="{style}">7 to 6</div>'


def cell(width):
    table = f'<table style="table-layout: fixed; width: {width}; white-space: pre">'
    return f"{table}<tr><td>6 to 5</td></tr></table>"


@pytest.mark.parametrize(
    ("wrong", "right", "fault"),
    [
        (odds("left: 85mm"), odds("left: 75mm"), "run out of its place"),
        (odds("width: 8mm", "data-fit"), odds("width: 12mm", "data-fit"), "run out of its place"),
        (odds("height: 2mm; overflow: hidden"), odds("height: 6mm; overflow: hidden"), "run out"),
        (cell("8mm"), cell("20mm"), "run out of its place"),
        (odds("transform: rotate(90deg)"), odds("top: 9mm; transform: rotate(90deg)"), "run out"),
        (beside("top: 10mm; left: 5mm"), beside("top: 10mm; left: 15mm"), "overlap"),
        (beside("top: 14mm; transform: rotate(90deg)"), beside("top: 14mm"), "overlap"),
        (odds("top: 200mm"), odds("top: 40mm"), "vanish|run out"),
        (odds("display: none"), odds("", "hidden"), "vanish"),
        (odds("opacity: 0"), odds("opacity: 0.9"), "vanish"),
        (odds("visibility: hidden"), odds("visibility: visible"), "invisible"),
        (odds("color: transparent"), odds("color: red"), "invisible"),
        (odds("font-size: 6.9pt"), odds("font-size: 7pt"), "6.9 pt, below the least, 7 pt"),
        (odds("transform: scale(0.5)"), odds("transform: scale(0.6)"), "6.0 pt, below"),
        ("6 to 5 漢", "6 to 5 Жω", "lacks"),
        (odds("font-family: Fria Sans"), odds(f"font-family: Fria, {FIRA}"), "was not found"),
    ],
)
def test_a_fault_is_caught_and_its_text_named(wrong, right, fault):
    proof(right).pdf()
    with pytest.raises(Misfit, match=fault) as caught:
        proof(wrong).pdf()
    assert "6 to 5" in str(caught.value)


def test_text_that_weasyprint_drops_past_the_foot_of_the_page_is_missed():
    rows = "<br>".join(f"line {n}" for n in range(30))
    with pytest.raises(Misfit, match=r"vanish|run out"):
        proof(f'<div style="top: 30mm; height: 10mm">{rows}</div>')


def test_a_weasyprint_warning_stops_the_run():
    with pytest.raises(Refusal, match=r"cannot be printed as written.*colour"):
        proof(odds("colour: red"))


def test_artwork_that_runs_to_a_second_page_or_another_size_is_refused():
    proof("one").expect(Size(100, 60), pages=1)
    with pytest.raises(Refusal, match="must come to 1 page of 100 × 60 mm"):
        proof('one<p style="break-before: page">two</p>').expect(Size(100, 60), pages=1)
    with pytest.raises(Refusal, match="must come to"):
        proof("one").expect(Size(100, 61))


@pytest.mark.parametrize("family", [GARAMOND, FIRA])
@pytest.mark.parametrize(
    ("face", "style"),
    [("text", ""), ("bold", "font-weight: 700"), ("italic", "font-style: italic")],
)
def test_a_measured_line_is_as_wide_as_the_printed_one(family, face, style):
    text = "AVATAR pays 11 to 4, Жребий, Ωμέγα"
    (line,) = lines_of(proof(f'<div style="{style}">{text}</div>', family).pdf())
    assert line.width == pytest.approx(FAMILIES[family][face].width(text) * 12 * 25.4 / 72, abs=0.6)


def test_words_shrink_and_wrap_until_they_fit_and_no_further():
    face, text = FAMILIES[FIRA]["text"], typeset_text("Six and eight before a seven pays 4 to 5")
    assert fit_text(text, face, 500, 20, most=10, least=4) == ((text,), 10)
    fitted = fit_text(text, face, 60, 20, most=10, least=4, lines=2)
    assert len(fitted.lines) == 2
    assert 54 < max(map(face.width, fitted.lines)) * fitted.size <= 60
    with pytest.raises(Misfit, match="does not fit"):
        fit_text(text, face, 60, 20, most=10, least=4)


def test_evened_lines_leave_no_lone_word_and_never_break_a_price():
    face, text = FAMILIES[FIRA]["text"], typeset_text("The Field pays you 2 to 1")
    fitted = fit_text(text, face, 9, 20, most=1, least=1, lines=2)
    assert fitted.lines[1] == "2\u00a0to\u00a01"
    assert evened(fitted, face).lines[1].endswith("you 2\u00a0to\u00a01")
