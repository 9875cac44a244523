"""What ok means: every figure in the row was checked, and holds."""

import io

import pytest

import oddscalc
from oddscalc.games.dice_choice import USUAL_DICE
from oddscalc.verifying.verify import VerifyOptions, audit


def check(text, **asked):
    return oddscalc.verify(io.BytesIO(text.encode()), **asked)


def statuses(text, **asked):
    return " ".join(row.status for row in check(text, **asked).rows)


@pytest.fixture
def own(tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "craps"\nname = "Mine"\n')
    return tmp_path / "mine.toml"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bet,Edge per bet\nPlace 6,0.46%\nPlace 6,1.52%", "wrong ok"),
        ("Bet,Return per bet\nPlace 6,-0.0046\nPlace 6,-0.0152", "wrong ok"),
        ("Bet,Edge/roll\nPlace 6,0.46%\nPlace 6,1.52%", "ok wrong"),
        ("House edge per roll\nBet,Edge\nPlace 6,0.46%\nPlace 6,1.52%", "ok wrong"),
        ("Bet,Edge\nPlace 6 (per roll),0.46%\nPlace 6 (per roll),1.52%", "ok wrong"),
        ("Bet,Edge,Basis\nPlace 6,0.46%,per roll\nPlace 6,0.46%,per bet", "ok wrong"),
        ("Bet,Edge per bet\nDon't pass,1.36%\nDon't pass,1.40%", "ok ok"),
        ("Bet,Edge\nPlace 6,0.46%\nPlace 6,0.5%\nPlace 5,1%", "ok wrong wrong"),
    ],
)
def test_a_stated_basis_binds(text, expected):
    assert statuses(text) == expected


@pytest.mark.parametrize(
    ("bet", "pays", "status", "said"),
    [
        ("Odds on 6", "7 to 6", "wrong", "paid at true odds"),
        ("Laying odds 4", "1 to 3", "wrong", "paid at true odds"),
        ("Odds on 6", "6 to 5", "ok", "is true odds"),
        ("Hard 8", "1 to 9", "wrong", "by 89.90% per bet"),
        ("Twelve", "16 to 1", "wrong", "over 50%"),
        ("Twelve", "17 to 1", "ok", "by 50.00% per bet"),
        ("Put 2", "evens", "ok", "by 71.43% per bet"),
        ("Put 2", "1 to 2", "wrong", "over 50%"),
        ("Hard 6", "8 to 1", "ok", "The usual price is 9 to 1."),
    ],
)
def test_a_price_alone(bet, pays, status, said):
    (row,) = check(f"Bet,Pays\n{bet},{pays}").rows
    assert (row.status, said in row.message) == (status, True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bet,Pays\nPlace 6,1 to 1\nPlace 5,7 to 5\nBuy 4,39 to 21", "wrong ok ok"),
        ("Bet,Pays\nField,1:1 (3:1 on 12)\nField,1:1 (2:1 on 12)", "wrong ok"),
        ("Bet,Pays,Edge\nPlace 6,1 to 1,9.09%", "ok"),
        ("Fire Bet\nPoints,Pays\n4,24:1\n5,249:1\n6,999:1", "ok ok ok"),
        ("Fire Bet\nPoints,Pays\n4,24:1\n5,200:1\n6,999:1", "wrong wrong wrong"),
    ],
)
def test_a_price_alone_must_be_that_of_the_users_own_house(text, expected, own):
    assert statuses(text, house=own) == expected
    assert "wrong" not in statuses(text, house="craps")


def test_bare_totals_with_a_great_edge_have_two_readings():
    field = "Total,Pays\n2,2:1\n3,1:1\n4,1:1\n9,1:1\n10,1:1\n11,1:1\n12,2:1\n"
    with pytest.raises(oddscalc.Refusal, match=r"edge of 91\.67%.*edge of 5\.56%"):
        check(field)
    assert statuses(field + "All other,loses") == " ".join(["ok"] * 8)
    assert statuses("Bet,Pays\n2,2:1\n2 next throw,2:1\n3,15:1") == "unread wrong ok"


