"""Best play, as a result for a program."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.best.play import BestPlay
from oddscalc.analysis.best.simple_plans import SimplePlan
from oddscalc.analysis.phase_odds import ByTotal
from oddscalc.figures import Figure, exact
from oddscalc.markov.decisions import Choice, Place
from oddscalc.text.best import bet_words, notes_on, rule_words


@dataclass(frozen=True)
class Step:
    """What to do with so many chips in hand."""

    chips: int
    round: int | None
    """The round of the caster's turn, from 1, where that matters."""
    bet: str
    stake: int
    main: int | None
    """The Main that the caster names, if any."""
    fee: int
    rides: Mapping[int, int]
    """For each Main that is worth a ride, how many Nicks running to ride after."""


@dataclass(frozen=True)
class OneRulePlan:
    """A plan of one rule."""

    bet: str
    stake: int | None
    """With none, it stakes what would reach the goal, or else all that it can."""
    rule: str
    reaches_goal: Figure


@dataclass(frozen=True)
class Best:
    house: str
    start: int
    goal: int
    reaches_goal: Figure
    fair_game: Fraction
    steady: OneRulePlan
    """The least stake that pays exactly, on the bet of the `simple` plan."""
    simple: OneRulePlan
    """The best plan of one rule."""
    next: Step
    plan: tuple[Step, ...]
    """A step for each holding that the plan can come to."""
    notes: tuple[str, ...]


def best_result(play: BestPlay) -> Best:
    def rule(simple: SimplePlan) -> OneRulePlan:
        words = rule_words(play, simple)
        return OneRulePlan(
            bet_words(simple.option.bet), simple.steady, words, play.reaches_goal_by(simple)
        )

    def step(place: Place, choice: Choice) -> Step:
        count, chips = place
        bet, stake, _, main, fee = choice.action.label
        rides = {ride.action.label.main: _rides(ride) for ride in choice.then if ride}
        in_turn = count + 1 if len(play.problem.actions) > 1 else None
        named = main if play.caster else None  # any other bet has its Main in its name
        return Step(chips, in_turn, bet_words(bet), stake, named, fee, ByTotal(rides))

    steps = {place: step(place, choice) for place, choice in play.plan.items()}
    return Best(
        house=play.house.name,
        start=play.start,
        goal=play.problem.goal,
        reaches_goal=play.reaches_goal,
        fair_game=exact(Fraction(play.start, play.problem.goal)),
        steady=rule(play.steady),
        simple=rule(play.simple),
        next=steps[0, play.start],
        plan=tuple(sorted(steps.values(), key=lambda each: each.chips)),
        notes=tuple(filter(None, notes_on(play))),
    )


def _rides(ride: Choice) -> int:
    return 1 + max(map(_rides, filter(None, ride.then)), default=0)
