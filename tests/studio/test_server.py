"""The studio's guards, its care of the house file, and its workers."""

import io
import json
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import oddscalc
from oddscalc.studio import limits
from oddscalc.studio.tasks import own_bet
from oddscalc.studio.tasks.form import form
from oddscalc.studio.workers import Superseded, TaskRunner

INN = """# The keeper's own words.
extends = "hazard"
Name = "The Inn"  # since 1660
notices = ["No spurs."]

[rules]
# Ask the landlord.
"Dice pass" = "2 Rounds"

[bets.Pairs]
counts = "different doubles"
ends = "7"
pays = { 3 = "4 to 1", 6 = "100 to 1" }
"""
HUGE = "three 12s and three 11s and three 10s and three 9s and three 8s before forty 7s in a row"


def field(view, key):
    return next(each for _, fields in view["groups"] for each in fields if each["key"] == key)


def test_it_lets_nobody_else_in(launch):
    studio = launch()
    assert studio.address == f"http://127.0.0.1:{studio.port}/?token={studio.token}"
    for path in ("/", "/house", "/static/main.js", "/lessons", "/?token=wrong", "/?token=%C3%A9"):
        assert studio.request(path, token=False)[0] == 403
    status, _, headers = studio.request(f"/?token={studio.token}", token=False)
    assert status == 200
    assert {"HttpOnly", "SameSite=Strict"} <= {*headers["Set-Cookie"].split("; ")}
    assert "script-src 'self';" in headers["Content-Security-Policy"]
    for foreign in (
        {"Host": f"example.org:{studio.port}"},
        {"Origin": "http://example.org"},
        {"Origin": f"http://127.0.0.1:{studio.port + 1}"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert studio.request("/house/save", {}, foreign)[0] == 403
    assert [*studio.folder.iterdir()] == []
    with pytest.raises(ConnectionRefusedError):  # another address of this same machine
        socket.create_connection(("127.0.0.2", studio.port))
    too_long = {"Content-Length": str(limits.UPLOAD_BYTES + 1)}
    assert studio.request("/house/logo?called=a.png", b"", too_long)[0] == 413
    assert studio.stop() == 0


def test_it_keeps_to_the_houses_folder(start, tmp_path):
    (tmp_path / "secret.toml").write_text('extends = "craps"\nname = "Secret"')
    (tmp_path / "secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><g/></svg>')
    studio = start(INN)
    studio.ask("/house/open", {"file": "../secret.toml"}, 422)
    outside = {"key": "extends", "value": '"../secret.toml"'}
    assert "not one of the choices" in studio.ask("/house/set", outside, 422)["error"]
    outside = {"key": "logo", "value": "../secret.svg"}
    assert "outside" in studio.ask("/house/set", outside, 422)["error"]
    assert studio.request("/static/../studio.html")[0] == 404
    (studio.folder / "house.toml").write_text('extends = "../secret.toml"')
    assert "outside its folder" in studio.ask("/house")["elsewhere"]["fault"]


def test_a_logo_is_checked_and_never_served(start):
    studio = start(INN)
    svg = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script><g/></svg>'
    assert "damaged" in studio.ask("/house/logo?called=a.png", b"no picture", 422)["error"]
    studio.ask("/house/logo?called=a.html", svg, 422)
    assert [path.name for path in studio.folder.iterdir()] == ["house.toml"]
    name = field(studio.ask("/house/logo?called=../../a.svg", svg), "logo")["value"]
    assert (studio.folder / name).read_bytes() == svg
    assert studio.request(f"/{name}")[0] == 404
    _, cloth, headers = studio.request(
        studio.ask("/tasks/paper.preview", {"piece": "layout"})["cloth"]
    )
    assert b"<script" not in cloth
    assert b'<img src="data:image/svg+xml' in cloth
    assert headers["Content-Security-Policy"].endswith("; sandbox")


def test_a_save_changes_only_what_was_changed(start):
    studio = start(INN)
    assert field(studio.ask("/house"), "rules.dice_pass")["value"] == '"2 Rounds"'
    studio.set("name", 'The "New" Inn')
    studio.set("rules.dice_pass", '"3 rounds"')
    assert (studio.folder / "house.toml").read_text() == INN
    assert studio.ask("/house/save", {})["isSaved"]
    expected = INN.replace('"The Inn"', r'"The \"New\" Inn"').replace("2 Rounds", "3 rounds")
    assert (studio.folder / "house.toml").read_text() == expected
    assert [path.name for path in studio.folder.iterdir()] == ["house.toml"]
    studio.set("extends", '"craps"')
    studio.ask("/house/save", {})
    assert "# Ask the landlord." in (studio.folder / "house.toml").read_text()
    assert oddscalc.bets(house=studio.folder / "house.toml")[-1].name == "Pairs"


def test_a_change_on_disk_is_taken_up_or_asked_about(start):
    studio = start(INN)
    file = studio.folder / "house.toml"
    file.write_text(INN.replace("The Inn", "Second"))
    assert studio.ask("/house")["name"] == "Second"
    studio.set("name", "Mine")
    file.write_text(theirs := INN.replace("The Inn", "Third"))
    assert "changed elsewhere" in studio.ask("/house/save", {}, 422)["error"]
    assert (file.read_text(), studio.ask("/house")["elsewhere"]) == (theirs, {"fault": ""})
    assert studio.ask("/house/keep-ours", {})["isSaved"]
    assert "Mine" in file.read_text()
    assert studio.ask("/house/undo", {})["name"] == "Third"


def test_undo_passes_by_a_broken_file_that_was_saved_over(start):
    studio = start(INN)
    studio.set("name", "Mine")
    (studio.folder / "house.toml").write_text("name = ")
    studio.ask("/house/keep-ours", {})
    assert studio.ask("/house/undo", {})["name"] == "The Inn"
    assert studio.ask("/house/redo", {})["isSaved"]


def test_unsaved_work_and_its_undo_outlast_a_crash(launch, start):
    studio = launch(INN)
    studio.set("subtitle", "Thursdays")
    studio.set("size", "large")
    studio.stop(signal.SIGKILL)
    again = start()
    view = again.ask("/house")
    assert (field(view, "subtitle")["value"], view["isSaved"]) == ("Thursdays", False)
    assert view["refused"]["size"]["value"] == "large"
    assert again.ask("/house/undo", {})["refused"] == {}
    assert again.ask("/house/undo", {})["isSaved"]


def test_a_refused_value_is_taken_once_another_field_allows_it(start):
    studio = start(INN)
    studio.set("chips.minimum", "10")
    error = studio.set("chips.maximum", "5")["refused"]["chips.maximum"]["error"]
    assert error.startswith("The maximum stake is below the minimum.")
    view = studio.set("chips.minimum", "1")
    assert (view["refused"], field(view, "chips.maximum")["value"]) == ({}, "5")


def test_a_refused_value_goes_with_its_game(start):
    studio = start(INN)
    assert studio.set("rules.fee", "lots")["refused"]
    assert studio.set("extends", '"craps"')["refused"] == {}
    assert studio.ask("/house/undo", {})["isSaved"]


def test_every_choice_and_suggestion_is_one_that_a_house_takes(start):
    studio = start()
    for game in ("hazard", "craps"):
        for _, fields in studio.set("extends", f'"{game}"')["groups"][1:]:
            for each in fields:
                values = [value for _, value in each.get("choices", ())] + each.get(
                    "suggestions", []
                )
                for value in values:
                    view = studio.set(each["key"], value)
                    assert (view["refused"], field(view, each["key"])["value"]) == ({}, value)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("hazard", "main fee stray_throw dice_pass banker"),
        ("crapless", "odds bar field_triples commission commission_on_wins_only"),
        ("chuck-a-luck", "banker"),
    ],
)
def test_a_game_shows_the_rules_that_it_takes(tmp_path, game, rules):
    view = form(f'extends = "{game}"', tmp_path, ())
    shown = dict(view["groups"])["The rules"]
    assert [each["key"].removeprefix("rules.") for each in shown] == rules.split()
    if "banker" in rules:
        banker = json.loads(field(view, "rules.banker")["value"])
        assert banker == oddscalc.load_house(game).rules.banker


def test_a_bet_is_unticked_and_ticked_without_disturbing_the_rest(start):
    studio = start('extends = "craps"\nwithdraw = ["hardways", "shooter"]')
    studio.ask("/house/offer", {"row": "Fire Bet", "on": "true"})
    studio.ask("/house/offer", {"row": "Big {n}", "on": "false"})
    studio.ask("/house/save", {})
    out = tomllib.loads((studio.folder / "house.toml").read_text())["withdraw"]
    assert out == ["hardways", "Sharp Shooter", "Ride the Line", "Replay", "Big 6", "Big 8"]


def test_a_new_bet_never_replaces_an_old_one(start):
    bet = {"name": "hat trick", "phrase": "6 before 7", "price": "1 to 1"}
    assert "another name" in start().ask("/house/add", bet, 422)["error"]


def test_everyday_words_go_on_the_cloth_and_their_price_can_be_changed(start):
    studio = start()
    for words in ("the dice add up to more than nine", "you get doubles twice in a row"):
        tried = studio.ask("/tasks/own_bet.tried", {"phrase": words})
        studio.ask("/house/add", {"phrase": tried["phrase"], "price": "5 to 1"})
    bet = {"phrase": tried["phrase"], "name": tried["name"], "was": tried["name"]}
    studio.ask("/house/add", bet | {"price": "30 to 1"})
    own = studio.ask("/tasks/bets.every", {})["own"]
    assert [(each["pays"].split()[0], each["edge"]) for each in own] == [
        ("5", "none"),
        ("30", "13.89%"),
    ]


def test_no_fix_names_a_command(start):
    studio = start('extends = "craps"')
    errors = [
        studio.ask("/tasks/own_bet.tried", {"phrase": phrase}, 422)["error"]
        for phrase in (
            "zzz",
            "caster wins",
            "nick before out",
            "place 2",
            "4 before 7 with one die",
        )
    ]
    errors.append(json.dumps(studio.ask("/tasks/table.check", b"Bet,Odds\nYo,15 to 1")))
    for bet, price in (
        ("how long until a 7", ""),
        ("4 before 7", ""),
        ("fire bet", "3 to 1"),
        ("4 before 7 pays 2 to 1", "3 to 1"),
    ):
        errors.append(studio.ask("/tasks/check.price", {"bet": bet, "price": price}, 422)["error"])
    errors.append(studio.set("rules.odds", "lots")["refused"]["rules.odds"]["error"])
    studio.set("size", "a3")
    errors.append(
        studio.ask("/tasks/paper.preview", {"piece": "layout", "seed": "x"}, 422)["error"]
    )
    assert [each for each in errors if "--" in each or "`" in each or "toml" in each] == []


def test_a_rows_working_is_offered_only_for_that_very_bet(start):
    table = b"Bet,Pays\nPlace 6,6 to 5\nBuy 4,39 to 20"
    (block,) = start().ask("/tasks/table.check", table)["blocks"]
    own, after_commission = (row["findings"][0] for row in block["rows"][1:])
    assert own["bet"] == {"question": "place 6", "rules": "craps", "price": "6 to 5"}
    assert after_commission["bet"] is None


def test_a_kit_for_a_shop_reports_its_progress(launch):
    studio, seen = launch('extends = "chuck-a-luck"\nname = "The Cage"'), []
    asking = threading.Thread(
        target=lambda: seen.insert(0, studio.ask("/tasks/paper.kit", {"printer": "shop"}))
    )
    asking.start()
    while asking.is_alive():
        seen.append(studio.ask("/runners/download").get("done"))
        time.sleep(0.1)
    result, *done = seen
    assert len({*done} - {None}) > 2
    names = zipfile.ZipFile(io.BytesIO(studio.request(result["file"])[1])).namelist()
    assert {"the-cage/start.pdf", "the-cage/for the shop/layout.pdf"} <= {*names}


def test_without_pango_it_starts_and_says_what_to_install(launch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library pango')")
    studio = launch(settings={"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])})
    shown = studio.ask("/tasks/paper.preview", {"piece": "layout"})
    assert "pango" in shown["install"]
    assert studio.request(shown["cloth"])[0] == 200
    error = studio.ask("/tasks/paper.piece", {"piece": "rules"}, 422)["error"]
    assert shown["install"].splitlines() == [step.strip() for step in error.splitlines()[1:]]


def test_a_house_that_cannot_be_read_is_left_alone(refused, house_file):
    path = house_file('extends = "hazard"\nname = ')
    assert "cannot be opened" in refused("studio", path, "--no-browser")
    assert [each.name for each in path.parent.iterdir()] == [path.name]


def asking(runner, phrase):
    house = {"text": 'extends = "craps"', "folder": Path()}
    return runner.run(own_bet.tried, **house, phrase=phrase, price="")


def test_work_past_its_time_is_stopped():
    with closing(TaskRunner(0.05)) as runner, pytest.raises(oddscalc.Refusal, match="was stopped"):
        asking(runner, HUGE)


def test_a_newer_question_stops_the_one_before():
    with closing(TaskRunner(300, grace=0)) as runner:
        outcomes = []

        def ask_huge():
            try:
                outcomes.append(asking(runner, HUGE))
            except Superseded:
                outcomes.append("superseded")

        first = threading.Thread(target=ask_huge)
        first.start()
        while first.is_alive() and not runner.status:
            time.sleep(0.01)
        assert asking(runner, "4 before 7")["trueOdds"] == "2 to 1"
        first.join()
        assert outcomes == ["superseded"]


def test_a_worker_that_dies_while_idle_is_replaced():
    others = {*multiprocessing.active_children()}
    with closing(TaskRunner(300)) as runner:
        asking(runner, "4 before 7")
        for _ in range(2):
            (worker,) = {*multiprocessing.active_children()} - others
            os.kill(worker.pid, signal.SIGKILL)
            worker.join()
            assert asking(runner, "5 before 7")["trueOdds"] == "3 to 2"


def test_a_worker_that_dies_at_work_costs_only_that_task():
    others = {*multiprocessing.active_children()}
    with closing(TaskRunner(300)) as runner, ThreadPoolExecutor() as threads:
        first = threads.submit(asking, runner, HUGE)
        while not runner.status:
            assert not first.done()
            time.sleep(0.01)
        (worker,) = {*multiprocessing.active_children()} - others
        os.kill(worker.pid, signal.SIGKILL)
        with pytest.raises(oddscalc.Refusal, match="Try again"):
            first.result()
        assert asking(runner, "4 before 7")["trueOdds"] == "2 to 1"
