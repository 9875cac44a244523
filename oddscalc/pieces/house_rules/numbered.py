"""The rules of a house's game, in the order in which its sheet numbers them."""

from oddscalc.games.craps import CrapsRules
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.house_rules import craps
from oddscalc.pieces.house_rules.chips import chip_rule, chip_rules
from oddscalc.text.rounds import Sentence, round_rules

EDGE = "The edge is the average loss, as a share of the stake and any commission."
ONE_THROW = Sentence(
    "The throw", "Bets go down before a throw, and are settled after it, by their terms."
)


def rules_of(facts: Facts) -> list[Sentence]:
    game, rules = facts.house.game, facts.house.rules
    who = f"One player, the {game.player}," if game.has_rounds else f"The {game.player}"
    return [
        Sentence(f"The {game.player}", f"{who} throws {game.dice.kind}. Anyone may bet."),
        *(round_rules(game) if game.has_rounds else [ONE_THROW]),
        *(craps.added_rules(facts, rules) if isinstance(rules, CrapsRules) else ()),
    ]


def rules_in_brief(facts: Facts) -> list[Sentence]:
    """For a card, with what a player needs of the chip rules. The fee stands whole."""
    whole = [chip_rule(facts, "fee")] if "fee" in facts.house.chip_rule_topics else []
    brief = chip_rules(facts, brief=True, topics=("stake", "ride", "side_bets"))
    return [*rules_of(facts), *whole, *brief]
