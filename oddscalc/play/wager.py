"""A wager: a stake on a bet, followed from throw to throw and paid in whole chips."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from math import inf
from typing import Any, NamedTuple

from oddscalc.betting.automata.memory import Memory
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Settlement
from oddscalc.betting.chain import Follower
from oddscalc.betting.proportion import Proportion
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games.dice import Throw
from oddscalc.houses.chips import Chips, Rounding
from oddscalc.houses.rules import AllowedOdds
from oddscalc.houses.solved import Solved
from oddscalc.limits import PHRASE_LENGTH, STAKE
from oddscalc.markov.chain import End, Number, State
from oddscalc.play import chips
from oddscalc.play.position import Position
from oddscalc.play.prices import at_the_table, is_banked, proportion
from oddscalc.words import quoted


@dataclass(frozen=True, eq=False)
class TableBet:
    """A bet as it is played for chips. It keeps what all the wagers on it can share."""

    solved: Solved

    @cached_property
    def in_chips(self) -> Solved:
        """The bet at the price that the table pays, which may be its true odds rounded."""
        return at_the_table(self.solved)

    @cached_property
    def proportion(self) -> Proportion | None:
        return proportion(self.solved)

    @cached_property
    def follower(self) -> Follower:
        return Follower(self.solved.bet.watched_game, self.solved.dice)

    @cached_property
    def results_from(self) -> Callable[[State], dict[Any, Number]]:
        return cache(lambda state: self.follower.results_from(state, self.solved.dice))

    @cached_property
    def payout(self) -> Callable[[int, Any, bool], tuple[int, int]]:
        """The net and the commission, from a stake, a result and whether odds were declined."""

        def payout(stake: int, result: Any, without_odds: bool) -> tuple[int, int]:
            legs = self.in_chips.bet.settle(result).legs
            settlement = Settlement(tuple(e for e in legs if not (without_odds and e[0].later)))
            commission = chips.commission_kept(settlement, stake, self.rounding)
            return self.net(settlement, stake), commission

        return cache(payout)

    @property
    def name(self) -> str:
        return self.solved.bet.name or quoted(self.solved.bet.phrase, PHRASE_LENGTH)

    @property
    def rounding(self) -> Rounding:
        return self.solved.house.chips.rounding

    @cached_property
    def stake_unit(self) -> int:
        """The stake of which only multiples are played. Any more is handed back."""
        return chips.stake_unit(self.in_chips.bet, self.rounding)

    @property
    def rides(self) -> bool:
        """Whether it keeps the Main from round to round for as long as it stands."""
        return self.solved.bet.game is not self.solved.house.game

    @property
    def takes_odds(self) -> bool:
        return self.solved.bet.parts[-1].later

    @cached_property
    def greatest_gain(self) -> Fraction:
        return max(settlement.gain for settlement, _ in self.in_chips.settlements)

    @property
    def is_odds(self) -> bool:
        return bool(self.solved.offer and self.solved.offer.is_odds)

    @cached_property
    def odds_behind(self) -> Callable[[int], AllowedOdds | None]:
        """The odds that may go behind it, on a point."""
        offer, house = self.solved.offer, self.solved.house

        def odds_behind(point: int) -> AllowedOdds | None:
            odds = house.rulebook.odds_behind(offer, point, house) if offer else None
            return odds if odds and odds.offer.is_odds else None

        return cache(odds_behind)

    @property
    def is_dont(self) -> bool:
        offer = self.solved.offer
        return bool(offer and (offer.group == "don't" or offer.odds == "laid"))

    @property
    def stays_up(self) -> bool:
        """Whether the house leaves a player's stake on it after a win."""
        offer, rulebook = self.solved.offer, self.solved.house.rulebook
        return bool(offer and rulebook.stays_up(offer)) and self.solved.bet.taken is None

    def net(self, settlement: Settlement, stake: int) -> int:
        """The player's gain in chips, for a settlement of the bet `in_chips`."""
        return chips.net_in_chips(settlement, stake, self.rounding)

    def other_side(self, stake: int) -> int:
        """The most that a stake in play can win, which is what a player against it puts up."""
        return chips.win_in_chips(stake * self.greatest_gain, self.rounding)

    @property
    def limits_other_side(self) -> bool:
        """Whether the house's limits hold for what another player puts up against it.

        The caster's stake is covered in shares, and a ride round by round, so they are left out.
        """
        solved = self.solved
        is_in_parts = self.rides or (solved.offer and solved.house.is_the_casters(solved.offer))
        return solved.bet.priced and not (is_banked(solved) or is_in_parts)

    @cached_property
    def stakes(self) -> range:
        """The stakes that the house's limits allow. Odds are limited only by their line bet."""
        house, every = self.solved.house.chips, range(1, STAKE + 1)
        if self.is_odds:
            return every
        stakes = range(house.minimum or 1, (house.maximum or STAKE) + 1)
        if stakes == every or not self.limits_other_side or self.greatest_gain <= 0:
            return stakes

        def other_side(stake: int) -> int:
            return self.other_side(stake - stake % self.stake_unit)

        first = bisect_left(stakes, house.minimum or 0, key=other_side)
        past = bisect_right(stakes, house.maximum or inf, key=other_side)
        return stakes[first:past]

    @cached_property
    def limits(self) -> Chips:
        """The least and the greatest of its `stakes`, or where there are none, the house's own."""
        usual, stakes = self.solved.house.chips, self.stakes
        if self.is_odds:
            return replace(usual, minimum=None, maximum=None)
        if not stakes:
            return usual
        least, most = usual.minimum and stakes[0], usual.maximum and stakes[-1]
        return replace(usual, minimum=least, maximum=most)

    def allows(self, stake: int) -> bool:
        return stake in self.stakes

    def has_terms_of(self, other: "TableBet") -> bool:
        return self is other or self.in_chips.bet.parts == other.in_chips.bet.parts

    def exact_stakes(self, stake: int) -> tuple[int, ...]:
        """The stake if it pays exactly, or else the nearest within the limits that do."""
        least, most = self.limits.minimum, self.limits.maximum
        exact_stakes = chips.exact_stakes(self.in_chips.bet, stake, least, most)
        return tuple(each for each in exact_stakes if each == stake or self.allows(each))


