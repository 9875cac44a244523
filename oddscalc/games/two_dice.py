"""The pair of ordinary dice that Hazard and Craps are played and taught with."""

from oddscalc.games.dice import USUAL_SIDES, fair

SIDES = USUAL_SIDES
TWO_DICE = fair(SIDES, SIDES)
TOTALS = tuple(TWO_DICE.by_total)


def ways(total: int) -> list[tuple[int, int]]:
    """The ways in which two dice make a total, with the dice told apart."""
    return [(face, total - face) for face in range(1, SIDES + 1) if 1 <= total - face <= SIDES]
