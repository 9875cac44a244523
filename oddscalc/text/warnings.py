"""What the keeper of a table must be told before printing."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.listing import Offered
from oddscalc.analysis.rounding import beating_stake
from oddscalc.figures import percent
from oddscalc.houses.house import House
from oddscalc.houses.idle_keys import idle_keys
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.text.positions import at_phase


@dataclass(frozen=True)
class Beaten:
    """A bet that favours its backer."""

    offer: Offer
    gain: Fraction
    """The backer's mean gain, as a share of the stake."""
    cause: str
    by_rounding: bool = False

    def warning(self, *, has_flags: bool) -> str:
        if not self.by_rounding:
            return f"{self.cause} Lower its price, change the rule, or withdraw the bet."
        fix = 'Under [chips], set rounding = "down".' if has_flags else "Have wins rounded down."
        return f"{self.cause} {fix}"


def warnings(house: House, bets: Sequence[Offered], *, has_flags: bool = True) -> tuple[str, ...]:
    """A sentence for each bet that players can beat, and then for each key that has no effect."""
    beaten = beaten_bets(house, bets)
    # One key fixes all that rounding does, so the worst case stands for the rest.
    rest = [each for each in beaten if each.by_rounding][1:]
    of_bets = (each.warning(has_flags=has_flags) for each in beaten if each not in rest)
    return (*of_bets, *idle_keys(house, has_flags=has_flags))


def beaten_bets(house: House, bets: Sequence[Offered]) -> list[Beaten]:
    """Worst first. Each stands once, for the first way in which it can be beaten."""
    found = (
        _at_its_price(house, bet) or _by_choosing_the_main(house, bet) or _by_rounding(bet)
        for bet in bets
        if house.banks(bet.offer) or not _is_standard(house, bet.offer)
    )
    return sorted(filter(None, found), key=lambda each: -each.gain)


def _is_standard(house: House, offer: Offer) -> bool:
    """Between players, such a bet is just the game, whichever side it favours."""
    standard = house.root.by_name.get(name_key(offer.name))
    if standard is None or house.wrote(offer) or offer.pays != standard.pays:
        return False
    return all(_is_standard(house, house.by_name[name_key(name)]) for name in offer.made_of)


def _beaten(house: House, offer: Offer, gain: Fraction, when: str) -> Beaten | None:
    if gain <= 0:
        return None
    by = f"by {percent(gain)} of the stake"
    if house.banks(offer):
        return Beaten(offer, gain, f"Players beat the house on {offer.name}{when}, {by}.")
    cause = f"{offer.name} favours its backer {by}{when}, so whoever covers it loses."
    return Beaten(offer, gain, cause)


def _at_its_price(house: House, bet: Offered) -> Beaten | None:
    worst, when = bet.worst, ""
    if len(bet.everywhere) > 1:
        when = f" when it is made {at_phase(house.game, worst.bet.start)}"
    return _beaten(house, bet.offer, -(worst.edge_per_bet or Fraction(0)), when)


def _by_rounding(bet: Offered) -> Beaten | None:
    paid = next(filter(None, map(beating_stake, bet.everywhere)), None)
    if paid is None:
        return None
    cause = (
        f"Rounding lets players beat the house on {bet.offer.name}, by {percent(-paid.edge)} of a "
        f"stake of {paid.stake:,}."
    )
    return Beaten(bet.offer, -paid.edge, cause, by_rounding=True)


def _by_choosing_the_main(house: House, bet: Offered) -> Beaten | None:
    """A bet made as a round begins keeps its price, whichever Main the caster then names."""
    usual, starts = bet.usual, house.rulebook.chosen_starts(house.game)
    taken = usual.bet.taken
    if not (starts and taken and taken.stages and usual.bet.priced) or taken.strict:
        return None
    edge, start = min(
        (usual.starting(phase).edge_per_bet or Fraction(0), phase) for phase in starts
    )
    return _beaten(house, bet.offer, -edge, f" when the caster chooses {start} (before the fee)")
