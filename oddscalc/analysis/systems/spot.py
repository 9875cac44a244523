"""A spot on the cloth: the wagers on one bet of a system, from throw to throw."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from oddscalc.analysis.rulings.position import Position
from oddscalc.analysis.systems.reading import Staked
from oddscalc.betting.automata.memory import Memory
from oddscalc.betting.bet import Settlement
from oddscalc.betting.chain import Follower
from oddscalc.games.dice import Throw
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End, State
from oddscalc.play import chips
from oddscalc.play.prices import is_banked

Standing: TypeAlias = tuple[int, ...]
"""The wagers on a spot, sorted. Each is a number, which is quicker to hash than its memory."""


class _Wager(NamedTuple):
    solved: Solved
    memory: Memory
    without_odds: bool = False
    """Where play closed before its odds could go down."""


class Moved(NamedTuple):
    """What each throw does to a spot, in the order of the throws."""

    standing: list[Standing]
    nets: list[int]
    takes: list[int]
    """The house's."""
    down: int
    """The chips on the spot as the dice are thrown."""


class Spot:
    def __init__(self, staked: Staked, throws: Sequence[Throw]) -> None:
        self._staked = staked
        self._rounding = staked.solved.house.chips.rounding
        self._throws = [t if staked.solved.dice.apart else Throw.of(*t) for t in throws]
        self._followers = {
            each: Follower(each.bet.watched_game, each.dice) for each in staked.everywhere
        }
        self._wagers: list[_Wager] = []
        self._numbers: dict[_Wager, int] = {}
        self.most_standing = 0
        self.moved = cache(self._moved)
        self._new, self._paid = cache(self._new_wager), cache(self._payment)
        self._down = cache(self._on_the_table)

    @property
    def states(self) -> int:
        """How many different wagers it has seen."""
        return len(self._wagers)

    def _number(self, wager: _Wager) -> int:
        number = self._numbers.setdefault(wager, len(self._wagers))
        if number == len(self._wagers):
            self._wagers.append(wager)
        return number

    def _new_wager(self, position: Position) -> int | None:
        if self._staked.only_at not in (None, position.phase):
            return None
        if not (made := position.takes(self._staked.everywhere)):
            return None
        # Where it was made is forgotten, unless that changed its terms.
        solved = next(each for each in self._followers if each.bet.parts == made.bet.parts)
        return self._number(_Wager(solved, self._followers[made].start[1]))

    def _stake(self, solved: Solved) -> int:
        return chips.in_play(solved.bet, self._staked.stake, self._rounding)

    def _payment(self, solved: Solved, result: Any, without_odds: bool) -> tuple[int, int]:
        """The player's net, and the house's. Between players, the house has only its commission."""
        legs = solved.bet.settle(result).legs
        settlement = Settlement(tuple(leg for leg in legs if not (without_odds and leg[0].later)))
        paying = settlement, self._stake(solved), self._rounding
        net = chips.net_in_chips(*paying)
        return net, -net if is_banked(solved) else chips.commission_kept(*paying)

    def _on_the_table(self, solved: Solved, state: State | None) -> int:
        results = () if state is None else self._followers[solved].results_from(state, solved.dice)
        endings = map(solved.bet.settle, results)
        return chips.on_the_table(solved.bet, endings, self._stake(solved), self._rounding)

    def put_up(self, position: Position, standing: Standing) -> Standing:
        # One that no throw has touched is "already up", however many may stand.
        new = self._new(position)
        if new is not None and new not in standing and len(standing) < self._staked.up_to:
            standing = (*standing, new)
        self.most_standing = max(self.most_standing, len(standing))
        return standing

    def taken_down(self, position: Position, standing: Standing) -> Standing:
        """All but a wager that would be the same if it were made anew."""
        new = self._new(position)
        return tuple(
            w for w in standing if new is None or self._wagers[w][:2] != self._wagers[new][:2]
        )

    def _moved(self, position: Position, standing: Standing, is_last: bool) -> Moved:
        """No odds go down after a throw that `is_last`."""
        after: list[list[int]] = [[] for _ in self._throws]
        nets, takes, down = [0] * len(after), [0] * len(after), 0
        for number in standing:
            solved, memory, without_odds = self._wagers[number]
            follower, takes_odds = self._followers[solved], solved.bet.parts[-1].later
            state = follower.moved_to((None, memory), position.phase, position.turn)
            chips_up = self._down(solved, state if takes_odds else None)
            down += chips_up
            goes_without = without_odds or (
                is_last and takes_odds and chips_up == self._down(solved, None)
            )
            for place, throw in enumerate(self._throws):
                moved = follower.after(state, throw)
                if isinstance(moved, End):
                    net, take = self._paid(solved, moved.outcome, without_odds)
                    nets[place] += net
                    takes[place] += take
                else:
                    after[place].append(self._number(_Wager(solved, moved[1], goes_without)))
        return Moved([tuple(sorted(each)) for each in after], nets, takes, down)
