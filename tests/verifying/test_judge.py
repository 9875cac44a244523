import io
from fractions import Fraction as F

import pypdfium2
import pytest

import oddscalc
from oddscalc.analysis import second_opinion
from oddscalc.reading.find import find
from tests.verifying.sheets import PRICE_LIST, RETURNS, csv


def rows(sheet, **options):
    return oddscalc.verify(io.BytesIO(sheet.encode()), **options).rows


@pytest.mark.parametrize(
    ("bet", "pays", "verdict", "status"),
    [
        ("4 before 7", "3 for 1", "true odds", 0),
        ("4 before 7", "+200", "true odds", 0),
        ("7 before 6", "6 to 5 on", "true odds", 0),
        ("place 6", "7:6", "favours house", 1),
        ("place 6", None, "favours house", 1),
        ("6 and 8 before two 7s", "evens", "favours player", 1),
        ("caster wins given main 7 chance 4", "3 to 2", "favours house", 1),
    ],
)
def test_one_price(run, bet, pays, verdict, status):
    arguments = ["verify", bet, *(["--pays", pays] if pays else [])]
    ran = run(*arguments, "--format", "json")
    assert (ran.json["rows"][0]["verdict"], ran.status) == (verdict, status)
    assert run(*arguments).out.splitlines()[0].endswith(verdict)


def test_what_is_expected_of_a_grid():
    grid = "Main,4,5,6\n7,3 to 2,3 to 2,6 to 5"
    assert [row.status for row in rows(grid)] == ["wrong", "ok", "ok"]
    assert [row.status for row in rows(grid, expect="house-edge")] == ["ok", "ok", "ok"]


def test_a_row_of_several_bets_is_judged_by_the_worst_and_names_it():
    sheet = "Bet,Pays,Probability\nPlace 6 or 8,7 to 6,\nPlace 4 or 6,3 to 2,\nPlace 4 or 6,2:1,1/3"
    alike, generous, wrong = rows(sheet)
    assert alike.message.startswith("7 to 6 favours the house")
    assert (generous.status, generous.verdict) == ("wrong", "favours player")
    assert generous.message.startswith("Place 6: ")
    assert wrong.message.startswith("Place 6: ")


@pytest.mark.parametrize(
    ("heading", "row", "status", "said"),
    [
        ("True odds", "yo,18 to 1", "wrong", "the true odds are 18 for 1"),
        ("True odds", "yo,16 to 1", "wrong", "17 for 1 is only 16 to 1"),
        ("True odds", "6 and 8 before two 7s,1 to 1.20", "ok", ""),
        ("True odds", "6 and 8 before two 7s,1 to 1.22", "wrong", "3519 to 4225"),
        ("True odds", "6 and 8 before two 7s,about 0.833 to 1", "ok", ""),
        ("Edge", "place 4,48.15%", "wrong", "the price was reversed"),
        ("Pays,Edge", "hard 4,8 to 1,11.11%", "wrong", "it is the edge at 7 to 1"),
        ("Pays", "Hardways 6/8,10 for 1", "ok", "9.09%"),
        ("Pays", "Yo (11),15 to 1", "ok", "11.11%"),
        ("Pays", "Yo (12),15 to 1\nyo,15 to 1", "unread", "yo"),
        ("Edge", "place 4,6.68%", "wrong", "The edge per bet is 6.67%"),
    ],
)
def test_rough_odds_and_their_slips(heading, row, status, said):
    found = rows(f"Bet,{heading}\n{row}")[0]
    assert found.status == status
    assert said in found.message


def test_one_decimal_comma_settles_how_the_others_are_read():
    sheet = "Bet;Pays\nhard 8;9,125 to 1\n"
    assert rows(f"{sheet}yo;15 to 1")[0].status == "unread"
    assert rows(f"{sheet}yo;15,5 to 1")[0].pays == "73 to 8"
    assert rows(f"{sheet}yo;15.5 to 1")[0].pays == "9125 to 1"
    assert rows(f"{sheet}yo;15.5 to 1\nyo;15,5 to 1")[0].status == "unread"


def test_what_is_expected_of_a_price_alone():
    sheet = "Bet,Pays\nplace 6,7 to 6\nplace 6,6 to 5\nplace 6,5 to 4"
    assert [row.status for row in rows(sheet)] == ["ok", "ok", "wrong"]
    assert [row.status for row in rows(sheet, expect="true-odds")] == ["wrong", "ok", "wrong"]


