"""Paper stays true of a house that changes what the usual sentences take for granted."""

import pytest

from oddscalc.houses.idle_keys import idle_keys
from oddscalc.houses.load import load
from tests.pieces.drawn import drawing_of, places
from tests.printing.reading import words_of

FOUR_DICE = """
name = "Inn"
[game]
dice = 4
[bets."Any six"]
wins = "a die showing 6 next throw"
pays = "4 to 5"
[bets.High]
wins = "over 14 next throw"
pays = "1 to 1"
commission = "5% of the win"
"""


def test_the_crib_names_a_bet_that_only_some_throws_of_a_total_win(house_file):
    crib = words_of(house_file(FOUR_DICE))
    # 6-1-1-1 is the least throw with a 6, and 5-5-5-5 the greatest without one.
    assert " 8 – 9 Any six, if the faces say so 10 " in crib
    assert " 20 High; Any six, if the faces say so 21 Any six; High 22 " in crib


@pytest.mark.pdf
def test_a_sign_names_a_commission_and_has_a_pay_table_whole_or_not_at_all(house_file):
    long_line = "1-1-2-2 or 1-1-3-3 or 1-1-4-4 or 1-1-5-5 or 2-2-3-3 or 2-2-4-4 or 2-2-5-5"
    table = (
        f'[bets.Hands]\nends = "next throw"\npays = {{ 24 = "99 to 1", "{long_line}" = "9 to 1" }}'
    )
    tent = words_of(house_file(FOUR_DICE + table), "tent")
    assert "High, with commission 1 to 1" in tent
    assert "Hands" not in tent
    assert "The rule sheet has the rest." in tent


@pytest.mark.pdf
@pytest.mark.parametrize("piece", ["tent", "mat"])
def test_a_hazard_with_one_idle_first_throw_has_its_signs(piece, house_file):
    house = house_file('extends = "hazard"\n[game.phases."main 5"]\n11 = "throw again"')
    assert "No Main yet" in words_of(house, piece)


@pytest.mark.parametrize(
    ("change", "gone"),
    [
        ('[pays]\n"first-throw nick" = "4 to 1"', "at that Main’s odds"),
        ('withdraw = "line"', "winnings ride as the next stake"),
    ],
)
def test_a_rule_that_no_longer_holds_leaves_the_sheet(change, gone, house_file):
    assert gone in words_of("hazard", "rules")
    assert gone not in words_of(house_file(f'extends = "hazard"\n{change}'), "rules")


def test_a_rewritten_stake_is_still_named_and_has_a_box(house_file):
    house = house_file(
        'extends = "hazard"\n[bets."Caster wins"]\nwins = "nick before out"\npays = "1 to 1"\n'
        'commission = "5% of the win"'
    )
    assert "The caster’s stake is the bet “Caster wins”." in words_of(house, "rules")
    assert "Caster wins, for" in places(drawing_of(house))


def test_a_line_that_loses_half_is_not_called_idle(house_file):
    def warnings(pay):
        table = f'[bets.Hands]\nends = "next throw"\npays = {{ 24 = "99 to 1", 14 = "{pay}" }}'
        return idle_keys(load(house_file(FOUR_DICE + table)))

    assert (len(warnings("lose")), warnings("lose half")) == (1, [])
