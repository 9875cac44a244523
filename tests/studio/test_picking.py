"""Picking a bet, with one price or a pay table, and changing a bet's price."""

import re
import tomllib

import pytest

import oddscalc
from oddscalc import Refusal
from oddscalc.studio.tasks import prices
from oddscalc.studio.tasks.bets import every
from oddscalc.studio.tasks.own_bet import tried, with_bet
from tests.studio.pages import cloth, expect

CRAPS = 'extends = "craps"'


def table(lines, end, counts="", last_throw=""):
    rows = {"lines": "\n".join(lines), "price": "\n".join(lines.values())}
    return {"phrase": "", "counts": counts, "end": end, "last_throw": last_throw, **rows}


def test_a_picked_table_has_the_published_figures_of_the_fire_bet(tmp_path):
    lines = {"4": "24 to 1", "5": "249 to 1", "6": "999 to 1"}
    found = tried(CRAPS, tmp_path, **table(lines, "before (seven-out)", "different points made"))
    assert [each.split(",")[0] for each in found["chances"]] == ["0.88%", "0.16%", "0.016%"]
    assert found["own"]["edge"] == "The house keeps 20.76%."


@pytest.mark.parametrize(
    "picked",
    [
        table({"(12)": "", "(2) or (3)": "", "(7)": "push"}, "next throw"),
        table({"2 (7) in a row": "", "3 (7) in a row": ""}, "within 4 throws"),
        table(
            {"3": "", "2": "", "5": ""},
            "before (7)",
            "different ( (2) or (3) or (4) or (10) or (12) )",
        ),
        table({"10": "", "20": ""}, "before (seven-out)", "(throw)", "does not count"),
        table({"2": "", "3": ""}, "in the round", "dice in all showing 6"),
        table({"4": "", "6": ""}, "in the turn", "(7) or (11)"),
    ],
)
def test_each_proposed_table_is_saved_with_its_edge_and_opens_again(tmp_path, picked):
    proposed = tried(CRAPS, tmp_path, **picked)["prices"]
    assert proposed
    for each in proposed:
        text = with_bet(CRAPS, tmp_path, "Mine", was="", **picked | {"price": each["price"]})
        edge = oddscalc.odds("mine", house=oddscalc.read_house(text)).edge.per_bet
        assert each["edge"] == f"The house keeps {float(100 * edge):.2f}%."
        (own,) = every(text, tmp_path)["own"]
        assert sorted(own["written"]["table"]["prices"]) == sorted(each["price"].split("\n"))


def test_a_throw_that_ends_a_table_and_counts_is_asked_about(tmp_path):
    picked = table({"5": "1 to 1"}, "before (7)", "(throw)")
    assert [*tried(CRAPS, tmp_path, **picked)] == ["mayTie", "ask"]
    with pytest.raises(Refusal):
        with_bet(CRAPS, tmp_path, "Long", was="", **picked)
    wins = [
        tried(CRAPS, tmp_path, **picked | {"last_throw": last})["wins"].split("%")[0]
        for last in ("counts", "does not count")
    ]
    assert wins == [f"{100 * (5 / 6) ** n:.2f}" for n in (4, 5)]


@pytest.mark.parametrize(
    ("name", "picked", "cause"),
    [
        ("", table({"(2)": "30 to 1"}, "next throw"), "Give the bet a name"),
        ("Dice 🎲", table({"(2)": "30 to 1"}, "next throw"), "cannot be printed"),
        ("Two", table({"(2)": "3 to 1", "((2))": "4 to 1"}, "next throw"), "the same thing"),
    ],
)
def test_a_table_that_cannot_stand_is_refused(tmp_path, name, picked, cause):
    with pytest.raises(Refusal, match=cause):
        with_bet(CRAPS, tmp_path, name, was="", **picked)


