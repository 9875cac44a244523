"""One round played out, to be drawn as dice. It is read from the game's own table."""

from collections.abc import Iterable
from typing import NamedTuple

from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Game, Phase, Rule
from oddscalc.messages import gettext
from oddscalc.text.calls import call_word

MOST_THROWS = 5


class ExampleThrow(NamedTuple):
    faces: Throw
    caption: str


class ExampleRound(NamedTuple):
    title: str
    throws: list[ExampleThrow]


def example_round(game: Game) -> ExampleRound | None:
    """A winning round that goes through the game's stages. None if it cannot be drawn in a row."""
    played = _played(game) if game.dice.has_pips else []
    if not 0 < len(played) <= MOST_THROWS:
        return None
    if game.home.numbers:
        title = gettext("For example, with {position}", position=game.home)
    else:
        title = gettext("For example")
    return ExampleRound(
        title, [ExampleThrow(each, _caption(game, at, each)) for at, each in played]
    )


def _played(game: Game) -> list[tuple[Phase, Throw]]:
    """It moves on while it can, throws once to no effect if it can, and then wins."""
    played: list[tuple[Phase, Throw]] = []

    def likeliest(throws: Iterable[Throw]) -> Throw | None:
        """Faces that have been seen come last, to show that a total can fall in other ways."""
        dice, seen = game.dice, {throw for _, throw in played}
        return max(
            (throw for throw in throws if dice.throws.get(throw)),
            key=lambda t: (dice.totals[t.total], t not in seen, dice.throws[t]),
            default=None,
        )

    def moves_on(rule: Rule) -> bool:
        been = {phase.stage, *(at.stage for at, _ in played)}
        return not rule.event.ends_round and rule.to.stage not in been

    phase = game.home
    while onward := likeliest(t for t, rule in game.table[phase].items() if moves_on(rule)):
        played.append((phase, onward))
        phase = game.table[phase][onward].to
    rules = game.table[phase].items()
    if idle := likeliest(t for t, rule in rules if rule == (NOTHING, phase)):
        played.append((phase, idle))
    wins = likeliest(t for t, rule in rules if rule.event.wins)
    return [*played, (phase, wins)] if wins else []


def _caption(game: Game, phase: Phase, throw: Throw) -> str:
    event, to = game.table[phase][throw]
    if event.sets:
        # Translators: under a picture of dice, as "The Main is 7".
        return gettext("The {name} is {total}", name=event.sets, total=throw.total)
    call = call_word(game, event, None if to.stage == phase.stage else to.stage)
    if event.wins:
        # Translators: under a picture of dice, as "Nick! The caster wins".
        return gettext("{call}! The {player} wins", call=call, player=game.player)
    return call
