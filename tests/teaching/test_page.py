"""The page, driven in Chromium at the size of a phone, with the network off."""

import re
from random import Random

import pytest

import oddscalc
from oddscalc.pdf.templates import FOLDER
from tests.teaching.conftest import lessons_of, moves, page_of, press, put_up, seat, throw
from tests.teaching.odd_houses import ODD


def lit(page):
    return page.locator('#odds [aria-pressed="true"]').all_inner_texts()


def check_figures(card, bet, house, ways):
    answer = oddscalc.odds(bet, house=house)
    text = " ".join(card.inner_text().split())
    assert f"({answer.win})" in text
    if not ways:
        assert " to " not in text  # no chips could pay such odds
        return
    assert f" {answer.true_odds} true odds against" in text
    assert "{} wins {} loses".format(*ways) in text
    won, staked = re.search(r"wins (\d+) chips? for every (\d+|chip)", text).groups()
    assert f"{won} to {staked.replace('chip', '1')}" == answer.true_odds


def test_every_main_and_chance_agrees_with_the_solver(opened):
    page = opened("hazard")
    card = page.locator("#figures")
    for main in range(5, 10):
        page.tap(f'#keyTotal [value="{main}"]')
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
    page.press('#target [value="12"]', "Enter")
    check_figures(page.locator("#figures"), "pass line", "crapless", [])


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_a_game_is_followed_as_a_ruling_calls_it(opened, house):
    page, throws = opened(house), [11, 7, 4, 11, 4, 6, 12, 9, 8, 9, 7]
    page.get_by_role("button", name="Follow a game").tap()
    throw(page, *throws)
    page.press("#history summary", "Enter")
    page.wait_for_selector("#log > li")
    log = page.eval_on_selector_all("#log > li", "all => all.map(each => each.firstChild.data)")[
        ::-1
    ]
    ruled = oddscalc.ruling(throws, house=house).throws
    assert any(each.dice_pass for each in ruled)
    for line, each in zip(log, ruled, strict=True):
        assert line.removeprefix(f"The throw is {each.total}. ") == each.meaning
    page.tap("#undo")
    assert page.locator("#call p").all_inner_texts() == ["Took back the throw of 7.", log[-2]]
    page.get_by_role("button", name="Throw for me").tap()
    faces = re.findall(r"\d", page.get_attribute("#call .thrown", "aria-label"))
    assert re.search(r"\d+", page.inner_text("#call p"))[0] == str(sum(map(int, faces)))


def test_a_main_can_be_chosen_and_kept_for_a_ride(opened, house_file):
    page = opened(house_file(ODD["chosen"]))
    page.get_by_role("button", name="Follow a game").tap()
    assert "Main that the caster names" in page.inner_text("#keypad")
    throw(page, 8, 12)
    page.get_by_role("button", name="The caster rides, on Main 8").tap()
    assert "The Main is 8" in page.inner_text("#status")
    assert "Round 2 of 3" in page.inner_text("#status")


LESSON_AND_FOCUS = """() => {
  const lesson = document.getElementById("lesson");
  return [lesson.checkVisibility() ? lesson.innerText : null, document.activeElement.outerHTML];
}"""


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_the_lessons_are_taken_to_their_end_by_keyboard(opened, house):
    page, course = opened(house), lessons_of(house)
    page.evaluate("() => { let n = 0; Math.random = () => (n++ * 0.37) % 1; }")
    press(page, "Learn")
    press(page, "1. Two dice")
    seen = ""
    for _ in range(400):
        page.keyboard.press("Tab")
        lesson, control = page.evaluate(LESSON_AND_FOCUS)
        if lesson is None:
            break
        seen += lesson
        if control.startswith("<input"):
            page.keyboard.type("7")
        elif 'value="' in control:  # the keypad, whose last key throws the dice
            page.locator("#lesson .pad .strong").focus()
        page.keyboard.press("Enter")
    assert page.is_visible("#follow")
    for part in (part for lesson in course for part in lesson.parts):
        assert getattr(part, "reason", part if isinstance(part, str) else "") in seen
    assert "Right. Add the spots: 5 + 2 = 7." in seen
    assert re.search(r"No\. 11 wins only on the (first throw|come-out)\.", seen)


