"""A whole lesson in one download, and the lessons on screen."""

import io
import re
import zipfile

import pytest

from oddscalc.studio.tasks import paper
from tests.studio.pages import downloaded, expect, text_of, words_in


@pytest.mark.pdf
@pytest.mark.parametrize(("game", "level"), [("hazard", "1"), ("craps", "2"), ("hazard", "3")])
def test_a_lesson_has_every_sheet_that_its_plan_names_and_no_command(tmp_path, game, level):
    archive = zipfile.ZipFile(
        io.BytesIO(paper.lesson(f'extends = "{game}"', tmp_path, level, "7")["file"].data)
    )
    sheets = {name.partition("/")[2]: words_in(archive.read(name)) for name in archive.namelist()}
    assert [name for name, words in sheets.items() if re.search("oddscalc [a-z]|--", words)] == []
    plan = sheets.pop(f"lesson-plan-level-{level}-version-7.pdf")
    assert sorted(re.findall(r"\S+\.pdf", plan)) == sorted(sheets)
    assert len(sheets) == 3
    for sheet, has_answers in (("worksheet", False), ("key", True)):
        words = sheets[f"{sheet}-level-{level}-version-7.pdf"].lower()
        assert ("version 7" in words, "wrong answer" in words) == (True, has_answers)


def test_a_key_comes_without_a_change_of_sheet(start, visit):
    page = visit(start(), "teach")
    page.get_by_label("2. Races and prices").check()
    page.fill("#seed", "7")
    sheet = downloaded(page, "Download this sheet")
    assert sheet.suggested_filename == "my-table-worksheet-level-2-version-7.pdf"
    words = text_of(sheet).lower()
    assert ("version 7" in words, "level 2" in words, "wrong answer" in words) == (
        True,
        True,
        False,
    )
    page.select_option("#subject", label="The house edge")
    key = downloaded(page, "Download its key")
    assert key.suggested_filename == "my-table-key-edge-version-7.pdf"
    assert "wrong answer" in text_of(key).lower()
    expect(page.get_by_label("Worksheet", exact=True)).to_be_checked()
    page.get_by_label("Lesson plan").check()
    assert "50 minutes: Races and prices" in text_of(downloaded(page, "Download this sheet"))


def test_progress_in_the_lessons_outlasts_a_restart_on_another_port(start, visit):
    def lessons(studio):
        page = visit(studio, "teach")
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Open the lessons").click()
        page.goto("about:blank")  # the lessons need no other tab
        return opened.value

    first = lessons(start())
    frame = first.frame_locator("iframe")
    frame.get_by_role("button", name="1. Two dice").click()
    expect(frame.locator("#lesson")).to_contain_text("What is the total?")
    with first.expect_response(lambda response: '\\"1\\":[' in (response.request.post_data or "")):
        frame.locator("#lesson").get_by_role("button", name="Skip").click()
    second = lessons(start())
    assert second.url != first.url
    lesson = second.frame_locator("iframe").get_by_role("button", name="1. Two dice")
    expect(lesson).to_contain_text(re.compile("begun", re.I))
