"""The table of Hazard: every Main and Chance, the rides, and what choosing the Main is worth."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.phase_odds import ByTotal, PhaseOdds, Standing
from oddscalc.betting.bet import Bet
from oddscalc.betting.language.prices import EVENS
from oddscalc.figures import Ratio, exact, true_odds
from oddscalc.games import hazard
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Event, Game, Phase
from oddscalc.games.hazard import NICK, OUT, HazardRules, at_main
from oddscalc.houses.build import as_written, ride_rounds
from oddscalc.houses.hazard import CASTER
from oddscalc.houses.house import House
from oddscalc.houses.solve import solve_offer
from oddscalc.houses.solved import Solved, solve_bet
from oddscalc.pieces.facts import once_per_house
from oddscalc.reading.find import find


@dataclass(frozen=True)
class Ride:
    rounds: int
    win: Fraction
    true_odds: str
    pays: Ratio
    edge: Fraction
    """What the ride costs, as a share of the first stake."""


@dataclass(frozen=True)
class Main:
    probability: Fraction | None
    """The probability that this Main is thrown; None where the Main is never thrown for."""
    win: Fraction
    true_odds: str
    choice_worth: Fraction | None
    """What choosing this Main gains over throwing for one, as a share of the stake."""
    fair_stake: Fraction | None
    """Where a fee in chips (one chip, if the house names none) equals that worth."""
    nick: tuple[int | Throw, ...]
    out: tuple[int | Throw, ...]
    chances: Mapping[int, Standing]
    rides: tuple[Ride, ...]


@dataclass(frozen=True)
class HazardTable:
    house: str
    win: Fraction
    true_odds: str
    mains: Mapping[int, Main]
    fee_chips: int | None
    fee_share: Fraction | None
    rides: tuple[Ride, ...]


def hazard_table(house: House, dice: Dice) -> HazardTable:
    game, rules, figures = house.game, house.rules, PhaseOdds(house.game, dice)
    assert isinstance(rules, HazardRules)
    thrown, fee = figures.win(game.home), rules.fee
    stake = casters_stake(house, dice)
    rides = casters_rides(house, dice)
    mains = {}
    for main in hazard.mains(game):
        phase = at_main(game, main)
        win = figures.win(phase)
        worth = choice_worth(stake, phase) if rules.main_is_thrown else None
        fee_in_chips = rules.main_may_be_chosen and not (fee and fee.of_stake)
        fair = (fee.amount if fee else 1) / worth if fee_in_chips and worth and worth > 0 else None
        chances = {
            c: figures.standing(phase, at_main(game, main, c)) for c in hazard.chances(game, main)
        }
        mains[main] = Main(
            probability=figures.leads_to(game.home, phase) if rules.main_is_thrown else None,
            win=win,
            true_odds=true_odds(win, 1 - win),
            choice_worth=worth,
            fair_stake=None if fair is None else exact(fair),
            nick=_throws(game, phase, NICK),
            out=_throws(game, phase, OUT),
            chances=ByTotal(chances),
            rides=tuple(_ride(n, each.starting(phase)) for n, each in rides.items()),
        )
    return HazardTable(
        house=house.name,
        win=thrown,
        true_odds=true_odds(thrown, 1 - thrown),
        mains=ByTotal(mains),
        fee_chips=int(fee.amount) if fee and not fee.of_stake else None,
        fee_share=exact(fee.amount) if fee and fee.of_stake else None,
        rides=tuple(_ride(n, each) for n, each in rides.items()),
    )


def _throws(game: Game, phase: Phase, event: Event) -> tuple[int | Throw, ...]:
    """The totals that cause the event, or the faces where only some throws of a total do."""
    found: list[int | Throw] = []
    for total, throws in game.dice.by_total.items():
        causing = [throw for throw in throws if game.table[phase][throw].event == event]
        found += [total] if len(causing) == len(throws) else causing
    return tuple(sorted(found, key=lambda each: isinstance(each, Throw)))


def casters_stake(house: House, dice: Dice) -> Solved:
    """The caster's own bet. It is taken at evens where the house gives it no price."""
    offer = house.bet(CASTER)
    if offer and offer.pays and _from_home(as_written(offer, house)):
        return solve_offer(offer, house, dice=dice)
    return solve_bet(find("nick before out", house, pays=EVENS).bet, house, dice)


def _from_home(bet: Bet) -> bool:
    return bet.taken is None or bet.game.home in bet.taken.phases


def choice_worth(thrown: Solved, main: Phase) -> Fraction:
    """What naming this Main adds to a bet's mean return, in stakes."""
    before, after = thrown.returns, thrown.starting(main).returns
    return exact(after.mean - before.mean) if before and after else Fraction(0)


def casters_rides(house: House, dice: Dice) -> dict[int, Solved]:
    """The ride of the caster's stake, for each number of rounds at which it has a price."""
    riding = (o for o in house.bets if o.rides and house.is_the_casters(o))
    offer = next((o for o in riding if _from_home(as_written(o, house))), None)
    if offer is None:
        return {}
    rides = {
        n: solve_offer(offer, house, dice=dice, rounds=n + 1) for n in range(ride_rounds(house))
    }
    return {n + 1: ride for n, ride in rides.items() if ride.bet.priced}


def _ride(rounds: int, solved: Solved) -> Ride:
    pays, edge = solved.bet.single_price, solved.edge
    assert pays and edge
    return Ride(rounds, solved.win, solved.true_odds, pays, edge.per_bet)


@once_per_house
def figures_of(house: House) -> HazardTable:
    """The house's table for the game's own dice, worked out once for all its pieces."""
    return hazard_table(house, house.game.dice)


def chances(table: HazardTable) -> list[int]:
    """Every total that is a Chance to some Main."""
    return sorted({chance for main in table.mains.values() for chance in main.chances})


def has_a_thrown_main(table: HazardTable) -> bool:
    return any(main.probability is not None for main in table.mains.values())
