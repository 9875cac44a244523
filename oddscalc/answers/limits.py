"""What an answer says of a stake that the house's limits do not allow."""

from oddscalc.play.wager import Wager
from oddscalc.text.staking import OUTSIDE_LIMITS
from oddscalc.words import counted, sentences


def limits_note(wager: Wager) -> str:
    """Empty for a stake that is allowed."""
    bet, stake = wager.bet, wager.offered
    if bet.allows(stake):
        return ""
    if not bet.solved.house.chips.allows(stake):
        return OUTSIDE_LIMITS
    other_side = counted(wager.other_side, "chip")
    return sentences(OUTSIDE_LIMITS, f"They also hold for the other side, which is {other_side}.")
