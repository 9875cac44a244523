"""No work is lost, and what is saved or printed is what the fields show."""

import json
import os
import signal
import stat
import tomllib

import pytest

from oddscalc import Refusal
from oddscalc.studio.draft import Draft
from oddscalc.studio.fields import FIELDS

INN = """extends = "hazard"
name = "The Inn"
withdraw = ["Hat trick"]

[rules]
fee = "2 chips"  # for the candles
dice_pass = "3 rounds"
"""
CLUB = """extends = "craps"
withdraw = ["Fire Bet", "hardways"]

[rules]
odds = "10x"

[pays]
Yo = "14 to 1"
"""
GAMES = FIELDS["extends"].choices.values()


def play(studio, game):
    return studio.set("extends", json.dumps(game))


def saved(studio):
    assert studio.ask("/house/save", {})["isSaved"]
    return (studio.folder / "house.toml").read_text()


def test_any_refused_field_stops_every_save_and_download_by_name(start):
    studio = start(INN)
    uses = (
        "/house/save",
        "/house/keep-ours",
        "/tasks/paper.piece",
        "/tasks/paper.kit",
        "/tasks/paper.lesson",
    )
    for field in (each for each in FIELDS.values() if each.is_typed):
        play(studio, "craps" if field.key in ("rules.odds", "rules.commission") else "hazard")
        view = studio.set(field.key, "1\a0")
        assert ([*view["refused"]], view["isSaved"]) == ([field.key], False)
        for use in uses:
            assert f"“{field.label}”" in studio.ask(use, {"piece": "rules"}, 422)["error"]
        assert field.label in studio.request("/lessons/page")[1].decode()
        studio.ask("/house/undo", {})
    assert (studio.folder / "house.toml").read_text() == INN


def test_a_window_cannot_save_or_print_what_it_has_not_shown(start):
    studio = start(INN)
    shown = {"revision": studio.ask("/house")["revision"], "piece": "rules"}
    studio.set("name", "From another window")
    for use in ("/house/save", "/tasks/paper.piece"):
        assert "changed elsewhere" in studio.ask(use, shown, 422)["error"]
    studio.ask("/house/open", {"file": ""})
    studio.ask("/house/set", {"key": "name", "value": "Stray", "table": "house.toml"}, 422)
    assert studio.ask("/house")["name"] == "My Table"


@pytest.mark.parametrize(("text", "own"), [(INN, "hazard"), (CLUB, "craps")], ids=["inn", "club"])
def test_a_look_at_any_other_game_changes_nothing(start, text, own):
    studio = start(text)
    for game in GAMES:
        play(studio, game)
        assert play(studio, own)["isSaved"], game
    for game in (*GAMES, own):
        play(studio, game)
    assert saved(studio) == text


def test_each_games_settings_come_back_after_other_changes_and_a_crash(launch, start):
    studio = launch(INN)
    play(studio, "craps")
    studio.set("rules.odds", "10x")
    studio.set("name", "The Ship")
    studio.stop(signal.SIGKILL)
    studio = start()
    play(studio, "hazard")
    assert tomllib.loads(text := saved(studio)) == tomllib.loads(INN) | {"name": "The Ship"}
    assert "# for the candles" in text
    play(studio, "craps")
    craps = {"extends": "craps", "name": "The Ship", "rules": {"odds": "10x"}}
    assert tomllib.loads(saved(studio)) == craps


def test_a_refused_change_of_game_is_never_made_later(start):
    studio = start(INN + '[bets.Nicky]\nwins = "nick before out"\npays = "1 to 2"\n')
    error = studio.ask("/house/set", {"key": "extends", "value": '"craps"'}, 422)["error"]
    assert '"Nicky" cannot be played at Craps' in error
    studio.ask("/house/remove", {"heading": "Nicky"})
    studio.set("name", "The Ship")
    assert tomllib.loads(saved(studio)) == tomllib.loads(INN) | {"name": "The Ship"}


def test_two_studios_on_one_file_share_its_draft(launch, start):
    first, second = launch(INN), launch()
    first.set("subtitle", "Thursdays")
    second.set("name", "The Ship")
    first.set("chips.maximum", "50")
    for studio in (first, second):
        studio.stop(signal.SIGKILL)
    third, fourth = start(), start()
    more = {"name": "The Ship", "subtitle": "Thursdays", "chips": {"maximum": 50}}
    assert tomllib.loads(saved(third)) == tomllib.loads(INN) | more
    view = fourth.ask("/house")
    assert (view["isSaved"], view["elsewhere"]) == (True, None)


def test_a_draft_is_not_written_over_one_that_came_meanwhile(tmp_path):
    first, second = Draft(tmp_path / "inn.toml"), Draft(tmp_path / "inn.toml")
    first.step(INN)
    with pytest.raises(Refusal, match="Another studio"):
        second.step(CLUB)
    assert Draft(tmp_path / "inn.toml").text == INN


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_house_keeps_its_mode_and_gives_it_to_its_draft(tmp_path, mode):
    (path := tmp_path / "inn.toml").write_text(INN)
    path.chmod(mode)
    draft = Draft(path)
    draft.step(CLUB)
    assert stat.S_IMODE((tmp_path / ".inn.toml.draft").stat().st_mode) == mode
    draft.save(over_theirs=False)
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == (CLUB, mode)


def test_a_translation_that_is_added_or_edited_is_taken_up(start):
    studio = start(INN)
    first = studio.ask("/house")
    (path := studio.folder / "mine.po").write_text('msgid ""\nmsgstr "Language: it\\n"\n')
    added = studio.ask("/house")
    assert "mine.po" in json.dumps(added["groups"])
    os.utime(path, (0, 0))
    assert len({view["revision"] for view in (first, added, studio.ask("/house"))}) == 3
