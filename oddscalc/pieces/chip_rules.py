"""The rules for the chips: who puts up what, and who takes it. A house may reword each."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from oddscalc.pieces.bet_rows import row
from oddscalc.pieces.facts import Facts
from oddscalc.text.chips import rounding_words, stakes_words, value_words
from oddscalc.text.rounds import Sentence
from oddscalc.words import capitalised, sentences


class ChipRule(NamedTuple):
    title: str
    whole: str
    brief: str
    """The short wording, for the cloth and the cards."""
    figures: str = ""
    """What the house's other keys settle, which is said even if it rewords the rule."""


def usual_chip_rules(facts: Facts) -> dict[str, ChipRule]:
    """The rules that hold in any game. An edition adds to them, or rewords them."""
    return {
        "dice": dice_rule(facts),
        "stake": _stake(facts),
        "side_bets": _side_bets(facts),
        "closing": CLOSING,
        "paying": _paying(facts),
        "cocked_die": _cocked_die(facts),
        "broken_off": _BROKEN_OFF,
    }


CLOSING = ChipRule(
    "Closing",
    "A bet closes at the first throw that bears on it, and then stays until it is settled. Chips "
    "put up too late are handed back.",
    "A bet closes at the first throw that bears on it.",
)
_BROKEN_OFF = ChipRule(
    "Breaking off",
    "Every open bet is handed back. If both its sides agree, they may instead share its chips "
    "by their chances of winning at that moment.",
    "If play must stop, open bets are handed back.",
)


def dice_rule(facts: Facts, next_player: str = "the player on the left") -> ChipRule:
    player = facts.house.game.player
    return ChipRule(
        "The dice",
        f"To begin, each player throws once. The highest total is the first {player}; those who "
        f"tie throw again. When the dice pass, they go to {next_player}.",
        f"The highest throw takes the dice. They pass to {next_player}.",
    )


def _stake(facts: Facts) -> ChipRule:
    if facts.house.banks_all:
        said = "The house covers every bet: it takes those that lose, and pays those that win."
        return ChipRule("Covering", said, "The house covers every bet.")
    said = "Players cover each other's bets, and the house has no part in them."
    return ChipRule("Covering", said, said)


def _side_bets(facts: Facts) -> ChipRule:
    house = facts.house
    if house.banks_all:
        return ChipRule(
            "Side bets",
            "The house covers those that it lists. Any two players may also make a private bet, "
            "on a slip, and the winner takes all. For that the house recommends true odds.",
            "",
        )
    tiers = any(not house.banks(bet.offer) and row(bet).figures[0].table for bet in facts.bets)
    return ChipRule(
        "Side bets",
        sentences(
            f"Any two players may make one, the {house.game.player} too. One puts chips on its "
            "“for” side and the other on its “against” side, each under a token with their own "
            "number. They put up the printed chips, or both the same multiple of them, and the "
            "winner takes both piles. At odds of 5 to 2, “for” puts up 2 and “against” 5.",
            "On a pay table, “against” puts up the greatest pay, and keeps what is not won."
            if tiers
            else "",
            "For a bet that is not printed, the house recommends true odds.",
        ),
        "Two players put up the printed chips, or a multiple, for and against. The winner takes "
        "both piles.",
    )


def _paying(facts: Facts) -> ChipRule:
    rounded = rounding(facts)
    if not facts.house.banks_all:
        said = f"Settle the stake first, and then the side bets. {rounded}"
        return ChipRule("Paying", said, "", rounded)
    return ChipRule(
        "Paying",
        "After each throw the house first takes the bets that lost, and then pays those that won. "
        f"A winner keeps the stake as well, and may leave it up as a new bet. {rounded}",
        "A winner keeps the stake as well.",
        rounded,
    )


def _cocked_die(facts: Facts) -> ChipRule:
    again = {1: "it is", 2: "both dice are"}.get(facts.house.game.dice.count, "all the dice are")
    return ChipRule(
        "A cocked die",
        f"If a die does not lie flat, or leaves the cloth or the tray, the throw does not count, "
        f"and {again} thrown again.",
        f"If a die is cocked or off the cloth, {again} thrown again.",
    )


@lru_cache(maxsize=8)
def _worded(facts: Facts) -> dict[str, ChipRule]:
    return facts.edition.chip_rules(facts)


def chip_rule(facts: Facts, topic: str, *, brief: bool = False) -> Sentence:
    """A house's own words stand whole everywhere: we cannot shorten them."""
    rule, own = _worded(facts)[topic], facts.house.chip_rules.get(topic)
    return Sentence(rule.title, own or (rule.brief if brief else rule.whole))


def chip_rules(
    facts: Facts, *, brief: bool = False, topics: Container[str] | None = None
) -> list[Sentence]:
    """The rules that can arise at this table, and then its stakes."""
    house, usual = facts.house, _worded(facts)
    wanted = (each for each in house.chip_rule_topics if topics is None or each in topics)
    reworded = (each for each in house.chip_rule_topics if each in house.chip_rules)
    figures = (usual[each].figures for each in reworded if not (brief and each == "paying"))
    stakes = sentences(value_words(house.chips), stakes_words(house.chips), *figures)
    rules = (*(chip_rule(facts, each, brief=brief) for each in wanted), Sentence("Stakes", stakes))
    return [rule for rule in rules if rule.text]


def table_figures(facts: Facts) -> list[str]:
    """What a passer-by asks first: the worth of a chip, the limits and any fee."""
    chips = facts.house.chips
    said = value_words(chips), stakes_words(chips), facts.edition.fee_notice(facts.house)
    return [*filter(None, said)]


def rounding(facts: Facts) -> str:
    charges = any(bet.solved.bet.has_commission for bet in facts.bets)
    return f"{capitalised(rounding_words(facts.house.chips.rounding, with_commission=charges))}."
