"""The poster: the game in a few steps, a round in dice, and its odds."""

from oddscalc.errors import Refusal
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pdf.qr_code import qr_code
from oddscalc.pdf.sizes import PAPER_SIZES
from oddscalc.pieces import odds_grid
from oddscalc.pieces.chip_rules import table_figures
from oddscalc.pieces.draw import sheet
from oddscalc.pieces.draw.dice import DIE_PITCH, draw_dice
from oddscalc.pieces.draw.nameplate import mark_words, nameplate
from oddscalc.pieces.example_round import ExampleRound, example_round
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import artwork
from oddscalc.words import cleaned, did_you_mean, quoted

SIZES = ("a3", "a2", "a1", "tabloid")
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
    pen, page = sheet.blank(size, job.style, size.width / WIDTH)
    sheet.frame(pen, page.inset(9), 1.2)
    grid, steps = facts.edition.odds_grid(facts), facts.edition.steps(facts)
    example = example_round(house.game)
    tall, wordy = len(grid.rows) > 3, house.game.has_rounds
    shares = 56, 150 if wordy else 70, 48, 124 if tall else 84, 13
    head, how, dice, odds, foot = page.inset(20, 17).rows(*shares, gap=5)
    if house.url:
        head, code = head.left(head.width - 44, 3)
        qr_code(pen, code, house.url, 4.2)
    nameplate(pen, head, house, 5.5, marked=False)
    sheet.steps(pen, how, steps, 10)
    if example:
        _example(pen, dice, example)
    else:
        sheet.thrown_dice(pen, dice.inset(0, 4), house.game.dice)
    odds_grid.draw(pen, odds, grid, 6)
    figures, mark = foot.left(foot.width - 50, 4)
    said = " ".join(table_figures(facts))
    pen.text(said, figures, Type(5.5, "bold", lines=3, align="left"))
    pen.text(mark_words(pen, house), mark if said else foot, Type(4.6))
    return artwork.for_a_shop(job, pen.drawing)


def _example(pen: Pen, box: Box, example: ExampleRound) -> None:
    title, rest = box.top(9)
    pen.text(example.title, title, Type(6, "italic"))
    columns = rest.columns(*[1] * len(example.throws))
    for n, ((faces, caption), column) in enumerate(zip(example.throws, columns, strict=True), 1):
        dice, under = column.inset(1, 0).top(column.height - 12)
        side = min(dice.height * 0.8, dice.width * 0.8 / (DIE_PITCH * len(faces)))
        draw_dice(pen, [(faces, *dice.middle)], side)
        style = Type(5.5, "bold", "accent" if n == len(columns) else "ink", lines=2)
        pen.text(caption, under, style)
