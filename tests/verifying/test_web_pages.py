"""A web page means what a browser shows."""

import io

import pytest

import oddscalc

TOP = "<table><tr><th>Bet<th>Pays"


def found(page, encoding="utf-8"):
    rows = oddscalc.verify(io.BytesIO(page.encode(encoding))).rows
    return [(row.bet, row.status) for row in rows]


def test_a_rowspan_of_0_reaches_the_end_of_its_group_and_no_further():
    page = f'{TOP}<tbody><tr><td>Hard 6<td rowspan="0">9:1<tr><td>Hard 8<tr><td>Hard 4'
    assert found(f"{page}<tbody><tr><td>Yo<td>15:1") == [
        ("Hard 6", "ok"),
        ("Hard 8", "ok"),
        ("Hard 4", "wrong"),
        ("Yo", "ok"),
    ]


@pytest.mark.parametrize("style", ["DISPLAY: none", "color:red; Display :  NONE !important"])
def test_a_style_hides_in_any_letter_case(style):
    assert found(f'{TOP}<tr><td>Yo<td><b style="{style}">1</b>15:1') == [("Yo", "ok")]


@pytest.mark.parametrize(
    ("meta", "encoding", "note"),
    [
        ('charset="windows-1251"', "cp1251", "одиннадцать"),
        ('http-equiv="Content-Type" content="text/html; charset=Shift_JIS"', "shift_jis", "十一"),
        ("charset=iso-8859-2", "iso-8859-2", "jedenaście"),
        ('charset="windows-1251"', "utf-8", "одиннадцать"),  # saved again, with its old <meta>
        ('charset="utf-8"', "cp1252", "élevé"),
    ],
)
def test_a_page_names_its_encoding(meta, encoding, note):
    page = f"<html><meta {meta}>{TOP}<tr><td>Yo ({note})<td>15:1"
    assert found(page, encoding) == [(f"Yo ({note})", "ok")]


def test_a_short_page_is_not_taken_for_a_path(monkeypatch):
    monkeypatch.setattr("pathlib.Path.is_file", lambda path: pytest.fail(f"Looked for {path}"))
    from oddscalc.verifying.readers.web_pages import read_web_page

    assert read_web_page(TOP).rows[0].text == "Bet Pays"
