"""What a bet pays in whole chips, and what the rounding costs."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.houses.house import Rounding
from oddscalc.houses.line_odds import are_odds
from oddscalc.houses.solved import Solved
from oddscalc.play import chips
from oddscalc.play.prices import at_the_table
from oddscalc.text.chips import stakes_words
from oddscalc.text.terms import outcome_name


@dataclass(frozen=True)
class Payout:
    name: str
    exact: Fraction
    """The net at the table's price, if chips could be split."""
    paid: int
    """The net in whole chips."""


@dataclass(frozen=True)
class Payment:
    stake: int
    handed_back: int
    commission: int
    """Paid up front, on top of the stake."""
    rounding: Rounding
    payouts: tuple[Payout, ...]
    exact_stakes: tuple[int, ...]
    """The stake itself if it pays exactly, else the nearest below and above that do, if likely."""
    rounding_cost: Fraction
    """The mean loss to rounding, in chips."""
    edge: Fraction
    """Per bet, after rounding."""
    within_limits: bool


def check_priced(solved: Solved) -> None:
    if not solved.bet.priced:
        raise Refusal('This bet has no price to pay a stake at. Add one: --pays "2 to 1".')


def check_limits(solved: Solved, stake: int) -> None:
    """Odds behind a line bet have a limit of their own, a multiple of that bet."""
    house = solved.house
    chips.check_stake(stake)
    if not house.chips.allows(stake) and not (solved.offer and are_odds(solved.offer)):
        raise Refusal(
            f"A stake of {stake:,} is outside the limits at {house.name}. "
            f"{stakes_words(house.chips)} Change the stake."
        )


def playable(solved: Solved, stake: int) -> int:
    """The chips in play for this stake, once it is known that the bet can be paid."""
    chips.check_stake(stake)
    check_priced(solved)
    return chips.in_play(solved.bet, stake, solved.house.chips.rounding)


def payment(solved: Solved, stake: int) -> Payment:
    solved = at_the_table(solved)
    bet, house = solved.bet, solved.house.chips
    down = playable(solved, stake)
    payouts, cost, loss = [], Fraction(0), Fraction(0)
    for end, p in solved.endings:
        due, paid = (end.net or 0) * down, chips.net_in_chips(end, down, house.rounding)
        payouts.append(Payout(outcome_name(end), exact(due), paid))
        cost += exact(p) * (due - paid)
        loss -= exact(p) * paid
    commission = chips.commission_up_front(bet, down, house.rounding)
    return Payment(
        stake=stake,
        handed_back=stake - down,
        commission=commission,
        rounding=house.rounding,
        payouts=tuple(payouts),
        exact_stakes=chips.exact_stakes(bet, stake, house.minimum, house.maximum),
        rounding_cost=exact(cost),
        edge=exact(loss / (down + commission)),
        within_limits=house.allows(stake),
    )
