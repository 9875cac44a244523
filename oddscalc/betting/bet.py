"""A bet: one or more parts, each a watcher with a pay table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from oddscalc.betting.automata.craps import OddsResult
from oddscalc.betting.automata.layers import Together
from oddscalc.betting.automata.patterns import Pattern
from oddscalc.betting.automata.watchers import Side, Watcher
from oddscalc.betting.chain import WatchedGame, solve_watched
from oddscalc.betting.language.prices import TRUE_ODDS, Price
from oddscalc.errors import Refusal
from oddscalc.figures import Ratio, exact, ratio
from oddscalc.games.craps import LineOdds
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.games.marks import Happens


class Tier(NamedTuple):
    """A count that a pay table has a line for."""

    number: int
    or_more: bool = False


@dataclass(frozen=True)
class Line:
    """One line of a pay table."""

    side: Side
    price: Price | None = None
    reached: Tier | Pattern | OddsResult | None = None
    """What brings this line, where a bet has more lines than a win, a push and a loss."""
    staked: Fraction = Fraction(1)
    """How many times the part's share is at stake. Odds vary with the point."""
    returned: Fraction = Fraction(0)
    """The share of a losing stake that comes back."""

    @property
    def gain(self) -> Fraction | None:
        """What each chip at stake wins, or below 0, loses. None for a win with no price."""
        if self.side is Side.WIN:
            return self.price.gain if self.price else None
        return Fraction(-1 if self.side is Side.LOSE else 0) + self.returned


PUSH = Line(Side.PUSH)
LOSE = Line(Side.LOSE)


@dataclass(frozen=True)
class Commission:
    """What the house charges on a bet: up front, or only when it wins."""

    rate: Fraction
    of_win: bool
    """Whether the rate is a share of the win, and not of the stake."""
    on_wins_only: bool
    least: int = 0
    """The least commission, in chips. It bears only on figures for a given stake."""
    of_greatest_win: bool = False
    """A share of the win that is paid up front must be of the greatest, if there are several."""


@dataclass(frozen=True)
class Part:
    """A watcher with its pay table. A split bet has several parts, and so has one with odds."""

    name: str
    watcher: Watcher
    lines: Mapping[Any, Line]
    """The line of the pay table for each result of the watcher."""
    share: Fraction = Fraction(1)
    """The share of the bet's stake that goes on this part."""
    commission: Commission | None = None
    later: bool = False
    """Whether it is put down after the bet is made, as odds are."""
    rests: bool = False
    """Whether it is off on a come-out."""
    listed: bool = True
    """Whether the house also takes this part as a bet by itself."""

    @cached_property
    def charge(self) -> Fraction:
        """The commission for each chip at stake. One "of the win" is of the greatest win."""
        if not self.commission:
            return Fraction(0)
        best = max(line.gain or Fraction(0) for line in self.lines.values())
        return self.commission.rate * (best if self.commission.of_win else 1)

    @property
    def charge_up_front(self) -> Fraction:
        return Fraction(0) if self.commission and self.commission.on_wins_only else self.charge

    @property
    def outlay(self) -> Fraction:
        """What is put down for each chip at stake."""
        return 1 + self.charge_up_front

    def on(self, line: Line, for_each_chip: Fraction) -> Fraction:
        """An amount for each chip at stake, scaled to what this part stakes of a bet of 1."""
        return self.share * line.staked * for_each_chip

    def charge_on(self, line: Line) -> Fraction:
        """The commission that the house keeps. A push takes the bet down, and returns it."""
        if line.side is Side.PUSH:
            return Fraction(0)
        if line.side is not Side.WIN:
            return self.charge_up_front
        if self.commission and self.commission.of_win and self.commission.on_wins_only:
            return self.commission.rate * (line.gain or 0)  # by then the win is known
        return self.charge

    def at_true_odds(
        self, game: Game, start: Phase, dice: Dice, rounds: tuple[Happens, ...] = ()
    ) -> "Part":
        """This part, with any price of "true odds" worked out for these dice."""
        if all(line.price != TRUE_ODDS for line in self.lines.values()):
            return self
        # Several results may share one line, as the counts of "at most two 6s" do.
        if len({line for line in self.lines.values() if line.side is Side.WIN}) > 1:
            raise Refusal('A bet with several winning lines has no single "true odds". Price each.')
        results = solve_watched(WatchedGame(self.watcher, game, start, rounds=rounds), dice).results
        win, lose = (
            sum(p for result, p in results.items() if self.lines.get(result, PUSH).side is side)
            for side in (Side.WIN, Side.LOSE)
        )
        price = Price(exact(lose / win)) if win and lose else None
        lines = {
            result: replace(line, price=price) if line.price == TRUE_ODDS else line
            for result, line in self.lines.items()
        }
        return replace(self, lines=lines)


