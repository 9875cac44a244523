"""Where a round stands, in words."""

from collections.abc import Sequence
from functools import reduce
from math import prod

from oddscalc.games.game import Game, Phase
from oddscalc.messages import gettext
from oddscalc.text.small_words import listed


def phases_words(game: Game, phases: Sequence[Phase]) -> str:
    """Several phases in brief: `Main 5 or 9, Chance 4 or 10`."""
    phases = list(dict.fromkeys(phases))
    shapes = {(phase.stage, tuple(name for name, _ in phase.numbers)) for phase in phases}
    if len(shapes) == 1 and len(phases) > 1:
        ((stage, names),) = shapes
        if held := _holding(game.phases(stage), phases, names):
            sharing = {each.stage for each in game.table if each.numbers == phases[0].numbers}
            if len(sharing) == 1:
                return held
            return gettext("the {stage}, with {numbers}", stage=stage, numbers=held)
    each = [str(phase) if phase.numbers else game.stages[phase.stage].bare for phase in phases]
    return reduce(_or_else, each) if each else ""


def _or_else(first: str, second: str) -> str:
    # Translators: Joins two positions that have commas of their own.
    return gettext("{first}; or {second}", first=first, second=second)


def held_words(name: str, totals: object) -> str:
    # Translators: A number that the round holds, as in "Main 5 or 9".
    return gettext("{main} {totals}", main=name, totals=totals)


def _holding(stage: Sequence[Phase], phases: Sequence[Phase], names: tuple[str, ...]) -> str:
    """The numbers that these phases hold, in brief. Empty where they must be named one by one."""
    columns = {name: sorted({phase.get(name) or 0 for phase in phases}) for name in names}
    for name, totals in columns.items() if len(names) == 2 else ():
        if {phase for phase in stage if phase.get(name) in totals} == {*phases}:
            (other,) = {*names} - {name}
            if len(phases) == len(stage):
                return gettext("any {main} and {chance}", main=names[0], chance=names[1])
            held = held_words(name, listed(totals))
            return gettext("{held} with any {chance}", held=held, chance=other)
    if prod(map(len, columns.values())) == len(phases):
        return ", ".join(held_words(name, listed(totals)) for name, totals in columns.items())
    return ""


def at_phase(game: Game, phase: Phase) -> str:
    """When a phase is: `at Main 7`, or `before a come-out`."""
    return (
        gettext("at {position}", position=phase) if phase.numbers else game.stages[phase.stage].when
    )


def lasts_one_throw(game: Game, stage: str) -> bool:
    """Whether every throw at this stage ends the round or moves it on."""
    rules = (rule for phase in game.phases(stage) for rule in game.table[phase].values())
    return all(event.ends_round or to.stage != stage for event, to in rules)