@pytest.mark.parametrize(
    ("rows", "pays"),
    [
        ("Pass,1:1\nAny 7,1:4", ["1 to 1", "4 to 1"]),
        ("Hard 8,1:9", ["9 to 1"]),
        ("Pass,evens\nOdds on 4,1:2", ["1 to 1", "2 to 1"]),
        ("Don't pass,1:1\nOdds against 4,1:2", ["1 to 1", "1 to 2"]),
        ("Yo,15:1\nHard 8,1:9", ["15 to 1", "1 to 9"]),
        ("Yo,15 to 1\nHard 8,1:9", ["15 to 1", "1 to 9"]),
    ],
)
def test_the_stake_may_stand_first(rows, pays):
    assert [row.pays for row in check(f"Bet,Pays\n{rows}").rows] == pays
    assert [row.pays for row in check(rows).rows] == pays


def test_the_stake_may_stand_first_in_a_pay_table():
    rows = check("Fire bet\nPoints,Pays\n4,1:24\n5,1:249\n6,1:999").rows
    assert "by 20.76% per bet" in rows[0].message


@pytest.mark.parametrize(
    ("text", "expected", "figures"),
    [
        ("Bet,Pays,Xq\nAny 7,4:1,12.5%\nYo,15:1,", "unchecked ok", 1),
        ("Bet,Pays,Xq\nAny 7,6:1,1/6\nYo,15:1,0.05", "wrong unchecked", 2),
        ("Bet,Pays,Wege,Min\nYo,15:1,3,5\nAny 7,4:1,,5", "unchecked ok", 1),
        ("Bet,Pays,Quote\nYo,15:1,17 zu 1", "unchecked", 1),
        ("Bet,Pays,Good\nAny craps,7:1,2 or 3 or 12\nAny 7,4:1,7", "ok ok", 0),
        ("Bet,Pays,Notes\nYo,15:1,wins 9% of throws\nPlace 6,7:6,best of 6/8", "unchecked ok", 1),
        ("Wette;Auszahlung;Hausvorteil\nPass;1:1;9,41 %\nYo;15:1;11 %", "unchecked unchecked", 2),
        (
            "Bet,Pays\nPlace 6 (9%),7:6\nPlace 5,7:5 (9%)\nPlace 6/8,7:6",
            "unchecked unchecked ok",
            2,
        ),
        ("Bet,Pays\nHard 8 (12:1),9:1\nField (2:1 on 12),1:1", "unchecked ok", 1),
        ("Bet,Pays\nBuy 4,2:1 less 5%\nBuy 4,2:1 less 4% vig", "ok unchecked", 1),
        ("Bet,Pays,Wins\nHard 6,9:1,1 way vs 12 losing ways", "unchecked", 2),
        ("Bet,Pays,Rolls out of 36\nYo,15:1,3", "unchecked", 1),
        ("Total,Ways\n3,2 ways (1-2 or 2-1)\n2,1 way", "ok ok", 0),
        ("Vorteil,Bet,Pays,Per 100 rolls,Max\n9,Yo,15:1,9.11,2.50", "unchecked", 2),
        ("Bet,Edge\nPlace 6,1.52% (9:1)", "unchecked", 1),
        ("Bet,Edge,Reno,Macau\nYo,9%,15:1,14:1", "unchecked unchecked", 1),
        ("Bet,Pays,Edge\nYo,15:1,11.11%\nTotal,,9%", "ok", 1),
        ("Bet,Pays,Edge\nYo,15:1,11.11%\nLucky Lady,3:1,9%", "ok unread", 2),
        ("- Hard 8: house edge 9.09%, odds are 2-5", "unchecked", 1),
        ("- Yo: pays 15:1\n- the other one, 5 to 2", "ok", 1),
        ("About 9% play.\n\n- Yo: pays 15:1", "ok", 0),
        ("|Summe|W|\n|-|-|\n|zwei|0.9|\n\n## Bets\n\n|Bet|Pays|\n|-|-|\n|Yo|15:1|", "ok", 1),
        ("Total,Pays,Return,Xq\n7,4,0.6667,3%\nAll other,-1,-0.8333,", "unchecked ok", 1),
        ("Main \\ Chance,4,5,6,Nick\n7,2/1,3/2,6/5,9%", "ok ok ok", 1),
    ],
)
def test_a_figure_that_is_not_checked_is_counted(text, expected, figures):
    assert statuses(text) == expected
    assert check(text).counts.unchecked == figures


