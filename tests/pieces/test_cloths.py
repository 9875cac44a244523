"""The Hazard cloths, held against formulas written here; and `on_cloth` and `label`."""

import re
from fractions import Fraction
from itertools import combinations
from math import dist

import pytest

from oddscalc.houses.idle_keys import idle_keys
from oddscalc.houses.load import load
from oddscalc.pdf.drawing import Pen
from oddscalc.pieces.layout import piece as layout
from oddscalc.printing.options import order
from tests.pieces import drawn
from tests.pieces.drawn import drawing_of, lines, places, text
from tests.pieces.formulas import NICKS, POINTS, USUAL_CHANCES, odds, ways
from tests.pieces.houses import LONG_NAME, crowded

PRICE = re.compile(r"\d+ to \d+")
USUAL_BETS = "The Main", "First-throw Nick", "First-throw Out", "The Chance"
OWN_PLACES = {
    "oblong": {"Caster wins", "Fee", *(f"{bet}, for" for bet in USUAL_BETS)},
    "round": {"Caster wins", "Fee", "Side bets, for"},
}
SISTERS = '[bets.Sisters]\nwins = "6 and 8 before 7"\npays = "7 to 3"\n'


def against(winning, out_of):
    ratio = Fraction(out_of - winning, winning)
    return f"{ratio.numerator} to {ratio.denominator}"


def grid(chances):
    return {f"Main {m}, Chance {c}": [odds(c, m)] for m, each in chances.items() for c in each}


def grid_of(drawing):
    return {area: said for area, said in places(drawing).items() if ", Chance " in area}


def first_throw_of(drawing, main):
    """What stands between a Main and the Chances."""
    areas = dict(drawing.areas)
    left = areas[f"Main {main}"].right
    cells = [box for name, box in drawing.areas if ", Chance " in name]
    row = next(box for name, box in drawing.areas if name.startswith(f"Main {main}, "))
    return drawn.inside(drawing, row._replace(x=left, width=min(c.x for c in cells) - left))


@pytest.fixture(scope="module")
def cloth():
    return drawing_of("hazard")


@pytest.fixture
def hazard_with(house_file):
    return lambda more, **how: drawing_of(house_file(f'extends = "hazard"\n{more}'), **how)


@pytest.mark.parametrize("name", ["hazard", "hazard-traditional", "chosen", "boar", "bare-hazard"])
def test_the_thirty_prices_stand_once_in_their_cells(name, houses):
    drawing = drawing_of(houses(name))
    assert len(grid(USUAL_CHANCES)) == 30
    assert grid_of(drawing) == grid(USUAL_CHANCES)
    for name, cell in drawing.areas:
        if found := re.fullmatch(r"Main (\d), Chance (\d+)", name):
            top = min(box.y for area, box in drawing.areas if ", Chance " in area)
            assert drawn.inside(drawing, cell._replace(y=top - 35, height=35)) == [found[2]]
            assert dict(drawing.areas)[f"Main {found[1]}"].middle[1] == pytest.approx(
                cell.middle[1]
            )


@pytest.mark.parametrize("main", NICKS)
def test_a_row_has_its_main_and_its_first_throw_at_true_odds(main, cloth):
    outs = [total for total in (2, 3, 11, 12) if total not in NICKS[main]]
    wanted = [
        f"{str(each)[1:-1]} {against(sum(map(ways, each)), 36)}" for each in (NICKS[main], outs)
    ]
    assert " ".join(first_throw_of(cloth, main)).replace(",", "") == " ".join(wanted).replace(
        ",", ""
    )
    assert places(cloth)[f"Main {main}"] == [str(main), against(ways(main), 24)]


@pytest.mark.parametrize("shape", ["oblong", "round"])
def test_the_usual_cloth_has_few_words_and_no_price_but_those_checked_here(shape, monkeypatch):
    curved = []  # these are set a letter at a time
    monkeypatch.setattr(Pen, "curved", lambda pen, words, *_, **__: curved.append(words))
    drawing = drawing_of("hazard", shape=shape)
    assert len(" ".join([text(drawing), *curved]).split()) <= 350
    assert len([*filter(PRICE.fullmatch, lines(drawing))]) == 30 + 3 * 5 + 1
    assert places(drawing)["Caster wins"][-1] == "1 to 1"
    assert [places(drawing)[f"Player {n}"] for n in range(1, 7)] == [[n] for n in "123456"]
    assert {*places(drawing)} >= OWN_PLACES[shape]


