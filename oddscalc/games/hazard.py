"""Hazard: its events and stages, and the table that a house's options make."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from oddscalc.errors import Refusal
from oddscalc.games.game import NOTHING, Case, Event, Game, Held, Phase, Stage, Turn
from oddscalc.games.marks import DICE_PASS, Happens, Marks
from oddscalc.games.rounds import win_probability
from oddscalc.games.statement import (
    PhaseRules,
    Statement,
    check_each_total_once,
    game_from,
    on_totals,
)
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.messages import pgettext_lazy

NAME = pgettext_lazy("house", "Hazard")
MAIN, CHANCE = pgettext_lazy("number", "Main"), pgettext_lazy("number", "Chance")
PLAYER = pgettext_lazy("player", "caster")
NICK, OUT = (
    Event(pgettext_lazy("event", "Nick"), "win"),
    Event(pgettext_lazy("event", "Out"), "lose"),
)
MAIN_SET, CHANCE_SET = (
    Event(pgettext_lazy("event", "Main set"), sets=MAIN),
    Event(pgettext_lazy("event", "Chance set"), sets=CHANCE),
)
EVENTS = (NICK, OUT, MAIN_SET, CHANCE_SET)
MAIN_THROW = pgettext_lazy("stage", "main throw")
FIRST_THROW = pgettext_lazy("stage", "first throw")
CHANCE_STANDS = pgettext_lazy("stage", "chance")
STAGES = (
    Stage(
        MAIN_THROW,
        pgettext_lazy("heading", "Throw for the Main"),
        pgettext_lazy("when a bet is made", "before the Main is set"),
        pgettext_lazy("position", "no Main yet"),
    ),
    Stage(
        FIRST_THROW,
        pgettext_lazy("heading", "First throw"),
        pgettext_lazy("when a bet is made", "before the first throw"),
        pgettext_lazy("position", "the first throw"),
    ),
    Stage(
        CHANCE_STANDS,
        pgettext_lazy("heading", "Chance against Main"),
        pgettext_lazy("when a bet is made", "while a Chance stands"),
        pgettext_lazy("position", "the Chance"),
    ),
)

MainRule = Literal["thrown or chosen", "thrown", "chosen"] | int


@dataclass(frozen=True)
class FirstThrow:
    """What each total does on the first throw under one Main."""

    nick: tuple[int, ...]
    out: tuple[int, ...]
    chance: tuple[int, ...]


@dataclass(frozen=True)
class Fee:
    """The price of choosing the Main: so many chips, or a share of the stake."""

    amount: Fraction
    of_stake: bool


@dataclass(frozen=True)
class HazardRules:
    """The options under [rules] in a Hazard house. docs/houses.md explains each."""

    first_throw: Mapping[int, FirstThrow] = field(hash=False)
    main: MainRule
    """How the Main is set. A number fixes it."""
    stray_throw: Literal["throw again", "out"]
    """What a total that is no Main does when the Main is thrown for."""
    turn: Turn
    fee: Fee | None
    banker: Literal["players", "house"]
    commission_minimum: int = 0

    @property
    def main_is_thrown(self) -> bool:
        return self.main in ("thrown or chosen", "thrown")

    @property
    def main_may_be_chosen(self) -> bool:
        return self.main in ("thrown or chosen", "chosen")

    @property
    def has_fee(self) -> bool:
        """Whether choosing the Main has a price. Where it must be chosen, only if one is named."""
        return self.main_may_be_chosen and (self.main_is_thrown or self.fee is not None)


def statement(rules: HazardRules) -> Statement:
    """The game that these options describe. Options that differ only in the chips share one."""
    return _statement(replace(rules, fee=None, banker="house", commission_minimum=0))


@lru_cache(maxsize=64)
def _statement(rules: HazardRules) -> Statement:
    for main, first in rules.first_throw.items():
        check_each_total_once(f"The first throw with Main {main}", vars(first), TWO_DICE)
        if main in first.chance:
            raise Refusal(f"{main} cannot be a Chance against Main {main}. Make it a Nick.")
    mains = [rules.main] if isinstance(rules.main, int) else sorted(rules.first_throw)
    stray = Case(None, OUT if rules.stray_throw == "out" else NOTHING)
    race = Case(((Held(CHANCE),),), NICK), Case(((Held(MAIN),),), OUT), Case(None)
    phases = [PhaseRules(MAIN_THROW, None, (on_totals(mains, MAIN_SET, FIRST_THROW), stray))]
    for main in mains:
        first = rules.first_throw[main]
        cases = on_totals(first.nick, NICK), on_totals(first.out, OUT)
        others = Case(None, CHANCE_SET, CHANCE_STANDS)
        phases.append(PhaseRules(FIRST_THROW, ((MAIN, main),), (*cases, others)))
    phases.append(PhaseRules(CHANCE_STANDS, None, race))
    named = tuple((FIRST_THROW, ((MAIN, main),)) for main in mains)
    openings = ((MAIN_THROW, ()), *named) if rules.main_is_thrown else named
    return Statement(
        NAME, TWO_DICE, PLAYER, STAGES, EVENTS, tuple(phases), rules.turn, openings, kept=MAIN
    )


def played(stated: Statement, rules: HazardRules) -> Game:
    """The game's table. A caster who must choose is taken to pick the best Main for fair dice."""
    return _from_best_main(stated) if rules.main == "chosen" else game_from(stated)


@lru_cache(maxsize=16)
def _from_best_main(stated: Statement) -> Game:
    game = game_from(stated)
    best = max(game.phases(FIRST_THROW), key=lambda at: win_probability(game, game.dice, at))
    first = FIRST_THROW, best.numbers
    game = game_from(replace(stated, openings=(first, *stated.openings)))
    return replace(game, home_is_chosen=True)


def has_mains_and_chances(game: Game) -> bool:
    """Whether a round is still a Main, a first throw and a Chance, on two dice."""
    moves = {(MAIN_THROW, MAIN_SET, FIRST_THROW), (FIRST_THROW, CHANCE_SET, CHANCE_STANDS)}
    return (
        (game.dice.sides, game.player, game.events) == (TWO_DICE.sides, PLAYER, EVENTS)
        and game.moves <= moves
        and not any(game.totals(phase, NOTHING) for phase in game.phases(FIRST_THROW))
    )


def is_a_plain_race(game: Game, phase: Phase) -> bool:
    """Whether the Chance wins there, the Main loses, and no other throw does anything."""
    decisive = {phase.get(CHANCE): NICK, phase.get(MAIN): OUT}
    return all(
        rule.event == decisive.get(throw.total, NOTHING)
        for throw, rule in game.table[phase].items()
    )


def mains(game: Game) -> tuple[int, ...]:
    return game.values(MAIN)


def at_main(game: Game, main: int | None, chance: int | None = None) -> Phase:
    return game.holding({MAIN: main, CHANCE: chance})


def chances(game: Game, main: int) -> tuple[int, ...]:
    return game.totals(at_main(game, main), CHANCE_SET)


def is_on_the_main(watched: Marks) -> bool:
    """Whether a bet that watches these marks is on the Main or the first throw, not the turn."""
    return DICE_PASS not in watched and any(
        isinstance(mark, Happens) and (mark.event.sets or mark.stage in (MAIN_THROW, FIRST_THROW))
        for mark in watched
    )
