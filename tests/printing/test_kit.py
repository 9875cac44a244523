"""The kit as a whole, and the samples that are kept of it."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import oddscalc
from oddscalc.pieces import catalogue, parallel
from oddscalc.pieces.job import Job
from tests.printing.reading import all_text, page_sizes

SAMPLES = Path(__file__).parents[2] / "output" / "samples"
FILES = {"start", "layout", "layout-tiles", "cards", "rules", "crib", "guide", "worksheet", "page"}
FILES |= {"poster", "tent", "mat", "experiment", "lesson-plan"}
SMALL = 'extends = "hazard"\nsize = "a3"\nwithdraw = ["turn", "first throw"]\n[rules]\nmain = 7\n'
UNGUARDED = """
import multiprocessing.pool
import oddscalc
from oddscalc.pieces import parallel

print("started")
parallel.cpu_count = lambda: 3
parallel._make = None
ready = multiprocessing.pool.ApplyResult.ready
multiprocessing.pool.ApplyResult.ready = lambda task: task.wait() or ready(task)
oddscalc.kit("second", house="inn.toml")
"""
TERMINATED = """
import signal
from oddscalc.__main__ import main
from oddscalc.pieces import parallel

parallel.cpu_count = lambda: 2
parallel._make = lambda job: signal.raise_signal(signal.SIGTERM)
main()
"""


@pytest.fixture(scope="module", params=["a4", "letter"])
def kits(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit") / request.param
    assert oddscalc.kit(folder, paper=request.param).warnings == ()
    return folder


def words(path):
    """Bytes and line breaks may differ between machines, but not the letters."""
    if path.suffix == ".html":
        return re.sub(r"base64,[\w+/=]+", "", path.read_text("utf-8"))
    return re.sub(r"[\s\x02\ufffe-]", "", all_text(path.read_bytes()))


def test_the_samples_are_fresh(kits):
    fresh, kept = (
        {path.relative_to(folder): words(path) for path in folder.glob("*/*")}
        for folder in (kits, SAMPLES / kits.name)
    )
    stale = [name for name in fresh | kept if fresh.get(name) != kept.get(name)]
    assert stale == [], "Run: python3 run.py samples"


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_the_first_page_names_every_file_with_its_pages(house, kits):
    files = {path.stem: path for path in (kits / house).iterdir()}
    assert files.keys() == FILES
    start = all_text(files.pop("start").read_bytes())
    assert f"Print on {kits.name.title()} paper" in start
    assert files.pop("page").name in start
    for path in files.values():
        pages = len(page_sizes(path.read_bytes()))
        assert re.search(rf" {path.name} (?:(?!\.pdf).)*?\. {pages} ", start), path.name
        assert oddscalc.load_house(house).mark in all_text(path.read_bytes())


def test_a_kit_warns_of_a_bet_that_beats_the_house_and_repeats_to_the_byte(
    run, house_file, monkeypatch
):
    monkeypatch.setattr(parallel, "cpu_count", lambda: 1)
    house = house_file(f'{SMALL}banker = "house"', "inn.toml")
    ran = run("kit", "--house", house, "-o", house.parent / "first")
    assert ran.status == 0
    assert re.match(r"Warning: .*Caster loses", " ".join(ran.err.split()))
    assert "Caster loses" in all_text((house.parent / "first/inn/start.pdf").read_bytes())

    # Again from a script that has no guard, which waits for two helpers to make every piece.
    script = house.with_name("script.py")
    script.write_text(UNGUARDED)
    (temporary := house.with_name("temporary")).mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    done = subprocess.run(
        [sys.executable, script], cwd=house.parent, capture_output=True, text=True, check=True
    )
    assert not [*temporary.iterdir()]
    assert (done.stdout, done.stderr) == ("started\n", "")
    first, second = (
        {path.name: path.read_bytes() for path in house.parent.glob(f"{kit}/inn/*")}
        for kit in ("first", "second")
    )
    assert first == second and len(first) == len(FILES)


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a process without telling it")
def test_a_kit_that_is_terminated_stops_its_helpers_and_writes_nothing(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", TERMINATED, "kit", "--house", "hazard"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (128 + signal.SIGTERM, "", "")
    assert not [*tmp_path.rglob("*.*")]


def test_a_kit_is_printed_where_no_process_can_start(monkeypatch, tmp_path):
    def no_semaphores(_):
        raise OSError

    monkeypatch.setattr(parallel, "cpu_count", lambda: 2)
    monkeypatch.setattr(parallel, "get_context", no_semaphores)
    monkeypatch.setattr(catalogue, "make", lambda job: (job.piece.encode(),))
    jobs = [Job(oddscalc.load_house("craps"), piece) for piece in ("tent", "mat")]
    assert [*parallel.make_each(jobs)] == [b"tent", b"mat"]


@pytest.mark.parametrize(("fault", "status"), [(KeyboardInterrupt, 130), (oddscalc.Refusal, 2)])
def test_a_run_that_stops_leaves_the_earlier_kit(fault, status, run, tmp_path, monkeypatch):
    def make(job):
        if job.piece == "rules":
            raise fault
        return (b"new",)

    earlier = tmp_path / "hazard" / "layout.pdf"
    earlier.parent.mkdir()
    earlier.write_bytes(b"old")
    monkeypatch.setattr(catalogue, "make", make)
    assert run("kit", "-o", tmp_path).status == status
    assert {p: p.read_bytes() for p in tmp_path.rglob("*.*")} == {earlier: b"old"}


def test_a_folder_that_cannot_be_written_is_refused_before_any_work(refused, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "make", None)
    (tmp_path / "taken").write_text("")
    assert "taken" in refused("kit", "-o", tmp_path / "taken" / "kit")


@pytest.mark.parametrize(
    "command",
    [
        ("verify", "yo"),
        ("explain", "yo"),
        ("bankroll", "yo", "--stake", 1, "--rounds", 5),
    ],
)
def test_each_printed_answer_takes_a_paper_and_a_theme(command, run, refused, tmp_path):
    ran = run(*command, "-o", tmp_path / "a.pdf", "--paper", "Letter", "--theme", "tavern")
    assert f"Wrote {tmp_path / 'a.pdf'}\n" in ran.out + ran.err
    assert set(page_sizes((tmp_path / "a.pdf").read_bytes())) == {(215.9, 279.4)}
    assert "❧" in all_text((tmp_path / "a.pdf").read_bytes())
    assert "Add -o" in refused(*command, "--paper", "letter")
    assert 'Did you mean "letter"' in refused(*command, "-o", "a.pdf", "--paper", "leter")
