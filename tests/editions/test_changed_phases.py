"""A house that changes a phase keeps each piece that is still true of it."""

import pytest

import oddscalc
from oddscalc.editions.choose import edition_of, facts_of
from oddscalc.houses.load import BUILT_IN, load
from oddscalc.pieces import bet_rows
from oddscalc.pieces.families import alike
from tests.paper.generated import saved, words


def changed(game, phase, throws, does, folder):
    return saved({"extends": game, "game": {"phases": {phase: {throws: does}}}}, folder)


def printed(piece, house):
    return words(oddscalc.render_bytes(piece, "html", house=house)[0].decode())


@pytest.mark.parametrize(
    ("change", "edition"),
    [
        (("hazard", "chance", "2 or 3", "out"), "Hazard"),
        (("hazard", "first throw", "hard 10", "nick"), "Hazard"),
        (("hazard", "first throw", "10", "throw again"), "AnyHazard"),
        (("craps", "come-out", "12", "natural"), "Craps"),
        (("craps", "point", "12", "seven-out"), "CrapsWithPoints"),
        (("craps", "come-out", "12", "throw again"), "CrapsWithPoints"),
        (("craps", "point", "12", {"to": "come-out"}), "AnyCraps"),
    ],
)
def test_a_changed_game_gets_the_fullest_edition_that_holds(change, edition, tmp_path):
    assert type(edition_of(changed(*change, tmp_path))).__name__ == edition


@pytest.mark.pdf
def test_a_nick_on_faces_stands_beside_the_totals(tmp_path):
    house = changed("hazard", "first throw", "hard 10", "nick", tmp_path)
    assert "7, 11 5-5 3 to 1" in printed("layout", house)
    assert "7 7, 11, 5-5 2, 3, 12" in printed("rules", house)
    assert oddscalc.odds("the chance given main 7 chance 10", house=house).true_odds == "2 to 1"
    assert len(oddscalc.table(house=house).phases) == len(house.game.table)


@pytest.mark.pdf
def test_a_point_with_another_loser_keeps_the_felt_at_its_own_odds(tmp_path):
    house = changed("craps", "point", "12", "seven-out", tmp_path)
    felt = printed("layout", house)
    # The 4 has 3 ways, against 6 for the 7 and 1 for the 12.
    assert "PASS LINE" in felt and "true odds 7 to 3" in felt
    assert "against a 7" not in printed("rules", house)
    assert "Point 4 or 10 7 to 3" in printed("tent", house)


@pytest.mark.pdf
@pytest.mark.parametrize("piece", ["layout", "rules", "cards", "crib"])
def test_a_bar_that_no_throw_reaches_is_not_printed(piece, tmp_path):
    house = changed("craps", "come-out", "12", "natural", tmp_path)
    assert oddscalc.odds("don't pass", house=house).push == 0
    text = printed(piece, house)
    assert "barred" not in text and "PASS BAR" not in text


def test_a_board_has_no_numbered_places_to_speak_of(tmp_path):
    house = changed("hazard", "first throw", "10", "throw again", tmp_path)
    assert "number in the ring" not in printed("rules", house)
    assert "number in the ring" in printed("rules", "hazard")


@pytest.mark.parametrize("name", BUILT_IN)
def test_bets_share_a_row_just_when_it_is_true_of_each(name):
    bets = [bet for bet in facts_of(load(name)).bets if bet.offer.family]
    by_words = {}
    for bet in bets:
        row = bet_rows.of_family(bet)
        by_words.setdefault((bet.offer.family, row.words, row.figures), []).append(bet)
    assert alike(bets) == list(by_words.values())


def test_a_line_that_loses_half_is_not_said_to_pay():
    house = oddscalc.read_house(
        'extends = "craps"\n[bets.Half]\nends = "next throw"\n'
        'pays = { 12 = "20 to 1", 11 = "1 for 2" }'
    )
    assert "11 loses half" in bet_rows.pay_lines(bet_rows.row(facts_of(house).bet("Half")))


@pytest.mark.parametrize(
    ("change", "gone", "kept"),
    [
        (
            ("point 4", "11", "seven-out"),
            {"Odds on 4", "Come odds on 4"},
            {"Odds on 5", "Pass odds"},
        ),
        (("point", "12", "craps"), {"Odds on 5", "Odds against 6", "Pass odds"}, {"Place 5"}),
        (("come-out", "12", "natural"), set(), {"Odds on 4", "Pass odds"}),
    ],
)
@pytest.mark.pdf
def test_odds_that_a_changed_point_parts_from_the_line_leave_the_paper(
    change, gone, kept, tmp_path
):
    house = changed("craps", *change, tmp_path)
    names = {bet.offer.name for bet in facts_of(house).bets}
    assert names & (gone | kept) == kept
    assert "pay the true odds of that point." in printed("rules", house)
    assert "changes the usual game: see the rule sheet" in printed("layout", house)


def test_a_total_that_is_barred_later_too_is_not_called_a_come_out(tmp_path):
    house = changed("craps", "point", "12", "craps", tmp_path)
    (bet,) = oddscalc.ruling([4, 12], bets="don't pass", house=house).bets
    assert bet.result == "push"
    assert "Any 12 that is craps is barred" in bet.reading


@pytest.mark.pdf
def test_a_change_to_the_throw_for_the_main_is_on_the_crib_and_the_cloth(tmp_path):
    house = changed("hazard", "main throw", "3-3", "throw again", tmp_path)
    assert "Double threes is thrown again Any other throw that is 5" in printed("crib", house)
    assert "On double threes, throw again. Any other throw that is 5" in printed("layout", house)
