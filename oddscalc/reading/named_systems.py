"""The usual systems, by name."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from oddscalc.errors import Refusal
from oddscalc.words import cleaned, quoted


@dataclass(frozen=True)
class NamedSystem:
    name: str
    bets: str
    by_total: bool = False
    also: tuple[str, ...] = ()


class IsASystem(Refusal):
    def __init__(self, text: str) -> None:
        super().__init__(
            f"{quoted(text)} is a system of several bets, and not one bet.",
            "Ask for it under Check.",
            option=f"Ask `oddscalc system {quoted(text, 200)}`.",
        )


@cache
def named_systems() -> list[NamedSystem]:
    stated = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return [NamedSystem(name, **keys) for name, keys in stated.items()]


def find_named(text: str) -> tuple[NamedSystem, int | None] | None:
    """The system that the text names, with any number of chips before the name."""
    for system in named_systems():
        names = "|".join(re.sub("[ -]", "[ -]?", name) for name in (system.name, *system.also))
        called = rf"(?:[$£€]?([0-9]{{1,10}}) (?:chips )?(?:on )?)??(?:the )?(?:{names})"
        if found := re.fullmatch(rf"{called}(?: system| strategy| bets?)?", cleaned(text)):
            return system, int(found[1]) if found[1] else None
    return None
