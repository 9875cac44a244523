"""The course of a round, as the steps of a flow chart."""

from dataclasses import dataclass

from oddscalc.games.game import Game
from oddscalc.games.summary import Branch, deviations, summary
from oddscalc.text.branches import plain_totals, throws_of, totals_text
from oddscalc.text.calls import call_word
from oddscalc.text.rounds import opening_choice, shared_branches, varying_branches


@dataclass(frozen=True)
class FlowBranch:
    throw: str
    call: str
    wins: bool | None
    """Whether the holder of the dice wins or loses. None when nothing is won or lost."""


@dataclass(frozen=True)
class FlowStep:
    title: str
    branches: tuple[FlowBranch, ...]
    onward: str
    """What leads to the next step."""


def flow(game: Game) -> tuple[FlowStep, ...]:
    stages, steps = summary(game) if game.has_rounds else [], []
    if (choice := opening_choice(game)) and len(choice[1]) > 1:
        any_of = f"any of {totals_text(choice[1])}"
        steps.append(FlowStep(f"Choose the {choice[0]}", (), any_of))
    for stage, following in zip(stages, [*stages[1:], None], strict=False):
        sideways, onward = [], ""
        varying = varying_branches(game, stage)
        for branch in (*varying, *shared_branches(game, stage)):
            event, throws = branch.event, _briefly(game, branch)
            if branch in varying:
                throws = f"varies by {stage.varies_with}"
            if following and branch.to == following.stage.name and not onward:
                onward = throws
                if event.sets and branch not in varying:
                    onward = f"{throws} is the {event.sets}"
            else:
                wins = event.wins if event.wins or event.loses else None
                sideways.append(FlowBranch(throws, call_word(game, event, branch.to), wins))
        if not varying and deviations(game, stage):
            sideways.append(FlowBranch("exceptions", "See the rules", None))
        steps.append(FlowStep(stage.stage.title, tuple(sideways), onward))
    return tuple(steps)


def _briefly(game: Game, branch: Branch) -> str:
    if totals := plain_totals(branch):
        return totals_text(totals)
    return "any other" if branch.others else throws_of(game, branch)
