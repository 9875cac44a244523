"""A file as people save it gives the same result as a clean one."""

import datetime
import io
import re
import zipfile
from functools import cache
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table, text

import oddscalc
from oddscalc import limits
from oddscalc.verifying.readers.number_formats import shown
from tests.verifying.sheets import DAMAGED, GRID, PRICE_LIST, SAMPLES, csv

SAVED = Path(__file__).with_name("saved")
OTHER_NAMES = {
    "Bet": "Type of wager",
    "Pays": "Payout",
    "True odds": "Fair odds",
    "House edge": "House advantage",
    "Probability": "Chance",
    "Pays (to 1)": "Payoff, to one",
    "Return": "Contribution",
}


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def with_commas(rows):
    return each_cell(rows, lambda cell: cell.replace(".", ","))


def quoted(rows):
    return each_cell(rows, lambda cell: f'"{cell}"')


def typed(cell):
    """The value and format that a spreadsheet gives what is typed."""
    if found := re.fullmatch(r"(-?\d+(?:\.(\d+))?)(%?)", cell):
        places = "." + "0" * len(found[2]) if found[2] else ""
        return float(found[1]) / (100 if found[3] else 1), f"0{places}{found[3]}"
    return (datetime.datetime(2026, 5, 9), "d-mmm") if cell == "09-May" else (cell or None, "@")


