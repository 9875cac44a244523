"""The poster: the game in five steps, and its true odds."""

from oddscalc.errors import Refusal
from oddscalc.pdf.drawing import Box, Type, qr_code
from oddscalc.pdf.sizes import PAPER_SIZES
from oddscalc.pieces import odds_grid
from oddscalc.pieces.chip_rules import table_figures
from oddscalc.pieces.draw import sheet
from oddscalc.pieces.draw.dice import draw_dice
from oddscalc.pieces.draw.nameplate import mark_words, nameplate
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import artwork
from oddscalc.words import cleaned, did_you_mean, quoted

SIZES = ("a3", "a2", "a1", "tabloid")
SHORT_NAME = 14
"""A name with fewer letters than this leaves room for a die at each side."""
WIDTH = PAPER_SIZES["a3"].width
"""The lengths below are for a poster this wide."""


def size_name(job: Job) -> str:
    """Where the paper is Letter, shops have Tabloid and not A3."""
    usual = "tabloid" if job.paper_name == "Letter" else "a3"
    name = usual if job.size is None else cleaned(job.size)
    if name not in SIZES:
        raise Refusal(f"There is no poster size {quoted(job.size)}.{did_you_mean('', SIZES)}")
    return name


def make(job: Job) -> Files:
    house, facts, size = job.house, job.facts, PAPER_SIZES[size_name(job)]
    drawing, scale = sheet.blank(size, job.style), size.width / WIDTH
    pen, page = drawing.pen.scaled(scale), Box(0, 0, WIDTH, size.height / scale)
    sheet.frame(pen, page.inset(9), 1.2)
    grid = facts.edition.odds_grid(facts)
    shares = (52, 160, 148, 13) if len(grid.rows) > 3 else (56, 184, 120, 13)
    head, how, odds, foot = page.inset(18, 17).rows(*shares, gap=4)
    if house.url:
        head, code = head.left(head.width - 44, 3)
        qr_code(pen, code, house.url, 4.2)
    elif not house.look.logo and len(house.name) < SHORT_NAME:
        left, head, right = head.columns(1, 3.4, 1)
        draw_dice(pen, [((5,), *left.middle), ((2,), *right.middle)], 26)
    nameplate(pen, head, house, 5.5, marked=False)
    sheet.steps(pen, how, facts.edition.steps(facts), 13)
    odds_grid.draw(pen, odds, grid, 6)
    figures, mark = foot.left(foot.width - 50, 4)
    said = " ".join(table_figures(facts))
    pen.text(said, figures, Type(5.5, "bold", lines=3, align="left"))
    pen.text(mark_words(pen, house), mark if said else foot, Type(4.6))
    return artwork.for_a_shop(job, drawing)
