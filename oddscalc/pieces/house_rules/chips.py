"""The rules for the chips: who puts up what, and who takes it. A house may reword each."""

from collections.abc import Callable, Container
from typing import NamedTuple

from oddscalc.games.craps import CrapsRules
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.build import ride_rounds
from oddscalc.houses.house import CASTER
from oddscalc.pieces.bet_rows import price, row
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.house_rules import hazard
from oddscalc.text.chips import rounding_words, stakes_words, value_words
from oddscalc.text.rounds import Sentence
from oddscalc.words import capitalised, listed, sentences, spelt


class Wording(NamedTuple):
    whole: str
    brief: str
    """For the cloth and the cards."""


def _dice(facts: Facts) -> Wording:
    player = facts.house.game.player
    # Only Hazard's cloth has numbered places.
    seat = ", who has the next number" if facts.house.edition == "hazard" else ""
    return Wording(
        f"To begin, each player throws once. The highest total is the first {player}; those who "
        f"tie throw again. When the dice pass, they go to the player on the left{seat}.",
        f"The highest throw takes the dice. They pass to the player on the left{seat}.",
    )


def _stake(facts: Facts) -> Wording:
    house, caster = facts.house, facts.usual(CASTER)
    if not isinstance(house.rules, HazardRules) or not caster:
        if house.banks_all:
            said = "The house covers every bet: it takes those that lose, and pays those that win."
            return Wording(said, "The house covers every bet.")
        return Wording(*["Players cover each other's bets, and the house has no part in them."] * 2)
    puts_up, at = "Before each round the caster puts up a stake", price(caster)
    if house.banks(caster.offer):
        return Wording(
            f"{puts_up}. The house covers it at {at}.", f"The house covers the stake at {at}."
        )
    return Wording(
        f"{puts_up}: this is the bet “Caster wins”. From the caster's left, each other player in "
        f"turn may cover any part that is still open, at {at}, in their own numbered place. The "
        "caster takes back what nobody covers. On a Nick the caster wins all the cover. On an Out "
        "each player keeps their cover, and wins the part of the stake that it covered.",
        f"From the caster's left, the others cover the stake at {at}. Any part left over is "
        "taken back.",
    )


def _fee(facts: Facts) -> Wording:
    rules = facts.house.rules
    assert isinstance(rules, HazardRules)
    choice = (
        "may name the Main instead of throwing for it" if rules.main_is_thrown else "names the Main"
    )
    blank = "" if rules.fee else "The house writes in its fee before play."
    rounded = "to the nearest chip" if facts.house.chips.rounding == "nearest" else "rounded up"
    share = f", {rounded}" if rules.fee and rules.fee.of_stake else ""
    return Wording(
        sentences(
            f"Once the stake is covered, the caster {choice}, for a fee of "
            f"{hazard.fee(facts.house)}{share}.",
            blank,
            "It goes to the house (whoever keeps the table) before the throw, apart from the "
            "stake, and is not returned.",
        ),
        "To name the Main, pay the house before the throw. It is not returned.",
    )


def _ride(facts: Facts) -> Wording:
    house, ride, rounds = facts.house, facts.usual("Let it ride"), ride_rounds(facts.house)
    free = ", with no new fee" if hazard.fee(house) else ""
    length = f"{spelt(rounds)} rounds" if rounds > 1 else "one round"
    anew = "" if house.banks_all else "A ride is covered anew, in whole or in part."
    return Wording(
        sentences(
            "After a Nick, unless the dice pass, the caster may let stake and winnings ride as "
            f"the next stake, and keeps the same Main{free}.",
            anew,
            "" if house.game.turn.event else "Each ridden round counts toward the turn.",
            "A caster who does not ride starts with no Main."
            if hazard.caster_has_a_say(house)
            else "",
            f"A ride of {length}, all covered, comes to {price(ride)}."
            if ride and ride.solved.bet.priced
            else "",
        ),
        "After a Nick the caster may ride, and keeps the Main"
        + ("; the ride is covered anew." if anew else "."),
    )


