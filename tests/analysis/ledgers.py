"""A dealer's ledger for Craps and one for Hazard, which share no code with the product.

Each takes a state and two dice. It gives the next state, the player's net, the house's net, the
chips that were needed before the throw, and whether the dice pass. Once play has closed, `left`
gives what must be played out, and `late` takes that through a throw.
"""

from collections import Counter
from fractions import Fraction as F
from functools import cache, reduce
from itertools import product
from typing import NamedTuple

import sympy

THROWS = [(a, b, F(1 if a == b else 2, 36)) for a, b in product(range(1, 7), repeat=2) if a <= b]
WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


def line(point, total):
    """1 or -1 for whoever backs the dice, else 0; and the point after."""
    if not point:
        return (1, 0) if total in (7, 11) else (-1, 0) if total in (2, 3, 12) else (0, total)
    return (1, 0) if total == point else (-1, 0) if total == 7 else (0, point)


class Craps(NamedTuple):
    passes: int = 0
    comes: int = 0
    most_comes: int = 1
    odds: int = 0
    donts: int = 0
    place_6: int = 0
    place_works: bool = True
    field: int = 0
    hard_8: int = 0
    buy_4: int = 0
    start = (0, ())

    def _backed(self, stake, point, total, odds_work=True):
        result, after = line(point, total)
        odds = stake * self.odds if point and odds_work else 0
        return stake + odds * 6 // WAYS[point or 7] if result > 0 else result * (
            stake + odds
        ), after

    def throw(self, state, a, b):
        (point, comes), total = state, a + b
        if point and self.comes and len(comes) < self.most_comes:
            comes = (*comes, 0)
        commission = -(-self.buy_4 // 20)
        down = self.passes * (1 + self.odds * bool(point)) + self.donts + self.place_6 + self.field
        down += sum(self.comes * (1 + self.odds * bool(come)) for come in comes)
        down += self.hard_8 + self.buy_4 + commission
        net, after = self._backed(self.passes, point, total)
        net -= self.donts * line(point, total)[0] * (point > 0 or total != 12)
        standing = []
        for come in comes:
            won, moved = self._backed(self.comes, come, total, odds_work=point > 0)
            net += won
            standing += [moved] * bool(moved)
        if point or self.place_works:
            net += {6: self.place_6 * 7 // 6, 7: -self.place_6}.get(total, 0)
        net += self.field * (2 if total in (2, 12) else -1 if 5 <= total <= 8 else 1)
        net += self.hard_8 * (9 if a == b == 4 else -(total in (7, 8)))
        net += {4: 2 * self.buy_4 - commission, 7: -self.buy_4 - commission}.get(total, 0)
        return (after, tuple(sorted(standing))), net, -net, down, point > 0 and total == 7

    def left(self, state, total):
        """Each line bet that has a number, with odds unless the last throw gave it that number."""
        point, comes = state
        bets = [(self.comes, come, come != total) for come in comes]
        bets += [(self.passes, point, point != total)] * bool(point and self.passes)
        bets += [(-self.donts, point, False)] * bool(point and self.donts)
        return (point, tuple(bets)) if bets else None

    def late(self, state, a, b):
        (point, bets), total, net, standing = state, a + b, 0, []
        for stake, number, has_odds in bets:
            won, stands = self._backed(stake, number, total, has_odds and point > 0)
            net += won
            standing += [(stake, number, has_odds)] * bool(stands)
        return (line(point, total)[1], tuple(standing)) if standing else None, net, -net


class Hazard(NamedTuple):
    """The caster stakes on each round, or lets a stake ride for three wins."""

    stake: int
    rides: bool = False
    named: int = 0
    fee: int = 0
    banked: bool = False
    start = (0, 0, 0, 0)

    def throw(self, state, a, b):
        (main, chance, rounds, wins), total = state, a + b
        fee = self.fee if self.named and not main else 0
        main, result = main or self.named, 0
        if not main:
            main = total if 5 <= total <= 9 else 0
        elif chance:
            result = (total == chance) - (total == main)
        elif total == main or (main, total) in ((6, 12), (8, 12), (7, 11)):
            result = 1
        elif total in (2, 3, 11, 12):
            result = -1
        else:
            chance = total
        net, passes = result * self.stake, bool(result) and rounds == 2
        if result > 0 and self.rides:
            net, wins = (7 * self.stake, 0) if wins == 2 else (0, wins + 1)
        if result:
            wins *= result > 0
            main, chance, rounds = main if wins else 0, 0, (rounds + 1) % 3
        take = fee - net * self.banked
        return (main, chance, rounds, wins), net - fee, take, self.stake + fee, passes

    def left(self, state, total):
        return state if state[0] else None

    def late(self, state, a, b):
        to, net, take, *_ = self.throw(state, a, b)
        return self.left(to, a + b), net, take


@cache
def played_out(ledger, state):
    """The probability of each run of (net, take) by which what is left is settled."""
    if state is None:
        return {(): F(1)}
    states, rows = [state], []
    for at in states:
        rows.append(row := [(*ledger.late(at, a, b), p) for a, b, p in THROWS])
        states += dict.fromkeys(to for to, net, *_ in row if to and not net and to not in states)
    matrix, runs = sympy.eye(len(states)), Counter()
    for number, row in enumerate(rows):
        for to, net, _, p in row:
            if to and not net:
                matrix[states.index(to), number] -= p
    visits = matrix.row_join(sympy.eye(len(states))[:, 0]).to_DM().to_field().rref()[0].to_Matrix()
    for times, row in zip(visits[:, -1], rows, strict=True):
        for to, net, take, p in row:
            for run, q in played_out(ledger, to).items() if net or not to else ():
                runs[(net, take), *run] += F(times.p, times.q) * p * q
    return runs


def turn(ledger):
    """The mean and variance of a turn's net, its mean length, and the most chips needed."""
    states, rows = [ledger.start], []
    for state in states:
        rows.append([(*ledger.throw(state, a, b), p) for a, b, p in THROWS])
        states += dict.fromkeys(to for to, *_, end, _ in rows[-1] if not end and to not in states)
    matrix = sympy.eye(len(states))
    for number, row in enumerate(rows):
        for to, _, _, _, end, p in row:
            if not end:
                matrix[number, states.index(to)] -= p

    def total(each):
        known = sympy.Matrix([sum(way[-1] * each(*way[:-1]) for way in row) for row in rows])
        solved = matrix.row_join(known).to_DM().to_field().rref()[0].to_Matrix()[:, -1]
        return {state: F(x.p, x.q) for state, x in zip(states, solved, strict=True)}

    def rest(to, net, power):
        runs = played_out(ledger, ledger.left(to, 0)).items()
        return sum(p * (net + sum(late for late, _ in run)) ** power for run, p in runs)

    mean = total(lambda to, net, take, down, end: rest(to, net, 1) if end else net)
    square = total(
        lambda to, net, _, __, end: rest(to, net, 2) if end else net * (net + 2 * mean[to])
    )
    start, most = ledger.start, max(way[3] for row in rows for way in row)
    return mean[start], square[start] - mean[start] ** 2, total(lambda *_: 1)[start], most


def night(ledger, throws, follow):
    """The distribution of what `follow(so far, net, take, needed)` makes of the throws."""

    @cache
    def steps(state, is_last):
        """The ways to each next state with its chips. Many throws do the same."""
        found = Counter()
        for a, b, p in THROWS:
            to, *chips, _ = ledger.throw(state, a, b)
            found[ledger.left(to, a + b) if is_last else to, tuple(chips)] += int(36 * p)
        return found

    going = {(ledger.start, (0, 0)): 1}  # in ways, which add up faster than fractions
    for number in range(1, throws + 1):
        after = Counter()
        for (state, held), ways in going.items():
            for (to, chips), times in steps(state, number == throws).items():
                after[to, follow(held, *chips)] += ways * times
        going = after
    by_run = Counter()
    for (left, held), ways in going.items():
        for run in played_out(ledger, left):
            _, end = reduce(lambda so_far, chips: follow(so_far, *chips, None), run, held)
            by_run[left, run, end] += ways
    ends = Counter()
    for (left, run, end), ways in by_run.items():
        ends[end] += played_out(ledger, left)[run] * ways
    return Counter({end: ways / 36**throws for end, ways in ends.items()})
