"""A price, and a table that is shown with its roles and its verdicts."""

import json
import shutil
import subprocess
import threading
import time

import pytest

from oddscalc import Refusal
from oddscalc.studio import limits
from oddscalc.studio.tasks import check, table
from tests.studio.pages import downloaded, expect, text_of

HOUSE = 'extends = "hazard"'
FRENCH = """Tableau des gains
Mise;Rapport;Avantage
Pass Line;1 contre 1;1,41 %
Hard 8;9 contre 1;11,11 %
Onze;15 contre 1;11,11 %"""
GRID = "\t4\t5\t6\n7\t2\t1,5\t1,2\n8\t2\t1,25\t1"


@pytest.fixture
def checked(tmp_path):
    def checked(text, *steps, bet=""):
        return table.check(HOUSE, tmp_path, "", bet, json.dumps(steps), text.encode())

    return checked


def findings(found):
    rows = (row for block in found["blocks"] for row in block["rows"])
    return [(row["number"], f["column"], f["status"]) for row in rows for f in row["findings"]]


def readings(found, number):
    rows = (row for block in found["blocks"] for row in block["rows"] if row["number"] == number)
    return dict(next(rows)["findings"][0]["readings"])


@pytest.mark.parametrize(
    ("bet", "price", "verdict", "cost"),
    [
        ("4 before 7", "2 to 1", "a fair price", ""),
        ("both dice are even next roll", "true odds", "a fair price", ""),
        ("hard 8", "8 to 1", "favours the house", "loses 18.2 of every 100"),
        ("hard 8", "", "favours the house", "loses 9.09 of every 100"),
        ("pass line with 2x odds", "", "favours the house", "loses 0.606 of every 100"),
        ("12 next throw", "37 for 1", "favours the player", "gains 2.78 of every 100"),
        ("fire bet", "4=24 to 1; 5=249 to 1; 6=999 to 1", "favours the house", "loses 20.8"),
    ],
)
def test_a_price_gets_a_verdict_in_words(tmp_path, bet, price, verdict, cost):
    found = check.price(HOUSE, tmp_path, bet, price, "")
    assert verdict in found["verdict"]
    assert cost in found["cost"] if cost else not found["cost"]


@pytest.mark.parametrize("between", [";", "\t", "   "])
def test_headings_in_any_language_are_pointed_at(checked, between):
    text = FRENCH.replace(";", between)
    _, block = checked(text)["blocks"]
    assert (block["roles"], bool(block["hint"])) == (["", "", ""], True)
    steps = [["roles", "", block["first"], block["last"], ["BET", "PAYS", "EDGE"]]]
    steps.append(readings(checked(text, *steps), 4)["9 to 1, and the stake back"])
    assert findings(checked(text, *steps)) == [(3, 0, "ok"), (4, 2, "wrong"), (5, 0, "unread")]
    found = checked(text, *steps, ["cell", "", 5, 0, "Eleven"])
    assert found["counts"] == {"ok": 2, "wrong": 1}
    assert 'Cell A5 says "Onze", and is read as "Eleven".' in found["notes"]


@pytest.mark.parametrize(("role", "status"), [("", "unchecked"), ("skip", "ok"), ("EDGE", "wrong")])
def test_a_row_is_not_ok_while_a_column_has_no_role(checked, role, status):
    found = checked("Mise;Paie;Marge\nHard 8;9:1;5 %", ["roles", "", 1, 2, ["BET", "PAYS", role]])
    assert found["counts"] == {status: 1}


def test_a_role_is_for_its_own_table_and_half_of_them_give_no_verdict(checked, tmp_path):
    text = "Bet,Pays\nHard 8,10 to 1\nYo,17 to 1\n\nBet,Pays\nHard 4,9 to 1"
    assert [block["roles"] for block in checked(text)["blocks"]] == [["BET", "PAYS"]] * 2
    found = checked(text, ["roles", "", 1, 3, ["BET", "TRUE_ODDS"]])
    assert findings(found) == [(2, 0, "ok"), (3, 0, "ok"), (6, 1, "wrong")]
    half = ["roles", "", 1, 3, ["BET", ""]]
    assert (findings(checked(text, half)), checked(text, half)["hasReport"]) == (
        [(6, 1, "wrong")],
        False,
    )
    with pytest.raises(Refusal, match="Choose above"):
        table.report(HOUSE, tmp_path, "", "", json.dumps([half]), text.encode(), "")


def test_one_button_reads_a_whole_grid_of_plain_numbers(checked):
    assert checked(GRID)["counts"] == {"unread": 6}
    found = checked(GRID, readings(checked(GRID), 2)["2 to 1, and the stake back"])
    assert [each for each in findings(found) if each[2] != "ok"] == [(3, 1, "wrong")]


def test_numbers_with_no_headings_are_told_their_bet(checked):
    roles = ["roles", "", 1, 2, ["NUMBER", "PAYS", "EDGE"]]
    found = checked("4\t9:5\t6.67%\n6\t7:6\t4%", roles, bet="Place")
    assert findings(found) == [(1, 0, "ok"), (2, 2, "wrong")]


