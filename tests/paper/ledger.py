"""A plain ledger that moves chips throw by throw. It shares no code with the product.

A house is the dictionary that its TOML file holds. A thing to watch is a pair: how many, and what.
"""

import re
from fractions import Fraction
from functools import cache
from itertools import product
from math import ceil, floor

THROWS = [(high, low) for high, low in product(range(1, 7), repeat=2) if high >= low]
NICKS = {5: {5}, 6: {6, 12}, 7: {7, 11}, 8: {8, 12}, 9: {9}}
PLURALS = {"nicks": "nick", "outs": "out", "naturals": "natural", "points made": "point made"}
COUNTS = {"two": 2, "three": 3}


class Table:
    """The state is (Main, Chance) in Hazard, and (7, point) in Craps."""

    def __init__(self, house):
        self.craps, self.rules = house["extends"] == "craps", house.get("rules", {})
        fixed = self.rules.get("main")
        self.home = (7 if self.craps else fixed if isinstance(fixed, int) else None), None

    def states(self):
        mains = [self.home[0]] if self.home[0] else range(5, 10)
        firsts = [(main, None) for main in mains]
        later = [self.throw(state, (total, 0))[1] for state in firsts for total in range(2, 13)]
        return list(dict.fromkeys([self.home, *firsts, *later]))

    def stage(self, state):
        if self.craps:
            return "point" if state[1] else "come-out"
        return "chance" if state[1] else "first throw" if state[0] else "main throw"

    def given(self, state):
        if state == self.home:
            return ""
        if self.craps:
            return f" given point {state[1]}"
        return f" given main {state[0]}" + (f" chance {state[1]}" if state[1] else "")

    def throw(self, state, faces, riding=False):
        """All that the throw is, and the state after it."""
        (main, chance), total = state, sum(faces)
        after = (main, None) if riding else self.home
        names = (
            ("natural", "craps", "point made", "seven-out") if self.craps else ("nick", "out") * 2
        )
        if main is None and 5 <= total <= 9:
            event, after = None, (total, None)
        elif main is None:
            event = "out" if self.rules.get("stray_throw") == "out" else None
        elif chance and total in (chance, main):
            event = names[2 if total == chance else 3]
        elif chance:
            event, after = None, state
        elif total in NICKS[main] or total in (2, 3, 11, 12):
            event = names[0 if total in NICKS[main] else 1]
        else:
            event, after = None, (main, total)
        seen = {str(total), event, "doubles" if faces[0] == faces[1] else None}
        if event == "craps" and total == self.rules.get("bar", 12):
            seen.add("barred craps")
        return seen, after


@cache
def thing(text):
    count, _, rest = text.partition(" ")
    if count in COUNTS:
        return COUNTS[count], {PLURALS.get(rest, rest if rest == "doubles" else rest[:-1])}
    return 1, set(text.split(" or "))


@cache
def gain(price):
    if price in ("push", "lose"):
        return Fraction(-(price == "lose"))
    return Fraction(price.replace(" to ", "/"))


class Stake:
    """One of the house's own bets. `step` gives its next memory, or the gain that it ends with."""

    start = (0, 0, None)

    def __init__(self, house, name, resting=False):
        self.table, self.bet = Table(house), house["bets"][name]
        rests = self.bet.get("group", "house") in self.table.rules.get("off_on_come_out", [])
        self.come_out = self.bet.get("come_out", "works")
        if self.come_out == "works" and (rests or resting):
            self.come_out = "off"

    def step(self, memory, state, faces, seen):
        on_come_out = self.table.stage(state) == "come-out"
        if on_come_out and self.come_out == "off":
            return memory
        ours, theirs, own = memory
        if self.bet.get("own_round"):
            seen, own = self.table.throw(own or self.table.home, faces)
        moved = self._race(ours, theirs, seen) if "wins" in self.bet else self._tiers(ours, seen)
        if self.bet.get("pushes") in seen - {None}:
            return Fraction(0)
        if isinstance(moved, tuple):
            return *moved, own
        return Fraction(0) if on_come_out and self.come_out == "returned" else moved

    def _race(self, ours, theirs, seen):
        text, _, ties = self.bet["wins"].partition(", ties ")
        first, word, second = re.split(" (before|within) ", text)
        (need, wanted), won = thing(first), gain(self.bet["pays"])
        ours += bool(wanted & seen)
        if word == "within":
            most, theirs, ties = int(second.split()[0]), theirs + 1, "win"
        else:
            most, feared = thing(second)
            theirs += bool(feared & seen)
        if ours == need:
            return won if theirs < most or ties == "win" else gain(ties)
        return Fraction(-1) if theirs == most else (ours, theirs)

    def _tiers(self, count, seen):
        pays, ends = self.bet["pays"], self.bet["ends"] in seen
        if self.bet["counts"] in seen and (not ends or self.bet["last_throw_counts"]):
            count += 1
        if not ends and count < max(pays):
            return count, 0
        reached = [tier for tier in pays if tier <= count]
        return gain(pays[max(reached)]) if reached else Fraction(-1)

    def commission(self):
        """For each chip staked, and whether it is paid up front."""
        if "commission" not in self.bet:
            return Fraction(0), False
        text, pays = self.bet["commission"], self.bet["pays"]
        best = max(map(gain, pays.values())) if isinstance(pays, dict) else gain(pays)
        rate = Fraction(text.partition("%")[0]) / 100
        return rate * (best if "of the win" in text else 1), "wins only" not in text

    def due(self, ended):
        charge, up_front = self.commission()
        rate, _, terms = self.bet.get("commission", "").partition("%")
        if ended > 0 and "of the win" in terms and not up_front:
            return Fraction(rate) / 100 * ended
        return charge if ended > 0 or (ended < 0 and up_front) else Fraction(0)


