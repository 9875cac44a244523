"""What a Hazard house adds to the rules of a round: the stake, the fee and the ride."""

from oddscalc.editions.hazard.table import HazardTable
from oddscalc.figures import amount
from oddscalc.games.game import Game
from oddscalc.games.hazard import MAIN, HazardRules, mains
from oddscalc.houses.build import ride_rounds
from oddscalc.houses.hazard import CASTER
from oddscalc.houses.house import House
from oddscalc.pieces.bet_rows import price
from oddscalc.pieces.chip_rules import CLOSING, ChipRule, dice_rule
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.chips import chips_words
from oddscalc.words import listed, sentences, spelt

BLANK = "________"
"""Where the house writes in a figure by hand."""


def rules_of(house: House) -> HazardRules:
    assert isinstance(house.rules, HazardRules)
    return house.rules


def fee(house: House) -> str:
    """The fee in words, or nothing where there is none to pay."""
    rules = rules_of(house)
    if not rules.has_fee:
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
    may_pick = rules_of(house).main_may_be_chosen or "ride" in house.chip_rule_topics
    return may_pick and len(mains(house.game)) > 1


def chip_rules(facts: Facts, *, has_places: bool) -> dict[str, ChipRule]:
    """The chip rules that Hazard adds to the usual ones, or words in its own way.

    `has_places` says whether the layout has a numbered place for each player.
    """
    rules = {"fee": _fee(facts), "ride": _ride(facts)}
    if has_places:
        rules["dice"] = dice_rule(facts, "the player on the left, who has the next number")
    if caster := facts.usual(CASTER):
        rules["stake"] = _stake(facts, caster, has_places)
    if caster_has_a_say(facts.house):
        rules["closing"] = _closing(facts.house)
    return rules


def _stake(facts: Facts, caster: HouseBet, has_places: bool) -> ChipRule:
    puts_up, at = "Before each round the caster puts up a stake", price(caster)
    if facts.house.banks(caster.offer):
        whole = f"{puts_up}. The house covers it at {at}."
        return ChipRule("Covering", whole, f"The house covers the stake at {at}.")
    where = ", in their own numbered place" if has_places else ""
    return ChipRule(
        "Covering",
        f"{puts_up}: this is the bet “Caster wins”. From the caster's left, each other player in "
        f"turn may cover any part that is still open, at {at}{where}. The "
        "caster takes back what nobody covers. On a Nick the caster wins all the cover. On an Out "
        "each player keeps their cover, and wins the part of the stake that it covered.",
        f"From the caster's left, the others cover the stake at {at}. Any part left over is "
        "taken back.",
    )


def _closing(house: House) -> ChipRule:
    named = rules_of(house).main_may_be_chosen
    deeds = {"names the Main": named, "rides": "ride" in house.chip_rule_topics}
    does = listed(deed for deed, may in deeds.items() if may)
    back = f"If the caster {does}, all bets on the Main and on the first throw are handed back."
    return CLOSING._replace(
        whole=f"{CLOSING.whole} {back} New first-throw bets may then be made, at that Main's own "
        "odds. Bets on the whole turn stand, whatever the caster chooses.",
        brief=f"{CLOSING.brief} {back}",
    )


def _fee(facts: Facts) -> ChipRule:
    rules = rules_of(facts.house)
    choice = (
        "may name the Main instead of throwing for it" if rules.main_is_thrown else "names the Main"
    )
    blank = "" if rules.fee else "The house writes in its fee before play."
    rounded = "to the nearest chip" if facts.house.chips.rounding == "nearest" else "rounded up"
    share = f", {rounded}" if rules.fee and rules.fee.of_stake else ""
    return ChipRule(
        "The fee",
        sentences(
            f"Once the stake is covered, the caster {choice}, for a fee of "
            f"{fee(facts.house)}{share}.",
            blank,
            "It goes to the house (whoever keeps the table) before the throw, apart from the "
            "stake, and is not returned.",
        ),
        "To name the Main, pay the house before the throw. It is not returned.",
        f"The fee is {fee(facts.house)}.",
    )


def _ride(facts: Facts) -> ChipRule:
    house, ride, rounds = facts.house, facts.usual("Let it ride"), ride_rounds(facts.house)
    free = ", with no new fee" if fee(house) else ""
    length = f"{spelt(rounds)} rounds" if rounds > 1 else "one round"
    anew = "" if house.banks_all else "A ride is covered anew, in whole or in part."
    return ChipRule(
        "Riding",
        sentences(
            "After a Nick, unless the dice pass, the caster may let stake and winnings ride as "
            f"the next stake, and keeps the same Main{free}.",
            anew,
            "" if house.game.turn.event else "Each ridden round counts toward the turn.",
            "A caster who does not ride starts with no Main." if caster_has_a_say(house) else "",
            f"A ride of {length}, all covered, comes to {price(ride)}."
            if ride and ride.solved.bet.priced
            else "",
        ),
        "After a Nick the caster may ride, and keeps the Main"
        + ("; the ride is covered anew." if anew else "."),
    )
