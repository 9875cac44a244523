"""What a Hazard house adds to the rules of a round: the stake, the fee and the ride."""

from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.editions.hazard.table import HazardTable
from oddscalc.figures import amount
from oddscalc.games.game import Game
from oddscalc.games.hazard import MAIN, HazardRules, is_on_the_main, mains
from oddscalc.houses.hazard import CASTER
from oddscalc.houses.house import House
from oddscalc.messages import gettext
from oddscalc.pieces.bet_rows import price
from oddscalc.pieces.chip_rules import ChipRule, usual_chip_rules
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.chips import chips_words
from oddscalc.words import sentences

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
        return gettext("{share}% of the stake", share=amount(rules.fee.amount * 100))
    return chips_words(int(rules.fee.amount), house.chips)


def fee_notice(house: House) -> str:
    return fee(house) and gettext("The fee to name the Main is {fee}.", fee=fee(house))


def who_puts_up(table: HazardTable) -> str:
    """How odds are read, on an example from this table."""
    for main, each in sorted(table.mains.items(), reverse=True):
        for chance, standing in each.chances.items():
            odds = standing.true_odds
            if odds.first != odds.second and 1 not in (odds.first, odds.second):
                return gettext(
                    "With Main {main} and Chance {chance}, it is {odds} against the caster: "
                    "{stake} chips would win {win}.",
                    main=main,
                    chance=chance,
                    odds=odds,
                    stake=odds.second,
                    win=odds.first,
                )
    return gettext("At 3 to 2, back the caster with 2 chips to win 3.")


def priced_from(game: Game) -> str:
    """True odds in Hazard shift with the Main, so a list of bets says which its figures assume."""
    if len(mains(game)) < 2:
        return ""
    if main := game.home.get(MAIN):
        return gettext("These odds are for a caster who names {main}.", main=main)
    return gettext("These odds are for a caster who throws for each Main.")


def caster_has_a_say(house: House) -> bool:
    """Whether the caster can pick a Main or keep one."""
    may_pick = rules_of(house).main_may_be_chosen or "ride" in house.chip_rule_topics
    return may_pick and len(mains(house.game)) > 1


def chip_rules(facts: Facts, *, has_places: bool) -> dict[str, ChipRule]:
    """The usual chip rules, with those that Hazard adds or words in its own way.

    `has_places` says whether the layout has a numbered place for each player.
    """
    house = facts.house
    rules = usual_chip_rules(facts) | {"fee": _fee(house), "ride": _ride(house)}
    if caster := facts.usual(CASTER):
        rules["stake"] = _stake(house, caster, has_places)
    elif caster := facts.bet(CASTER):
        said = gettext("The caster's stake is the bet “{bet}”.", bet=caster.offer.name)
        rules["stake"] = rules["stake"]._replace(brief=sentences(said, rules["stake"].brief))
    else:  # there is no stake to ride
        rules["ride"] = rules["ride"]._replace(brief="", fine_print="")
    if caster_has_a_say(house) and _has_bets_to_hand_back(facts):
        rules["closing"] = _closing(facts, rules["closing"])
    return rules


def _has_bets_to_hand_back(facts: Facts) -> bool:
    return any(is_on_the_main(bet.solved.bet.watched_game.watcher.marks) for bet in facts.bets)


def _stake(house: House, caster: HouseBet, has_places: bool) -> ChipRule:
    title, at = gettext("The stake"), price(caster)
    puts_up = gettext("The caster puts up a stake for each round.")
    named = gettext("The caster's stake is the bet “{bet}”.", bet=caster.offer.name)
    if house.banks(caster.offer):
        covers = gettext("The house covers it at {price}.", price=at)
        others = gettext("All other bets are against the house too.") if house.banks_all else ""
        return ChipRule(title, sentences(puts_up, covers, others), named)
    covers = gettext(
        "The others cover it at {price}, and what nobody covers is taken back. On a Nick the "
        "caster takes all. On an Out each player keeps their cover, and wins what it covered.",
        price=at,
    )
    order = gettext(
        "Starting at the caster's left, each player may cover any part of it that is still open."
    )
    where = gettext("Put your cover at your seat's number in the ring.") if has_places else ""
    return ChipRule(title, sentences(puts_up, covers), sentences(named, order, where))


def _closing(facts: Facts, usual: ChipRule) -> ChipRule:
    house = facts.house
    if "ride" not in house.chip_rule_topics:
        back = gettext(
            "If the caster names the Main, earlier bets on the Main or the first throw are "
            "handed back."
        )
    elif rules_of(house).main_may_be_chosen:
        back = gettext(
            "If the caster names the Main or rides, earlier bets on the Main or the first throw "
            "are handed back."
        )
    else:
        back = gettext(
            "If the caster rides, earlier bets on the Main or the first throw are handed back."
        )
    on_first_throw = facts.group("first throw")
    are_true = on_first_throw and all(bet.offer.pays == TRUE_ODDS for bet in on_first_throw)
    known = gettext("Once the Main is known, you may bet on the first throw at that Main's odds.")
    stands = gettext("A bet on the whole turn stands, whatever the caster chooses.")
    after = sentences(known if are_true else "", stands)
    return usual._replace(
        brief=sentences(usual.brief, back), fine_print=sentences(usual.fine_print, after)
    )


def _fee(house: House) -> ChipRule:
    rules, due = rules_of(house), fee(house)
    if rules.main_is_thrown:
        pays = gettext(
            "For a fee of {fee}, paid to the house, the caster may name the Main instead of "
            "throwing for it.",
            fee=due,
        )
    else:
        pays = gettext("To name the Main, the caster pays the house a fee of {fee}.", fee=due)
    if not (rules.fee and rules.fee.of_stake):
        rounded = ""
    elif house.chips.rounding == "nearest":
        rounded = gettext("Round it to the nearest chip.")
    else:
        rounded = gettext("Round it up to a whole chip.")
    when = gettext(
        "Pay it to whoever keeps the table, once the stake is covered and before the throw. "
        "It is no part of the stake, and is never returned."
    )
    return ChipRule(
        gettext("The fee"),
        sentences(pays, rounded),
        sentences(when, "" if rules.fee else gettext("The house writes in its fee before play.")),
        fee_notice(house),
    )


def _ride(house: House) -> ChipRule:
    rides = gettext(
        "After a Nick, unless the dice pass, the caster may let stake and winnings ride as the "
        "next stake."
    )
    anew = "" if house.banks_all else gettext("The others cover it afresh.")
    counts = "" if house.game.turn.event else gettext("It counts as a round.")
    if len(mains(house.game)) < 2:
        return ChipRule(gettext("Riding"), sentences(rides, anew, counts))
    if house.has_fee:
        keeps = gettext("The Main stays for that round, with no fee.")
    else:
        keeps = gettext("The Main stays for that round.")
    otherwise = gettext("A caster who does not ride starts the next round with no Main.")
    return ChipRule(gettext("Riding"), sentences(rides, anew, counts, keeps), otherwise)
