"""PDFium is used by one thread at a time."""

import io
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

import oddscalc
from oddscalc.pdf import raster


@pytest.mark.parametrize(
    "draw", [lambda pdf: raster.pngs(pdf, 20), lambda pdf: raster.previews(pdf, 100, 1)]
)
def test_pdfium_is_called_only_under_the_lock(monkeypatch, draw):
    calls = []

    def watch(name):
        real = getattr(pypdfium2.raw, name)

        def watched(*arguments):
            calls.append((name, raster._lock.locked()))
            return real(*arguments)

        monkeypatch.setattr(pypdfium2.raw, name, watched)

    names = ("FPDF_LoadPage", "FPDF_RenderPageBitmap", "FPDFBitmap_Destroy", "FPDF_CloseDocument")
    for name in names:
        watch(name)
    with pikepdf.new() as document:
        document.add_blank_page()
        document.save(file := io.BytesIO())
    assert draw(file.getvalue())[0].startswith(b"\x89PNG")
    assert {*calls} == {(name, True) for name in names}


def test_no_other_module_uses_pdfium():
    modules = Path(oddscalc.__file__).parent.rglob("*.py")
    assert [each.name for each in modules if b"pypdfium2" in each.read_bytes()] == ["raster.py"]
