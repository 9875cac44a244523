"""The course of a round, read from the rule table, for a flow chart."""

from dataclasses import dataclass

from oddscalc.games.game import Event, Game, Phase
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.house import House
from oddscalc.words import listed


@dataclass(frozen=True)
class Branch:
    throw: str
    call: str
    wins: bool | None
    """For whoever holds the dice; None when nothing is settled."""


@dataclass(frozen=True)
class FlowStep:
    title: str
    branches: tuple[Branch, ...]
    onward: str
    """What leads to the next step."""


AGAIN = Branch("any other", "Throw again", None)


def totals_text(totals: tuple[int, ...]) -> str:
    """`5 to 9` would read as a price, so a run of totals takes a dash."""
    if len(totals) > 3 and totals == tuple(range(totals[0], totals[-1] + 1)):
        return f"{totals[0]}–{totals[-1]}"
    return listed(totals)


def flow(house: House) -> tuple[FlowStep, ...]:
    if isinstance(house.rules, HazardRules):
        return _hazard(house.game, house.rules)
    return _craps(house.game)


def _hazard(game: Game, rules: HazardRules) -> tuple[FlowStep, ...]:
    nicks, outs = "its Nicks", "its Outs"
    steps = []
    if rules.main_is_thrown:
        other, is_out = f"not {totals_text(game.mains)}", game.totals(game.home, Event.OUT)
        stray = Branch(other, "Out", False) if is_out else Branch(other, AGAIN.call, None)
        steps.append(
            FlowStep("Throw for the Main", (stray,), f"{totals_text(game.mains)} is the Main")
        )
    elif len(game.mains) > 1:
        steps.append(FlowStep("Choose the Main", (), f"any of {totals_text(game.mains)}"))
    else:
        nicks, outs = (listed(game.totals(game.home, event)) for event in (Event.NICK, Event.OUT))
    first = [
        Branch(throw, event.title(), event.wins)
        for throw, event in ((nicks, Event.NICK), (outs, Event.OUT))
        if any(game.totals(Phase(main), event) for main in game.mains)
    ]
    if not any(map(game.chances, game.mains)):
        return (*steps, FlowStep("First throw", tuple(first), ""))
    last = Branch("the Chance", "Nick", True), Branch("the Main", "Out", False), AGAIN
    return (
        *steps,
        FlowStep("First throw", tuple(first), "any other is the Chance"),
        FlowStep("Chance against Main", last, ""),
    )


def _craps(game: Game) -> tuple[FlowStep, ...]:
    first = tuple(
        Branch(listed(totals), event.title(), event.wins)
        for event in (Event.NATURAL, Event.CRAPS)
        if (totals := game.totals(game.home, event))
    )
    out = listed(game.totals(Phase(point=game.points[0]), Event.SEVEN_OUT))
    last = Branch("the point", "Point made", True), Branch(out, "Seven-out", False), AGAIN
    return FlowStep("Come-out", first, "any other is the point"), FlowStep("Point is on", last, "")
