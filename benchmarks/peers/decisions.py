"""Best play as decision problems for Storm, written by hand. Nothing here comes from oddscalc.

Storm gets the same savings that oddscalc finds: one of any bets that are alike, and no stake past
the one at which a win reaches the goal.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
NICKS = {5: (5,), 6: (6, 12), 7: (7, 11), 8: (8, 12), 9: (9,)}
Bet = tuple[Fraction, Fraction]
"""The probability of a win, and what a chip then gains."""


def caster_wins(main: int) -> Fraction:
    chances = (total for total in range(4, 11) if total != main)
    by_a_chance = sum(Fraction(WAYS[c] ** 2, WAYS[c] + WAYS[main]) for c in chances)
    return (sum(WAYS[total] for total in NICKS[main]) + by_a_chance) / 36


PASS_LINE = caster_wins(7), Fraction(1)
PLACE_BETS = [
    (Fraction(WAYS[number], WAYS[number] + WAYS[7]), Fraction(pays))
    for number, pays in ((4, "9/5"), (5, "7/5"), (6, "7/6"))
]


def _program(goal: int, variables: Sequence[str], commands: Iterator[str]) -> str:
    body = "\n".join([*variables, *commands])
    return f'mdp\nmodule m\n{body}\nendmodule\nlabel "win" = held={goal};\n'


def among_bets(bets: Sequence[Bet], start: int, goal: int) -> str:
    def commands() -> Iterator[str]:
        for p, gain in bets:
            for stake in range(1, goal):
                win = int(stake * gain)
                yield (
                    f"[] held>={stake} & held<{goal} -> {p}:(held'=min(held+{win},{goal})) "
                    f"+ {1 - p}:(held'=held-{stake});"
                )
                if stake + win >= goal:
                    break

    return _program(goal, [f"held: [0..{goal}] init {start};"], commands())


def as_caster(start: int, goal: int, fee: int) -> str:
    """Three rounds to a turn. After a Nick, `up` chips may ride on `main`."""

    def round_of(mains: dict[int, Fraction], stake: str, paid: int) -> str:
        won, after = f"held+{stake}-{paid}", "(count'=mod(count+1,3))"
        may_ride = f"count<2 & {won}<{goal}"
        wins = {main: p * caster_wins(main) for main, p in mains.items()}
        nicks = (
            f"{p}:(held'=min({won},{goal})) & {after} & (up'={may_ride} ? 2*{stake} : 0) "
            f"& (main'={may_ride} ? {main} : 5)"
            for main, p in wins.items()
        )
        out = (
            f"{1 - sum(wins.values())}:(held'=held-{stake}-{paid}) & {after} & (up'=0) & (main'=5)"
        )
        return " + ".join([*nicks, out]) + ";"

    def commands() -> Iterator[str]:
        thrown = {5: Fraction(8, 24), 6: Fraction(10, 24), 7: Fraction(6, 24)}
        options = [(thrown, 0), *(({main: Fraction(1)}, fee) for main in thrown)]
        for mains, paid in options:
            for stake in range(1, (goal + 1) // 2 + 1):
                can = f"up=0 & held>={stake + paid} & held<{goal}"
                yield f"[] {can} -> {round_of(mains, str(stake), paid)}"
        yield "[] up>0 -> (up'=0) & (main'=5);"
        for main in thrown:
            yield f"[] up>0 & main={main} -> {round_of({main: Fraction(1)}, 'up', 0)}"

    variables = [f"held: [0..{goal}] init {start};", "count: [0..2] init 0;"]
    variables += [f"up: [0..{goal}] init 0;", "main: [5..7] init 5;"]
    return _program(goal, variables, commands())
