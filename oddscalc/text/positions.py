"""Where a round stands, in words."""

from collections.abc import Sequence
from math import prod

from oddscalc.games.game import Game, Phase
from oddscalc.words import listed


def phases_words(game: Game, phases: Sequence[Phase]) -> str:
    """Several phases in brief: `Main 5 or 9, Chance 4 or 10`."""
    phases = list(dict.fromkeys(phases))
    shapes = {(phase.stage, tuple(name for name, _ in phase.numbers)) for phase in phases}
    if len(shapes) == 1 and len(phases) > 1:
        ((stage, names),) = shapes
        if held := _holding(game.phases(stage), phases, names):
            sharing = {each.stage for each in game.table if each.numbers == phases[0].numbers}
            return f"the {stage}, with {held}" if len(sharing) > 1 else held
    return "; or ".join(str(p) if p.numbers else game.stages[p.stage].bare for p in phases)


def _holding(stage: Sequence[Phase], phases: Sequence[Phase], names: tuple[str, ...]) -> str:
    """The numbers that these phases hold, in brief. Empty where they must be named one by one."""
    columns = {name: sorted({phase.get(name) or 0 for phase in phases}) for name in names}
    for name, totals in columns.items() if len(names) == 2 else ():
        if {phase for phase in stage if phase.get(name) in totals} == {*phases}:
            (other,) = {*names} - {name}
            if len(phases) == len(stage):
                return f"any {listed(names, 'and')}"
            return f"{name} {listed(totals)} with any {other}"
    if prod(map(len, columns.values())) == len(phases):
        return ", ".join(f"{name} {listed(totals)}" for name, totals in columns.items())
    return ""


def at_phase(game: Game, phase: Phase) -> str:
    """When a phase is: `at Main 7`, or `before a come-out`."""
    return f"at {phase}" if phase.numbers else game.stages[phase.stage].when
