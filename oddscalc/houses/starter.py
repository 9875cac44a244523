"""The commented house file that `init` writes."""

import json
import re
from pathlib import Path

from oddscalc.errors import Refusal
from oddscalc.files import cannot_write
from oddscalc.houses.load import BUILT_IN, load, read_house
from oddscalc.words import cleaned, did_you_mean, quoted

_FOLDER = Path(__file__).with_name("starters")


def starter(extends: str, name: str | None) -> str:
    base = cleaned(extends).replace(" ", "-")
    if base not in BUILT_IN:
        raise Refusal(f"{quoted(extends)} is not a built-in house.{did_you_mean(base, BUILT_IN)}")
    house = load(base)
    parts = ("head", house.game.name, "tail")
    text = "\n".join((_FOLDER / f"{part}.toml").read_text("utf-8") for part in parts)
    values = {"extends": base, "name": name or f"My {house.game.name.title()} Table"}
    # A JSON string is a TOML string too.
    return re.sub(r"<(extends|name)>", lambda m: json.dumps(values[m[1]], ensure_ascii=False), text)


def write_starter(path: Path, extends: str, name: str | None) -> Path:
    text = starter(extends, name)
    read_house(text, path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink() or path.exists():
            raise Refusal(f"{path} already exists, and was left as it is. Give another name.")
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise cannot_write(path, error) from None
    return path
