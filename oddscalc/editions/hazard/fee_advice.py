"""What to tell a caster about the fee for choosing the Main."""

from oddscalc.editions.hazard.table import HazardTable, casters_rides, choice_worth
from oddscalc.figures import decimal, percent
from oddscalc.games.dice import Dice
from oddscalc.games.game import Phase
from oddscalc.games.hazard import HazardRules, at_main
from oddscalc.houses.house import House
from oddscalc.words import counted, listed, spelt


def fee_advice(house: House, table: HazardTable, dice: Dice) -> str:
    """Whether the fee is worth paying, in words. Empty where the caster has no choice."""
    rules = house.rules
    if not (isinstance(rules, HazardRules) and rules.main_is_thrown and rules.main_may_be_chosen):
        return ""
    worths = {total: main.choice_worth or 0 for total, main in table.mains.items()}
    best = max(worths, key=worths.__getitem__)
    worth, fair = table.mains[best].choice_worth, table.mains[best].fair_stake
    if not worth or worth < 0:
        return "No Main is better than a thrown one, so no fee is worth paying."
    advice = f"Choosing {best} is worth {percent(worth)} of the stake"
    if table.fee_share is not None:
        side = "more than" if table.fee_share > worth else "less than"
        side = "exactly" if table.fee_share == worth else side
        advice += f"; the fee of {percent(table.fee_share)} is {side} that."
    elif fair:
        fee = counted(table.fee_chips or 1, "chip")
        advice += f", so a fee of {fee} is fair on a stake of about {decimal(fair, 0)}."
        advice += _on_rides(house, dice, at_main(house.game, best), table.fee_chips or 1)
    else:
        advice += ", and is free."
    if worse := [total for total, each in worths.items() if each < 0]:
        advice += f" Choosing {listed(worse)} is worse than throwing."
    return advice


def _on_rides(house: House, dice: Dice, main: Phase, fee: int) -> str:
    """A ride keeps the Main for one fee, so a smaller stake makes the fee fair."""
    rides = list(casters_rides(house, dice).items())[1:]
    shown = rides[:1] + rides[1:][-1:]
    worths = [(rounds, choice_worth(ride, main)) for rounds, ride in shown]
    stakes = [
        (spelt(rounds), decimal(fee / worth, 0)) for rounds, worth in worths if 0 < worth <= fee
    ]
    if not stakes:
        return ""
    (rounds, stake), *longer = stakes
    more = "".join(f", and of {rounds}, {stake}" for rounds, stake in longer)
    return f" With a ride of {rounds} rounds it is {stake}{more}."
