"""One round of a game as a Markov chain."""

from collections.abc import Iterator

from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.markov.chain import Chain, End, Number, explore
from oddscalc.markov.solve import solve


def round_chain(game: Game, dice: Dice, start: Phase) -> Chain:
    """From `start` to the end of the round. The outcomes are "win" and "lose"."""

    def step(phase: Phase) -> Iterator[tuple[Phase | End, Number]]:
        for total, probability in dice.totals.items():
            event, to = game.table[phase][total]
            yield End("win" if event.wins else "lose") if event.ends_round else to, probability

    return explore(start, step)


def leaving_chain(game: Game, dice: Dice, start: Phase) -> Chain:
    """From `start` to the first throw that does something. Each outcome is the `Rule` it meets."""

    def step(phase: Phase) -> Iterator[tuple[Phase | End, Number]]:
        for total, probability in dice.totals.items():
            rule = game.table[phase][total]
            yield End(rule) if rule.to != phase or rule.event.ends_round else phase, probability

    return explore(start, step)


def win_probability(game: Game, dice: Dice, start: Phase) -> Number:
    """That whoever holds the dice wins the round from here."""
    return solve(round_chain(game, dice, start), meters=()).probabilities.get("win", 0)
