import gc
import json
import os
import shutil
from dataclasses import dataclass

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from oddscalc import pango
from oddscalc.cli.main import cli

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# As the command does. At the usual threshold, collecting garbage is a good part of the run.
gc.set_threshold(1_000_000)


def pytest_sessionfinish():
    """Search for garbage once. Pytest and the interpreter would go over all that is left again."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(tryfirst=True)  # before -m picks the tests
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "firefox", "studio_folder"} & {*item.fixturenames}:
            item.add_marker("browser")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Fail a test that would start WeasyPrint and has no mark to keep it out of a quick run."""

    def unmarked():
        pytest.fail("This test starts WeasyPrint. Mark it with @pytest.mark.pdf.")

    is_marked = item.get_closest_marker("pdf") or item.get_closest_marker("browser")
    with pytest.MonkeyPatch.context() as patch:
        if not is_marked:
            patch.setattr(pango, "is_missing", unmarked)  # which is asked before each start
        return (yield)


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(monkeypatch):
    """Run a command in this process. A traceback fails the test."""
    monkeypatch.setenv("COLUMNS", "80")

    def run(*arguments, input=None):
        done = CliRunner().invoke(cli, list(map(str, arguments)), input, catch_exceptions=False)
        return Ran(done.exit_code, done.stdout, done.stderr)

    return run


@pytest.fixture
def refused(run):
    """Run a command that must be refused, and give its message on one line."""

    def refused(*arguments):
        ran = run(*arguments)
        assert (ran.status, ran.out) == (2, "")
        return " ".join(ran.err.split())

    return refused


@pytest.fixture(scope="session")
def lacking():
    """Skip a test whose tool is missing. CI installs them all, so there it fails."""
    return pytest.fail if os.environ.get("ODDSCALC_REQUIRE_TOOLS") == "1" else pytest.skip


@pytest.fixture
def house_file(tmp_path):
    def house_file(text, name="house.toml"):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return house_file


FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


@pytest.fixture(scope="module")
def browser(lacking):
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacking("needs Playwright: pip install playwright")
    # The shell is the quicker of the two.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not chromium:
        lacking("needs chromium on PATH: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def firefox(lacking, tmp_path_factory):
    """Debian's own Firefox, which Playwright cannot drive."""
    from marionette_driver.marionette import Marionette

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        lacking("needs Firefox on PATH: apt install firefox-esr")
    folder = tmp_path_factory.mktemp("firefox")
    driver = Marionette(
        bin=program, port=0, headless=True, workspace=str(folder), gecko_log=str(folder / "log")
    )
    try:
        driver.start_session()
        driver.timeout.implicit = 15
        yield driver
    finally:
        driver.cleanup()
