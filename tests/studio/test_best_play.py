import pytest

from oddscalc import Refusal
from oddscalc.studio.tasks import best
from tests.studio.pages import downloaded, expect, text_of

FEE = 'extends = "hazard"\nname = "The Inn"\n[rules]\nfee = "1 chip"'


def test_a_plan_is_found_forgotten_when_its_question_changes_and_printed(start, visit):
    from axe_playwright_python.sync_playwright import Axe

    page = visit(start(FEE), "check")
    answer = page.locator("#best-answer")
    page.locator("#best-game").get_by_label("Craps").check()
    page.get_by_label("You hold").fill("10")
    page.get_by_label("You want").fill("5")
    page.keyboard.press("Enter")
    expect(page.locator("#best-error")).to_contain_text("must be more than the start")
    page.get_by_label("You want").fill("50")
    page.get_by_label("Bets to choose from").fill("pass line\nplace 6\n")
    page.get_by_role("button", name="Find the best play").click()
    expect(answer).to_contain_text("Pass Line or Place 6")
    expect(answer).to_contain_text("19.25%")
    assert Axe().run(page, context="#best").response["violations"] == []

    page.get_by_label("Bets to choose from").fill("")
    expect(answer).to_be_empty()
    page.locator("#rules").get_by_label("My table").check()
    expect(page.locator("#best-game")).to_be_hidden()
    page.get_by_role("button", name="Find the best play").click()
    expect(answer).to_contain_text("The fee is never worth paying")
    assert "BEST PLAY AT THE INN" in text_of(downloaded(page, "Download its card")).upper()


def test_nothing_in_a_plan_or_its_refusal_is_for_a_terminal(tmp_path):
    asked = {"rules": "craps", "start": "100", "goal": "1,001", "bets": "place 6\nfield"}
    html = best.plan(FEE, tmp_path, **asked)["html"]
    assert "too long to show here. Download its card." in html
    own = 'extends = "hazard"\nwithdraw = ["Caster wins"]'
    with pytest.raises(Refusal) as refused:
        best.plan(own, tmp_path, **asked | {"rules": "mine", "bets": ""})
    assert refused.value.without_options.endswith("Name the bets to choose from.")
