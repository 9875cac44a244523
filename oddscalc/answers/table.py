"""The parts that the tables of all games are set out with."""

from collections.abc import Mapping
from fractions import Fraction

from oddscalc.analysis.phase_odds import Standing
from oddscalc.document.model import TextTable
from oddscalc.figures import fraction_writer, percent, short_odds


def won_cells(win: Fraction, whole: bool) -> list[str]:
    return [
        fraction_writer(whole)(win),
        percent(win),
        short_odds(win, 1 - win, 10**9 if whole else 9),
    ]


def standings_table(
    name: str, standings: Mapping[int, Standing], who: str, whole: bool
) -> TextTable:
    rows = [
        [
            str(total),
            fraction_writer(whole)(each.probability),
            percent(each.probability),
            *won_cells(each.win, whole),
        ]
        for total, each in standings.items()
    ]
    return TextTable([name, "How often", "", f"{who} wins", "", "True odds"], rows, ">>>>>>")
