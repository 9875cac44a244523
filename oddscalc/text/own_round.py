"""What wins and loses a bet that plays a round of its own, as the Come does."""

from oddscalc.betting.automata.layers import OwnRound, Pushing, innermost, layers
from oddscalc.betting.automata.patterns import Pattern, any_of, lone_mark
from oddscalc.betting.automata.watchers import Race
from oddscalc.betting.bet import Part
from oddscalc.games.game import Game
from oddscalc.games.marks import Barred, Happens
from oddscalc.games.rounds import race_against_a_total
from oddscalc.messages import gettext
from oddscalc.text.small_words import listed, one_figure
from oddscalc.words import sentences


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
    ours, theirs = {*any_of(race.wins)}, {*any_of(race.loses)}
    ends = {Happens(event) for event in game.events if event.ends_round}
    (_, made), (rival, missed) = endings.items()
    takes_one_side = (Happens(made) in ours) != (Happens(missed) in ours)
    if not (rival and takes_one_side and ours ^ theirs == ends):
        return ""
    pushes = (layer.pushes for layer in layers(part.watcher) if isinstance(layer, Pushing))
    barred = game.bar if any(map(is_the_bar, pushes)) else None
    opening = [(game.rule(game.home, total).event, total) for total in game.dice.by_total]
    wins, loses = (
        listed(
            total for event, total in opening if Happens(event) in side and (event, total) != barred
        )
        for side in (ours, theirs)
    )
    numbers, seven = listed(total for event, total in opening if event.sets), one_figure(rival)
    if Happens(made) in ours:
        then = gettext("It then wins if that number comes again before {seven}.", seven=seven)
    else:
        then = gettext("It then wins if {seven} comes before that number.", seven=seven)
    sets = gettext("A throw of {totals} becomes its number.", totals=numbers)
    return sentences(_first_throw(wins, loses), sets, then)


def _first_throw(wins: str, loses: str) -> str:
    if wins and loses:
        return gettext(
            "Wins if its first throw is {wins}, and loses if it is {loses}.", wins=wins, loses=loses
        )
    if wins:
        return gettext("Wins if its first throw is {totals}.", totals=wins)
    return gettext("Loses if its first throw is {totals}.", totals=loses) if loses else ""
