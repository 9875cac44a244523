"""run.py, with its subprocesses replaced: nothing is installed here."""

import importlib.util
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from oddscalc import pango


@pytest.fixture
def script(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    (tmp_path / ".venv").mkdir()
    (tmp_path / "pyproject.toml").write_text("one")
    script.ROOT, script.VENV = tmp_path, tmp_path / ".venv"
    script.called, script.advice, script.status = [], "", 0

    def call(command, **_):
        script.called.append(command)
        if command == ["echo", "install", "pango"]:
            script.advice = ""
        return script.status

    script.subprocess = SimpleNamespace(
        call=call,
        run=lambda command, **_: subprocess.CompletedProcess(command, 0, script.advice),
    )
    monkeypatch.setattr("os.execv", lambda *_: None)
    return script


def installs(script):
    return [command[-1] for command in script.called if "pip" in command]


def test_it_installs_once_and_again_when_the_project_changes(script, tmp_path):
    script.run(["odds", "4 before 7"])
    assert script.called[-1][1:] == ["-m", "oddscalc", "odds", "4 before 7"]
    for arguments in (["table"], ["test", "-x"], ["test"], ["kit"]):
        script.run(arguments)
    assert installs(script) == [".", ".[test]"]
    (tmp_path / "pyproject.toml").write_text("two")
    script.run(["table"])
    assert installs(script) == [".", ".[test]", "."]


def test_a_failed_install_is_tried_again(script):
    script.status = 1
    for _ in range(2):
        with pytest.raises(script.Stop, match="install failed"):
            script.run(["table"])
    assert installs(script) == [".", "."]


@pytest.mark.parametrize(
    ("terminal", "answer", "runs"), [(True, "y", True), (True, "", False), (False, "y", False)]
)
def test_pango_is_installed_only_with_consent(terminal, answer, runs, script, monkeypatch, capsys):
    script.advice = "Pango\necho update\necho install pango\n"
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: terminal))
    monkeypatch.setattr("builtins.input", lambda _: answer)
    for arguments in (["table"], ["print", "page"], ["kit", "--help"]):
        script.run(arguments)
    assert "Pango" not in capsys.readouterr().err
    if runs:
        script.run(["kit"])
    else:
        with pytest.raises(script.Stop, match="Pango"):
            script.run(["kit"])
    assert "    echo update\n    echo install pango\n" in capsys.readouterr().err
    assert (["echo", "install", "pango"] in script.called) == runs


def test_what_is_already_installed_is_no_failure(script, monkeypatch):
    script.run(["table"])
    script.advice, script.status = "Pango\necho winget\necho install pango\n", 0x8A15002B
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda _: "y")
    script.run(["kit"])
    assert script.called[-1][-1] == "kit"
    script.advice, script.status = "Pango\necho this installs nothing\n", 0
    with pytest.raises(script.Stop, match="not installed"):
        script.run(["kit"])


def test_a_quick_run_leaves_out_the_marked_tests_and_needs_no_pango(script, monkeypatch):
    script.advice = "Pango\necho install pango\n"
    monkeypatch.setattr("sys.stdin", None)
    script.run(["test", "--quick", "-x"])
    assert script.called[-1][-3:] == ["-m", "not browser and not pdf", "-x"]
    with pytest.raises(script.Stop, match="Pango"):
        script.run(["test"])


@pytest.mark.pdf
def test_harfbuzz_subset_is_named_and_printing_goes_on(script, capsys, monkeypatch):
    monkeypatch.setattr("weasyprint.text.ffi.harfbuzz_subset", None)
    script.advice = "\n".join([pango.lacking(), *pango.install_steps()])
    script.run(["kit"])
    assert "without HarfBuzz-Subset" in capsys.readouterr().err
    assert script.called[-1][-1] == "kit"


def test_wheels_are_preferred(script):
    script.run(["table"])
    assert "--prefer-binary" in script.called[0]


def test_the_advice_fits_the_system(monkeypatch, tmp_path):
    assert pango.install_steps("darwin") == ("brew install pango",)
    assert [step.split()[1] for step in pango.install_steps("win32")] == ["install", "-S"]
    monkeypatch.setattr(pango, "_MSYS2", str(tmp_path))
    assert [step.split()[1] for step in pango.install_steps("win32")] == ["-S"]
    monkeypatch.setattr("shutil.which", lambda name: name == "dnf")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    assert pango.install_steps("linux") == ("sudo dnf install -y pango",)
