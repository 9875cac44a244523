"""Filling the rule table for Craps from a house's options."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc.errors import Refusal
from oddscalc.games.dice import TOTALS
from oddscalc.games.game import Event, Game, Phase, Rule, Turn, check_each_total_once
from oddscalc.words import listed

SEVEN = 7


@dataclass(frozen=True)
class OddsLimit:
    """How many times the stake may be put behind a line bet: `2x`, or `3-4-5x`."""

    multiples: tuple[int, ...]

    def on(self, point: int) -> int:
        """The last multiple is for 6 and 8, the one before for 5 and 9, and so on outward."""
        return self.multiples[-min(abs(point - SEVEN), len(self.multiples))]

    def __str__(self) -> str:
        return "-".join(map(str, self.multiples)) + "x"


@dataclass(frozen=True)
class CrapsRules:
    natural: tuple[int, ...]
    craps: tuple[int, ...]
    points: tuple[int, ...]
    bar: int | None
    odds: OddsLimit
    commission: Fraction
    commission_on_wins_only: bool
    off_on_come_out: tuple[str, ...]
    """The groups of bets that rest during a come-out."""
    field_triples: tuple[int, ...]


def craps(rules: CrapsRules) -> Game:
    lists = {"natural": rules.natural, "craps": rules.craps, "points": rules.points}
    check_each_total_once("The come-out", lists)
    if SEVEN in rules.points or not rules.points:
        raise Refusal(f"The points must be one or more totals other than {SEVEN}, the seven-out.")
    if rules.bar is not None and rules.bar not in rules.craps:
        allowed = listed([*rules.craps, '"none"'])
        raise Refusal(f"The barred total {rules.bar} is not craps here. Set bar to {allowed}.")

    home = Phase()
    table = {
        home: dict.fromkeys(rules.natural, Rule(Event.NATURAL, home))
        | dict.fromkeys(rules.craps, Rule(Event.CRAPS, home))
        | {point: Rule(Event.POINT_SET, Phase(point=point)) for point in rules.points}
    }
    for point in sorted(rules.points):
        phase = Phase(point=point)
        table[phase] = dict.fromkeys(TOTALS, Rule(Event.NOTHING, phase)) | {
            point: Rule(Event.POINT_MADE, home),
            SEVEN: Rule(Event.SEVEN_OUT, home),
        }
    return Game("craps", table, home, Turn(1, "seven-outs"), rules.bar)
