"""A night kept on the page, as a keeper taps it."""

import io
import time

import pytest

import oddscalc
from tests.teaching.conftest import PHONE, moves, press, put_up, seat, throw

FEE = 'extends = "hazard"\nrules.fee = "1 chip"\nchips.maximum = 20'
NIGHT = [
    "players Ann, Bob, Cy",
    "Ann stakes 5",
    "Bob covers 3",
    "Cy covers 2",
    "Ann names 7",
    "11",
    "Ann rides",
    "Bob covers 4",
    "4",
    "Cy bets 2 on the Chance against Bob",
    "7",
]
TAPS = [
    *("Ann stakes…", "5", "Bob covers…", "3", "Cy covers…", "All 2 chips"),
    *("Ann names the Main…", "7", "11", "Ann rides 10, on Main 7", "Bob covers…", "4", "4"),
]
STANDINGS = ["Ann 0", "Bob +3", "Cy −4", "House +1"]


def standings(page):
    return page.locator("#standings > *").all_text_contents()


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).first.press("Enter")


def is_in_view(page, selector):
    box = page.locator(selector).bounding_box()
    return 0 <= box["y"] <= PHONE["viewport"]["height"] - box["height"]


def test_a_night_is_tapped_in_and_gives_a_rulings_nets(opened, house_file):
    page = opened(house := house_file(FEE))
    seat(page, "Ann", "Bob", "Cy")
    tap(page, *TAPS)
    assert "Not covered: Ann takes back 6." in page.inner_text("#call")
    tap(page, "Cy −2", "The Chance 2 to 1")
    press(page, "2", '[aria-label="Chips from Cy, against Bob"]')
    throw(page, 7)
    assert (moves(page), standings(page)) == (NIGHT, STANDINGS)
    assert " ".join(page.inner_text("#status").split()).startswith("Ann has the dice Round 3 of 3")
    log = io.BytesIO(page.input_value("#text").encode())
    assert oddscalc.ruling(log=log, house=house).players == {"Ann": 0, "Bob": 3, "Cy": -4}
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert is_in_view(page, "#standings")
    press(page, "Odds", "nav")
    assert is_in_view(page, "#standings")


def test_only_the_caster_is_offered_a_naming_or_a_ride_and_only_within_the_limits(
    opened, house_file
):
    page = opened(house_file(FEE))
    seat(page, "Ann", "Bob")
    put_up(page, "Bob", "Caster wins", 5, "Ann")
    throw(page, 7, 7)
    assert page.locator("#between button").all_inner_texts() == [
        "Ann stakes…",
        "Ann names the Main…",
    ]
    tap(page, "Ann stakes…", "15", "Bob covers…", "All 15 chips", "7", "7")
    assert "rides" not in page.inner_text("#between")
    assert "would stake 30 chips, and the house’s greatest stake is 20" in page.inner_text(
        "#between"
    )
    throw(page, 7, 2)
    assert page.locator("#between button").all_inner_texts() == [
        "Bob stakes…",
        "Bob names the Main…",
    ]


@pytest.mark.parametrize(
    ("bet", "chips"), [("Pass Line 1 to 1", 10), ("Field", 5), ("Place 8", 12), ("Hard 6", 1)]
)
def test_a_usual_bet_takes_three_taps_with_no_scrolling(opened, bet, chips):
    page = opened("craps")
    seat(page, "Ann", "Bob", "Cy", "Di")
    for label in ("Di 0", bet, str(chips)):
        button = page.get_by_role("button", name=label, exact=True)
        assert (
            label == "Di 0"
            or button.bounding_box()["y"] + 44 < page.locator("#bar").bounding_box()["y"]
        )
        button.press("Enter")
    assert moves(page)[1:] == [f"Di bets {chips} on {bet.removesuffix(' 1 to 1')}"]


def test_a_bet_is_made_again_only_when_asked_and_at_its_own_stake(opened):
    page = opened("craps")
    seat(page, "Ann")
    put_up(page, "Ann", "Field", 7)
    throw(page, 5)
    assert page.locator("#open li").count() == 0
    tap(page, "Ann −7", "Again: 7 on Field")
    assert moves(page)[-1] == "Ann bets 7 on Field"


def test_a_place_bet_stays_up_until_it_is_taken_down(opened):
    page = opened("craps")
    seat(page, "Ann")
    put_up(page, "Ann", "Place 8", 12)
    throw(page, 8)
    assert "the house pays Ann 14. The bet stays up." in page.inner_text("#call")
    press(page, "Take down Ann’s Place 8")
    throw(page, 8)
    assert standings(page) == ["Ann +14", "House −14"]


def test_the_likely_bets_keep_their_places_and_a_players_own_come_down_from_their_sheet(opened):
    page = opened("craps")
    seat(page, "Ann")
    places = []
    for bet in ("Field", "Place 5"):
        tap(page, standings(page)[0])
        places.append(page.get_by_role("button", name="Place 6", exact=True).bounding_box())
        tap(page, bet, "5", "12")
    assert places[0] == places[1]
    tap(page, "Ann +10")
    press(page, "Take down Ann’s Place 5", "#sheet")
    assert moves(page)[-1] == "Ann takes down Place 5"