def test_a_changed_role_keeps_the_bets_that_headings_name(checked):
    text = "Point,Place,Bemerkung\n4,9 to 5,x\n6,7 to 5,y"
    found = checked(text, ["roles", "", 1, 3, ["NUMBER", "PAYS", "skip"]])
    assert [status for *_, status in findings(found)] == ["ok", "wrong"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Our prices\nHard 8 pays 11 to 1\nYo pays 15 to 1", [(2, 0, "wrong"), (3, 0, "ok")]),
        ("Total\t2\t3\t4\nWays\t1\t2\t4", [(1, 1, "ok"), (1, 2, "ok"), (2, 3, "wrong")]),
        ("Bet,Pays\ntwo 6s,3 to 1\nYo,15 to 1", [(2, 0, "unread"), (3, 0, "ok")]),
    ],
)
def test_each_shape_has_its_findings_by_their_cells(checked, text, expected):
    assert findings(checked(text)) == expected


def test_a_wrong_row_is_shown_however_far_down_it_is(checked, monkeypatch):
    monkeypatch.setattr(limits, "SHOWN_ROWS", 3)
    found = checked("Bet,Pays\n" + "Yo,15 to 1\n" * 5 + "Yo,18 to 1")
    assert findings(found) == [(2, 0, "ok"), (3, 0, "ok"), (7, 1, "wrong")]
    assert found["notes"] == ["3 more rows are in the report."]


def test_a_question_does_not_stop_a_check(start):
    studio, answers = start(), []
    rows = "".join(f"\n12 within {n} throws,1 to 9" for n in range(2, 300))
    checking = threading.Thread(
        target=lambda: answers.append(
            studio.request("/tasks/table.check", f"Bet,Pays{rows}".encode())[0]
        )
    )
    checking.start()
    while checking.is_alive():
        studio.ask("/tasks/check.answer", {"question": "hard 8"})
        studio.ask("/tasks/check.price", {"bet": "hard 8"})
        time.sleep(0.1)
    assert answers == [200]


def test_the_wrong_row_is_found_by_pointing(start, visit):
    page = visit(start(), "check")
    page.fill("#pasted", FRENCH)
    for column, role in zip("ABC", ("The bet", "What it pays", "House edge"), strict=True):
        page.get_by_label(f"What column {column} holds").select_option(label=role)
    page.get_by_role("button", name="9 to 1, and the stake back").click()
    expect(page.locator("#counts")).to_contain_text("1 ok, 1 wrong, 1 not read")
    page.get_by_label("Cell A5").fill("Eleven")
    page.keyboard.press("Tab")
    expect(page.locator("#counts")).to_have_text("2 ok, 1 wrong, 0 not read")
    page.get_by_role("button", name="Wrong: Hard 8, row 4").press("Enter")
    expect(page.locator("td.wrong")).to_be_focused()
    expect(page.locator("td.wrong")).to_have_text("11,11 %")
    report = text_of(downloaded(page, "Download the report"))
    for words in ("a pasted table", "WRONG", "is read as"):
        assert words in report
    page.get_by_role("button", name="Take back my last choice").click()
    expect(page.locator("#counts")).to_contain_text("1 not read")
    page.fill("#pasted", "Bet;True odds;Pays\nHard 8;10 to 1;9 to 1")
    expect(page.get_by_label("What column B holds")).to_have_value("TRUE_ODDS")


def test_a_bare_price_offers_its_readings(start, visit):
    page = visit(start(), "check")
    page.fill("#checked-bet", "Twelve")
    page.fill("#checked-price", "36")
    page.get_by_role("button", name="36 for 1").click()
    expect(page.locator("#verdict")).to_contain_text("That is a fair price")


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_workbook_that_libreoffice_saved_is_checked_as_it_was_when_dropped(
    start, visit, lacking, tmp_path, ending
):
    office = shutil.which("soffice") or lacking("needs LibreOffice: apt install libreoffice-calc")
    typed = (
        "Bet,Pays,House edge\nPass Line,evens,1.41%\nHard 8,9 to 1,=1/9\nPlace 4,2026-05-09,6.67%"
    )
    (source := tmp_path / "night.csv").write_text(typed)
    # Commas, quotes, UTF-8, from line 1, US English, special numbers and formulas as when typed.
    as_typed = "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true"
    own_profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    command = [office, own_profile, "--headless", as_typed, "--convert-to", ending, source]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    page, workbook = visit(start(), "check"), source.with_suffix(f".{ending}")
    page.set_input_files("#table-file", workbook)
    expect(page.locator("#counts")).to_contain_text("1 ok, 1 wrong, 1 not read")
    expect(page.locator("td.wrong")).to_contain_text("0.111")
    expect(page.locator(".finding.unread")).to_contain_text("is a date")
    workbook.write_bytes(b"edited since")
    page.get_by_label("Cell B4").fill("9 to 5")
    page.keyboard.press("Enter")
    expect(page.locator("#counts")).to_have_text("2 ok, 1 wrong, 0 not read")
    report = text_of(downloaded(page, "Download the report"))
    assert "2 ok, 1 wrong" in report
    assert workbook.name in report


def test_a_word_between_numbers_is_asked_about_once(checked):
    text = "Bet\tPays\nPlace 4 ou 10\t9:5\nPlace 6 ou 8\t7:5"
    found = checked(text, readings(checked(text), 2)["Place 4 or 10"])
    assert findings(found) == [(2, 0, "ok"), (3, 1, "wrong")]


def test_a_table_that_is_half_understood_asks_for_the_rest(checked):
    (block,) = checked(
        "Pari\tGain\tChances de gagner\nPass Line\t1:1\t49,29 %\nHard 4\t7:1\t11,11 %"
    )["blocks"]
    assert block["roles"][0] == "BET"
    assert "Some columns were not understood" in block["advice"]
