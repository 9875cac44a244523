"""A house's lessons, and its web page in Chromium at the size of a phone."""

import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from oddscalc.editions.choose import facts_of
from oddscalc.houses.load import load
from oddscalc.pieces.job import Job
from oddscalc.pieces.page.piece import make

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def lessons_of(house):
    return facts_of(load(house)).course.lessons


@cache
def page_of(house, theme=None):
    return make(Job(facts_of(load(house)), "page", "html", theme))[0]


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a house's page. A script error, a request or a sideways scroll fails the test."""
    pages, faults, servers = [], [], []

    def serve():
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/page.html"

    def opened(house, *, served=False, theme=None, **options):
        path = tmp_path / "page.html"
        path.write_bytes(page_of(house, theme))
        address = serve() if served else path.as_uri()
        page = browser.new_context(offline=not served, **PHONE | options).new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        own = ("data:", address)
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.goto(address)
        pages.append(page)
        return page

    yield opened
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
        page.context.close()
    for server in servers:
        server.shutdown()
        server.server_close()
    assert faults == []
