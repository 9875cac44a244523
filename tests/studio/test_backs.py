"""The studio's field for moving the backs of the cards, in Chromium."""

import pytest

from tests.printing.reading import all_text

expect = pytest.importorskip("playwright.sync_api").expect


def test_the_offset_is_asked_for_beside_the_cards_and_reaches_the_file(start, visit):
    page = visit(start('extends = "chuck-a-luck"'), width=390)
    field = page.get_by_label("Move the backs")
    expect(field).to_be_hidden()
    page.select_option("#piece", "cards")
    field.fill("1,5mm")
    page.get_by_role("button", name="Download this piece").click()
    expect(page.locator("#progress")).to_contain_text("each with its unit", timeout=90_000)
    page.get_by_role("button", name="Close").click()
    field.fill("1.5mm,-1mm")
    page.get_by_role("button", name="the test sheet").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download this piece").click()
    assert "the offset 1.5mm,-1mm" in all_text(download.value.path().read_bytes())
    page.get_by_label("At a shop").check()
    expect(field).to_be_hidden()
