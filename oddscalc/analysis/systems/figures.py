"""The figures of a system: for a throw, for a turn and for a night, on both sides of the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import add, attrgetter
from typing import TypeAlias

from flint import fmpq

from oddscalc.analysis.night import NightFigures, how_it_ends, within_night_limits
from oddscalc.analysis.systems.chain import SystemChains, ThrowReward
from oddscalc.analysis.systems.wagers import SystemBet
from oddscalc.figures import Figure, exact, negated, to_flint
from oddscalc.markov.chain import TooLarge
from oddscalc.markov.horizon import Gain, Stops, check_work, mean_and_variance, reserve
from oddscalc.markov.rewards import ZERO, RewardChain

Worth: TypeAlias = Callable[[ThrowReward], int]
"""Picks one figure from what a throw moves."""
_NET: Worth = attrgetter("net")
_HOUSE_NET: Worth = attrgetter("house_net")


@dataclass(frozen=True)
class Moments:
    mean: Fraction
    variance: Fraction


def _mean(times: Mapping[ThrowReward, fmpq], worth: Worth) -> Fraction:
    return exact(sum((each * worth(thrown) for thrown, each in times.items()), ZERO))


def _moments(shares: Mapping[ThrowReward, fmpq], worth: Worth) -> Moments:
    mean = _mean(shares, worth)
    return Moments(mean, exact(_mean(shares, lambda thrown: worth(thrown) ** 2) - mean * mean))


def _only_payments(to: int, thrown: ThrowReward) -> tuple[int, ThrowReward]:
    """A step without what no mean depends on, so that more states can be merged."""
    return to, ThrowReward(thrown.nets, thrown.house_net, is_late=thrown.is_late)


class SolvedSystem:
    """A system's figures, in chips. A `place` is that of a bet, or after the last, of the fee."""

    def __init__(self, bets: Sequence[SystemBet]) -> None:
        self.chains = SystemChains(bets)
        self._chain = chain = self.chains.endless()
        self.rewards = {thrown for row in chain.rows for _, thrown in row}
        """All that one throw can do."""
        passed = {to for row in chain.rows for to, thrown in row if thrown.dice_pass}
        left_up = [up for _, up in map(chain.states.__getitem__, passed)]
        self.outlasting = [i for i in range(len(bets)) if any(up[i].wagers for up in left_up)]
        """The places of the bets that can still stand when the dice pass."""
        stakes = {tuple(each.stake for each in up) for up in left_up}
        self.stakes_run_on = stakes != {tuple(bet.stake for bet in bets)}
        """Whether a progression can start a later turn at another stake."""
        with self._refused_if_large():
            turn = self.chains.turn(chain).relabelled(_only_payments)
            self.per_turn = Moments(*map(exact, turn.mean_and_variance(_NET)))
            self._in_a_turn = turn.earned
            length = sum((times for it, times in turn.earned.items() if not it.is_late), ZERO)
            if self.outlasting or self.stakes_run_on:
                self._shares = chain.relabelled(_only_payments).long_run()
            else:  # every turn is like the first
                self._shares = {thrown: times / length for thrown, times in turn.earned.items()}
        self.throws_per_turn = exact(length)

    def per_throw(self, place: int | None = None) -> Moments:
        """The player's net on one throw in the long run: on one bet, or else on all."""
        return _moments(self._shares, _NET if place is None else lambda it: it.nets[place])

    def mean_per_turn(self, place: int) -> Fraction:
        return _mean(self._in_a_turn, lambda it: it.nets[place])

    def house_means(self) -> tuple[Fraction, Fraction]:
        """The house's mean net on a throw, and on a turn."""
        return _mean(self._shares, _HOUSE_NET), _mean(self._in_a_turn, _HOUSE_NET)

    def night(
        self, throws: int, confidence: Fraction, stops: Stops
    ) -> tuple[NightFigures, Figure | None]:
        """The figures of a night, and the house's mean net on it, if that is known."""
        with within_night_limits(
            throws, "throw", "Fewer bets also help, and so do stakes with a common factor."
        ):
            if stops:
                return self._with_stops(throws, confidence, stops)
            return self._to_the_end(throws, confidence)

    def _with_stops(
        self, throws: int, confidence: Fraction, stops: Stops
    ) -> tuple[NightFigures, Figure | None]:
        with self._refused_if_large():
            player = _ending_in(*self.chains.stopping(self._chain), _NET)
        check_work(player, None, throws, stops)
        figures, _ = how_it_ends(player, throws, confidence, stops)
        # Only the player's net is followed, so the take is known only where it mirrors that.
        if all(thrown.house_net == -thrown.net for thrown in self.rewards):
            return figures, negated(figures.mean)
        return figures, None if any(each.house_net for each in self.rewards) else exact(0)

    def _to_the_end(self, throws: int, confidence: Fraction) -> tuple[NightFigures, Figure]:
        chain, before_last = self._chain, throws - 1
        staking = chain.relabelled(lambda to, it: (to, Gain(it.net, it.down + it.fee)))
        with self._refused_if_large():
            last = self.chains.last_throw(chain)
            player, house = _ending_in(chain, last, _NET), _ending_in(chain, last, _HOUSE_NET)
            paying = _ending_in(chain, last, _HOUSE_NET, _needed_before)
        check_work(player, paying, before_last)
        figures, _ = how_it_ends(player, before_last, confidence)
        figures = figures._replace(
            player_needs=reserve(staking, before_last, to_flint(confidence)),
            house_needs=reserve(paying, before_last, to_flint(confidence)),
        )
        return figures, exact(mean_and_variance(house, before_last)[0])

    @contextmanager
    def _refused_if_large(self) -> Iterator[None]:
        try:
            yield
        except TooLarge:
            raise self.chains.too_large("too many ways to be solved together") from None


def _needed_before(net: int, needed_after: int) -> int:
    """The chips that a side must hold before a throw, so as to have enough after it."""
    return max(0, needed_after - net)


def _ending_in(
    chain: RewardChain,
    last: RewardChain,
    worth: Worth,
    then: Callable[[int, int], int] = add,
) -> RewardChain:
    """The chain of one side's gains, each with the rest of a night that closes there."""
    last = last.relabelled(lambda to, it: (to, worth(it) if isinstance(it, ThrowReward) else it))
    results = last.results(then)
    rests = {number: frozenset(results[to].items()) for to, number in last.rows[0]}
    rows = [
        {(to, (thrown, rests[number])): weight for (to, thrown), weight in row.items()}
        for number, row in enumerate(chain.rows)
    ]
    return replace(chain, rows=rows).relabelled(lambda to, it: (to, Gain(worth(it[0]), rest=it[1])))
