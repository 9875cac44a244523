"""Where a round stands, in words."""

from collections.abc import Sequence
from itertools import product

from oddscalc.games.game import Game, Phase
from oddscalc.words import listed


def phases_words(game: Game, phases: Sequence[Phase]) -> str:
    """`Main 5 or 9, Chance 4 or 10`."""
    phases = list(dict.fromkeys(phases))
    shapes = {(phase.stage, tuple(name for name, _ in phase.numbers)) for phase in phases}
    if len(shapes) == 1 and len(phases) > 1:
        ((stage, names),) = shapes
        totals = [tuple(total for _, total in phase.numbers) for phase in phases]
        columns = [list(dict.fromkeys(column)) for column in zip(*totals, strict=True)]
        if set(product(*columns)) == set(totals):
            held = ", ".join(f"{n} {listed(c)}" for n, c in zip(names, columns, strict=True))
            sharing = {each.stage for each in game.table if each.numbers == phases[0].numbers}
            return f"the {stage}, with {held}" if len(sharing) > 1 else held
    return "; or ".join(str(p) if p.numbers else game.stages[p.stage].bare for p in phases)


def at_phase(game: Game, phase: Phase) -> str:
    """`at Main 7`, or `before a come-out`."""
    return f"at {phase}" if phase.numbers else game.stages[phase.stage].when
