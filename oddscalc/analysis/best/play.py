"""The best plan from a start to a goal, and the plainer plans beside it."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter

from flint import fmpq

from oddscalc import limits, progress
from oddscalc.analysis.best.caster import Caster
from oddscalc.analysis.best.simple_plans import SimplePlan, simple_plans
from oddscalc.analysis.best.stakes import Option, distinct_bets, option_of, stakes_weighed
from oddscalc.errors import Refusal
from oddscalc.figures import Figure, common_denominator, proved
from oddscalc.houses.house import House
from oddscalc.markov.balls import exact_or_proved
from oddscalc.markov.best_plan import GoalTooFar, best_plan
from oddscalc.markov.chain import Chain, Number, TooLarge
from oddscalc.markov.decisions import GOAL, Action, DecisionProblem, Plan
from oddscalc.markov.estimates import Estimates
from oddscalc.markov.solve import ONE, solve
from oddscalc.play.wager import TableBet
from oddscalc.words import counted

LEAST_DIGITS = 10


@dataclass(frozen=True)
class BestPlay:
    """The best plan from a start to a goal, with the simple plans to compare it with."""

    start: int
    problem: DecisionProblem
    caster: Caster | None
    reaches_goal: Figure
    plan: Plan
    """For the places that it can reach, each a round of the turn from 0 and the chips held."""
    simple: SimplePlan
    """The best of the plans that have one rule."""
    steady: SimplePlan
    """Steady stakes on the same bet."""
    favourable: Action | None
    """The first stake that gains on average, if any does."""

    @property
    def house(self) -> House:
        return self.simple.option.bet.solved.house

    @property
    def is_simple(self) -> bool:
        return all(self.simple.plan.get(place) == choice for place, choice in self.plan.items())

    def reaches_goal_by(self, simple: SimplePlan) -> Figure:
        if simple is self.simple and self.is_simple:
            return self.reaches_goal

        def reaches(chain: Chain) -> list[Number]:
            ends = solve(chain, (), itemgetter(1), any_length=True).probabilities
            return [ends.get(GOAL.outcome, 0)]

        chain = self.problem.chain(simple.plan, (0, self.start))
        bits = sum(max(p.height_bits() for p in row.values()) for row in chain.rows)
        return exact_or_proved(chain, reaches, exactly=bits <= limits.EXACT_PROGRESSION_BITS)[0]


def among_bets(bets: Sequence[TableBet], start: int, goal: int) -> BestPlay:
    bets = distinct_bets(bets)
    least = min(common_denominator(p for _, p in bet.in_chips.settlements) for bet in bets)
    _check_size(goal, least, 1, lambda goal: sum(stakes_weighed(bet, goal) for bet in bets))
    options = []
    for done, bet in enumerate(bets):
        progress.report(f"Pricing each stake: {100 * done // len(bets)}%")
        options.append(option_of(bet, goal))
    return _best(options, None, start, goal)


def as_caster(caster: Caster, start: int, goal: int) -> BestPlay:
    ways = caster.rounds * len(caster.mains)
    _check_size(
        goal,
        caster.denominator,
        caster.rounds,
        lambda goal: ways * stakes_weighed(caster.bet, goal),
    )
    return _best(caster.options(goal), caster, start, goal)


def _check_size(goal: int, denominator: int, rounds: int, stakes: Callable[[int], int]) -> None:
    """Refuse at once whatever is sure to be past a limit. `stakes` counts those for a goal."""
    holdings = min(limits.BEST_HOLDINGS, limits.BEST_BITS // denominator.bit_length())
    goals = range(1, holdings // rounds + 1)
    fits = bisect_right(goals, limits.BEST_STAKES, key=stakes)
    if goal > fits:
        raise GoalTooFar(goal, fits)


def _best(options: list[Option], caster: Caster | None, start: int, goal: int) -> BestPlay:
    by_round = zip(*(option.actions for option in options), strict=True)
    problem = DecisionProblem(goal, [[a for actions in each for a in actions] for each in by_round])
    plans = [plan for option in options for plan in simple_plans(option, start, goal)]
    if not plans:
        raise _no_stake(options, start)
    estimates = [Estimates.of_plan(problem, each.plan).at((0, start)) for each in plans]
    ranked = [plans[i] for i in sorted(range(len(plans)), key=estimates.__getitem__, reverse=True)]
    plan, values, is_proved = best_plan(problem, ranked[0].plan)
    if not (reaches := values[0][start]):
        raise Refusal(f"No play can reach {goal:,} from {start:,}: no stake wins enough.")
    reached = {place: plan[place] for place in sorted(problem.chain(plan, (0, start)).states)}
    # A fee would swallow the least stakes, so a caster who may throw for the Main is taken to.
    option = options[0] if caster and None in caster.mains else ranked[0].option
    steady = next(each for each in plans if each.steady and each.option is option)
    favourable = next(filter(_gains, _with_rides(options)), None)
    # No plan beats a fair game unless some stake does. A plan that near is best to so many digits.
    ceiling = reaches if is_proved else ONE if favourable else fmpq(start, goal)
    if (ceiling - reaches) * 10**LEAST_DIGITS > reaches:
        raise TooLarge(
            f"With a goal of {goal:,}, too many stakes do almost equally well for the best to be "
            "proved. Count in chips of a higher value, or choose among fewer bets."
        )
    figure = proved(reaches, ceiling)
    return BestPlay(start, problem, caster, figure, reached, ranked[0], steady, favourable)


def _gains(action: Action) -> bool:
    mean = sum(outcome.probability * outcome.change for outcome in action.outcomes)
    return bool(mean > 0)


def _with_rides(options: list[Option]) -> list[Action]:
    actions = [action for each in options for action in each.actions[0]]
    met = set(actions)
    for action in actions:
        rides = [each.offer for each in action.outcomes if each.offer and each.offer not in met]
        actions += rides
        met.update(rides)
    return actions


def _no_stake(options: list[Option], start: int) -> Refusal:
    house = options[0].bet.solved.house
    needs = [each.needs for option in options for each in option.actions[0]]
    least = min(needs, default=house.chips.minimum or 0)
    if least <= start:
        return Refusal(f"With {counted(start, 'chip')}, no stake that {house.name} takes can win.")
    return Refusal(
        f"The least bet that {house.name} takes and that can win needs {counted(least, 'chip')}, "
        f"and the player has only {start:,}. Start with more."
    )
