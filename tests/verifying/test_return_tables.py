"""What the rows of a return table stand for, and whether their pays are those of the bet."""

import io
from fractions import Fraction

import pytest

import oddscalc


def rows(*lines, **asked):
    return oddscalc.verify(io.BytesIO("\n".join(lines).encode()), **asked).rows


def statuses(*lines, **asked):
    return " ".join(row.status for row in rows(*lines, **asked))


# The Fire Bet's published probabilities of four points or more, and of three or fewer.
@pytest.mark.parametrize(
    ("high", "low"),
    [
        ("4 or more", "3 or fewer"),
        ("4+", "up to 3"),
        ("4 or over", "3 or under"),
        ("4 or higher", "3 or lower"),
        ("4 and up", "3 and under"),
        ("above 3", "below 4"),
        ("more than 3", "less than 4"),
        ("no fewer than 4", "no more than 3"),
        (">= 4", "<= 3"),
    ],
)
def test_words_that_compare_a_count(high, low):
    table = "Points,Pays,Probability", f"{high},80 to 1,0.010601", f"{low},loses,0.989399"
    assert statuses(*table, bet="fire bet") == "ok ok"


@pytest.mark.parametrize("label", ["not 4", "not over 4", "4 at the most"])
def test_a_count_with_words_that_are_not_understood_is_unread(label):
    table = "Points,Probability", "6,0.000162", f"{label},0.008798"
    assert statuses(*table, bet="fire bet") == "ok unread"


def test_all_other_totals_lose_even_where_the_house_pays_on_them():
    # 14 ways win and 22 lose.
    table = [
        "Total,Pays,Probability,Return",
        '"3, 4, 9, 10, 11",1,0.3889,0.3889',
        "All other,-1,0.6111,-0.6111",
        "Total,,1,-0.2222",
    ]
    *_, total = rows(*table, bet="field")
    assert statuses(*table, bet="field") == "ok ok ok"
    assert total.edge.per_bet == Fraction(22 - 14, 36)


def test_a_row_for_the_wins_prices_those_that_have_no_row():
    *_, last = rows("Total,Pays", "2 or 12,2 to 1", "Win,5 to 4", "Lose,loses", bet="field")
    assert last.edge.per_bet == (20 - 2 * 2 - 14 * Fraction(5, 4)) / 36


def test_a_row_that_is_unread_is_not_among_all_other():
    table = "Total,Pays,Probability", "2 or 12,a lot,", '"3, 4, 9, 10, 11",1,0.3889'
    assert statuses(*table, "All other,-1,0.5556", bet="field") == "unread ok ok"


def test_a_split_bet_needs_a_row_for_each_part():
    with pytest.raises(oddscalc.Refusal, match="also pays on 3 and 11"):
        rows("Total,Pays", "2 or 12,27 to 4", "All other,loses", bet="horn")


@pytest.mark.parametrize(
    ("bet", "table", "said"),
    [
        ("any craps", "2,7\n7,7\nAll other,-1", "pays 7 to 1 here, but it loses"),
        ("any craps", "2,7\n12,-1\nAll other,-1", "loses here, but it pays 7 to 1"),
        ("don't pass", "Win,1\nPush,-1\nLose,-1", "loses here, but it pushes"),
        ("fire bet", "4 or more,80 to 1\nAll other,push\n0,loses", "pushes here, but it loses"),
        (None, "7,3\n2,5\n2,9\nAll other,-1", "pays 5 to 1 here, but it pays 9 to 1"),
    ],
)
def test_a_pay_that_is_not_the_bets_is_wrong(bet, table, said):
    first, second, *others = rows("Outcome,Pays", table, bet=bet)
    assert (second.status, said in second.message) == ("wrong", True)
    assert {row.status for row in (first, *others)} == {"ok"}


def test_a_row_may_make_an_exception_to_another():
    assert statuses("Points,Pays", "4+,24:1", "5+,249:1", "6,999:1", bet="fire bet") == "ok ok ok"
    field = "Total,Pays", '"2, 3, 4, 9, 10, 11, 12",1', "2 or 12,2", "All other,-1"
    assert statuses(*field, bet="field") == "ok ok ok"


@pytest.mark.parametrize(
    ("total", "status"), [("1.0001", "ok"), ("1.0000", "ok"), ("1.0002", "wrong")]
)
def test_a_total_of_probabilities_may_be_the_sum_of_the_rounded_rows(total, status):
    ways = {total: 6 - abs(total - 7) for total in range(2, 13)}
    totals = [f"{number},{each / 36:.4f}" for number, each in ways.items()]
    assert rows("Total,Probability", *totals, f"Total,{total}")[-1].status == status
    wins = [f"{n},{2 if n in (2, 12) else 1},{ways[n] / 36:.4f}" for n in (2, 3, 4, 9, 10, 11, 12)]
    field = "Total,Pays,Probability", *wins, "All other,-1,0.5556", f"Total,,{total}"
    assert rows(*field, bet="field")[-1].status == status


def test_a_total_of_returns_is_the_edge_and_must_hold_as_it_stands():
    table = "Event,Pays,Return", "Win,7 to 6,0.53", "Lose,-1,-0.5", "Total,,0.03"
    assert statuses(*table, bet="place 6") == "ok ok wrong"
