"""What to tell a caster about the fee for choosing the Main."""

from fractions import Fraction

from oddscalc.editions.hazard.table import HazardTable, casters_rides, choice_worth
from oddscalc.figures import decimal, percent
from oddscalc.games.dice import Dice
from oddscalc.games.game import Phase
from oddscalc.games.hazard import HazardRules, at_main
from oddscalc.houses.house import House
from oddscalc.messages import gettext, ngettext
from oddscalc.text.small_words import listed, spelt
from oddscalc.words import sentences


def fee_advice(house: House, table: HazardTable, dice: Dice) -> str:
    """Whether the fee is worth paying, in words. Empty where the caster has no choice."""
    rules = house.rules
    if not (isinstance(rules, HazardRules) and rules.main_is_thrown and rules.main_may_be_chosen):
        return ""
    worths = {total: main.choice_worth or 0 for total, main in table.mains.items()}
    best = max(worths, key=worths.__getitem__)
    worth = worths[best]
    if worth <= 0:
        return gettext("No Main is better than a thrown one, so no fee is worth paying.")
    on_rides = ""
    if table.fee_share is None and table.mains[best].fair_stake:
        on_rides = _on_rides(house, dice, at_main(house.game, best), table.fee_chips or 1)
    worse = [total for total, each in worths.items() if each < 0]
    return sentences(
        _against_the_fee(table, best, Fraction(worth)),
        on_rides,
        gettext("Choosing {mains} is worse than throwing.", mains=listed(worse)) if worse else "",
    )


def _against_the_fee(table: HazardTable, main: int, worth: Fraction) -> str:
    share, fair = table.fee_share, table.mains[main].fair_stake
    if share is None and fair:
        return ngettext(
            "Choosing {main} is worth {worth} of the stake, so a fee of {count} chip is fair on a "
            "stake of about {stake}.",
            "Choosing {main} is worth {worth} of the stake, so a fee of {count} chips is fair on a "
            "stake of about {stake}.",
            table.fee_chips or 1,
            main=main,
            worth=percent(worth),
            stake=decimal(fair, 0),
        )
    gain = percent(worth)
    if share is None:
        return gettext(
            "Choosing {main} is worth {worth} of the stake, and is free.", main=main, worth=gain
        )
    if share > worth:
        return gettext(
            "Choosing {main} is worth {worth} of the stake, and the fee of {fee} is "
            "more than that.",
            main=main,
            worth=gain,
            fee=percent(share),
        )
    if share < worth:
        return gettext(
            "Choosing {main} is worth {worth} of the stake, and the fee of {fee} is "
            "less than that.",
            main=main,
            worth=gain,
            fee=percent(share),
        )
    return gettext(
        "Choosing {main} is worth {worth} of the stake, and so is the fee.", main=main, worth=gain
    )


def _on_rides(house: House, dice: Dice, main: Phase, fee: int) -> str:
    """A ride keeps the Main for one fee, so a smaller stake makes the fee fair."""
    rides = list(casters_rides(house, dice).items())[1:]
    shown = [rides[0], rides[-1]] if len(rides) > 2 else rides
    worths = [(rounds, choice_worth(ride, main)) for rounds, ride in shown]
    stakes = [
        (spelt(rounds), decimal(fee / worth, 0)) for rounds, worth in worths if 0 < worth <= fee
    ]
    match stakes:
        case [(rounds, stake)]:
            return gettext(
                "If you ride for {rounds} rounds it is fair on {stake}.", rounds=rounds, stake=stake
            )
        case [(rounds, stake), (longest, least)]:
            return gettext(
                "If you ride for {rounds} rounds it is fair on {stake}, "
                "and for {longest}, on {least}.",
                rounds=rounds,
                stake=stake,
                longest=longest,
                least=least,
            )
    return ""
