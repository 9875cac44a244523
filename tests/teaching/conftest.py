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
def server(tmp_path):
    """A static host for the test's folder."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        server.address = f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


@pytest.fixture
def opened(browser, tmp_path, server):
    """Opens a house's page. A script error, a request or a sideways scroll fails the test."""
    pages, faults = [], []

    def opened(house, *, served=False, theme=None, **options):
        path = tmp_path / "page.html"
        path.write_bytes(page_of(house, theme))
        address = f"{server.address}/page.html" if served else path.as_uri()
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
    assert faults == []


def press(page, name, within="body"):
    """By keyboard, as a tap that follows another at once may be dropped."""
    page.locator(within).get_by_role("button", name=name).first.press("Enter")


def throw(page, *totals):
    for total in totals:
        page.press(f'#keypad [value="{total}"]', "Enter")


def seat(page, *names):
    press(page, "Follow a game")
    press(page, "Enter the players")
    for place, name in enumerate(names):
        page.locator("#sheet input").nth(place).fill(name)
    press(page, "Start the game")


def put_up(page, who, bet, chips, against=None):
    """Any bet, by searching for it and typing its stake."""
    press(page, who, "#standings")
    if page.get_by_label("Find another bet").count():
        page.get_by_label("Find another bet").fill(bet)
    press(page, bet, "#sheet")
    if against:
        page.locator("#sheet select").select_option(against)
    page.get_by_label("Other amount").fill(str(chips))
    press(page, "Put up", "#sheet")


def moves(page):
    """The log as the page would copy it, less the rules mark."""
    return page.input_value("#text").splitlines()[1:]
