"""How a house's printed pieces look."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from oddscalc.houses.section import Reader, one_of

THEMES = ("tavern", "casino", "plain")
PAPERS = ("a4", "letter", "a3")


@dataclass(frozen=True)
class Look:
    theme: str = "plain"
    paper: str = "a4"


LOOK_KEYS: dict[str, Reader] = {"theme": one_of(*THEMES), "paper": one_of(*PAPERS)}


def read_look(given: Mapping[str, Any], parent: Look, folder: Path) -> Look:
    """`given` holds the values of `LOOK_KEYS` that the file in `folder` sets."""
    return replace(parent, **given)
