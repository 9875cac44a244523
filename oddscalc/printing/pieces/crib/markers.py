"""The markers that a table needs, to cut out of the crib."""

from collections.abc import Iterator
from typing import NamedTuple

from oddscalc.games.hazard import HazardRules
from oddscalc.printing.facts import Facts
from oddscalc.printing.house_rules.hazard import has_fee
from oddscalc.words import capitalised

LONGEST_WORD = 8


class Marker(NamedTuple):
    word: str
    beneath: str
    filled: bool = False


def markers(known: Facts) -> list[Marker]:
    return [*{"hazard": _hazard, "craps": _craps, "own": _own}[known.house.edition](known)]


def _hazard(known: Facts) -> Iterator[Marker]:
    rules = known.house.rules
    yield Marker("Main", "then the Chance", filled=True)
    yield Marker("Caster", "holds the dice")
    yield Marker("Outs" if known.house.game.turn.event else "Round", "of this turn")
    if known.usual("Let it ride"):
        yield Marker("Riding", "the Main stays", filled=True)
    if isinstance(rules, HazardRules) and has_fee(rules):
        yield Marker("Fee", "is paid")


def _craps(known: Facts) -> Iterator[Marker]:
    yield from (Marker("On", "the point", filled=True), Marker("Off", "come-out"))
    for group in ("buy", "lay"):
        if known.group(group):
            yield from [Marker(group.title(), "this bet")] * 3
    yield from [Marker("Off", "this bet")] * 2


def _own(known: Facts) -> Iterator[Marker]:
    game = known.house.game
    if len(game.table) > 1:
        yield Marker("Now", "the round stands here", filled=True)
    short = len(game.player) <= LONGEST_WORD
    yield Marker(capitalised(game.player) if short else "Dice", "holds the dice" if short else "")
