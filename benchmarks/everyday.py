"""Whole commands at the usual size and at ten times that, from start-up to exit."""

import sys
import tempfile
from itertools import cycle
from pathlib import Path
from random import Random

import oddscalc
from benchmarks.measure import ODDSCALC, best_of, heading, row

WRONG = 1
QUESTION = "Two dice are thrown. What is the probability of neither a doublet nor a total of 8?"
BETTORS_QUESTION = "The point is 4. What does $10 behind the line pay?"


def _price_list(rows: int, error: float = 0) -> str:
    """With an `error`, each row's edge is wrong by so much more than the last."""
    bets = [bet for bet in oddscalc.bets(house="craps") if [p.name for p in bet.pays] == [""]]
    # These are priced only with a point given.
    bets = [bet for bet in bets if not bet.positions and not bet.name.startswith("Come odds")]
    lines = (
        f'"{bet.name}",{bet.pays[0].pays},{float(bet.edge.per_bet) + error * (n + 100):.2%}'
        for n, bet in zip(range(rows - 1), cycle(bet for bet in bets if bet.edge))
    )
    return "\n".join(["Bet,Pays,Edge", *lines])


def _house(bets: int) -> str:
    own = (
        f'[bets."Bet {n}"]\nwins = "{n % 10 + 1} 6s and {n // 10 % 10 + 1} 8s before '
        f'{n // 100 + 1} 7s"\npays = "1 to 1"'
        for n in range(bets)
    )
    return "\n".join(['extends = "hazard"', *own])


def _night(moves: int) -> str:
    """Four at Craps, with Place bets that stay up, and a Field bet before each throw."""
    luck, players = Random(1), ("Ann", "Bob", "Cy", "Di")
    lines = [f"players {', '.join(players)}"]
    while len(lines) < moves:
        lines.append(f"{luck.choice(players)} bets 6 on place {luck.choice((5, 6, 8, 9))}")
        lines.append(f"{luck.choice(players)} bets 5 on field")
        lines.append(f"{luck.randint(1, 6)}-{luck.randint(1, 6)}")
    return "\n".join(lines[:moves])


def _commands(folder: Path) -> dict[str, list[str]]:
    commands = {}
    for rows in (1_000, 10_000):
        (folder / f"{rows}.csv").write_text(_price_list(rows))
        commands[f"`verify`, {rows:,} rows"] = ["verify", f"{rows}.csv", "--house", "craps"]
    for rows in (2_000, 20_000):
        (folder / f"{rows}.csv").write_text(_price_list(rows, error=1e-5))
        title = f"`verify`, {rows:,} wrong rows"
        commands[title] = ["verify", f"{rows}.csv", "--house", "craps"]
    for bets in (3, 30):
        (folder / f"{bets}.toml").write_text(_house(bets))
        commands[f"`kit`, a house with {bets} bets of its own"] = ["kit", "--house", f"{bets}.toml"]
    for bets in (30, 300):
        (folder / f"{bets}.toml").write_text(_house(bets))
        commands[f"`bets`, a house with {bets} bets of its own"] = [
            "bets",
            "--house",
            f"{bets}.toml",
        ]
    for throws in (100, 1_000):
        bet = f"three 12s within {throws} throws"
        commands[f'`odds "{bet}"`'] = ["odds", bet]
    for race in ("6 before 7", "16 before 17 with five dice"):
        commands[f'`odds "{race}"`'] = ["odds", race]
    for times in (50, 500):
        commands[f'`wait "{times} 7s"`'] = ["wait", f"{times} 7s"]
    stake = ["bankroll", "pass line with 2x odds", "--stake", "5"]
    for start in (500, 5_000):
        title = f"`bankroll` with its chart, {start:,} to {2 * start:,} chips"
        commands[title] = [*stake, "--from", str(start), "--to", str(2 * start)]
    for rounds in (100, 1_000):
        commands[f"`bankroll`, {rounds:,} rounds"] = [*stake, "--rounds", str(rounds)]
    for rounds in (100_000, 1_000_000):
        title = f"`simulate`, {rounds:,} rounds"
        commands[title] = ["simulate", "pass line", "--rounds", str(rounds)]
    for moves in (1_000, 10_000):
        (folder / f"{moves}.txt").write_text(_night(moves))
        commands[f"`ruling --log`, {moves:,} moves"] = ["ruling", "--log", f"{moves}.txt"]
    return commands | _other_commands()


def _other_commands() -> dict[str, list[str]]:
    commands = {}
    for digits in (3, 30):
        weights = ",".join(str(10 ** (digits - 1) + face**2) for face in range(6))
        title = f'`odds "make \'em all"`, weights of {digits} digits'
        commands[title] = ["odds", "make 'em all", "--dice", weights]
        commands[f"`table`, weights of {digits} digits"] = ["table", "--dice", weights]
    for throws in (100, 1_000):
        title = f'`system "iron cross"`, {throws:,} throws'
        commands[title] = ["system", "iron cross", "--throws", str(throws)]
    for goal in (100, 1_000):
        asked = ["--stake", "1", "--from", str(goal // 2), "--to", str(goal)]
        title = f"`bankroll` with a martingale, {goal // 2} to {goal:,} chips"
        commands[title] = ["bankroll", "pass line", *asked, "--progression", "martingale"]
    for throws in (100, 1_000):
        thrown = [str(2 + 7 * n % 11) for n in range(throws)]
        commands[f"`ruling`, {throws:,} throws"] = ["ruling", *thrown, "--bet", "5 on fire bet"]
    for times in (2, 20):
        bet = f"{times} 6s before {times} 7s"
        commands[f'`explain "{bet}"`'] = ["explain", bet]
    return commands


def everyday() -> bool:
    """Whether each answer takes 0.85 of sympy's import, and a question 1.2 times a phrase."""
    heading("Whole process", "CPU time", "Memory")
    side_by_side = {
        '`odds "6 and 8 before two 7s"`': [*ODDSCALC, "odds", "6 and 8 before two 7s"],
        "`odds`, a question of two sentences": [*ODDSCALC, "odds", QUESTION],
        "`odds`, a bettor's question": [*ODDSCALC, "odds", BETTORS_QUESTION],
        '`python -c "import sympy"`': [sys.executable, "-c", "import sympy"],
    }
    turns = [[best_of(1, command) for command in side_by_side.values()] for _ in range(10)]
    *ours, sympy = (min(runs, key=lambda usage: usage.seconds) for runs in zip(*turns, strict=True))
    for title, usage in zip(side_by_side, (*ours, sympy), strict=True):
        row(title, *usage.cells)
    with tempfile.TemporaryDirectory() as folder:
        for title, arguments in _commands(Path(folder)).items():
            usage = best_of(2, [*ODDSCALC, *arguments], Path(folder), statuses=(0, WRONG))
            row(title, *usage.cells)
    longest = min(0.85 * sympy.seconds, 1.2 * ours[0].seconds)
    return all(usage.seconds < longest for usage in ours)
