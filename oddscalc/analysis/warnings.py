"""What the keeper of a table must be told before printing."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from oddscalc.analysis.listing import Offered
from oddscalc.analysis.odds import edge_per_bet
from oddscalc.figures import percent
from oddscalc.games.hazard import FIRST_THROW, HazardRules
from oddscalc.houses.house import House
from oddscalc.houses.idle_keys import idle_keys
from oddscalc.text.positions import at_phase

_MEND = "Lower its price, change the rule, or withdraw the bet."


def warnings(house: House, bets: Sequence[Offered]) -> tuple[str, ...]:
    """A sentence for each bet that players can beat, and for each key that has no effect."""
    return (*(warning for bet in bets for warning in _beaten(house, bet)), *idle_keys(house))


def _beaten(house: House, bet: Offered) -> Iterator[str]:
    name, worst = bet.offer.name, bet.worst
    edges = [edge_per_bet(solved) or 0 for solved in bet.everywhere]
    gain = -(edge_per_bet(worst) or Fraction(0))
    where = f" when it is made {at_phase(house.game, worst.bet.start)}" if edges[1:] else ""
    if gain > 0 and house.banks(bet.offer):
        yield f"Players beat the house on {name}{where}, by {percent(gain)} of the stake. {_MEND}"
    elif gain > 0 and max(edges) >= 0:
        yield f"{name} gains {percent(gain)} of the stake{where}, though not elsewhere. {_MEND}"
    elif house.banks(bet.offer):
        yield from _by_choosing(house, bet)


def _by_choosing(house: House, bet: Offered) -> Iterator[str]:
    """A bet made as a round begins keeps its price, whichever Main the caster then names."""
    rules, usual = house.rules, bet.usual
    if not isinstance(rules, HazardRules) or not rules.main_may_be_chosen:
        return
    taken = usual.bet.taken
    if not taken or taken.strict or not taken.stages or not usual.bet.priced:
        return
    starts = house.game.phases(FIRST_THROW)
    if not starts:
        return
    edge, start = min(
        (edge_per_bet(usual.starting(phase)) or Fraction(0), phase) for phase in starts
    )
    if edge < 0:
        yield (
            f"Players beat the house on {bet.offer.name} when the caster chooses {start} "
            f"(before the fee), by {percent(-edge)} of the stake. {_MEND}"
        )
