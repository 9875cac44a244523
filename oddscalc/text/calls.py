"""What the keeper of the table calls out for a throw."""

from oddscalc.games.game import Event, Game, Phase, Stage
from oddscalc.words import spelt

_CALLS = {
    (Stage.MAIN_THROW, Event.MAIN_SET): "{total} is the Main.",
    (Stage.MAIN_THROW, Event.NOTHING): "{total} is no Main. Throw again.",
    (Stage.MAIN_THROW, Event.OUT): "Out: {total} is no Main. The caster loses.",
    (
        Stage.FIRST_THROW,
        Event.NICK,
    ): "Nick: {total} on the first throw of Main {main}. The caster wins.",
    (
        Stage.FIRST_THROW,
        Event.OUT,
    ): "Out: {total} on the first throw of Main {main}. The caster loses.",
    (
        Stage.FIRST_THROW,
        Event.CHANCE_SET,
    ): "{total} is the Chance. Now {total} nicks and {main} is out.",
    (Stage.CHANCE, Event.NICK): "Nick: the Chance, {total}, came first. The caster wins.",
    (Stage.CHANCE, Event.OUT): "Out: the Main, {total}, came first. The caster loses.",
    (Stage.CHANCE, Event.NOTHING): "No call. Only {chance} and {main} count now.",
    (Stage.COME_OUT, Event.NATURAL): "A natural. The shooter wins.",
    (Stage.COME_OUT, Event.CRAPS): "Craps. The shooter loses, and keeps the dice.",
    (Stage.COME_OUT, Event.POINT_SET): "{total} is the point.",
    (Stage.POINT, Event.POINT_MADE): "The point, {total}, is made. The shooter wins.",
    (Stage.POINT, Event.SEVEN_OUT): "Seven-out. The shooter loses.",
    (Stage.POINT, Event.NOTHING): "No call. The point is still {point}.",
}


def call(game: Game, phase: Phase, total: int) -> str:
    event = game.table[phase][total].event
    words = _CALLS[game.stage(phase), event].format(total=total, **phase._asdict())
    barred = event is Event.CRAPS and total == game.bar
    return f"{words} The {total} is barred: Don't bets push." if barred else words


def dice_pass(game: Game) -> str:
    after = game.turn.after
    if game.turn.counts == "rounds":
        return f"The dice pass after {spelt(after)} round{'s' * (after > 1)}, won or lost."
    if game.turn.counts == "outs running" and after > 1:
        return f"The dice pass after {spelt(after)} Outs running; a Nick clears the count."
    return f"The dice pass at the first {'Out' if game.name == 'hazard' else 'seven-out'}."
