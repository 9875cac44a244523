"""What a player may do with one bet: an action for each stake that is worth weighing."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from oddscalc.analysis.staking import Round
from oddscalc.betting.automata.watchers import Side
from oddscalc.markov.decisions import Action, ActionOutcome
from oddscalc.play.hazard import named_main
from oddscalc.play.wager import TableBet, Wager


class Stake(NamedTuple):
    """What an action stands for at the table. It is the action's `label`."""

    bet: TableBet
    chips: int
    least_win: int
    """The least net of a win, after any fee."""
    main: int | None = None
    """The Main that the caster names, or that a ride keeps."""
    fee: int = 0


class Option(NamedTuple):
    """A bet, or for the caster a way to set the Main."""

    bet: TableBet
    main: int | None
    actions: list[list[Action]]
    """For each round of a turn that the plan tells apart, from the least stake up."""


def stakes_allowed(bet: TableBet, goal: int) -> Iterator[int]:
    """The stakes up to the goal, but for any that put no more chips in play than the last."""
    unit = bet.stake_unit
    stakes = range(max(bet.stakes.start, unit), min(bet.stakes.stop, goal + 1))
    return (stake for stake in stakes if stake == stakes.start or not stake % unit)


def stakes_weighed(bet: TableBet, goal: int) -> int:
    """About how many stakes `worth_weighing` gives."""
    wins = (end.net or 0 for end, _ in bet.in_chips.settlements if end.side is Side.WIN)
    enough = int(goal / (1 + min(wins, default=Fraction(goal))))
    return max(1, min(enough, bet.limits.maximum or goal) - (bet.limits.minimum or 0))


def worth_weighing(bet: TableBet, goal: int, action: Callable[[int], Action]) -> Iterator[Action]:
    """The action for each stake, until any win reaches the goal: a greater could only lose more."""
    losses = (end.gain for end, _ in bet.in_chips.settlements if end.side is not Side.WIN)
    losses_grow = all(gain <= 0 for gain in losses)
    for each in map(action, stakes_allowed(bet, goal)):
        if each.needs < goal:
            yield each
        if losses_grow and each.needs + max(0, each.label.least_win) >= goal:
            return


def option_of(bet: TableBet, goal: int) -> Option:
    main = named_main(bet.solved)

    def action(stake: int) -> Action:
        played = Round(Wager.of(bet, stake))
        least_win = min((net for side, net, _ in played.endings if side is Side.WIN), default=0)
        outcomes = tuple(ActionOutcome(p, net) for net, p in played.nets.items())
        needs = max(played.needs, -min(played.nets))
        return Action(needs, outcomes, Stake(bet, stake, least_win, main, played.fee))

    # Without stakes that cannot win, no plan goes on for ever.
    actions = worth_weighing(bet, goal, action)
    return Option(bet, main, [[a for a in actions if any(o.change > 0 for o in a.outcomes)]])


def distinct_bets(bets: Iterable[TableBet]) -> list[TableBet]:
    """The first of any that move chips alike, as Place 6 and Place 8 do."""
    firsts: dict[Hashable, TableBet] = {}
    for bet in bets:
        endings: Counter[Hashable] = Counter()
        for end, p in bet.in_chips.settlements:
            legs = (
                (part.share, part.later, part.commission, line.side, line.staked, line.gain)
                for part, line in end.legs
            )
            endings[frozenset(Counter(legs).items())] += p
        has_fee = named_main(bet.solved) is not None
        firsts.setdefault((frozenset(endings.items()), bet.stakes, has_fee, bet.stake_unit), bet)
    return [*firsts.values()]
