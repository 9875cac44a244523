"""The studio, once it is warm, beside the commands that do the same."""

import json
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from urllib.request import Request, urlopen

from benchmarks.measure import ODDSCALC, duration, heading, row

RUNS = 5


def _on_the_clock(act: Callable[[], object]) -> float:
    """The work is in several processes, so it is wall time that counts. The first run warms."""
    times = []
    for _ in range(RUNS + 1):
        began = time.perf_counter()
        act()
        times.append(time.perf_counter() - began)
    return sorted(times[1:])[RUNS // 2]


def _ask(address: str, path: str, values: dict[str, str] | None = None) -> bytes:
    body = None if values is None else json.dumps(values).encode()
    request = Request(address.replace("/?", f"{path}?"), body, {"Content-Type": "application/json"})
    with urlopen(request) as response:
        return response.read()


def _measured(address: str, folder: str) -> bool:
    ask, turns, met = partial(_ask, address), count(1), True

    def bet() -> None:  # the white space makes each a new text
        ask("/tasks/own_bet.tried", {"phrase": "6 and 8 before two 7s" + " " * next(turns)})

    def picked() -> None:
        phrase = f"at least {next(turns) % 9 + 2} (hard 8) then (9 or more) before (7)"
        ask("/tasks/own_bet.tried", {"phrase": phrase})

    ends = (f"before {each}" for each in (3, 11, 5, 9, 7, "(3) or (11)"))  # none is solved twice

    def pay_table() -> None:  # with three tables of prices proposed
        lines = {"lines": "3\n4\n5\n6", "price": "\n\n\n"}
        ask("/tasks/own_bet.tried", {"counts": "different doubles", "end": next(ends), **lines})

    def cloth() -> None:
        ask("/house/set", {"key": "name", "value": f"Table {next(turns)}"})
        ask(json.loads(ask("/tasks/paper.preview", {"piece": "layout"}))["cloth"])

    for title, game, act, command in (
        ("A typed bet", "hazard", bet, ["odds", "6 and 8 before two 7s"]),
        ("A picked bet", "hazard", picked, ["odds", "five hard 8s then 9 or more before 7"]),
        (
            "A picked pay table, with its proposed prices",
            "craps",
            pay_table,
            ["odds", "different doubles"],
        ),
        ("A changed Hazard cloth", "hazard", cloth, ["print", "layout"]),
        ("A changed Craps cloth", "craps", cloth, ["print", "layout", "--house", "craps"]),
    ):
        ask("/house/set", {"key": "extends", "value": json.dumps(game)})
        ours = _on_the_clock(act)
        run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
        theirs = _on_the_clock(partial(run, [*ODDSCALC, *command]))
        met &= ours < theirs / 2
        row(title, duration(ours), duration(theirs), f"{ours / theirs:.2f}", "0.5")
    return met


def studio() -> bool:
    heading("Median wall time", "Studio", "Command", "Share", "Target")
    with tempfile.TemporaryDirectory() as folder:
        command = [*ODDSCALC, "studio", "--no-browser"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, cwd=folder, text=True, **pipes) as server:
            try:
                return _measured(server.stdout.readline().strip(), folder)
            finally:
                server.send_signal(signal.SIGINT)