@pytest.mark.parametrize(("pays", "status"), [("4:1", 2), ("6:1", 1)])
def test_unchecked_figures_are_in_the_headline_and_the_exit_status(run, tmp_path, pays, status):
    (tmp_path / "t.csv").write_text(f"Bet,Pays,Xq\nAny 7,{pays},12.5%\nYo,15:1,11.11%")
    done = run("verify", str(tmp_path / "t.csv"))
    assert done.status == status
    assert done.out.splitlines()[0].endswith("0 unread, 2 figures unchecked")


def test_the_report_sets_unchecked_rows_apart(tmp_path):
    check("Bet,Pays,Xq\nAny 7,4:1,12.5%\nYo,15:1,", output=tmp_path / "r.html")
    report = (tmp_path / "r.html").read_text("utf-8")
    assert "1 figure unchecked" in report
    assert report.index("Checked only in part") < report.index("12.5%") < report.index("No fault")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- Taking the odds: house edge 0%, odds 5, 9 are 2-5", "wrong"),
        ("- Taking the odds: house edge 0%, odds 5, 9 are 3-2", "ok"),
        ("Total,Ways/216,Pays\n5,60,30:1\n6,10,17:1", "wrong ok"),
        ("Bet,Wins on (of 216)\nTotal 7 or 14,15\nTotal 8 or 13,24", "ok wrong"),
        (
            "Sic bo\nBet\tEdge\nSingle (1, 2, 3 to 1)\t7.87%\nSingle (1, 2, 9 to 1)\t7.87%",
            "ok wrong",
        ),
        ("Bet,Pays,Edge\nYo,15:1,nine percent\nAny 7,4:1,low", "wrong ok"),
        ("Point,Odds,Lay odds\n4,2:1,1:2\n6,7:6,5:6", "ok ok wrong ok"),
        ("Total,Chances in 36\n5,4\n7,5", "ok wrong"),
        ("Total,Ways\n2,1\n3,2\n4,3\nTotal,6", "ok ok ok ok"),
        ("Total,Ways\n2,1\n3,2\n4,3\nTotal,7", "ok ok ok wrong"),
        ("Bet,Pays\nPlace,7:6 (9:5 on 4/10)\nYo,15:1", "unread ok"),
        ("Bet,Pays\nPlace 4/10,7:6 (9:5 on 4/10)\nYo,15:1", "unread ok"),
        ("Wette;Quote;Zahlt\nHard 8;8:1;9:1\nYo;15:1;", "unread ok"),
    ],
)
def test_no_figure_slips_by(text, expected):
    assert statuses(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bet,Pays,Bet,Pays\nHard 4,7:1,Any 7,7:1\nYo,15:1,Twelve,30:1", "ok ok wrong ok"),
        ("Bet,Pays,,Bet,Edge\nHard 4,7:1,,Any 7,11.11%\nYo,15:1,,,", "ok ok wrong"),
        (
            "Line bets,Pays,Hardways,Pays\nPass,1:1,Hard 4,9:1\nCome,1:1,Hard 6,9:1",
            "ok ok wrong ok",
        ),
        ("Bet,Pays,,Total,Probability\nHard 4,7:1,,4,1/9\nYo,15:1,,11,1/18", "ok ok wrong ok"),
        ("Pays,Bet,Pays,Bet\n7:1,Hard 4,7:1,Any 7", "ok wrong"),
        ("Total,Ways,Total,Ways\n2,1,8,1\n7,6,12,1", "ok ok wrong ok"),
        ("Place bets,,Lay bets,\nNumber,Pays,Number,Pays\n4,9:5,4,9:5", "ok wrong"),
        ("Hard 4,7:1,Any 7,7:1\nYo,15:1,Twelve,30:1", "ok wrong ok ok"),
        ("Bet,Pays,Type,Edge\nHard 4,7:1,Hardway,11.11%\nHard 6,9:1,Hardway,11.11%", "ok wrong"),
    ],
)
def test_tables_side_by_side(text, expected):
    assert statuses(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Over\nTotal,Probability\n9,1/6\n8,5/36", "ok wrong"),
        ("Total over,Probability\n9,1/6\n8,5/36", "ok wrong"),
        ("Chance of rolling at least\nTotal,Chance\n10,1/6\n8,5/36", "ok wrong"),
        ("Total,Pays\nOver\n10,12:1\nUnder\n10,1:5", "wrong ok"),
        ("Over\n- 10: pays 12 to 1\nUnder\n- 5: pays 5 to 1", "wrong ok"),
        ("Over,,Under,\nTotal,Ways,Total,Ways\n9,6,9,6", "ok wrong"),
        ("Over and under\nTotal,Pays\n11,15:1\n3 next throw,15:1", "unread ok"),
        ("Payouts below\nTotal,Probability\n9,1/9\n8,5/36", "ok ok"),
        ("Results over 1000 rolls\nTotal,Probability\n9,1/9\n8,5/36", "ok ok"),
        ("Place to lose\nBet,Pays\nPlace 4,9:5\nPlace 6,4:5", "wrong ok"),
        ("Laying odds\nBet,Pays\nOdds on 4,2:1\nOdds on 6,5:6", "wrong ok"),
        ("Crapless Craps\nBet,Edge\nPass line,1.41%\nPass line,5.38%", "wrong ok"),
        ("Repeater bets\nNumber,Pays\n2,40 for 1\n12,60 for 1", "ok wrong"),
    ],
)
def test_a_title_may_change_the_bet(text, expected):
    assert statuses(text) == expected


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        ("Wette;Zahlt;Vorteil\nPass;1:1;9,41 %\nYo;15:1;11,11 %", "bet,pays,edge", "wrong ok"),
        ("Hard 8,8:1,9:1\nYo,17:1,15:1", "Bet, true odds, pays", "wrong ok"),
        ("Bet,Pays,Edge\nYo,15:1,5.56%", "bet,pays,probability", "ok"),
        ("Bet,Pays,Edge\nYo,15:1,99%", ["bet", "pays", "skip"], "ok"),
        ("Bet,Pays,Edge\nYo,15:1,99%", "bet,pays", "unchecked"),
        ("Dice,Hardway,Pays\n2-2,Hard 4,7:1\n3-3,Hard 6,11:1", "skip,bet,pays", "ok wrong"),
        ("Summe;Wege;W (%)\n2;1;2,78\n3;3;5,56\n7;6;16,67", "bet,ways,probability", "ok wrong ok"),
        ("Hard 4,7:1,Any 7,7:1", "bet,pays,bet,pays", "ok wrong"),
        ("Wette,Vorteil per bet\nPlace 6,0.46%", "bet,edge", "wrong"),
        ("Place bets\nZahl,Zahlt\n4,9:5\n6,9:5", "bet,pays", "ok wrong"),
        ("Text.\n\n|Pari|Gain|\n|-|-|\n|Yo|15:1|\n|Any 7|7:1|", "bet,pays", "ok wrong"),
        ("Summe,Zahlt,E\n7,4,0.6667\nAll other,-1,-0.9", "bet,pays,return", "ok wrong"),
    ],
)
def test_columns_take_the_place_of_headings(text, columns, expected):
    assert statuses(text, columns=columns) == expected


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("bet,odds", 'no role "odds"'),
        ("", "no role"),
        ("pays,edge", 'needs a "bet"'),
        ("bet,bet,pays", '"skip" one'),
        ("bet,pays,edge", "has only 2 columns"),
    ],
)
def test_columns_that_cannot_be_are_refused(columns, cause):
    with pytest.raises(oddscalc.Refusal, match=cause):
        check("Yo,15:1\nAny 7,4:1", columns=columns)


