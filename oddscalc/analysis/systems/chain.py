"""A system as a chain whose steps are throws, each with the chips that it moves."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from oddscalc import limits
from oddscalc.analysis.systems.wagers import BetWagers, SystemBet, WagersUp
from oddscalc.errors import Refusal
from oddscalc.figures import common_denominator
from oddscalc.games.marks import Happens
from oddscalc.markov.chain import State, TooLarge
from oddscalc.markov.rewards import END, RewardChain, explore_rewards
from oddscalc.play.engine import ThrowDice, push
from oddscalc.play.hazard import KeepMain, NameMain, fee_in_chips, is_the_casters, named_main
from oddscalc.play.position import Position
from oddscalc.play.table import Table
from oddscalc.play.wager import Wager
from oddscalc.words import listed, quoted

SystemState: TypeAlias = tuple[Position, tuple[WagersUp, ...]]
"""The table's position, and the wagers on each bet."""


class ThrowReward(NamedTuple):
    """The chips that one throw moves."""

    nets: tuple[int, ...]
    """The player's net on each bet, and last on the fee."""
    house_net: int
    down: int = 0
    """The chips on the table before it."""
    dice_pass: bool = False
    is_late: bool = False
    """Whether it comes after play has closed, only to settle the bets that still stand."""

    @property
    def net(self) -> int:
        return sum(self.nets)

    @property
    def fee(self) -> int:
        return -self.nets[-1]


Steps: TypeAlias = Iterator[tuple[SystemState, ThrowReward, int]]


def _any_up(standing: tuple[WagersUp, ...]) -> bool:
    return any(each.wagers for each in standing)


