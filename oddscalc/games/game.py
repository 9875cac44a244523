"""A game is a table: in each phase, what each throw does and where it leads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import ThrowMark
from oddscalc.messages import pgettext_lazy
from oddscalc.words import plural_name, with_article

Result = Literal["win", "lose", "draw"]
Numbers: TypeAlias = tuple[tuple[str, int], ...]
"""The named totals that a round holds, such as its Main and its Chance, in the order set."""


@dataclass(frozen=True)
class Event:
    """What a throw does to the round. It is known by its name."""

    name: str
    """The name as it stands in a sentence: "Nick", "natural"."""
    result: Result | None = field(default=None, compare=False)
    """How it ends the round, for whoever holds the dice."""
    sets: str | None = field(default=None, compare=False)
    """The name under which the round holds the total from now on: "Main"."""
    irregular: tuple[str, str] | None = field(default=None, compare=False)
    """The English singular with its article, and the plural, where "a" and "s" will not do."""
    makes: str | None = field(default=None, compare=False)
    """The number that it is named for, as a made point is for the "point"."""

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def one(self) -> str:
        # Translators: An event with its article, as in "a Nick".
        one = pgettext_lazy("name", "a {word}", word=self.name)
        return one.in_english(self.irregular[0] if self.irregular else with_article(self.name))

    @property
    def many(self) -> str:
        many = plural_name(self.name)
        return many.in_english(self.irregular[1]) if self.irregular else many

    @property
    def wins(self) -> bool:
        return self.result == "win"

    @property
    def loses(self) -> bool:
        return self.result == "lose"

    @property
    def ends_round(self) -> bool:
        return self.result is not None


NOTHING = Event("nothing")


@dataclass(frozen=True)
class Stage:
    """A part of a round, such as the come-out. It has a phase for each set of numbers held."""

    name: str
    title: str
    """The stage as a heading: "Throw for the Main"."""
    when: str
    """The words that follow "a bet is made": "before the Main is set"."""
    bare: str
    """The name of its phase that holds no number: "no Main yet"."""


class Phase(NamedTuple):
    """Where a round stands: its stage, and the numbers that it holds. Only a game makes these."""

    stage: str
    numbers: Numbers
    name: str
    """`Main 7, Chance 4`. No two phases of a game share one."""

    def get(self, number: str) -> int | None:
        return dict(self.numbers).get(number)

    def __str__(self) -> str:
        return self.name


class Rule(NamedTuple):
    """What one throw does in one phase: its event, and the phase that follows."""

    event: Event
    to: Phase


@dataclass(frozen=True)
class Held:
    """The total that the round holds under this name: "the point"."""

    name: str


Condition: TypeAlias = tuple[ThrowMark | Held, ...]
"""Marks that one throw must show, all together."""


@dataclass(frozen=True, eq=False)
class Case:
    """One line of a phase's rules, as it was stated."""

    conditions: tuple[Condition, ...] | None
    """The throws that meet any one of these. None stands for every other throw."""
    event: Event = NOTHING
    to: str | None = None
    """The stage that follows, if the round moves on."""
    place: object = None
    """Where a file says this."""

    def effect(self, stage: str) -> "Effect":
        """What the line does in a phase of this stage."""
        return self.event, None if self.to == stage else self.to


Effect: TypeAlias = tuple[Event, str | None]
"""An event, and the stage that follows if the round moves on."""


@dataclass(frozen=True)
class Turn:
    """When the dice pass: after so many rounds, or so many of one event."""

    after: int
    event: Event | None = None
    running: bool = False
    """Whether a round that ends in any other way clears the count."""

    def step(self, count: int, event: Event) -> tuple[int, bool]:
        """The count after this event, and whether the dice pass."""
        if event.ends_round and self.event in (None, event):
            count += 1
        elif event.ends_round and self.running:
            count = 0
        return (0, True) if count == self.after else (count, False)

    @property
    def counts(self) -> str:
        """What is counted, in words: `rounds`, or `outs running`."""
        counted = self.event.many.lower() if self.event else "rounds"
        return f"{counted} running" if self.running else counted