@dataclass(frozen=True)
class Settlement:
    """How each part came out, and what that is worth for a stake of 1."""

    legs: tuple[tuple[Part, Line], ...]
    """Each part, with the line of its pay table that came up."""

    @property
    def is_split(self) -> bool:
        """Whether the stake was divided among several parts. Odds put down later are no split."""
        return len(self.legs) > 1 and not self.legs[-1][0].later

    @property
    def tier(self) -> int | None:
        reached = self.legs[0][1].reached
        return reached.number if isinstance(reached, Tier) and len(self.legs) == 1 else None

    @property
    def point(self) -> int | None:
        reached = self.legs[-1][1].reached
        return reached.point if isinstance(reached, OddsResult) else None

    @property
    def outcome(self) -> object:
        """A key that is equal for the settlements that a return table has as one line."""
        if not self.is_split:
            return tuple(line.reached or line.side for _, line in self.legs if line.staked)
        return tuple(self.winning_parts) or self.side

    @property
    def winning_parts(self) -> list[str]:
        """The names of the parts that won. Empty unless the bet is split."""
        if not self.is_split:
            return []
        return [part.name for part, line in self.legs if line.side is Side.WIN]

    @cached_property
    def net(self) -> Fraction | None:
        """The gain after commission. None if a winning part has no price."""
        net = Fraction(0)
        for part, line in self.legs:
            if line.gain is None:
                return None
            net += part.on(line, line.gain - part.charge_on(line))
        return net

    @cached_property
    def gain(self) -> Fraction:
        """The gain before commission. A win with no price counts as nothing."""
        return sum(
            (part.on(line, line.gain or Fraction(0)) for part, line in self.legs), Fraction(0)
        )

    @property
    def staked(self) -> Fraction:
        """All that was put down, with odds and commission."""
        return sum((part.on(line, part.outlay) for part, line in self.legs), Fraction(0))

    @property
    def side(self) -> Side:
        if self.net is None or self.net > 0:
            return Side.WIN
        return Side.LOSE if self.net < 0 else Side.PUSH


@dataclass(frozen=True)
class WhenTaken:
    """When a house takes a bet."""

    phases: tuple[Phase, ...]
    """The phases at which the bet's odds are worked out."""
    stages: tuple[str, ...] = ()
    """The stages at which it may be made. Empty for a bet that is made at one phase only."""
    strict: bool = True
    """Whether other phases are refused. If not, they price it as a bet that is under way."""
    rounds: tuple[Happens, ...] = ()
    """How the turn must have gone so far, for a bet that is made in mid-turn."""


@dataclass(frozen=True)
class Bet:
    """A bet that is ready to solve: its parts, its game, and the phase at which it starts."""

    phrase: str
    """The canonical text, which reads back as this same bet."""
    game: Game
    start: Phase
    parts: tuple[Part, ...]
    name: str | None = None
    """The house's name for the bet. None for one that was typed as a phrase."""
    taken: WhenTaken | None = None
    """When the house takes it. None if it may be made before any throw."""
    odds: LineOdds | None = None
    banked: bool = False
    """Whether the house pays it, though players cover the other bets."""
    rounds: tuple[Happens, ...] = ()
    """The rounds of the turn that are over, and that count for the bet."""

    @cached_property
    def watched_game(self) -> WatchedGame:
        watchers = tuple(part.watcher for part in self.parts)
        watcher = watchers[0] if len(watchers) == 1 else Together(watchers)
        rests = all(part.rests for part in self.parts)
        return WatchedGame(watcher, self.game, self.start, rests, self.rounds)

    @property
    def priced(self) -> bool:
        """Whether every winning line has a price."""
        return all(line.gain is not None for _, line in self.lines())

    @property
    def single_price(self) -> Ratio | None:
        """The price of every win, odds aside. None unless they are all paid alike."""
        first = [part for part in self.parts if not part.later]
        prices = {line.gain for line in first[0].lines.values() if line.side is Side.WIN}
        gain = prices.pop() if len(first) == len(prices) == 1 else None
        return ratio(gain) if gain else None

    @property
    def has_commission(self) -> bool:
        return any(part.commission for part in self.parts)

    @property
    def outlay(self) -> Fraction:
        """What is first put down for a stake of 1, commission included."""
        return sum((p.share * p.outlay for p in self.parts if not p.later), Fraction(0))

    def lines(self) -> Iterator[tuple[Part, Line]]:
        return ((part, line) for part in self.parts for line in part.lines.values())

    def is_tie(self, result: Any) -> bool:
        return result == Side.TIE if len(self.parts) == 1 else Side.TIE in result

    def settle(self, result: Any) -> Settlement:
        results = (result,) if len(self.parts) == 1 else result
        return Settlement(tuple((p, p.lines[r]) for p, r in zip(self.parts, results, strict=True)))
