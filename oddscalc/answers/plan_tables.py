"""A plan as tables, whose lines stand side by side, to be read down and then across."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from oddscalc.answers.best_result import Step
from oddscalc.document.model import Block, TextTable
from oddscalc.text.best import ride_words
from oddscalc.words import listed, so_often

LEAST_ROWS = 4
"""A table is not split into shorter columns than this."""


class Room(NamedTuple):
    """The most characters across, and rows down, that one table may take."""

    width: int
    rows: int


def plan_tables(plan: Sequence[Step], room: Room, *, names_bets: bool) -> Iterator[Block]:
    riding = Counter(frozenset(step.rides) for step in plan if step.rides)
    usual = max(riding, key=riding.__getitem__, default=frozenset())
    if usual:
        yield (
            "A ride stakes the stake and its winnings again, on the same Main. Where no Main is "
            f"given below, ride only after a Nick on Main {listed(sorted(usual))}. "
            '"Ride" alone means once.'
        )
    for number, lines in _by_round(plan, usual, names_bets):
        header = ["You hold", f"Round {number}: stake" if number else "Stake"]
        yield from _side_by_side(header, lines, room)


def count_lines(plan: Sequence[Step]) -> int:
    return sum(len(lines) for _, lines in _by_round(plan, frozenset(), names_bets=True))


def _by_round(
    plan: Sequence[Step], usual: frozenset[int], names_bets: bool
) -> Iterator[tuple[int, list[list[str]]]]:
    for number in sorted({step.round or 0 for step in plan}):
        steps = (step for step in plan if (step.round or 0) == number)
        yield number, [*_lines([(step.chips, _play(step, usual, names_bets)) for step in steps])]


def _play(step: Step, usual: frozenset[int], names_bets: bool) -> str:
    stake = f"{step.stake:,} on {step.bet}" if names_bets else f"{step.stake:,}"
    naming, riding = f"name Main {step.main}" if step.main else "", ride_words(step.rides)
    times = {*step.rides.values()}
    if len(times) == 1 and step.rides.keys() == usual:
        riding = "ride" if times == {1} else f"ride {so_often(*times)}"
    return ", ".join(filter(None, (stake, naming, riding)))


def _lines(plays: list[tuple[int, str]]) -> Iterator[list[str]]:
    """A line for each run of holdings, with none missing, that play alike."""
    runs: list[tuple[int, int, str]] = []
    for chips, play in plays:
        first = chips
        if runs and runs[-1][1:] == (chips - 1, play):
            first, _, _ = runs.pop()
        runs.append((first, chips, play))
    for first, last, play in runs:
        yield [f"{first:,} to {last:,}" if first < last else f"{first:,}", play]


def _side_by_side(header: list[str], lines: list[list[str]], room: Room) -> Iterator[TextTable]:
    each = sum(max(map(len, column)) + 2 for column in zip(header, *lines, strict=True))
    beside = max(1, min(room.width // each, len(lines) // LEAST_ROWS))
    for first in range(0, len(lines), room.rows * beside):
        page = lines[first : first + room.rows * beside]
        depth = -(-len(page) // beside)
        columns = [page[top : top + depth] for top in range(0, len(page), depth)]
        rows = zip_longest(*columns, fillvalue=["", ""])
        cells = [[cell for line in row for cell in line] for row in rows]
        yield TextTable(header * len(columns), cells, "><" * len(columns))
