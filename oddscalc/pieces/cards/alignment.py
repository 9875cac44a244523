"""A test sheet that measures how far a printer shifts the backs of cards.

Each line on the front stands a little off its fellow on the back. Against the light, the pair that
meets is the one whose distance the printer has cancelled, and its label is the offset to type.
"""

from typing import NamedTuple

from oddscalc.pdf import limits
from oddscalc.pdf.imposition import opened, saved
from oddscalc.pdf.sizes import Size
from oddscalc.pieces.cards.back_offset import BackOffset, as_typed
from oddscalc.pieces.cards.sheets import ask_for_sides
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import engine

STEP, STEPS_EACH_WAY = 0.5, 6
PITCH = 10
"""From one pair to the next. It exceeds the scale's range, so no line can meet its neighbour's."""
FROM_THE_MIDDLE, FROM_THE_FOOT = 42, 28


class Pair(NamedTuple):
    """The middles of a line on the front and of one on the back, each from its page's top left."""

    label: str
    front: tuple[float, float]
    back: tuple[float, float]


def make(job: Job) -> Files:
    across, down = _scales(job.sheet, job.back_offset or BackOffset())
    context = {
        "across": across,
        "down": down,
        "top": _rows(job.sheet)[0][1],
        "from_the_middle": FROM_THE_MIDDLE,
        "paper": job.paper_name,
        "offset": job.back_offset,
    }
    proof = engine.proof(job, engine.fill(job, "cards/alignment.html", context))
    proof.expect(job.sheet, pages=2)
    with opened(proof.pdf()) as pdf:
        ask_for_sides(pdf, both=True)
        return (saved(pdf),)


def _rows(sheet: Size) -> list[tuple[float, float]]:
    """For each row, what it adds to the offset, and how far down the sheet it is."""
    middle = sheet.height - FROM_THE_FOOT - STEPS_EACH_WAY * PITCH
    return [(n * STEP, middle + n * PITCH) for n in range(-STEPS_EACH_WAY, STEPS_EACH_WAY + 1)]


def _scales(sheet: Size, offset: BackOffset) -> tuple[list[Pair], list[Pair]]:
    """The back is moved by the offset, as cards would be, and the labels allow for that."""
    left, right = sheet.width / 2 - FROM_THE_MIDDLE, sheet.width / 2 + FROM_THE_MIDDLE

    def behind(x: float, y: float) -> tuple[float, float]:
        return sheet.width - x + offset.right, y + offset.down

    # Seen through the paper, the back's left and right change places, and its up and down do not.
    across = [
        Pair(as_typed(offset.right + more), (left + more, y), behind(left, y))
        for more, y in _rows(sheet)
        if abs(offset.right + more) <= limits.BACK_OFFSET
    ]
    down = [
        Pair(as_typed(offset.down + more), (right, y - more), behind(right, y))
        for more, y in _rows(sheet)
        if abs(offset.down + more) <= limits.BACK_OFFSET
    ]
    return across, down
