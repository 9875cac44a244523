"""What a bet and its price come to, for whoever keeps the table."""

from fractions import Fraction
from typing import Any

from oddscalc.figures import SHORT_ODDS, is_readable, one_in, percent, short_odds, significant
from oddscalc.houses.solved import Solved
from oddscalc.play.prices import is_banked

BANDS = [(Fraction(low, 100), Fraction(high, 100)) for low, high in ((1, 4), (4, 9), (9, 18))]
"""A price is proposed from each: a keen one, a usual one and a steep one."""
_PLAIN = 10


def figures(solved: Solved) -> dict[str, str]:
    against, odds = solved.lose / solved.win, short_odds(solved.win, solved.lose)
    is_hard_to_picture = min(against.as_integer_ratio()) > _PLAIN and is_readable(
        against, SHORT_ODDS
    )
    about = f"{significant(against)} to 1" if against > 1 else f"1 to {significant(1 / against)}"
    return {
        "trueOdds": odds,
        "aboutOdds": f"about {about}" if is_hard_to_picture else "",
        "wins": f"{percent(solved.win)}, {one_in(solved.win)}",
    }


def verdict(priced: Solved) -> dict[str, Any]:
    edge = priced.edge_per_bet or Fraction(0)
    said = f"{'The house' if is_banked(priced) else 'The other side'} keeps {percent(edge)}."
    if edge < 0:
        said = f"Players beat this price, by {percent(-edge)} of their stakes."
    return {"edge": said if edge else "True odds: no edge.", "isBeaten": edge < 0}
