"""Stakes and other numbers, as people type them into a field."""

import tomllib

import pytest

from oddscalc import Refusal
from oddscalc.reading.amounts import read_whole
from oddscalc.studio.tasks.form import with_field


def saved(folder, key, typed, chip=None):
    text = 'extends = "hazard"\n' + (f'[chips]\nvalue = "{chip}"\n' if chip else "")
    return tomllib.loads(with_field(text, folder, f"chips.{key}", typed))["chips"][key]


@pytest.mark.parametrize("key", ["minimum", "maximum"])
@pytest.mark.parametrize(
    ("typed", "chip", "chips"),
    [
        ("1,000", None, 1000),
        ("$1,000", None, 1000),
        ("₹500", None, 500),
        (" 1\u202f000 Chips ", None, 1000),
        ("1,000", "$5", 1000),
        ("$1,000", "$5", 200),
        ("$1,000.00", "$5", 200),
        ("$0.30", "$0.10", 3),
        ("12 pennies", "1 penny", 12),
        ("2,50 €", "0,50 €", 5),
    ],
)
def test_a_stake_is_saved_in_chips(tmp_path, key, typed, chip, chips):
    assert saved(tmp_path, key, typed, chip) == chips


@pytest.mark.parametrize(
    ("typed", "chip", "said"),
    [
        ("1,", None, "Cannot read"),
        ("1,00", None, "Cannot read"),
        ("1k", None, "Cannot read"),
        ("-5", None, "Cannot read"),
        ("2.5", None, "whole number of chips"),
        ("1.0000000000001", None, "whole number of chips"),
        ("1.000", None, "thousands or for decimals"),
        ("1,000 €", "0,50 €", "thousands or for decimals"),
        ("£100", "$5", r"such as \$500"),
        ("$12", "$5", r"Try \$10 or \$15"),
    ],
)
def test_a_stake_is_never_guessed_at(tmp_path, typed, chip, said):
    with pytest.raises(Refusal, match=said):
        saved(tmp_path, "maximum", typed, chip)


def test_a_chip_may_be_worth_thousands(tmp_path):
    assert saved(tmp_path, "value", "$1,000") == "$1000"
    with pytest.raises(Refusal, match="no mark for thousands"):
        saved(tmp_path, "value", "€1,000")


def test_a_version_is_a_whole_number():
    assert (read_whole("1,000", "version"), read_whole(" ", "version")) == (1000, None)
    with pytest.raises(Refusal, match="version must be a whole number"):
        read_whole("1.5", "version")