@pytest.mark.parametrize(
    ("column", "bet", "figure", "status", "said"),
    [
        ("Edge", "hard 4", "11.1%", "ok", ""),
        ("Edge", "any 7", "16.66%", "ok", ""),  # cut, not rounded
        ("Edge", "any 7", "17%", "ok", ""),
        ("Edge", "any 7", "16.68%", "wrong", "is 16.67%, not 16.68%. It is one out"),
        ("Edge", "pass", "1.40%", "wrong", "without its last 0"),
        ("Edge", "pass", "0%", "wrong", "1.41%"),
        ("Edge", "pass", "7/495", "ok", ""),
        ("Edge", "pass", "0.0141", "ok", ""),
        ("Edge", "pass", "1.41", "ok", ""),
        ("Edge %", "place 6", "0.46", "ok", "per throw"),
        ("Edge", "place 6", "0.46", "unread", "right as a percentage"),
        ("Edge", "don't pass", "1.40%", "ok", "leaving out pushes"),
        ("Edge", "pass with odds", "0.37%", "ok", "odds included"),
        ("Edge", "don't pass", "4.14%", "wrong", "pushes were counted as losses"),
        ("Edge", "repeater 5", "17.06%", "wrong", '"for" was read as "to"'),
        ("Edge", "eleven", "13.9%", "wrong", 'the figure for "twelve"'),
        ("Edge", "buy 4", "5.00%", "wrong", "commission"),
        ("Edge", "pass", "-1.41%", "wrong", "sign is turned"),
        ("Player edge", "pass", "-1.41%", "ok", ""),
        ("Edge", "4 before 7", "1%", "unread", "needs a price"),
        ("True odds", "place 6", "12 to 10", "ok", ""),
        ("True odds", "place 6", "1.2 to 1", "ok", ""),
        ("True odds", "pass", "1.029:1", "ok", ""),
        ("True odds", "fire bet", "93 to 1", "wrong", "about 93.33 to 1"),
        ("True odds", "fire bet", "about 93 to 1", "ok", ""),
        ("True odds", "place 6", "5 to 6", "wrong", "reversed"),
        ("True odds", "place 6", "7 to 6", "wrong", "the price paid"),
        ("True odds", "twelve", "36 to 1", "wrong", '"for" was read as "to"'),
        ("True odds", "don't pass", "1031 to 949", "wrong", "pushes were counted as losses"),
        ("True odds", "place 6 or 9", "6 to 5", "wrong", "Place 9: The true odds are 3 to 2"),
        ("True odds", "2 or 12", "35 to 1", "ok", ""),
        ("True odds", "Pass / Come", "251 to 244", "ok", ""),
        ("True odds", "2 or 3", "11 to 1", "ok", 'right for "2 or 3 next throw"'),
        ("Probability", "place 6", "5/11", "ok", ""),
        ("Probability", "fire bet", "1 in 94", "ok", ""),
        ("Probability", "place 6", "54.55%", "wrong", "the other side"),
        ("Probability", "don't pass", "49.30%", "wrong", "pushes were left out"),
        ("Probability of a push", "don't pass", "2.78%", "ok", ""),
    ],
)
def test_stated_figures(column, bet, figure, status, said):
    row, _ = rows(f"Bet,{column},Pays\n{bet},{figure},\nyo,,15 to 1")
    assert row.status == status
    assert said in row.message


def test_a_list_of_mains_and_chances():
    found = rows("Main,Chance,Pays\n7,4,2 to 1\n7,5,2 to 1")
    assert [row.verdict for row in found] == ["true odds", "favours player"]


def test_a_grid_of_probabilities_and_its_empty_cells():
    result = oddscalc.verify(io.BytesIO(b"Main \\ Chance,4,5,6\n7,33.3%,,45.0%\n5,42.9%,50%,"))
    assert [row.status for row in result.rows] == ["ok", "wrong", "ok", "unread"]
    assert "Cell C2, for Main 7, Chance 5, is empty." in result.notes