def test_a_bet_changes_between_one_price_and_a_table_and_keeps_its_own_words(tmp_path):
    text = f'{CRAPS}\n[bets.Mine]\nwins = "4 before 7"\npays = "9 to 5"\nabout = "Ask Joe."'
    tiers = table({"2": "7 to 1"}, "before (7)", "(4)")
    changed = with_bet(text, tmp_path, "Mine", was="Mine", **tiers)
    written = {"counts": "4", "ends": "7", "pays": {"2": "7 to 1"}, "about": "Ask Joe."}
    assert tomllib.loads(changed)["bets"] == {"Mine": written}
    back = with_bet(changed, tmp_path, "Mine", "4 before 7", "9 to 5", "Mine")
    assert tomllib.loads(back) == tomllib.loads(text)


@pytest.mark.parametrize(
    "terms",
    [
        'wins = "4 before 7"\npays = "9 to 5"\npushes = "12"',
        'counts = "7"\nends = "5 throws"\nlast_throw_counts = false\npays = { 2 = "5 to 1" }',
    ],
)
def test_a_bet_with_terms_that_cannot_be_picked_is_not_opened(tmp_path, terms):
    (own,) = every(f"{CRAPS}\n[bets.Mine]\n{terms}", tmp_path)["own"]
    assert (own["written"], own["hasPrices"]) == (None, True)


def test_true_odds_is_a_price(tmp_path):
    own = tried(CRAPS, tmp_path, "6 and 8 before 7", "True odds")["own"]
    assert (own["price"], own["shown"]) == ("true odds", "true odds, paid as 5 to 2")
    text = with_bet(CRAPS, tmp_path, "Sisters", "6 and 8 before 7", own["price"], "")
    assert every(text, tmp_path)["own"][0]["pays"].split() == ["5", "to", "2"]


def test_only_the_prices_that_differ_are_written_and_an_empty_one_is_the_usual(tmp_path):
    usual = [each["price"] for each in prices.present(CRAPS, tmp_path, "Place {n}")]
    lowered = "\n".join([*usual[:2], "1 to 1", *usual[3:]])
    text = prices.with_prices(CRAPS, tmp_path, "Place {n}", lowered)
    assert tomllib.loads(text)["pays"] == {"Place 6": "1 to 1"}
    assert prices.tried(CRAPS, tmp_path, "Place {n}", lowered)[2]["edge"].endswith("9.09%.")
    for back in ("\n".join(usual), "\n" * 5):
        assert not tomllib.loads(prices.with_prices(text, tmp_path, "Place {n}", back)).get("pays")
    with pytest.raises(Refusal, match="Place 4: The price"):
        prices.with_prices(CRAPS, tmp_path, "Place {n}", "\n".join(["2", *usual[1:]]))


@pytest.mark.parametrize("game", ["hazard", "craps", "sic-bo"])
def test_every_standard_price_can_be_changed(tmp_path, game):
    text = f'extends = "{game}"'
    rows = [each["row"] for each in every(text, tmp_path)["standard"] if each["hasPrices"]]
    for row in rows:
        present = [each["price"] for each in prices.present(text, tmp_path, row)]
        assert prices.with_prices(text, tmp_path, row, "\n".join(present)) == text
        wanted = [*present[:-1], "1234 to 1"]
        changed = prices.with_prices(text, tmp_path, row, "\n".join(wanted))
        assert [each["price"] for each in prices.present(changed, tmp_path, row)] == wanted


def pick(page, name, label, nth=0):
    page.locator("#picker").get_by_label(name).nth(nth).select_option(label=label)


def test_a_bet_is_picked_and_its_terms_follow_each_choice(start, visit):
    page = visit(start(CRAPS), "bets")
    pick(page, "What comes", "a hard …")
    expect(page.locator("#true-odds")).to_have_text("35 to 1")
    pick(page, "When it ends", "before …")
    expect(page.locator("#phrase")).to_have_value("hard 8 before 7")
    expect(page.locator("#true-odds")).to_have_text("6 to 1")
    page.get_by_role("button", name="Add: and, or, then").first.press("Enter")
    expect(page.get_by_label("How they go together")).to_be_focused()
    pick(page, "How they go together", "and then, on any later throw")
    pick(page, "How often", "at least … times", nth=1)
    page.get_by_label("How many").fill("3")
    expect(page.locator("#phrase")).to_have_value("hard 8 then three 8s before 7")
    pick(page, "What comes", "a higher total than the throw before", nth=1)
    expect(page.locator("#phrase")).to_have_value("hard 8 followed by a higher total before 7")
    page.locator("#prices button").first.click()
    expect(page.locator("#own-bets")).to_contain_text("Hard 8 followed by a higher total")


