"""What Windows and macOS do differently, as far as it can be simulated."""

import ctypes.macholib.dyld
import ntpath
import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

import oddscalc
from oddscalc import pango
from oddscalc.cli import main
from oddscalc.files import write_atomically

ROOT = Path(__file__).parents[2]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("locked", ["a.pdf", "c.pdf", "d.pdf"])
@pytest.mark.parametrize("fault", [PermissionError(13, "Access is denied"), KeyboardInterrupt()])
def test_a_pdf_that_is_open_leaves_the_old_kit_whole(locked, fault, tmp_path, monkeypatch):
    for name in ("a.pdf", "c.pdf", "d.pdf"):
        (tmp_path / name).write_text(f"old {name}")
    before, replace = contents(tmp_path), os.replace

    def as_on_windows(source, target):
        if locked in (Path(source).name, Path(target).name):
            raise fault
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    with pytest.raises((oddscalc.Refusal, KeyboardInterrupt)) as raised:
        write_atomically({tmp_path / f"{name}.pdf": b"new" for name in "abcd"})
    assert contents(tmp_path) == before
    if isinstance(fault, OSError):
        assert f"{tmp_path / locked}: it is open in another program" in str(raised.value)


def test_a_house_may_extend_one_on_another_drive(run, house_file, tmp_path, monkeypatch):
    base = house_file('extends = "craps"\n[pays]\n"hard 8" = "10 to 1"')
    with monkeypatch.context() as windows:
        windows.setattr(os.path, "relpath", lambda *_: ntpath.relpath("C:/house.toml", "D:/"))
        assert run("init", tmp_path / "d/new.toml", "--house", base).status == 0
    assert oddscalc.odds("hard 8", house=tmp_path / "d/new.toml").pays == "10 to 1"


def test_a_bet_is_not_a_pattern_of_files_but_a_path_may_start_at_home(
    house_file, tmp_path, monkeypatch, capsys
):
    house_file('extends = "craps"')
    (tmp_path / "2,1,1,1,1,2xe").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    asked = ["odds", "7 next throw", "--dice", "2,1,1,1,1,2*e", "--house", "~/house.toml"]
    oddscalc.closed_form("7 next throw", dice=asked[3])  # its imports must see the true system
    monkeypatch.setattr(sys, "argv", ["oddscalc", *asked])
    monkeypatch.setattr(main, "sys", type(sys)("sys"))
    vars(main.sys).update(vars(sys), platform="win32")
    monkeypatch.setattr(click.core, "os", type(os)("os"))
    vars(click.core.os).update(vars(os), name="nt")
    with pytest.raises(SystemExit, match="0"):
        main.main()
    assert "2*e" in capsys.readouterr().out


@pytest.mark.parametrize("form", ["text", "csv", "markdown"])
def test_output_in_a_legacy_code_page(form, house_file):
    house = house_file('extends = "hazard"\n[bets."Сёстры"]\nwins = "6 before 7"\npays = "1 to 1"')
    done = subprocess.run(
        [sys.executable, "-m", "oddscalc", "bets", "--house", house, "--format", form],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert "Сёстры".encode("unicode_escape" if form == "text" else "utf-8") in done.stdout


def test_every_shell_takes_the_examples(run):
    pages = [page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))]
    helps = [run(name, "--help").out for name in main.COMMANDS]
    lines = re.findall(r"(?m)^(?: +|\$ )?((?:oddscalc|python3?|pip) .*)", "\n".join(pages + helps))
    examples = [line for line in lines if not re.search(r"[.,]( |$)", line)]
    assert len(examples) > 80
    for line in examples:
        assert not re.search(r"['&#*~<;()]", re.sub(r'"[^"$`]*"', "", line)), line


def test_homebrews_pango_is_found_on_apple_silicon(monkeypatch):
    monkeypatch.setattr(os, "environ", {"DYLD_FALLBACK_LIBRARY_PATH": "/mine"})
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "weasyprint", sys)
    assert not pango._import_fails.__wrapped__()
    tried = [*ctypes.macholib.dyld.dyld_default_search("libpango-1.0.dylib")]
    assert tried[1:3] == ["/mine/libpango-1.0.dylib", "/opt/homebrew/lib/libpango-1.0.dylib"]
