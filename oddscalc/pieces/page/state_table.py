"""A bet as a table of states, so that the page can settle it and price it as it goes."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from oddscalc import limits
from oddscalc.analysis.second_opinion import confirm
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Settlement
from oddscalc.figures import exact, percent
from oddscalc.games.dice import Throw
from oddscalc.houses.chips import Chips
from oddscalc.markov.chain import End, Number, State, explore, past_limit
from oddscalc.markov.solve import ONE, probability_from_each
from oddscalc.pieces.page.money import as_pair, likely_amounts
from oddscalc.play.chips import exact_stakes, stake_unit, whole_stake
from oddscalc.play.hazard import is_spoilt_by_a_choice
from oddscalc.play.odds import point_of
from oddscalc.play.position import Position
from oddscalc.play.wager import Wager
from oddscalc.teaching.derivation.state_names import states_words
from oddscalc.teaching.rounds import key_total, openings

_ANYWHERE = "any state"
_MOST_NAMED = 500
"""Words for more states would make the page slow to print and to open."""


class StateTable:
    """A wager at one price, from every state in which the page can have it."""

    def __init__(self, wager: Wager, throws: Sequence[Throw]) -> None:
        self._wager, self._throws = wager, throws
        self._solved, self._follower = wager.bet.solved, wager.bet.follower
        self._states: list[State] = []
        self._numbers: dict[State, int] = {}
        self._ends: dict[Any, int] = {}

    def entry(self, position: Position) -> int:
        return self._number(self._wager.state(position))

    def _number(self, state: State | End) -> int:
        """The number by which the page knows a state. That of an end is negative."""
        if isinstance(state, End):
            return self._ends.setdefault(state.outcome, ~len(self._ends))
        if state not in self._numbers:
            if len(self._states) == limits.PAGE_STATES:
                raise past_limit(limits.PAGE_STATES, "states")
            self._numbers[state] = len(self._states)
            self._states.append(state)
        return self._numbers[state]

    def data(self) -> dict[str, Any]:
        rows, named = [], []
        for state in self._states:  # which grows as new states are numbered
            rows.append([self._number(self._follower.after(state, t)) for t in self._throws])
            named.append(dict(self._on_naming(state)))
        columns = [*zip(*rows, strict=True)]
        shares: dict[tuple[int, ...], Number] = {}
        for column, throw in zip(columns, self._throws, strict=True):
            shares[column] = shares.get(column, 0) + self._solved.dice.throws[throw]
        unlike, reached = [*shares], _ends_reached(rows)
        bet = self._wager.bet
        paid, wagers = bet.in_chips.bet, [self._wager._replace(memory=m) for _, m in self._states]
        own_points = [point_of(each, paid.game.home) for each in wagers]
        ends = [self._end(paid.settle(result)) for result in self._ends]
        exact_stake = min(exact_stakes(paid, whole_stake(paid), None, None), default=1)
        return {
            "playedIn": stake_unit(paid, bet.rounding),
            "exactIn": exact_stake,
            "amounts": likely_amounts(exact_stake, bet.limits) or likely_amounts(1, bet.limits),
            "shares": likely_amounts(exact_stake, Chips()),
            "greatestGain": as_pair(bet.greatest_gain),
            "column": [unlike.index(column) for column in columns],
            "moves": unlike,
            "named": named if any(named) else [],
            "untouched": [n for n, each in enumerate(wagers) if each.is_untouched],
            "points": own_points if any(own_points) else [],
            "odds": self._odds(shares, reached),
            "where": [*map(self._where, self._states)] if len(rows) <= _MOST_NAMED else [],
            "ends": ends,
            "decided": _decided(reached, ends),
        }

    def _end(self, settlement: Settlement) -> dict[str, Any]:
        """What it brings for each chip staked, before any rounding."""
        charged = [part.commission for part, line in settlement.legs if part.charge_on(line)]
        return {
            "gain": as_pair(settlement.gain),
            "commission": as_pair(settlement.gain - (settlement.net or 0)),
            "leastCommission": max((each.least for each in charged if each), default=0),
            "wins": settlement.side is Side.WIN,
        }

    def _where(self, state: State) -> str:
        """What the bet remembers in this state, in words, if anything."""
        if state[1] == self._follower.start[1]:
            return ""
        return f"{states_words(self._solved.bet.watched_game, self._solved.dice, [state])}."

    def _on_naming(self, state: State) -> Iterator[tuple[int | None, int | None]]:
        """Where it goes when the player names or keeps each key total. None if handed back."""
        game, follower = self._solved.house.game, self._follower
        (phase, turn), memory = state
        if phase != game.home or not self._solved.bet.watched_game.follows_game:
            return
        goes_back = is_spoilt_by_a_choice(self._wager._replace(memory=memory), game)
        for at in openings(game) if game.kept else ():
            moved = follower.moved_to(state, at, turn)
            yield key_total(game, at), None if goes_back else self._number(moved)

    def _odds(self, shares: Mapping[tuple[int, ...], Number], reached: list[set[int]]) -> list[str]:
        """How it stands in each state. `shares` has the probability of each column of moves."""
        solved, numbers = self._solved, range(len(reached))
        sides = {n: End(solved.bet.settle(outcome).side) for outcome, n in self._ends.items()}

        def step(number: Any) -> Iterator[tuple[Any, Number]]:
            if number == _ANYWHERE:
                return ((each, ONE / len(numbers)) for each in numbers)
            return ((sides.get(to[number], to[number]), p) for to, p in shares.items())

        chain, wins = explore(_ANYWHERE, step), [Fraction(0)] * len(numbers)
        if Side.WIN in chain.outcomes:
            wins = [*map(exact, probability_from_each(chain, Side.WIN, numbers, lambda _: 0))]
        if (start := self._numbers.get(self._follower.start)) is not None:
            confirm({solved.bet.phrase: (exact(solved.probability(Side.WIN)), wins[start])})
        can_lose = (any(sides[end].outcome is Side.LOSE for end in ends) for ends in reached)
        return [*map(_as_it_stands, wins, can_lose)]


def _ends_reached(rows: Sequence[Sequence[int]]) -> list[set[int]]:
    """The ends that can still come, from each state."""
    reached = [{to for to in row if to < 0} for row in rows]
    onward = [{to for to in row if to >= 0} for row in rows]
    grew = True
    while grew:
        grew = False
        for state in reversed(range(len(rows))):
            more = reached[state].union(*(reached[to] for to in onward[state]))
            grew, reached[state] = grew or more != reached[state], more
    return reached


def _decided(reached: list[set[int]], ends: list[dict[str, Any]]) -> dict[int, int]:
    """The end of each state from which all that can come is paid alike."""
    pays = ({ends.index(ends[~end]) for end in each} for each in reached)
    return {state: min(each) for state, each in enumerate(pays) if len(each) == 1}


@lru_cache(maxsize=1024)
def _as_it_stands(win: Fraction, can_lose: bool) -> str:
    if not win:
        return "It cannot win now."
    return f"From here it wins {percent(win)} of the time." if can_lose else "It cannot lose now."