@pytest.mark.parametrize(
    ("row", "column", "figure", "expected"),
    [
        (2, 2, "0.001740", ["ok", "wrong", "ok", "ok", "ok"]),
        (1, 1, "1000", ["wrong", "ok", "ok", "ok", "wrong"]),
        (5, 3, "-0.207000", ["ok", "ok", "ok", "ok", "wrong"]),
        (4, 0, "3 or fewer", ["ok"] * 5),
        (4, 0, "All other", ["ok"] * 5),
        (4, 0, "1-3", ["ok", "ok", "ok", "wrong", "ok"]),
        (4, 0, "03-Jan", ["ok", "ok", "ok", "unread", "unread"]),
    ],
)
def test_a_return_table_with_one_cell_changed(row, column, figure, expected):
    changed = [list(line) for line in RETURNS]
    changed[row][column] = figure
    assert [row.status for row in rows(csv(changed), bet="fire bet")] == expected


@pytest.mark.parametrize(
    ("bet", "sheet", "edge"),
    [
        (
            "field",
            'Throw,Pays,Probability,Return\n2,2,1/36,1/18\n12,3,1/36,1/12\n"3,4,9,10,11",1,7/18,'
            "7/18\nAll other,-1,5/9,-5/9\nTotal,,1,-1/36",
            F(1, 36),
        ),
        (
            "all small",
            "Event,Pays (for 1),Probability,Return\nWin,35,0.026354,0.922387\n"
            "Lose,0,0.973646,0\nTotal,,1,0.922387",
            1 - 35 * F(20049, 760760),
        ),
        (
            "don't pass",
            "Event,Probability,Return\nWin,0.4793,0.4793\nPush,0.0278,0\nLose,0.4929,-0.4929\n"
            "House edge,,1.36%",
            F(3, 220),
        ),
    ],
)
def test_other_return_tables(bet, sheet, edge):
    found = rows(sheet, bet=bet)
    assert {row.status for row in found} == {"ok"}
    assert found[-1].edge.per_bet == edge


def test_a_house_file(house_file):
    def wrong(text):
        result = oddscalc.verify(house_file(text))
        assert result.counts.unread == 0
        return [row.bet for row in result.rows if row.status == "wrong"]

    assert wrong('extends = "hazard"') == []
    assert wrong('extends = "hazard"\nrules.banker = "house"') == ["Caster loses"]
    assert wrong('extends = "hazard"\nbets.x = { wins = "6 before 4", pays = "evens" }') == ["X"]
    assert wrong('extends = "craps"\npays."come odds on 4" = "3 to 1"') == ["Come odds on 4"]


@pytest.mark.parametrize("bet", ["6 and 8 before 7", "lay 4"])
def test_prices_in_a_band(bet):
    prices = oddscalc.verify(bet, band="1% to 5%").prices
    assert len(prices) == 15
    for price in prices:
        assert (
            F(1, 100) <= oddscalc.odds(bet, pays=price.pays).edge.per_bet == price.edge <= F(1, 20)
        )


def test_the_ends_of_a_band_are_included():
    assert [p.pays for p in oddscalc.verify("place 5", band="4% to 4%").prices] == ["7 to 5"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["4 before 7"], "no price"),
        (["place 6", "--pays", "30"], '"30 to 1"'),
        (["absent.csv"], "no such file"),
        (["absent.csv", "--pays", "2:1"], "Leave out --pays"),
        (["place 6", "--band", "5% to 1%"], "low to high"),
        (["place 4 or 6", "--band", "1% to 5%"], "differ in their odds"),
        (["horn", "--band", "1% to 5%"], "not split"),
        (["place 6", "-o", "report.docx"], ".pdf, .html, .txt, .json, .csv or .md"),
    ],
)
def test_refusals(refused, arguments, cause):
    assert cause in refused("verify", *arguments)


HOSTILE = csv([*PRICE_LIST, ["<script>x</script> {{ 7*7 }} 骰 " + "w" * 90, "", "2 to 1", ""]])


@pytest.mark.pdf
def test_the_report_as_a_pdf(tmp_path):
    rows(HOSTILE, output=tmp_path / "report.pdf")
    pages = pypdfium2.PdfDocument(tmp_path / "report.pdf")
    said = " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
    assert said.index("Eleven") < said.index("Pass Line")
    for words in ("<script>x</script>", "[U+9AB0]", "949/1980", "sympy", "seven-out"):
        assert words in said
    assert f"oddscalc {oddscalc.__version__}" in said


