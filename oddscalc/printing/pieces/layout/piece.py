"""The table layout, laid out anew for each size."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from oddscalc.errors import Refusal
from oddscalc.houses.house import Edition
from oddscalc.houses.look import INCH, Size, read_size
from oddscalc.printing import limits
from oddscalc.printing.draw.drawing import Box, Drawing, Pen
from oddscalc.printing.facts import Facts, facts
from oddscalc.printing.job import Files, Job
from oddscalc.printing.pieces.layout import board, craps, hazard
from oddscalc.printing.pieces.layout.parts import Crowded
from oddscalc.printing.render import engine
from oddscalc.printing.render.templating import fill
from oddscalc.printing.typography.lettering import LEADING, Misfit
from oddscalc.printing.typography.themes import Palette
from oddscalc.words import quoted

DEFAULT = Size(900, 600)
LONG = 1.8
"""The proportion from which Craps has two ends, if chips still fit."""
_DRAW: dict[Edition, Callable[[Pen, Box, Facts], None]] = {
    "hazard": hazard.draw,
    "craps": partial(craps.draw, ends=1),
    "own": board.draw,
}


def make(job: Job) -> Files:
    size = size_of(job)
    if job.tile:
        from oddscalc.printing.prepress.tiles import tiled

        job.refuse("bleed", "crop_marks", "profile", because="tiles are for an office printer")
        return engine.finished(job, tiled(job, size, partial(_pdf, job, size, job.style.paper)))
    job.refuse("paper", because="a layout in one piece takes --size; add --tile for small sheets")
    if job.form == "html":
        html = _html(job, size, job.style.felt)
        return (engine.checked_html(job, html, limits.LEAST_TYPE_ON_LAYOUTS),)
    from oddscalc.printing.prepress import shop

    finish = shop.finisher(job, size)
    return engine.finished(job, finish(_pdf(job, size, job.style.felt)))


def size_of(job: Job) -> Size:
    size = (job.house.look.size or DEFAULT) if job.size is None else read_size(job.size)
    least = Size(*limits.LEAST_LAYOUT)
    if size.width < least.width - 0.5 or size.height < least.height - 0.5:
        raise Refusal(f"{size} is too small for the bets. The least layout is A3, or {least}.")
    if size.width > limits.LONGEST_SIDE:
        raise Refusal(
            f"{size} is longer than {limits.LONGEST_SIDE / INCH:g} in "
            f"({limits.LONGEST_SIDE:,} mm), past which PDF readers fail. Choose a smaller size."
        )
    if size.width > size.height * limits.LAYOUT_PROPORTION:
        raise Refusal(
            f"{size} is too narrow for the bets. Make it at most {limits.LAYOUT_PROPORTION} times "
            "as long as it is wide."
        )
    return size


def drawn(job: Job, size: Size, colours: Palette) -> Drawing:
    try:
        drawing = _fitting(job, size, colours)
    except Misfit as misfit:
        raise misfit.on(f"layout at {size}") from None
    if drawing is None:
        raise Refusal(
            f"A layout of {size} is too small for the bets of {quoted(job.house.name)}. "
            f"{_size_that_fits(job, size, colours)}"
        )
    return drawing


def _fitting(job: Job, size: Size, colours: Palette) -> Drawing | None:
    """At the largest scale that has room for every bet, but never too small for chips."""
    known = facts(job.house)
    largest = min(size.width / DEFAULT.width, size.height / DEFAULT.height)
    least = min(1, largest)
    plans: list[tuple[Callable[[Pen, Box, Facts], None], float]] = [
        (_DRAW[job.house.edition], largest)
    ]
    if job.house.edition == "craps":
        two_ends = min(largest, size.width / craps.DOUBLE_WIDTH)
        if size.width >= size.height * LONG and two_ends >= least:
            plans.insert(0, (partial(craps.draw, ends=2), two_ends))
    for draw, first in plans:
        for scale in _scales(first, least):
            drawing = Drawing(size, job.style, colours)
            page = Box(0, 0, size.width / scale, size.height / scale)
            with suppress(Crowded):
                draw(Pen(drawing, (scale, 0, 0, scale, 0, 0)), page, known)
                return drawing
    return None


def _scales(scale: float, least: float) -> Iterator[float]:
    while scale > least:
        yield scale
        scale *= 0.95
    yield least


def _size_that_fits(job: Job, size: Size, colours: Palette) -> str:
    for times in (1.2, 1.5, 2, 3):
        width, height = (round(side * times) for side in DEFAULT)
        with suppress(Misfit):
            if width > size.width and _fitting(job, Size(width, height), colours):
                return f"Give --size {width}x{height}mm, or withdraw some bets."
    return "Choose a much larger size, or withdraw some bets."


def _html(job: Job, size: Size, colours: Palette) -> str:
    drawing = drawn(job, size, colours)
    context = {"drawing": drawing, "colours": colours, "bleed": job.bleed or 0, "leading": LEADING}
    return fill(job, "layout/layout.html", context)


def _pdf(job: Job, size: Size, colours: Palette) -> bytes:
    bleed = 2 * (job.bleed or 0)
    proof = engine.proof(job, _html(job, size, colours), limits.LEAST_TYPE_ON_LAYOUTS)
    proof.expect(Size(size.width + bleed, size.height + bleed), pages=1)
    return proof.pdf()
