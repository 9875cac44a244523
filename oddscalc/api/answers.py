"""The public functions that answer questions about a house or a bet."""

import os
from collections.abc import Sequence
from pathlib import Path

from oddscalc.analysis import listing
from oddscalc.analysis import odds as odds_study
from oddscalc.analysis import ruling as ruling_study
from oddscalc.analysis import table as table_study
from oddscalc.analysis import wait as wait_study
from oddscalc.analysis.find import find, find_event, read_given_pays
from oddscalc.games.dice import read_dice
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, load
from oddscalc.houses.starter import write_starter

Texts = str | Sequence[str] | None
"""One text, or several where the command's option may be repeated."""


def load_house(house: str | os.PathLike[str]) -> House:
    """A built-in house by name, or a house file by path, to pass as `house` many times."""
    return load(house)


def table(
    *, house: HouseLike = "hazard", dice: Texts = None
) -> table_study.HazardTable | table_study.CrapsTable:
    """Every Main, Chance and point, with its true odds."""
    return table_study.table(load(house), read_dice(dice))


def bets(*, house: HouseLike = "hazard", dice: Texts = None) -> tuple[listing.ListedBet, ...]:
    """The house's bets, with their pays and edges."""
    return listing.bets(load(house), read_dice(dice))


def odds(
    bet: str,
    *,
    house: HouseLike | None = None,
    pays: Texts = None,
    stake: int | None = None,
    dice: Texts = None,
) -> odds_study.Odds:
    """The odds of one bet, given by its name or as a phrase."""
    return odds_study.odds(find(bet, house, read_dice(dice), read_given_pays(pays)), stake)


def wait(event: str, *, house: HouseLike | None = None, dice: Texts = None) -> wait_study.Wait:
    """How many throws it takes until the event happens."""
    return wait_study.wait(find_event(event, house, read_dice(dice)))


def ruling(
    throws: str | Sequence[str | int],
    *,
    bets: Texts = None,
    house: HouseLike | None = None,
    given: str | None = None,
    stake: int | None = None,
) -> ruling_study.Ruling:
    """What each throw meant, and how bets made before the first of them were settled."""
    texts = [bets] if isinstance(bets, str) else list(bets or ())
    return ruling_study.ruling(throws, texts, house, given, stake)


def init(
    path: str | os.PathLike[str] = "house.toml", *, house: str = "hazard", name: str | None = None
) -> Path:
    """Write a commented house file that extends `house`. It never overwrites a file."""
    return write_starter(Path(path), house, name)
