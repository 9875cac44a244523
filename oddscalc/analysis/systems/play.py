"""A system as a rewarded chain. A state is the table's position and what stands on each spot."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from oddscalc import limits
from oddscalc.analysis.fee import fee_in_chips, is_the_casters, named_main
from oddscalc.analysis.rulings.position import Position
from oddscalc.analysis.systems.reading import Plan
from oddscalc.analysis.systems.spot import Spot, Standing
from oddscalc.errors import Refusal
from oddscalc.games.dice import Throw
from oddscalc.games.hazard import MAIN
from oddscalc.markov.chain import State, TooLarge
from oddscalc.markov.rewards import END, Rewarded, denominator, rewarded
from oddscalc.words import listed, quoted

Cloth: TypeAlias = tuple[Position, tuple[Standing, ...]]


class Thrown(NamedTuple):
    """The reward of one throw."""

    nets: tuple[int, ...]
    """The player's on each bet, and last on the fee."""
    take: int
    """The house's net."""
    down: int
    """The chips on the table before it."""
    dice_pass: bool
    is_late: bool = False
    """Whether it comes after play has closed, only to settle the bets that still stand."""


class Play:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._game = plan, plan.house.game
        solved = [bet.solved for bet in plan.bets]
        dice = next((each.dice for each in solved if each.dice.apart), solved[0].dice)
        self._throws, self._out_of = [*dice.throws], denominator(dice.throws.values())
        self._weights = [int(p * self._out_of) for p in dice.throws.values()]
        self.spots = [Spot(bet, self._throws) for bet in plan.bets]
        self._rides = [each.bet.game is not self._game for each in solved]
        # One round more than any bet asks for tells that its moment has gone.
        longest = max(len(each.bet.rounds) for each in solved)
        self._remembered = longest + 1 if longest else 0
        self._asked = {played for each in solved for played in each.bet.rounds}
        named = [*dict.fromkeys(filter(None, map(named_main, solved)))]
        if len(named) > 1:
            raise Refusal(f"The caster cannot name {listed(named, 'and')} at once. Keep one.")
        self.named = named[0] if named else None
        self.casters_stake = sum(bet.stake for bet in plan.bets if is_the_casters(bet.solved))
        self.fee = fee_in_chips(plan.house, self.casters_stake) if named else 0
        self._onward = cache(self._positions_after)

    def _opening(self, position: Position, kept: int | None = None) -> Position:
        main = kept or (self.named.get(MAIN) if self.named else None)
        return position.keeping(self._game, main) if main else position

    def _positions_after(self, position: Position) -> list[tuple[Position, Position, bool]]:
        """For each throw: the next position, the same with a ride up, and whether the dice pass."""
        found = []
        for throw in self._throws:
            table = position.table(self._plan.house)
            table.throw((Throw.of(*throw),))
            usual = riding = Position.of(table, self._remembered, self._asked)
            if table.last.ends_round:
                usual, riding = self._opening(usual), self._opening(usual, table.last_main)
            found.append((usual, riding, table.calls[-1].dice_pass or not self._game.has_rounds))
        return found

    def _is_riding(self, standing: tuple[Standing, ...]) -> bool:
        return any(up and rides for up, rides in zip(standing, self._rides, strict=True))

    def _step(self, cloth: Cloth, *, is_last: bool = False) -> Iterator[tuple[Cloth, Thrown, int]]:
        position, standing = cloth
        fee = self.fee if position.has_chosen and not self._is_riding(standing) else 0
        up = tuple(s.put_up(position, its) for s, its in zip(self.spots, standing, strict=True))
        return self._thrown((position, up), fee, is_last)

    def _thrown(self, cloth: Cloth, fee: int, is_last: bool) -> Iterator[tuple[Cloth, Thrown, int]]:
        position, standing = cloth
        moves = (s.moved(position, up, is_last) for s, up in zip(self.spots, standing, strict=True))
        standings, nets, takes, downs = zip(*moves, strict=True)
        down, may_ride = sum(downs), any(self._rides)
        for (usual, riding, passes), weight, after, net, take in zip(
            self._onward(position),
            self._weights,
            *(zip(*by_spot, strict=True) for by_spot in (standings, nets, takes)),
            strict=True,
        ):
            to = riding if may_ride and self._is_riding(after) else usual
            yield (to, after), Thrown((*net, -fee), sum(take) + fee, down, passes), weight

    def _unnamed(self, cloth: Cloth) -> Cloth:
        """A caster who stakes no more pays for no Main."""
        position, standing = cloth
        if position.has_chosen and not self._is_riding(standing):
            return position._replace(phase=self._game.home, has_chosen=False), standing
        return cloth

    def _closed(self, cloth: Cloth) -> State:
        """What must be played out once nothing more is put up, or else END."""
        position, standing = self._unnamed(cloth)
        left = tuple(s.taken_down(position, up) for s, up in zip(self.spots, standing, strict=True))
        return (position, left) if any(left) else END

    def _played_out(self, cloth: Cloth) -> Iterator[tuple[State, Thrown, int]]:
        for to, thrown, weight in self._thrown(cloth, fee=0, is_last=False):
            yield self._unnamed(to) if any(to[1]) else END, thrown._replace(is_late=True), weight

    def chain(self) -> Rewarded:
        start = self._opening(Position(self._game.home)), ((),) * len(self.spots)
        most = min(limits.SYSTEM_STATES, limits.SYSTEM_MOVES // len(self._throws))
        try:
            chain = rewarded(start, self._step, self._out_of, most)
        except TooLarge:
            raise self.too_large(f"more than {most:,} ways, which is the limit") from None
        for bet, spot in zip(self._plan.bets, self.spots, strict=True):
            if not spot.most_standing:
                raise Refusal(
                    f"In this system there is no moment at which {self._plan.house.name} takes "
                    f"{quoted(bet.solved.bet.phrase)}. Leave it out."
                )
        return chain

    def turn(self, chain: Rewarded) -> Rewarded:
        """The `chain` until the dice pass, and then the throws that settle what still stands."""

        def step(state: int | Cloth) -> Iterator[tuple[State, Thrown, int]]:
            if not isinstance(state, int):
                yield from self._played_out(state)
                return
            for (to, thrown), weight in chain.rows[state].items():
                onward = self._closed(chain.states[to]) if thrown.dice_pass else to
                yield onward, thrown, weight * self._out_of // chain.out_of

        return rewarded(0, step, self._out_of)

    def last_throw(self, chain: Rewarded) -> Rewarded:
        """A night's last throw, and those that settle what still stands.

        The start only leads to each state of the `chain`, with that state's number as the reward.
        """

        def step(state: int | Cloth | None) -> Iterator[tuple[State, Thrown | int, int]]:
            if state is None:
                yield from ((number, number, 0) for number in range(len(chain.states)))
            elif isinstance(state, int):
                for to, thrown, weight in self._step(chain.states[state], is_last=True):
                    yield self._closed(to), thrown, weight
            else:
                yield from self._played_out(state)

        return rewarded(None, step, self._out_of)

    def too_large(self, ways: str) -> TooLarge:
        sizes = [spot.states for spot in self.spots]
        largest = self._plan.bets[sizes.index(max(sizes))].solved.bet.phrase
        fix = (
            f"{quoted(largest)} has most to remember: ask for it apart from the rest. The means "
            "of two systems add up to that of both."
            if len(sizes) > 1
            else "Ask `odds` or `bankroll` about this bet."
        )
        return TooLarge(f"These bets can stand in {ways}. {fix}")
