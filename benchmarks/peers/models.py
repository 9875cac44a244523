"""Each question as a chain written by hand, for the peers. Nothing here comes from oddscalc."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

WIN, LOSE = "win", "lose"
POINTS = (4, 5, 6, 8, 9, 10)
TOTALS = range(2, 13)
Totals = Mapping[int, Any]
"""The probability of each total, in the peer's own numbers."""


def totals_of(faces: Sequence[Any]) -> dict[int, Any]:
    return {t: sum(faces[a - 1] * faces[t - a - 1] for a in _first_faces(t)) for t in TOTALS}


def _first_faces(total: int) -> range:
    return range(max(1, total - 6), min(6, total - 1) + 1)


@dataclass(frozen=True)
class Model:
    start: Any
    steps: Callable[[Totals], Callable[[Any], Iterator[tuple[Any, Any]]]]
    """For these dice, the function from a state to its (next state, probability) pairs."""
    prism: Callable[[Mapping[int, str]], str]
    """The same chain in Storm's input language, with the label "win"."""


def _program(variables: Sequence[str], commands: Sequence[str], win: str) -> str:
    body = "\n".join([*variables, *commands])
    return f'dtmc\nmodule m\n{body}\nendmodule\nlabel "win" = {win};\n'


def fire() -> Model:
    """All six points made before a seven-out."""

    def steps(p: Totals) -> Callable[[Any], Iterator[tuple[Any, Any]]]:
        no_point = 1 - sum(p[point] for point in POINTS)
        neither = {point: 1 - p[point] - p[7] for point in POINTS}

        def step(state: tuple[int, int]) -> Iterator[tuple[Any, Any]]:
            point, made = state
            if not point:
                yield state, no_point
                yield from (((total, made), p[total]) for total in POINTS)
                return
            more = made | 1 << POINTS.index(point)
            yield WIN if more == 63 else (0, more), p[point]
            yield LOSE, p[7]
            yield state, neither[point]

        return step

    def prism(p: Mapping[int, str]) -> str:
        won = " & ".join(f"m{point}" for point in POINTS)
        sets = " + ".join(f"{p[point]}:(point'={point})" for point in POINTS)
        no_point = " - ".join(["1", *(p[point] for point in POINTS)])
        clear = " & ".join(f"(m{point}'=false)" for point in POINTS)
        commands = [f"[] point=0 & !({won}) -> {sets} + ({no_point}):true;"] + [
            f"[] point={n} -> {p[n]}:(point'=0) & (m{n}'=true) + {p[7]}:(point'=7) & {clear}"
            f" + (1 - {p[n]} - {p[7]}):true;"
            for n in POINTS
        ]
        variables = ["point: [0..10] init 0;", *(f"m{n}: bool init false;" for n in POINTS)]
        return _program(variables, commands, won)

    return Model((0, 0), steps, prism)


def collect(wanted: Sequence[int], times: int) -> Model:
    """Each of these totals so many times before a 7."""

    def steps(p: Totals) -> Callable[[Any], Iterator[tuple[Any, Any]]]:
        done = (times,) * len(wanted)

        def step(counts: tuple[int, ...]) -> Iterator[tuple[Any, Any]]:
            stays = 1 - p[7]
            for i, total in enumerate(wanted):
                if counts[i] < times:
                    more = (*counts[:i], counts[i] + 1, *counts[i + 1 :])
                    stays -= p[total]
                    yield WIN if more == done else more, p[total]
            yield LOSE, p[7]
            yield counts, stays

        return step

    def prism(p: Mapping[int, str]) -> str:
        won = " & ".join(f"c{total}={times}" for total in wanted)
        ways = [f"{p[t]}:(c{t}'=min(c{t}+1,{times}))" for t in wanted]
        ways.append(f"{p[7]}:(lost'=true) & " + " & ".join(f"(c{t}'=0)" for t in wanted))
        if others := [p[t] for t in TOTALS if t not in (*wanted, 7)]:
            ways.append(f"({' + '.join(others)}):true")
        variables = ["lost: bool init false;", *(f"c{t}: [0..{times}] init 0;" for t in wanted)]
        return _program(variables, [f"[] !lost & !({won}) -> {' + '.join(ways)};"], won)

    return Model((0,) * len(wanted), steps, prism)


def bankroll(start: int, goal: int, stake: int = 5, odds: int = 2) -> Model:
    """The Pass Line with odds, a round to a step."""
    cover = stake * (1 + odds)

    def nets(p: Totals) -> dict[int, Any]:
        found = {stake: p[7] + p[11], -stake: p[2] + p[3] + p[12], -cover: 0}
        for point in POINTS:
            win = stake + stake * odds * 6 // len(_first_faces(point))
            found[win] = found.get(win, 0) + p[point] * p[point] / (p[point] + p[7])
            found[-cover] += p[point] * p[7] / (p[point] + p[7])
        return found

    def steps(p: Totals) -> Callable[[Any], Iterator[tuple[Any, Any]]]:
        each = nets(p).items()

        def step(held: int) -> Iterator[tuple[Any, Any]]:
            for net, chance in each:
                after = held + net
                yield WIN if after >= goal else LOSE if after < cover else after, chance

        return step

    def prism(p: Mapping[int, str]) -> str:
        each = nets({total: Fraction(text.strip("()")) for total, text in p.items()})
        ways = " + ".join(f"{q}:(held'=min(held+({net}),{goal}))" for net, q in each.items())
        command = f"[] held>={cover} & held<{goal} -> {ways};"
        return _program([f"held: [0..{goal}] init {start};"], [command], f"held={goal}")

    return Model(start, steps, prism)