def as_made_at(position: Position, everywhere: Sequence[TableBet]) -> TableBet | None:
    """The bet as it is made here, if it is open. `everywhere` is as `wherever_taken` gives it."""
    first = everywhere[0]
    bet = first.solved.bet
    if position.why_closed(bet):
        return None
    if not (bet.watched_game.follows_game and bet.taken and bet.taken.strict):
        return first
    return next((each for each in everywhere if each.solved.bet.start == position.phase), None)


class Wager(NamedTuple):
    """A stake on a bet, as it stands between two throws."""

    bet: TableBet
    memory: Memory
    """What the bet remembers of the throws so far."""
    stake: int = 0
    """The chips in play. A wager with none is followed only for its result."""
    excess: int = 0
    """The chips that were offered too, and handed back since they could not be paid exactly."""
    player: str | None = None
    """Whose it is. The house's limits bind only a wager that is somebody's."""
    against: str | None = None
    """The player who puts up the other side."""
    label: Hashable = None
    """A tag by which the calling code knows it. A ride keeps that of the stake."""
    made: int = 0
    """How many throws came before it, where a player made it."""
    without_odds: bool = False
    """Whether the player declines the odds that the bet would put down later."""

    @staticmethod
    def of(
        bet: TableBet, stake: int, player: str | None = None, against: str | None = None
    ) -> "Wager":
        if stake and not bet.solved.bet.priced:
            raise Refusal(
                "This bet has no price to pay a stake at.",
                "Say what it pays.",
                option='Add one: --pays "2 to 1".',
            )
        down = stake and chips.in_play(bet.in_chips.bet, stake, bet.rounding)
        return Wager(bet, bet.solved.bet.watched_game.memory, down, stake - down, player, against)

    @property
    def offered(self) -> int:
        return self.stake + self.excess

    @property
    def is_untouched(self) -> bool:
        """Whether no throw has yet brought it nearer to a win or a loss."""
        return bool(self.memory == self.bet.solved.bet.watched_game.memory)

    @property
    def is_banked(self) -> bool:
        return not self.against and is_banked(self.bet.solved)

    @property
    def is_behind_a_line(self) -> bool:
        """Whether it is a player's odds with the house."""
        return bool(self.player) and self.bet.is_odds and self.is_banked

    @property
    def other_side(self) -> int:
        return self.bet.other_side(self.stake)

    def anew(self, stake: int) -> "Wager":
        """The same players' wager on the same bet, with this stake and no throw behind it."""
        wager = Wager.of(self.bet, stake, self.player, self.against)
        return wager._replace(label=self.label, made=self.made)

    @property
    def commission_up_front(self) -> int:
        return chips.commission_up_front(self.bet.in_chips.bet, self.stake, self.bet.rounding)

    @property
    def needs(self) -> int:
        """The chips that a player must hold to make it, with its largest odds and commission."""
        odds = chips.largest_odds(self.bet.in_chips.bet, self.stake)
        # Where an excess is handed back, the least stake must still be put up first.
        least = min(self.offered, self.bet.limits.minimum or 0) if self.excess else 0
        return max(least, self.stake + odds + self.commission_up_front)

    @property
    def cover(self) -> int | None:
        """What another player puts up against it. None unless the winner takes both piles."""
        price = self.bet.proportion
        if not price or self.is_banked or self.bet.solved.bet.has_commission:
            return None
        return chips.win_in_chips(self.stake * price.gain, self.bet.rounding)

    def state(self, position: Position) -> State:
        """Where the bet's follower has it."""
        return self.bet.follower.moved_to((None, self.memory), position.phase, position.turn)

    def after(self, position: Position, throws: Sequence[Throw]) -> list["Wager | PaidWager"]:
        """What each of these throws would make of it: a wager that still stands, or a paid one."""
        state, follow = self.state(position), self.bet.follower.after
        return [self._become(follow(state, throw)) for throw in throws]

    def _become(self, state: State | End) -> "Wager | PaidWager":
        if isinstance(state, End):
            return self.settled(state.outcome)
        return self if state[1] == self.memory else self._replace(memory=state[1])

    def odds_down(self, position: Position) -> int:
        results = self.bet.results_from(self.state(position)) if self.bet.takes_odds else ()
        return chips.odds_down(map(self.bet.in_chips.bet.settle, results), self.stake)

    def settled(self, result: Any) -> "PaidWager":
        paid = self.bet.payout(self.stake, result, self.without_odds) if self.stake else (0, 0)
        return PaidWager(self, result, *paid)

    def decided(self, position: Position) -> "PaidWager | None":
        """How it must end, if no throw can change that, as with a Hat trick after an Out."""
        results, settle = self.bet.results_from(self.state(position)), self.bet.in_chips.bet.settle
        ends = {(settle(result).side, settle(result).net) for result in results}
        return self.settled(next(iter(results))) if len(ends) == 1 else None

    def worth(self, position: Position) -> Fraction:
        """Its mean net from here, for a stake of 1."""
        settle, results = self.bet.solved.bet.settle, self.bet.results_from(self.state(position))
        return exact(sum(exact(p) * (settle(result).net or 0) for result, p in results.items()))

    def shared(self, position: Position) -> int:
        """Its net in chips, if it is left unsettled and shared by its odds."""
        results = self.bet.results_from(self.state(position))
        mean = sum(exact(p) * self.settled(result).net for result, p in results.items())
        return chips.win_in_chips(Fraction(mean), "nearest")


class PaidWager(NamedTuple):
    """A wager that a throw has settled."""

    wager: Wager
    result: Any
    """The result that the bet's watcher gave."""
    net: int
    """The player's gain in chips, after commission."""
    commission: int

    @property
    def settlement(self) -> Settlement:
        return self.wager.bet.solved.bet.settle(self.result)

    @property
    def stays_up(self) -> bool:
        wager = self.wager
        is_left = wager.player and wager.is_banked and wager.bet.stays_up
        return bool(is_left) and self.settlement.side is Side.WIN

    @property
    def other_side_net(self) -> int:
        """The gain of the house if it banks the wager, or else of the player who is against it."""
        return -self.net if self.wager.is_banked else -self.net - self.commission

    @property
    def house_net(self) -> int:
        """The house's gain. From a bet between players, that is only its commission."""
        return -self.net if self.wager.is_banked else self.commission
