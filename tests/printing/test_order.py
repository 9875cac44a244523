"""What `oddscalc print` takes and refuses, and how it fares on a machine that lacks a library."""

import subprocess
import sys

import pytest

from oddscalc import pango
from oddscalc.errors import Refusal
from oddscalc.pdf.sizes import read_length, read_size
from tests.printing.reading import page_sizes, printed, text_of


@pytest.mark.parametrize(
    ("written", "millimetres"),
    [
        ("900x600mm", (900, 600)),
        ("600 × 900 MM", (900, 600)),
        ("120x80cm", (1200, 800)),
        ("1,2x0,8m", (1200, 800)),
        ('72" x 36"', (1828.8, 914.4)),
        ("14ft by 48in", (4267.2, 1219.2)),
        ("A1", (841, 594)),
    ],
)
def test_sizes_are_read_as_people_write_them(written, millimetres):
    assert read_size(written) == pytest.approx(millimetres)


def test_a_length_needs_its_unit():
    assert [read_length(each) for each in ("3mm", ".25in", "0")] == [3, 6.35, 0]
    for written in ("3", "-3mm", "3 furlongs", "1,000mm", ""):
        with pytest.raises(Refusal, match="a number and its unit"):
            read_length(written)


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("options", "ending", "words"),
    [
        ("layot", "pdf", 'Did you mean "layout"?'),
        ("layout --theme casnio", "pdf", 'Did you mean "casino"?'),
        ("layout --tile --paper legal", "pdf", 'There is no paper "legal"'),
        ("layout", "docx", "End the name with .pdf, .png or .html"),
        ("layout --size 900x600", "pdf", "Give both sides and a unit"),
        ("layout --size a4", "pdf", "The least layout is A3"),
        ("layout --size 0x0mm", "pdf", "too small for the bets"),
        ("layout --size 201x100in", "pdf", "longer than 200 in"),
        ("layout --size 200x100in --bleed 1mm", "pdf", "With its bleed and marks"),
        ("layout --size 14x2ft", "pdf", "at most 4.5 times as long"),
        ("layout --size 200x200in --tile", "pdf", "past the limit of 300"),
        ("layout --bleed 3", "pdf", "a number and its unit"),
        ("layout --bleed 3in", "pdf", "at most 50 mm"),
        ("layout --dpi 0", "png", "from 20 to 1,200"),
        ("layout --dpi 150", "pdf", "Leave out --dpi"),
        ("layout --house craps --size 14x4ft --dpi 300", "png", "Give --dpi 157 or less"),
        ("layout --profile press.icc", "png", "Leave out --profile"),
        ("layout --tile --bleed 3mm", "pdf", "tiles are for an office printer"),
        ("layout --tile", "html", "HTML has no fixed sheets"),
        ("layout --paper a4", "pdf", "add --tile"),
        ("layout --seed 1", "pdf", "it goes with worksheet"),
        ("rules --tile", "pdf", "it goes with layout"),
    ],
)
def test_a_bad_order_is_refused_and_the_earlier_file_kept(
    options, ending, words, refused, tmp_path
):
    path = tmp_path / f"felt.{ending}"
    path.write_bytes(b"earlier")
    assert words in refused("print", *options.split(), "-o", path)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {path.name: b"earlier"}


@pytest.mark.pdf
def test_the_house_file_sets_the_size_and_the_command_overrides_it(house_file):
    house = house_file('extends = "craps"\nsize = "a2"')
    assert page_sizes(printed(house)) == [(594, 420)]
    assert page_sizes(printed(house, size="200x100in")) == [(5080, 2540)]


def python(script, folder):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


# WeasyPrint opens its libraries through cffi, which here fails to find one of them.
WITHOUT = """
import sys, cffi
real = cffi.FFI.dlopen
def dlopen(self, name, *flags):
    if {library!r} in str(name):
        raise OSError(f"cannot load library {{name}}")
    return real(self, name, *flags)
cffi.FFI.dlopen = dlopen
from oddscalc.cli.main import cli
for arguments in {commands!r}:
    try:
        cli(arguments.split())
    except SystemExit as end:
        print("status", end.code)
"""


@pytest.mark.pdf
def test_without_pango_only_pdf_and_png_are_refused(tmp_path):
    commands = ["table", "print layout -o a.html", "print layout -o a.pdf", "print layout -o a.png"]
    done = python(WITHOUT.format(library="pango", commands=commands), tmp_path)
    assert done.stdout.endswith("status 0\nWrote a.html\nstatus 0\nstatus 2\nstatus 2\n")
    assert "WeasyPrint" not in done.stdout
    assert done.stderr.count("Error: Printing a PDF or PNG needs the Pango library") == 2
    assert all(f"    {step}\n" in done.stderr for step in pango.install_steps())
    assert [file.name for file in tmp_path.iterdir()] == ["a.html"]


@pytest.mark.pdf
def test_without_harfbuzz_subset_a_pdf_is_still_printed(tmp_path):
    script = WITHOUT.format(library="subset", commands=["print layout --house craps -o a.pdf"])
    done = python(f"{script}import weasyprint.text.ffi as f; print(f.harfbuzz_subset)", tmp_path)
    assert (done.stdout, done.stderr) == ("Wrote a.pdf\nstatus 0\nNone\n", "")
    assert "PLACE 7 to 6" in text_of((tmp_path / "a.pdf").read_bytes())