def test_a_screen_reader_finds_names_and_hears_answers(opened):
    page = opened("hazard")
    page.keyboard.type("64")
    tree = page.locator("body").aria_snapshot()
    assert 'group "Tap the Main"' in tree
    assert 'button "6" [pressed]' in tree
    assert "5 to 3" in page.locator("#odds").get_by_role("status").inner_text()
    page.get_by_role("button", name="Follow a game").click()
    assert not re.search(r"- (button|radio|img)$", page.locator("body").aria_snapshot(), re.M)


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_without_scripts_the_page_has_all_the_odds_bets_and_rules(opened, house):
    page = opened(house, java_script_enabled=False)
    text = " ".join(page.inner_text("main").replace("’", "'").split())
    assert page.is_hidden("nav")
    for bet in oddscalc.bets(house=house):
        assert bet.name in text
    wanted = {
        "hazard": [
            "Main 6, Chance 4 5 to 3 37.50%",
            "Main 6 6 or 12 wins 2, 3 or 11 loses",
            "Main 8: 8 or 12 wins; 2, 3 or 11 loses;",
            "The dice pass after three rounds",
            "Pays 15 to 2",
        ],
        "craps": ["Point 4 2 to 1 33.33%", "49.29%", "that is a seven-out", "Pays 7 to 6"],
    }
    for words in (*wanted[house], "Every open bet is handed back"):
        assert words in text


def test_a_houses_name_stays_text(opened, house_file):
    name = "</script><img src=x onerror=alert(1)> {{ 7*7 }}"
    page = opened(house_file(f'name = "{name}"\n{ODD["fixed"]}'))
    assert page.inner_text("h1") == name
    assert "The Main is 6" in page.inner_text("#figures")


def test_the_scripts_hold_no_total_or_odds():
    scripts = [path.read_text() for path in (FOLDER / "page").glob("*.js")]
    assert scripts
    assert set(re.findall(r"\b\d+\b", "".join(scripts))) <= {"0", "1"}


@pytest.mark.parametrize("served", [False, True])
def test_a_game_and_a_lesson_go_on_after_a_reload_or_a_return(opened, served):
    page = opened("hazard", served=served)
    address = page.url.partition("#")[0]
    seat(page, "North", "West")
    put_up(page, "North", "Hat trick", 2)
    throw(page, 7, 4)
    game = page.inner_text("#follow")
    page.reload()
    assert page.inner_text("#follow") == game
    press(page, "Learn")
    press(page, "2. Main 7")
    press(page, "The caster wins")
    lesson = page.inner_text("#lesson")
    page.goto("about:blank")
    page.goto(address)
    assert page.inner_text("#lesson") == lesson
    press(page, "Follow a game")
    assert page.inner_text("#follow") == game


def test_a_game_from_other_rules_is_not_resumed(opened, house_file, tmp_path):
    page = opened(house_file('extends = "hazard"\nname = "Inn"', "first.toml"))
    press(page, "Follow a game")
    throw(page, 7, 4)
    changed = 'extends = "hazard"\nname = "Inn"\n[rules]\ndice_pass = "2 rounds"'
    (tmp_path / "page.html").write_bytes(page_of(house_file(changed, "second.toml")))
    page.reload()
    assert page.inner_text("#call") == "A new game."


def test_the_browsers_back_goes_to_the_screen_before(opened):
    page = opened("hazard")
    page.keyboard.type("74")
    press(page, "Learn")
    press(page, "3. The turn-about")
    page.go_back()
    assert page.is_visible("#contents")
    page.go_back()
    assert lit(page) == ["7", "4"]
    assert "The Main is 7 and the Chance is 4" in page.inner_text("#figures")


def test_two_quick_taps_are_one(opened):
    page = opened("hazard")
    press(page, "Follow a game")
    page.dblclick('#keypad [value="7"]')
    assert moves(page) == ["7"]
    press(page, "Learn")
    press(page, "2. Main 7")
    page.get_by_role("button", name="The caster wins").dblclick()
    assert page.locator(".verdict").count() == 1


