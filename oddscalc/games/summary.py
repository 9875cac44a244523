"""A game's table in brief, as the terminal, the sheets and the cards all tell it."""

from dataclasses import field
from functools import lru_cache

from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Case, Condition, Event, Game, Held, Phase, Stage
from oddscalc.games.statement import meets
from oddscalc.games.throw_marks import Total
from oddscalc.values import frozen


@frozen
class Branch:
    """All the throws that do one thing in a phase."""

    event: Event
    to: str | None
    """The stage that follows, if the round moves on."""
    conditions: tuple[Condition, ...]
    overruled: bool
    """Whether some throws that meet them go to an earlier branch."""
    others: bool
    """Whether it takes every throw that no other branch takes."""
    throws: tuple[Throw, ...] = field(compare=False)

    @property
    def is_idle(self) -> bool:
        return self.event == NOTHING and self.to is None


@frozen
class StageSummary:
    stage: Stage
    groups: tuple[tuple[tuple[Phase, ...], tuple[Branch, ...]], ...]
    """Phases whose rules read alike, and those rules."""


def summary(game: Game) -> list[StageSummary]:
    found = []
    for stage in game.stages.values():
        groups: dict[tuple[Branch, ...], tuple[Phase, ...]] = {}
        for phase in game.phases(stage.name):
            rules = branches(game, phase)
            groups[rules] = (*groups.get(rules, ()), phase)
        if groups:
            found.append(StageSummary(stage, tuple((p, b) for b, p in groups.items())))
    return found


@lru_cache(maxsize=256)  # the words for every throw ask for them
def branches(game: Game, phase: Phase) -> tuple[Branch, ...]:
    """Wins, losses, what moves the round on, and last whatever is left."""
    alike: dict[tuple[Event, str | None], dict[Throw, Case]] = {}
    for throw, case in game.cases[phase].items():
        to = None if case.to == phase.stage else case.to
        alike.setdefault((case.event, to), {})[throw] = case
    found = [_branch(game, phase, *does, cases) for does, cases in alike.items()]
    order = ("win", "lose", "draw", None)
    return tuple(
        sorted(found, key=lambda b: (b.others, b.overruled, order.index(b.event.result), b.is_idle))
    )


def _branch(
    game: Game, phase: Phase, event: Event, to: str | None, cases: dict[Throw, Case]
) -> Branch:
    stated, numbers = dict.fromkeys(cases.values()), dict(phase.numbers)
    if any(case.conditions is None for case in stated):
        return Branch(event, to, (), overruled=False, others=True, throws=tuple(cases))
    met = {
        condition: {throw for throw in game.dice.faces if meets(throw, condition, numbers)}
        for case in stated
        for condition in case.conditions or ()
    }
    live = sorted((each for each, throws in met.items() if throws & cases.keys()), key=_rank)
    overruled = any(met[condition] - cases.keys() for condition in live)
    return Branch(event, to, tuple(live), overruled, others=False, throws=tuple(cases))


def _rank(condition: Condition) -> tuple[int, int]:
    match condition:
        case (Held(),):
            return 0, 0
        case (Total(number),):
            return 1, number
    return 2, 0
