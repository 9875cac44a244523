"""Filling the rule table for Hazard from a house's options."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from oddscalc.errors import Refusal
from oddscalc.games.dice import FAIR, TOTALS
from oddscalc.games.game import Event, Game, Phase, Rule, Turn, check_each_total_once
from oddscalc.games.rounds import win_probability

MainRule = Literal["thrown or chosen", "thrown", "chosen"] | int
USUAL_RIDE = 3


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
    first_throw: Mapping[int, FirstThrow]
    main: MainRule
    """How the Main is set. A number fixes it."""
    stray_throw: Literal["throw again", "out"]
    """What a total that is no Main does when the Main is thrown for."""
    turn: Turn
    fee: Fee | None
    banker: Literal["players", "house"]

    @property
    def main_is_thrown(self) -> bool:
        return self.main in ("thrown or chosen", "thrown")

    @property
    def main_may_be_chosen(self) -> bool:
        return self.main in ("thrown or chosen", "chosen")

    @property
    def ride_rounds(self) -> int:
        """The longest ride that is priced: the whole turn, where a winner's turn has an end."""
        return self.turn.after if self.turn.counts == "rounds" else USUAL_RIDE


def hazard(rules: HazardRules) -> Game:
    for main, first in rules.first_throw.items():
        check_each_total_once(f"The first throw with Main {main}", vars(first))
        if main in first.chance:
            raise Refusal(f"{main} cannot be a Chance against Main {main}. Make it a Nick.")
    if rules.main_is_thrown:
        return _game(rules, Phase())
    if isinstance(rules.main, int):
        return _game(rules, Phase(rules.main))
    # A caster who must choose is taken to choose the best Main for fair dice.
    thrown = _game(rules, Phase())
    best = max(thrown.mains, key=lambda main: win_probability(thrown, FAIR, Phase(main)))
    return _game(rules, Phase(best))


def _game(rules: HazardRules, home: Phase) -> Game:
    nick, out = Rule(Event.NICK, home), Rule(Event.OUT, home)
    mains = [rules.main] if isinstance(rules.main, int) else sorted(rules.first_throw)
    table: dict[Phase, dict[int, Rule]] = {}
    if not home.main:
        stray = out if rules.stray_throw == "out" else Rule(Event.NOTHING, home)
        table[home] = dict.fromkeys(TOTALS, stray) | {
            main: Rule(Event.MAIN_SET, Phase(main)) for main in mains
        }
    for main in mains:
        first = rules.first_throw[main]
        table[Phase(main)] = (
            dict.fromkeys(first.nick, nick)
            | dict.fromkeys(first.out, out)
            | {chance: Rule(Event.CHANCE_SET, Phase(main, chance)) for chance in first.chance}
        )
        for chance in sorted(first.chance):
            phase = Phase(main, chance)
            nothing = dict.fromkeys(TOTALS, Rule(Event.NOTHING, phase))
            table[phase] = nothing | {chance: nick, main: out}
    return Game("hazard", table, home, rules.turn)