def test_take_back_and_the_keys_are_in_view_and_stay_put(opened):
    page = opened("hazard")
    press(page, "Follow a game")
    places = set()
    for total in (7, 4, 11, 4, 6, 12, 2):
        throw(page, total)
        places.add(str([page.locator(each).bounding_box() for each in ("#undo", "#keypad .pad")]))
    assert len(places) == 1
    box = page.locator("#undo").bounding_box()
    assert 0 < box["y"] < 700 - box["height"]


def test_a_chance_before_a_main_counts_or_is_explained(opened):
    page = opened("hazard")
    press(page, "4", "#target")
    assert "Now tap the Main" in page.inner_text("#figures")
    press(page, "6", "#keyTotal")
    assert lit(page) == ["6", "4"]
    press(page, "6", "#target")
    assert "6 cannot be the Chance when the Main is 6" in page.inner_text("#figures")
    assert lit(page) == ["6", "4"]


def test_digits_enter_a_throw_and_a_point_can_be_let_go(opened):
    page = opened("craps")
    page.keyboard.type("10")
    assert lit(page) == ["10"]
    page.keyboard.press("Escape")
    assert lit(page) == []
    press(page, "Follow a game")
    page.keyboard.type("11129")
    page.keyboard.press("Backspace")
    assert moves(page) == ["11", "12"]


def test_a_lesson_corrects_hints_skips_and_goes_back(opened):
    page = opened("hazard")
    press(page, "Learn")
    press(page, "2. Main 7")
    press(page, "Hint")
    assert "7 or 11 wins" in page.inner_text(".hint")
    press(page, "It becomes the Chance")
    assert 'The answer is "The caster wins".' in page.inner_text(".verdict.wrong")
    press(page, "Back")
    press(page, "Skip")
    assert page.inner_text(".verdict").startswith('The answer is "The caster wins".')


def test_a_side_bet_is_looked_up(opened):
    page = opened("hazard")
    press(page, "Bets", "nav")
    page.fill("#search", "hat")
    shown = " ".join(page.inner_text("#bets").split())
    assert "the caster wins all three rounds" in shown
    assert re.findall(r"[\d.]+ to \d+", shown) == ["15 to 2"]
    assert "Dry turn" not in shown
    page.fill("#search", "cover")
    assert page.locator(".bet summary:visible").all_inner_texts() == [
        "The stake",
        "The fee",
        "Riding",
    ]


def test_open_bets_are_priced_as_things_stand(opened):
    page = opened("craps")
    seat(page, "East")
    put_up(page, "East", "Fire Bet", 1)
    throw(page, 4, 4, 6)
    now = oddscalc.odds("fire bet given point 4 made point 6")
    assert f"wins {float(now.win):.2%}" in page.inner_text("#open li")
    put_up(page, "East", "Come", 1)
    throw(page, 9)
    assert "Come: East’s bet moves. Its own point 9." in page.inner_text("#call")
    assert "From here it wins 40.00% of the time." in page.inner_text("#open li:last-child")


def test_examples_are_followed_until_there_are_players(opened):
    page = opened("craps")
    press(page, "Follow a game")
    throw(page, 6, 6)
    assert "Pass odds: it wins 6 chips." in page.inner_text("#call")
    assert "Don't Pass: it loses 1 chip." in page.inner_text("#call")
    seat(page, "East")
    throw(page, 4)
    assert page.locator("#open li").count() == 0


def test_the_faces_are_asked_for_only_when_a_bet_needs_them(opened):
    page = opened("craps")
    seat(page, "<b>East</b>")
    put_up(page, "<b>East</b>", "Hard 8", 5)
    throw(page, 6, 8)
    assert "Which 8?" in page.inner_text("#keypad")
    throw(page, 44)
    assert "Hard 8: the house pays <b>East</b> 45. The bet stays up." in page.inner_text("#call")


@pytest.mark.parametrize(
    ("typed", "found", "shown"),
    [
        ("any 7", "Any Seven", "Pays 4 to 1"),
        ("hard eight", "Hard 8", "Pays 9 to 1"),
        ("the field", "Field", "pays 2 to 1"),
        ("whirl", "World", "Two or Twelve pays 26 to 5"),
        ("C&E", "C and E", "Eleven pays 7 to 1"),
        ("fire", "Fire Bet", "4 different points made pays 24 to 1"),
    ],
)
def test_a_bet_is_found_by_what_people_call_it_and_shows_its_pay(opened, typed, found, shown):
    page = opened("craps")
    press(page, "Bets", "nav")
    page.fill("#search", typed)
    assert page.locator(".bet summary:visible").all_inner_texts() == [found]
    assert shown in " ".join(page.inner_text("#bets").split())


