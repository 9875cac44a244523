"""Solving a bet that a house offers."""

from dataclasses import replace
from itertools import islice

from oddscalc.betting.bet import Bet
from oddscalc.betting.chain import shortest_paths
from oddscalc.betting.language.clauses import Clauses
from oddscalc.betting.language.position import Given
from oddscalc.errors import Ambiguous
from oddscalc.games.dice import Dice
from oddscalc.houses.build import build, starts
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pays
from oddscalc.houses.solved import Solved, solve_bet
from oddscalc.markov.chain import End


def solve_offer(
    offer: Offer,
    house: House,
    clauses: Clauses | None = None,
    dice: Dice | None = None,
    pays: Pays | None = None,
    rounds: int | None = None,
) -> Solved:
    """`pays` replaces the house's price, and `rounds` cuts a ride short."""
    dice = dice or house.game.dice
    if pays is not None:
        offer = replace(offer, pays=pays, repriced=True)
    true_for = dice if pays is not None and not dice.symbol else None
    bet = build(offer, house, clauses or Clauses(offer.name), true_for, rounds)
    solved = solve_bet(bet, house, dice, offer)
    if any(map(bet.is_tie, solved.solution.results)):
        fix = 'add ", ties win" (or lose, or push)' if offer.wins else "set last_throw_counts"
        raise Ambiguous(
            f"{offer.name}: {tying_throw(solved.bet, dice)} ends both sides at once. "
            f"In the house file, {fix}."
        )
    return solved


def wherever_taken(
    offer: Offer,
    house: House,
    dice: Dice | None = None,
    clauses: Clauses | None = None,
    pays: Pays | None = None,
) -> list[Solved]:
    """The bet at each position at which the house takes it, its usual start first."""
    said = clauses or Clauses(offer.name)
    phases = starts(offer, house, with_odds=said.with_odds)
    givens = (start and Given.at(start, house.game) for start in phases)
    return [solve_offer(offer, house, replace(said, given=at or None), dice, pays) for at in givens]


def tying_throw(bet: Bet, dice: Dice) -> str:
    """An example of a throw that ends both sides."""
    for state, path in islice(shortest_paths(bet.watched_game, dice), 20_000):
        if isinstance(state, End) and bet.is_tie(state.outcome):
            return (
                f"the last of {', '.join(map(str, path[-8:]))}" if len(path) > 1 else str(path[0])
            )
    return "the last throw"