@dataclass(frozen=True, eq=False)
class Game:
    """A checked game, whose `table` has a rule for each throw in each phase."""

    title: str
    dice: Dice
    player: str
    """The word for whoever holds the dice: "caster", "shooter"."""
    stages: Mapping[str, Stage]
    events: tuple[Event, ...]
    table: Mapping[Phase, Mapping[Throw, Rule]]
    cases: Mapping[Phase, Mapping[Throw, Case]]
    """The line that each rule of the table came from."""
    stated: tuple[Case, ...]
    """Every line of the rules, even those that others overrule."""
    home: Phase
    """Where each round starts."""
    turn: Turn
    bar: tuple[Event, int] | None = None
    """The event and the total on which bets against the player push."""
    kept: str | None = None
    """The name of the number that a ride keeps from round to round."""
    home_is_chosen: bool = False
    """Whether the player chooses where a round starts, and `home` is taken as the best choice."""

    @property
    def name(self) -> str:
        return self.title.lower()

    @cached_property
    def by_totals(self) -> bool:
        """Whether throws of one total always do the same."""
        throws = self.dice.by_total.values()
        return all(
            rules[throw] == rules[alike[0]]
            for rules in self.table.values()
            for alike in throws
            for throw in alike
        )

    @cached_property
    def has_rounds(self) -> bool:
        """Whether the player can win or lose. If not, each throw stands alone, to be bet on."""
        events = {rule.event for rules in self.table.values() for rule in rules.values()}
        return len(self.table) > 1 or any(event.wins or event.loses for event in events)

    @cached_property
    def has_bar(self) -> bool:
        """Whether any throw is barred. A house's own phases may have put the `bar` out of reach."""
        return any(
            (rule.event, throw.total) == self.bar
            for rules in self.table.values()
            for throw, rule in rules.items()
        )

    @cached_property
    def moves(self) -> frozenset[tuple[str, Event, str]]:
        """Each way in which a throw moves a round on: its stage, its event and the next stage."""
        return frozenset(
            (phase.stage, event, to.stage)
            for phase, rules in self.table.items()
            for event, to in rules.values()
            if not event.ends_round and (event, to) != (NOTHING, phase)
        )

    def rule(self, phase: Phase, total: int) -> Rule:
        """What a total does in a phase, in a game that goes `by_totals`."""
        return self.table[phase][self.dice.by_total[total][0]]

    def totals(self, phase: Phase, event: Event) -> tuple[int, ...]:
        """The totals that can cause this event in this phase."""
        throws = (throw for throw, rule in self.table[phase].items() if rule.event == event)
        return tuple(sorted({throw.total for throw in throws}))

    def values(self, number: str) -> tuple[int, ...]:
        """Each total that a round can hold under this name, such as "Main"."""
        return tuple(sorted({total for phase in self.table if (total := phase.get(number))}))

    def phases(self, stage: str) -> list[Phase]:
        return [phase for phase in self.table if phase.stage == stage]

    def holding(self, numbers: Mapping[str, int | None]) -> Phase:
        """The first phase that holds just these numbers."""
        held = {name: total for name, total in numbers.items() if total}
        return next(phase for phase in self.table if dict(phase.numbers) == held)

    @cached_property
    def riding(self) -> "Game":
        """The game as a ride plays it: each round starts with the `kept` number of the last."""
        if self.kept is None:
            return self
        table = {}
        for phase, rules in self.table.items():
            total = phase.get(self.kept)
            again = self.holding({self.kept: total}) if total else self.home
            table[phase] = {
                throw: rule._replace(to=again) if rule.event.ends_round else rule
                for throw, rule in rules.items()
            }
        return replace(self, table=table)
