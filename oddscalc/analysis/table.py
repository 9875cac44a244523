"""The table of a house: every Main, Chance and point, with its true odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType

from oddscalc.analysis import second_opinion
from oddscalc.analysis.find import Solved, find, solve_offer
from oddscalc.analysis.odds import odds
from oddscalc.analysis.returns import returns
from oddscalc.betting.bet import Bet
from oddscalc.betting.language.prices import EVENS
from oddscalc.errors import Refusal
from oddscalc.figures import exact, true_odds
from oddscalc.games.dice import FAIR, Dice
from oddscalc.games.game import Event, Game, Phase
from oddscalc.games.hazard import HazardRules
from oddscalc.games.rounds import leaving_chain, round_chain, win_probability
from oddscalc.houses.build import as_written
from oddscalc.houses.house import House
from oddscalc.houses.offers import name_key
from oddscalc.markov.solve import Endless, solve

CASTER = "Caster wins"


@dataclass(frozen=True)
class Standing:
    """A Chance against its Main, or a point against the 7."""

    probability: Fraction
    """That the first throw sets it."""
    win: Fraction
    true_odds: str
    """Against the caster or the shooter."""


@dataclass(frozen=True)
class Ride:
    rounds: int
    win: Fraction
    true_odds: str
    pays: str
    edge: Fraction
    """What the ride costs, as a share of the first stake."""


@dataclass(frozen=True)
class Main:
    probability: Fraction | None
    """That it is thrown; None where the Main is never thrown for."""
    win: Fraction
    true_odds: str
    choice_worth: Fraction | None
    """In stakes, against a thrown Main."""
    fair_stake: Fraction | None
    """Where a fee in chips (one chip, if the house names none) equals that worth."""
    nick: tuple[int, ...]
    out: tuple[int, ...]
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


@dataclass(frozen=True)
class CrapsTable:
    house: str
    win: Fraction
    true_odds: str
    natural: tuple[int, ...]
    craps: tuple[int, ...]
    points: Mapping[int, Standing]


class _Figures:
    """The solver's figures for a game, each held against sympy's before it is given out."""

    def __init__(self, game: Game, dice: Dice) -> None:
        self.game, self.dice = game, dice
        self._sympy_wins: dict[Phase, Fraction] = {}

    def win(self, phase: Phase) -> Fraction:
        try:
            solver = exact(win_probability(self.game, self.dice, phase))
        except Endless as endless:
            raise Refusal(
                f"With {self.dice}, a round never ends from {min(endless.traps, key=str)}: no "
                "throw can settle it. Give more faces a weight."
            ) from None
        if phase not in self._sympy_wins:
            chain = round_chain(self.game, self.dice, phase)
            for state, ends in zip(chain.states, second_opinion.absorption(chain), strict=True):
                self._sympy_wins[state] = ends.get("win", Fraction(0))
        second_opinion.confirm({f"a win from {phase}": (solver, self._sympy_wins[phase])})
        return solver

    def leads_to(self, phase: Phase, target: Phase) -> Fraction:
        chain = leaving_chain(self.game, self.dice, phase)
        solver, sympy = (
            exact(sum(p for rule, p in ends.items() if rule.to == target))
            for ends in (solve(chain, meters=()).probabilities, second_opinion.absorption(chain)[0])
        )
        second_opinion.confirm({f"the setting of {target}": (solver, sympy)})
        return solver

    def standing(self, before: Phase, phase: Phase) -> Standing:
        win = self.win(phase)
        return Standing(self.leads_to(before, phase), win, true_odds(win, 1 - win))


def table(house: House, dice: Dice = FAIR) -> HazardTable | CrapsTable:
    game = house.game
    if not dice.six_sided:
        raise Refusal(f"{game.name.title()} is played with six-sided dice. Give six weights.")
    figures = _Figures(game, dice)
    win = figures.win(game.home)
    if isinstance(house.rules, HazardRules):
        return _hazard(house, house.rules, figures, win)
    points = {point: figures.standing(game.home, Phase(point=point)) for point in game.points}
    natural, craps = (game.totals(game.home, event) for event in (Event.NATURAL, Event.CRAPS))
    return CrapsTable(
        house.name, win, true_odds(win, 1 - win), natural, craps, MappingProxyType(points)
    )


def _hazard(house: House, rules: HazardRules, figures: _Figures, thrown: Fraction) -> HazardTable:
    game, fee = house.game, rules.fee
    stake = _casters_stake(house, figures.dice)
    rides = casters_rides(house, figures.dice)
    mains = {}
    for main in game.mains:
        phase = Phase(main)
        win = figures.win(phase)
        worth = choice_worth(stake, phase) if rules.main_is_thrown else None
        fee_in_chips = rules.main_may_be_chosen and not (fee and fee.of_stake)
        fair = (fee.amount if fee else 1) / worth if fee_in_chips and worth and worth > 0 else None
        chances = {c: figures.standing(phase, Phase(main, c)) for c in game.chances(main)}
        mains[main] = Main(
            probability=figures.leads_to(game.home, phase) if rules.main_is_thrown else None,
            win=win,
            true_odds=true_odds(win, 1 - win),
            choice_worth=worth,
            fair_stake=None if fair is None else exact(fair),
            nick=game.totals(phase, Event.NICK),
            out=game.totals(phase, Event.OUT),
            chances=MappingProxyType(chances),
            rides=tuple(_ride(n, each.starting(phase)) for n, each in rides.items()),
        )
    return HazardTable(
        house=house.name,
        win=thrown,
        true_odds=true_odds(thrown, 1 - thrown),
        mains=MappingProxyType(mains),
        fee_chips=int(fee.amount) if fee and not fee.of_stake else None,
        fee_share=exact(fee.amount) if fee and fee.of_stake else None,
        rides=tuple(_ride(n, each) for n, each in rides.items()),
    )


def _casters_stake(house: House, dice: Dice) -> Solved:
    """At evens, where the house gives it no price."""
    offer = house.bet(CASTER)
    if offer and offer.pays and _from_home(as_written(offer, house)):
        return solve_offer(offer, house, dice=dice)
    return find("nick before out", house, dice, EVENS)


def _from_home(bet: Bet) -> bool:
    return bet.taken is None or bet.game.home in bet.taken.phases


def choice_worth(thrown: Solved, main: Phase) -> Fraction:
    """What naming this Main adds to a bet's mean return, in stakes."""
    before, after = returns(thrown), returns(thrown.starting(main))
    return exact(after.mean - before.mean) if before and after else Fraction(0)


def casters_rides(house: House, dice: Dice) -> dict[int, Solved]:
    """The ride of the caster's stake, for each number of rounds at which it has a price."""
    rules, caster = house.rules, house.by_name.get(name_key(CASTER))
    riding = (o for o in house.bets if o.rides and house.by_name[name_key(o.rides)] is caster)
    offer = next((o for o in riding if _from_home(as_written(o, house))), None)
    if offer is None or not isinstance(rules, HazardRules):
        return {}
    rides = {
        n: solve_offer(offer, house, dice=dice, rounds=n + 1) for n in range(rules.ride_rounds)
    }
    return {n + 1: ride for n, ride in rides.items() if ride.bet.priced}


def _ride(rounds: int, solved: Solved) -> Ride:
    answer = odds(solved)
    assert answer.pays and answer.edge
    return Ride(rounds, answer.win, answer.true_odds, answer.pays, answer.edge.per_bet)
