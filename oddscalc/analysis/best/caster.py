"""What Hazard's caster may do: stake, have the Main thrown or pay to name it, and ride."""

from collections import defaultdict
from functools import cache, partial
from typing import Any, NamedTuple

from flint import fmpq

from oddscalc import limits
from oddscalc.analysis.best.stakes import Option, Stake, worth_weighing
from oddscalc.betting.automata.memory import Memory
from oddscalc.betting.automata.watchers import Side
from oddscalc.errors import Refusal
from oddscalc.figures import common_denominator
from oddscalc.games.game import Event, Phase
from oddscalc.games.hazard import at_main, mains
from oddscalc.markov.chain import End, explore
from oddscalc.markov.decisions import Action, ActionOutcome
from oddscalc.markov.solve import solve
from oddscalc.play.engine import ThrowDice, push
from oddscalc.play.hazard import fee_in_chips, has_ride
from oddscalc.play.position import Position, counts_the_turn
from oddscalc.play.table import Table
from oddscalc.play.wager import TableBet, Wager


class RoundEnding(NamedTuple):
    """How a round ends."""

    result: Any
    event: Event
    kept: int | None
    """After a Nick, the Main on which the caster might ride."""


class Caster:
    """The actions that are open to the caster, who stakes on this bet."""

    def __init__(self, bet: TableBet) -> None:
        self.bet, self._house, self._game = bet, bet.solved.house, bet.solved.house.game
        self._after, self._endings = cache(self._after_throw), cache(self._endings_from)
        self._action, self._paid = cache(self._staking), cache(self._paid_on)
        self.rides = has_ride(self._house)
        turn = self._game.turn
        ends_on_a_win = turn.event is None or turn.event.wins
        self.rounds = turn.after if self.rides and ends_on_a_win else 1
        """How many rounds of a turn must be told apart, since the last has no ride."""
        wins = {end.net for end, _ in bet.in_chips.settlements if end.side is Side.WIN}
        if len(wins) > 1 or counts_the_turn(bet.solved.bet):
            raise self._not_a_plain_stake()
        self.mains = self._mains()
        """Each Main that is worth naming, after None if it may be thrown."""
        settle = bet.in_chips.bet.settle
        for main in self.mains:  # or a plan could go on for ever
            if all(settle(each.result).side is not Side.LOSE for each in self._endings(main)):
                how = f"Main {main}" if main else "a thrown Main"
                raise Refusal(f"The caster cannot lose with {how}, so there is nothing to weigh.")
        growth = 1 + (wins.pop() or 0 if wins else 1)
        if self.rides and not ends_on_a_win and growth**limits.BEST_RIDES < limits.BEST_HOLDINGS:
            raise self._not_a_plain_stake()

    def _not_a_plain_stake(self) -> Refusal:
        return Refusal(
            f"At {self._house.name} the terms of the caster's stake are too unusual for its rides "
            "to be weighed.",
            "Choose among bets instead.",
            option='Choose among bets instead: --bet "caster wins".',
        )

    def _mains(self) -> list[int | None]:
        """One of each set of Mains that play alike, unless the fee for naming one is blank."""
        house, game = self._house, self._game
        may_name = house.rulebook.fee or game.home_is_chosen
        found: dict[object, int | None] = {} if game.home_is_chosen else {None: None}
        for main in mains(game) if may_name else ():
            endings = self._endings(main).items()
            found.setdefault(frozenset((end.result, end.event, p) for end, p in endings), main)
        return [*found.values()]

    @property
    def denominator(self) -> int:
        """The greatest denominator of the probabilities of one round."""
        return max(common_denominator(self._endings(main).values()) for main in self.mains)

    def options(self, goal: int) -> list[Option]:
        def actions(main: int | None, count: int) -> list[Action]:
            return [*worth_weighing(self.bet, goal, partial(self._action, goal, count, main, True))]

        return [
            Option(self.bet, main, [actions(main, count) for count in range(self.rounds)])
            for main in self.mains
        ]

    def _paid_on(self, stake: int) -> tuple[Wager, int, dict[Any, int]]:
        """The wager, the chips that it takes, and its net for each result."""
        wager = Wager.of(self.bet, stake)
        results = self.bet.solved.bet.parts[0].lines
        return wager, wager.needs, {each: wager.settled(each).net for each in results}

    def _staking(
        self, goal: int, count: int, main: int | None, pays_fee: bool, stake: int
    ) -> Action:
        """The action of staking on a round, after `count` others of the turn."""
        wager, needs, nets = self._paid(stake)
        fee = fee_in_chips(self._house, wager.stake) if main and pays_fee else 0
        shares: dict[tuple[int, int, Action | None], fmpq] = defaultdict(fmpq)
        for (result, event, kept), p in self._endings(main).items():
            later, dice_pass = self._game.turn.step(count, event)
            later, riding = later % self.rounds, wager.stake + nets[result]
            rides = kept and not dice_pass and stake < riding < goal and self.bet.allows(riding)
            ride = self._action(goal, later, kept, False, riding) if rides else None
            shares[nets[result] - fee, later, ride if ride and ride.needs < goal else None] += p
        outcomes = tuple(ActionOutcome(p, *rest) for rest, p in shares.items())
        label = Stake(self.bet, stake, max(nets.values()) - fee, main, fee)
        return Action(max(needs, -min(nets.values())) + fee, outcomes, label)

    def _endings_from(self, main: int | None) -> dict[RoundEnding, fmpq]:
        phase = at_main(self._game, main) if main else self._game.home
        chain = explore((phase, Wager.of(self.bet, 0).memory), self._after)
        return solve(chain, meters=()).probabilities

    def _after_throw(self, state: tuple[Phase, Memory]) -> list[tuple[object, fmpq]]:
        phase, memory = state
        before = Table.at(self._house, Position(phase), Wager(self.bet, memory))
        ways: list[tuple[object, fmpq]] = []
        for throw, p in self.bet.solved.dice.throws.items():
            table, _ = push(before, ThrowDice((throw,)))
            event, paid = table.last.event, table.last.paid
            if event.ends_round != bool(paid):
                raise self._not_a_plain_stake()
            if paid:
                kept = table.last.kept if self.rides and event.wins else None
                ways.append((End(RoundEnding(paid[0].result, event, kept)), p))
            else:
                ways.append(((table.position.phase, table.wagers[0].memory), p))
        return ways
