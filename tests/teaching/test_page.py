"""The page, driven in Chromium at the size of a phone, with the network off."""

import re
from contextlib import suppress
from random import Random

import pytest

import oddscalc
from oddscalc.houses.load import load
from oddscalc.pdf.templates import FOLDER
from oddscalc.play.engine import MakeWager, ThrowDice, push
from oddscalc.play.hazard import LetItRide, NameMain
from oddscalc.play.table import Table
from oddscalc.play.wager import PaidWager, TableBet, Wager
from oddscalc.reading.find import find
from tests.teaching.conftest import lessons_of, page_of
from tests.teaching.odd_houses import ODD


def press(page, name, within="body"):
    """By keyboard, as a tap that follows another at once may be dropped."""
    page.locator(within).get_by_role("button", name=name).first.press("Enter")


def throw(page, *totals):
    for total in totals:
        page.press(f'#keypad [value="{total}"]', "Enter")


def lit(page):
    return page.locator('#odds [aria-pressed="true"]').all_inner_texts()


def put_up(page, bet, who="", chips=None, against=None):
    page.press("#adding summary", "Enter")
    page.select_option("[name=bet]", label=bet)
    page.fill("[name=who]", who)
    if against:
        page.fill("[name=against]", against)
    page.fill("[name=chips]", str(chips or page.get_attribute("[name=chips]", "min")))
    page.press("[name=chips]", "Enter")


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
    log = page.locator("#log li").all_inner_texts()[::-1]
    ruled = oddscalc.ruling(throws, house=house).throws
    assert any(each.dice_pass for each in ruled)
    for line, each in zip(log, ruled, strict=True):
        assert line.removeprefix(f"The throw is {each.total}. ") == each.meaning
    page.tap("#undo")
    assert page.inner_text("#call p") == log[-2]
    page.tap("#afresh")
    assert page.locator("#log li").count() == 0
    assert not page.locator("#between button").first.is_visible()
    page.tap("#undo")
    assert page.inner_text("#call p") == log[-2]
    page.get_by_role("button", name="Throw for me").tap()
    faces = re.findall(r"\d", page.get_attribute("#call .thrown", "aria-label"))
    assert re.search(r"\d+", page.inner_text("#call p"))[0] == str(sum(map(int, faces)))


def test_a_main_can_be_chosen_and_kept_for_a_ride(opened, house_file):
    page = opened(house_file(ODD["chosen"]))
    page.get_by_role("button", name="Follow a game").tap()
    assert "Main that the caster names" in page.inner_text("#keypad")
    throw(page, 8, 12)
    page.get_by_role("button", name="Let it ride: keep Main 8").tap()
    assert "The Main is 8" in page.inner_text("#position")
    assert "Round 2 of 3" in page.inner_text("#position")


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


def test_without_scripts_the_table_still_shows(opened):
    page = opened("hazard", java_script_enabled=False)
    row = page.get_by_role("row", name="Main 6, Chance 4")
    assert " ".join(row.inner_text().split()) == "Main 6, Chance 4 5 to 3"
    assert page.is_hidden("nav")
    assert page.get_by_text("Hat trick").is_visible()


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
    press(page, "Follow a game")
    put_up(page, "Hat trick", "North")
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
    assert page.locator("#log li").count() == 1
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
    calls = page.locator("#log li").all_inner_texts()
    assert [re.search(r"\d+", call)[0] for call in calls] == ["12", "11"]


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
    press(page, "Follow a game")
    put_up(page, "Fire Bet")
    throw(page, 4, 4, 6)
    now = oddscalc.odds("fire bet given point 4 made point 6")
    assert f"wins {float(now.win):.2%}" in page.inner_text("#open li")
    put_up(page, "Come")
    throw(page, 9)
    assert "Come: It moves. Its own point 9." in page.inner_text("#call")
    assert "From here it wins 40.00% of the time." in page.inner_text("#open li")


def test_examples_are_followed_until_a_bet_is_put_up(opened):
    page = opened("craps")
    press(page, "Follow a game")
    throw(page, 6, 6)
    assert "Pass odds: The player wins 6 chips." in page.inner_text("#call")
    assert "Don't Pass: The house wins 1 chip." in page.inner_text("#call")
    put_up(page, "Field")
    throw(page, 4)
    assert page.locator("#open li").count() == 0


def test_the_faces_are_asked_for_only_when_a_bet_needs_them(opened):
    page = opened("craps")
    press(page, "Follow a game")
    put_up(page, "Hard 8", "<b>East</b>", 5)
    throw(page, 6, 8)
    assert "Which 8?" in page.inner_text("#keypad")
    throw(page, 44)
    assert "(<b>East</b>): Wins 45 chips." in page.inner_text("#call")


