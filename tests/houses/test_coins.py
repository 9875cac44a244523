"""A house that plays in coins, or writes its limits and its fee in money."""

import io

import pytest

import oddscalc
from oddscalc.houses.coins import Coin
from oddscalc.text.chips import coins_in_brief
from tests.printing.reading import all_text

COINS = "chips.coins = { penny = 1, groat = 4, shilling = 12 }\n"


def hazard(text):
    return oddscalc.read_house(f'extends = "hazard"\n{text}')


@pytest.mark.parametrize(
    ("money", "written", "chips"),
    [
        (COINS, "1 penny", 1),
        (COINS, "Two Pence", 2),
        (COINS, "a groat", 4),
        (COINS, "2 shillings, 1 groat and 3 pennies", 31),
        (COINS, "5 chips", 5),
        ('chips.value = "1 penny"\n', "3 pence", 3),
        ('chips.value = "$5"\n', "$5", 1),
        ('chips.value = "$0.50"\n', "$2.50", 5),
        ('chips.value = "50p"\n', "150p", 3),
    ],
)
def test_money_means_the_same_house_as_its_chips(money, written, chips):
    def keys(amount):
        return f'rules.fee = "{amount}"\nchips.minimum = "{amount}"\nchips.maximum = "{amount}"'

    house = hazard(money + keys(written))
    assert (house.chips.minimum, house.chips.maximum) == (chips, chips)
    assert house.mark == hazard(keys(f"{chips} chips")).mark


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('rules.fee = "$5"', "line 2, rules.fee: .*what a chip is worth"),
        ('chips.value = "$5"\nrules.fee = "$7"', r"Try \$5 or \$10"),
        ('chips.value = "$5"\nrules.fee = 5', '"1 chip"'),
        (COINS + 'chips.maximum = "1 crown"', "line 3, chips.maximum: .*2 shillings"),
        (COINS + 'chips.maximum = "1.5 groats"', "whole number"),
        (COINS + 'chips.value = "1 groat"', "cannot be worth 4"),
        ("chips.coins = { groat = 4 }", "worth 1 chip"),
        ("chips.coins = { penny = 1, copper = 1 }", "Keep one"),
        ('chips.coins = { "2p" = 1 }', "letters alone"),
    ],
)
def test_money_that_cannot_be_read_is_refused(text, said):
    with pytest.raises(oddscalc.Refusal, match=said):
        hazard(text)


def test_coins_that_begin_alike_are_told_apart():
    coins = Coin("shilling", 12), Coin("sixpence", 6), Coin("penny", 1)
    assert coins_in_brief(-19, coins).split() == ["−1sh", "1si", "1p"]


def test_a_night_is_staked_and_settled_in_coins():
    log = io.BytesIO(b"players Ann, Bob\nAnn stakes a shilling and 5 pence\nBob covers\n7\n7")
    assert oddscalc.ruling(log=log, house=hazard(COINS)).players == {"Ann": 17, "Bob": -17}


@pytest.mark.pdf
def test_the_crib_pays_in_coins_and_the_rules_give_the_limits_in_them():
    house = hazard(COINS + 'rules.fee = "1 penny"\nchips.maximum = "1 groat and 1 penny"')
    crib, rules = (all_text(oddscalc.render_bytes(p, house=house)[0]) for p in ("crib", "rules"))
    assert "1s is 1 shilling, 1g is 1 groat and 1p is 1 penny" in crib
    assert "Pays 1p 2p 3p 1g 1g 1p" in crib
    assert "Main is 7 3 to 1 3p 1g 2p 2g 1p 1s 1s 3p" in crib
    assert "at most 5 chips (1 groat and 1 penny)" in rules
    assert "a fee of 1 chip (1 penny)" in rules
    assert "The limits hold for both sides of a bet between players." in rules
