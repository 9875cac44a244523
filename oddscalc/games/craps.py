"""Craps: its events and stages, and the table that a house's options make."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games.game import NOTHING, Case, Event, Game, Held, Phase, Stage, Turn
from oddscalc.games.statement import PhaseRules, Statement, check_each_total_once, on_totals
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.messages import pgettext_lazy
from oddscalc.words import listed

NAME, PLAYER = pgettext_lazy("house", "Craps"), pgettext_lazy("player", "shooter")
POINT = pgettext_lazy("number", "point")
NATURAL = Event(pgettext_lazy("event", "natural"), "win")
CRAPS = Event(pgettext_lazy("event", "craps"), "lose", irregular=("craps", "craps"))
POINT_SET = Event(pgettext_lazy("event", "point set"), sets=POINT)
POINT_MADE = Event(
    pgettext_lazy("event", "point made"),
    "win",
    irregular=("a made point", "points made"),
    makes=POINT,
)
SEVEN_OUT = Event(pgettext_lazy("event", "seven-out"), "lose")
EVENTS = (NATURAL, CRAPS, POINT_SET, POINT_MADE, SEVEN_OUT)
COME_OUT, POINT_ON = pgettext_lazy("stage", "come-out"), pgettext_lazy("stage", "point")
STAGES = (
    Stage(
        COME_OUT,
        pgettext_lazy("heading", "Come-out"),
        pgettext_lazy("when a bet is made", "before a come-out"),
        pgettext_lazy("position", "the come-out"),
    ),
    Stage(
        POINT_ON,
        pgettext_lazy("heading", "Point is on"),
        pgettext_lazy("when a bet is made", "while a point is on"),
        pgettext_lazy("position", "the point"),
    ),
)
SEVEN = 7


@dataclass(frozen=True)
class OddsLimit:
    """How many times the stake may be put behind a line bet: `2x`, or `3-4-5x`."""

    multiples: tuple[int, ...]

    def on(self, point: int) -> int:
        """The multiple for a point: the last for 6 and 8, the one before for 5 and 9, etc."""
        self._check_dashes()
        return self.multiples[-min(abs(point - SEVEN), len(self.multiples))]

    def _check_dashes(self) -> None:
        """Refuse `345x` when it is used, and no sooner: a house file with it must still open."""
        digits = str(self.multiples[0])
        if len(self.multiples) == 1 and len(digits) > 2 and [*digits] == sorted({*digits}):
            raise Ambiguous(
                f"Do odds of {self} mean {'-'.join(digits)}x? If so, write that. For {digits} "
                f'times the stake on every point, write "{digits}-{digits}x".'
            )

    def __str__(self) -> str:
        return "-".join(map(str, self.multiples)) + "x"


@dataclass(frozen=True)
class LineOdds:
    """The odds that may go behind a line bet."""

    limit: OddsLimit
    laid: bool
    returned: bool
    """Whether they are off on a come-out, and so are returned if it settles the bet."""


@dataclass(frozen=True)
class CrapsRules:
    """The options under [rules] in a Craps house. docs/houses.md explains each."""

    natural: tuple[int, ...]
    craps: tuple[int, ...]
    points: tuple[int, ...]
    bar: int | None
    odds: OddsLimit
    commission: Fraction
    commission_on_wins_only: bool
    off_on_come_out: tuple[str, ...]
    """The groups of bets that do not work on a come-out."""
    field_triples: tuple[int, ...]
    commission_minimum: int = 0


def statement(rules: CrapsRules) -> Statement:
    """The game that these options describe. Options that differ only in the bets share one."""
    return _statement(rules.natural, rules.craps, rules.points, rules.bar)


@lru_cache(maxsize=64)
def _statement(
    natural: tuple[int, ...], craps: tuple[int, ...], points: tuple[int, ...], bar: int | None
) -> Statement:
    lists = {"natural": natural, "craps": craps, "points": points}
    check_each_total_once("The come-out", lists, TWO_DICE)
    if SEVEN in points or not points:
        raise Refusal(f"The points must be one or more totals other than {SEVEN}, the seven-out.")
    if bar is not None and bar not in craps:
        allowed = listed([*craps, '"none"'])
        raise Refusal(f"The barred total {bar} is not craps here. Set bar to {allowed}.")

    come_out = (
        on_totals(natural, NATURAL),
        on_totals(craps, CRAPS),
        on_totals(points, POINT_SET, POINT_ON),
    )
    race = Case(((Held(POINT),),), POINT_MADE), on_totals([SEVEN], SEVEN_OUT), Case(None)
    phases = PhaseRules(COME_OUT, None, come_out), PhaseRules(POINT_ON, None, race)
    turn, pushes = Turn(1, SEVEN_OUT), (CRAPS, bar) if bar else None
    return Statement(
        NAME, TWO_DICE, PLAYER, STAGES, EVENTS, phases, turn, ((COME_OUT, ()),), pushes
    )


def points(game: Game) -> tuple[int, ...]:
    return game.values(POINT)


def at_point(game: Game, point: int) -> Phase:
    return game.holding({POINT: point})


def has_points(game: Game) -> bool:
    """Whether a round is still a come-out, and then a point that is on until the round ends."""
    usual = TWO_DICE.sides, PLAYER, EVENTS, STAGES
    return (
        (game.dice.sides, game.player, game.events, (*game.stages.values(),)) == usual
        and bool(points(game))
        and SEVEN not in points(game)
        and game.moves <= {(COME_OUT, POINT_SET, POINT_ON)}
    )


def races_the_seven(game: Game) -> bool:
    """Whether a game that `has_points` goes by totals, and only its point or a 7 ends a point."""
    return game.by_totals and all(
        rule.event == {phase.get(POINT): POINT_MADE, SEVEN: SEVEN_OUT}.get(throw.total, NOTHING)
        if phase.numbers
        else rule.event in (NATURAL, CRAPS, POINT_SET)
        for phase, rules in game.table.items()
        for throw, rule in rules.items()
    )


def barred(game: Game) -> int | None:
    """The total on which Don't Pass pushes."""
    return game.bar[1] if game.bar and game.has_bar else None
