"""Opening a house, and starting one."""

import os
from pathlib import Path

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.houses import load as loading
from oddscalc.houses.house import House
from oddscalc.houses.load import USUAL_HOUSE, load
from oddscalc.houses.starter import write_starter


def load_house(house: str | os.PathLike[str]) -> House:
    """A built-in house by name, or a house file by path, to pass as `house` many times."""
    return load(house)


def read_house(text: str, *, folder: str | os.PathLike[str] | None = None) -> House:
    """A house from the text of its file. Any file that it names is looked for in `folder`."""
    if not isinstance(text, str) or len(text) > limits.HOUSE_BYTES:
        raise Refusal(f"Give the house as text, of at most {limits.HOUSE_BYTES:,} characters.")
    source = loading.Source("house.toml", "house", None if folder is None else Path(folder))
    return loading.house_from_text(text.removeprefix("\ufeff"), source)


def init(
    path: str | os.PathLike[str] = "house.toml",
    *,
    house: str = USUAL_HOUSE,
    name: str | None = None,
) -> Path:
    """Write a commented house file that extends `house`. It never overwrites a file."""
    return write_starter(Path(path), house, name)
