"""A kit's first page, with stand-ins for the files that it counts. test_kit.py has real ones."""

import re
import shlex
from functools import cache

import pikepdf
import pytest

import oddscalc
from oddscalc.pdf.imposition import saved
from oddscalc.printing import catalogue
from oddscalc.printing.kit import jobs
from oddscalc.printing.options import order
from oddscalc.printing.start import start_page
from tests.pieces.houses import crowded
from tests.printing.reading import all_text, page_sizes

pytestmark = pytest.mark.pdf

SHOP = [f"for the shop/{piece}.pdf" for piece in ("layout", "cards", "poster")]


@cache
def long_named(game):
    """Its own bet beats the house, which brings a warning."""
    gift = '[bets.Gift]\nwins = "7 next throw"\npays = "9 to 1"\nbanked = true\n'
    return oddscalc.read_house(crowded(game).partition("[bets")[0] + gift)


def start(house, *, shop=False, **options):
    kit = jobs(house, **options)
    for name in SHOP if shop else ():
        piece = name.partition("/")[2].removesuffix(".pdf")
        kit[name] = order(house, piece, None, bleed="3mm", crop_marks=True)
    with pikepdf.new() as blank:
        blank.add_blank_page()
        return start_page(kit, dict.fromkeys(kit, saved(blank)))


def files_in(text):
    return re.findall(r"(?:for the shop/)?[\w-]+\.(?:pdf|html)", text)


@pytest.mark.parametrize("theme", ["tavern", "casino", "plain"])
@pytest.mark.parametrize(
    ("game", "paper", "shop"),
    [("hazard", "letter", True), ("hazard", "a4", False), ("chuck-a-luck", "letter", False)],
)
def test_it_is_one_page_with_a_long_name_and_a_warning(game, paper, shop, theme):
    pdf = start(long_named(game), shop=shop, theme=theme, paper=paper, back_offset="1mm,-1mm")
    assert len(page_sizes(pdf)) == 1
    assert "Gift" in all_text(pdf)
    assert "moved by 1mm,-1mm" in all_text(pdf)


def test_many_warnings_are_counted_so_that_it_stays_one_page(monkeypatch):
    monkeypatch.setattr(catalogue, "warnings", lambda _: ["This bet beats the house. " * 5] * 20)
    pdf = start(long_named("hazard"), shop=True, paper="letter")
    assert len(page_sizes(pdf)) == 1
    assert "20 warnings" in all_text(pdf)


def test_it_opens_with_three_files_and_names_each_of_the_kit_once():
    house = oddscalc.load_house("hazard")
    named = files_in(all_text(start(house)))
    assert named[:3] == ["layout-tiles.pdf", "rules.pdf", "tokens.pdf"]
    assert sorted(named) == sorted(jobs(house))


def test_a_shops_kit_points_to_the_files_that_have_the_bleed():
    text = all_text(start(oddscalc.load_house("hazard"), shop=True))
    assert [name for name in files_in(text) if "/" in name] == SHOP
    assert "a 3 mm bleed and crop marks" in text
    assert "--bleed" not in text


def test_its_commands_are_taken_and_keep_the_kits_options(run, monkeypatch, tmp_path):
    options = {"theme": "casino", "paper": "letter", "size": "1 m", "shape": "round"}
    text = all_text(start(oddscalc.load_house("hazard"), **options)).replace("- -", "--")
    commands = re.findall(r"oddscalc (print \w+(?: -- ?\w+ (?:'.*?'|\S+))+)", text)
    ordered = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalogue, "make", lambda job: ordered.append(job) or (b"",))
    for command in commands:
        assert run(*shlex.split(command.replace("-- ", "--"))).status == 0
    sheet, cards, layout = ordered
    assert (sheet.piece, sheet.paper) == ("alignment", "letter")
    assert (cards.arrange, cards.theme, cards.paper) == ("fold", "casino", "letter")
    assert (layout.bleed, layout.size, layout.shape) == (12.7, "1 m", "round")
