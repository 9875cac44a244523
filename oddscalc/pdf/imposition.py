"""Placing finished artwork on other pages. Lengths are millimetres from the top left corner."""

import io
from collections.abc import Iterable

import pikepdf

from oddscalc.pdf.drawing import Box
from oddscalc.pdf.fonts import POINT

Stroke = tuple[float, float, float, float]
"""A straight line, from x, y to x, y."""


def opened(pdf: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(pdf))


def saved(pdf: pikepdf.Pdf, version: str = "") -> bytes:
    file = io.BytesIO()
    pdf.save(
        file,
        force_version=version,
        deterministic_id=True,
        fix_metadata_version=False,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return file.getvalue()


def artwork(page: pikepdf.Page, into: pikepdf.Pdf) -> pikepdf.Object:
    """The page as a form, which is stored once however often it is placed."""
    return into.copy_foreign(page.as_form_xobject())


def _in_millimetres(page: pikepdf.Page, operators: str) -> bytes:
    height = float(page.mediabox[3])
    return f"q {1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {height:.5f} cm\n{operators}\nQ\n".encode()


def _add(page: pikepdf.Page, operators: str, *, under: bool = False) -> None:
    # Before all else, as WeasyPrint leaves its own coordinates in force at the end of a page.
    if not under:
        page.contents_add(b"q\n", prepend=True)
        page.contents_add(b"Q\n")
    page.contents_add(_in_millimetres(page, operators), prepend=under)


def place(page: pikepdf.Page, form: pikepdf.Object, at: Box, window: Box | None = None) -> None:
    """Put artwork under what the page holds. It fills `at`, and is seen only through `window`."""
    _, _, width, height = map(float, form.BBox.as_list())
    across, down = at.width / width, at.height / height
    matrix = (across, -down, at.x, at.bottom)
    forms = page.obj.Resources.get("/XObject", pikepdf.Dictionary())
    name = f"/Art{form.objgen[0]}"
    # WeasyPrint's pages share one dictionary, and each page should name only its own artwork.
    resources = dict(page.obj.Resources.items())
    resources["/XObject"] = pikepdf.Dictionary({**dict(forms.items()), name: form})
    page.obj.Resources = pikepdf.Dictionary(resources)
    clip = "{:.4f} {:.4f} {:.4f} {:.4f} re W n".format(*(window or at))
    move = "{:.8f} 0 0 {:.8f} {:.4f} {:.4f} cm".format(*matrix)
    _add(page, f"{clip} {move} {name} Do", under=True)


def rule(
    page: pikepdf.Page, strokes: Iterable[Stroke], grey: float = 0, dashed: bool = False
) -> None:
    """Draw hairlines over what the page holds."""
    lines = "\n".join("{:.4f} {:.4f} m {:.4f} {:.4f} l".format(*stroke) for stroke in strokes)
    if lines:
        _add(page, f"{grey} G 0.12 w [{'2 1.5' if dashed else ''}] 0 d\n{lines} S")