@pytest.mark.parametrize("subject", ["hard 8", "craps"])
def test_columns_are_only_for_a_table(subject):
    with pytest.raises(oddscalc.Refusal, match="is for a table"):
        oddscalc.verify(subject, columns="bet,pays")


@pytest.mark.parametrize(
    ("heading", "right"),
    [
        ("Probability of rolling higher", "83.33%"),
        ("Chance of a higher roll", "83.33%"),
        ("Probability of rolling more", "83.33%"),
        ("Probability of rolling lower", "8.33%"),
    ],
)
def test_a_heading_that_compares_makes_another_bet_of_each_total(heading, right):
    table = f"Total,{heading}\n4,{right}\n6,13.89%\n"
    assert [row.status for row in oddscalc.verify(io.BytesIO(table.encode())).rows] == [
        "ok",
        "wrong",
    ]


@pytest.mark.parametrize("top", ["Higher\nTotal,Probability", "Total,Probability of a higher sum"])
def test_words_that_may_compare_are_not_passed_over(top):
    with pytest.raises(oddscalc.Refusal, match="may make another bet"):
        oddscalc.verify(io.BytesIO(f"{top}\n4,8.33%\n".encode()))


@pytest.mark.parametrize(("share", "status"), [("49.29%", "ok"), ("48.29%", "wrong")])
def test_a_share_of_the_time_is_a_probability_and_no_second_edge(share, status):
    line = f"- Pass Line: pays 1 to 1, house edge 1.41%, wins {share} of the time"
    assert [row.status for row in oddscalc.verify(io.BytesIO(line.encode())).rows] == [status]


