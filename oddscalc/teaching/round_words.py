"""A round as a beginner is told it. Every total in these words comes from the rule table."""

from dataclasses import dataclass

from oddscalc.games.dice import ways
from oddscalc.games.game import Event, Game, Phase, Stage
from oddscalc.teaching.derivation.working import Grid
from oddscalc.teaching.rounds import losers, openings, race, races, winners
from oddscalc.text.calls import call, dice_pass
from oddscalc.words import capitalised, listed


@dataclass(frozen=True)
class GameWords:
    """A game's own words."""

    player: str
    first: str
    """The throw that opens a round."""
    target: str
    """The total that must be thrown again."""
    line: str
    """The name of the bet on the player."""
    wins: str
    """That bet as a phrase."""


TERMS = {
    "hazard": GameWords("caster", "first throw", "Chance", "Caster wins", "nick before out"),
    "craps": GameWords(
        "shooter",
        "come-out",
        "point",
        "Pass Line",
        "natural or point made before craps or seven-out",
    ),
}


def ways_words(total: int) -> str:
    return listed((f"{first}-{second}" for first, second in ways(total)), "and")


def standing(game: Game, phase: Phase) -> str:
    """Where the round stands, without saying what any throw will do."""
    return {
        Stage.MAIN_THROW: "There is no Main yet.",
        Stage.FIRST_THROW: f"The Main is {phase.main}, and this is the first throw.",
        Stage.CHANCE: f"The Main is {phase.main} and the Chance is {phase.chance}.",
        Stage.COME_OUT: "This is the come-out.",
        Stage.POINT: f"The point is {phase.point}.",
    }[game.stage(phase)]


def outlook(game: Game, phase: Phase) -> list[tuple[str, str]]:
    """Which totals do what, in words that read on from the totals."""
    begun = [] if race(game, phase) else [each.wins for each in races(game, phase)]
    does = {
        "becomes the Main": game.totals(phase, Event.MAIN_SET),
        "wins": winners(game, phase),
        "loses": losers(game, phase),
        f"becomes the {TERMS[game.name].target}": begun,
    }
    rest = [("any other", "does nothing")] if game.totals(phase, Event.NOTHING) else []
    return [(listed(totals), verb) for verb, totals in does.items() if totals] + rest


def outlook_words(game: Game, phase: Phase) -> str:
    return capitalised("; ".join(map(" ".join, outlook(game, phase)))) + "."


def first_throw_grid(game: Game) -> Grid:
    rows = [
        [str(at.main), listed(winners(game, at)) or "none", listed(losers(game, at)) or "none"]
        for at in openings(game)
    ]
    return Grid(["Main", "Wins at once", "Loses at once"], rows, "><<")


def called(game: Game, phase: Phase, total: int) -> str:
    """The table's call, with the total first."""
    words = call(game, phase, total)
    return words if words.startswith(f"{total} ") else f"The throw is {total}. {words}"


def passing(game: Game) -> str:
    return f"{dice_pass(game)} The next player is then the {TERMS[game.name].player}."
