"""The keys by which a house speaks for itself."""

import pytest

import oddscalc
from oddscalc.houses.chip_value import read_chip_value


@pytest.mark.parametrize(
    ("written", "one", "twelve"),
    [
        ("$5", "$5", "$60"),
        ("50p", "50p", "600p"),
        ("a penny", "1 penny", "12 pennies"),
        ("0,50 €", "0,50 €", "6,00 €"),
        ("1 piece of eight", "1 piece of eight", "12 pieces of eight"),
        ("1 yen", "1 yen", "12 yen"),
    ],
)
def test_a_chips_value_keeps_the_houses_words(written, one, twelve):
    value = read_chip_value(written)
    assert (value.of(1), value.of(12)) == (one, twelve)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("subtitle = 7", "quot"),
        (f'subtitle = "{"x" * 121}"', "121 characters, and 120 will fit"),
        ('url = "example org"', "is not a web address"),
        ('url = "javascript:alert(1)"', "is not a web address"),
        ('chips.value = "cheap"', "what a chip is worth"),
        ('chips.value = "$1,000"', "no mark for thousands"),
        ('chips.value = "$0"', "more than nothing"),
        ('chip_rules.cocked = "Again."', "cocked_die"),
        (f'chip_rules.dice = "{"x" * 401}"', "400 will fit"),
        ("rules.commission_minimum = -1", "whole number"),
        ('bets."Dry trun".about = "Ours."', "dry turn"),
    ],
)
def test_bad_input_is_refused_with_its_line(line, cause, house_file):
    with pytest.raises(oddscalc.Refusal, match=rf"(?s)line 3\b.*{cause}"):
        oddscalc.load_house(house_file(f'extends = "hazard"\n\n{line}'))


def test_only_a_changed_rule_changes_the_mark():
    def mark(line):
        return oddscalc.read_house(f'extends = "craps"\n{line}').mark

    words = ('subtitle = "A"', 'url = "https://a.example"', 'bets.Field.about = "A."')
    assert {mark(line) for line in words} == {mark("")}
    assert len({*map(mark, ("", 'chip_rules.dice = "A."', "rules.commission_minimum = 2"))}) == 3


@pytest.mark.parametrize(
    ("extends", "line", "why"),
    [
        ("craps", 'chip_rules.ride = "No."', "no use for that rule"),
        ("hazard", "rules.commission_minimum = 1", "no bet has a commission"),
    ],
)
def test_a_key_that_does_nothing_brings_a_warning(extends, line, why, run, house_file):
    house = house_file(f'extends = "{extends}"\n{line}')
    (warning,) = run("bets", "--house", house, "--format", "json").json["warnings"]
    assert why in warning
