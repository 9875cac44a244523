"""What wins and loses a bet that plays a round of its own, as the Come does."""

from oddscalc.betting.automata.layers import OwnRound, Pushing, innermost, layers
from oddscalc.betting.automata.patterns import Pattern, any_of, lone_mark
from oddscalc.betting.automata.watchers import Race
from oddscalc.betting.bet import Part
from oddscalc.games.game import Game
from oddscalc.games.marks import Barred, Happens
from oddscalc.games.rounds import race_against_a_total
from oddscalc.words import listed


def is_the_bar(pushes: Pattern) -> bool:
    return isinstance(lone_mark(pushes), Barred)


def has_own_round(part: Part) -> bool:
    return any(isinstance(layer, OwnRound) for layer in layers(part.watcher))


def own_round_words(part: Part, game: Game) -> str:
    """The bet's terms in totals, since the table calls its throws by the events of another round.

    Empty unless that one round settles the bet, and is a race of a number against a total.
    """
    race = innermost(part.watcher)
    endings = race_against_a_total(game) if has_own_round(part) else {}
    if not (endings and isinstance(race, Race) and race.loses):
        return ""
    sides = {"wins": {*any_of(race.wins)}, "loses": {*any_of(race.loses)}}
    ends = {Happens(event) for event in game.events if event.ends_round}
    if not all(sides.values()) or sides["wins"] ^ sides["loses"] != ends:
        return ""
    pushes = (layer.pushes for layer in layers(part.watcher) if isinstance(layer, Pushing))
    barred = game.bar if any(map(is_the_bar, pushes)) else None
    opening = [(game.rule(game.home, total).event, total) for total in game.dice.by_total]
    first: list[str] = []
    later: list[str] = []
    for verb, side in sides.items():
        if totals := [n for e, n in opening if Happens(e) in side and (e, n) != barred]:
            subject = "it" if first else "its first throw"
            first.append(f"{verb} if {subject} is {listed(totals)}")
        ours = (total for total, event in endings.items() if Happens(event) in side)
        later += [f"{verb} on any {n}" if n else f"{verb} on that number" for n in ours]
    numbers = [total for event, total in opening if not event.ends_round]
    return (
        f"{', and '.join(first)}. A throw of {listed(numbers)} becomes its number: "
        f"it then {', and '.join(later)}."
    )