@pytest.mark.parametrize(
    ("text", "with_flags", "without"),
    [
        (
            "Bet,Odds,Edge\nYo,17 to 1,11.11%",
            "or give --odds pays",
            "Choose which, above its column.",
        ),
        (
            "Bet,Pays,Xq\nYo,15:1,9%",
            '--columns "bet,pays,edge,skip".',
            'Columns not checked: "Xq".',
        ),
        ("Total,Pays\n4,9:5\n2,30:1", "or give --bet place.", 'such as "Place bets".'),
        ("Wette;Quote;Zahlt\nHard 8;8:1;9:1\nYo;15:1;", "give --columns", 'and "True odds".'),
        ("Sum,Chance\n1,1%\n40,2%", "as in --dice 3d6.", 'such as "Totals of 3d6".'),
        ("Drop one\nSum,Chance\n3,1%", "give --dice 2d6.", "leave those words out."),
        (
            "Points,Probability,Return\n6,0.1,0.2",
            '--bet "fire bet"',
            "Say which bet the table is of.",
        ),
        ("Name,Age\nAda,36", "give --columns", "put tabs or commas there."),
    ],
)
def test_a_flag_is_named_only_to_somebody_who_has_a_command_line(text, with_flags, without):
    def said(has_flags):
        asked = VerifyOptions(None, USUAL_DICE, has_flags=has_flags)
        try:
            result = audit(io.BytesIO(text.encode()), asked).result
        except oddscalc.Refusal as refusal:
            return str(refusal) if has_flags else refusal.without_options
        return " ".join([*(row.message for row in result.rows), *result.notes])

    assert without in said(False)
    assert "--" not in said(False)
    assert with_flags in said(True)


def test_a_skipped_cell_does_not_hide_a_title():
    text = "Wette;Zahlt;N\nYo;15:1;a\nPlace bets;;b\nZahl;Zahlt;\n4;9:5;"
    assert statuses(text, columns="bet,pays,skip") == "ok ok"


def test_a_heading_may_compare_with_fewer():
    assert statuses("Total,Probability or fewer\n4,1/6\n7,1/6") == "ok wrong"


def test_unknown_headings_are_not_taken_for_a_title():
    text = "Mise\tRapport\tProbabilité de gain\tAvantage\nField\t1:1\t44,44 %\t5,56 %"
    (row,) = oddscalc.verify(io.BytesIO(text.encode())).rows
    assert row.status == "unchecked"


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Buy 4 (no vig),2:1,0%", "ok"),
        ("Buy 4,2:1 (no commission),0%", "ok"),
        ("Buy 4,2:1 (no commission),4.76%", "wrong"),
        ("Buy 4 (no vig),2:1,4.76%", "wrong"),
        ("Buy 4 (no vig unless it wins),2:1,1.67%", "ok"),
    ],
)
def test_a_bet_with_no_commission_is_judged_without_it(row, expected):
    assert statuses(f"Bet,Pays,Edge\n{row}") == expected


def test_a_push_is_passed_over_only_for_a_bet_that_has_one():
    assert statuses("Bet,Pays\nDon't Pass,evens (12 pushes)\nPass,evens (12 pushes)") == "ok unread"
    # With the 7 out, 18 is won on 16 ways, and 14 ways lose.
    (field,) = check("Bet,Pays\nField,1:1 (7 pushes)").rows
    assert (field.status, 36 * field.edge.per_bet) == ("wrong", 14 - 18)
