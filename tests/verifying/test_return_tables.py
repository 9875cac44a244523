"""What the rows of a return table stand for, and whether their pays are those of the bet."""

import io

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
