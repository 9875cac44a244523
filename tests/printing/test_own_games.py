"""The kit of a game that no code knows."""

import pytest

import oddscalc
from oddscalc.printing import parallel
from tests.houses.own_games import OUTS_STAY, PASSAGE, TWO_STEP
from tests.printing.reading import all_text, text_of

pytestmark = pytest.mark.pdf

SAID = {
    "chuck-a-luck": {
        "rules": ["throws three dice", "two dice 2 to 1", "7.87%"],
        "layout": ["3 to 1"],
        "crib": ["three dice 3 to 1 3 6 9"],
        "mat": ["three dice 3 to 1"],
    },
    "sic-bo": {
        "rules": ["4 to 10", "Total 9, 12 6 to 1 191 to 25 18.98%"],
        "layout": ["180 to 1", "60 to 1"],
        "cards": ["Total 9, 12 6 to 1"],
        "crib": ["3 Double 1; Triple 1; Any Triple; Single 1 4"],
    },
    PASSAGE: {
        "rules": ["11 or more", "Pass! The caster wins", "4 to 5 13 to 16"],
        "layout": ["Wins on a pass, and loses on a miss.", "4 to 5"],
        "cards": ["13 to 16"],
        "poster": ["The dice pass at the first miss."],
    },
    TWO_STEP: {
        "rules": ["3, 4, 14 or 15", "112 to 271"],
        "layout": ["29 to 3"],
        "cards": ["112 to 271"],
        "crib": ["leads to the last gasp"],
    },
}


@pytest.mark.parametrize("stated", SAID, ids=["chuck-a-luck", "sic-bo", "passage", "two-step"])
def test_the_kit_states_the_game(stated, tmp_path, monkeypatch):
    if stated != TWO_STEP:  # workers take seconds to start, and one game shows that it reaches them
        monkeypatch.setattr(parallel, "cpu_count", lambda: 1)
    house = oddscalc.read_house(stated) if "[game]" in stated else stated
    files = {path.stem: path for path in oddscalc.kit(tmp_path, house=house, size="a2").files}
    sheets = {"start", "rules", "crib", "tokens", "poster", "tent", "mat"}
    assert files.keys() == {"layout", "layout-tiles", "cards", *sheets}
    for piece, said in {**SAID[stated], "start": ["teach Hazard and Craps only"]}.items():
        text = all_text(files[piece].read_bytes())
        assert [words for words in said if words not in text] == [], piece


@pytest.mark.parametrize("piece", ["rules", "layout", "cards"])
def test_a_changed_hazard_prints_its_own_rule_and_odds(piece):
    (pdf,) = oddscalc.render_bytes(piece, house=oddscalc.read_house(OUTS_STAY))
    assert "2 or 3" in (text_of if piece == "layout" else all_text)(pdf)
    assert "9 to 4" in all_text(pdf)  # Chance 5 against Main 7, 2 and 3


@pytest.mark.parametrize("command", [("print", "guide"), ("print", "worksheet"), ("learn",)])
def test_lessons_are_refused_with_the_reason(command, refused):
    assert "Hazard and Craps" in refused(*command, "--house", "sic-bo")
