"""Previews and downloads."""

import io
import re
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from oddscalc import pango
from oddscalc.editions.choose import edition_of, facts_of
from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.pdf import raster
from oddscalc.pieces.job import Job
from oddscalc.pieces.layout import piece as layout
from oddscalc.pieces.layout.sizes import size_of
from oddscalc.pieces.render import artwork
from oddscalc.pieces.worksheet import USUAL_SEED
from oddscalc.printing import catalogue, parallel
from oddscalc.printing.kit import jobs, make_kits
from oddscalc.printing.options import order
from oddscalc.reading.amounts import read_whole
from oddscalc.studio.tasks.house import opened
from oddscalc.studio.workers import OutputFile
from oddscalc.teaching.lesson_plan import plan
from oddscalc.teaching.syllabus import LEVELS, WITH_A_VERSION, sheet_file

_PIXELS = 1700
"""The width of a page in a preview."""
_MOST_PAGES = 12
_BLEED = "3mm"


def _job(house: House, piece: str, printer: str = "", **chosen: str) -> Job:
    """The job for a piece. The page sends every option, and each piece takes those it heeds."""
    heeded = catalogue.PIECES[piece].options if piece in catalogue.PIECES else ()
    options: dict[str, Any] = {
        "shape": _shape(house, chosen.get("shape", "")),
        "level": read_whole(chosen.get("level", ""), "level"),
        "topic": chosen.get("topic") or None,
        "seed": read_whole(chosen.get("seed", ""), "version"),
        "key": "separate",
        "back_offset": None if printer == "shop" else chosen.get("back_offset", "").strip() or None,
        "tile": printer == "home",
        "bleed": _BLEED if printer == "shop" else None,
        "crop_marks": printer == "shop",
    }
    heeding = {key: value for key, value in options.items() if key in heeded}
    job = order(house, piece, None, has_flags=False, **heeding)
    return replace(job, size=_round_size(house)) if job.shape == "round" else job


def _shape(house: House, shape: str) -> str | None:
    return "round" if shape == "round" and shape in edition_of(house).shapes else None


def _round_size(house: House) -> str | None:
    """The width of a round cloth: the longer side of the size that the form shows."""
    return f"{house.look.size.width:.1f}mm" if house.look.size else None


def warnings(text: str, folder: Path, shape: str) -> list[str]:
    """The warnings of the whole kit, whichever piece is in view."""
    house = opened(text, folder)
    with suppress(Refusal):  # a cloth that cannot be drawn must not hide the rest
        return [*catalogue.warnings([_job(house, "layout", shape=shape)])]
    return [*facts_of(house).warnings(has_flags=False)]


def preview(text: str, folder: Path, piece: str, **chosen: str) -> dict[str, Any]:
    job = _job(opened(text, folder), piece, **chosen)
    shown: dict[str, Any] = {
        "install": "\n".join(pango.install_steps() if pango.is_missing() else ())
    }
    if piece != "layout":
        return shown | {"pages": _pages(catalogue.make(job)[0])}
    # The browser sets the cloth itself, which is quick, and sharp at any zoom.
    size = size_of(job)
    drawing = layout.drawn(job, size, job.style.felt)
    html = artwork.unchecked_html(replace(job, form="html"), drawing)
    return shown | {
        "cloth": OutputFile("cloth.html", html, is_download=False),
        "roomier": layout.roomier_size(job) if drawing.left_off and not job.shape else None,
        "size": {"width": size.width, "height": size.height},
    }


def _pages(pdf: bytes) -> list[OutputFile]:
    pictures = raster.previews(pdf, _PIXELS, _MOST_PAGES)
    return [OutputFile("page.png", picture, is_download=False) for picture in pictures]


def _stem(house: House) -> str:
    return "-".join(re.findall(r"\w+", house.name.lower().replace("'", "")))[:60] or "house"


def piece(text: str, folder: Path, piece: str, **chosen: str) -> dict[str, Any]:
    job = _job(opened(text, folder), piece, **chosen)
    file = OutputFile(f"{_stem(job.house)}-{_file_name(job)}", catalogue.make(job)[0])
    return {"file": file, "warnings": [*catalogue.warnings([job])]}


def _file_name(job: Job) -> str:
    if job.piece in WITH_A_VERSION:
        seed = USUAL_SEED if job.seed is None else job.seed
        return sheet_file(job.piece, job.topic or job.level or min(LEVELS), seed)
    cloth = "cloth-tiles" if job.tile else "cloth"
    return f"{cloth if job.piece == 'layout' else job.piece}.{job.form}"


def _zipped(name: str, folder: str, files: Mapping[str, bytes]) -> OutputFile:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(f"{folder}/{path}", data)
    return OutputFile(f"{name}.zip", packed.getvalue())


def lesson(text: str, folder: Path, level: str, seed: str) -> dict[str, Any]:
    """A lesson's plan and every sheet that it names, as a zip file."""
    house = opened(text, folder)
    its_plan = _job(house, "lesson-plan", level=level, seed=seed)
    number = its_plan.level or min(LEVELS)
    handouts = (each.piece for each in plan(house, number).handouts)
    sheets = [its_plan, *(_job(house, each, level=str(number), seed=seed) for each in handouts)]
    files = {}
    for done, job in enumerate(sheets):
        parallel.report(done=done, of=len(sheets))
        files[_file_name(job)] = catalogue.make(job)[0]
    name = f"{_stem(house)}-lesson-{number}"
    return {"file": _zipped(name, name, files), "warnings": [*catalogue.warnings(sheets)]}


def kit(text: str, folder: Path, shape: str, printer: str, back_offset: str) -> dict[str, Any]:
    """The kit as a zip file. For a shop, it also has pieces with a bleed and crop marks."""
    house = opened(text, folder)
    round_one = _shape(house, shape)
    size = _round_size(house) if round_one else None
    usual = jobs(house, size=size, shape=round_one, back_offset=back_offset.strip() or None)
    usual = {name: replace(job, has_flags=False) for name, job in usual.items()}
    cut = [name for name, each in catalogue.PIECES.items() if "bleed" in each.options]
    more = {f"for the shop/{name}.pdf": _job(house, name, "shop", shape=shape) for name in cut}
    every = usual | more if printer == "shop" else usual
    (files,) = make_kits([every], lambda done, of: parallel.report(done=done, of=of))
    file = _zipped(f"{_stem(house)}-kit", _stem(house), files)
    return {"file": file, "warnings": warnings(text, folder, shape)}


def lessons(text: str, folder: Path) -> tuple[bytes, bool]:
    """The web page, and whether it is all from our own templates."""
    house = opened(text, folder)
    return catalogue.make(_job(house, "page"))[0], house.look.templates is None
