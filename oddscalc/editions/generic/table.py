"""The table of a game that a house file states: each phase, what each throw does, and the odds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from oddscalc.analysis.phase_odds import ByTotal, PhaseOdds
from oddscalc.answers.table import won_cells
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import Records, as_record
from oddscalc.figures import Ratio, exact, fraction_writer, percent, short_odds, true_odds
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.games.summary import branches
from oddscalc.houses.house import House
from oddscalc.pieces.facts import once_per_house
from oddscalc.text.branches import does, throws_of
from oddscalc.text.positions import phases_words
from oddscalc.words import capitalised


@dataclass(frozen=True)
class ThrowLine:
    throws: str
    event: str
    meaning: str
    probability: Fraction


@dataclass(frozen=True)
class PhaseLine:
    position: str
    win: Fraction
    """The probability that whoever holds the dice wins the round from here."""
    lose: Fraction
    true_odds: Ratio
    throws: tuple[ThrowLine, ...]


@dataclass(frozen=True)
class GameTable:
    """A game in which each throw stands alone has no phases, and nobody to win a round."""

    house: str
    win: Fraction | None
    true_odds: Ratio | None
    phases: tuple[PhaseLine, ...]
    totals: Mapping[int, Fraction]
    """The probability of each on one throw."""


def game_table(house: House, dice: Dice) -> GameTable:
    game, figures = house.game, PhaseOdds(house.game, dice)
    phases = {at: _phase(game, at, figures) for at in game.table if game.has_rounds}
    home = phases.get(game.home)
    return GameTable(
        house=house.name,
        win=home.win if home else None,
        true_odds=home.true_odds if home else None,
        phases=tuple(phases.values()),
        totals=ByTotal({total: exact(dice.totals.get(total, 0)) for total in dice.by_total}),
    )


def _phase(game: Game, phase: Phase, figures: PhaseOdds) -> PhaseLine:
    win, lose = figures.win(phase), figures.ends_in("lose", phase)
    throws = (
        ThrowLine(
            throws=throws_of(game, branch),
            event=branch.event.key,
            meaning=does(game, branch),
            probability=exact(sum(figures.dice.throws.get(throw, 0) for throw in branch.throws)),
        )
        for branch in branches(game, phase)
    )
    return PhaseLine(phases_words(game, [phase]), win, lose, true_odds(win, lose), tuple(throws))


@once_per_house
def figures_of(house: House) -> GameTable:
    """The house's table for the game's own dice, worked out once for all its pieces."""
    return game_table(house, house.game.dice)


def answer(house: House, dice: Dice) -> Answer[GameTable]:
    result = game_table(house, dice)
    return Answer(result, partial(_blocks, result, house, dice), partial(_records, result))


def _blocks(result: GameTable, house: House, dice: Dice, whole: bool) -> Iterator[Block]:
    yield Heading(f"{house.name}, with {dice}")
    player, written = house.game.player, fraction_writer(whole)
    for phase in result.phases:
        yield Heading(capitalised(phase.position))
        rows = [
            [
                capitalised(f"{line.throws} {line.meaning}"),
                written(line.probability),
                percent(line.probability),
            ]
            for line in phase.throws
        ]
        yield TextTable(["The next throw", "Probability", ""], rows, "<>>")
        odds = phase.true_odds if whole else short_odds(phase.win, phase.lose, 9)
        yield (
            f"From here the {player} wins {written(phase.win)} of rounds "
            f"({percent(phase.win)}), so true odds are {odds} against."
        )
    yield Heading("The totals of one throw")
    rows = [
        [str(total), f"{int(p * dice.all_ways):,}", *won_cells(p, whole)]
        for total, p in result.totals.items()
    ]
    header = ["Total", f"Ways in {dice.all_ways:,}", "Probability", "", "True odds"]
    yield TextTable(header, rows, ">>>>>")


def _records(result: GameTable) -> Records:
    for phase in result.phases:
        yield from ({**as_record(phase), **as_record(line)} for line in phase.throws)
    for total, p in result.totals.items():
        yield {"throws": str(total), "probability": p}
