"""Where a house reprices or rewrites a standard bet of Craps, its paper says what `ruling` pays."""

import re
from fractions import Fraction
from functools import cache

import pytest

import oddscalc
from oddscalc.editions.choose import facts_of
from oddscalc.editions.craps import cards
from oddscalc.houses.idle_keys import idle_keys
from oddscalc.houses.load import load
from tests.pieces import drawn
from tests.pieces.formulas import POINTS
from tests.pieces.test_crib import words_of
from tests.printing.reading import lines_of, printed

STARTER = 'extends = "craps-starter"\n'
PASS_LINE = """
[bets."Pass Line"]
wins = "natural or point made before craps or seven-out"
pays = "1 to 1"
odds = "taken"
"""
REPRICED = {
    "one point": 'pays = { "odds on 4" = "9 to 5", "odds against 4" = "2 to 5" }',
    "the line": 'pays = { "pass odds" = "1 to 1", "lay odds" = "1 to 3" }',
    "both": 'pays = { "pass odds" = "1 to 1", "odds on 6" = "6 to 5" }',
    "the come": 'pays."come odds on 5" = "7 to 5"',
    "by point alone": 'withdraw = ["pass odds"]',
}
HOUSES = {name: STARTER + text for name, text in REPRICED.items()} | {
    "charged": f'{STARTER}{PASS_LINE}commission = "2% of the stake"',
    "charged odds": STARTER
    + """
[bets."Pass odds"]
taken = "point"
wins = "point made before seven-out"
pays = "true odds"
commission = "5% of the win"
""",
    "six columns": 'extends = "crapless"\npays."place 2" = "6 to 1"',
    "never made": STARTER + 'game.phases."point 4"."4" = "seven-out"',
    "rewritten": """
extends = "craps"
withdraw = ["shooter", "repeater", "hard hop", "easy hop", "put", "place to lose", "before a 7"]
rules.off_on_come_out = ["field", "one-throw"]
[bets]
"Place 6" = { wins = "6 before 7", pays = "7 to 6", come_out = "off" }
"Buy 10" = { wins = "10 before 7", pays = "2 to 1", commission = "2% of the win" }
"Hard 8" = { wins = "hard 8 before 7", pays = "5 to 1" }
Horn.parts = ["Two", "Twelve", "Eleven"]
[bets."Don't Pass"]
wins = "craps or seven-out before natural or point made"
pushes = "craps and 3 at once"
pays = "1 to 1"
""",
}


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    @cache
    def loaded(name):
        path = tmp_path_factory.mktemp("changed") / "house.toml"
        path.write_text(HOUSES[name], encoding="utf-8")
        return load(path)

    return loaded


@pytest.fixture(scope="module")
def said(house):
    return cache(lambda name, piece: words_of(house(name), piece).replace("’", "'"))


@cache
def ruled(house, line, point):
    """The price at which `ruling` pays the odds behind this bet."""
    is_laid = line.startswith("Don't")
    throws = [*[14 - point] * ("Come" in line), point, 7 if is_laid else point]
    when = " made after throw 1" * ("Come" in line)
    # Come odds are off on a come-out, so the table's point is another.
    won, lost = (
        oddscalc.ruling(each, bets=f"{line} with 1x odds{when}", house=house).bets[0].net
        for each in (throws, [*throws[:-1], point if is_laid else 7])
    )
    gain = Fraction(won - 1, -lost - 1)
    return f"{gain.numerator} to {gain.denominator}"


def grid(house):
    facts = facts_of(house)
    rows = facts.edition.odds_grid(facts).rows
    return {name: [" ".join(cell.split()) for cell in cells] for name, *cells in rows}


