"""Hazard's fee for naming the Main, in chips."""

from oddscalc.figures import amount
from oddscalc.games.game import Phase
from oddscalc.games.hazard import FIRST_THROW, MAIN, HazardRules
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import commission_in_chips
from oddscalc.text.chips import chips_words


def is_the_casters(solved: Solved) -> bool:
    return solved.offer is not None and solved.house.is_the_casters(solved.offer)


def named_main(solved: Solved) -> Phase | None:
    """The caster stakes before any throw, so a stake that starts at a Main has named it."""
    rules, start = solved.house.rules, solved.bet.start
    may_name = isinstance(rules, HazardRules) and rules.main_may_be_chosen
    return start if may_name and is_the_casters(solved) and start.stage == FIRST_THROW else None


def fee_in_chips(house: House, stake: int) -> int:
    """0 where the house names no amount."""
    fee = house.rules.fee if isinstance(house.rules, HazardRules) else None
    due = fee and fee.amount * (stake if fee.of_stake else 1)
    return commission_in_chips(due, house.chips.rounding) if due else 0


def fee_words(house: House, named: Phase, stake: int) -> str:
    assert isinstance(house.rules, HazardRules)
    names = f"The caster names Main {named.get(MAIN)}"
    if fee := fee_in_chips(house, stake):
        return f"{names}, and the fee of {chips_words(fee, house.chips)} is counted each time."
    if house.rules.fee is None and house.rules.has_fee:
        return f"{names}. The house has left its fee blank, so none is counted."
    return f"{names}, with no fee."


def fee_left_out(solved: Solved) -> tuple[str, ...]:
    """A note for figures that are for a stake of 1, where a fee in chips has no place."""
    rules = solved.house.rules
    fee = rules.fee if isinstance(rules, HazardRules) and rules.main_may_be_chosen else None
    if not (fee and fee.amount and is_the_casters(solved)):
        return ()
    if fee.of_stake:
        due = f"{amount(100 * fee.amount)}% of the stake"
    else:
        due = chips_words(int(fee.amount), solved.house.chips)
    return (f"These figures leave out the fee of {due}, which a caster pays to name the Main.",)
