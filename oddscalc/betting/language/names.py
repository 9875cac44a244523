"""A game's own words, as people spell them: its events, its numbers and its stages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from oddscalc.games import craps, hazard
from oddscalc.games.game import Event, Game, Stage
from oddscalc.words import UNITS, cleaned, plural

_NEVER = r"(?!x)x"


def _spelling(name: str) -> str:
    """A regex for a name, with any hyphens or spaces, "roll" for "throw", and 7 for "seven"."""
    same = {"throw": "throw|roll"} | {word: f"{word}|{n}" for n, word in enumerate(UNITS)}
    return "[ -]?".join(f"(?:{same.get(w, re.escape(w))})" for w in re.split("[ -]", cleaned(name)))


def _any(patterns: Iterable[str]) -> str:
    """A regex for any of these patterns, the longest first."""
    return "|".join(sorted(set(patterns), key=lambda each: (-len(each), each))) or _NEVER


@dataclass(frozen=True)
class GameNames:
    """The names of a game's events, numbers and stages, and the spellings that stand for them."""

    events: tuple[Event, ...]
    numbers: tuple[str, ...]
    stages: tuple[str, ...]

    @staticmethod
    def of(events: Iterable[Event], stages: Iterable[Stage]) -> "GameNames":
        events = tuple(events)
        numbers = dict.fromkeys(event.sets for event in events if event.sets)
        return GameNames(events, tuple(numbers), tuple(stage.name for stage in stages))

    def split(self, event: Event) -> tuple[str, str] | None:
        """The two halves of an event that is named for a number, as "point" and "made" are."""
        for number in self.numbers:
            if event.key.startswith(f"{number.lower()} "):
                return number, event.key[len(number) + 1 :]
        return None

    def _event_spelling(self, event: Event) -> str:
        if parts := self.split(event):
            number, rest = map(_spelling, parts)
            turned = "" if event.sets else f"|{rest} {number}s?"
            return f"{number}s? (?:is )?{rest}{turned}"
        several = _spelling(plural(event.key))
        # "seven outs" are seven of the event "out".
        if event.key.partition("-")[0] in UNITS:
            several = several.replace("[ -]?", "-?")
        return f"{several}|{_spelling(event.key)}"

    @cached_property
    def _spellings(self) -> dict[Event, str]:
        return {event: self._event_spelling(event) for event in self.events}

    @property
    def terminals(self) -> dict[str, str]:
        """The regexes of the terminals that the grammars leave to the game."""
        return {
            "EVENT": _any(self._spellings.values()),
            "NAME": _any(map(_spelling, (*self.numbers, *self.stages))),
            "REST": _any(_spelling(parts[1]) for e in self.events if (parts := self.split(e))),
        }

    def event(self, text: str) -> Event | None:
        return next((e for e, s in self._spellings.items() if re.fullmatch(s, text)), None)

    def number(self, text: str) -> str | None:
        return next((name for name in self.numbers if re.fullmatch(_spelling(name), text)), None)

    def stage(self, text: str) -> str | None:
        return next((name for name in self.stages if re.fullmatch(_spelling(name), text)), None)

    def knows(self, text: str) -> bool:
        return bool(self.event(text) or self.number(text) or self.stage(text))


NAMES_BY_GAME = {
    "Hazard": GameNames.of(hazard.EVENTS, hazard.STAGES),
    "Craps": GameNames.of(craps.EVENTS, craps.STAGES),
}
"""The words of each game that a bet can choose where no house is named, the usual one first."""
HAZARD_AND_CRAPS = GameNames.of((*hazard.EVENTS, *craps.EVENTS), (*hazard.STAGES, *craps.STAGES))


@lru_cache(maxsize=16)
def names_in(game: Game) -> GameNames:
    """The words that are known at a game.

    Hazard and Craps know each other's, so that a refusal can say where a word belongs.
    """
    own = GameNames.of(game.events, game.stages.values())
    return (
        HAZARD_AND_CRAPS if own in NAMES_BY_GAME.values() and game.title in NAMES_BY_GAME else own
    )


def game_of(word: str) -> str | None:
    """The title of the game in `NAMES_BY_GAME` that has this word."""
    return next((game for game, names in NAMES_BY_GAME.items() if names.knows(word)), None)
