"""A house's rules, in the order in which its sheet numbers them."""

from oddscalc.games.craps import CrapsRules
from oddscalc.games.hazard import HazardRules
from oddscalc.printing.facts import Facts
from oddscalc.printing.house_rules import craps, hazard
from oddscalc.text.chips import rounding_words, stakes_words
from oddscalc.text.rounds import Sentence, round_rules
from oddscalc.words import capitalised, sentences

EDGE = "The edge is the average loss, as a share of the stake and any commission."


def rules_of(facts: Facts) -> list[Sentence]:
    house, game, rules = facts.house, facts.house.game, facts.house.rules
    who = f"One player, the {game.player}," if game.has_rounds else f"The {game.player}"
    covers = (
        "The house covers every bet." if house.banks_all else "Players cover each other's bets."
    )
    added: list[Sentence] = []
    if isinstance(rules, HazardRules):
        covers, added = hazard.stake(facts), [*hazard.added_rules(facts, rules)]
    elif isinstance(rules, CrapsRules):
        added = [*craps.added_rules(facts, rules)]
    throws = sentences(f"{who} throws {game.dice.kind}. Anyone may bet.", covers)
    alone = Sentence(
        "The throw", "Bets go down before a throw, and are settled after it, by their terms."
    )
    return [
        Sentence(f"The {game.player}", throws),
        *(round_rules(game) if game.has_rounds else [alone]),
        *added,
        Sentence("Chips", sentences(stakes_words(house.chips), rounding(facts))),
    ]


def rounding(facts: Facts) -> str:
    charges = any(bet.solved.bet.has_commission for bet in facts.bets)
    return f"{capitalised(rounding_words(facts.house.chips.rounding, with_commission=charges))}."
