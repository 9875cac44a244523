"""The table tent: a sheet that folds to stand, with the house in front and the odds behind."""

from oddscalc.pdf.drawing import Box, Pen, Type, qr_code
from oddscalc.pieces import odds_grid
from oddscalc.pieces.chip_rules import table_figures
from oddscalc.pieces.draw import sheet
from oddscalc.pieces.draw.nameplate import mark_words, nameplate
from oddscalc.pieces.draw.sheet import SMALL
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import artwork

WIDTH = 210
"""The lengths below are for a sheet this wide, or a little more."""
FLAP, MARGIN = 0.125, 10
_HOW = "Fold back along the three dashed lines. Lay this flap over the other, and tape them."


def make(job: Job) -> Files:
    facts, drawing = job.facts, sheet.blank(job.sheet, job.style)
    scale = min(job.sheet.width / WIDTH, job.sheet.height / 279)
    pen, page = drawing.pen.scaled(scale), Box(0, 0, *(side / scale for side in job.sheet))
    _, back, front, flap = page.rows(FLAP, 0.5 - FLAP, 0.5 - FLAP, FLAP)
    for y in (back.y, front.y, flap.y):
        pen.path("".join(f"M{x} {y:.2f}h2" for x in range(0, int(page.width), 5)), 0.15)
    pen.text(_HOW, flap.top(16)[0].inset(MARGIN, 0), Type(SMALL, "italic"))
    turned, back = pen.within(back.inset(MARGIN, 5), 180)
    odds_grid.draw(turned, back, facts.edition.odds_grid(facts), SMALL * 1.05)
    _front(pen, front.inset(MARGIN, 6), facts)
    return artwork.for_an_office(job, drawing)


def _front(pen: Pen, box: Box, facts: Facts) -> None:
    house = facts.house
    sheet.frame(pen, box, 0.8)
    box, mark = box.inset(6, 4).top(box.height - 14)
    pen.text(mark_words(pen, house), mark, Type(SMALL))
    if house.url:
        box, code = box.left(box.width - 52, 2)
        qr_code(pen, code, house.url, SMALL)
    said = table_figures(facts) or ["Anyone may bet. The odds are on the other side."]
    name, figures = box.rows(1.25, 1, gap=2)
    nameplate(pen, name, house, 4.4, marked=False)
    pen.line(figures.middle[0] - 20, figures.y, 40, 0, 0.3)
    rows = figures.top(2)[1].at_most(figures.width, 12 * len(said))
    for words, row in zip(said, rows.rows(*(30 + len(each) for each in said)), strict=True):
        pen.text(words, row, Type(6, lines=3))
