"""A name or a nickname is written once, in a house file, and then works everywhere."""

import io
from fractions import Fraction as F

import pytest

import oddscalc
from oddscalc import Refusal, load_house, read_house
from oddscalc.houses.load import BUILT_IN
from oddscalc.studio.tasks.own_bet import tried

HOUSE = """extends = "craps"

[bets."Quick Four"]
also = ["two deuces"]
nicknames = ["little joe"]
wins = "4 next throw"
pays = "10 to 1"
"""


def row(name, pays, edge, **asked):
    table = f"Bet\tPays\tHouse edge\n{name}\t{pays}\t{edge}\nYo\t15:1"
    return oddscalc.verify(io.BytesIO(table.encode()), **asked).rows[0]


@pytest.mark.parametrize(
    ("nickname", "name", "total", "pays", "edge"),
    [
        ("two deuces", "Quick Four", 4, 10, "8.33%"),
        ("little joe", "Quick Four", 4, 10, "8.33%"),
        ("acey-deucey", "Three", 3, 15, "11.11%"),
    ],
)
def test_a_nickname_works_everywhere(nickname, name, total, pays, edge, tmp_path):
    house, typed = read_house(HOUSE), f"The {nickname.title()}"
    assert oddscalc.odds(typed, house=house) == oddscalc.odds(name, house=house)
    assert (
        oddscalc.odds(f"How likely am I to win a {nickname} bet?", house=house).bet == name.lower()
    )
    assert oddscalc.ruling([total], bets=f"2 on {typed}", house=house).bets[0].chips == 2 * pays
    by_nickname, by_name = (oddscalc.system(f"5 on {bet}", house=house) for bet in (typed, name))
    assert by_nickname == by_name
    assert row(typed, f"{pays} to 1", edge, house=house).status == "ok"
    assert row(typed, f"{pays} to 1", "41.77%", house=house).status == "wrong"
    with pytest.raises(Refusal, match=f"has {name} already"):
        tried(HOUSE, tmp_path, typed, "")
    assert nickname in house.names.of(house.bet(name))  # what the page's search is given


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_built_in_nickname_is_hidden_by_a_name_or_a_phrase(name):
    house = load_house(name)
    every = [nickname for offer in house.offers for nickname in offer.nicknames]
    for offer in house.offers:
        for nickname in offer.nicknames:
            assert house.names.find(nickname) is (offer if every.count(nickname) == 1 else None)


def test_a_houses_own_name_comes_before_a_built_in_nickname():
    own = 'extends = "craps"\n[bets.DP]\nwins = "4 before 7"\npays = "9 to 5"\n'
    house = read_house(f'{own}[pays]\ndp = "2 to 1"')
    assert oddscalc.odds("dp", house=house).edge.per_bet == 0
    assert oddscalc.odds("don't pass", house=house).edge.per_bet == F(3, 220)
    assert row("DP", "2 to 1", "0.00%", house=house).status == "ok"
    assert "dp" not in house.names.of(house.bet("don't pass"))
    nicknamed = read_house(HOUSE.replace("little joe", "dp"))
    assert nicknamed.bet("dp").name == "Quick Four"


def test_a_house_files_keys_read_no_nickname():
    """The Pass Line has the nickname "line", which is also the group that has Come."""
    house = read_house('extends = "craps"\nwithdraw = ["line"]')
    assert house.bet("come") is None
    with pytest.raises(Refusal, match="does not take Pass Line"):
        oddscalc.odds("line", house=house)
    with pytest.raises(Refusal, match='no bet or group "dp"'):
        read_house('extends = "craps"\npays.dp = "2 to 1"')


def test_a_phrase_comes_before_a_nickname():
    house = read_house(HOUSE.replace("little joe", "4 before 7"))
    assert oddscalc.odds("4 before 7", house=house).win == F(1, 3)


@pytest.mark.parametrize(
    ("name", "pays", "edge"),
    [
        ("Placing 6 or 8", "7 to 6", "1.52%"),
        ("Odds behind the Don't Come, 4 or 10", "1 to 2", "0.00%"),
        ("C & E (craps)", "3:1", "11.11%"),
        ("Ride the Line (3)", "1:1", "9.28%"),
        ("Different Doubles (6)", "100:1", "27.92%"),
    ],
)
def test_a_table_may_use_the_words_of_a_name_loosely(name, pays, edge):
    assert row(name, pays, edge).status == "ok"
    assert row(name, pays, "41.77%").status != "ok"


@pytest.mark.parametrize("name", ["Three-way craps", "Back the Pass Line", "ATS", "Odd"])
def test_words_that_only_look_like_a_name_are_unread(name):
    assert row(name, "1:1", "").status == "unread"
