"""The board of any game: bands, dice, prices and the places for markers."""

import re

import pytest

from oddscalc.editions.generic import band_spots
from tests.pieces.drawn import drawing_of, lines, places, text

TOTALS = dict(zip(range(4, 18), (60, 30, 17, 12, 8, 6, 6, 6, 6, 8, 12, 17, 30, 60), strict=True))
THREE_DICE = 'name = "Inn"\n{top}\n[game]\ndice = 3\n'


def family(name, wins, more=""):
    return f'[bets."{name} {{n}}"]\neach = [2, 3]\nwins = "{wins}"\npays = "9 to 1"\n{more}\n'


@pytest.fixture
def dice_in(monkeypatch):
    """Draws a board, and gives the faces that stand in each place."""
    drawn = []

    def record(pen, throws, side):
        drawn.extend((f, pen.drawing, *pen._point(x, y)) for faces, x, y in throws for f in faces)

    monkeypatch.setattr(band_spots, "draw_dice", record)

    def dice_in(house):
        drawing = drawing_of(house)
        faces = [(face, x, y) for face, on, x, y in drawn if on is drawing]
        return drawing, {
            name: [face for face, x, y in faces if b.x < x < b.right and b.y < y < b.bottom]
            for name, b in drawing.areas
        }

    return dice_in


def test_sic_bo_has_dice_for_faces_and_each_price_once(dice_in):
    drawing, dice = dice_in("sic-bo")
    for face in range(1, 7):
        for count, name in enumerate(("Single", "Double", "Triple"), 1):
            assert dice[f"{name} {face}"] == [face] * count
            assert places(drawing)[f"{name} {face}"] == []
    assert dice["Combination 2-5"] == [2, 5]
    for total, pay in TOTALS.items():
        assert places(drawing)[f"Total {total}"] == [str(total), f"{pay} to 1"]
    assert places(drawing)["Small"] == ["SMALL", "4–10", "1 to 1", "a triple loses"]
    assert places(drawing)["Big"] == ["BIG", "11–17", "1 to 1", "a triple loses"]
    assert places(drawing)["Any Triple"][-2:] == ["30 to 1", "all the dice alike"]
    assert {*lines(drawing)} >= {
        "DOUBLE 10 to 1",
        "TRIPLE 180 to 1",
        "COMBINATION 5 to 1",
        "SINGLE once 1 to 1 twice 2 to 1 three times 3 to 1",
    }
    assert len(drawing.areas) == 50
    assert min(min(box[2:]) for _, box in drawing.areas) >= 45
    assert not re.search(r"\bNs?\b", text(drawing))


@pytest.mark.parametrize(
    ("wins", "more", "has_words"),
    [
        ("double {n} next throw", "", False),
        ("double {n} before 18", "", True),
        ("exactly two dice showing {n} next throw", "", True),
        ("double {n} next throw", 'pushes = "18"', True),
        ("double {n} next throw", 'commission = "5% of the win"', True),
    ],
)
def test_dice_stand_without_words_only_if_they_say_it_all(wins, more, has_words, house_file):
    drawing = drawing_of(house_file(THREE_DICE.format(top="") + family("Pair", wins, more)))
    after = lines(drawing)[lines(drawing).index("PAIR 9 to 1") + 1]
    assert ("At 9 to 1" not in after) == has_words


@pytest.mark.parametrize(
    ("wins", "figure"),
    [("from 4 to 10", "4–10"), ("4 or 10", None), ("from 4 to 10 and not doubles", None)],
)
def test_a_run_of_totals_is_drawn_only_if_it_is_the_whole_bet(wins, figure, house_file):
    bet = f'[bets.Low]\nwins = "{wins} next throw"\npays = "1 to 1"'
    said = places(drawing_of(house_file(THREE_DICE.format(top="") + bet)))["Low"]
    assert (
        (said == ["LOW", figure, "1 to 1"])
        if figure
        else "4–10" not in said and "10" in " ".join(said[2:])
    )


def test_on_cloth_chooses_among_all_the_bets_of_a_houses_own_game(house_file):
    bets = family("Pair", "double {n} next throw") + family("Trio", "triple {n} next throw")
    house = house_file(THREE_DICE.format(top='on_cloth = "trio {n}"') + bets)
    assert [*places(drawing_of(house))] == ["Trio 2", "Trio 3"]


def test_each_number_that_a_round_holds_has_places_for_its_marker(house_file):
    house = house_file('extends = "hazard"\n[game.phases."first throw"]\n"12" = "throw again"')
    wanted = [f"Main {n}" for n in range(5, 10)] + [f"Chance {n}" for n in range(4, 11)]
    found = places(drawing_of(house))
    assert {name: found[name] for name in wanted} == {name: name.split()[1:] for name in wanted}
