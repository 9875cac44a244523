"""The commented house file that `init` writes."""

import json
import os
import re
from pathlib import Path

from oddscalc.files import cannot_write, write_new
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.load import Source, built_in_name, house_from_text, load

_FOLDER = Path(__file__).with_name("starters")


def _as_seen_from(folder: Path, file: str) -> Path:
    try:
        return Path(os.path.relpath(file, folder))
    except ValueError:  # on Windows, no relative path leads to another drive
        return Path(file).resolve()


def _starter(extends: str, name: str | None, folder: Path) -> str:
    house = load(extends)
    base = built_in_name(extends) or _as_seen_from(folder, extends).as_posix()
    bets = "two-dice-bets" if house.game.dice.sides == TWO_DICE.sides else "face-bets"
    rules = house.root.slug if house.plays_built_in_game else "own"
    parts = ("head", rules, "chips", bets)
    text = "\n".join((_FOLDER / f"{part}.toml").read_text("utf-8") for part in parts)
    values = {"extends": base, "name": name or f"My {house.game.title} Table"}
    # A JSON string is a TOML string too.
    return re.sub(r"<(extends|name)>", lambda m: json.dumps(values[m[1]], ensure_ascii=False), text)


def write_starter(path: Path, extends: str, name: str | None) -> Path:
    text = _starter(extends, name, path.parent)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        house_from_text(text, Source.of(path))
    except OSError as error:
        raise cannot_write(path, error) from None
    write_new(path, text.encode())
    return path
