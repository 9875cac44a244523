"""Best play as a plain decision problem in fractions, which shares no code with the product.

`choices(state)` gives a list for each action, of (probability, next state). A state begins with
the chips held.
"""

from fractions import Fraction as F

import sympy

WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
NICKS = {5: (5,), 6: (6, 12), 7: (7, 11), 8: (8, 12), 9: (9,)}
WINS = {
    main: (
        sum(WAYS[total] for total in nicks)
        + sum(F(WAYS[c] ** 2, WAYS[c] + WAYS[main]) for c in range(4, 11) if c != main)
    )
    / 36
    for main, nicks in NICKS.items()
}


def values(plan, goal):
    """The probability of the goal from each state, given its one action."""
    numbers = {state: number for number, state in enumerate(plan)}
    rows = sympy.SparseMatrix(sympy.eye(len(plan), len(plan) + 1))
    for state, ways in plan.items():
        for p, to in ways:
            if to[0] >= goal:
                rows[numbers[state], -1] += p
            elif to in numbers:
                rows[numbers[state], numbers[to]] -= p
    solved = rows.to_DM().to_field().rref()[0].to_Matrix()[:, -1]
    return {state: F(x.p, x.q) for state, x in zip(plan, solved, strict=True)}


def best(start, choices, goal):
    actions, waiting = {}, [start]
    while waiting:
        if (state := waiting.pop()) not in actions and state[0] < goal:
            actions[state] = choices(state)
            waiting += [to for ways in actions[state] for _, to in ways]
    plan = {state: each[-1] for state, each in actions.items() if each}
    while True:
        known = values(plan, goal)

        def worth(ways, known=known):
            return sum(p * (1 if to[0] >= goal else known.get(to, 0)) for p, to in ways)

        greedy = {state: max(actions[state], key=worth) for state in plan}
        if not (better := {s: ways for s, ways in greedy.items() if worth(ways) > known[s]}):
            return known[start]
        plan |= better


class Caster:
    """A state is the chips held, the rounds played in the turn, and any Main and chips to ride."""

    def __init__(self, fee=None, rounds=3, least=1, most=999, thrown=True, stray_is_out=False):
        self.fee, self.rounds, self.least, self.most = fee, rounds, least, most
        self.thrown, self.out_of = thrown, 36 if stray_is_out else 24

    def round(self, held, played, stake, main, fee):
        mains = {main: 1} if main else {m: F(WAYS[m], self.out_of) for m in WINS}
        played = (played + 1) % self.rounds if self.rounds else 0
        may_ride = (played or not self.rounds) and 2 * stake <= self.most
        nicks = [
            (p * WINS[m], (held + stake - fee, played, (m, 2 * stake) if may_ride else None))
            for m, p in mains.items()
        ]
        return [*nicks, (1 - sum(p for p, _ in nicks), (held - stake - fee, played, None))]

    def choices(self, state):
        held, played, ride = state
        if ride:
            return [self.round(held, played, ride[1], ride[0], 0), [(1, (held, played, None))]]
        stakes = range(self.least, min(held, self.most) + 1)
        named = [(s, m, self.fee(s)) for s in stakes for m in WINS] if self.fee else []
        thrown = [(stake, None, 0) for stake in stakes] * self.thrown
        return [self.round(held, played, *way) for way in named + thrown if way[0] + way[2] <= held]

    def following(self, steps, goal):
        """The plan that a person would play from these steps of an answer."""

        def played(held, count, stake, main, fee, rides):
            for p, (after, later, ride) in self.round(held, count, stake, main, fee):
                if ride and rides.get(ride[0]):
                    assert after < goal
                    again = played(after, later, ride[1], ride[0], 0, {ride[0]: rides[ride[0]] - 1})
                    yield from ((p * q, to) for q, to in again)
                else:
                    yield p, (after, later, None)

        plan = {}
        for step in steps:
            count = (step.round or 1) - 1
            ways = played(step.chips, count, step.stake, step.main, step.fee, step.rides)
            plan[step.chips, count, None] = [*ways]
        return plan
