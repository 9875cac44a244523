"""The phases of a house's own game as rows for any piece."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc.editions.generic.table import ThrowLine, figures_of
from oddscalc.figures import short_odds
from oddscalc.games.game import Phase
from oddscalc.games.summary import branches
from oddscalc.houses.house import House
from oddscalc.text.positions import phases_words
from oddscalc.words import capitalised


@dataclass(frozen=True)
class PhaseRow:
    """One phase, or several with the same rules and figures."""

    position: str
    throws: tuple[ThrowLine, ...]
    win: Fraction
    true_odds: str


def phase_rows(house: House) -> list[PhaseRow]:
    game, table = house.game, figures_of(house)
    alike: dict[object, list[Phase]] = {}
    lines = dict(zip(game.table, table.phases, strict=False))
    for phase, line in lines.items():
        likelihoods = tuple(each.probability for each in line.throws)
        key = phase.stage, branches(game, phase), likelihoods, line.win, line.lose
        alike.setdefault(key, []).append(phase)
    rows = ((capitalised(phases_words(game, each)), lines[each[0]]) for each in alike.values())
    return [PhaseRow(name, at.throws, at.win, short_odds(at.win, at.lose)) for name, at in rows]