class SystemChains:
    """The chains of one system: for endless play, for a turn, and for the end of a night."""

    def __init__(self, bets: Sequence[SystemBet]) -> None:
        solved = [bet.solved for bet in bets]
        self.house = solved[0].house
        dice = next((each.dice for each in solved if each.dice.apart), solved[0].dice)
        self._throws, self._out_of = [*dice.throws], common_denominator(dice.throws.values())
        self._weights = [int(p * self._out_of) for p in dice.throws.values()]
        self.by_bet = [BetWagers(bet, self._throws) for bet in bets]
        self._riding = [place for place, bet in enumerate(bets) if bet.everywhere[0].rides]
        # One round more than any bet asks for tells that its moment has gone.
        longest = max(len(each.bet.rounds) for each in solved)
        self._remembered = longest + 1 if longest else 0
        self._asked = {played for each in solved for played in each.bet.rounds}
        named = {main: each.bet.start for each in solved if (main := named_main(each))}
        if len(named) > 1:
            mains = listed(named.values(), "and")
            raise Refusal(f"The caster cannot name {mains} at once. Keep one.")
        self.named_main = next(iter(named), None)
        self._casters = [place for place, bet in enumerate(bets) if is_the_casters(bet.solved)]
        self.at_first = tuple(wagers.at_first for wagers in self.by_bet)
        self._onward, self._named = cache(self._positions_after), cache(self._position_named)

    def _fee(self, standing: tuple[WagersUp, ...]) -> int:
        """What it costs to name the Main, on the caster's next stakes."""
        bets = ((self.by_bet[at].bet.everywhere[0], standing[at].stake) for at in self._casters)
        staked = sum(Wager.of(bet, stake).stake for bet, stake in bets)
        return fee_in_chips(self.house, staked)

    def _forgetting(self, position: Position) -> Position:
        """The position without the rounds that no bet asks for, which multiply the states."""
        rounds = position.rounds[: self._remembered]
        return position._replace(
            rounds=tuple(each if each in self._asked else Happens(each.event) for each in rounds)
        )

    def _positions_after(self, position: Position) -> list[tuple[Position, Position | None, bool]]:
        """For each throw: the next position, that of any ride, and whether the dice pass."""
        found = []
        for throw in self._throws:
            table, _ = push(Table.at(self.house, position), ThrowDice((throw,)))
            table = table._replace(position=self._forgetting(table.position))
            rides = self._riding and table.last.kept
            riding = push(table, KeepMain())[0].position if rides else None
            found.append(
                (table.position, riding, table.last.dice_pass or not table.game.has_rounds)
            )
        return found

    def _position_named(self, position: Position, main: int) -> Position:
        return push(Table.at(self.house, position), NameMain(main))[0].position

    def _after_main_chosen(self, standing: tuple[WagersUp, ...]) -> tuple[WagersUp, ...]:
        return tuple(w.after_main_chosen(up) for w, up in zip(self.by_bet, standing, strict=True))

    def _step(self, state: SystemState, *, is_last: bool = False) -> Steps:
        """The caster names any Main, the bets are put up, and the dice are thrown."""
        (position, standing), fee = state, 0
        if self.named_main and position.is_between_rounds:
            position, fee = self._named(position, self.named_main), self._fee(standing)
            standing = self._after_main_chosen(standing)
        up = tuple(w.put_up(position, its) for w, its in zip(self.by_bet, standing, strict=True))
        return self._thrown((position, up), fee, is_last)

    def _thrown(self, state: SystemState, fee: int, is_last: bool) -> Steps:
        position, standing = state
        each = (
            w.thrown(position, up, is_last) for w, up in zip(self.by_bet, standing, strict=True)
        )
        standings, nets, house_nets, downs = zip(*each, strict=True)
        down = sum(downs)
        for (to, riding, passes), weight, after, net, house_net in zip(
            self._onward(position),
            self._weights,
            *(zip(*by_bet, strict=True) for by_bet in (standings, nets, house_nets)),
            strict=True,
        ):
            rides = riding and any(after[place].wagers for place in self._riding)
            onward = (riding, self._after_main_chosen(after)) if rides else (to, after)
            yield onward, ThrowReward((*net, -fee), sum(house_net) + fee, down, passes), weight

    def _closed(self, state: SystemState) -> State:
        """What must be played out once nothing more is put up, or else END."""
        position, standing = state
        left = tuple(
            w.taken_down(position, up) for w, up in zip(self.by_bet, standing, strict=True)
        )
        return (position, left) if _any_up(left) else END

    def _played_out(self, state: SystemState) -> Iterator[tuple[State, ThrowReward, int]]:
        for to, thrown, weight in self._thrown(state, fee=0, is_last=False):
            yield to if _any_up(to[1]) else END, thrown._replace(is_late=True), weight

    def endless(self) -> RewardChain:
        """Play that never closes."""
        start = Position(self.house.game.home), self.at_first
        most = min(limits.SYSTEM_STATES, limits.SYSTEM_MOVES // len(self._throws))
        try:
            chain = explore_rewards(start, self._step, self._out_of, most)
        except TooLarge:
            raise self.too_large(f"more than {most:,} ways, which is the limit") from None
        for wagers in self.by_bet:
            if not wagers.most_standing:
                raise Refusal(
                    f"In this system there is no moment at which {self.house.name} takes "
                    f"{quoted(wagers.bet.solved.bet.phrase)}. Leave it out."
                )
        return chain

    def turn(self, chain: RewardChain) -> RewardChain:
        """The `chain` until the dice pass, and then the throws that settle what still stands."""

        def step(state: int | SystemState) -> Iterator[tuple[State, ThrowReward, int]]:
            if not isinstance(state, int):
                yield from self._played_out(state)
                return
            for (to, thrown), weight in chain.rows[state].items():
                onward = self._closed(chain.states[to]) if thrown.dice_pass else to
                yield onward, thrown, weight * self._out_of // chain.out_of

        return explore_rewards(0, step, self._out_of)

    def last_throw(self, chain: RewardChain) -> RewardChain:
        """A night's last throw, and those that settle what still stands.

        The start only leads to each state of the `chain`, with that state's number as the reward.
        """

        def step(state: int | SystemState | None) -> Iterator[tuple[State, ThrowReward | int, int]]:
            if state is None:
                yield from ((number, number, 0) for number in range(len(chain.states)))
            elif isinstance(state, int):
                for to, thrown, weight in self._step(chain.states[state], is_last=True):
                    yield self._closed(to), thrown, weight
            else:
                yield from self._played_out(state)

        return explore_rewards(None, step, self._out_of)

    def stopping(self, chain: RewardChain) -> tuple[RewardChain, RewardChain]:
        """The `chain` for play that may close after any throw, and the throws that then follow.

        Each state of the first also has what would be left to play out, since no odds would be
        added after that throw. The start of the second leads to each such state, as `last_throw`'s.
        That triples the states of a three-point molly, so a night with no stops uses `last_throw`.
        """
        numbers = {state: number for number, state in enumerate(chain.states)}

        @cache
        def step(number: int) -> list[tuple[State, ThrowReward, int]]:
            state = chain.states[number]
            both = zip(self._step(state), self._step(state, is_last=True), strict=True)
            return [((numbers[to], self._closed(last[0])), it, w) for (to, it, w), last in both]

        def played_out(state: SystemState | None) -> Iterator[tuple[State, ThrowReward | int, int]]:
            if state is None:
                return ((left, number, 0) for number, (_, left) in enumerate(playing.states))
            return self._played_out(state)

        most = limits.SYSTEM_STATES
        playing = explore_rewards((0, END), lambda state: step(state[0]), self._out_of, most)
        return playing, explore_rewards(None, played_out, self._out_of)

    def too_large(self, ways: str) -> TooLarge:
        largest = max(self.by_bet, key=lambda each: len(each.wagers)).bet.solved.bet.phrase
        fix = (
            f"{quoted(largest)} has most to remember: ask for it apart from the rest. The means "
            "of two systems add up to that of both."
            if len(self.by_bet) > 1
            else "Ask `odds` or `bankroll` about this bet."
        )
        return TooLarge(f"These bets can stand in {ways}. {fix}")
