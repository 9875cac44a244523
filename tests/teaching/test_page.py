"""The page, driven in Chromium at the size of a phone, with the network off."""

import re
import shutil
from fractions import Fraction

import pytest

import oddscalc
from oddscalc.houses.load import load
from oddscalc.printing.job import Job
from oddscalc.printing.pieces.page import make
from oddscalc.printing.render.templating import FOLDER
from oddscalc.teaching.lessons.course import lessons
from tests.teaching.odd_houses import ODD

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


@pytest.fixture(scope="module")
def browser(lacking):
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacking("needs Playwright: pip install playwright")
    chromium = shutil.which("chromium") or lacking("needs chromium on PATH: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a house's page. A script error, a request or a sideways scroll fails the test."""
    pages, faults = [], []

    def opened(house, **options):
        path = tmp_path / "page.html"
        path.write_bytes(make(Job(load(house), "page", "html"))[0])
        page = browser.new_page(offline=True, **PHONE | options)
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        own = ("data:", path.as_uri())
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield opened
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
        page.close()
    assert faults == []


def check_figures(card, bet, house, ways):
    answer = oddscalc.odds(bet, house=house)
    text = " ".join(card.inner_text().split())
    assert f" {answer.true_odds} true odds against" in text
    assert f"({answer.win})" in text
    sides = re.findall(r"(\d+) chips? on the (\d+)", text)
    assert [int(total) for _, total in sides] == ways
    if sides:
        assert Fraction(int(sides[1][0]), int(sides[0][0])) == answer.lose / answer.win


def test_every_main_and_chance_agrees_with_the_solver(opened):
    page = opened("hazard")
    card = page.locator("#figures")
    for main in range(5, 10):
        page.tap(f'#main [value="{main}"]')
        assert page.is_disabled(f'#target [value="{main}"]')
        check_figures(card, f"caster wins given main {main}", "hazard", [])
        for chance in sorted(set(range(4, 11)) - {main}):
            page.tap(f'#target [value="{chance}"]')
            bet = f"caster wins given main {main} chance {chance}"
            check_figures(card, bet, "hazard", [chance, main])
    assert card.bounding_box()["y"] < 350


def test_every_point_agrees_with_the_solver(opened):
    page = opened("crapless")
    check_figures(page.locator("#figures"), "pass line", "crapless", [])
    for point in (2, 3, 4, 5, 6, 8, 9, 10, 11, 12):
        page.tap(f'#target [value="{point}"]')
        check_figures(page.locator("#figures"), f"{point} before 7", "crapless", [point, 7])
    page.tap('#target [value="12"]')
    check_figures(page.locator("#figures"), "pass line", "crapless", [])


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_a_game_is_followed_as_a_ruling_calls_it(opened, house):
    page, throws = opened(house), [11, 7, 4, 11, 4, 6, 12, 9, 8, 9, 7]
    page.get_by_role("button", name="Follow a game").tap()
    for total in throws:
        page.tap(f'#keypad [value="{total}"]')
    log = page.locator("#log li").all_inner_texts()[::-1]
    ruled = oddscalc.ruling(throws, house=house).throws
    assert any(throw.dice_pass for throw in ruled)
    for line, throw in zip(log, ruled, strict=True):
        assert line.removeprefix(f"The throw is {throw.total}. ") == throw.meaning
    page.tap("#undo")
    assert page.inner_text("#call") == log[-2]
    page.tap("#afresh")
    assert page.locator("#log li").count() == 0
    assert not page.locator("#between button").first.is_visible()
    page.tap("#undo")
    assert page.inner_text("#call") == log[-2]
    page.get_by_role("button", name="Throw for me").tap()
    faces = re.findall(r"\d", page.get_attribute("#call .thrown", "aria-label"))
    assert re.search(r"\d+", page.inner_text("#call p"))[0] == str(sum(map(int, faces)))


def test_a_main_can_be_chosen_and_kept_for_a_ride(opened, house_file):
    page = opened(house_file(ODD["chosen"]))
    page.get_by_role("button", name="Follow a game").tap()
    assert page.is_hidden("#keypad")
    page.locator("#between").get_by_role("button", name="8").tap()
    page.tap('#keypad [value="12"]')
    page.get_by_role("button", name="Let it ride: keep Main 8").tap()
    assert "The Main is 8" in page.inner_text("#position")
    assert "Round 2 of 3" in page.inner_text("#position")


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_the_lessons_are_taken_to_their_end_by_keyboard(opened, house):
    page, course = opened(house), lessons(load(house))
    page.evaluate("() => { let n = 0; Math.random = () => (n++ * 0.37) % 1; }")
    for key in ("Tab", "Tab", "Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    seen = ""
    for _ in range(200):
        lesson = page.inner_text("#lesson")
        if not lesson:
            break
        seen += lesson
        page.keyboard.press("Tab")
        control = page.evaluate("document.activeElement.outerHTML")
        if control.startswith("<input"):
            page.keyboard.type("7")
        elif 'value="' in control:  # the keypad, whose last key throws the dice
            page.locator("#lesson .pad .strong").focus()
        page.keyboard.press("Enter")
    assert page.is_visible("#follow")
    for beat in (beat for lesson in course for beat in lesson.beats):
        assert getattr(beat, "reason", beat if isinstance(beat, str) else "") in seen
    assert "Right. Add the spots: 5 + 2 = 7." in seen
    assert re.search(r"No\. 11 wins only on the (first throw|come-out)\.", seen)


def test_a_screen_reader_finds_names_and_hears_answers(opened):
    page = opened("hazard")
    for key in ("Tab", "Tab", "Tab", "Tab", "ArrowRight", "Tab", "Space"):
        page.keyboard.press(key)
    tree = page.locator("body").aria_snapshot()
    assert 'group "Tap the Main"' in tree
    assert 'radio "6" [checked]' in tree
    assert "5 to 3" in page.get_by_role("status").inner_text()
    page.get_by_role("button", name="Follow a game").click()
    assert not re.search(r"- (button|radio|img)$", page.locator("body").aria_snapshot(), re.M)


def test_without_scripts_the_table_still_shows(opened):
    page = opened("hazard", java_script_enabled=False)
    row = page.get_by_role("row", name="Main 6, Chance 4")
    assert " ".join(row.inner_text().split()) == "Main 6, Chance 4 5 to 3 3 v 5"
    assert page.is_hidden("nav")


def test_a_houses_name_stays_text(opened, house_file):
    name = "</script><img src=x onerror=alert(1)> {{ 7*7 }}"
    page = opened(house_file(f'name = "{name}"\n{ODD["fixed"]}'))
    assert page.inner_text("h1") == name
    assert "The Main is 6" in page.inner_text("#figures")


def test_the_scripts_hold_no_total_or_odds():
    scripts = [path.read_text() for path in (FOLDER / "page").glob("*.js")]
    assert scripts
    assert set(re.findall(r"\b\d+\b", "".join(scripts))) <= {"0", "1"}
