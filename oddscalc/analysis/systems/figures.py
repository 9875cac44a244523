"""The figures of a system: for a throw, for a turn and for a night, on both sides of the table."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import add, attrgetter, itemgetter
from typing import TypeAlias

from flint import fmpq

from oddscalc.analysis.night import (
    NightFigures,
    exact_moments,
    how_it_ends,
    lasting,
    needs_of_player,
    with_stops,
)
from oddscalc.analysis.systems.chain import SystemChains, ThrowReward
from oddscalc.analysis.systems.wagers import SystemBet
from oddscalc.figures import Figure, exact, negated, to_flint
from oddscalc.markov.chain import TooLarge
from oddscalc.markov.horizon import Gain, Stops, check_work, reserve, totals
from oddscalc.markov.rewards import ZERO, RewardChain

Nets: TypeAlias = tuple[int, ...]
"""What a throw moves: the house's net, then the player's net on each bet and on the fee."""


@dataclass(frozen=True)
class Moments:
    mean: Fraction
    variance: Fraction


def _net(chips: Nets) -> int:
    return sum(chips[1:])


def _mean(times: Mapping[Nets, fmpq], worth: Callable[[Nets], int]) -> Fraction:
    return exact(sum((each * worth(chips) for chips, each in times.items()), ZERO))


def _moments(shares: Mapping[Nets, fmpq], worth: Callable[[Nets], int]) -> Moments:
    mean = _mean(shares, worth)
    return Moments(mean, exact(_mean(shares, lambda chips: worth(chips) ** 2) - mean * mean))


def _chips(thrown: ThrowReward) -> Nets:
    return thrown.house_net, *thrown.nets


class SolvedSystem:
    """A system's figures, in chips. A `place` is that of a bet, or after the last, of the fee."""

    def __init__(self, bets: Sequence[SystemBet]) -> None:
        self.chains = SystemChains(bets)
        self._chain = chain = self.chains.endless()
        self.rewards = {thrown for row in chain.rows for _, thrown in row}
        """All that one throw can do."""
        passed = {to for row in chain.rows for to, thrown in row if thrown.dice_pass}
        self.outlasting = [
            i for i in range(len(bets)) if any(chain.states[s][1][i].wagers for s in passed)
        ]
        """The places of the bets that can still stand when the dice pass."""
        stakes = {tuple(each.stake for each in chain.states[s][1]) for s in passed}
        self.stakes_run_on = stakes != {tuple(bet.stake for bet in bets)}
        """Whether a progression can start a later turn at another stake."""
        with self._refused_if_large():
            turn = self.chains.turn(chain).relabelled(lambda to, it: (to, (_chips(it), it.is_late)))
            self.per_turn = Moments(*map(exact, turn.mean_and_variance(lambda it: _net(it[0]))))
            self._in_a_turn: dict[Nets, fmpq] = defaultdict(fmpq)
            for (chips, _), times in turn.earned.items():
                self._in_a_turn[chips] += times
            length = sum((times for (_, late), times in turn.earned.items() if not late), ZERO)
            if self.outlasting or self.stakes_run_on:
                self._shares = chain.relabelled(lambda to, thrown: (to, _chips(thrown))).long_run()
            else:  # every turn is like the first
                self._shares = {chips: times / length for chips, times in self._in_a_turn.items()}
        self.throws_per_turn = exact(length)

    def per_throw(self, place: int | None = None) -> Moments:
        """The player's net on one throw in the long run: on one bet, or else on all."""
        return _moments(self._shares, _net if place is None else itemgetter(place + 1))

    def mean_per_turn(self, place: int) -> Fraction:
        return _mean(self._in_a_turn, itemgetter(place + 1))

    def house_means(self) -> tuple[Fraction, Fraction]:
        """The house's mean net on a throw, and on a turn."""
        return _mean(self._shares, itemgetter(0)), _mean(self._in_a_turn, itemgetter(0))

    def night(
        self, throws: int, confidence: Fraction, stops: Stops
    ) -> tuple[NightFigures, Figure | None]:
        """The figures of a night, and the house's mean net on it, if that is known."""
        with lasting(
            throws, "throw", "Fewer bets also help, and so do stakes with a common factor."
        ):
            if stops:
                return self._with_stops(throws, confidence, stops)
            return self._to_the_end(throws, confidence)

    def _with_stops(
        self, throws: int, confidence: Fraction, stops: Stops
    ) -> tuple[NightFigures, Figure | None]:
        with self._refused_if_large():
            player = _ending_in(*self.chains.stopping(self._chain), _players_net)
        figures, _ = with_stops(player, throws, confidence, stops)
        # Only the player's net is followed, so the take is known only where it mirrors that.
        if all(thrown.house_net == -_players_net(thrown) for thrown in self.rewards):
            return figures, negated(figures.mean)
        return figures, None if any(each.house_net for each in self.rewards) else exact(0)

    def _to_the_end(self, throws: int, confidence: Fraction) -> tuple[NightFigures, Figure]:
        chain, take, before_last = self._chain, attrgetter("house_net"), throws - 1
        staking = chain.relabelled(lambda to, it: (to, Gain(sum(it.nets), it.down - it.nets[-1])))
        with self._refused_if_large():
            last = self.chains.last_throw(chain)
            player, house = _ending_in(chain, last, _players_net), _ending_in(chain, last, take)
            paying = _ending_in(chain, last, take, lambda taken, needed: max(0, needed - taken))
        check_work(player, paying, before_last)
        nets = totals(player, before_last).distribution
        player_needs = needs_of_player(staking, throws, confidence)
        needs = player_needs, reserve(paying, before_last, to_flint(confidence))
        moments = exact_moments(player, before_last)
        figures = NightFigures(*how_it_ends(nets), *moments, nets, confidence, *needs)
        return figures, exact_moments(house, before_last)[0]

    @contextmanager
    def _refused_if_large(self) -> Iterator[None]:
        try:
            yield
        except TooLarge:
            raise self.chains.too_large("too many ways to be solved together") from None


def _players_net(thrown: ThrowReward) -> int:
    return sum(thrown.nets)


def _ending_in(
    chain: RewardChain,
    last: RewardChain,
    worth: Callable[[ThrowReward], int],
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
