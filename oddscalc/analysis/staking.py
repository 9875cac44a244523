"""A player's stakes from round to round: always the same, or by a progression."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import gcd, inf
from typing import NamedTuple

from flint import fmpq

from oddscalc import limits
from oddscalc.betting.automata.watchers import Side
from oddscalc.errors import Refusal
from oddscalc.figures import common_denominator
from oddscalc.markov.chain import Number, TooLarge
from oddscalc.markov.horizon import Stops
from oddscalc.markov.rewards import RewardChain, explore_rewards
from oddscalc.play.chips import check_stake
from oddscalc.play.hazard import fee_in_chips, named_main
from oddscalc.play.wager import TableBet, Wager
from oddscalc.words import counted

ADD_A_CAP = 'Give the progression a cap, or a lower one: "up to 64 units".'


@dataclass(frozen=True)
class Round:
    """One wager, from its making to its settling, with any fee for naming the Main."""

    wager: Wager

    @cached_property
    def fee(self) -> int:
        solved = self.wager.bet.solved
        return fee_in_chips(solved.house, self.wager.stake) if named_main(solved) else 0

    @cached_property
    def needs(self) -> int:
        """The chips that a player must hold to play it."""
        return self.wager.needs + self.fee

    @cached_property
    def endings(self) -> list[tuple[Side, int, Number]]:
        """Each way in which it comes out, with the player's net and the probability."""
        bet, stake = self.wager.bet, self.wager.stake
        settlements = bet.in_chips.settlements
        return [(end.side, bet.net(end, stake) - self.fee, p) for end, p in settlements]

    @cached_property
    def other_side_nets(self) -> list[int]:
        """For each of the `endings`, the net of whoever pays the wins. The fee is the house's."""
        fee = self.fee if self.wager.is_banked else 0
        results = self.wager.bet.solved.solution.results
        return [self.wager.settled(result).other_side_net + fee for result in results]

    @cached_property
    def nets(self) -> dict[int, Number]:
        nets: dict[int, Number] = {}
        for _, net, p in self.endings:
            nets[net] = nets.get(net, 0) + p
        return nets

    @cached_property
    def unit(self) -> int:
        """The greatest number of chips that divides every net."""
        return gcd(*self.nets) or 1

    @cached_property
    def denominator(self) -> int:
        return common_denominator(p for p in self.nets.values() if isinstance(p, fmpq))


class RoundReward(NamedTuple):
    """The chips that one round moves."""

    net: int
    other_side_net: int
    needs: int
    """The chips that the player must hold before it."""


class StakeChange(NamedTuple):
    times: int = 1
    plus: int = 0


class Progression(NamedTuple):
    """How each stake follows from the last."""

    first: int
    changes: dict[Side, StakeChange]
    """A result that has none brings back the first stake."""
    cap: int | None = None
    starts_again: bool = False
    """Whether a stake that would pass the cap goes back to the first."""
    table_caps: bool = False
    """Whether the cap is the house's limit."""

    def after(self, stake: int, side: Side) -> int:
        if side is Side.PUSH:
            return stake
        if side not in self.changes:
            return self.first
        times, plus = self.changes[side]
        wanted = max(self.first, stake * times + plus)
        if self.cap is None or wanted <= self.cap:
            return wanted
        return self.first if self.starts_again and stake == self.cap else self.cap


class Staking:
    """One bet made over and over. The round at each stake is worked out when it is first met."""

    def __init__(self, bet: TableBet, stake: int, progression: Progression | None = None) -> None:
        self.bet, self.stake, self.progression = bet, stake, progression
        self._rounds: dict[int, Round] = {}

    def round(self, stake: int) -> Round:
        if stake not in self._rounds:
            if len(self._rounds) == limits.PROGRESSION_STAKES:
                raise TooLarge(
                    f"This passes through more than {limits.PROGRESSION_STAKES:,} different "
                    f"stakes, which is the limit. {ADD_A_CAP}"
                )
            self._rounds[stake] = Round(Wager.of(self.bet, stake))
        return self._rounds[stake]

    @property
    def first(self) -> Round:
        return self.round(self.stake)

    @property
    def first_rounded(self) -> Round:
        """The first round met so far whose stake is not paid exactly, or else the very first."""
        inexact = (r for s, r in self._rounds.items() if self.bet.exact_stakes(s) != (s,))
        return next(inexact, self.first)

    def ways(self, stake: int) -> Iterator[tuple[int, int, Number]]:
        """For each ending of a round: the next stake, the net and the probability."""
        for side, net, p in self.round(stake).endings:
            yield self.progression.after(stake, side) if self.progression else stake, net, p

    def chain(self, stakes: set[int]) -> RewardChain:
        """The chain of stakes. Play never goes on from one that is not among `stakes`."""
        out_of = common_denominator(p for *_, p in self.first.endings)

        def step(stake: int) -> Iterator[tuple[int, RoundReward, int]]:
            played = self.round(stake)
            if stake not in stakes:
                yield stake, RoundReward(0, 0, played.needs), out_of
                return
            for (to, net, p), other in zip(self.ways(stake), played.other_side_nets, strict=True):
                yield to, RoundReward(net, other, played.needs), int(p * out_of)

        return explore_rewards(self.stake, step, out_of)

    def within(self, rounds: int, stops: Stops) -> set[int]:
        """The stakes that a player can come to make, each with the best net that leads to it."""
        best, stakes = {self.stake: 0}, {self.stake}
        steps: dict[int, list[tuple[int, int, float]]] = {}
        has_floor = stops.least(0) > -inf
        for _ in range(rounds - 1):
            after: dict[int, int] = {}
            for stake, net in best.items():
                if stake not in steps:
                    ways = self.ways(stake)
                    steps[stake] = [(to, n, stops.least(self.round(to).needs)) for to, n, _ in ways]
                for to, gain, least in steps[stake]:
                    if net + gain >= max(least, after.get(to, least)):
                        after[to] = int(min(net + gain, stops.most))
            # With no floor, a stake's net makes no difference, so only new stakes are followed.
            best = after if has_floor else {to: 0 for to in after if to not in stakes}
            stakes |= best.keys()
        return stakes


def check_start(first: Round, start: int) -> None:
    check_stake(start, "starting bankroll")
    if start < first.needs:
        raise Refusal(
            f"The bet takes {counted(first.needs, 'chip')} with any odds, commission and fee, and "
            f"the bankroll is only {start:,}. Start with more, or stake less."
        )
