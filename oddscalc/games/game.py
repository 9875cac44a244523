"""A game is a table: in each phase, what each total does and where it leads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal, NamedTuple

from oddscalc.errors import Refusal
from oddscalc.games.dice import TOTALS
from oddscalc.words import listed

GameName = Literal["hazard", "craps"]
GAMES: tuple[GameName, ...] = ("hazard", "craps")


class Event(StrEnum):
    NOTHING = "nothing"
    MAIN_SET = "main set"
    CHANCE_SET = "chance set"
    NICK = "nick"
    OUT = "out"
    NATURAL = "natural"
    CRAPS = "craps"
    POINT_SET = "point set"
    POINT_MADE = "point made"
    SEVEN_OUT = "seven-out"

    @property
    def wins(self) -> bool:
        """For whoever holds the dice."""
        return self in (Event.NICK, Event.NATURAL, Event.POINT_MADE)

    @property
    def loses(self) -> bool:
        return self in (Event.OUT, Event.CRAPS, Event.SEVEN_OUT)

    @property
    def ends_round(self) -> bool:
        return self.wins or self.loses


class Stage(StrEnum):
    """The kinds of phase."""

    MAIN_THROW = "main throw"
    FIRST_THROW = "first throw"
    CHANCE = "chance"
    COME_OUT = "come-out"
    POINT = "point"


STAGE_WORDS = {
    Stage.MAIN_THROW: "before the Main is set",
    Stage.FIRST_THROW: "before the first throw",
    Stage.CHANCE: "while a Chance stands",
    Stage.COME_OUT: "before a come-out",
    Stage.POINT: "while a point is on",
}


class Phase(NamedTuple):
    """Where a round stands. `Phase()` is before the Main in Hazard, and the come-out in Craps."""

    main: int | None = None
    chance: int | None = None
    point: int | None = None

    def __str__(self) -> str:
        parts = zip(("Main", "Chance", "point"), self, strict=True)
        return ", ".join(f"{name} {total}" for name, total in parts if total) or "a new round"


class Rule(NamedTuple):
    event: Event
    to: Phase


@dataclass(frozen=True)
class Turn:
    """When the dice pass: after so many rounds, Outs running, or seven-outs."""

    after: int
    counts: Literal["rounds", "outs running", "seven-outs"]

    def step(self, count: int, event: Event) -> tuple[int, bool]:
        """The count after this event, and whether the dice pass."""
        if self.counts == "rounds":
            count += event.ends_round
        elif self.counts == "seven-outs":
            count += event is Event.SEVEN_OUT
        elif event.ends_round:
            count = count + 1 if event.loses else 0
        return (0, True) if count == self.after else (count, False)


@dataclass(frozen=True, eq=False)
class Game:
    name: GameName
    table: Mapping[Phase, Mapping[int, Rule]]
    home: Phase
    """Where each round starts."""
    turn: Turn
    bar: int | None = None
    """The craps total on which Don't bets push."""

    def stage(self, phase: Phase) -> Stage:
        if self.name == "craps":
            return Stage.POINT if phase.point else Stage.COME_OUT
        if phase.chance:
            return Stage.CHANCE
        return Stage.FIRST_THROW if phase.main else Stage.MAIN_THROW

    def totals(self, phase: Phase, event: Event) -> tuple[int, ...]:
        """The totals that cause this event in this phase."""
        return tuple(total for total in TOTALS if self.table[phase][total].event is event)

    @property
    def mains(self) -> tuple[int, ...]:
        return tuple(sorted({phase.main for phase in self.table if phase.main}))

    def chances(self, main: int) -> tuple[int, ...]:
        return self.totals(Phase(main), Event.CHANCE_SET)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sorted({phase.point for phase in self.table if phase.point}))

    def keeping_main(self) -> "Game":
        """The game as a ride plays it: each round starts with the Main of the last."""
        table = {
            phase: {
                total: rule._replace(to=Phase(phase.main)) if rule.event.ends_round else rule
                for total, rule in rules.items()
            }
            for phase, rules in self.table.items()
        }
        return replace(self, table=table)


def check_each_total_once(where: str, lists: Mapping[str, Iterable[int]]) -> None:
    """Refuse a phase's lists unless every total stands in exactly one of them."""
    places: dict[int, list[str]] = {total: [] for total in TOTALS}
    faults = []
    for name, totals in lists.items():
        for total in totals:
            if total in places:
                places[total].append(name)
            else:
                faults.append(f"two dice cannot make {total}")
    for total, names in places.items():
        if not names:
            faults.append(f"{total} is missing")
        elif len(names) > 1:
            faults.append(f"{total} stands more than once (in {listed(names, 'and')})")
    if faults:
        raise Refusal(
            f"{where}: {listed(faults, 'and')}. Each total from {TOTALS[0]} to {TOTALS[-1]} "
            f"must stand exactly once in {listed(lists)}."
        )
