"""A running studio, and a browser on it.

`start` serves a new studio from this process, with workers that all the tests share.
`launch` runs the command as a user does, which takes seconds, for tests of the process itself.
"""

import http.client
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from functools import cache
from urllib.parse import urlsplit

import pytest

from oddscalc.studio import server
from oddscalc.studio.workers import TaskRunner


class Studio:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        parts = urlsplit(address)
        self.port, self.token = parts.port, parts.query.removeprefix("token=")

    def request(self, path, body=None, headers=None, *, token=True):
        """The status, the body and the headers."""
        cookie = {"Cookie": f"oddscalc-studio-{self.port}={self.token}"} if token else {}
        kind = {"Content-Type": "application/json"} if isinstance(body, dict) else {}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=200)
        try:
            data = json.dumps(body) if kind else body
            method = "GET" if body is None else "POST"
            connection.request(method, path, data, cookie | kind | (headers or {}))
            response = connection.getresponse()
            return response.status, response.read(), response.headers
        finally:
            connection.close()

    def ask(self, path, body=None, status=200):
        found, data, _ = self.request(path, body)
        assert found == status, data
        return json.loads(data)

    def set(self, key, value):
        return self.ask("/house/set", {"key": key, "value": value})


class StudioProcess(Studio):
    def __init__(self, folder, *arguments, settings=None):
        command = [sys.executable, "-m", "oddscalc", "studio", "--no-browser", *map(str, arguments)]
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | (settings or {}),
            stdout=subprocess.PIPE,
            text=True,
            # A test run in the background would otherwise hand down a deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        super().__init__(folder, self.process.stdout.readline().strip())

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.wait(60)
        self.process.stdout.close()
        return self.process.returncode


class SharedRunner(TaskRunner):
    def close(self):
        """It outlasts each studio. A task is given its house, so a worker keeps no test's work."""


@pytest.fixture(scope="session")
def shared_runner():
    """Takes the place of `TaskRunner`, and gives the same runner for the same limits."""
    with ExitStack() as stack:

        @cache
        def shared_runner(seconds, grace):
            runner = SharedRunner(seconds, grace)
            stack.callback(TaskRunner.close, runner)
            return runner

        yield shared_runner


@contextmanager
def served_by_a_thread(house_file):
    with server.serving(house_file, port=0) as serving:
        waitress = serving.run.__self__
        thread = threading.Thread(target=serving.run, daemon=True)
        thread.start()
        yield serving.address
        # Requests end first. Then the loop ends, when its own thread has closed every socket.
        waitress.task_dispatcher.shutdown(timeout=60)
        waitress.trigger.pull_trigger(lambda: waitress.asyncore.close_all(waitress._map))
        thread.join()


@pytest.fixture
def studio_folder(tmp_path):
    (folder := tmp_path / "inn").mkdir()
    return folder


@pytest.fixture
def start(studio_folder, shared_runner, monkeypatch):
    monkeypatch.setattr(server, "TaskRunner", shared_runner)
    house_file = studio_folder / "house.toml"

    def start(text=None):
        if text is not None:
            house_file.write_text(text, "utf-8")
        return Studio(studio_folder, stack.enter_context(served_by_a_thread(house_file)))

    with ExitStack() as stack:
        yield start


@pytest.fixture
def launch(studio_folder):
    def launch(text=None, *arguments, **more):
        if text is not None:
            (studio_folder / "house.toml").write_text(text, "utf-8")
        studio = StudioProcess(studio_folder, *arguments, **more)
        stack.callback(studio.stop)
        return studio

    with ExitStack() as stack:
        yield launch


@pytest.fixture
def visit(browser):
    """A script error, a request to anywhere else or a sideways scroll fails the test."""
    pages, faults = [], []

    def visit(studio, screen="table", width=1280, *, has_clock=False, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        if has_clock:  # it keeps time, and a test may also put it forward
            context.clock.install()
        page = context.new_page()
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: faults.append(error))
        own = ("data:", "http://127.0.0.1:")
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.goto(f"{studio.address}#/{screen}")
        page.wait_for_selector("#houses option", state="attached")
        pages.append((page, width))
        return page

    yield visit
    for page, width in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.context.close()
    assert faults == []
