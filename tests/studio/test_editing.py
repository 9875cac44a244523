"""Changes to a house file, however it is laid out."""

import tomllib

import pytest

from oddscalc import Refusal
from oddscalc.studio.folder import houses_in
from oddscalc.studio.tasks.bets import every, offering, without_bet
from oddscalc.studio.tasks.games import with_game
from oddscalc.studio.tasks.own_bet import with_bet
from oddscalc.studio.tasks.paper import warnings

FOUR = {"wins": "4 before 7", "pays": "1 to 1"}


@pytest.mark.parametrize(
    "bets",
    [
        'bets = { Four = { wins = "4 before 7", pays = "1 to 1" } }\nname = "Inn"',
        'bets.Four.wins = "4 before 7"\nbets.Four.pays = "1 to 1"\nname = "Inn"',
        'name = "Inn"\n[bets]\nFour = { wins = "4 before 7", pays = "1 to 1" }',
        'name = "Inn"\n[bets.Four]\nwins = "4 before 7"\npays = "1 to 1"',
    ],
)
def test_a_bet_is_added_beside_others_in_any_form(tmp_path, bets):
    text = with_bet(f'extends = "craps"\n{bets}', tmp_path, "Six", "6 before 7", "7 to 6", "")
    both = {"Four": FOUR, "Six": {"wins": "6 before 7", "pays": "7 to 6"}}
    assert tomllib.loads(text) == {"extends": "craps", "name": "Inn", "bets": both}
    assert tomllib.loads(without_bet(text, tmp_path, "Six"))["bets"] == {"Four": FOUR}


def test_a_first_bet_gets_a_heading_of_its_own(tmp_path):
    text = with_bet('extends = "craps"\n', tmp_path, "Four", "4 before 7", "1 to 1", "")
    assert text == 'extends = "craps"\n\n[bets.Four]\nwins = "4 before 7"\npays = "1 to 1"\n'


def test_a_house_with_pasted_spaces_is_listed(tmp_path):
    (tmp_path / "inn.toml").write_text('extends\u00a0= "craps"', "utf-8")
    assert houses_in(tmp_path) == {"inn.toml": "inn"}


def test_a_price_under_pays_goes_when_its_bet_is_changed_or_removed(tmp_path):
    text = 'extends = "craps"\n[pays]\nfour = "3 to 2"\n'
    text += '[bets.Four]\nwins = "4 before 7"\npays = "1 to 1"'
    repriced = with_bet(text, tmp_path, "Four", "4 before 7", "7 to 5", "Four")
    assert [each["edge"] for each in every(repriced, tmp_path)["own"]] == ["20.00%"]
    assert every(without_bet(text, tmp_path, "Four"), tmp_path)["own"] == []


def test_a_bet_that_is_called_by_its_words_takes_its_new_ones(tmp_path):
    text = with_bet('extends = "craps"', tmp_path, "", "4 before 7", "9 to 5", "")
    text = with_bet(text, tmp_path, "4 before 7", "5 before 7", "7 to 5", "4 before 7")
    assert tomllib.loads(text)["bets"] == {"5 before 7": {"wins": "5 before 7", "pays": "7 to 5"}}


@pytest.mark.parametrize("name", ["Little Joe", "FOUR"])
def test_a_renamed_bet_keeps_all_else_and_leaves_no_twin(tmp_path, name):
    text = 'extends = "craps"\n[bets.Four]\nwins = "4 before 7"  # a favourite\npays = "1 to 1"\n'
    text = with_bet(f'{text}about = "Ask Joe."', tmp_path, name, "4 before 7", "1 to 1", "Four")
    assert tomllib.loads(text)["bets"] == {name: FOUR | {"about": "Ask Joe."}}
    assert "# a favourite" in text


def test_a_change_never_falls_on_another_bet(tmp_path):
    text = with_bet('extends = "craps"', tmp_path, "Four", "4 before 7", "1 to 1", "")
    text = with_bet(text, tmp_path, "Five", "5 before 7", "1 to 1", "")
    with pytest.raises(Refusal, match="another name"):
        with_bet(text, tmp_path, "five", "4 before 7", "1 to 1", "Four")
    with pytest.raises(Refusal, match="no longer on your table"):
        with_bet(text, tmp_path, "Six", "6 before 7", "1 to 1", "Six")


@pytest.mark.parametrize("game", ["hazard", "craps"])
def test_the_warnings_are_those_of_the_list_with_the_worst_first(tmp_path, game):
    text = f'extends = "{game}"\nsize = "300x200cm"'
    for name, price in (("Keen", "11 to 5"), ("Fair", "2 to 1"), ("Gift", "3 to 1")):
        text = with_bet(text, tmp_path, name, "4 before 7", price, "")
    bets = every(text, tmp_path)
    keen, fair, gift = (each["warning"] for each in bets["own"])
    assert ("6.67%" in keen, fair, "33.33%" in gift) == (True, "", True)
    assert not any(each["warning"] for each in bets["standard"])
    assert warnings(text, tmp_path, "") == [gift, keen]


def test_on_cloth_follows_bets_that_come_and_go_and_a_change_of_game(tmp_path):
    def on_cloth(text):
        return tomllib.loads(text)["on_cloth"]

    text = 'extends = "hazard"\non_cloth = "turn"\n'
    text = with_bet(text, tmp_path, "Four", "4 before 7", "1 to 1", "")
    assert on_cloth(text) == ["turn", "Four"]
    text = with_bet(text, tmp_path, "Joe", "4 before 7", "1 to 1", "Four")
    assert on_cloth(text) == ["turn", "Joe"]
    assert on_cloth(without_bet(text, tmp_path, "Joe")) == ["turn"]
    craps = with_game(text, tmp_path, '"craps"', {})
    assert on_cloth(craps) == ["Joe"]
    assert on_cloth(with_game(craps, tmp_path, '"hazard"', {"hazard": text})) == ["turn", "Joe"]


def test_unticking_a_family_withdraws_only_those_that_the_table_takes(tmp_path):
    text = offering('extends = "craps"', tmp_path, "Put {n}", on=False)
    assert tomllib.loads(text)["withdraw"] == [f"Put {n}" for n in (4, 5, 6, 8, 9, 10)]
    assert warnings(text, tmp_path, "") == []
