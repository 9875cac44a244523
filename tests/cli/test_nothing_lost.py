"""No output replaces an input, and no fault of the machine ends in a traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import oddscalc

SHEET = "Bet,Pays\nPass Line,1 to 1\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ours/crib").mkdir(parents=True)
    for picture in ("logo.png", "ours/paper.png"):
        Image.new("RGB", (8, 8), "red").save(picture)
    Path("ours/house.css").write_text("h2 { background: url(paper.png); }")
    Path("ours/crib/crib.html").write_text('{% extends "oddscalc/crib/crib.html" %}')
    Path("base.html").write_text('extends = "hazard"\nlogo = "logo.png"\ntemplates = "ours"')
    Path("inn.toml").write_text('extends = "base.html"')
    Path("bare.txt").write_text('extends = "craps"')
    Path("sheet.html").write_text(SHEET)
    os.link("logo.png", "same.png")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.pdf
@pytest.mark.parametrize(
    "command",
    [
        "print layout --house inn.toml --dpi 20 -o logo.png",
        "print layout --house inn.toml --dpi 20 -o ours/../same.png",
        "print rules --house inn.toml -o base.html",
        "print crib --house inn.toml -o ours/crib/crib.html",
        "bankroll ride --stake 1 --rounds 2 --house inn.toml -o ours/paper.png",
        "explain yo --house bare.txt -o bare.txt",
        "verify sheet.html -o sheet.html",
    ],
)
def test_an_output_never_replaces_an_input(command, folder, refused):
    before = contents(folder)
    assert "is one of the inputs" in refused(*command.split())
    assert contents(folder) == before


def test_a_loaded_house_and_an_open_file_are_inputs_too(folder):
    before, house = contents(folder), oddscalc.load_house("inn.toml")
    with pytest.raises(oddscalc.Refusal, match="one of the inputs"):
        oddscalc.render("rules", "base.html", house=house)
    with Path("sheet.html").open("rb") as sheet, pytest.raises(oddscalc.Refusal, match="inputs"):
        oddscalc.verify(sheet, output="sheet.html")
    assert contents(folder) == before


def test_an_earlier_output_is_replaced(folder):
    for house in ("hazard", "craps"):
        oddscalc.render("rules", "rules.html", house=house)
    assert "shooter" in Path("rules.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["...toml", "..toml"])
def test_a_house_named_with_dots_stays_inside_the_folder(name, folder, monkeypatch):
    monkeypatch.setattr("oddscalc.printing.kit.make_kits", lambda _: [{"start.pdf": b""}])
    Path(name).write_text('extends = "hazard"')
    assert oddscalc.kit("out", house=name).files == (Path("out/house/start.pdf"),)


def shell(line, folder):
    command = line.replace("oddscalc", f'"{sys.executable}" -B -m oddscalc')
    return subprocess.run(["sh", "-c", command], capture_output=True, text=True, cwd=folder)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("oddscalc table >/dev/full", 2, "no space left on device"),
        ("oddscalc --help >/dev/full", 2, "no space left on device"),
        ("oddscalc odds nonsense 2>/dev/full", 2, ""),
        ("ulimit -f 1; oddscalc init", 2, "Cannot write house.toml"),
        pytest.param(
            "ulimit -f 1; oddscalc print rules", 2, "file too large", marks=pytest.mark.pdf
        ),
        ("oddscalc verify - <&-", 2, "It is empty"),
        ("oddscalc learn <&-", 0, ""),
        ("oddscalc table >&- 2>&-", 0, ""),
    ],
)
def test_a_full_disk_or_a_closed_stream(line, status, said, tmp_path):
    done = shell(line, tmp_path)
    assert "Traceback" not in done.stderr
    assert done.returncode == status
    assert said in " ".join(done.stderr.split())
    assert list(tmp_path.iterdir()) == []


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize("module", ["click", "flint", "lark"])
def test_ctrl_c_while_starting(module):
    done = python(f"""
import runpy, sys
class Interrupt:
    def find_spec(self, name, *_):
        if name == {module!r}:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
sys.argv = ["oddscalc", "odds", "4 before 7"]
runpy.run_module("oddscalc", run_name="__main__")
""")
    assert (done.returncode, done.stderr) == (130, "Stopped.\n")


@pytest.mark.pdf
def test_printing_from_threads_leaves_standard_output_alone(tmp_path):
    done = python(f"""
import sys, oddscalc
from concurrent.futures import ThreadPoolExecutor
oddscalc.bets()
def chart(n):
    oddscalc.bankroll("ride", stake=1, rounds=2, output=r"{tmp_path}" + f"/{{n}}.pdf")
with ThreadPoolExecutor(4) as pool:
    list(pool.map(chart, range(4)))
print(sys.stdout is sys.__stdout__)
""")
    assert done.stdout == "True\n"
    assert len(list(tmp_path.iterdir())) == 4


def test_readings_are_listed_for_dice_with_a_symbol(refused):
    bet = "6 and 8 then 5 before 6, ties push"
    assert "more than one reading" in refused("odds", bet, "--dice", "1,1,1,1,1,x")
