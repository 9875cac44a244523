"""The rules for the chips: who puts up what, and who takes it. A house may reword each."""

from collections.abc import Iterator
from typing import NamedTuple

from oddscalc.betting.proportion import Proportion
from oddscalc.figures import ratio
from oddscalc.houses.house import House
from oddscalc.messages import cached_by_language, gettext, ngettext
from oddscalc.pieces.bet_rows import row
from oddscalc.pieces.facts import Facts
from oddscalc.text.chips import rounding_words, stakes_words, value_words
from oddscalc.text.rounds import Sentence
from oddscalc.words import capitalised, sentences

THREE_TO_TWO = Proportion(backing=2, against=3)


class ChipRule(NamedTuple):
    title: str
    brief: str
    """What a beginner must know, for page 1 of the rule sheet. Some rules have none."""
    fine_print: str = ""
    """The rest of the rule, which settles disputes."""
    figures: str = ""
    """What the house's other keys settle, which is said even if it rewords the rule."""


def usual_chip_rules(facts: Facts) -> dict[str, ChipRule]:
    """The rules that hold in any game. An edition adds to them, or rewords them."""
    return {
        "dice": _dice(facts),
        "stake": _stake(facts),
        "side_bets": _side_bets(facts),
        "closing": _closing(facts),
        "paying": _paying(facts),
        "cocked_die": _cocked_die(facts),
        "broken_off": _broken_off(),
    }


def _dice(facts: Facts) -> ChipRule:
    return ChipRule(
        gettext("The dice"),
        gettext("Whoever throws highest has them first. They pass to the left."),
        gettext(
            "To find the first {player}, everyone throws once. Those who tie for the highest "
            "total throw again.",
            player=facts.house.game.player,
        ),
    )


def _stake(facts: Facts) -> ChipRule:
    if facts.house.banks_all:
        return ChipRule(
            gettext("The house"),
            gettext("You bet against the house, which takes the losing bets and pays the winners."),
        )
    return ChipRule(gettext("Covering"), gettext("The players cover each other's bets."))


def _side_bets(facts: Facts) -> ChipRule:
    house = facts.house
    if house.banks_all:
        private = gettext(
            "Any two players may bet between themselves, on a slip, and the winner takes all. "
            "The house recommends true odds."
        )
        return ChipRule(gettext("Private bets"), "", private)
    tiers = any(not house.banks(bet.offer) and row(bet).figures[0].table for bet in facts.bets)
    return ChipRule(
        gettext("Side bets"),
        gettext(
            "Any two players may bet, one “for” and one “against”. The winner takes both piles."
        ),
        sentences(
            gettext(
                "The {player} may make them too. Put your numbered token on your chips. If a bet "
                "has no place on the table, write it on a slip.",
                player=house.game.player,
            ),
            gettext(
                "Where a bet has several pays, “against” puts up the greatest, and keeps what is "
                "not won."
            )
            if tiers
            else "",
            gettext("For a bet of your own making, the house recommends true odds."),
        ),
    )


def _closing(facts: Facts) -> ChipRule:
    late = gettext("Chips that are put up too late are handed back.")
    down = gettext("A bet against the house may be taken down until a throw changes its odds.")
    some_stand = any(facts.house.banks(bet.offer) and not bet.next_throw for bet in facts.bets)
    return ChipRule(
        gettext("Bets stand"),
        gettext("Once the dice are thrown, your bet stays until it wins or loses."),
        sentences(late, down if some_stand else ""),
    )


def _paying(facts: Facts) -> ChipRule:
    title, rounded = gettext("Paying"), rounding(facts)
    if not facts.house.banks_all:
        order = gettext("Settle the stake first, and then the side bets.")
        return ChipRule(title, "", sentences(order, rounded), rounded)
    order = gettext(
        "After each throw the house collects first, and then pays. A winner may leave the stake "
        "up as a new bet."
    )
    return ChipRule(title, rounded, order, rounded)


