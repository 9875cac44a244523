"""The studio's main path, in Debian's Firefox."""

import pytest

import oddscalc

marionette = pytest.importorskip("marionette_driver")


def test_a_bet_is_picked_a_table_is_checked_and_a_lesson_is_made(start, firefox):
    def found(path):
        return firefox.find_element("xpath", path)

    def wait_for(selector, words):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        marionette.Wait(firefox, timeout=90).until(
            lambda _: words in " ".join(firefox.execute_script(script, [selector])), message=words
        )

    def pick(name, label):
        found(f'//select[@aria-label="{name}"]//option[.="{label}"]').click()

    studio = start()
    firefox.set_window_rect(width=1400, height=1000)
    firefox.navigate(studio.address)
    found('//input[@id="field-subtitle"]').send_keys("Fridays")
    found('//nav/a[.="Side bets"]').click()
    pick("What comes", "doubles")
    pick("When it ends", "within … throws")
    wait_for("#true-odds", "125 to 91")
    found('//input[@id="bet-name"]').send_keys("Twins")
    found('//ul[@id="prices"]//button').click()
    wait_for("#own-bets", "Twins")
    found('//*[@class="cloth shown"]')
    found('//button[@id="save"]').click()
    wait_for("#saved", "house.toml")
    saved = oddscalc.load_house(studio.folder / "house.toml")
    assert (saved.subtitle, str(oddscalc.odds("twins", house=saved).win)) == ("Fridays", "91/216")

    found('//nav/a[.="Check"]').click()
    found("//textarea").send_keys("Mise;Paie\nHard 8;11:1\nYo;15:1")
    pick("What column A holds", "The bet")
    wait_for("#take-back:not([hidden])", "Take back")
    pick("What column B holds", "What it pays")
    wait_for("td.wrong", "11:1")

    found('//nav/a[.="Teach"]').click()
    # The file itself would land in the downloads folder of whoever runs the test.
    firefox.execute_script("HTMLAnchorElement.prototype.click = () => {}", sandbox=None)
    found('//button[@id="get-lesson"]').click()
    wait_for("#progress", "It is in your downloads")
