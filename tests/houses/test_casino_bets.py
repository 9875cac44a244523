"""Side bets as casinos offer them, written in a house file with no tricks."""

from fractions import Fraction as F

import pytest

import oddscalc
from oddscalc import Refusal
from tests.paper.generated import printed_terms, sheet
from tests.printing.reading import all_text, printed

CASINO = """
extends = "craps"

[bets."Muggsy's Corner"]
taken = "come-out"
ends = "natural or craps or (point set followed by any throw)"
last_throw_counts = true
pays = { "7 on throw 1" = "two to one", "point set followed by 7" = "three to one" }

[bets."High Point"]
wins = '''11 or 12 or (from 4 to 10 followed by a higher total)
    before from 4 to 10 followed by any throw, ties win'''
pays = "evens"

[bets."Long hand"]
counts = "throws"
ends = "7"
last_throw_counts = false
pays = { 2 = "lose half", 4 = "1 for 1", 6 = "3 for 2", 12 = "five to one" }

[bets."Hard point"]
wins = "point made the hard way before point made or seven-out, ties win"
pays = "thirteen to one"

[bets.Duel]
wins = "6 before 7, throwing in turn"
pays = "evens"

[bets."With a three"]
wins = "7 next throw given a die showing 3"
pays = "4 to 1"
"""


@pytest.fixture
def casino(house_file):
    return house_file(CASINO)


@pytest.mark.parametrize(
    ("bet", "win", "edge"),
    [
        ("muggsy's corner", F(5, 18), F(1, 18)),
        ("high point", F(145, 297), F(7, 297)),
        ("hard point", 2 * (F(3, 36) / 9 + F(5, 36) / 11) / F(2, 3), F(8, 99)),
        ("duel", F(30, 61), F(1, 61)),
        ("with a three", F(2, 11), F(1, 11)),
    ],
)
def test_the_published_figures(bet, win, edge, casino):
    answer = oddscalc.odds(bet, house=casino)
    assert (answer.win, answer.edge.per_bet) == (win, edge)
    assert oddscalc.explain(bet, house=casino).win == win


def test_tiers_that_count_throws_and_return_some_of_the_stake(casino):
    def lasts(throws):
        return F(5, 6) ** throws

    answer = oddscalc.odds("long hand", house=casino)
    assert (answer.win, answer.push) == (lasts(6), lasts(4) - lasts(6))
    gain = 5 * lasts(12) + (lasts(6) - lasts(12)) / 2 - (lasts(2) - lasts(4)) / 2 - (1 - lasts(2))
    assert answer.edge.per_bet == -gain
    assert "2–3 loses half; 4–5 returns the stake" in answer.reading


@pytest.mark.parametrize(
    ("bet", "throws", "chips"),
    [
        ("muggsy's corner", "7", 20),
        ("muggsy's corner", "5 7", 30),
        ("muggsy's corner", "5 6 7", -10),
        ("high point", "2 3 8 9", 10),
        ("high point", "8 8", -10),
        ("long hand", "5 5 7", -5),
        ("long hand", "5 5 5 5 7", 0),
        ("hard point", "5-3 4-4", 130),
        ("hard point", "4-4 5-3", -10),
    ],
)
def test_rulings(bet, throws, chips, casino):
    assert oddscalc.ruling(throws, bets=bet, house=casino, stake=10).bets[0].chips == chips


@pytest.mark.pdf
@pytest.mark.parametrize("piece", ["rules", "cards", "crib"])
def test_half_a_stake_is_on_the_paper(piece, casino):
    assert "loses half" in all_text(printed(casino, piece))


def test_the_rule_sheet_words_each_form(casino, tmp_path):
    page = sheet(casino, tmp_path)[0]
    assert "a made point on a double comes before" in printed_terms(page, "Hard point")
    assert "the first throws a 6 before the other has thrown a 7" in printed_terms(page, "Duel")
    assert "any other is thrown again" in printed_terms(page, "With a three")
    assert "followed at once by a higher total" in printed_terms(page, "High Point")


def test_each_form_changes_the_rules_mark(house_file):
    changes = [
        ("lose half", "1 for 4"),
        ("throwing in turn", "throwing in turn, second of two"),
        ("showing 3", "showing 4"),
        ("a higher total", "a lower total"),
    ]
    texts = [CASINO, *(CASINO.replace(*change) for change in changes)]
    assert len({oddscalc.load_house(house_file(text)).mark for text in texts}) == len(texts)


def test_a_bet_that_the_house_takes_in_mid_turn(house_file):
    bet = (
        'bets.Encore = { wins = "at least two nicks in the turn given 1 nick", pays = "true odds" }'
    )
    house = house_file(f'extends = "hazard"\n{bet}')
    answer = oddscalc.odds("encore", house=house)
    assert (answer.win, answer.edge.per_bet) == (
        oddscalc.odds("brace of nicks given 1 nick").win,
        0,
    )
    assert "Bet when the turn has had just a Nick" in answer.reading
    made = ["encore after throw 2"]
    assert oddscalc.ruling("7 7 6 6", bets=made, house=house).bets[0].result == "win"
    assert (
        "only after just a Nick" in oddscalc.ruling("7 2", bets=made, house=house).bets[0].notes[0]
    )


def test_a_table_has_no_first_die(house_file):
    house = house_file('extends = "craps"\nbets.Red = { wins = "first die is 6 next throw" }')
    with pytest.raises(Refusal, match="not told apart"):
        oddscalc.load_house(house)
