"""The table tent: a sheet that folds to stand, with the house in front and the odds behind."""

from oddscalc.messages import gettext
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pdf.qr_code import qr_code
from oddscalc.pieces import odds_grid
from oddscalc.pieces.chip_rules import table_figures
from oddscalc.pieces.draw import sheet
from oddscalc.pieces.draw.nameplate import mark_words, nameplate
from oddscalc.pieces.draw.sheet import SMALL
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import artwork

FLAP, MARGIN = 0.125, 10


def make(job: Job) -> Files:
    facts = job.facts
    pen, page = sheet.office_page(job.sheet, job.style)
    _, back, front, flap = page.rows(FLAP, 0.5 - FLAP, 0.5 - FLAP, FLAP)
    for y in (back.y, front.y, flap.y):
        pen.path("".join(f"M{x} {y:.2f}h2" for x in range(0, int(page.width), 5)), 0.15)
    how = gettext(
        "Fold back along the three dashed lines. Lay this flap over the other, and tape them."
    )
    pen.text(how, flap.top(16)[0].inset(MARGIN, 0), Type(SMALL, "italic"))
    turned, back = pen.within(back.inset(MARGIN, 5), 180)
    odds_grid.draw(turned, back, facts.edition.odds_grid(facts), SMALL * 1.05)
    _front(pen, front.inset(MARGIN, 6), facts)
    return artwork.for_an_office(job, pen.drawing)


def _front(pen: Pen, box: Box, facts: Facts) -> None:
    house = facts.house
    sheet.frame(pen, box, 0.8)
    box, mark = box.inset(6, 4).top(box.height - 14)
    pen.text(mark_words(pen, house), mark, Type(SMALL))
    if house.url:
        box, code = box.left(box.width - 52, 2)
        qr_code(pen, code, house.url, SMALL)
    said = [gettext("Pull up a chair. Anyone may play."), *table_figures(facts)]
    name, rest = box.top(box.height * (0.5 if len(said) < 3 else 0.56), 1)
    nameplate(pen, name, house, 4.4, marked=False)
    if len(said) < 3:
        dice, rest = rest.top(rest.height - 8.5 * len(said), 1)
        sheet.thrown_dice(pen, dice.inset(0, 1.5), house.game.dice)
    for n, row in enumerate(rest.rows(*(40 + len(each) for each in said))):
        pen.text(said[n], row, Type(5, lines=3) if n else Type(6, "italic"))