def _cocked_die(facts: Facts) -> ChipRule:
    said = ngettext(
        "If the die does not lie flat, or leaves the cloth or the tray, the throw does not "
        "count. Throw it again.",
        "If a die does not lie flat, or leaves the cloth or the tray, the throw does not "
        "count. Throw all the dice again.",
        facts.house.game.dice.count,
    )
    return ChipRule(gettext("A cocked die"), "", said)


def _broken_off() -> ChipRule:
    said = gettext(
        "Every open bet is handed back, unless it is already sure to win or lose. If both sides "
        "agree, they may instead share its chips by their chances of winning at that moment."
    )
    return ChipRule(gettext("If play must stop"), "", said)


def reading_a_price(*, banked: bool, example: Proportion = THREE_TO_TWO) -> str:
    """How a price is read, told to a player. A piece says it once."""
    price, stake, win = ratio(example.gain), example.backing, example.against
    if banked:
        return ngettext(
            "At {price}, a stake of {count} chip wins {win}, and you keep the stake.",
            "At {price}, a stake of {count} chips wins {win}, and you keep the stake.",
            stake,
            price=price,
            win=win,
        )
    return ngettext(
        "At {price}, “for” puts up {count} chip for every {win} from “against”.",
        "At {price}, “for” puts up {count} chips for every {win} from “against”.",
        stake,
        price=price,
        win=win,
    )


def reading_a_price_in_brief() -> str:
    """For the cards, which have little room, and for the crib, which speaks to whoever pays."""
    return gettext("At 3 to 2, a stake of 2 wins 3.")


@cached_by_language(maxsize=8)
def _as_printed(facts: Facts) -> dict[str, ChipRule]:
    """The rules that can arise at this table, with how a price is read, and the limits."""
    house, usual = facts.house, facts.edition.chip_rules(facts)
    rules = {}
    for topic in house.chip_rule_topics:
        rules[topic] = _reworded(usual[topic], house.chip_rules.get(topic))
        if topic == "side_bets":
            rules["prices"] = ChipRule(gettext("Prices"), reading_a_price(banked=house.banks_all))
    figures = (usual[each].figures for each in house.chip_rule_topics if each in house.chip_rules)
    limits = sentences(value_words(house.chips), stakes_words(house.chips), *figures)
    return rules | {"limits": ChipRule(gettext("At this table"), limits, _what_limits_bind(house))}


def _what_limits_bind(house: House) -> str:
    if not stakes_words(house.chips):
        return ""
    sides = gettext("The limits hold for both sides of a bet between players.")
    if "ride" not in house.chip_rule_topics:
        return sides
    ride = gettext("They hold for a ride too.")
    shares = gettext("A share of the caster's stake may be less than the least stake.")
    return sentences(sides, ride, shares if house.chips.minimum and not house.banks_all else "")


def _reworded(rule: ChipRule, own: str | None) -> ChipRule:
    """A house's own words stand whole, where ours would begin: we cannot shorten them."""
    if not own:
        return rule
    return ChipRule(rule.title, own) if rule.brief else ChipRule(rule.title, "", own)


def chip_rules(facts: Facts, *, brief: bool = False) -> list[Sentence]:
    """Each rule whole, or only as much of it as a beginner must know."""
    said = (
        Sentence(rule.title, rule.brief if brief else sentences(rule.brief, rule.fine_print))
        for rule in _as_printed(facts).values()
    )
    return [rule for rule in said if rule.text]


def fine_print(facts: Facts) -> Iterator[Sentence]:
    """All that the brief rules leave out."""
    rules = _as_printed(facts).values()
    return (Sentence(rule.title, rule.fine_print) for rule in rules if rule.fine_print)


def table_figures(facts: Facts) -> list[str]:
    """What a passer-by asks first: the worth of a chip, the limits and any fee."""
    chips = facts.house.chips
    said = value_words(chips), stakes_words(chips), facts.edition.fee_notice(facts.house)
    return [*filter(None, said)]


def rounding(facts: Facts) -> str:
    charges = any(bet.solved.bet.has_commission for bet in facts.bets)
    return f"{capitalised(rounding_words(facts.house.chips.rounding, with_commission=charges))}."