def test_a_bet_that_is_decided_is_paid_when_play_stops(opened):
    page = opened("hazard")
    seat(page, "Ann", "Bob")
    for bet in ("Hat trick", "Dry turn"):
        put_up(page, "Ann", bet, 10)
    throw(page, 7, 2)
    tap(page, "Stop, and hand back open bets")
    assert standings(page) == ["Ann −10", "Bob +10"]


def test_take_back_says_what_it_took_back(opened):
    page = opened("hazard")
    seat(page, "Ann", "Bob")
    tap(page, "Ann stakes…", "5", "Take back")
    assert page.inner_text("#call .remark") == "Took back “Ann stakes 5”."
    assert moves(page) == ["players Ann, Bob"]


def test_no_number_of_new_games_loses_one(opened):
    page = opened("hazard")
    seat(page, "Ann", "Bob")
    throw(page, 7, 4)
    game = moves(page)
    tap(page, "New game", "Start the game", "New game", "Start the game")
    assert moves(page) == ["players Ann, Bob"]
    tap(page, "Take back")
    assert moves(page) == game
    tap(page, "New game", "Start the game", "9", "New game", "Start the game")
    page.reload()
    page.press("#earlier summary", "Enter")
    page.locator("#nights button").last.press("Enter")
    assert moves(page) == game


def test_names_that_differ_only_in_case_are_one(opened):
    page = opened("hazard")
    seat(page, "Ann", "ann")
    assert "Two players need two names" in page.inner_text("#sheet")


def test_a_log_with_a_fault_is_refused_with_its_line_and_changes_nothing(opened):
    page = opened("hazard")
    seat(page, "Ann", "Bob")
    throw(page, 7)
    page.press("#copying summary", "Enter")
    for text, said in (
        ("players Cy, Di\n\n7\n7\nDi rides", "Line 5, “Di rides”: Only the caster can ride"),
        ("rules 000-000\n7", "Line 1, “rules 000-000”: The log was kept under other rules"),
    ):
        page.fill("#text", text)
        press(page, "Use this log")
        assert page.inner_text("#pasted").startswith(said)
        assert page.input_value("#text") == text
    page.reload()
    assert moves(page) == ["players Ann, Bob", "7"]


def test_a_saved_log_that_cannot_be_played_is_kept_whole(opened):
    page, log = opened("hazard"), ["players Ann, Bob", "Bob rides", "7"]
    page.evaluate("(log) => change({ log, screen: 'follow' })", log)
    throw(page, 4)
    assert "Line 2, “Bob rides”: Only the caster" in page.inner_text("#call")
    assert moves(page) == log


def test_the_log_is_copied_out(opened):
    page = opened("hazard", served=True, permissions=["clipboard-read", "clipboard-write"])
    seat(page, "Ann", "Bob")
    page.press("#copying summary", "Enter")
    tap(page, "Copy")
    page.get_by_text("Copied.").wait_for()
    mark = oddscalc.load_house("hazard").mark
    assert page.evaluate("navigator.clipboard.readText()") == f"rules {mark}\nplayers Ann, Bob\n"


@pytest.mark.parametrize(("name", "path"), [("index.html", "/"), ("craps.html", "/craps.html")])
def test_a_hosted_page_works_offline_after_one_visit(browser, server, tmp_path, name, path):
    oddscalc.render("page", tmp_path / name, house="craps", hosted=True)
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(server.address + path)
        page.get_by_text("It now works offline.").wait_for()
        seat(page, "Ann")
        page.close()
        server.shutdown()
        server.server_close()
        page = context.new_page()
        page.route("**/nothing", lambda _: None)  # any route turns the browser's own cache off
        assert page.goto(server.address + path).from_service_worker
        assert standings(page) == ["Ann 0", "House 0"]


def test_a_night_is_kept_in_firefox_and_goes_on_offline(firefox, server, tmp_path, house_file):
    def click(label, within=""):
        time.sleep(0.45)  # or the page takes it for a slip of the finger
        path = f'{within}//button[translate(., "\u00a0", " ")="{label}"]'
        found = firefox.find_elements("xpath", path)
        next(each for each in found if each.is_displayed()).click()

    def texts(selector):
        found = firefox.find_elements("css selector", selector)
        return [each.get_property("textContent") for each in found]

    oddscalc.render("page", tmp_path / "index.html", house=house_file(FEE), hosted=True)
    firefox.navigate(server.address)
    firefox.find_element("css selector", "#offline:not([hidden])")
    click("Follow a game")
    click("Enter the players")
    for place, name in enumerate(("Ann", "Bob", "Cy")):
        firefox.find_elements("css selector", "#sheet input")[place].send_keys(name)
    for label in ("Start the game", *TAPS, "Cy −2", "The Chance 2 to 1"):
        click(label)
    click("2", '//*[@aria-label="Chips from Cy, against Bob"]')
    click("9")
    click("Take back")
    firefox.navigate("about:blank")
    server.shutdown()
    server.server_close()
    firefox.navigate(server.address)
    click("7")
    assert texts("#standings > *") == STANDINGS
    assert firefox.find_element("id", "text").get_property("value").splitlines()[1:] == NIGHT
