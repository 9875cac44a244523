"""A house's kit: every piece, ready to print, and a first page that says how."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import count

from oddscalc.houses.house import House
from oddscalc.markov.chain import uncollected
from oddscalc.pdf import tiles
from oddscalc.pdf.imposition import opened
from oddscalc.pieces import catalogue
from oddscalc.pieces.job import Job
from oddscalc.pieces.layout.sizes import size_of, size_words
from oddscalc.pieces.options import order
from oddscalc.pieces.parallel import make_each
from oddscalc.pieces.poster import size_name
from oddscalc.pieces.render.engine import render_template

START = "start.pdf"
_QUICK = ("poster.pdf", "tent.pdf", "mat.pdf", "experiment.pdf", "lesson-plan.pdf")


def jobs(
    house: House, *, theme: str | None, paper: str | None, size: str | None, shape: str | None
) -> dict[str, Job]:
    """By the name of the file that each makes. A bad option is refused here, before any work."""
    found = {
        "layout.pdf": order(house, "layout", None, theme=theme, size=size, shape=shape),
        "layout-tiles.pdf": order(
            house, "layout", None, theme=theme, paper=paper, size=size, shape=shape, tile=True
        ),
    }
    for name, piece in catalogue.PIECES.items():
        if piece.in_kit and name != "layout" and (house.has_lessons or not piece.teaches):
            sheet = paper if "paper" in piece.options else None
            found[f"{name}.{piece.forms[0]}"] = order(house, name, None, theme=theme, paper=sheet)
    # The poster takes no paper, but its usual size follows the kit's.
    found["poster.pdf"] = replace(found["poster.pdf"], paper=found["rules.pdf"].paper)
    _tiling(found)
    return found


def _tiling(kit: Mapping[str, Job]) -> tiles.Tiling:
    job = kit["layout-tiles.pdf"]
    return tiles.tiling(size_of(job), job.sheet)


def make_kits(
    kits: Sequence[Mapping[str, Job]],
    on_piece: Callable[[int, int], object] = lambda done, of: None,
) -> list[dict[str, bytes]]:
    """For each kit, the files of its jobs, after the page that introduces them."""
    # The quick pieces go where the processes meet, since one may be made twice there.
    queues = [sorted(kit, key=lambda name: name in _QUICK) for kit in kits]
    queues[1::2] = [queue[::-1] for queue in queues[1::2]]
    every = [kit[name] for kit, queue in zip(kits, queues, strict=True) for name in queue]
    made, done = [], count()
    with closing(make_each(every)) as pieces:
        for kit, queue in zip(kits, queues, strict=True):
            files = dict.fromkeys(kit, b"")
            for name in queue:
                on_piece(next(done), len(every))
                files[name] = next(pieces)
            made.append({START: _start(kit, files), **files})
    return made


@uncollected()
def _start(kit: Mapping[str, Job], files: Mapping[str, bytes]) -> bytes:
    job = replace(kit["rules.pdf"], piece="first page")
    context = {
        "pages": {name: _pages(data) for name, data in files.items() if name.endswith(".pdf")},
        "house_option": job.house_option,
        "paper": job.paper_name,
        "poster_size": size_name(kit["poster.pdf"]).title(),
        "tiling": _tiling(kit),
        "warnings": catalogue.warnings([*kit.values()]),
        "layout_size": size_words(kit["layout.pdf"], size_of(kit["layout.pdf"])),
    }
    return render_template(job, "kit/start.html", context)[0]


def _pages(pdf: bytes) -> int:
    with opened(pdf) as document:
        return len(document.pages)
