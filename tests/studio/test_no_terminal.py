"""Nothing in the studio is meant for a terminal, and a restart loses nothing."""

import io
import re
import tomllib
import zipfile

import pytest

import oddscalc
from oddscalc import Refusal
from oddscalc.studio.memory import Memory
from oddscalc.studio.tasks import paper
from oddscalc.studio.tasks.bets import every
from oddscalc.studio.tasks.form import form, with_field
from tests.studio.pages import cloth, expect, words_in

CRAPS = 'extends = "craps"'
FOR_A_TERMINAL = re.compile(
    r"--[a-z]|`|\^|\[[a-z]+\]|[a-z]_[a-z]|\.toml|line \d| = |oddscalc [a-z]"
)
MUDDLED = """extends = "hazard"
withdraw = ["hat trick"]
[rules]
main = "thrown"
fee = "1 chip"
banker = "house"
[chips]
rounding = "nearest"
[pays]
"hat trick" = "5 to 1"
[bets.Four]
wins = "4 before 7"
pays = "19 to 10"
banked = true
"""


def test_a_warning_names_no_key_line_or_file(tmp_path):
    warnings = paper.warnings(MUDDLED, tmp_path, "")
    for words in (
        'The setting "fee" has no effect',
        'The price for "hat trick"',
        '"banked" of "Four"',
        "Have wins rounded down",
    ):
        assert words in " ".join(warnings)
    warnings += [each["warning"] for bets in every(MUDDLED, tmp_path).values() for each in bets]
    assert [each for each in warnings if FOR_A_TERMINAL.search(each)] == []


@pytest.mark.pdf
def test_the_kits_first_page_names_no_command(tmp_path):
    kit = paper.kit('extends = "chuck-a-luck"', tmp_path, "", "home", "")["file"]
    start = words_in(zipfile.ZipFile(io.BytesIO(kit.data)).read("chuck-a-luck/start.pdf"))
    assert "in the studio" in start
    assert not FOR_A_TERMINAL.search(start)


@pytest.mark.parametrize("key", ["name", "subtitle", "chips.value"])
def test_a_letter_that_cannot_be_printed_is_refused_in_its_field(tmp_path, key):
    with pytest.raises(Refusal, match='"骰" cannot be printed'):
        with_field(CRAPS, tmp_path, key, "5 骰")
    assert "5 рублей" in with_field(CRAPS, tmp_path, key, "5 рублей")


def test_a_web_address_needs_no_scheme(tmp_path):
    text = with_field(CRAPS, tmp_path, "url", "www.example.org/dice")
    assert oddscalc.read_house(text).url == "https://www.example.org/dice"


def test_odds_may_be_none_or_bare_multiples(tmp_path):
    def shown(text):
        fields = dict(form(text, tmp_path, ())["groups"])["The rules"]
        return next(each["value"] for each in fields if each["key"] == "rules.odds")

    def with_odds(text):
        return oddscalc.odds("pass line with odds", house=oddscalc.read_house(text)).bet

    none = with_field(
        with_field(CRAPS, tmp_path, "rules.odds", "2x"), tmp_path, "rules.odds", "None"
    )
    assert (shown(none), paper.warnings(none, tmp_path, "")) == ("none", [])
    with pytest.raises(Refusal, match="odds"):
        with_odds(none)
    again = with_field(none, tmp_path, "rules.odds", "1-2-3")
    assert (shown(again), with_odds(again)) == ("1-2-3", "pass line with 1-2-3x odds")
    assert "withdraw" not in tomllib.loads(again)
    with pytest.raises(Refusal, match="3-4-5x"):
        with_field(CRAPS, tmp_path, "rules.odds", "345")


@pytest.mark.parametrize("held", [b"", b"[1]", b"\xff", b'{"last table": "../other.toml"}'])
def test_a_damaged_memory_costs_only_itself(tmp_path, held):
    (tmp_path / ".studio.json").write_bytes(held)
    memory = Memory(tmp_path)
    assert memory.last_table is None
    memory.keep("question", "hard 8")
    assert memory.recall()["question"] == "hard 8"


def test_a_restart_opens_the_last_table_as_it_was_left(launch, visit):
    studio = launch('extends = "hazard"\nname = "First"')
    page = visit(studio)
    page.select_option("#houses", label="Start a new table…")
    expect(page.get_by_label("Name", exact=True)).to_have_value("My Table")
    page.get_by_label("Name", exact=True).fill("Second")
    page.click("#save")
    expect(page.locator("#saved")).to_contain_text(f"“house-2.toml”, in the folder {studio.folder}")
    page.get_by_label("Round cloth").check()
    page.get_by_label("At a shop").check()
    page.get_by_role("link", name="Side bets", exact=True).click()
    with page.expect_response(
        lambda response: (
            "6 and 8 bef" in (response.request.post_data or "") and "memory" in response.url
        )
    ):
        page.fill("#phrase", "6 and 8 bef")
    studio.stop()
    assert (studio.folder / ".studio.json").stat().st_mode & 0o077 == 0
    page = visit(launch(), "bets")
    expect(page.locator("#houses :checked")).to_have_text("Second")
    expect(page.locator("#phrase")).to_have_value("6 and 8 bef")
    for label in ("Round cloth", "At a shop"):
        expect(page.get_by_label(label)).to_be_checked()
    page.select_option("#houses", label="First")
    expect(page.locator("#phrase")).to_have_value("")
    expect(page.get_by_label("At home")).to_be_checked()


def test_two_tables_of_one_name_are_told_apart_by_their_files(launch, visit):
    page = visit(launch('extends = "hazard"\nname = "My Table"'))
    page.select_option("#houses", label="Start a new table…")
    expect(page.locator("#houses :checked")).to_have_text("My Table (house-2.toml)")


@pytest.mark.pdf
def test_the_cloth_for_a_home_printer_has_a_file_name_of_its_own(tmp_path):
    made = (paper.piece(CRAPS, tmp_path, "layout", printer=each) for each in ("home", "shop"))
    assert [each["file"].name.partition("-cloth")[2] for each in made] == ["-tiles.pdf", ".pdf"]


def test_the_preview_is_never_blank(start, visit):
    page = visit(start())
    expect(cloth(page)).to_contain_text("My Table")
    page.evaluate(
        """() => new MutationObserver(() => (window.wasBlank ||= !stage.querySelector(".shown")))
          .observe(stage, { childList: true, subtree: true, attributes: true })"""
    )
    page.get_by_label("Name", exact=True).fill("The Ship")
    expect(cloth(page)).to_contain_text("The Ship")
    page.select_option("#piece", "tent")
    expect(page.locator(".shown").get_by_alt_text("Page 1 of 1")).to_be_visible()
    assert page.evaluate("window.wasBlank") is False


def test_a_translation_in_the_folder_can_be_chosen_unless_it_is_faulty(tmp_path):
    (tmp_path / "mine.po").write_text('msgid ""\nmsgstr "Language: it\\n"\n')
    assert 'language = "mine.po"' in with_field(CRAPS, tmp_path, "language", '"mine.po"')
    (tmp_path / "mine.po").write_text("Italiano")
    with pytest.raises(Refusal, match=r"mine\.po, line 1"):
        with_field(CRAPS, tmp_path, "language", '"mine.po"')