def test_a_named_main_hands_bets_back_and_a_ride_stakes_the_winnings(opened):
    page = opened("hazard")
    press(page, "Follow a game")
    put_up(page, "Caster wins", "North", 6, against="West")
    put_up(page, "Main is 7", "East", 2)
    page.press("#between summary", "Enter")
    press(page, "6", "#between")
    assert "Main is 7 (East): The chips go back." in page.inner_text("#call")
    throw(page, 12)
    press(page, "Let it ride")
    throw(page, 11)
    assert "12 chips from North to West." in page.inner_text("#call")
    assert page.inner_text("#tally") == "East: level\nNorth: lost 6\nWest: won 6"


# Plays one bet from after each throw, with the page's own functions.
PLAY = """([name, throws]) => {
  const bet = DATA.bets.findIndex((each) => each.name === name);
  return throws.map((_, before) => {
    const actions = throws.map((faces) => ({ thrown: { faces, total: faces[0] + faces[1] } }));
    let table = actions.slice(0, before).reduce(afterAction, { ...newTable(), wagers: [] });
    if (!DATA.bets[bet].opens[table.at]) return null;
    table = afterAction(table, { added: { id: "own", bet, who: "me", chips: 60 } });
    const { chips } = table.wagers[0].made;
    table = actions.slice(before).reduce(afterAction, table);
    return [chips, table.tally.get("me") ?? null];
  });
}"""


@pytest.mark.parametrize("house", ["hazard", "hazard-traditional", "craps"])
def test_every_bet_is_taken_and_paid_as_a_ruling_does(opened, house):
    page, luck, paid = opened(house), Random(5), set()
    for name in page.evaluate("DATA.bets.map((bet) => bet.name)"):
        throws = [(luck.randint(1, 6), luck.randint(1, 6)) for _ in range(14)]
        played = page.evaluate(PLAY, [name, throws])
        for before in luck.sample(range(8), 2):
            chips, net = played[before] or (60, 0)
            bet = f"{chips} on {name} made before throw {before + 1}"
            ruled = oddscalc.ruling([f"{a}-{b}" for a, b in throws], bets=[bet], house=house)
            assert (bet, ruled.bets[0].chips) == (bet, net)
            assert (ruled.bets[0].outcome == "handed back") == (played[before] is None)
            paid.add((net or 0) > 0)
    assert paid == {True, False}


# Each player's net after these actions, by the page's own functions.
NETS = """(actions) => {
  const place = (name) => DATA.bets.findIndex((each) => each.name === name);
  for (const { added } of actions) if (added) added.bet = place(added.bet);
  return Object.fromEntries(actions.reduce(afterAction, { ...newTable(), wagers: [] }).tally);
}"""


@pytest.mark.parametrize(
    ("terms", "stake"),
    [
        ("", 6),
        ('[pays]\n"caster wins" = "4 to 5"', 5),
        ('[pays]\n"caster wins" = "4 to 5"\n[chips]\nrounding = "nearest"', 10),
        ('[pays]\n"caster wins" = "4 to 5"\n[chips]\nrounding = "hand back"', 5),
        ('[game.phases.chance]\n"2 or 3" = "out"', 6),
    ],
    ids=["evens", "rounded down", "nearest", "handed back", "changed race"],
)
def test_named_mains_and_rides_are_paid_as_the_engine_pays_them(opened, house_file, terms, stake):
    path = house_file(f'extends = "hazard"\n{terms}') if terms else "hazard"
    page, house, luck = opened(path), load(path), Random(3)
    stakes = {"Caster wins": stake, "Main is 7": 2, "First-throw Nick": 5, "Hat trick": 2}
    if "[game" in terms:
        del stakes["Hat trick"]  # 2 chips are not an exact stake on it there
    bets = {name: TableBet(find(name, house)) for name in stakes}
    table, actions, nets = Table.at(house), [], dict.fromkeys(stakes, 0)

    def play(move, action):
        nonlocal table
        table, payments = push(table, move)
        actions.append(action)
        for paid in (each for each in payments if isinstance(each, PaidWager)):
            nets[paid.wager.player] += paid.net

    for number in range(300):
        with suppress(oddscalc.Refusal):
            play(LetItRide(), {"rode": True})
        for name, bet in bets.items():
            at, is_up = table.position, any(each.bet is bet for each in table.wagers)
            if at.phase == house.game.home and not at.why_closed(bet.solved.bet) and not is_up:
                added = {"id": f"{name} {number}", "bet": name, "who": name, "chips": stakes[name]}
                play(MakeWager(Wager.of(bet, stakes[name], name)), {"added": added})
        if luck.random() < 0.3:
            with suppress(oddscalc.Refusal):
                play(NameMain(main := luck.randint(5, 9)), {"named": main})
        throw = luck.choice(house.game.dice.faces)
        play(ThrowDice((throw,)), {"thrown": {"faces": [*throw], "total": throw.total}})
    assert {kind for action in actions for kind in action} == {"added", "named", "rode", "thrown"}
    assert page.evaluate(NETS, actions) == nets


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
    throw(page, 6, 6)
    page.press("#adding summary", "Enter")
    check()
    press(page, "Learn")
    press(page, "2. The come-out" if house == "craps" else "2. Main 7")
    press(page, "Nothing: throw again")
    check()
