"""A nickname in a built-in house file is known in a price and as a title, as well as in a row."""

import io

import pytest

import oddscalc

CRAPS = oddscalc.load_house("craps")


def first_row(table):
    return oddscalc.verify(io.BytesIO(f"{table}\nYo\t15:1".encode())).rows[0]


@pytest.mark.parametrize("nickname", CRAPS.bet("twelve").nicknames)
def test_a_price_may_name_its_total_by_a_nickname(nickname):
    table = f"Bet\tPays\tHouse edge\nField\tevens, 3 to 1 on {nickname}\t"
    assert first_row(f"{table}2.78%").status == "ok"
    assert first_row(f"{table}5.56%").status == "wrong"


@pytest.mark.parametrize(
    ("title", "bet"),
    [
        (f"{nickname.replace('4', '').removesuffix(' on ')} bets", name)
        for name in ("Odds on 4", "Odds against 4", "Place 4 to lose", "Buy 4")
        for nickname in CRAPS.bet(name).nicknames
    ],
)
def test_a_title_may_name_its_family_by_a_nickname(title, bet):
    row = first_row(f"{title}\nNumber\tPays\n4\t1 to 2\n5\t2 to 3")
    assert row.reading == first_row(f"Bet\tPays\n{bet}\t1 to 2").reading


@pytest.mark.parametrize("title", ["Placing bets", "The odds against", "Don't free odds"])
def test_everyday_words_in_a_title_name_no_family(title):
    assert first_row(f"{title}\nNumber\tPays\n4\t1:1\n5\t1:1").status == "unread"


def test_a_nickname_of_a_total_is_no_count_of_the_bet_above_it():
    text = "# Fire Bet\n\n4 points: pays 24 to 1\n\nBig Red: pays 4 to 1\n\nYo: pays 15 to 1"
    rows = oddscalc.verify(io.BytesIO(text.encode())).rows
    assert [row.bet for row in rows[1:]] == ["Big Red", "Yo"]
