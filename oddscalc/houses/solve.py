"""Solving a bet that a house offers."""

from dataclasses import replace
from itertools import islice

from oddscalc.betting.automata.craps import OffOnComeOut
from oddscalc.betting.automata.layers import depends_on_phase
from oddscalc.betting.bet import Bet, Part
from oddscalc.betting.chain import shortest_paths
from oddscalc.betting.language.clauses import Clauses
from oddscalc.betting.language.position import Given
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games.dice import Dice
from oddscalc.houses.build import build, starts
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pays
from oddscalc.houses.solved import Solved, solve_bet
from oddscalc.markov.chain import End
from oddscalc.words import quoted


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


def can_be_called_off(bet: Bet) -> bool:
    return not (bet.taken or any(depends_on_phase(part.watcher) for part in bet.parts))


def on_a_come_out(solved: Solved, *, rests: bool) -> Solved:
    """The bet as a player has called it: off on a come-out, or working."""
    bet = solved.bet
    name = bet.name or quoted(bet.phrase)
    if not solved.house.rulebook.has_come_out:
        raise Refusal(f"{bet.game.title} has no come-out. Leave those words out.")
    if not can_be_called_off(bet):
        raise Refusal(
            f"{name} follows the rounds, so it cannot be called off or on. That is for bets on the "
            "dice alone, such as Place bets."
        )

    def called(part: Part) -> Part:
        watcher = part.watcher.inner if isinstance(part.watcher, OffOnComeOut) else part.watcher
        watcher = OffOnComeOut(watcher, returned=False) if rests else watcher
        return replace(part, watcher=watcher, rests=rests)

    parts = tuple(map(called, bet.parts))
    changed = solve_bet(replace(bet, parts=parts), solved.house, solved.dice, solved.offer)
    return replace(solved, bet=changed.bet, dice=changed.dice, solution=changed.solution)


def tying_throw(bet: Bet, dice: Dice) -> str:
    """An example of a throw that ends both sides."""
    for state, path in islice(shortest_paths(bet.watched_game, dice), 20_000):
        if isinstance(state, End) and bet.is_tie(state.outcome):
            return (
                f"the last of {', '.join(map(str, path[-8:]))}" if len(path) > 1 else str(path[0])
            )
    return "the last throw"
