"""A printer that shifts its backs is measured with the test sheet, and then corrected."""

import pytest
from PIL import Image

import oddscalc
from oddscalc.pieces.cards.back_offset import read_back_offset
from oddscalc.printing.kit import jobs
from tests.printing.reading import all_text, lines_of, picture, printed

PER_MM = 10
HOUSE = oddscalc.read_house('extends = "hazard"\ntheme = "plain"\nrules.main = 7')


def against_the_light(pdf, right, down):
    """The ink of each side, seen from the front, from a printer that shifts the backs so far."""
    front, back = (picture(pdf, page, PER_MM).convert("L") for page in (0, 1))
    shifted = Image.new("L", back.size, 255)
    shifted.paste(back, (round(right * PER_MM), round(down * PER_MM)))
    sides = front, shifted.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return [side.point(lambda grey: 255 * (grey < 128)) for side in sides]


def middle(ink, box):
    """The middle of the ink within a box, in millimetres."""
    left, top, right, foot = ink.crop([round(side * PER_MM) for side in box]).getbbox()
    return box[0] + (left + right) / 2 / PER_MM, box[1] + (top + foot) / 2 / PER_MM


def reading(sheet, right, down):
    """What a keeper types: in each column, the label of the line that meets one from the back."""
    front, back = against_the_light(sheet, right, down)
    labels = [line for line in lines_of(sheet) if line.text.endswith("mm") and line.y > 110]

    def gap(label, axis):
        start = label.x + label.width / 2 + 1
        box = start, label.y - 4.9, start + 26, label.y + 4.9
        return abs(middle(front, box)[axis] - middle(back, box)[axis])

    columns = [e for e in labels if e.x < 90], [e for e in labels if e.x > 90]
    met = ([e.text for e in column if gap(e, n) < 0.25] for n, column in enumerate(columns))
    return ",".join(label for (label,) in met)


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("paper", "shift", "typed"),
    [("a4", (1.5, -2), "-1.5mm,2mm"), ("letter", (-2.5, 0.5), "2.5mm,-0.5mm")],
)
def test_the_reading_of_the_test_sheet_puts_the_backs_behind_their_fronts(paper, shift, typed):
    assert reading(printed(HOUSE, "alignment", paper=paper), *shift) == typed

    def frames(**options):
        sides = against_the_light(printed(HOUSE, "cards", paper=paper, **options), *shift)
        # The middle card of the top row, inside its cutting lines.
        x, y = sides[0].width / PER_MM / 2, (sides[0].height / PER_MM - 3 * 88.9) / 2
        return [middle(side, (x - 31.5, y + 0.3, x + 31.5, y + 88.6)) for side in sides]

    front, back = frames()
    assert back != pytest.approx(front, abs=0.4)
    front, back = frames(back_offset=typed)
    assert back == pytest.approx(front, abs=0.2)


@pytest.mark.pdf
def test_a_sheet_printed_with_an_offset_still_shows_the_whole_of_it():
    sheet = printed(HOUSE, "alignment", back_offset="3mm,-3mm")
    assert reading(sheet, -4.5, 4) == "4.5mm,-4mm"
    assert "printed with the offset 3mm,-3mm" in all_text(sheet)


@pytest.mark.parametrize(
    ("written", "offset"),
    [
        ("1.5mm,-0.5mm", (1.5, -0.5)),
        ("−1 mm, +2 MM", (-1, 2)),
        ("1,5mm,0,5mm", (1.5, 0.5)),
        ("0mm -.1cm", (0, -1)),
        ("0.05in,0in", (1.27, 0)),
    ],
)
def test_an_offset_is_read_as_people_write_it(written, offset):
    assert read_back_offset(written) == pytest.approx(offset)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        *(
            (f"print cards --back-offset {each}", "each with its unit")
            for each in (
                "1mm",
                "1,2",
                "1,5mm",
                "0,5mm",
                "1mm,2",
                "1mm,2mm,3mm",
                "--1mm,2mm",
                "left",
            )
        ),
        ("print cards --back-offset 1px,2px", "a number and its unit"),
        ("print cards --back-offset 1in,0mm", "more than 6 mm"),
        ("print cards --back-offset 0mm,-7mm", "more than 6 mm"),
        ("print cards --back-offset 1mm,1mm --arrange fold", "printed on one side"),
        ("print cards --back-offset 1mm,1mm --arrange single", "a shop lines them up"),
        ("print cards --back-offset 0mm,0mm --bleed 3mm", "a shop lines them up"),
        ("print cards --back-offset 1mm,1mm --upload gamecrafter", "a shop lines them up"),
        ("print cards --back-offset 1mm,1mm -o a.html", "HTML has no fixed sheets"),
        ("print rules --back-offset 1mm,1mm", "it goes with cards and alignment"),
        ("kit --back-offset 2mm", "each with its unit"),
    ],
)
def test_a_bad_offset_is_refused(options, words, refused, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert words in refused(*options.split())
    assert not [*tmp_path.iterdir()]


def test_a_kit_moves_the_backs_of_its_cards_alone():
    kit = jobs(HOUSE, back_offset="-1mm,2mm")
    moved = {name: job.back_offset for name, job in kit.items() if job.back_offset}
    assert moved == {"cards.pdf": (-1, 2)}


@pytest.mark.parametrize("command", ["print", "kit"])
def test_the_help_names_the_test_sheet(command, run):
    assert "oddscalc print alignment" in " ".join(run(command, "--help").out.split())