@pytest.mark.parametrize("name", REPRICED)
def test_the_cards_the_signs_and_the_felt_give_the_odds_that_are_paid(name, house):
    taken = [ruled(house(name), "Pass Line", point) for point in POINTS]
    laid = [ruled(house(name), "Don't Pass", point) for point in POINTS]
    faces = cards.faces(facts_of(house(name)), None)
    fronts = [face for face, _ in zip(faces, range(12), strict=False) if face.crest]
    assert [[row.price for row in face.rows] for face in fronts] == [
        [*pair] for pair in zip(taken, laid, strict=True)
    ]
    assert next(iter(grid(house(name)).values())) == taken
    places = drawn.places(drawn.drawing_of(house(name)))
    caption = "true odds" if name == "by point alone" else "Pass odds"
    assert [places[f"Puck on {n}"][-2:] for n in POINTS] == [[caption, each] for each in taken]


@pytest.mark.parametrize("name", REPRICED)
@pytest.mark.parametrize("line", ["Pass Line", "Come", "Don't Pass", "Don't Come"])
def test_the_crib_has_one_price_for_the_odds_behind_each_bet(name, line, house, said):
    named = f"(?<!Don't ){line} odds on|Odds {'against' if line.startswith('Don') else 'on'}"
    rows = re.findall(rf"(?:{named}) ([\d, ]+?)(?:;\D[^*]*?)? (\d+ to \d+) ", said(name, "crib"))
    found = sorted((int(n), price) for points, price in rows for n in points.split(","))
    assert found == [(point, ruled(house(name), line, point)) for point in POINTS]


def test_the_rule_sheet_has_no_second_price_for_the_odds(said):
    rules = said("one point", "rules")
    assert "4 9 to 5 5 or 9 3 to 2 6 or 8 6 to 5 10 2 to 1 " in rules
    assert "Come odds pay the true odds of the point." in rules
    assert "Don't Pass and Don't Come odds pay 2 to 5 on 4; 2 to 3 on 5 or 9;" in rules
    assert "Point 4 or 10 pays" not in rules
    rules = said("both", "rules")
    assert "Pass Line odds pay 1 to 1 on 4, 5, 8, 9 or 10; 6 to 5 on 6." in rules
    assert "Odds on your number" not in rules
    assert "Pass odds" not in rules.replace("Don't Pass odds", "")


def test_odds_that_leave_the_paper_are_still_warned_of(house_file):
    path = house_file(STARTER + 'pays = { "pass odds" = "3 to 1", "odds on 6" = "6 to 5" }')
    (warning,) = facts_of(load(path)).warnings()
    assert warning.startswith("Players beat the house on Pass odds")


def test_a_commission_on_the_odds_goes_with_their_price(house, said):
    due = "Commission on Pass odds is 5% of the win, up front."
    assert due in said("charged odds", "rules").partition("To settle a dispute")[0]
    assert due in said("charged odds", "crib")
    assert due in drawn.text(drawn.drawing_of(house("charged odds")))
    assert "Odds on your number" not in said("charged odds", "rules")


def test_a_point_that_is_never_made_has_no_odds(said):
    assert "Odds on 10 2 to 1" in said("never made", "crib")


@pytest.mark.parametrize(
    ("text", "place"),
    [('withdraw = ["odds"]', "withdraw"), ('pays.odds = "1 to 1"', "odds")],
)
def test_a_name_of_both_a_bet_and_a_group_is_warned_of(text, place, house_file):
    (warning,) = idle_keys(load(house_file(STARTER + text)))
    where, _, fault = warning.partition(" takes ")
    assert "line 2" in where
    assert place in where
    assert fault == (
        '"odds" to mean the bet Pass odds, and not the group of that name. For the whole group, '
        'add "Odds on {n}" and "Come odds on {n}". For that bet alone, write "Pass odds".'
    )