def _side_bets(facts: Facts) -> Wording:
    house = facts.house
    if house.banks_all:
        return Wording(
            "The house covers those that it lists. Any two players may also make a private bet, "
            "on a slip, and the winner takes all. For that the house recommends true odds.",
            "",
        )
    tiers = any(not house.banks(bet.offer) and row(bet).figures[0].table for bet in facts.bets)
    return Wording(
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


def _closing(facts: Facts) -> Wording:
    house = facts.house
    closes = "A bet closes at the first throw that bears on it"
    whole = f"{closes}, and then stays until it is settled. Chips put up too late are handed back."
    if hazard.caster_has_a_say(house):
        named = isinstance(house.rules, HazardRules) and house.rules.main_may_be_chosen
        deeds = {"names the Main": named, "rides": "ride" in house.chip_rule_topics}
        does = listed(deed for deed, may in deeds.items() if may)
        back = f"If the caster {does}, all bets on the Main and on the first throw are handed back"
        return Wording(
            f"{whole} {back}. New first-throw bets may then be made, at that Main's own odds. "
            "Bets on the whole turn stand, whatever the caster chooses.",
            f"{closes}. {back}.",
        )
    movable = {"odds": "odds", "place": "Place", "buy": "Buy", "lay": "Lay", "hardways": "hardway"}
    names = [name for group, name in movable.items() if facts.group(group)]
    if isinstance(house.rules, CrapsRules) and names:
        whole += f" But {listed(names, 'and')} bets may be taken down between throws."
    return Wording(whole, f"{closes}.")


def _paying(facts: Facts) -> Wording:
    if not facts.house.banks_all:
        return Wording(f"Settle the stake first, and then the side bets. {rounding(facts)}", "")
    return Wording(
        "After each throw the house first takes the bets that lost, and then pays those that won. "
        f"A winner keeps the stake as well, and may leave it up as a new bet. {rounding(facts)}",
        "A winner keeps the stake as well.",
    )


def _cocked_die(facts: Facts) -> Wording:
    again = {1: "it is", 2: "both dice are"}.get(facts.house.game.dice.count, "all the dice are")
    return Wording(
        f"If a die does not lie flat, or leaves the cloth or the tray, the throw does not count, "
        f"and {again} thrown again.",
        f"If a die is cocked or off the cloth, {again} thrown again.",
    )


def _broken_off(_: Facts) -> Wording:
    return Wording(
        "Every open bet is handed back. If both its sides agree, they may instead share its chips "
        "by their chances of winning at that moment.",
        "If play must stop, open bets are handed back.",
    )


_RULES: dict[str, tuple[str, Callable[[Facts], Wording]]] = {
    "dice": ("The dice", _dice),
    "stake": ("Covering", _stake),
    "fee": ("The fee", _fee),
    "ride": ("Riding", _ride),
    "side_bets": ("Side bets", _side_bets),
    "closing": ("Closing", _closing),
    "paying": ("Paying", _paying),
    "cocked_die": ("A cocked die", _cocked_die),
    "broken_off": ("Breaking off", _broken_off),
}


def chip_rule(facts: Facts, topic: str, *, brief: bool = False) -> Sentence:
    """A house's own words stand whole everywhere: we cannot shorten them."""
    title, wording = _RULES[topic]
    own = facts.house.chip_rules.get(topic)
    return Sentence(title, own or (wording(facts).brief if brief else wording(facts).whole))


def chip_rules(
    facts: Facts, *, brief: bool = False, topics: Container[str] = tuple(_RULES)
) -> list[Sentence]:
    house = facts.house
    rules = [
        chip_rule(facts, each, brief=brief) for each in house.chip_rule_topics if each in topics
    ]
    # The house's own words for a rule may leave out the figures that its other keys give.
    reworded_fee = "fee" in house.chip_rules and hazard.fee(house)
    figures = sentences(
        value_words(house.chips),
        stakes_words(house.chips),
        f"The fee is {reworded_fee}." if reworded_fee else "",
        rounding(facts) if "paying" in house.chip_rules and not brief else "",
    )
    return [rule for rule in (*rules, Sentence("Stakes", figures)) if rule.text]


def table_figures(facts: Facts) -> list[str]:
    """What a passer-by asks first: the worth of a chip, the limits and the fee."""
    chips, fee = facts.house.chips, hazard.fee(facts.house)
    said = (value_words(chips), stakes_words(chips), fee and f"The fee to name the Main is {fee}.")
    return [*filter(None, said)]


def rounding(facts: Facts) -> str:
    charges = any(bet.solved.bet.has_commission for bet in facts.bets)
    return f"{capitalised(rounding_words(facts.house.chips.rounding, with_commission=charges))}."
