"""A game's table in brief, as the terminal, the sheets and the cards all tell it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Case, Condition, Effect, Event, Game, Held, Phase, Stage
from oddscalc.games.statement import meets, totals_or_faces
from oddscalc.games.throw_marks import Total


@dataclass(frozen=True)
class Branch:
    """All the throws that do one thing in a phase."""

    event: Event
    to: str | None
    """The stage that follows, if the round moves on."""
    conditions: tuple[Condition, ...]
    overruled: bool
    """Whether some throws that meet its conditions go to an earlier branch."""
    others: bool
    """Whether it takes every throw that no other branch takes."""
    throws: tuple[Throw, ...] = field(compare=False)

    @property
    def is_idle(self) -> bool:
        """Whether these throws leave the round as it was."""
        return self.event == NOTHING and self.to is None


class Deviation(NamedTuple):
    """An exception to the usual rules of a stage: what some throws do in some of its phases."""

    phases: tuple[Phase, ...]
    branch: Branch


@dataclass(frozen=True)
class StageSummary:
    """The rules of one stage, with its alike phases taken together."""

    stage: Stage
    groups: tuple[tuple[tuple[Phase, ...], tuple[Branch, ...]], ...]
    """Each set of phases that have the same branches, with those branches."""

    @property
    def varies_with(self) -> str | None:
        """The one number that its phases hold, if their rules differ. A table then shows them."""
        numbers = self.groups[0][0][0].numbers
        return numbers[0][0] if len(self.groups) > 1 and len(numbers) == 1 else None

    @property
    def usual(self) -> tuple[Branch, ...]:
        """The rules that most of its phases have."""
        return max(self.groups, key=lambda group: len(group[0]))[1]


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


@lru_cache(maxsize=64)  # each piece that states the rules asks for them
def deviations(game: Game, stage: StageSummary) -> tuple[Deviation, ...]:
    """The exceptions for each throw that the usual rules omit, give twice, or give wrongly.

    Those for the whole stage come first, and as they were stated: "doubles", and not each double.
    """
    name, usual = stage.stage.name, stage.usual
    told = {phase for phases, _ in stage.groups for phase in phases}
    every = tuple(phase for phase in game.phases(name) if phase in told)
    missed: dict[Case, list[tuple[Phase, Throw]]] = {}
    for phase in every:
        for throw, case in game.cases[phase].items():
            if _said_of(throw, phase, usual) != [case.effect(name)]:
                missed.setdefault(case, []).append((phase, throw))
    found, where = [], dict[tuple[Throw, Effect], list[Phase]]()
    for case, places in missed.items():
        if case.conditions and _holds_throughout(game, case, every):
            named = tuple(sorted(case.conditions, key=_rank))
            thrown = tuple(dict.fromkeys(throw for _, throw in places))
            branch = Branch(*case.effect(name), named, overruled=False, others=False, throws=thrown)
            found.append(Deviation(every, branch))
        else:
            for phase, throw in places:
                where.setdefault((throw, case.effect(name)), []).append(phase)
    alike: dict[tuple[tuple[Phase, ...], Effect], list[Throw]] = {}
    for (throw, effect), phases in where.items():
        alike.setdefault((tuple(sorted(phases, key=every.index)), effect), []).append(throw)
    for (these, effect), throws in alike.items():
        named = tuple((mark,) for mark in totals_or_faces(throws, game.dice))
        branch = Branch(*effect, named, overruled=False, others=False, throws=tuple(throws))
        found.append(Deviation(these, branch))
    return tuple(sorted(dict.fromkeys(found), key=lambda each: each.phases != every))


def _holds_throughout(game: Game, case: Case, phases: tuple[Phase, ...]) -> bool:
    """Whether, in all these phases, every throw that the line names does what it says."""
    return all(
        decided.effect(phase.stage) == case.effect(phase.stage)
        for phase in phases
        for throw, decided in game.cases[phase].items()
        if any(meets(throw, each, dict(phase.numbers)) for each in case.conditions or ())
    )


def _said_of(throw: Throw, phase: Phase, rules: tuple[Branch, ...]) -> list[Effect]:
    """The effects that a reader finds for a throw. "Any other" yields to earlier lines."""
    said: list[Effect] = []
    for branch in rules:
        named = any(meets(throw, each, dict(phase.numbers)) for each in branch.conditions)
        if (named or branch.others) and not (said and (branch.overruled or branch.others)):
            said.append((branch.event, branch.to))
    return said


@lru_cache(maxsize=256)  # the words for every throw ask for them
def branches(game: Game, phase: Phase) -> tuple[Branch, ...]:
    """The branches of a phase: wins, losses, what moves the round on, and last whatever is left."""
    alike: dict[Effect, dict[Throw, Case]] = {}
    for throw, case in game.cases[phase].items():
        alike.setdefault(case.effect(phase.stage), {})[throw] = case
    found = [_branch(game, phase, *does, cases) for does, cases in alike.items()]
    found = [part for branch in found for part in _parted(game, phase, branch, found)]
    order = ("win", "lose", "draw", None)
    return tuple(
        sorted(found, key=lambda b: (b.others, b.overruled, order.index(b.event.result), b.is_idle))
    )


def _parted(game: Game, phase: Phase, branch: Branch, rules: list[Branch]) -> list[Branch]:
    """Throws that another branch names are no part of "any other", so they stand apart."""
    numbers, named = dict(phase.numbers), [each for rule in rules for each in rule.conditions]
    taken = [t for t in branch.throws if branch.others and any(meets(t, c, numbers) for c in named)]
    if not taken:
        return [branch]
    conditions = tuple((mark,) for mark in totals_or_faces(taken, game.dice))
    rest = tuple(throw for throw in branch.throws if throw not in taken)
    apart = replace(branch, conditions=conditions, others=False, throws=tuple(taken))
    return [apart, *([replace(branch, throws=rest)] if rest else [])]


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
