"""The price at which a bet changes hands at the table, where chips cannot be split."""

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.betting.proportion import Proportion, nearest_proportion
from oddscalc.figures import exact
from oddscalc.houses.solved import Solved


def is_banked(solved: Solved) -> bool:
    """Whether the house pays the bet, and not another player."""
    return solved.house.banks(solved.offer) if solved.offer else solved.house.banks_all


def proportion(solved: Solved) -> Proportion | None:
    """What each side puts up, if the bet has one price. Only "true odds" are ever rounded."""
    bet, offer = solved.bet, solved.offer
    price = bet.single_price
    if price is None:
        return None
    if not (offer.pays == TRUE_ODDS if offer else solved.at_true_odds) or len(bet.parts) > 1:
        return Proportion.of(price.value)
    for_fair_dice = solved.dice.symbol or (solved.dice.written and offer and not offer.repriced)
    priced = solved.thrown_with(bet.game.dice) if for_fair_dice else solved
    resolved = 1 - exact(priced.probability(Side.PUSH))
    # The price gives the odds as they were when the bet was made, which may be rounds ago.
    win = resolved / (1 + price.value)
    if not win:
        return Proportion.of(price.value)
    most = solved.house.chips.maximum
    return nearest_proportion(win, resolved - win, banked=is_banked(solved), most=most)


def rounded(solved: Solved) -> Proportion | None:
    """The proportion, if the table plays the bet at other than its own price."""
    found = proportion(solved)
    return found if found and found.favour else None


def at_the_table(solved: Solved) -> Solved:
    """The bet at the price that is paid in chips."""
    found = rounded(solved)
    return solved.paying(found.gain) if found else solved
