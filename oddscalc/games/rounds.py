"""One round of a game as a Markov chain."""

from collections.abc import Iterator

from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.markov.chain import Chain, End, Number, explore
from oddscalc.markov.solve import solve


def round_chain(game: Game, dice: Dice, start: Phase) -> Chain:
    """From `start` to the end of the round. Each outcome is the `Result` of an event."""

    def step(phase: Phase) -> Iterator[tuple[Phase | End, Number]]:
        for throw, probability in dice.throws.items():
            event, to = game.table[phase][throw]
            yield End(event.result) if event.ends_round else to, probability

    return explore(start, step)


def leaving_chain(game: Game, dice: Dice, start: Phase) -> Chain:
    """From `start` to the first throw that does something. Each outcome is the `Rule` it meets."""

    def step(phase: Phase) -> Iterator[tuple[Phase | End, Number]]:
        for throw, probability in dice.throws.items():
            rule = game.table[phase][throw]
            yield End(rule) if rule.to != phase or rule.event.ends_round else phase, probability

    return explore(start, step)


def win_probability(game: Game, dice: Dice, start: Phase) -> Number:
    """That whoever holds the dice wins the round from here."""
    return solve(round_chain(game, dice, start), meters=()).probabilities.get("win", 0)