def test_a_typed_bet_opens_in_the_choices_and_a_tie_is_asked_about(start, visit):
    page = visit(start(CRAPS), "bets")
    page.fill("#phrase", "you get doubles twice in a row before a seven")
    expect(page.locator("#picker option:checked")).to_have_text(
        ["doubles", "in a row,", "before", "a total of", "7", "once"]
    )
    pick(page, "Which number", "8")
    page.locator("#picker-error").get_by_role("button", name="It loses").click()
    expect(page.locator("#picker")).to_contain_text("ties lose")
    pick(page, "When it ends", "within … throws")
    page.get_by_role("button", name="Take this rule out").click()
    expect(page.locator("#phrase")).to_have_value("two doubles in a row within 3 throws")
    page.fill("#phrase", "over 9 pays 2 to 1, a 7 pays evens and anything else loses")
    page.get_by_role("button", name="It has several prices").click()
    expect(page.get_by_label("A price for each result")).to_be_checked()
    expect(page.locator("#own-prices")).to_contain_text("Yours: 1 to 1, 2 to 1")


def test_a_pay_table_goes_on_the_cloth_and_is_changed(start, visit):
    page = visit(start(), "bets")
    page.get_by_label("More for a higher count").check()
    pick(page, "What is counted", "different doubles")
    for line, price in enumerate(("2 to 1", "8 to 1", "30 to 1"), 1):
        page.get_by_label(f"The price of line {line}").fill(price)
    page.fill("#bet-name", "Pairs")
    page.fill("#bet-label", "Collect the twins")
    page.get_by_role("button", name="Put it on the cloth at 2 to 1, 8 to 1, 30 to 1").click()
    expect(cloth(page)).to_contain_text(re.compile("pairs.*collect the twins", re.I | re.S))
    page.get_by_role("button", name="Change Pairs").click()
    page.get_by_role("button", name="Take line 1 out").click()
    page.get_by_role("button", name="Change the bet at 8 to 1, 30 to 1").click()
    expect(page.locator("#own-bets .pays")).to_have_text(re.compile(r"^Pays: 3\D+8\sto\s1"))
    expect(cloth(page)).to_contain_text("Collect the twins")


def test_a_higher_total_is_given_a_throw_before_it(start, visit):
    page = visit(start(CRAPS), "bets")
    pick(page, "What comes", "a higher total than the throw before")
    page.locator("#picker-error").get_by_role("button", name="Within 2 throws").click()
    expect(page.locator("#wins")).to_contain_text(f"{100 * 575 / 1296:.2f}%")
    expect(page.locator("#about-odds")).to_have_text("about 1.25 to 1")


def test_a_crowded_cloth_is_made_larger_by_a_button(start, visit):
    bets = "".join(
        f'\n[bets."Run {n}"]\nwins = "{n} before two 7s"\npays = "1 to 5"' for n in range(2, 7)
    )
    page = visit(start(CRAPS + bets), "bets")
    expect(page.locator("#warnings")).to_contain_text("has no room")
    page.get_by_role("button", name="so that every bet has a place").click()
    expect(page.locator("#warnings li")).to_have_count(0)


def test_a_standard_price_is_lowered_as_its_warning_asks(start, visit):
    page = visit(start(f'{CRAPS}\n[pays]\n"Hard 8" = "11 to 1"'), "bets")
    expect(page.locator("#warnings")).to_contain_text("Lower its price")
    page.get_by_role("button", name="Change the price of Hard 4").click()
    expect(page.locator("#price-verdicts .beaten")).to_contain_text("Hard 8")
    page.get_by_role("dialog").get_by_label("Hard 8").fill("8 to 1")
    expect(page.locator("#price-verdicts")).to_contain_text("Hard 8: The house keeps 18.18%.")
    page.keyboard.press("Enter")
    expect(page.locator("#warnings li")).to_have_count(0)
