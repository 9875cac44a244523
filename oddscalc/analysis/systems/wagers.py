"""The wagers on one bet of a system, from throw to throw."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from oddscalc.games.dice import Throw
from oddscalc.games.game import Phase
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.play.bets import TakeDown
from oddscalc.play.hazard import is_spoilt_by_a_choice
from oddscalc.play.position import Position
from oddscalc.play.wager import PaidWager, TableBet, Wager, as_made_at

Standing: TypeAlias = tuple[int, ...]
"""The wagers on one bet, sorted. Each is a number, which is quicker to hash than the wager."""


class SystemBet(NamedTuple):
    stake: int
    up_to: int
    """How many may stand at once."""
    everywhere: tuple[TableBet, ...]
    """The bet at each phase in which the house takes it."""
    only_at: Phase | None
    """The one phase in which the player makes it, if the system names one."""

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

    standing: list[Standing]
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
        self.thrown, self.after_main_chosen = cache(self._thrown), cache(self._after_main_chosen)
        self._new, self._alone = cache(self._new_wager), cache(self._thrown_alone)

    def _number(self, wager: Wager) -> int:
        number = self._numbers.setdefault(wager, len(self.wagers))
        if number == len(self.wagers):
            self.wagers.append(wager)
        return number

    def _new_wager(self, position: Position) -> int | None:
        made = as_made_at(position, self.bet.everywhere)
        if not made or self.bet.only_at not in (None, position.phase):
            return None
        # Where it was made is forgotten, unless that changed its terms.
        alike = next(each for each in self.bet.everywhere if each.has_terms_of(made))
        return self._number(Wager.of(made, self.bet.stake)._replace(bet=alike))

    def put_up(self, position: Position, standing: Standing) -> Standing:
        # One that no throw has touched is "already up", however many may stand.
        new = self._new(position)
        if new is not None and new not in standing and len(standing) < self.bet.up_to:
            standing = (*standing, new)
        self.most_standing = max(self.most_standing, len(standing))
        return standing

    def taken_down(self, position: Position, standing: Standing) -> Standing:
        """What is left once each that would be the same if made anew has come down."""
        if self._new(position) is None:
            return standing
        moves = ((n, TakeDown(self.wagers[n], self.bet.everywhere)) for n in standing)
        return tuple(n for n, move in moves if not move.is_as_new(position))

    def _after_main_chosen(self, standing: Standing) -> Standing:
        game = self.bet.solved.house.game
        return tuple(n for n in standing if not is_spoilt_by_a_choice(self.wagers[n], game))

    def _thrown(self, position: Position, standing: Standing, is_last: bool) -> EachThrow:
        alone = [self._alone(position, number, is_last) for number in standing]
        if len(alone) == 1:
            return alone[0]
        throws = range(len(self._throws))
        return EachThrow(
            [tuple(sorted(n for each in alone for n in each.standing[t])) for t in throws],
            [sum(each.nets[t] for each in alone) for t in throws],
            [sum(each.house_nets[t] for each in alone) for t in throws],
            sum(each.down for each in alone),
        )

    def _thrown_alone(self, position: Position, number: int, is_last: bool) -> EachThrow:
        """What each throw does to one wager. After a night's last throw, no odds are added."""
        wager = self.wagers[number]
        odds = wager.odds_down(position)
        if is_last and wager.bet.takes_odds and not odds:
            wager = wager._replace(without_odds=True)
        after = wager.after(position, self._throws)
        return EachThrow(
            [() if isinstance(each, PaidWager) else (self._number(each),) for each in after],
            [each.net if isinstance(each, PaidWager) else 0 for each in after],
            [each.house_net if isinstance(each, PaidWager) else 0 for each in after],
            wager.stake + odds + wager.commission_up_front,
        )
