"""The numbers that explain a bet's name must be true of the bet, even at the right price."""

import io

import pytest

import oddscalc

# The game, the price, the names that are true of such a bet, and those that are not.
GLOSSES = [
    (
        "Sic bo",
        "1:1",
        "Small (4-10)|Small 4-10|Small (4 to 10)|Small total (4-10)|Small (10 or less)|Big (11-17)"
        "|Small (under 11)|Small (total 4-10, excluding triples)|Small (3-10, no triples)"
        "|Small (4-10 except 2-2-2 and 3-3-3)|Small (4-10) / Big (11-17)|Odd (5-17)",
        "Small (4-11)|Small 4-11|Small (4 to 11)|Small total 4-11|Small (11 or less)|Big (11-18)"
        "|Small (between 4 and 11)|Small (the three dice add up to 4-11)|Small (4-9)|Big 6"
        "|Small (4-11 loses on a triple)|Small (11-17) / Big (4-10)|Even (5-16)",
    ),
    (
        "Sic bo",
        "180:1",
        "Triple 6|Triples 4|Triple 6 (6-6-6)|Triple 6 (18)|Triple 1 (111)|Triple (1-6)"
        "|Specific triple (e.g. 4-4-4)|Specific triple (3 dice the same)",
        "Triple 7|Triple 0|Triple (7)|Triple 6 (5-5-5)|Triple 1-1-2|Triple (1-7)|Triple 777",
    ),
    (
        "Sic bo",
        "10:1",
        "Double 2 (2-2)|Double 5 (two of the three dice)",
        "Double 7|Double 2 (3-3)",
    ),
    ("Sic bo", "5:1", "Combination 1 and 2|Combination (15 options)", "Combo 1-7|Combination 3-3"),
    ("Sic bo", "60:1", "Total 4 (1-1-2)|Total 4 (or 17)", "Total 4 (1-2-2)|Total 4 (or 16)"),
    ("Craps", "9:1", "Hard 8 (4-4)|Hard 8 (9-1)|Hard 6/8 (3-3, 4-4)", "Hard 8 (5-3)|Hard 8 (3-3)"),
    ("Craps", "7:6", "Place 6 (or 8)|Place 6 (min 12)|Place 6 (1)", "Place 6 (8)|Place 6 (or 5)"),
    (
        "Craps",
        "30:1",
        "Aces (1-1)|Aces (2) / Boxcars (12)|Hard hop (3-3)|All small (2-6)",
        "Aces (1-2)|Aces (3) / Boxcars (12)|Hard hop (3-4)|All small (2-7)",
    ),
    (
        "Craps",
        "1:1",
        "Field (2-4, 9-12)|Pass (7 or 11)|Pass line (2)|Don't pass (bar 2)|Don't come (bar 6-6)",
        "Field (2-5, 9-12)|Pass (7 or 12)|Don't pass (bar 3)|Over 7 (7-12)",
    ),
]


@pytest.mark.parametrize(
    ("game", "name", "pays", "status"),
    [
        (game, name, pays, status)
        for game, pays, true, false in GLOSSES
        for names, status in ((true, "ok"), (false, "unread"))
        for name in names.split("|")
    ],
)
def test_a_gloss_must_be_true_of_its_bet(game, name, pays, status):
    sheet = f"{game}\nBet\tPays\n{name}\t{pays}\n7 next throw\t4:1"
    row, _ = oddscalc.verify(io.BytesIO(sheet.encode())).rows
    assert row.status == status
    assert ("Correct the one or the other" in row.message) is (status == "unread")


def test_a_gloss_is_checked_in_a_sentence_too():
    sheet = b"Sic bo\nSmall (4-11) pays 1 to 1\nBig (11-17) pays 1 to 1"
    assert [row.status for row in oddscalc.verify(io.BytesIO(sheet)).rows] == ["unread", "ok"]


@pytest.mark.parametrize("options", [{"pays": "evens"}, {"band": "1% to 5%"}])
def test_a_typed_bet_with_a_false_gloss_is_refused(options):
    with pytest.raises(oddscalc.Refusal, match='"small" is not "4-11"'):
        oddscalc.verify("Small (4-11)", house="sic-bo", **options)


def test_the_numbers_in_a_houses_own_name_are_no_gloss():
    house = oddscalc.read_house(
        'extends = "sic-bo"\nbets."Lucky 77" = {wins = "triple 6 next throw", pays = "200 to 1"}'
    )
    sheet = b"Bet,Pays\nLucky 77,200:1\nLucky 77 (6-6-6),200:1\nLucky 77 (5-5-5),200:1"
    rows = oddscalc.verify(io.BytesIO(sheet), house=house).rows
    assert [row.status for row in rows] == ["ok", "ok", "unread"]
