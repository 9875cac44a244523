"""One round of a game: its shape, and its Markov chain."""

from collections.abc import Iterator

from oddscalc.games.dice import Dice
from oddscalc.games.game import NOTHING, Event, Game, Phase
from oddscalc.markov.chain import Chain, End, Number, explore
from oddscalc.markov.solve import solve


def round_chain(game: Game, dice: Dice, start: Phase) -> Chain:
    """The chain from `start` to the end of the round. Each outcome is an event's `Result`."""

    def step(phase: Phase) -> Iterator[tuple[Phase | End, Number]]:
        for throw, probability in dice.throws.items():
            event, to = game.table[phase][throw]
            yield End(event.result) if event.ends_round else to, probability

    return explore(start, step)


def leaving_chain(game: Game, dice: Dice, start: Phase) -> Chain:
    """The chain from `start` to the first throw that does something. Each outcome is a `Rule`."""

    def step(phase: Phase) -> Iterator[tuple[Phase | End, Number]]:
        for throw, probability in dice.throws.items():
            rule = game.table[phase][throw]
            yield End(rule) if rule.to != phase or rule.event.ends_round else phase, probability

    return explore(start, step)


def win_probability(game: Game, dice: Dice, start: Phase) -> Number:
    """The probability that whoever holds the dice wins the round from this phase."""
    return solve(round_chain(game, dice, start), meters=()).probabilities.get("win", 0)


def race_against_a_total(game: Game) -> dict[int | None, Event]:
    """How a round ends once its first throw has set a number, which then races one fixed total.

    The event for that number is under None, and comes first. Empty for any other kind of game.
    """
    if game.home.numbers or not game.by_totals:
        return {}
    if not all(event.ends_round or event.sets for event, _ in game.table[game.home].values()):
        return {}
    races = {
        frozenset(
            (None if [total] == [held for _, held in phase.numbers] else total, rule.event)
            for total in game.dice.by_total
            if (rule := game.rule(phase, total)) != (NOTHING, phase)
        )
        for phase in game.table.keys() - {game.home}
    }
    ends = dict(races.pop()) if len(races) == 1 else {}
    is_race = len(ends) == 2 and None in ends and all(event.ends_round for event in ends.values())
    has_bar = game.bar is not None and game.bar[0] in ends.values()
    return {None: ends[None], **ends} if is_race and not has_bar else {}
