"""Results can cross to another process, and a house and its paper need no file."""

import io
import pickle

import pytest
from PIL import Image

import oddscalc
from tests.houses.own_games import PASSAGE
from tests.printing.reading import all_text

CALLS = {
    "hazard table": lambda: oddscalc.table(),
    "craps table": lambda: oddscalc.table(house="craps"),
    "own table": lambda: oddscalc.table(house=oddscalc.read_house(PASSAGE)),
    "bets": lambda: oddscalc.bets(house="sic-bo"),
    "odds": lambda: oddscalc.odds("buy 4", stake=10),
    "wait": lambda: oddscalc.wait("two 7s"),
    "ruling": lambda: oddscalc.ruling([7, 4, 9, 4], bets="caster wins"),
    "verify": lambda: oddscalc.verify("eleven", pays="15 to 1", edge="13.9%"),
    "bankroll": lambda: oddscalc.bankroll("pass line", stake=1, start=2, goal=4),
    "night": lambda: oddscalc.bankroll("pass line", stake=5, rounds=2),
    "simulate": lambda: oddscalc.simulate("hard 8", rounds=100, seed=1),
    "explain": lambda: oddscalc.explain("hard 8"),
}


def copy_of(result):
    return pickle.loads(pickle.dumps(result))


@pytest.mark.parametrize("call", CALLS)
def test_a_result_pickles(call):
    result = CALLS[call]()
    assert copy_of(result) == result


def test_a_closed_form_pickles():
    form = oddscalc.closed_form("12 before 7", dice="1,1,1,1,1,x", pays="2 to 1")
    assert (copy_of(form).win, copy_of(form).fair_at) == (form.win, (2,))


def test_a_house_pickles_after_use():
    house = oddscalc.read_house('extends = "craps"\n[pays]\n"place 6" = "6 to 5"')
    before = oddscalc.bets(house=house)
    assert oddscalc.bets(house=copy_of(house)) == before
    assert copy_of(house).mark == house.mark


def test_an_error_pickles():
    with pytest.raises(oddscalc.Ambiguous) as caught:
        oddscalc.odds("8 before hard 8")
    copy = copy_of(caught.value)
    assert (str(copy), copy.readings) == (str(caught.value), caught.value.readings)


@pytest.mark.pdf
def test_from_text_to_bytes_with_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    house = oddscalc.read_house(PASSAGE)
    (pdf,) = oddscalc.render_bytes("rules", house=house)
    (png,) = oddscalc.render_bytes("rules", "png", house=house, dpi=30)
    assert "13 to 16" in all_text(pdf)
    assert Image.open(io.BytesIO(png)).format == "PNG"
    assert list(tmp_path.iterdir()) == []


def test_a_house_from_text_reads_files_only_from_a_folder_that_is_given(house_file, monkeypatch):
    folder = house_file(PASSAGE, "base.toml").parent
    monkeypatch.chdir(folder)
    assert oddscalc.read_house('extends = "base.toml"', folder=folder).name == "Passage"
    with pytest.raises(oddscalc.Refusal, match="folder"):
        oddscalc.read_house('extends = "base.toml"')
