"""A house's kit: every piece, ready to print, and a first page that says how."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count

from oddscalc import limits, progress
from oddscalc.houses.house import House
from oddscalc.pdf import tiles
from oddscalc.pieces.job import Job
from oddscalc.pieces.layout.sizes import size_of
from oddscalc.printing import catalogue
from oddscalc.printing.options import order, pieces_of
from oddscalc.printing.parallel import pool
from oddscalc.printing.start import start_page
from oddscalc.teaching.syllabus import LEVELS

START = "start.pdf"


def jobs(
    house: House,
    *,
    theme: str | None = None,
    paper: str | None = None,
    language: str | None = None,
    size: str | None = None,
    shape: str | None = None,
    back_offset: str | None = None,
) -> dict[str, Job]:
    """The kit's jobs, by file name. A bad option is refused here, before any work."""
    cloth = partial(
        order, house, "layout", None, theme=theme, language=language, size=size, shape=shape
    )
    found = {"layout.pdf": cloth(), "layout-tiles.pdf": cloth(paper=paper, tile=True)}
    given = {"paper": paper, "language": language, "back_offset": back_offset}
    for name in pieces_of(house):
        if (piece := catalogue.PIECES[name]).in_kit and name != "layout":
            heeded = {option: given[option] for option in given if option in piece.options}
            found[f"{name}.{piece.forms[0]}"] = order(house, name, None, theme=theme, **heeded)
    if "worksheet.pdf" in found:
        # It is the one that the kit's lesson plan hands out.
        found["worksheet.pdf"] = replace(found["worksheet.pdf"], level=min(LEVELS), key="attached")
    # The poster takes no paper, but its usual size follows the kit's.
    found["poster.pdf"] = replace(found["poster.pdf"], paper=found["rules.pdf"].paper)
    tiled = found["layout-tiles.pdf"]
    tiles.tiling(size_of(tiled), tiled.sheet)  # which refuses too many tiles
    return found


def make_kits(
    kits: Sequence[Mapping[str, Job]],
    on_piece: Callable[[int, int], object] = lambda done, of: None,
) -> list[dict[str, bytes]]:
    """For each kit, the files of its jobs, after the page that introduces them."""
    done, in_all = count(), sum(map(len, kits))
    made = []
    with pool(limits.PROCESSES) as run_all:
        # The workers set one kit while the next is solved.
        started = [run_all(_tasks(kit)) for kit in kits]
        for kit, pieces in zip(kits, started, strict=True):
            files = {}
            for name, job in kit.items():
                on_piece(next(done), in_all)
                progress.report(f"Setting the {job.piece} of {job.house.name}")
                files[name] = next(pieces)
            made.append((run_all([partial(start_page, kit, files)]), files))
        return [{START: next(first_page), **files} for first_page, files in made]


def _tasks(kit: Mapping[str, Job]) -> list[Callable[[], bytes]]:
    _ = kit["rules.pdf"].facts.bets  # solved once here, for all the workers
    sent = pickle.dumps(kit)
    return [partial(_piece, sent, name) for name in kit]


@lru_cache(maxsize=2)
def _unpickled(sent: bytes) -> Mapping[str, Job]:
    """A worker keeps the kit, so that its pieces share what they work out."""
    kit: Mapping[str, Job] = pickle.loads(sent)
    return kit


def _piece(sent: bytes, name: str) -> bytes:
    return catalogue.make(_unpickled(sent)[name])[0]
