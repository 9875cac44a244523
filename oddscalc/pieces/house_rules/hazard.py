"""What a Hazard house adds to the rules of a round: the stake, the fee and the ride."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.editions.hazard.table import HazardTable
from oddscalc.figures import amount, exact
from oddscalc.games.game import Game
from oddscalc.games.hazard import FIRST_THROW, MAIN, HazardRules, mains
from oddscalc.games.marks import DICE_PASS
from oddscalc.houses.house import House
from oddscalc.houses.solved import solve_bet
from oddscalc.pieces.facts import Facts
from oddscalc.text.chips import chips_words

BLANK = "________"
"""Where the house writes in a figure by hand."""


class Swing(NamedTuple):
    """How often a bet on the turn wins: as it is priced, and with one Main kept throughout."""

    bet: str
    priced: Fraction
    least: Fraction
    most: Fraction


def fee(house: House) -> str:
    """Empty where there is none to pay."""
    rules = house.rules
    if not isinstance(rules, HazardRules) or not rules.has_fee:
        return ""
    if rules.fee is None:
        return BLANK
    if rules.fee.of_stake:
        return f"{amount(rules.fee.amount * 100)}% of the stake"
    return chips_words(int(rules.fee.amount), house.chips)


def who_puts_up(table: HazardTable) -> str:
    """How odds are read, on an example from this table."""
    for main, each in sorted(table.mains.items(), reverse=True):
        for chance, standing in each.chances.items():
            odds = standing.true_odds
            if odds.first != odds.second and 1 not in (odds.first, odds.second):
                return (
                    f"Chance {chance} against Main {main} is {odds}: {odds.second} chips for the "
                    f"Chance, {odds.first} against it, and the winner takes all."
                )
    return "The caster's side puts up the second figure, and the other side the first."


def priced_from(game: Game) -> str:
    """True odds in Hazard shift with the Main, so a list of bets says which its figures assume."""
    if len(mains(game)) < 2:
        return ""
    if game.home.get(MAIN):
        return f"Figures are for a caster who chooses {game.home.get(MAIN)}."
    return "Figures are for Mains that are thrown."


def caster_has_a_say(house: House) -> bool:
    """Whether the caster can pick a Main or keep one."""
    rules = house.rules
    if not isinstance(rules, HazardRules) or len(mains(house.game)) < 2:
        return False
    return rules.main_may_be_chosen or "ride" in house.chip_rule_topics


def swings(facts: Facts) -> list[Swing]:
    house, found = facts.house, []
    for bet in facts.bets if caster_has_a_say(house) else ():
        solved = bet.solved
        if DICE_PASS in solved.bet.watched_game.watcher.marks:
            kept = (
                replace(solved.bet, game=house.game.riding, start=phase)
                for phase in house.game.phases(FIRST_THROW)
            )
            wins = [exact(solve_bet(b, house, solved.dice).probability(Side.WIN)) for b in kept]
            found.append(Swing(bet.offer.name, bet.solved.win, min(wins), max(wins)))
    return found
