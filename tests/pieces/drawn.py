"""Reading a layout from its drawing, which is quicker than from its PDF."""

from math import dist

from oddscalc.houses.load import load
from oddscalc.pieces.layout import piece as layout
from oddscalc.pieces.layout.sizes import size_of
from oddscalc.printing.options import order


def drawing_of(house, size=None, **options):
    job = order(load(house), "layout", None, size=size, **options)
    return layout.drawn(job, size_of(job), job.style.felt)


def words(label):
    return " ".join(label.text.split())


def lines(drawing):
    return [words(label) for label in drawing.labels]


def text(drawing):
    return " ".join(lines(drawing))


def inside(drawing, box):
    middles = ((label, *label.box.middle) for label in drawing.labels)
    return [words(e) for e, x, y in middles if box.x < x < box.right and box.y < y < box.bottom]


def places(drawing):
    """The words in each place where chips go."""
    return {name: inside(drawing, box) for name, box in drawing.areas}


def nearest(drawing, box, wanted):
    labels = sorted(drawing.labels, key=lambda label: dist(label.box.middle, box.middle))
    return next(filter(wanted, map(words, labels)))