def test_the_oblong_cloth_reads_one_way(cloth):
    turned = [label.text for label in cloth.labels if label.angle]
    assert "".join(turned) == "23456COVERTHESTAKEATYOURSEAT"


def test_the_rows_follow_a_houses_own_first_throw(houses):
    drawing = drawing_of(houses("own-nicks"))
    changed = {5: [3, 4, 6, 7, 8, 9, 10, 11, 12], 7: [5, 6, 8, 9]}
    assert grid_of(drawing) == grid(USUAL_CHANCES | changed)
    assert first_throw_of(drawing, 7) == ["7, 11", "12", "3 to 1", "2, 3", "4, 10", "3 to 1"]
    assert "any of these" not in text(drawing)


def test_a_fixed_main_has_one_row_and_no_fee(houses):
    drawing = drawing_of(houses("fixed"))
    assert grid_of(drawing) == grid({7: POINTS})
    assert "fee" not in text(drawing).lower()


def test_the_turn_the_fee_and_the_stakes_follow_the_house(houses):
    assert "OUTS RUNNING" in text(drawing_of("hazard-traditional"))
    said = text(drawing_of(houses("chosen")))
    for words in ("2% of the stake", "50 chips", "1 2 3 4 5 6 7 8 9 10 11 12"):
        assert words in said


def test_the_cloth_claims_true_odds_and_the_usual_race_only_where_they_hold(cloth, hazard_with):
    claims = "true odds", "Throw it again before the Main to win"
    assert [claim in text(cloth) for claim in claims] == [True, True]
    repriced = hazard_with('[pays]\n"main is 7" = "5 to 2"')
    assert places(repriced)["Main 7"] == ["7", "5 to 2"]
    assert [claim in text(repriced) for claim in claims] == [False, True]
    changed = hazard_with('[game.phases.chance]\n"2 or 3" = "out"')
    assert places(changed)["Main 7, Chance 4"] == ["3 to 1"]
    assert claims[1] not in text(changed)
    assert re.search("2.*3", text(changed).partition("Chance against Main")[2][:150])


def test_a_house_that_banks_has_no_for_and_against(hazard_with):
    drawing = hazard_with(f'[rules]\nbanker = "house"\n{SISTERS}')
    assert "against" not in text(drawing)
    assert places(drawing)["Sisters"][-1] == "7 to 3"


def test_a_withdrawn_bet_has_no_box_and_no_price(houses):
    drawing = drawing_of(houses("bare-hazard"))
    assert "FIRST-THROW NICK" not in text(drawing)
    assert len([*filter(PRICE.fullmatch, lines(drawing))]) == 30 + 1


def test_the_round_cloth_has_every_place_of_the_oblong_one_and_every_price(cloth):
    drawing = drawing_of("hazard", shape="round")
    assert {name for name in places(cloth) if name not in places(drawing)} == {
        f"{bet}, {side}" for bet in USUAL_BETS for side in ("for", "against")
    }
    assert [name for name, _ in drawing.areas].count("Side bets, against") == 5
    assert max(dist(box.middle, (450, 450)) for _, box in drawing.areas) < 450 - 45 / 2
    for area, box in drawing.areas:
        if wanted := grid(USUAL_CHANCES).get(area) or (
            area[-1].isdecimal() and places(cloth)[area][1:]
        ):
            assert [drawn.nearest(drawing, box, PRICE.fullmatch)] == wanted
        if ", Chance " in area:
            assert drawn.nearest(drawing, box, str.isdecimal) == area.split()[-1]


@pytest.mark.parametrize("theme", ["tavern", "casino", "plain"])
@pytest.mark.parametrize(
    ("size", "shape"),
    [(size, "oblong") for size in ("900x600mm", "a0", "72x36in", "14x4ft", "1x1m")]
    + [("900mm", "round"), ("60in", "round")],
)
def test_twenty_bets_never_push_off_the_games_own_places(theme, size, shape, crowded_hazard):
    drawing = drawing_of(crowded_hazard, size, theme=theme, shape=shape)
    assert grid(USUAL_CHANCES).keys() | OWN_PLACES[shape] <= {*places(drawing)}
    assert LONG_NAME.replace("'", "’") in text(drawing)
    assert "HAZARD" in lines(drawing)
    boxes = [name for name in places(drawing) if name.endswith(", for")]
    assert len(boxes) + len(drawing.left_off) == {"oblong": 4, "round": 1}[shape] + 20
    assert min(min(box[2:]) for _, box in drawing.areas) >= 45
    assert min(dist(a.middle, b.middle) for (_, a), (_, b) in combinations(drawing.areas, 2)) >= 45