def test_what_that_warning_says_to_write_does_it(house_file):
    none = load(house_file(STARTER + 'withdraw = ["odds", "Odds on {n}", "Come odds on {n}"]'))
    assert idle_keys(none) == []
    with pytest.raises(oddscalc.Refusal, match="takes no odds"):
        oddscalc.ruling("4 4", bets="pass line with 1x odds", house=none)
    assert [*grid(none)] == ["Place pays"]
    assert "Pass odds" not in drawn.places(drawn.drawing_of(none))
    assert "Odds taken" not in words_of(none)
    assert idle_keys(load(house_file(STARTER + 'withdraw = ["pass odds", "field"]'))) == []


def test_a_houses_own_bet_in_the_group_of_the_field_is_warned_of(house_file):
    own = 'bets.Low = { wins = "under 5 next throw", pays = "4 to 1", group = "field" }'
    (warning,) = idle_keys(load(house_file(f'{STARTER}withdraw = ["field"]\n{own}')))
    assert warning.endswith('For the whole group, add "Low".')


def test_a_sentence_on_a_kind_of_bet_excepts_those_that_are_rewritten(house, said):
    (placed,) = oddscalc.ruling("7 4 6", bets="6 on place 6", house=house("rewritten")).bets
    assert placed.chips == 7
    but = "But Place 6, Buy 10, Hard 8 and Horn have terms of their own."
    felt, rules = drawn.text(drawn.drawing_of(house("rewritten"))), said("rewritten", "rules")
    assert f"Lay costs 5% of the win, up front. {but}" in felt
    assert f"are off on a come-out. {but}" in rules
    assert "comes before a 7. But Place 6 has terms of its own." in rules
    assert "Place 9 to 5 6.67% 7 to 5 4.00% see below 7 to 6" in rules
    assert grid(house("rewritten"))["Place pays"][2:4] == ["7 to 6*", "7 to 6"]


def test_the_crib_names_the_bets_that_its_tables_leave_out(said):
    crib = said("rewritten", "crib")
    assert crib.count("Don't Pass is not in this table. Settle it by its own terms") == 2
    assert "Place 6, Buy 10, Hard 8 and Horn are not in this table." in crib
    assert "Place 4, 5, 8, 9, 10; Buy 4, 5, 6, 8, 9; Every Big bet; Hard 4, 6, 10" in crib


def test_one_throw_bets_that_are_off_on_a_come_out_keep_their_places(house):
    places = drawn.places(drawn.drawing_of(house("rewritten"), "a3"))
    assert places["Two"] == ["TWO", "30 to 1"]
    assert "one throw: 3, 4, 9, 10 or 11 pays 1 to 1" in places["Field"]
    assert " ".join(places["Horn High 2"]).endswith("two parts on 2, one each on 3, 11 and 12")
    places = drawn.places(drawn.drawing_of(house("rewritten")))
    assert "split equally between Two, Twelve and Eleven" in " ".join(places["Horn"])


def test_a_line_bet_with_a_commission_keeps_its_place_and_says_so(house, said):
    assert oddscalc.ruling("7", bets="100 on pass line", house=house("charged")).bets[0].chips == 98
    due = "Commission on Pass Line is 2% of the stake, up front."
    felt = drawn.drawing_of(house("charged"))
    assert " ".join(drawn.places(felt)["Pass Line"]) == "PASS LINE pays 1 to 1, with commission"
    assert "Pass odds" in drawn.places(felt)
    assert due in drawn.text(felt)
    assert "7, 11 Natural Pass Line Don't Pass" in said("charged", "crib")
    facts = facts_of(house("charged"))
    place = facts.edition.mat_places(facts)[0]
    assert place.name == "Pass Line"
    assert place.words.endswith(due)
    assert facts.edition.steps(facts)[0].endswith(due)


@pytest.mark.pdf
def test_terms_before_a_pay_table_do_not_break_after_their_first_word():
    lines = [line.text for line in lines_of(printed("craps", "rules"), page=2)]
    assert any(line.startswith("Pays by how many rounds") for line in lines)


def test_six_columns_of_numbers_go_in_one_table(said):
    assert said("six columns", "rules").count("Your number") == 1