def test_a_missed_question_comes_back_with_its_position(opened):
    page, lessons = opened("hazard"), lessons_of("hazard")
    press(page, "Learn")
    press(page, "A whole turn")
    while "Once more" not in page.inner_text("#lesson"):
        if page.locator("#lesson input").count():
            page.fill("#lesson input", "0")
            page.press("#lesson input", "Enter")
        else:
            press(page, "Skip")
    assert lessons[-1].title == "A whole turn"
    assert page.locator(".question").last.inner_text().split("\n\n") == [
        "Round 1 ended in a Nick. You had 5 on winning it, against 5. You had 3 on a side bet that "
        "went the same way, against 5.",
        "You had 20 chips before this round. How many have you now?",
    ]


# Plays one bet from after each throw, with the page's own functions.
PLAY = """([name, throws]) => throws.map((_, before) => {
  const bet = `Ann bets 60 on ${name} against Bob`;
  const lines = ["players Ann, Bob", ...throws.slice(0, before), bet, ...throws.slice(before)];
  const tables = tablesOf(lines).slice(before + 2);
  const paid = tables.find((table) => table.news.some((news) => !news.where));
  return tables.length ? [paid?.nets.get("Ann") ?? null] : null;
})"""


@pytest.mark.parametrize("house", ["hazard", "hazard-traditional", "craps"])
def test_every_bet_is_taken_and_paid_as_a_ruling_does(opened, house):
    page, luck, paid = opened(house), Random(5), set()
    for name in page.evaluate("DATA.bets.map((bet) => bet.name)"):
        throws = [f"{luck.randint(1, 6)}-{luck.randint(1, 6)}" for _ in range(14)]
        played = page.evaluate(PLAY, [name, throws])
        for before in luck.sample(range(8), 2):
            (net,) = played[before] or [0]
            bet = f"60 on {name} made before throw {before + 1}"
            ruled = oddscalc.ruling(throws, bets=[bet], house=house)
            assert (bet, ruled.bets[0].chips) == (bet, net)
            assert (ruled.bets[0].outcome == "handed back") == (played[before] is None)
            paid.add((net or 0) > 0)
    assert paid == {True, False}


def test_a_changed_race_is_shown_with_all_its_totals(opened, house_file):
    page = opened(house_file('extends = "hazard"\n[game.phases.chance]\n"2, 3, 11 or 12" = "out"'))
    page.keyboard.type("74")
    text = " ".join(page.inner_text("#figures").split())
    assert "4 to 1 true odds" in text
    assert "4 wins 2, 3, 7, 11 or 12 loses" in text


@pytest.mark.parametrize(
    ("house", "theme", "scheme"),
    [("hazard", "tavern", "light"), ("hazard", "plain", "dark"), ("craps", "casino", "dark")],
)
def test_axe_finds_nothing_on_any_screen(opened, house, theme, scheme):
    from axe_playwright_python.sync_playwright import Axe

    page = opened(house, theme=theme, color_scheme=scheme)
    assert page.get_attribute("#dim", "aria-pressed") == str(scheme == "dark").lower()

    def check():
        found = Axe().run(page).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []

    page.keyboard.type("64")
    check()
    press(page, "Bets", "nav")
    page.fill("#search", "fi")
    check()
    press(page, "Follow a game")
    press(page, "Enter the players")
    check()
    press(page, "Cancel")
    seat(page, "Ann", "Bob")
    press(page, "Bob", "#standings")
    check()
    press(page, "Pass Line" if house == "craps" else "Caster loses", "#sheet")
    check()
    page.press('#sheet [value="2"]', "Enter")
    throw(page, 6, 6)
    page.press("#copying summary", "Enter")
    check()
    press(page, "Learn")
    press(page, "2. The come-out" if house == "craps" else "2. Main 7")
    press(page, "Nothing: throw again")
    check()
