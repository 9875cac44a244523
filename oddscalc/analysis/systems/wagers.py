"""The wagers on one bet of a system, from throw to throw."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from oddscalc.analysis.staking import Progression
from oddscalc.betting.automata.watchers import Side
from oddscalc.games.dice import Throw
from oddscalc.games.game import Phase
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.play.bets import TakeDown
from oddscalc.play.hazard import is_spoilt_by_a_choice
from oddscalc.play.position import Position
from oddscalc.play.wager import PaidWager, TableBet, Wager, as_made_at


class WagersUp(NamedTuple):
    """The wagers that stand on one bet."""

    wagers: tuple[int, ...]
    """Their indexes in `BetWagers.wagers`, sorted. A number is quicker to hash than a wager."""
    stake: int
    """The stake of the next to be put up."""


class SystemBet(NamedTuple):
    """One bet of a system, with how it is staked."""

    stake: int
    up_to: int
    """How many may stand at once."""
    everywhere: tuple[TableBet, ...]
    """The bet at each phase in which the house takes it."""
    only_at: Phase | None
    """The one phase in which the player makes it, if the system names one."""
    progression: Progression | None = None

    @property
    def solved(self) -> Solved:
        return self.everywhere[0].in_chips


class WrittenSystem(NamedTuple):
    house: House
    bets: list[SystemBet]
    texts: list[str]
    """Each bet with its stake, in words that read back as the same."""
    name: str | None


class EachThrow(NamedTuple):
    """What each throw does to some wagers, in the order of the throws."""

    standing: list[WagersUp]
    nets: list[int]
    house_nets: list[int]
    down: int
    """The chips on the table as the dice are thrown."""


class BetWagers:
    """The wagers on one bet. None bears on another, so each is worked out only once."""

    def __init__(self, bet: SystemBet, throws: Sequence[Throw]) -> None:
        self.bet = bet
        self._throws = throws if bet.solved.dice.apart else [Throw.of(*each) for each in throws]
        self.wagers: list[Wager] = []
        self._numbers: dict[Wager, int] = {}
        self.most_standing = 0
        self.at_first = WagersUp((), bet.stake)
        self.thrown, self.after_main_chosen = cache(self._thrown), cache(self._after_main_chosen)
        self._new, self._alone = cache(self._new_wager), cache(self._thrown_alone)

    def _number(self, wager: Wager) -> int:
        number = self._numbers.setdefault(wager, len(self.wagers))
        if number == len(self.wagers):
            self.wagers.append(wager)
        return number

    def _new_wager(self, position: Position, stake: int) -> int | None:
        made = as_made_at(position, self.bet.everywhere)
        if not made or self.bet.only_at not in (None, position.phase):
            return None
        # Where it was made is forgotten, unless that changed its terms.
        alike = next(each for each in self.bet.everywhere if each.has_terms_of(made))
        return self._number(Wager.of(made, stake)._replace(bet=alike))

    def put_up(self, position: Position, standing: WagersUp) -> WagersUp:
        # One that no throw has touched is "already up", however many may stand.
        wagers, new = standing.wagers, self._new(position, standing.stake)
        if new is not None and len(wagers) < self.bet.up_to and not self._is_up(new, wagers):
            standing = WagersUp((*wagers, new), standing.stake)
        self.most_standing = max(self.most_standing, len(standing.wagers))
        return standing

    def _is_up(self, new: int, wagers: tuple[int, ...]) -> bool:
        terms = self.wagers[new].bet, self.wagers[new].memory
        return any((self.wagers[n].bet, self.wagers[n].memory) == terms for n in wagers)

    def taken_down(self, position: Position, standing: WagersUp) -> WagersUp:
        """What is left once each that would be the same if made anew has come down."""
        is_open = self._new(position, self.bet.stake) is not None
        moves = ((n, TakeDown(self.wagers[n], self.bet.everywhere)) for n in standing.wagers)
        left = (n for n, move in moves if not (is_open and move.is_as_new(position)))
        return WagersUp((*left,), self.bet.stake)

    def _after_main_chosen(self, standing: WagersUp) -> WagersUp:
        game = self.bet.solved.house.game
        left = (n for n in standing.wagers if not is_spoilt_by_a_choice(self.wagers[n], game))
        return WagersUp((*left,), standing.stake)

    def _thrown(self, position: Position, standing: WagersUp, is_last: bool) -> EachThrow:
        alone = [self._alone(position, number, is_last) for number in standing.wagers]
        thrown = EachThrow([], [], [], sum(down for _, down in alone))
        for throw in range(len(self._throws)):
            after = [results[throw] for results, _ in alone]
            paid = [each for each in after if isinstance(each, PaidWager)]
            left = sorted(each for each in after if isinstance(each, int))
            thrown.standing.append(WagersUp((*left,), self._next_stake(standing.stake, paid)))
            thrown.nets.append(sum(each.net for each in paid))
            thrown.house_nets.append(sum(each.house_net for each in paid))
        return thrown

    def _next_stake(self, stake: int, paid: list[PaidWager]) -> int:
        """Wagers that one throw settles count as one result, by their net."""
        if not (paid and self.bet.progression):
            return stake
        net = sum(each.net for each in paid)
        together = Side.WIN if net > 0 else Side.LOSE if net < 0 else Side.PUSH
        side = paid[0].settlement.side if len(paid) == 1 else together
        return self.bet.progression.after(stake, side)

    def _thrown_alone(
        self, position: Position, number: int, is_last: bool
    ) -> tuple[list[int | PaidWager], int]:
        """What each throw does to one wager, and its chips on the table.

        After a night's last throw, no odds are added.
        """
        wager = self.wagers[number]
        odds = wager.odds_down(position)
        if is_last and wager.bet.takes_odds and not odds:
            wager = wager._replace(without_odds=True)
        after = wager.after(position, self._throws)
        results = [each if isinstance(each, PaidWager) else self._number(each) for each in after]
        return results, wager.stake + odds + wager.commission_up_front
