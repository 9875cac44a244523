"""The sheet that is cut up has what its game needs, and no more."""

from collections import Counter
from functools import cache

import pytest

import oddscalc
from tests.pieces.houses import crowded
from tests.printing.reading import all_text, lines_of, page_sizes, picture, printed, the

pytestmark = pytest.mark.pdf


@cache
def long_named(game):
    return oddscalc.read_house(crowded(game).partition("[bets")[0])


@pytest.mark.parametrize(
    ("name", "markers", "tokens", "slips"),
    [
        ("hazard", ["MAIN", "CASTER", "ROUND", "RIDING"], 4, 6),
        ("hazard-traditional", ["MAIN", "CASTER", "OUTS", "RIDING"], 4, 6),
        ("craps", ["ON", "OFF", "PUT", "TO LOSE"], 8, 2),
        ("sic-bo", [], 8, 2),
    ],
)
def test_a_game_has_its_markers_tokens_and_slips(name, markers, tokens, slips):
    pdf = printed(name, "tokens", theme="casino")
    lines, text = lines_of(pdf), all_text(pdf)
    numbers = Counter(line.text for line in lines if line.text.isdecimal())
    assert numbers == dict.fromkeys("123456", tokens)
    assert [each for each in markers if each not in text] == []
    assert ("Glue each" in text, text.count("The bet")) == (bool(markers), slips)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("theme", ["tavern", "casino", "plain"])
@pytest.mark.parametrize("game", ["hazard", "craps"])
def test_it_is_one_sheet_even_with_a_long_name(game, theme, paper):
    assert len(page_sizes(printed(long_named(game), "tokens", theme=theme, paper=paper))) == 1


def test_the_puck_is_white_when_on_and_black_when_off():
    pdf = printed("craps", "tokens")
    lines, page = lines_of(pdf), picture(pdf).convert("L")
    on, off = (
        page.getpixel((each.x, each.y - 7)) for each in (the(lines, "ON"), the(lines, "OFF"))
    )
    assert (on > 240, off < 40) == (True, True)