@pytest.fixture(scope="module")
def crowded_hazard(tmp_path_factory):
    path = tmp_path_factory.mktemp("crowded") / "house.toml"
    path.write_text(crowded("hazard"), encoding="utf-8")
    return load(path)


@pytest.mark.parametrize(("sides", "least"), [("600 100", (200, 33)), ("100 300", (45, 135))])
def test_a_wide_or_a_tall_logo_gets_room_of_its_own_shape(sides, least, hazard_with, house_file):
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {sides}"><path d="M0 0h9v9z"/></svg>'
    )
    house_file(svg, "logo.svg")
    (logo,) = (drawing := hazard_with('logo = "logo.svg"')).logos
    assert logo.width >= least[0] and logo.height >= least[1]
    assert drawn.inside(drawing, logo) == []


def side_bets(drawing):
    return [name.removesuffix(", for") for name in places(drawing) if name.endswith(", for")][4:]


def test_on_cloth_chooses_the_side_bets(cloth, hazard_with):
    assert side_bets(cloth) == []
    assert side_bets(hazard_with(SISTERS)) == ["Sisters"]
    assert "SISTERS 7 to 3" in lines(hazard_with(SISTERS))
    assert side_bets(hazard_with(f"on_cloth = []\n{SISTERS}")) == []
    drawing = hazard_with(f'on_cloth = ["sisters", "turn", "main", "first-throw nick"]\n{SISTERS}')
    assert side_bets(drawing) == ["Sisters", "Dry turn", "Brace of Nicks", "Hat trick"]
    # True odds are 181 to 35 and so on. These are the prices that chips pay.
    for price in ("DRY TURN 13 to 2", "HAT TRICK 15 to 2", "FIRST-THROW NICK 26 to 5"):
        assert price in text(drawing)


def test_a_house_that_extends_one_with_on_cloth_adds_its_own_bets(house_file):
    house_file('extends = "hazard"\non_cloth = ["dry turn", "hat trick"]', "club.toml")
    house = house_file(f'extends = "club.toml"\nwithdraw = "hat trick"\n{SISTERS}')
    assert side_bets(drawing_of(house)) == ["Dry turn", "Sisters"]


def test_on_cloth_chooses_among_the_side_bets_of_craps(house_file):
    drawing = drawing_of(house_file('extends = "craps"\non_cloth = ["replay", "fire bet", "come"]'))
    names = [name for name, _ in drawing.areas]
    assert [names.count(each) for each in ("Replay", "Fire Bet", "Come", "All Small")] == [
        1,
        1,
        1,
        0,
    ]


def test_a_label_stands_for_the_terms_and_leaves_the_rules_mark(house_file):
    label = '[bets."Hat trick"]\nlabel = "<b>all three</b>"'
    house = load(house_file(f'extends = "hazard"\non_cloth = "hat trick"\n{label}'))
    said = lines(drawing_of(house))
    assert said[said.index("HAT TRICK 15 to 2") + 1 :][:2] == ["<b>all three</b>", "for"]
    assert house.mark == load("hazard").mark


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ('on_cloth = ["hat trik"]', 'line 2, on_cloth: There is no bet or group "hat trik". Did'),
        ("on_cloth = [7]", "line 2, on_cloth: Expected some text"),
        (f'{SISTERS}label = "{"x" * 61}"', "line 5, bets.Sisters.label: This has 61 characters"),
        ('[bets.Sistrs]\nlabel = "x"', "line 2, bets.Sistrs: There is no bet or group"),
    ],
)
def test_a_bad_key_is_refused_with_its_line(written, fault, house_file, refused):
    assert fault in refused("bets", "--house", house_file(f'extends = "hazard"\n{written}'))


def test_a_label_that_is_not_printed_brings_a_warning(house_file):
    def warnings(more):
        house = load(house_file(f'extends = "hazard"\n{more}[bets."Dry turn"]\nlabel = "no luck"'))
        return [*map(str, layout.warnings(order(house, "layout", None)))]

    assert ["The label of Dry turn has no effect" in each for each in warnings("")] == [True]
    assert warnings('on_cloth = "turn"\n') == []


def test_a_withdrawn_bet_in_on_cloth_brings_a_warning(house_file):
    house = load(house_file('extends = "hazard"\nwithdraw = "turn"\non_cloth = "dry turn"'))
    assert side_bets(drawing_of(house)) == []
    (warning,) = idle_keys(house)
    assert 'line 3, on_cloth has no effect: the house does not take "dry turn"' in warning
