"""The phases of a house's own game, and the totals of its dice, as rows for any piece."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc.editions.generic.table import GameTable, ThrowLine
from oddscalc.figures import short_odds
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.text.positions import phases_words
from oddscalc.words import capitalised


@dataclass(frozen=True)
class PhaseRow:
    """One phase, or several with the same rules and figures."""

    position: str
    throws: tuple[ThrowLine, ...]
    win: Fraction
    true_odds: str


def phase_rows(game: Game, table: GameTable) -> list[PhaseRow]:
    alike: dict[tuple[str, tuple[ThrowLine, ...], Fraction, Fraction], list[Phase]] = {}
    for phase, line in zip(game.table, table.phases, strict=False):
        alike.setdefault((phase.stage, line.throws, line.win, line.lose), []).append(phase)
    return [
        PhaseRow(capitalised(phases_words(game, phases)), throws, win, short_odds(win, lose))
        for (_, throws, win, lose), phases in alike.items()
    ]


def ways_of_totals(dice: Dice) -> dict[int, int]:
    return {total: int(p * dice.all_ways) for total, p in dice.totals.items()}


def ways_of_a_face(dice: Dice) -> dict[int, int]:
    """By how many dice show it. Empty unless that is the same for every face."""
    each = [[0] * (dice.count + 1) for _ in range(max(dice.sides))]
    for throw, chance in dice.throws.items():
        for face, ways in enumerate(each, start=1):
            ways[throw.count(face)] += int(chance * dice.all_ways)
    return dict(enumerate(each[0])) if all(ways == each[0] for ways in each) else {}
