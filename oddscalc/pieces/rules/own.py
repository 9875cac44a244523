"""What the sheet of a house's own game has: each phase with its odds, and the totals."""

from oddscalc.editions.generic.table import GameTable
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.phase_rows import phase_rows, ways_of_a_face, ways_of_totals


def context(known: Facts) -> dict[str, object]:
    assert isinstance(known.table, GameTable)
    game = known.house.game
    return {
        "phases": phase_rows(game, known.table),
        "totals": ways_of_totals(game.dice),
        "faces": ways_of_a_face(game.dice),
        "all_ways": game.dice.all_ways,
    }
