"""House files of format 1 must open in every later release, and mean the same."""

import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

import oddscalc
from oddscalc.houses import chips, craps, game_file, hazard, load, offers

FOLDER = Path(__file__).with_name("format-1")
TAVERN, CLUB, FAIR, INN = (FOLDER / f"{name}.toml" for name in ("tavern", "club", "fair", "inn"))


def test_the_files_use_every_key():
    """A new key needs a new file beside them."""
    files = [tomllib.loads(path.read_text("utf-8")) for path in FOLDER.glob("*.toml")]

    def used(tables):
        return {key for table in tables for key in table}

    assert used(files) == load.TOP_KEYS.keys()
    assert used(file.get("chips", {}) for file in files) == chips.CHIP_KEYS.keys()
    assert used(file.get("chip_rules", {}) for file in files) == load.CHIP_RULE_KEYS.keys()
    assert used(file.get("game", {}) for file in files) == game_file.GAME_KEYS.keys()
    assert used(file["rules"] for file in files) == {*hazard.HAZARD_KEYS, *craps.CRAPS_KEYS}
    assert used(bet for file in files for bet in file["bets"].values()) == offers.BET_KEYS.keys()


# Main 7 is the game of Craps, less the two ways of 11.
SEVEN = Fraction(244, 495) - Fraction(2, 36)
# Craps, with 3 turned into a point that is made one time in four.
PASS = Fraction(244, 495) + Fraction(2, 36) / 4
# One die: 6 hits at once; 2 to 5 set a mark, which races the 1; and a 1 gets one more throw.
STANDOFF = Fraction(1, 36)
LINE = Fraction(1, 6) + Fraction(4, 6) / 2


@pytest.mark.parametrize(
    ("house", "bet", "win", "edge"),
    [
        (TAVERN, "caster loses given main 7", 1 - SEVEN, SEVEN - (1 - SEVEN) / 2),
        (TAVERN, "double or quits given main 7", SEVEN**2, 1 - 4 * SEVEN**2),
        (TAVERN, "the pair", Fraction(4225, 7744), Fraction(139, 7744)),
        (TAVERN, "pairs", Fraction(1, 11), None),
        (FAIR, "line", LINE, 1 - STANDOFF - 2 * LINE),
        (FOLDER / "den.toml", "little joe", Fraction(1, 12), Fraction(1, 12)),
        (CLUB, "late pass", PASS, 1 - 2 * PASS),
        (CLUB, "don't pass", 1 - PASS - Fraction(1, 36), 2 * PASS - 1 + Fraction(1, 36)),
        (CLUB, "field", Fraction(4, 9), Fraction(1, 36)),
        (CLUB, "buy 4", Fraction(1, 3), Fraction(4, 300)),
        (CLUB, "back 4", Fraction(1, 3), Fraction(1, 30)),
        (CLUB, "soft eight", Fraction(4, 11), Fraction(2, 55)),
        (CLUB, "ends", Fraction(1, 18), Fraction(5, 36)),
        (CLUB, "doubles", Fraction(5, 6) ** 6, 1 - 2 * Fraction(5, 6) ** 6),
    ],
)
def test_each_bet_keeps_its_meaning(house, bet, win, edge):
    answer = oddscalc.odds(bet, house=house)
    assert answer.win == win
    assert edge is None or answer.edge.per_bet == edge


def test_each_file_keeps_the_rules_mark_that_8f2cc53_printed():
    marks = [oddscalc.load_house(path).mark for path in (TAVERN, CLUB, FAIR, INN)]
    assert marks == ["20A-C70", "CF0-9BE", "5FB-032", "05B-003"]


def test_the_rest_reaches_the_rule_sheet(tmp_path):
    def sheet(house):
        oddscalc.render("rules", tmp_path / "rules.html", house=house)
        return " ".join((tmp_path / "rules.html").read_text("utf-8").split())

    tavern, club = sheet(TAVERN), sheet(CLUB)
    for words in (
        "The Boar’s Head",
        "No credit.",
        "The caster loses on any other total: that is an Out.",
        "after two rounds",
        "2% of the stake",
        "The house covers",
        "at least 2 chips and at most 50",
        "nearest",
        "215.900mm 279.400mm",
        "h2 { font-style: italic; }",
        "data:image/svg+xml",
    ):
        assert words in tavern
    assert "Hat trick" not in tavern
    for words in ("10 times the stake", "Hardway bets are off", "Back 4"):
        assert words in club
    assert "Back 2" not in club
    inn, written = sheet(INN).replace("’", "'"), tomllib.loads(INN.read_text("utf-8"))
    abouts = (bet["about"] for bet in written["bets"].values())
    for words in (written["subtitle"], *written["chip_rules"].values(), *abouts, "1 penny"):
        assert words in inn


def test_a_commission_has_its_minimum():
    (settled,) = oddscalc.ruling("6 8", bets="10 on sisters", house=INN).bets
    assert settled.chips == 40 - 2