def xlsx(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        page = book.create_sheet()
        for r, row in enumerate(rows, 1):
            for c, cell in enumerate(row, 1):
                value, form = cell if isinstance(cell, tuple) else typed(cell)
                page.cell(r, c, value).number_format = form
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(rows):
    book, page = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Pays")
    for row in rows:
        page.addElement(line := table.TableRow())
        for cell in row:
            line.addElement(element := table.TableCell())
            element.addElement(text.P(text=cell))
        line.addElement(table.TableCell(numbercolumnsrepeated=16000))
    page.addElement(rest := table.TableRow(numberrowsrepeated=1048000))
    rest.addElement(table.TableCell(numbercolumnsrepeated=16384))
    book.spreadsheet.addElement(page)
    book.write(saved := io.BytesIO())
    return saved.getvalue()


def markdown(rows):
    lines = [f"| {' | '.join(row)} |" for row in each_cell(rows, lambda c: c.replace("\\", "\\\\"))]
    lines[0] = re.sub(r"\| ([^|]+) (?=\|)", r"| **\1** ", lines[0])
    return "\n".join(["# Pays", "", lines[0], "|" + ":--:|" * len(rows[0]), *lines[1:]])


FORMS = {
    "clean": csv,
    "tabs": lambda rows: csv(rows, "\t"),
    "semicolons and decimal commas": lambda rows: csv(with_commas(rows), ";"),
    "quoted decimal commas": lambda rows: csv(quoted(with_commas(rows))),
    "sep line": lambda rows: "sep=;\n" + csv(rows, ";"),
    "bom and crlf": lambda rows: csv(rows, end="\r\n").encode("utf-8-sig"),
    "utf-16": lambda rows: csv(rows, "\t", "\r\n").encode("utf-16"),
    "windows-1252": lambda rows: csv(rows).replace("'", "’").replace("-", "–").encode("cp1252"),
    "title": lambda rows: "Casino night, 2026; pays\n\n" + csv(rows) + "\nPrinted for the club\n",
    "empty rows": lambda rows: csv(rows, end="\n,,,\n\n"),
    "extra columns": lambda rows: csv(
        [["", *row, "see 1.5" if i else "Notes"] for i, row in enumerate(rows)]
    ),
    "other names": lambda rows: csv(quoted([[OTHER_NAMES.get(c, c) for c in rows[0]], *rows[1:]])),
    "other order": lambda rows: csv([[*row[1:], row[0]] for row in rows]),
    "upper case": lambda rows: csv(rows).upper(),
    "stray spaces": lambda rows: csv(each_cell(rows, lambda c: f" {c.replace(' ', '  ')}\u00a0")),
    "trailing minus": lambda rows: csv(each_cell(rows, lambda c: re.sub(r"^-(\d.*)", r"\1-", c))),
    "markdown": markdown,
    "xlsx": xlsx,
    "xlsx under a title": lambda rows: xlsx([["Our pays"], [], *(["", *row] for row in rows)]),
    "ods": ods,
}


def verified(saved, **options):
    return oddscalc.verify(
        io.BytesIO(saved if isinstance(saved, bytes) else saved.encode()), **options
    )


def statuses(saved, **options):
    return [row.status for row in verified(saved, **options).rows]


@cache
def as_plain_csv(sample):
    rows, bet, _ = SAMPLES[sample]
    return verified(csv(rows), bet=bet)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_each_sample_in_each_form(sample, form):
    rows, bet, expected = SAMPLES[sample]
    result, clean = verified(FORMS[form](rows), bet=bet), as_plain_csv(sample)
    assert [row.status for row in result.rows] == expected
    assert [(r.verdict, r.edge) for r in result.rows] == [(r.verdict, r.edge) for r in clean.rows]


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_workbooks_saved_by_libreoffice(ending):
    """Imported into Calc, which made percentages, a date and a time of its cells."""
    rows = oddscalc.verify(SAVED / f"night.{ending}").rows
    assert [row.status for row in rows] == ["ok", "unread", "unread", "wrong", "ok"]
    assert "Cell B4" in rows[1].message
    assert all("a date or a time" in row.message for row in rows[1:3])


@pytest.mark.parametrize(
    "spoilt",
    ["09-May", "5-Sep", "Sep-05", "9/5/2026", "2026-09-05", "05.09.2026", "07:06", "7:06:00 AM"],
)
def test_a_price_turned_into_a_date_or_a_time(spoilt):
    row = verified(f"Bet,Pays\nyo,15:1\nPlace 4,{spoilt}").rows[1]
    assert (row.status, row.verdict) == ("unread", None)
    assert f'Cell B3: "{spoilt}" is a date or a time' in row.message


@pytest.mark.parametrize(
    ("sheet", "pays"),
    [
        ('Bet,Pays\nyo,"1,000 to 1"', "1000 to 1"),
        ("Bet;Pays\nyo;1,000 to 1", "1000 to 1"),
        ("Bet;Pays;Edge\nyo;1.000 to 1;\npass;;1,41%", "1000 to 1"),
        ("Bet;Pays;Edge\nyo;1,500 to 1;\npass;;1,41%", "3 to 2"),
        ("Bet,Pays\nyo,1 000 to 1", "1000 to 1"),
        ("Bet,Pays (for 1)\nyo,16", "15 to 1"),
        ("Bet,Pays to 1\nyo,15", "15 to 1"),
        ("Bet,Decimal price\nyo,16.5", "31 to 2"),
        ("Bet,Pays for 1\nyo,15 to 1", "15 to 1"),
        ("Bet,Pays\nyo,'15/1", "15 to 1"),
        ("Bet,Odds,True odds\nyo,15:1,17:1", "15 to 1"),
        ("Bet;Pays\nyo;1.500 to 1\npass;evens", None),
        ("Bet,Pays\nyo,1,000 to 1\npass,evens", None),
    ],
)
def test_numbers(sheet, pays):
    row = verified(sheet).rows[0]
    assert (row.pays, row.status == "unread") == (pays, pays is None)


@pytest.mark.parametrize(
    ("value", "form", "expected"),
    [
        (7 / 495, "0.00%", "1.41%"),
        (0.014, "0.00%", "1.40%"),
        (0.0141, "General", "0.0141"),
        (-0.989399, "#,##0.000;[Red]-#,##0.000", "-0.989"),
        (1.8, "# ?/?", "9/5"),
        (15, '0" to 1"', "15 to 1"),
        (100, "0.##", "100"),
        (0.000162435, "0.00E+00", "1.62E-4"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(value, form, expected):
    assert shown(value, form) == expected


def test_a_formula_without_a_saved_value_is_not_skipped():
    rows = verified(xlsx([["Bet", "Edge"], ["pass", ("=7/495", "0.00%")], ["come", "1.41%"]])).rows
    assert [row.status for row in rows] == ["unread", "ok"]
    assert "no saved value" in rows[0].message


def test_every_sheet_of_a_workbook_is_checked_or_named():
    result = verified(xlsx([["A note"]], PRICE_LIST, GRID))
    assert (result.counts.ok, result.counts.wrong) == (35, 3)
    assert result.rows[-1].place == "Sheet2, cell H6"
    assert 'The sheet "Sheet" has no table' in result.notes[0]


def test_a_grid_with_the_mains_across_the_top():
    turned = [list(column) for column in zip(*GRID, strict=True)]
    turned[0][0] = ""
    (wrong,) = (row for row in verified(csv(turned)).rows if row.status == "wrong")
    assert (wrong.bet, wrong.place) == ("caster wins given main 7 chance 4", "cell D2")


def test_one_bad_row_neither_stops_the_others_nor_goes_unsaid():
    sheet = 'Bet,Pays\nOne-throw bets,\n"Place 6,7 to 6\nyo,15 to 1\n,9 to 5\nPlase 6,\nhorn,3 to 1'
    assert "adds up" in verified(sheet + "\nTotal,27").notes[1]
    result = verified(sheet)
    assert [row.status for row in result.rows] == ["unread", "ok", "unread", "unread", "unread"]
    assert result.notes == ('Row 2 has no price or figure to check: "One-throw bets".',)


def bomb():
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", b" " * (limits.WORKBOOK_UNPACKED + 1))
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b" \r\n", "is empty"),
        (lambda: bytes(range(256)), "not a text file"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "old xls"),
        (lambda: xlsx(PRICE_LIST)[:900], "damaged"),
        (bomb, "unpacks to more than"),
        (lambda: b"Name,Age\nAda,36", "row of headings"),
        (lambda: b"Bet,Pays\n", "no row that can be judged"),
        (lambda: b"Bet,Pays\nTwelve,30", "Its one row cannot"),
        (lambda: b"Bet,Odds\nyo,15 to 1", '"Pays" or "True odds"'),
        (lambda: b"Points,Probability,Return\n6,0.1,0.2", "--bet"),
        (lambda: b"Bet,Pays\n" + b"yo,15:1\n" * limits.SHEET_ROWS, "more than 20,000 rows"),
    ],
)
def test_a_file_that_cannot_be_judged(refused, tmp_path, make, cause):
    (path := tmp_path / "sheet.csv").write_bytes(make())
    assert cause in refused("verify", path)


def test_exit_status_and_standard_input(run):
    assert run("verify", "-", input=markdown(PRICE_LIST[:3])).status == 0
    assert run("verify", input=csv(PRICE_LIST)).status == 1
    both = run("verify", "-", "--format", "json", input=csv([*DAMAGED, ["yo", "18 to 1", ""]]))
    assert (both.status, both.json["counts"]) == (
        2,
        {"ok": 2, "wrong": 1, "unread": 2, "unchecked": 1},
    )
    assert "2 rows could not be read" in both.err


def test_a_cell_cannot_become_a_formula(run):
    out = run("verify", "-", "--format", "csv", input="Bet,Pays\n=1+1,2:1\n@x,2:1\nyo,15:1").out
    assert [line.partition(",")[0] for line in out.splitlines()] == ["bet", "'=1+1", "'@x", "yo"]


def test_a_row_of_sums_does_not_turn_its_column_into_percentages():
    assert statuses("Bet,Probability\nPass,0.4929\nLay 4,0.6667\nTotal,1.1596") == ["ok", "ok"]
    sheet = "Points,Pays,Probability\n4,24:1,0.008798\n5,249:1,0.00164\n6,999:1,0.000162\n"
    assert statuses(f"{sheet}House edge,,20.76", bet="fire bet") == [*["ok"] * 3, "unread"]


@pytest.mark.parametrize(
    ("figure", "status"),
    [
        (repr(1 - 35 / 36), "ok"),
        (repr(1 / 36), "ok"),
        ("0.027800000000000002", "ok"),
        ("0.027777777787777776", "wrong"),
        ("0.027777777777777777777776", "wrong"),
    ],
)
def test_the_noise_at_the_end_of_a_float_is_no_fault(figure, status):
    assert statuses(f"Bet,Probability\nTwelve,{figure}") == [status]