class Ledger:
    """A whole bet. It ends with (what is won or lost, the commission), for a stake of 1."""

    def __init__(self, house, name):
        self.table, bet = Table(house), house["bets"][name]
        names = bet.get("parts") or {bet.get("rides", name): 1}
        group = bet.get("group", "house")
        resting = name not in names and group in self.table.rules.get("off_on_come_out", [])
        whole = sum(names.values())
        self.parts = [(Stake(house, n, resting), Fraction(s, whole)) for n, s in names.items()]
        self.riding = "rides" in bet
        self.rounds = int(self.table.rules.get("dice_pass", "3")[0])
        self.outlay = 1 + sum(s * p.commission()[0] * p.commission()[1] for p, s in self.parts)
        self.step = cache(self._step)  # runs come to the same states again and again
        self.rounding = house.get("chips", {}).get("rounding", "down")

    def start(self, state):
        return state, 0, tuple(part.start for part, _ in self.parts)

    def _step(self, at, faces):
        state, wins, memories = at
        seen, after = self.table.throw(state, faces, self.riding)
        memories = tuple(
            part.step(memory, state, faces, seen) if isinstance(memory, tuple) else memory
            for (part, _), memory in zip(self.parts, memories, strict=True)
        )
        if any(isinstance(memory, tuple) for memory in memories):
            return after, wins, memories
        if self.riding:
            return self._ride(after, wins, memories[0])
        legs = list(zip(self.parts, memories, strict=True))
        return sum(s * end for (_, s), end in legs), sum(s * p.due(end) for (p, s), end in legs)

    def _ride(self, state, wins, ended):
        part = self.parts[0][0]
        charge, up_front = part.commission()
        first = charge if up_front else 0
        if ended < 0:
            return Fraction(-1), first
        if wins + (ended > 0) < self.rounds:
            return state, wins + (ended > 0), (part.start,)
        held = Fraction(1)
        for played in range(self.rounds):
            stake = held / (1 + first) if played else held
            held = stake * (1 + ended - (charge - first))
        return held - 1, first

    def play(self, state, throws):
        """The number of the throw that settles it and its end, or None."""
        at = self.start(state)
        for number, faces in enumerate(throws, 1):
            at = self.step(at, faces)
            if len(at) == 2:
                return number, at
        return None

    def chips(self, end, stake):
        won, due = (stake * amount for amount in end)
        if self.rounding == "nearest":
            return ceil(won - Fraction(1, 2)) - ceil(due - Fraction(1, 2))
        return floor(won) - ceil(due)

    def ends(self, state):
        """The probability of each end: list the states, then take them out one by one."""
        first, rows = self.start(state), {}
        waiting = [first]
        while waiting:
            if (at := waiting.pop()) not in rows and len(at) == 3:
                row = rows[at] = {}
                for faces in THROWS:
                    to = self.step(at, faces)
                    row[to] = row.get(to, 0) + Fraction(len(set(faces)), 36)
                waiting += row
        found = {first: Fraction(1)}
        for at in reversed(list(rows)):
            onward = rows.pop(at)
            leaves = 1 - onward.pop(at, 0)
            for row in (found, *rows.values()):
                if through := row.pop(at, 0):
                    for to, p in onward.items():
                        row[to] = row.get(to, 0) + through * p / leaves
        return found