def test_the_report_as_html(tmp_path):
    rows(HOSTILE, output=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;script&gt;x&lt;/script&gt; {{ 7*7 }} 骰" in page
    assert "<script" not in page


@pytest.mark.parametrize("faulty", ["visits", "results"])
def test_a_figure_that_fails_the_second_check_is_never_reported(tmp_path, monkeypatch, faulty):
    if faulty == "visits":
        real = second_opinion.visits
        monkeypatch.setattr(second_opinion, "visits", lambda chain: real(chain)[::-1])
    else:
        other = find("come")
        chain = second_opinion.throw_by_throw(other.bet.watched_game, other.dice)
        monkeypatch.setattr(second_opinion, "throw_by_throw", lambda *_: chain)
    with pytest.raises(oddscalc.Disagreement):
        oddscalc.verify("don't pass", output=tmp_path / "report.html")
    assert not list(tmp_path.iterdir())


def test_the_report_states_the_rules_of_the_house(tmp_path):
    oddscalc.verify("caster wins", house="hazard-traditional", output=tmp_path / "report.html")
    assert "after three Outs running" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_our_own_list_of_bets_reads_back(run, house):
    listed = oddscalc.bets(house=house)
    found = rows(run("bets", "--house", house, "--format", "csv").out, house=house)
    for bet, row in zip(listed, found, strict=True):
        assert (bet.name, row.status, row.edge) == (bet.name, "ok", bet.edge)


def test_a_cause_is_offered_for_a_slip_and_not_for_a_standard_price():
    assert 'Likely cause: "for" was read' in oddscalc.verify("hard 8", pays="11:1").rows[0].message
    assert "cause" not in oddscalc.verify("hard 8").rows[0].message


@pytest.mark.parametrize(
    ("bet", "pays", "edge", "fair"),
    [
        ("buy 4", None, "4.76%", "2 to 1"),
        ("buy 6", "6:5", "4.76%", "6 to 5"),
        ("lay 10", None, "2.44%", "1 to 2"),
    ],
)
def test_an_edge_from_commission_is_not_blamed_on_a_slip(bet, pays, edge, fair):
    assert oddscalc.verify(bet, pays=pays).rows[0].message == (
        f"{fair}, less commission, favours the house by {edge} per bet; true odds are {fair}."
    )


def test_a_slip_is_still_found_in_a_bet_with_commission():
    assert 'the figure for "buy 5"' in oddscalc.verify("buy 4", pays="3:2").rows[0].message


def test_a_built_in_house_is_named_as_it_is_for_any_command():
    assert oddscalc.verify("Craps Bar 2") == oddscalc.verify("craps-bar-2")


@pytest.mark.parametrize(
    ("bet", "sheet", "expected"),
    [
        ("buy 4", "Outcome,Pays\nWin,5 to 1\nLose,-1", "wrong wrong"),
        ("two", "Total,Pays\n2,40 to 1\nAll other,-1", "wrong wrong"),
        (
            "buy 4",
            "Outcome,Pays,Return\nWin,39 to 21,13/21\nLose,-1,-2/3\nTotal,,-1/21",
            "ok ok ok",
        ),
        ("buy 4", "Outcome,Pays,Return\nWin,2 to 1,0.65\nLose,-1,-0.70\nTotal,,-0.05", "ok ok ok"),
        ("place 6", "Outcome,Pays,Probability\nWin,5 to 1,5/11\nLose,-1,6/11", "wrong ok"),
        ("place 6", "Outcome,Pays,Probability\nWin,7 to 6,5/11\nLose,-1,6/11", "ok ok"),
        ("twelve", "Outcome,Pays,Return\nWin,30 for 1,30/36", "ok"),
        ("twelve", "Outcome,Pays,Return\nWin,30 to 1,31/36", "wrong"),
        ("field", "Total,Return\n2,1/18\n12,1/18\nTotal,1/9", "ok ok ok"),
        ("field", "Total,Probability\n2,1/36\nAll other,5/9\nTotal,21/36", "ok ok wrong"),
    ],
)
def test_a_return_table_is_judged_at_its_own_pays_and_rows(bet, sheet, expected):
    assert " ".join(row.status for row in rows(sheet, bet=bet)) == expected


def test_a_return_table_cannot_give_several_prices_to_a_bet_with_one():
    with pytest.raises(oddscalc.Refusal, match="Any Craps has one price"):
        rows("Total,Pays\n2,40 to 1\n3,6 to 1\nAll other,-1", bet="any craps")
